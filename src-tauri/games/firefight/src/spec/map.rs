//! The numbers of the live map.

use adjutant_engine::length::Distance;
use adjutant_engine::table::TerrainRules;
use schemars::JsonSchema;
use serde::Deserialize;

use super::standard;

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MapRules {
    /// Unless an enemy is as near.
    #[schemars(title = "An objective is taken from within")]
    pub holding: Distance,
    /// They must leave it no half of the circle free.
    #[schemars(title = "A squad is surrounded by enemies within")]
    pub surrounded: Distance,
}

impl Default for MapRules {
    fn default() -> MapRules {
        standard("/map")
    }
}

pub(super) fn standard_terrain() -> TerrainRules {
    standard("/terrain")
}
