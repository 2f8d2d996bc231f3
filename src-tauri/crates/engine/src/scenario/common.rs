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
