//! The dice that a task needs.

pub(crate) mod results;
pub(crate) mod task;

use adjutant_engine::dice::RollKey;

use crate::prelude::*;
use crate::state::Flow;

pub struct Throw {
    pub side: SideId,
    pub dice: u32,
    pub tally: Tally,
    /// What it is for, and to whom, which is all that the app's dice depend on.
    pub purpose: (u32, u32),
}

/// What matters about the faces.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tally {
    Each,
    Sum,
    /// How many show from the first to the second.
    Successes(u32, u32),
}

impl Throw {
    /// The least and most that can be entered in place of the faces.
    pub fn totals(&self) -> Option<(u32, u32)> {
        match self.tally {
            Tally::Sum if self.dice > 1 => Some((self.dice, 6 * self.dice)),
            Tally::Successes(..) if self.dice > 1 => Some((0, self.dice)),
            _ => None,
        }
    }

    pub fn total(&self, faces: &[u32]) -> u32 {
        match self.tally {
            Tally::Successes(least, most) => {
                faces.iter().filter(|face| (least..=most).contains(face)).count() as u32
            }
            Tally::Each | Tally::Sum => faces.iter().sum(),
        }
    }
}

impl Flow {
    pub(crate) fn key(&self, (purpose, subject): (u32, u32)) -> RollKey {
        let occurrence = self.so_far.rolled.iter().filter(|&&it| it == (purpose, subject)).count() as u32;
        RollKey { turn: self.turn * 16 + u32::from(self.active.0), purpose, subject, occurrence }
    }
}

impl Ogre {
    pub(crate) fn roll_due(&self) -> Option<(&Task, Throw)> {
        self.flow().tasks.first().and_then(|task| Some((task, task.throw(self)?)))
    }
}

impl Task {
    /// None if it needs no die. The numbers of the purposes key the app's dice, so they must never change.
    fn throw(&self, game: &Ogre) -> Option<Throw> {
        let rules = game.rules();
        let throw = |side, dice: u8, tally, purpose| Some(Throw { side, dice: dice.into(), tally, purpose });
        let at_least = |need: u8| Tally::Successes(need.into(), 6);
        let by_owner = |id: UnitId, need: u32, purpose| {
            throw(game.unit(id).side, 1, Tally::Successes(need, 6), (purpose, id.0.into()))
        };
        match *self {
            Task::Strike(ref strike) if !strike.is_certain() => {
                let firer = strike.firer.map_or(0, |id| u32::from(id.0) + 1);
                throw(strike.by, 1, Tally::Each, (firer << 8, subject(&strike.blows[0].victim)))
            }
            Task::Volley { by, ref victim, dice, need: need @ 2.., .. } => {
                throw(by, dice, at_least(need), (1, subject(victim)))
            }
            Task::Loss { by, unit, dice, .. } => throw(by, dice, Tally::Sum, (2, unit.0.into())),
            Task::Recovery { unit, from_panic } => {
                by_owner(unit, game.unit(unit).recovery_need(from_panic), 3)
            }
            Task::Hazard { unit, .. } => by_owner(unit, u32::from(rules.terrain.hazard) + 1, 4),
            Task::Mine { by, unit, need: need @ 2.., .. } => throw(by, 1, at_least(need), (5, unit.0.into())),
            Task::Intercept { by, .. } => throw(by, 2, Tally::Sum, (6, 0)),
            Task::Stray { by, .. } => throw(by, 1, at_least(rules.missiles.explodes), (7, 0)),
            Task::DrawCells { side, blocks } => throw(side, blocks, Tally::Each, (8, 0)),
            Task::Partisans { side, cells, ambush, target } => {
                let most = if ambush { rules.city.ambushes_up_to } else { rules.city.joins_up_to };
                throw(side, cells, Tally::Successes(1, most.into()), (9, target.0.into()))
            }
            Task::Pacify { unit } => by_owner(unit, rules.city.pacify.into(), 10),
            Task::Script(_) => game.table_due()?.throw(),
            _ => None,
        }
    }
}

/// A number that stands for the victim in the key of a die.
fn subject(victim: &Victim) -> u32 {
    if let Some(place) = victim.place() {
        return 1 << 31
            | place.hex.map_or(0, |hex| (hex.column as u32 & 0xFFF) << 12 | hex.row as u32 & 0xFFF);
    }
    let part = if let Victim::Weapon(_, weapon) = victim { u32::from(*weapon) + 1 } else { 0 };
    victim.units().first().map_or(0, |id| u32::from(id.0)) << 9 | part
}
