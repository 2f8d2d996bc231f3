//! What a report needs to know of a game of Ogre. It is read from a seat's view, so a hidden unit stays hidden.

use adjutant_engine::report::{Chronicled, Deed, Standing, Tally};
use adjutant_engine::scenario::Colour;
use adjutant_engine::script::figure;

use super::Viewer;
use crate::event::Event;
use crate::prelude::*;

impl Chronicled for Ogre {
    const ROUND: &'static str = "Turn";
    const POWER: &'static str = "Attack strength of the units that are known, after each turn.";

    fn round(&self) -> u32 {
        self.flow().turn
    }

    fn verdict(&self) -> Option<String> {
        self.flow().outcome.as_ref().map(|outcome| outcome.reason.clone())
    }

    fn tallies(&self, _: Seat) -> Vec<Tally> {
        let tally = |side: SideRef| Tally {
            name: side.name(),
            terms: side.score_lines().map(|(name, points)| (name, figure(points))).collect(),
            total: figure(side.score()),
        };
        self.players().filter(|side| side.is_scored()).map(tally).collect()
    }

    fn camps(&self) -> Vec<(String, Colour)> {
        self.all_sides().map(|side| (side.name(), self.setup.colour(side.id))).collect()
    }

    fn standings(&self, seat: Seat) -> Vec<Standing> {
        let standing = |it: UnitRef| {
            let unit = Viewer::new(self, seat).unit(it);
            let (strength, full) =
                unit.record.as_ref().map_or((1, 1), |it| (it.strength.into(), it.full.into()));
            let guns = it.guns().filter(|_| unit.record.is_some() && unit.fate.is_none());
            let state = match unit.fate {
                Some(fate) => fate.name().to_owned(),
                None if unit.record.is_none() => "Hidden".to_owned(),
                None if full > 1 => format!("{strength} of {full}"),
                None => "In action".to_owned(),
            };
            Standing {
                side: unit.side,
                power: guns.map(|gun| u32::from(gun.attack) * u32::from(gun.barrels())).sum(),
                left: if unit.fate.is_none() { strength } else { 0 },
                is_out: matches!(unit.fate, Some(Fate::Destroyed | Fate::Captured)),
                name: unit.name,
                state,
                full,
                photo: None,
            }
        };
        self.units().map(standing).collect()
    }

    fn deeds(&self, event: &Event) -> Vec<Deed> {
        if let Event::Told(told) = event { told.deed.iter().cloned().collect() } else { Vec::new() }
    }
}
