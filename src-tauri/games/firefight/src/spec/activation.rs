//! Who acts, and what a unit may do when it does.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::standard;

pub const MOST_END_CARDS: u32 = 10;

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ActivationRules {
    #[schemars(title = "Units act by")]
    pub system: System,
    #[schemars(title = "Draws are made by", extend("x-when" = [{"key": "system", "is": ["bag", "cards"]}]))]
    pub draws: Draws,
    /// Shuffled in with the units’ cards.
    #[schemars(title = "End cards", range(max = MOST_END_CARDS), extend("x-when" = [{"key": "system", "is": ["cards"]}]))]
    pub end_cards: u32,
    /// At 2, the second. Units that have not come up lose their go.
    #[schemars(title = "Which end card ends the round", range(min = 1, max = MOST_END_CARDS))]
    #[schemars(extend("x-when" = [{"key": "system", "is": ["cards"], "and": {"key": "end_cards", "not": [0]}}]))]
    pub ending_card: u32,
    /// At 1, each side draws one in every round.
    #[schemars(title = "Rounds between special commands", range(min = 1, max = 20))]
    #[schemars(extend("x-when" = [{"key": "system", "not": ["hand"], "and": {"key": "/specials", "not": ["off"]}}]))]
    pub special_every: u32,
    /// A round in which every unit acts is about 4 of the hand’s. The last round, events and building clocks go by this.
    #[schemars(title = "A scenario’s rounds in each round", range(min = 1, max = 10))]
    #[schemars(extend("x-when" = [{"key": "system", "not": ["hand"]}]))]
    pub scenario_rounds: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ActivationSystem")]
pub enum System {
    /// A side plays a card, and activates that many units.
    #[schemars(title = "A hand of cards")]
    Hand,
    /// A token for each unit. A drawn token activates any one unit of its side.
    #[schemars(title = "Tokens from a bag")]
    Bag,
    /// Each unit acts when its own card comes up.
    #[schemars(title = "A card for each unit")]
    Cards,
    /// Sides take turns with one unit each.
    #[schemars(title = "One unit each in turn")]
    Alternate,
    /// Each side in turn activates all its units.
    #[schemars(title = "A whole side in turn")]
    Side,
}

/// Who draws the tokens or the units' cards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Draws {
    #[schemars(title = "The app")]
    App,
    /// From a real bag or deck.
    #[schemars(title = "The players")]
    Real,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum FireOrder {
    #[default]
    #[schemars(title = "Fires, then moves")]
    FireThenMove,
    #[schemars(title = "Moves, then fires")]
    MoveThenFire,
    #[schemars(title = "Does both, in either order")]
    Either,
    /// A file says this with `move_or_fire`.
    #[schemars(skip)]
    OnlyOne,
}

#[derive(Debug, Clone, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ReactionRules {
    /// In place of acting, a unit goes on watch. It can then take one shot in an enemy’s activation.
    #[schemars(title = "Units can go on watch")]
    pub enabled: bool,
    #[schemars(title = "Firing from watch", range(min = -20, max = 20), extend("x-when" = [{"key": "enabled", "is": [true]}]))]
    pub modifier: i32,
}

impl Default for ActivationRules {
    fn default() -> ActivationRules {
        standard("/activation")
    }
}

impl ActivationRules {
    pub fn has_hands(&self) -> bool {
        self.system == System::Hand
    }

    /// How many of a scenario's rounds each round stands for.
    pub fn scenario_rounds(&self) -> u32 {
        if self.has_hands() { 1 } else { self.scenario_rounds }
    }

    pub fn end_cards(&self) -> u32 {
        if self.system == System::Cards { self.end_cards } else { 0 }
    }
}

impl FireOrder {
    pub fn fires_after_moving(self) -> bool {
        matches!(self, FireOrder::MoveThenFire | FireOrder::Either)
    }

    pub fn moves_after_firing(self) -> bool {
        matches!(self, FireOrder::FireThenMove | FireOrder::Either)
    }
}
