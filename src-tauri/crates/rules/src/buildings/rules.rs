//! Every number and option of the building rules. The defaults are in assets/buildings/defaults.toml.

use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::Size;
use crate::scenario;

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BuildingRules {
    /// One figure's base: "25 mm", or its frontage by its depth.
    pub base: Size,
    /// It is raining at the start.
    pub rain: bool,
    /// A building is only plain cover, with a bonus in hand-to-hand fighting.
    pub simple: bool,
    pub storeys_add_capacity: bool,
    #[schemars(range(min = 1, max = 10))]
    pub frontages_per_firer: u32,
    /// At least one figure can fire from a face that has a door or a window.
    pub firer_at_every_opening: bool,
    /// Added to the dice of those who fire out.
    #[schemars(range(min = -20, max = 20))]
    pub firing_out: i32,
    #[schemars(range(min = -20, max = 20))]
    pub veteran_firing_out: i32,
    pub attackers: AttackerLimit,
    #[schemars(range(min = 1, max = 10))]
    pub attackers_per_opening: u32,
    /// The defenders' bonus in hand-to-hand fighting; with `simple`, that of soft cover.
    #[schemars(range(max = 500))]
    pub defence_percent: u32,
    /// With `simple`, that of medium and hard cover.
    #[schemars(range(max = 500))]
    pub prepared_defence_percent: u32,
    #[schemars(range(min = 1, max = 60))]
    pub round_minutes: u32,
    /// How long a building burns before it must be left.
    #[schemars(range(min = 1, max = 600))]
    pub untenable_minutes: u32,
    /// Rain multiplies the times of arson and of burning by this.
    #[schemars(range(min = 1, max = 10))]
    pub rain_times: u32,
    /// A sapper's share of the time that arson takes.
    #[schemars(range(min = 1, max = 100))]
    pub sapper_arson_percent: u32,
    #[schemars(range(min = 1, max = 600))]
    pub loopholing_minutes: u32,
    #[schemars(range(min = 1, max = 600))]
    pub sapper_loopholing_minutes: u32,
    pub fire_fighters: FireFighters,
    /// The protection lost to a fire that is put out.
    #[schemars(range(max = 100))]
    pub fire_damage: u32,
    /// Wood and sod.
    pub soft: Construction,
    /// Brick, stone and baked mud.
    pub medium: Construction,
    /// The same, prepared and with a reinforced roof.
    pub hard: Construction,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum AttackerLimit {
    /// Those who can touch the wall.
    Wall,
    /// A few for each door and window.
    Openings,
}

/// How many it takes to put out a fire.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum FireFighters {
    Capacity,
    Occupants,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Construction {
    #[schemars(range(min = 1, max = 200))]
    pub protection: u32,
    /// The chance in a hundred that a hit by solid shot starts a fire.
    #[schemars(range(max = 100))]
    pub shot_fire: u32,
    #[schemars(range(max = 100))]
    pub shell_fire: u32,
    #[schemars(range(min = 1, max = 600))]
    pub arson_minutes: u32,
    #[schemars(range(min = -20, max = 20))]
    pub to_hit: i32,
    #[schemars(range(min = -100, max = 100))]
    pub morale: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Cover {
    Soft,
    Medium,
    Hard,
}

impl Cover {
    pub fn word(self) -> &'static str {
        ["soft", "medium", "hard"][self as usize]
    }
}

impl Construction {
    pub fn fire_percent(self, shell: bool) -> u32 {
        if shell { self.shell_fire } else { self.shot_fire }
    }
}

impl BuildingRules {
    pub fn construction(&self, cover: Cover) -> Construction {
        match cover {
            Cover::Soft => self.soft,
            Cover::Medium => self.medium,
            Cover::Hard => self.hard,
        }
    }

    pub fn rounds(&self, minutes: u32) -> u32 {
        minutes.div_ceil(self.round_minutes)
    }
}

pub(crate) static DEFAULTS: LazyLock<Value> =
    LazyLock::new(|| scenario::bundled(include_str!("../../../../../assets/buildings/defaults.toml")));

/// The rules where no scenario says otherwise.
pub fn standard_rules() -> BuildingRules {
    scenario::typed(&DEFAULTS["rules"]["buildings"]).expect("the bundled defaults are complete")
}
