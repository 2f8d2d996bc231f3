//! What a report needs to know of a game of Ogre. It is read from a seat's view, so a hidden unit stays hidden.

use adjutant_engine::report::{Chronicled, Deed, Standing, Tally};
use adjutant_engine::scenario::Colour;
use adjutant_engine::script::figure;
use adjutant_engine::seat::Seat;

use crate::Ogre;
use crate::event::Event;
use crate::state::Fate;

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
        let tally = |side| Tally {
            name: self.side_name(side),
            terms: self.score_lines(side).into_iter().map(|(name, points)| (name, figure(points))).collect(),
            total: figure(self.score(side)),
        };
        self.setup.players().filter(|&side| self.is_scored(side)).map(tally).collect()
    }

    fn camps(&self) -> Vec<(String, Colour)> {
        self.setup.side_ids().map(|side| (self.side_name(side), self.setup.colour(side))).collect()
    }

    fn standings(&self, seat: Seat) -> Vec<Standing> {
        let standing = |id| {
            let unit = self.unit_view(id, self.as_dealt(seat));
            let (strength, full) =
                unit.record.as_ref().map_or((1, 1), |it| (it.strength.into(), it.full.into()));
            let guns = self.guns(id).filter(|_| unit.record.is_some() && unit.fate.is_none());
            let state = match unit.fate {
                Some(fate) => fate.name().to_owned(),
                None if unit.record.is_none() => "Hidden".to_owned(),
                None if full > 1 => format!("{strength} of {full}"),
                None => "In action".to_owned(),
            };
            Standing {
                side: unit.side,
                power: guns
                    .map(|gun| u32::from(self.weapon(gun).attack) * u32::from(self.barrels(gun)))
                    .sum(),
                left: if unit.fate.is_none() { strength } else { 0 },
                is_out: matches!(unit.fate, Some(Fate::Destroyed | Fate::Captured)),
                name: unit.name,
                state,
                full,
                photo: None,
            }
        };
        self.unit_ids().map(standing).collect()
    }

    fn deeds(&self, event: &Event) -> Vec<Deed> {
        if let Event::Told(told) = event { told.deed.iter().cloned().collect() } else { Vec::new() }
    }
}
