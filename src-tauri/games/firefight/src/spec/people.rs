//! Civilians, the ways off the table, and prisoners.

use adjutant_engine::dice::Amount;
use schemars::JsonSchema;
use serde::Deserialize;
use ts_rs::TS;

use super::{MOST_FIGURES, one, standard};

/// They belong to no side, play no cards, and never count as a kill.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct CivilianSpec {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    #[serde(default = "one")]
    #[schemars(title = "Figures", range(min = 1, max = MOST_FIGURES))]
    pub figures: u32,
    #[schemars(title = "They start in", extend("x-refers" = "building", "x-none" = "The open"))]
    pub inside: Option<String>,
    /// For each figure killed or wounded, by the side that did it.
    #[serde(default)]
    #[schemars(title = "Points lost for harming one", range(min = 0, max = 1000), extend("x-new" = 5))]
    pub harm: i32,
    #[serde(default)]
    #[schemars(title = "Can be escorted by", length(max = 8))]
    #[schemars(extend("x-refers" = "side", "x-none" = "Nobody"))]
    pub escorted_by: Vec<String>,
    /// For each living figure that is escorted off by an exit.
    #[serde(default)]
    #[schemars(title = "Points for rescuing one", range(min = 0, max = 1000))]
    #[schemars(extend("x-when" = [{"key": "escorted_by", "not": [[]]}]))]
    pub rescue: i32,
    /// They start off the table, until a card or an event brings them on.
    #[serde(default)]
    #[schemars(title = "They come on later", extend("x-more" = true))]
    pub reserve: bool,
}

/// A unit that leaves by it is neither out nor in reserve.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct ExitSpec {
    /// Such as “The east road”.
    #[schemars(extend("format" = "name"))]
    pub name: String,
    #[serde(default)]
    #[schemars(title = "Open to", length(max = 8), extend("x-refers" = "side", "x-none" = "Every side"))]
    pub sides: Vec<String>,
    #[serde(default)]
    #[schemars(title = "Points for each unit that leaves", range(min = -1000, max = 1000))]
    pub points: i32,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PrisonerRules {
    /// A broken squad that is assaulted or surrounded surrenders, unless it is desperate.
    #[schemars(title = "Prisoners are taken")]
    pub enabled: bool,
    #[schemars(title = "Points for a prisoner held", range(min = 0, max = 1000))]
    #[schemars(extend("x-when" = [{"key": "enabled", "is": [true]}]))]
    pub points: i32,
    /// In place of those for holding one.
    #[schemars(title = "Points for one escorted off", range(min = 0, max = 1000))]
    #[schemars(extend("x-when" = [{"key": "enabled", "is": [true]}]))]
    pub points_off: i32,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CivilianRules {
    /// On each group of civilians that a shot endangers.
    #[schemars(title = "Stray hits")]
    pub stray_hits: Amount,
    #[schemars(title = "Added to the stray hits", range(min = -20, max = 20))]
    pub stray_modifier: i32,
}

impl Default for PrisonerRules {
    fn default() -> PrisonerRules {
        standard("/prisoners")
    }
}

impl Default for CivilianRules {
    fn default() -> CivilianRules {
        standard("/civilians")
    }
}
