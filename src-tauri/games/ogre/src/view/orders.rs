//! What a unit can do besides moving and firing.

use adjutant_engine::ids::UnitId;
use adjutant_engine::seat::Seat;
use serde::Serialize;
use ts_rs::TS;

use crate::refusal::Ruling;
use crate::{Command, Ogre};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "OgreOffer")]
pub struct Offer {
    pub label: String,
    pub command: Command,
}

impl Ogre {
    pub(crate) fn orders(&self, seat: Seat, unit: UnitId) -> Ruling<Vec<Offer>> {
        self.known_unit(unit)?;
        let mut offers = Vec::new();
        if self.commands(seat, unit).is_err() || self.flow().outcome.is_some() {
            return Ok(offers);
        }
        let mut offer =
            |may: Ruling, label: String, command| offers.extend(may.ok().map(|()| Offer { label, command }));
        if self.unit(unit).hidden {
            offer(Ok(()), "Reveal it".to_owned(), Command::Reveal { unit });
        }
        if !self.is_hidden_from(unit, seat) {
            offer(
                self.may_launch(unit).map(drop),
                "Launch its cruise missile".to_owned(),
                Command::Launch { unit: Some(unit), hex: None },
            );
            offer(self.may_pacify(unit), "Pacify its hex".to_owned(), Command::Pacify { unit });
            offer(self.may_dismount(unit), "Dismount".to_owned(), Command::Dismount { unit });
            for other in self.force(self.unit(unit).side).filter(|&id| !self.is_hidden_from(id, seat)) {
                offer(
                    self.may_mount(unit, other),
                    format!("Mount {}", self.true_name(other)),
                    Command::Mount { unit, on: other },
                );
                offer(
                    self.may_join(unit, other),
                    format!("Join {}", self.true_name(other)),
                    Command::Join { unit, with: other },
                );
            }
            for &target in self.flow().overrun.iter().flat_map(|overrun| &overrun.units) {
                let may = self.may_try_ram(unit, target).and_then(|()| self.plan_ram(unit, target).map(drop));
                offer(
                    may,
                    format!("Ram {}, which ends its fire", self.name(target)),
                    Command::Ram { unit, target, road: false },
                );
            }
            offer(self.may_split(unit), "Split off a squad".to_owned(), Command::Split { unit });
            let exit = self.setup.file.sides[self.unit(unit).side.index()].exit.as_deref();
            offer(self.may_leave(unit), exit.unwrap_or("Leave the map").to_owned(), Command::Escape { unit });
        }
        Ok(offers)
    }
}
