//! The parts of a scenario that are the same in every game.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::expression::Formula;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    #[default]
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
    #[schemars(title = "At the start", range(min = -9999, max = 9999))]
    pub start: i32,
}

/// Points that a side scores by a formula.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct ScoreTerm {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    #[schemars(title = "For", extend("x-refers" = "side"))]
    pub side: String,
    /// A game that scores in whole points rounds it down.
    #[ts(type = "string")]
    #[schemars(title = "Points", extend("x-new" = "5"))]
    pub points: Formula,
}

/// A rung of a victory ladder. The first whose condition holds at the end is the result.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Level {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    #[schemars(title = "Winner", extend("x-refers" = "player", "x-none" = "A draw"))]
    pub winner: Option<String>,
    #[ts(type = "string")]
    #[schemars(title = "If at the end", extend("x-condition" = true))]
    pub when: Formula,
    #[serde(default)]
    #[schemars(title = "The condition, for the players", length(max = 300), extend("x-text" = "story"))]
    pub text: String,
}

/// How to lay out the table. Sizes are in steps, so that one plan serves inches, centimetres and hexes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    #[schemars(title = "Steps from west to east", range(min = 4, max = 100), extend("x-new" = 18))]
    pub width: u32,
    #[schemars(title = "Steps from north to south", range(min = 4, max = 100), extend("x-new" = 12))]
    pub depth: u32,
    #[serde(default)]
    pub ground: Ground,
    /// A sentence or two each.
    #[serde(default)]
    #[schemars(title = "Notes on setting up", length(max = 20), inner(length(max = 600)))]
    #[schemars(extend("x-item" = "note", "x-text" = "story"))]
    pub notes: Vec<String>,
    #[serde(default)]
    #[schemars(title = "Terrain", length(max = 100), extend("x-item" = "piece of terrain"))]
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
    #[schemars(extend("x-new" = "wood"))]
    pub kind: TerrainKind,
    #[schemars(title = "Its north-west corner, in steps", inner(range(min = 0, max = 100)))]
    #[schemars(extend("x-labels" = ["From the west", "From the north"], "x-new" = [2, 2]))]
    pub at: [f64; 2],
    #[schemars(title = "Its size, in steps", inner(range(min = 0, max = 100)))]
    #[schemars(extend("x-labels" = ["Wide", "Deep"], "x-new" = [3, 2]))]
    pub size: [f64; 2],
    #[serde(default)]
    #[schemars(length(max = LONGEST_LABEL))]
    pub label: String,
    #[schemars(title = "Who deploys there")]
    #[schemars(extend("x-refers" = "side", "x-none" = "Nobody", "x-when" = [{"key": "kind", "is": ["zone"]}]))]
    pub side: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum TerrainKind {
    #[schemars(title = "Deployment zone")]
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
