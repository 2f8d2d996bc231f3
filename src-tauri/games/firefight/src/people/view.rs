//! What a unit could do about civilians, prisoners and exits.

use adjutant_engine::seat::SideId;
use serde::Serialize;
use ts_rs::TS;

use super::PeopleDeed;
use crate::sentences::people;
use crate::{Command, Firefight, Ruling, UnitId, UnitRef};

/// It is left out of a battle that has no civilians, exits or prisoners.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PeopleView {
    /// The names of the exits.
    pub exits: Vec<String>,
    pub prisoners: bool,
    /// For each unit that can be escorted, the sides that may do so.
    pub keepers: Vec<(UnitId, Vec<SideId>)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Errand {
    /// "Escort Aid workers".
    pub label: String,
    /// What it comes to or, if it is not `allowed`, why.
    pub detail: String,
    pub allowed: bool,
    pub command: Command,
}

impl PeopleView {
    pub(crate) fn new(game: &Firefight) -> Option<PeopleView> {
        let (file, prisoners) = (&game.setup.file, game.rules().prisoners.enabled);
        let keepers = |charge: UnitRef| {
            let sides = game.all_sides().filter(|side| side.may_keep(charge, charge.custody.captor));
            (charge.id, sides.map(|side| side.id).collect())
        };
        (prisoners || !file.exits.is_empty() || !file.civilians.is_empty()).then(|| PeopleView {
            exits: file.exits.iter().map(|it| it.name.clone()).collect(),
            prisoners,
            keepers: game.units().filter(|it| it.takes_no_turns()).map(keepers).collect(),
        })
    }
}

impl Errand {
    /// None for a blind, since they would tell what is under it.
    pub(crate) fn all_for(unit: UnitRef) -> Vec<Errand> {
        if unit.is_blind() || unit.civilian {
            return Vec::new();
        }
        let errand = |does, ruling: Ruling| {
            let (label, gist) = people::errand(unit, does);
            let (allowed, detail) =
                (ruling.is_ok(), ruling.err().map_or(gist, |refusal| refusal.to_string()));
            Errand { label, detail, allowed, command: Command::People { does } }
        };
        let is_a_charge =
            |it: &UnitRef| it.can_be_led() && unit.require_right_to(*it, it.custody.captor).is_ok();
        let escorts = unit.game.units().filter(|it| it.takes_no_turns()).filter(is_a_charge).map(|charge| {
            match charge.custody.escort == Some(unit.id) {
                true => errand(
                    PeopleDeed::Leave { unit: unit.id, charge: charge.id },
                    unit.game.state.no_roll_due().and(unit.require_grounded()),
                ),
                false => {
                    errand(PeopleDeed::Escort { unit: unit.id, charge: charge.id }, unit.may_escort(charge))
                }
            }
        });
        let exits = unit.side().exits();
        let exits =
            exits.map(|(exit, _)| errand(PeopleDeed::Exit { unit: unit.id, exit }, unit.may_exit(exit)));
        escorts.chain(exits).collect()
    }
}
