//! Every number and option of the building rules. The defaults are in assets/buildings/defaults.toml.

use std::sync::LazyLock;

use adjutant_engine::scenario;
use adjutant_engine::size::Size;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BuildingRules {
    /// Such as 25 mm, or its frontage by its depth.
    #[schemars(title = "One figure’s base")]
    pub base: Size,
    #[schemars(title = "It is raining at the start")]
    pub rain: bool,
    /// A building is only plain cover, with a bonus in hand-to-hand fighting.
    #[schemars(title = "Simple buildings")]
    pub simple: bool,
    #[schemars(title = "Storeys add to capacity", extend("x-when" = [{"key": "simple", "is": [false]}]))]
    pub storeys_add_capacity: bool,
    #[schemars(title = "Base frontages for each firer", range(min = 1, max = 10))]
    #[schemars(extend("x-when" = [{"key": "simple", "is": [false]}]))]
    pub frontages_per_firer: u32,
    /// At least one figure can fire from a face that has a door or a window.
    #[schemars(title = "A firer at every open face", extend("x-when" = [{"key": "simple", "is": [false]}]))]
    pub firer_at_every_opening: bool,
    /// Added to the dice of those who fire out.
    #[schemars(title = "Firing out", range(min = -20, max = 20))]
    #[schemars(extend("x-when" = [{"key": "simple", "is": [false]}]))]
    pub firing_out: i32,
    #[schemars(title = "Veterans firing out", range(min = -20, max = 20))]
    #[schemars(extend("x-when" = [{"key": "simple", "is": [false]}]))]
    pub veteran_firing_out: i32,
    #[schemars(title = "Attackers are limited by")]
    #[schemars(extend("x-more" = true, "x-when" = [{"key": "simple", "is": [false]}]))]
    pub attackers: AttackerLimit,
    #[schemars(title = "Attackers for each opening", range(min = 1, max = 10))]
    #[schemars(extend("x-more" = true, "x-when" = [{"key": "simple", "is": [false]}]))]
    pub attackers_per_opening: u32,
    /// In hand-to-hand fighting. With simple buildings, that of soft cover.
    #[schemars(title = "Defenders’ bonus, in %", range(max = 500))]
    pub defence_percent: u32,
    /// With simple buildings, that of medium and hard cover.
    #[schemars(title = "Bonus when prepared, in %", range(max = 500))]
    pub prepared_defence_percent: u32,
    #[serde(default = "scenario::or::<50>")]
    #[schemars(title = "Bonus left after a break-in, in %", range(max = 100))]
    #[schemars(extend("x-more" = true, "x-when" = [{"key": "simple", "is": [false]}]))]
    pub broken_in_percent: u32,
    #[schemars(title = "Minutes in a round", range(min = 1, max = 60))]
    #[schemars(extend("x-more" = true, "x-when" = [{"key": "simple", "is": [false]}]))]
    pub round_minutes: u32,
    /// How long a building burns before it must be left.
    #[schemars(title = "Minutes until untenable", range(min = 1, max = 600))]
    #[schemars(extend("x-more" = true, "x-when" = [{"key": "simple", "is": [false]}]))]
    pub untenable_minutes: u32,
    /// Rain multiplies the times of arson and of burning by this.
    #[schemars(title = "Rain", range(min = 1, max = 10))]
    #[schemars(extend("x-more" = true, "x-when" = [{"key": "simple", "is": [false]}]))]
    pub rain_times: u32,
    #[schemars(title = "A sapper’s time for arson, in %", range(min = 1, max = 100))]
    #[schemars(extend("x-more" = true, "x-when" = [{"key": "simple", "is": [false]}]))]
    pub sapper_arson_percent: u32,
    #[schemars(title = "Minutes to loophole", range(min = 1, max = 600))]
    #[schemars(extend("x-more" = true, "x-when" = [{"key": "simple", "is": [false]}]))]
    pub loopholing_minutes: u32,
    #[schemars(title = "Minutes to loophole, with sappers", range(min = 1, max = 600))]
    #[schemars(extend("x-more" = true, "x-when" = [{"key": "simple", "is": [false]}]))]
    pub sapper_loopholing_minutes: u32,
    #[schemars(title = "Putting out a fire takes as many as its")]
    #[schemars(extend("x-more" = true, "x-when" = [{"key": "simple", "is": [false]}]))]
    pub fire_fighters: FireFighters,
    #[schemars(title = "Protection lost to a fire put out", range(max = 100))]
    #[schemars(extend("x-more" = true, "x-when" = [{"key": "simple", "is": [false]}]))]
    pub fire_damage: u32,
    /// Wood and sod.
    #[schemars(title = "Soft cover", extend("x-when" = [{"key": "simple", "is": [false]}]))]
    pub soft: Construction,
    /// Brick, stone and baked mud.
    #[schemars(title = "Medium cover", extend("x-when" = [{"key": "simple", "is": [false]}]))]
    pub medium: Construction,
    /// The same, prepared and with a reinforced roof.
    #[schemars(title = "Hard cover", extend("x-when" = [{"key": "simple", "is": [false]}]))]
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum FireFighters {
    Capacity,
    Occupants,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Construction {
    #[schemars(title = "Protection", range(min = 1, max = 200))]
    pub protection: u32,
    #[schemars(title = "Fire from solid shot, in %", range(max = 100))]
    pub shot_fire: u32,
    #[schemars(title = "Fire from a shell, in %", range(max = 100))]
    pub shell_fire: u32,
    #[schemars(title = "Minutes for arson", range(min = 1, max = 600))]
    pub arson_minutes: u32,
    #[schemars(title = "To hit those inside", range(min = -20, max = 20))]
    pub to_hit: i32,
    #[schemars(title = "Morale of those inside", range(min = -100, max = 100))]
    pub morale: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Cover {
    Soft,
    Medium,
    Hard,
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

pub static DEFAULTS: LazyLock<Value> =
    LazyLock::new(|| scenario::bundled(include_str!("../../../../assets/buildings/defaults.toml")));

/// The rules where no scenario says otherwise.
pub fn standard_rules() -> BuildingRules {
    scenario::typed(&DEFAULTS["rules"]["buildings"]).expect("the bundled defaults are complete")
}
