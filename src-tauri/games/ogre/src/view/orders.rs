//! What a unit can do besides moving and firing.

use serde::Serialize;
use ts_rs::TS;

use super::Viewer;
use crate::command::Command;
use crate::forces::unit::UnitRef;
use crate::movement::ram::Ram;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "OgreOffer")]
pub struct Offer {
    pub label: String,
    pub command: Command,
}

impl Viewer<'_> {
    pub fn orders(self, it: UnitRef) -> Vec<Offer> {
        let (Viewer { game, seat }, unit, mut offers) = (self, it.id, Vec::new());
        let mut offer = |may: bool, label: &str, command| {
            offers.extend((may && self.commands(it)).then(|| Offer { label: label.to_owned(), command }));
        };
        offer(it.hidden, "Reveal it", Command::Reveal { unit });
        if it.is_hidden_from(seat) {
            return offers;
        }
        let launch = Command::Launch { unit: Some(unit), hex: None };
        offer(it.may_launch().is_ok(), "Launch its cruise missile", launch);
        offer(it.may_pacify().is_ok(), "Pacify its hex", Command::Pacify { unit });
        offer(it.may_dismount().is_ok(), "Dismount", Command::Dismount { unit });
        for other in it.owner().force().filter(|other| !other.is_hidden_from(seat)) {
            let (id, name) = (other.id, other.true_name());
            offer(it.may_mount(other).is_ok(), &format!("Mount {name}"), Command::Mount { unit, on: id });
            offer(it.may_join(other).is_ok(), &format!("Join {name}"), Command::Join { unit, with: id });
        }
        for &target in game.flow().overrun.iter().flat_map(|overrun| &overrun.units) {
            let label = format!("Ram {}, which ends its fire", game.unit(target).name());
            let may_ram = it.ram_on(target).and_then(Ram::plan).is_ok();
            offer(may_ram, &label, Command::Ram { unit, target, road: false });
        }
        offer(it.may_split().is_ok(), "Split off a squad", Command::Split { unit });
        let exit = it.owner().spec.exit.as_deref().unwrap_or("Leave the map");
        offer(it.may_leave().is_ok(), exit, Command::Escape { unit });
        offers
    }
}
