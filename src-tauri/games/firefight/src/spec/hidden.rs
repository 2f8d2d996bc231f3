//! The numbers of hiding and spotting.

use adjutant_engine::length::Distance;
use schemars::JsonSchema;
use serde::Deserialize;
use ts_rs::TS;

use super::{one, standard};

/// Of one side, at the start.
pub const MOST_DUMMIES: u32 = 50;

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HiddenRules {
    #[schemars(title = "Sides of the spotting die", range(min = 2, max = 20))]
    pub die: u32,
    /// At one step, the die must reach the range in steps.
    #[schemars(title = "Each pip of the die sees")]
    pub per_pip: Distance,
    #[schemars(title = "Spotting into cover", range(min = -20, max = 20))]
    pub cover: i32,
    #[schemars(title = "Spotted with no roll within")]
    pub automatic: Distance,
    #[schemars(title = "The first shot from hiding", range(min = -20, max = 20))]
    pub first_shot: i32,
    /// Every blind moves alike, whatever is under it.
    #[schemars(title = "A blind moves", extend("x-none" = "As on foot", "x-new" = 2))]
    pub movement: Option<Distance>,
}

/// Blinds that nobody knows, each rolled for when it is revealed.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct UnknownBlinds {
    /// The first unit that its row brings on, at no named place, is under the blind. With none, it is a dummy.
    #[schemars(title = "Rolled on", extend("x-refers" = "table"))]
    pub table: String,
    #[serde(default = "one")]
    #[schemars(title = "How many", range(min = 1, max = MOST_DUMMIES), extend("x-new" = 4))]
    pub count: u32,
}

impl Default for HiddenRules {
    fn default() -> HiddenRules {
        standard("/hidden")
    }
}
