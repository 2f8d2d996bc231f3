//! The three tests of a shot: to hit, to save, and for damage.

use adjutant_engine::length::Distance;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{standard, yes};

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ShootingRules {
    /// Without it, every die that is in range hits.
    #[serde(default = "yes")]
    #[schemars(title = "Roll to hit")]
    pub check: bool,
    #[schemars(title = "Sides of the die to hit", range(min = 2, max = 20), extend("x-when" = [{"key": "check", "is": [true]}]))]
    pub die: u32,
    #[serde(default = "hit_need")]
    #[schemars(title = "The number to hit", skip_serializing, extend("x-when" = [{"key": "check", "is": [true]}]))]
    pub need: Need,
    #[schemars(title = "Target in cover", range(min = -20, max = 20), extend("x-when" = [{"key": "check", "is": [true]}]))]
    pub cover: i32,
    #[schemars(title = "Firer pinned", range(min = -20, max = 20), extend("x-when" = [{"key": "check", "is": [true]}]))]
    pub pinned: i32,
    #[serde(default)]
    #[schemars(title = "Firer has moved", range(min = -20, max = 20))]
    #[schemars(extend("x-when" = [{"key": "/order", "not": ["fire_then_move"], "and": {"key": "/move_or_fire", "is": [false]}}]))]
    pub moved: i32,
    /// They are written for a D10. On a D6, −2 becomes −1.
    #[serde(default)]
    #[schemars(title = "Scale weapons’ modifiers to the die")]
    #[schemars(extend("x-when" = [{"key": "check", "is": [true], "and": {"key": "die", "not": [10]}}]))]
    pub scale_weapons: bool,
    /// For a weapon that has none of its own.
    #[serde(default = "longest_range")]
    #[schemars(title = "Longest range")]
    #[schemars(extend("x-when" = [
        {"key": "check", "is": [false]},
        {"key": "need.from", "not": ["range", "bands"]},
        {"key": "need.from", "is": ["range"], "and": {"key": "need.top_passes", "is": [true]}}
    ]))]
    pub longest_range: Distance,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SaveRules {
    /// A squad rolls for each hit on it, and a pass cancels the hit. Vehicles have their armour.
    #[schemars(title = "The target rolls to save")]
    pub check: bool,
    #[schemars(title = "Sides of the save die", range(min = 2, max = 20), extend("x-when" = [{"key": "check", "is": [true]}]))]
    pub die: u32,
    #[schemars(title = "The number to save", extend("x-when" = [{"key": "check", "is": [true]}]))]
    pub need: Need,
    #[schemars(title = "A weapon’s penetration worsens the save", extend("x-when" = [{"key": "check", "is": [true]}]))]
    pub penetration: bool,
    #[schemars(title = "Saving in cover", range(min = -20, max = 20), extend("x-when" = [{"key": "check", "is": [true]}]))]
    pub cover: i32,
    #[schemars(title = "Saving in a building", range(min = -20, max = 20), extend("x-when" = [{"key": "check", "is": [true]}]))]
    pub walls: i32,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DamageRules {
    /// Without the check, every hit kills.
    #[schemars(title = "Each hit takes a damage check")]
    pub check: bool,
    #[schemars(title = "Sides of the damage die", range(min = 2, max = 20), extend("x-when" = [{"key": "check", "is": [true]}]))]
    pub die: u32,
    /// Otherwise a die that reaches a number kills.
    #[serde(default = "yes")]
    #[schemars(title = "Low faces kill or wound, by a table", extend("x-when" = [{"key": "check", "is": [true]}]))]
    pub table: bool,
    #[schemars(title = "Dead up to", range(max = 20))]
    #[schemars(extend("x-when" = [{"key": "check", "is": [true], "and": {"key": "table", "is": [true]}}]))]
    pub dead_up_to: u32,
    #[schemars(title = "Wounded up to", range(max = 20))]
    #[schemars(extend("x-when" = [{"key": "check", "is": [true], "and": {"key": "table", "is": [true]}}]))]
    pub wounded_up_to: u32,
    #[serde(default = "damage_need")]
    #[schemars(title = "The number to kill", skip_serializing)]
    #[schemars(extend("x-when" = [{"key": "check", "is": [true], "and": {"key": "table", "is": [false]}}]))]
    pub need: Need,
    /// As many as their unit or their quality says. Results go to one figure until it falls.
    #[serde(default)]
    #[schemars(title = "Figures can have several wounds")]
    pub wounds: bool,
    /// Results fall on any fit figure, not on plain riflemen first.
    #[schemars(title = "Casualties fall at random")]
    pub random_casualties: bool,
}

/// The number that a die must reach.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Need {
    #[schemars(title = "It comes from")]
    pub from: NeedFrom,
    /// Where it comes from a stat, this is for those that have none.
    #[schemars(title = "The number", range(min = 1, max = 21), extend("x-when" = [{"key": "from", "not": ["range", "bands"]}]))]
    pub number: i32,
    /// The nearest first.
    #[schemars(title = "Range bands", length(max = 12), extend("x-when" = [{"key": "from", "is": ["bands"]}]))]
    #[schemars(extend("x-item" = "band"))]
    pub bands: Vec<RangeBand>,
    #[schemars(title = "A 1 always fails")]
    pub one_fails: bool,
    #[schemars(title = "The top face always passes")]
    pub top_passes: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum NeedFrom {
    #[schemars(title = "The range in steps")]
    Range,
    #[schemars(title = "A table of range bands")]
    Bands,
    #[schemars(title = "A fixed number")]
    Fixed,
    #[schemars(title = "A stat of the weapon")]
    Weapon,
    #[schemars(title = "A stat of the firer")]
    Firer,
    #[schemars(title = "A stat of the target")]
    Target,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RangeBand {
    /// It ends at a whole step.
    #[schemars(title = "Up to")]
    #[schemars(extend("x-new" = 3))]
    pub up_to: Distance,
    #[schemars(title = "Needs", range(min = 1, max = 21))]
    #[schemars(extend("x-new" = 4))]
    pub need: i32,
}

fn hit_need() -> Need {
    standard("/shooting/need")
}

fn damage_need() -> Need {
    standard("/damage/need")
}

fn longest_range() -> Distance {
    standard("/shooting/longest_range")
}

impl Default for SaveRules {
    fn default() -> SaveRules {
        standard("/save")
    }
}
