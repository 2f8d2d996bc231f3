//! Where a battle's unit came from, so that a campaign knows its own.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// `place` counts the units of that roster or campaign from 0.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Origin {
    Roster {
        from: Edition,
        #[schemars(range(max = 65_535))]
        place: u32,
    },
    Campaign {
        #[schemars(length(max = 64))]
        mark: String,
        #[schemars(range(max = 65_535))]
        place: u32,
    },
}

/// A roster as it stood. Its units are known by their places only until it is edited.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Edition {
    pub id: i64,
    /// Of its name and its units.
    #[schemars(length(max = 64))]
    pub digest: String,
}

impl Origin {
    pub fn place(&self) -> u32 {
        let (Origin::Roster { place, .. } | Origin::Campaign { place, .. }) = self;
        *place
    }
}
