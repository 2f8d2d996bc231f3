//! Forces that come with the app, so that a player with no roster can start at once.

use std::sync::LazyLock;

use adjutant_engine::scenario::{bundled, typed, unknown};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::roster::Roster;

/// Two forces that are a fair match for each other.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Period {
    pub name: String,
    /// What a battle between the two is called.
    pub battle: String,
    pub forces: [ReadyForce; 2],
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct ReadyForce {
    pub id: String,
    pub name: String,
    /// A short name for the side that fields it.
    pub side: String,
    pub roster: Roster,
}

pub static PERIODS: LazyLock<Vec<Period>> = LazyLock::new(|| {
    typed(&bundled(include_str!("../../../../../assets/firefight/ready-forces.toml"))["periods"])
        .expect("the ready forces are sound")
});

/// The error names the ids that there are.
pub fn force(id: &str) -> Result<&'static ReadyForce, String> {
    let forces = || PERIODS.iter().flat_map(|period| &period.forces);
    let found = forces().find(|force| force.id == id);
    found.ok_or_else(|| unknown("ready force", id, forces().map(|force| force.id.as_str())))
}
