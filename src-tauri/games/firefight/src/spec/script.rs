//! A scenario's events, and what their effects bring on and where.

use adjutant_engine::dice::Amount;
use adjutant_engine::scenario::expression::Formula;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Effect;

/// Something that happens when its condition holds.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    #[serde(default)]
    #[schemars(title = "Read out to the players", length(max = 600))]
    pub text: String,
    #[ts(type = "string")]
    #[schemars(title = "As soon as", extend("x-condition" = true, "x-new" = "round >= 2"))]
    pub when: Formula,
    #[serde(default)]
    #[schemars(title = "Effects", length(max = 30), skip_serializing, extend("x-item" = "effect"))]
    pub effects: Vec<Effect>,
    #[serde(default)]
    #[ts(optional, as = "Option<Repeat>")]
    #[schemars(title = "It happens", extend("x-more" = true))]
    pub repeat: Repeat,
    #[ts(optional = nullable)]
    #[schemars(title = "Times, at most", range(min = 1, max = 999))]
    #[schemars(extend("x-more" = true, "x-none" = "No limit", "x-when" = [{"key": "repeat", "not": ["once"]}]))]
    pub times: Option<u32>,
    /// It rolls and chooses, and any harm that is done counts as its doing.
    #[ts(optional = nullable)]
    #[schemars(title = "Whose it is", extend("x-more" = true, "x-refers" = "side", "x-none" = "The side whose turn it is"))]
    pub side: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Repeat {
    /// At the start of the first turn in which its condition holds.
    #[default]
    #[schemars(title = "Once")]
    Once,
    /// At the start of each round’s first turn in which its condition holds.
    #[schemars(title = "Each round")]
    Round,
    /// As its side, or else the first side, takes up its hand or starts a cycle.
    #[schemars(title = "Each cycle")]
    Cycle,
    /// At once, in anybody’s turn, each time that its condition turns true.
    #[schemars(title = "Whenever it turns true")]
    Whenever,
}

/// Where new units can appear.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Site {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    /// They stay outside if it is full, burnt out or the enemy’s.
    #[schemars(title = "Squads appear inside", extend("x-refers" = "building", "x-none" = "No building"))]
    pub building: Option<String>,
    #[serde(default)]
    #[schemars(title = "It has cover")]
    pub cover: bool,
    /// Whoever would have come there does not come at all.
    #[schemars(title = "Closed while", extend("x-condition" = true, "x-none" = "Never"))]
    pub closed: Option<Formula>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct Raise {
    #[schemars(title = "Like", extend("x-refers" = "template"))]
    pub template: String,
    #[schemars(title = "For", extend("x-refers" = "side"))]
    pub side: String,
    /// If there are several, one is rolled for.
    #[serde(default)]
    #[schemars(title = "At", length(max = 20), extend("x-refers" = "place", "x-none" = "Wherever the story says"))]
    pub at: Vec<String>,
    /// Any more than the template has carry the weapon of its last figure.
    #[ts(type = "string | null")]
    #[schemars(title = "Figures in each", extend("x-none" = "As in the template", "x-new" = "D6"))]
    pub size: Option<Amount>,
    #[ts(type = "string | null")]
    #[schemars(title = "Units", extend("x-none" = "One", "x-new" = "D3"))]
    pub count: Option<Amount>,
    /// They come with hidden units.
    #[ts(type = "string | null")]
    #[schemars(title = "Dummies", extend("x-none" = "None", "x-new" = "1"))]
    pub dummies: Option<Amount>,
}

/// How one is singled out from several.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum How {
    #[default]
    #[schemars(title = "One, at random")]
    Random,
    #[schemars(title = "One, chosen by the player")]
    Chosen,
    #[schemars(title = "All of them")]
    All,
}

impl Trigger {
    pub(crate) fn most_times(&self) -> u32 {
        if self.repeat == Repeat::Once { 1 } else { self.times.unwrap_or(u32::MAX) }
    }
}
