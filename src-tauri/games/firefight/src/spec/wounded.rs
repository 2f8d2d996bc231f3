//! First aid, and what becomes of the wounded.

use schemars::JsonSchema;
use serde::Deserialize;

use super::standard;

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WoundedRules {
    /// A squad can send its wounded away in place of firing, or leave them behind.
    #[schemars(title = "The wounded can be evacuated")]
    pub evacuation: bool,
    /// Otherwise it takes a vehicle or a helicopter.
    #[schemars(title = "A table edge will do", extend("x-when" = [{"key": "evacuation", "is": [true]}]))]
    pub by_edge: bool,
    #[schemars(title = "Points for each one evacuated", range(min = -100, max = 100))]
    #[schemars(extend("x-when" = [{"key": "evacuation", "is": [true]}]))]
    pub per_evacuated: i32,
    #[schemars(title = "Points for each one left behind", range(min = -100, max = 100))]
    #[schemars(extend("x-when" = [{"key": "evacuation", "is": [true]}]))]
    pub per_left_behind: i32,
    /// In a campaign, on the roll that follows the battle.
    #[schemars(title = "The evacuated add to their recovery", range(max = 6))]
    #[schemars(extend("x-when" = [{"key": "evacuation", "is": [true]}]))]
    pub recovery: u32,
    #[schemars(title = "Sides of a medic’s die", range(min = 2, max = 20))]
    pub aid_die: u32,
    #[schemars(title = "First aid works on", range(min = 1, max = 20))]
    pub aid_from: u32,
}

/// For a battle whose copy of its scenario has none.
impl Default for WoundedRules {
    fn default() -> WoundedRules {
        standard("/wounded")
    }
}
