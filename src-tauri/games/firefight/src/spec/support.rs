//! Support on call: mortars, smoke, flares and lifts.

use adjutant_engine::dice::Amount;
use adjutant_engine::length::Distance;
use adjutant_engine::scenario::or;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{standard, yes};

pub const MOST_USES: u32 = 99;
pub const LONGEST_DELAY: u32 = 20;

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AssetSpec {
    #[schemars(title = "Name", extend("format" = "name", "x-new" = "Mortars"))]
    pub name: String,
    #[schemars(title = "On call for", extend("x-refers" = "side"))]
    pub side: String,
    #[serde(default)]
    #[schemars(title = "It brings")]
    pub kind: AssetKind,
    #[serde(default = "or::<1>")]
    #[schemars(title = "Uses", range(min = 1, max = MOST_USES))]
    pub uses: u32,
    #[serde(default)]
    #[schemars(title = "Who may call it", length(max = 50))]
    #[schemars(extend("x-refers" = "unit", "x-none" = "Any unit of the side"))]
    pub callers: Vec<String>,
    #[serde(default = "yes")]
    #[schemars(title = "A call needs a radio test")]
    pub radio: bool,
    /// At 0 it comes at once.
    #[serde(default = "or::<1>")]
    #[schemars(title = "Delay, in rounds", range(max = LONGEST_DELAY))]
    pub delay: u32,
    #[serde(default = "yes")]
    #[schemars(title = "It may scatter", extend("x-when" = [{"key": "kind", "is": ["shells", "smoke"]}]))]
    pub scatter: bool,
    #[serde(default = "a_step")]
    #[schemars(title = "It covers all within", extend("x-when" = [{"key": "kind", "not": ["flare"]}]))]
    pub radius: Distance,
    /// On each unit and each building under it.
    #[serde(default = "a_die")]
    #[schemars(title = "Hits", extend("x-when" = [{"key": "kind", "is": ["shells"]}]))]
    pub hits: Amount,
    #[serde(default = "or::<2>")]
    #[schemars(title = "Penetration", range(max = 20), extend("x-when" = [{"key": "kind", "is": ["shells"]}]))]
    pub penetration: u32,
    /// Otherwise walls count only as cover.
    #[serde(default = "yes")]
    #[schemars(title = "Its hits batter walls", extend("x-when" = [{"key": "kind", "is": ["shells"]}]))]
    pub heavy: bool,
    #[schemars(title = "Marker", extend("x-refers" = "marker", "x-none" = "The usual one"))]
    #[schemars(extend("x-when" = [{"key": "kind", "is": ["smoke", "flare"]}]))]
    pub marker: Option<String>,
    /// It lands at the target, with any squad aboard.
    #[schemars(title = "Helicopter", extend("x-refers" = "helicopter", "x-none" = "None: it only takes off the wounded"))]
    #[schemars(extend("x-when" = [{"key": "kind", "is": ["lift"]}]))]
    pub helicopter: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum AssetKind {
    #[default]
    Shells,
    Smoke,
    #[schemars(title = "A flare")]
    Flare,
    #[schemars(title = "A lift")]
    Lift,
}

fn a_step() -> Distance {
    Distance::Steps(1)
}

fn a_die() -> Amount {
    Amount { dice: 1, sides: 6, plus: 0 }
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SupportRules {
    #[schemars(title = "Sides of the radio and scatter dice", range(min = 2, max = 20))]
    pub die: u32,
    #[schemars(title = "A call gets through on", range(min = 1, max = 20))]
    pub radio: i32,
    /// Since that support last answered.
    #[schemars(title = "Each earlier failure adds", range(min = 0, max = 20))]
    pub per_failure: i32,
    /// It is a step off for each point below this.
    #[schemars(title = "It lands on target on", range(min = 1, max = 20))]
    pub on_target: i32,
    #[schemars(title = "Hits on a squad in cover", range(min = -20, max = 0))]
    pub cover: i32,
    #[schemars(title = "A helicopter’s armour", range(min = 0, max = 20))]
    pub helicopter_armour: i32,
    #[schemars(title = "A helicopter’s move")]
    pub helicopter_move: Distance,
}

/// For a battle whose copy of its scenario has none.
impl Default for SupportRules {
    fn default() -> SupportRules {
        standard("/support")
    }
}
