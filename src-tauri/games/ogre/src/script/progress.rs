//! What a scenario's triggers have done so far.

use std::collections::BTreeMap;

use adjutant_engine::script::{self, Run};
use adjutant_engine::seat::SideId;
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
    /// How often each group has arrived.
    pub arrived: BTreeMap<String, u16>,
    /// The triggers that have run.
    pub fired: Vec<u8>,
    /// The runs of triggers that run only once.
    pub spent: Vec<Run>,
    /// Triggers on a change, whose condition held when it was last tested.
    pub holding: Vec<Run>,
    /// The order of play, if it is not the scenario's.
    pub order: Vec<SideId>,
    /// The players of the first two sides have changed places.
    pub swapped: bool,
    pub last_turn: Option<u32>,
}

pub type Cast = script::Cast<Terrain>;
pub type Script = script::Script<Terrain>;
