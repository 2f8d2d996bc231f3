//! The parts of a scenario that are the same in every game.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::expression::Formula;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    Blue,
    Red,
    Green,
    Amber,
    Purple,
    Teal,
    Grey,
    Pink,
    Brown,
}

impl Colour {
    /// The colour of the `nth` side or marker where none is named.
    pub fn nth(nth: usize) -> Colour {
        use Colour::*;
        [Blue, Red, Green, Amber, Purple, Teal, Grey, Pink][nth % 8]
    }
}

/// A tally that effects and players change, and that formulas read.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Counter {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    #[serde(default)]
    #[schemars(range(min = -9999, max = 9999))]
    pub start: i32,
}

/// Points that a side scores by a formula.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct ScoreTerm {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    /// The id of the side that scores.
    pub side: String,
    /// Such as "2 * counter(caches)". A game that scores in whole points rounds it down.
    #[ts(type = "string")]
    pub points: Formula,
}

/// A rung of a victory ladder. The first whose condition holds at the end is the result.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Level {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    /// The id of the side that wins. None for a draw.
    pub winner: Option<String>,
    #[ts(type = "string")]
    pub when: Formula,
    /// The condition, for players.
    #[serde(default)]
    #[schemars(length(max = 300))]
    pub text: String,
}

/// How to lay out the table. Sizes are in steps, so that one plan serves inches, centimetres and hexes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    /// West to east.
    #[schemars(range(min = 4, max = 100))]
    pub width: u32,
    /// North to south.
    #[schemars(range(min = 4, max = 100))]
    pub depth: u32,
    #[serde(default)]
    pub ground: Ground,
    /// What to do before the first turn, a sentence or two each.
    #[serde(default)]
    #[schemars(length(max = 20), inner(length(max = 600)))]
    pub notes: Vec<String>,
    #[serde(default)]
    #[schemars(length(max = 100))]
    pub terrain: Vec<Terrain>,
}

/// Only the colour of the plan.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ground {
    #[default]
    Grass,
    Sand,
    Snow,
    Paving,
}

pub const LONGEST_LABEL: usize = 40;

/// A rectangle on the plan.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Terrain {
    pub kind: TerrainKind,
    /// Its north-west corner: steps from the west edge, then from the north edge.
    #[schemars(inner(range(min = 0, max = 100)))]
    pub at: [f64; 2],
    /// Its width and depth in steps.
    #[schemars(inner(range(min = 0, max = 100)))]
    pub size: [f64; 2],
    #[serde(default)]
    #[schemars(length(max = LONGEST_LABEL))]
    pub label: String,
    /// For a zone, the id of the side that deploys there.
    pub side: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum TerrainKind {
    Zone,
    Wood,
    Field,
    Hill,
    Water,
    Road,
    Hedge,
    Wall,
    Rubble,
    Building,
    Objective,
}
