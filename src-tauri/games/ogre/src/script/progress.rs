//! What a scenario's triggers have done so far, and a trigger that is under way.

use std::collections::BTreeMap;

use adjutant_engine::ids::UnitId;
use adjutant_engine::seat::SideId;
use adjutant_engine::table::Hex;
use serde::{Deserialize, Serialize};

use crate::state::Terrain;

/// Triggers, rows and marks are named by their places in the battle's own copy of its scenario.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ScriptState {
    /// In sixths, for each side or for the first alone. One that was never set is missing.
    pub counters: BTreeMap<String, Vec<i32>>,
    /// The rows that each deck has used.
    pub drawn: BTreeMap<String, Vec<u8>>,
    /// How often each group has.
    pub arrived: BTreeMap<String, u16>,
    /// The triggers that have run.
    pub fired: Vec<u8>,
    /// The runs of triggers that run only once.
    pub spent: Vec<Run>,
    /// Triggers on a change, whose condition held when it was last tested.
    pub holding: Vec<Run>,
    /// Of play, if it is not the scenario's.
    pub order: Vec<SideId>,
    /// The players of the first two sides have changed places.
    pub swapped: bool,
    pub last_turn: Option<u32>,
}

/// A trigger, and whom it ran for.
pub type Run = (u8, SideId, Option<UnitId>);

/// Whom and what a trigger's words stand for.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Cast {
    pub us: SideId,
    pub foe: Option<SideId>,
    pub this: Option<UnitId>,
    pub other: Option<UnitId>,
    pub new: Vec<UnitId>,
    pub roll: i32,
    pub nth: u16,
    pub hex: Option<Hex>,
    pub terrain: Option<Terrain>,
}

impl Cast {
    pub fn of(us: SideId) -> Cast {
        let new = Vec::new();
        Cast { us, foe: None, this: None, other: None, new, roll: 0, nth: 1, hex: None, terrain: None }
    }

    pub fn run_of(&self, trigger: u8) -> Run {
        (trigger, self.us, self.this)
    }

    pub fn names(&self) -> (Vec<SideId>, Vec<UnitId>) {
        let units = self.new.iter().copied().chain(self.this).chain(self.other);
        ([self.us].into_iter().chain(self.foe).collect(), units.collect())
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Script {
    pub cast: Cast,
    /// Each list of effects that is open, with the place of its next. The last is the one in hand.
    pub lists: Vec<(List, u8)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum List {
    Trigger(u8),
    /// Of a table.
    Row(u8, u8),
}
