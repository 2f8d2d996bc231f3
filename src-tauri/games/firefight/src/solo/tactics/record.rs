//! What is stored of its plan and its orders. Add to these, and never change what one means.

use adjutant_buildings::BuildingId;
use adjutant_engine::table::Point;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::map::check_point;
use crate::solo::Order;
use crate::{Command, Firefight, Refusal, Ruling, UnitId};

/// An order as the map draws it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Sketch {
    pub unit: UnitId,
    /// Of its move. Empty if it stays.
    pub path: Vec<Point>,
    /// Where it fires or looks from, and at.
    pub aim: Option<[Point; 2]>,
    /// "Able fires at Baker, then moves 8 in north to the hedge by the Mill."
    pub deed: String,
    /// "the hedge by the Mill".
    pub place: Option<String>,
    /// "Covering Pioneers."
    pub reason: String,
}

/// A unit's part in its side's plan.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub goal: Goal,
    /// It stands off and fires, while others close.
    pub covers: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// To take, or to hold.
    Objective(u32),
    /// To be inside it.
    Building(BuildingId),
    /// To escort civilians or prisoners.
    Fetch(UnitId),
    /// To leave by an exit.
    Exit(u32),
    /// To keep the enemy from leading them away.
    Guard(UnitId),
    /// To keep the enemy from an exit.
    Block(u32),
    /// To set it alight.
    Burn(BuildingId),
}

impl Goal {
    pub(crate) fn vet(self, game: &Firefight) -> Ruling {
        match self {
            Goal::Objective(place) => game.known_objective(place),
            Goal::Building(id) | Goal::Burn(id) => game.known_building(id),
            Goal::Fetch(unit) | Goal::Guard(unit) => game.known_unit(unit),
            Goal::Exit(exit) | Goal::Block(exit) => game.known_exit(exit),
        }
    }
}

impl Order {
    /// What is left to do can only be its own unit's.
    pub(crate) fn vet_sketch(&self, game: &Firefight) -> Ruling {
        let is_its_own = |command: &Command| match command {
            Command::Rally { unit, .. } => *unit == self.unit,
            Command::PlaySpecial { units, .. } => units[..] == [self.unit],
            _ => command.actor() == Some(self.unit),
        };
        if !self.then.iter().all(is_its_own) {
            return Err(Refusal::NotYourSeat { side: game.unit(self.unit).side().name.clone() });
        }
        let Some(sketch) = &self.sketch else { return Ok(()) };
        game.known_unit(sketch.unit)?;
        sketch.path.iter().chain(sketch.aim.iter().flatten()).copied().try_for_each(check_point)
    }
}
