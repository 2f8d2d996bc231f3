//! What each kind of terrain does to sight, cover and moving. A game has the defaults.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::scenario::TerrainKind;

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TerrainRules {
    pub wood: TerrainRule,
    pub hill: TerrainRule,
    pub building: TerrainRule,
    pub hedge: TerrainRule,
    pub wall: TerrainRule,
    pub rubble: TerrainRule,
    pub water: TerrainRule,
    pub smoke: TerrainRule,
    pub field: TerrainRule,
    pub road: TerrainRule,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TerrainRule {
    pub sight: Screen,
    pub cover: Covers,
    pub height: Height,
    #[schemars(title = "On foot")]
    pub foot: Going,
    pub vehicles: Going,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    #[schemars(title = "Clear")]
    Clear,
    #[schemars(title = "Into it, not through")]
    Into,
    #[schemars(title = "Not even into it")]
    Blocked,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Covers {
    None,
    Inside,
    Behind,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Height {
    #[schemars(title = "Seen over from high ground")]
    Low,
    #[schemars(title = "Too tall to see over")]
    Tall,
    #[schemars(title = "High ground")]
    High,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Going {
    #[schemars(title = "Open")]
    Open,
    #[schemars(title = "Half speed")]
    Slow,
    #[schemars(title = "Only by a road")]
    ByRoad,
    #[schemars(title = "No way through")]
    Barred,
}

impl TerrainRules {
    pub fn of(&self, kind: TerrainKind) -> TerrainRule {
        use TerrainKind::*;
        match kind {
            Wood => self.wood,
            Hill => self.hill,
            Building => self.building,
            Hedge => self.hedge,
            Wall => self.wall,
            Rubble => self.rubble,
            Water => self.water,
            Smoke => self.smoke,
            Field => self.field,
            Road => self.road,
            Zone | Objective => TerrainRule {
                sight: Screen::Clear,
                cover: Covers::None,
                height: Height::Low,
                foot: Going::Open,
                vehicles: Going::Open,
            },
        }
    }
}
