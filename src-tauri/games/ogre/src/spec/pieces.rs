//! What a scenario's triggers work with: counters, marks, groups of units and zones.

use adjutant_engine::scenario::expression::Formula;
use adjutant_engine::seat::SideId;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Budget, Force, Trait, UnitSpec};
use crate::state::Terrain;

/// A tally, a bank or a clock. It is exact to a sixth.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Counter {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    #[serde(default)]
    #[schemars(title = "At the start", range(min = -9999, max = 9999))]
    #[schemars(extend("x-when" = [{"key": "is", "is": [null]}]))]
    pub start: i32,
    #[serde(default)]
    #[schemars(title = "Each side has its own")]
    pub each: bool,
    #[schemars(title = "Known to")]
    #[schemars(extend("x-refers" = "side", "x-none" = "Everybody", "x-or" = {"us": "Each side, of its own"}))]
    pub known_to: Option<String>,
    #[schemars(title = "Shown only while")]
    #[schemars(extend("x-condition" = true, "x-none" = "Always", "x-more" = true))]
    pub shown: Option<Formula>,
    #[schemars(title = "As a clock, it runs to", extend("x-none" = "Not a clock"))]
    pub of: Option<Formula>,
    /// It is then never set.
    #[schemars(title = "Worked out as", extend("x-none" = "Special rules set it", "x-more" = true))]
    pub is: Option<Formula>,
}

impl Counter {
    /// Where a side's value is kept.
    pub fn slot(&self, side: SideId) -> usize {
        if self.each { side.index() } else { 0 }
    }
}

/// Cargo, a secret or a state that a unit can have.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mark {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    #[schemars(title = "Known to")]
    #[schemars(extend("x-refers" = "side", "x-none" = "Everybody", "x-or" = {"us": "The unit’s own side"}))]
    pub known_to: Option<String>,
    #[serde(default)]
    #[schemars(title = "Not shown on the unit")]
    pub quiet: bool,
    /// Giving it to one unit takes it from any other.
    #[serde(default)]
    #[schemars(title = "Only one unit has it")]
    pub single: bool,
    #[serde(default)]
    #[schemars(title = "Traits that it gives")]
    pub traits: Vec<Trait>,
    #[schemars(title = "Its bearer’s moves")]
    #[schemars(extend("x-labels" = ["First move", "Second move"], "x-none" = "As usual", "x-more" = true))]
    pub moves: Option<[u8; 2]>,
    /// An Ogre’s weapon, with which it is lost.
    #[schemars(title = "Held in", extend("x-refers" = "weapon", "x-none" = "No weapon", "x-more" = true))]
    pub weapon: Option<String>,
    /// The strength of the attack that a D on its carrier sets off.
    #[serde(default)]
    #[schemars(title = "Explodes with", extend("x-more" = true))]
    pub explodes: u8,
}

/// Units that enter the battle by a trigger's effect.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Group {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    #[schemars(title = "For")]
    #[schemars(extend("x-refers" = "side", "x-none" = "The side of the rule that brings it"))]
    pub side: Option<String>,
    /// What it has without buying.
    #[serde(default)]
    #[schemars(title = "Units", length(max = 200), skip_serializing, extend("x-item" = "unit"))]
    pub units: Vec<UnitSpec>,
    #[serde(default)]
    #[schemars(title = "Budget")]
    pub budget: Budget,
    /// In armour units, in place of the budget's own.
    #[schemars(title = "Funds, by a formula", extend("x-none" = "As the budget says", "x-more" = true))]
    pub funds: Option<Formula>,
    /// In armour units.
    #[schemars(title = "The least to be spent", extend("x-none" = "Nothing", "x-more" = true))]
    pub least: Option<Formula>,
    #[serde(default)]
    #[schemars(title = "Suggested force", extend("x-refers" = "type", "x-item" = "unit to suggest"))]
    pub suggested: Force,
    /// In secret, and not as it arrives.
    #[serde(default)]
    #[schemars(title = "Bought before the first turn")]
    pub early: bool,
    /// With a name here it arrives face down, but for Ogres.
    #[schemars(title = "Face down, each is called", length(max = 30))]
    pub face: Option<String>,
    /// The rest are shuffled with them, and set out face up.
    #[serde(default)]
    #[schemars(title = "Only these stay face down", length(max = 200))]
    #[schemars(extend("x-refers" = "type", "x-none" = "All", "x-more" = true))]
    pub face_for: Vec<String>,
    #[serde(default)]
    #[schemars(title = "Its infantry arrives", extend("x-more" = true))]
    pub infantry: Infantry,
    #[serde(default)]
    #[schemars(title = "It arrives with", length(max = 8))]
    #[schemars(extend("x-refers" = "mark", "x-none" = "No mark", "x-more" = true))]
    pub marks: Vec<String>,
    /// A counter to a hex. Its owner can rearrange it there.
    #[schemars(title = "Dealt to the zone", extend("x-refers" = "zone", "x-more" = true))]
    pub sites: Option<String>,
    /// As a sentence.
    #[serde(default)]
    #[schemars(title = "Where it enters", length(max = 300), extend("x-text" = "message"))]
    pub entry: String,
}

impl Group {
    /// The other sides must not see what is bought for it.
    pub fn is_secret(&self) -> bool {
        self.early || self.face.is_some() || self.infantry.is_unseen()
    }
}

/// How a force's infantry starts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Infantry {
    /// As the rest of the force does.
    #[default]
    #[schemars(title = "As counters")]
    Counters,
    /// Face up, whatever the rest is.
    #[schemars(title = "Face up")]
    Open,
    /// On the vehicles that come with it, as far as they have room. No more than that can be bought.
    #[schemars(title = "Riding")]
    Riding,
    /// With no counter, in a hex or on a hidden vehicle that its owner notes in secret.
    #[schemars(title = "Concealed")]
    Concealed,
    /// Concealed on a truck, and lost with it unknown to the enemy. With no room on one, it is concealed in a hex.
    #[schemars(title = "Stowed on trucks")]
    Stowed,
}

impl Infantry {
    pub fn is_unseen(self) -> bool {
        matches!(self, Infantry::Concealed | Infantry::Stowed)
    }
}

/// A named part of the board.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    /// If its hexes do not say.
    #[serde(default)]
    #[schemars(title = "Where it is", length(max = 600), extend("x-text" = "story"))]
    pub text: String,
    #[serde(default)]
    #[schemars(title = "Hexes", length(max = 200), extend("x-text" = "hex"))]
    pub hexes: Vec<String>,
    #[schemars(title = "Its terrain", extend("x-none" = "Not given"))]
    pub terrain: Option<Terrain>,
    #[serde(default)]
    #[schemars(title = "Damaged at the start")]
    pub damaged: bool,
    /// With its damage.
    #[serde(default)]
    #[schemars(title = "Drawn during play")]
    pub drawn: bool,
}
