//! What a coach says to a newcomer, and what it waits for.

use adjutant_engine::scenario::expression::Formula;
use schemars::JsonSchema;
use serde::Deserialize;

use super::HIGHEST_CARD;

pub const MOST_LESSONS: usize = 40;

/// One step of a coached game.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    /// A phone has room for about 150 letters. The coach adds what to tap.
    #[serde(default)]
    #[schemars(title = "The coach says", length(max = 400))]
    pub text: String,
    #[serde(default)]
    #[schemars(title = "The player is to")]
    pub task: Exercise,
    /// If one has to be played first. Otherwise the coach points at the lowest, or in free play the highest.
    #[schemars(title = "With the card", range(min = 1, max = HIGHEST_CARD), extend("x-none" = "Any"))]
    pub card: Option<u32>,
    #[serde(default)]
    #[schemars(title = "On the screen of a shot, it says", length(max = 400), extend("x-more" = true))]
    pub aiming: String,
    /// As when the card has been spent, or the battle is over.
    #[serde(default)]
    #[schemars(title = "If that cannot be done, it says", length(max = 400), extend("x-more" = true))]
    pub otherwise: String,
    /// Later lessons go ahead of it until then, or until the battle is over.
    #[schemars(title = "It waits until", extend("x-condition" = true, "x-none" = "Its turn", "x-more" = true))]
    pub when: Option<Formula>,
    /// A lesson that has one gets a page to itself.
    #[serde(default)]
    #[schemars(title = "A list to follow it", length(max = 12), inner(length(max = 300)))]
    #[schemars(skip_serializing, extend("x-item" = "line", "x-more" = true))]
    pub list: Vec<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Exercise {
    #[default]
    #[schemars(title = "Read it")]
    Read,
    #[schemars(title = "Play a card")]
    Card,
    #[schemars(title = "Fire")]
    Fire,
    #[schemars(title = "Fire at a unit in cover")]
    FireAtCover,
    #[schemars(title = "Move to cover")]
    Move,
    #[schemars(title = "Enter a building")]
    Enter,
    #[schemars(title = "Play the special command")]
    Special,
    #[schemars(title = "End the turn, and watch the enemy’s")]
    EndTurn,
    #[schemars(title = "Play to the end")]
    Play,
}
