//! Every figure of the rules. The doc comments here are the editor's hints.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::fire::results_table::{Reach, Table};

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub close_combat: CloseCombat,
    /// Fire and overruns can wreck towns, forests, roads and bridges.
    pub terrain_damage: bool,
    pub table: Table,
    pub fire: Fire,
    pub cover: Cover,
    pub terrain: TerrainRules,
    pub going: Goings,
    pub overrun: OverrunRules,
    pub ramming: Ramming,
    pub missiles: Missiles,
    pub blast: Blast,
    pub mines: Mines,
    pub city: CityRules,
    pub scoring: Scoring,
    #[serde(default)]
    pub special: Special,
}

/// Rules that only some scenarios use.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Special {
    /// A unit may fire for spillover alone.
    pub stun: bool,
    /// Damage to a town only cuts its roads.
    pub towns_stand: bool,
    /// An overrun damages a town only if a vehicle or an Ogre takes part.
    pub infantry_spares_towns: bool,
    /// Taken off the moves of all but infantry, down to 1.
    pub slowed: u8,
    /// A hidden unit stays hidden as it moves, unless the terrain tells what it is.
    pub hidden_units_move: bool,
    /// A hidden unit is shown to an enemy that ends a move this near.
    pub hidden_seen_at: u8,
    /// Concealed infantry is found by an enemy that ends a move this near.
    pub concealed_seen_at: u8,
    /// What is destroyed scores nothing by itself.
    pub own_score_only: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CloseCombat {
    Overrun,
    Ramming,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fire {
    /// The least face that hits treads.
    #[schemars(range(min = 1, max = 7))]
    pub treads: u8,
    #[schemars(range(min = 1, max = 7))]
    pub treads_in_town: u8,
    /// How many in one hex attack treads as one unit.
    #[schemars(range(min = 1, max = 20))]
    pub squads_at_treads: u8,
    /// The most squads that defend together.
    #[schemars(range(min = 1, max = 20))]
    pub largest_group: u8,
    /// Taken off the die against a Ninja.
    pub stealth: u8,
    /// Its defence.
    pub truck_in_spillover: u8,
    /// Structure points lost for each point of attack.
    pub building: u8,
    /// The same in a town or forest.
    pub building_in_cover: u8,
    /// In structure points.
    pub laser_fails_at: u8,
    /// A hidden building is shown to an enemy that ends a move this near.
    pub buildings_seen_at: u8,
}

/// What defence is multiplied by.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Cover {
    #[schemars(range(min = 1, max = 20))]
    pub infantry_in_town: u8,
    #[schemars(range(min = 1, max = 20))]
    pub others_in_town: u8,
    /// Forest, swamp or rubble.
    #[schemars(range(min = 1, max = 20))]
    pub infantry_in_rough: u8,
    #[schemars(range(min = 1, max = 20))]
    pub marines_in_water: u8,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TerrainRules {
    /// The highest face that disables a unit or leaves it stuck.
    pub hazard: u8,
    /// The least face that recovers.
    #[schemars(range(min = 1, max = 7))]
    pub recovery: u8,
    #[schemars(range(min = 1, max = 20))]
    pub hex_defence: u8,
    /// Its defence.
    #[schemars(range(min = 1, max = 20))]
    pub stream_bridge: u8,
    #[schemars(range(min = 1, max = 20))]
    pub river_bridge: u8,
    /// Dice of treads lost with a river bridge.
    #[schemars(range(min = 1, max = 20))]
    pub fall_dice: u8,
    /// A town or forest takes spillover.
    pub spills_on_hex: bool,
    pub overrun_damages_hex: bool,
    /// A road or stream bridge in the attacker's own hex needs no roll.
    pub own_hex_is_automatic: bool,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Goings {
    pub infantry: Going,
    pub gev: Going,
    pub light: Going,
    pub heavy: Going,
    /// And the Superheavy.
    pub ogre: Going,
    pub wheeled: Going,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Going {
    pub town: Risk,
    pub forest: Risk,
    pub swamp: Risk,
    pub rubble: Risk,
    pub water: Risk,
    /// In movement points. It is only shown.
    pub costs: String,
}

/// What comes of entering a hex, other than by road.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Risk {
    Free,
    Stops,
    Disables,
    Sticks,
    Barred,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OverrunRules {
    /// Of infantry, Ogre weapons, antipersonnel guns and lasers.
    #[schemars(range(min = 1, max = 20))]
    pub multiplier: u8,
    /// Enemy rounds before an Ogre with no usable weapon leaves.
    #[schemars(range(min = 1, max = 20))]
    pub unarmed_rounds: u8,
    /// Structure points lost for each point of attack.
    pub building: u8,
    /// How often each unit may attack a building.
    #[schemars(range(min = 1, max = 20))]
    pub building_rounds: u8,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ramming {
    /// The least face that destroys armour. Any other disables it.
    #[schemars(range(min = 1, max = 7))]
    pub destroys: u8,
    /// One ram on an Ogre uses them all.
    #[schemars(range(min = 1, max = 20))]
    pub each_turn: u8,
    /// Treads lost in ramming one.
    pub larger_ogre: u8,
    pub other_ogre: u8,
    /// Treads lost in ramming one.
    pub building: u8,
    #[schemars(range(min = 1, max = 20))]
    pub gev_multiplier: u8,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Missiles {
    /// The least on two dice that intercepts.
    pub light_armour: u8,
    pub armour: u8,
    /// The least attack that is not light.
    pub armour_attack: u8,
    pub infantry: u8,
    pub laser: u8,
    pub laser_at_ogre_missile: u8,
    /// Each of these that a missile has flown past, in hexes, adds 1.
    pub tracking: [u8; 3],
    /// Added instead for a missile from off the map.
    pub from_off_map: u8,
    /// The least face on which one that is hit explodes.
    #[schemars(range(min = 1, max = 7))]
    pub explodes: u8,
    /// No missile may come this near to one that has exploded this turn.
    pub fratricide: u8,
    /// Hexes added to a blast's distance by forest or swamp.
    pub rough_cover: u8,
    /// By a town, by deep water, or for infantry by rubble.
    pub town_cover: u8,
    /// Treads or structure points that each die of a blast is for.
    #[schemars(range(min = 1, max = 20))]
    pub points_a_roll: u8,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Blast {
    /// GEVs, and whatever has no defence.
    pub soft: Reach,
    pub defence_1: Reach,
    pub defence_2: Reach,
    pub defence_3: Reach,
    pub infantry: Reach,
    pub town_or_forest: Reach,
    /// And rail and bridges.
    pub road: Reach,
    pub ogre: Reach,
    pub small_building: Reach,
    pub building: Reach,
    pub large_building: Reach,
    /// In structure points.
    pub small_up_to: u8,
    pub large_above: u8,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mines {
    /// The least face that sets one off.
    #[schemars(range(min = 1, max = 7))]
    pub off_road: u8,
    #[schemars(range(min = 1, max = 7))]
    pub off_road_under_ogre: u8,
    /// Under an Ogre that has been warned.
    #[schemars(range(min = 1, max = 7))]
    pub detected: u8,
    #[schemars(range(min = 1, max = 20))]
    pub tread_dice: u8,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CityRules {
    /// Taken off the die for fire from a hex in panic.
    pub panic_penalty: u8,
    /// Added to the die against a town hex.
    pub armour_spillover: u8,
    /// Hexes from a blast that panic.
    pub blast_panic: u8,
    /// Added to the die.
    pub recovery_with_team: u8,
    /// Taken off the die.
    pub recovery_without_hall: u8,
    /// The least face that pacifies.
    #[schemars(range(min = 1, max = 7))]
    pub pacify: u8,
    /// Markers that City Hall removes.
    pub calmed_each_turn: u8,
    /// Each block has 1 to 3 Partisan Cells.
    #[schemars(range(min = 10, max = 200))]
    pub hexes_a_block: u8,
    pub cell_attack: u8,
    /// The highest face on which a cell joins an overrun.
    pub joins_up_to: u8,
    pub ambushes_up_to: u8,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scoring {
    /// Points for each.
    pub tread: u8,
    pub internal_missile: u8,
    pub fired_missiles_count: bool,
    /// At the Ogre's full value.
    pub damage_is_capped: bool,
    /// If it ends with no treads, and its side has nothing else that can fight.
    pub stranded_ogre_is_destroyed: bool,
    pub escaped_yield_nothing: bool,
    /// What a captured unit's value is multiplied by.
    pub captured: u8,
}
