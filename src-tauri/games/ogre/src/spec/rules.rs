//! Every figure of the rules. The doc comments here are the editor's hints.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::fire::results_table::{Reach, Table};

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub close_combat: CloseCombat,
    /// Fire and overruns can wreck towns, forests, roads and bridges.
    #[schemars(title = "Damage to terrain")]
    pub terrain_damage: bool,
    /// The least faces that have each result. 7 is never.
    #[schemars(title = "Combat results table")]
    pub table: Table,
    pub fire: Fire,
    pub cover: Cover,
    pub terrain: TerrainRules,
    #[schemars(title = "Entering terrain")]
    pub going: Goings,
    #[schemars(title = "Overruns")]
    pub overrun: OverrunRules,
    pub ramming: Ramming,
    #[schemars(title = "Cruise missiles")]
    pub missiles: Missiles,
    /// The column at 1 hex, 2 hexes and so on, such as “X 4-1 2-1”.
    #[schemars(title = "Blasts")]
    pub blast: Blast,
    pub mines: Mines,
    #[schemars(title = "Cities")]
    pub city: CityRules,
    pub scoring: Scoring,
    #[serde(default)]
    #[schemars(title = "Seldom used")]
    pub special: Special,
}

/// Rules that only some scenarios use.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Special {
    /// A unit may fire for spillover alone.
    #[schemars(title = "Fire to stun")]
    pub stun: bool,
    /// Damage to a town only cuts its roads.
    pub towns_stand: bool,
    /// An overrun damages a town only if a vehicle or an Ogre takes part.
    pub infantry_spares_towns: bool,
    /// Taken off the moves of all but infantry, down to 1.
    #[schemars(title = "All are slowed by")]
    pub slowed: u8,
    /// A hidden unit stays hidden as it moves, unless the terrain tells what it is.
    #[schemars(title = "Hidden units move unseen")]
    pub hidden_units_move: bool,
    /// A hidden unit is shown to an enemy that ends a move this near.
    #[schemars(title = "Hidden units are seen at")]
    pub hidden_seen_at: u8,
    /// Concealed infantry is found by an enemy that ends a move this near.
    #[schemars(title = "Concealed infantry is found at")]
    pub concealed_seen_at: u8,
    /// What is destroyed scores nothing by itself.
    #[schemars(title = "Only the scenario’s own points score")]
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
    #[schemars(title = "Treads are hit on", range(min = 1, max = 7))]
    pub treads: u8,
    #[schemars(title = "Treads in a town are hit on", range(min = 1, max = 7))]
    pub treads_in_town: u8,
    /// How many in one hex attack treads as one unit.
    #[schemars(title = "Squads that attack treads together", range(min = 1, max = 20))]
    pub squads_at_treads: u8,
    /// The most squads that defend together.
    #[schemars(range(min = 1, max = 20))]
    pub largest_group: u8,
    /// Taken off the die against a Ninja.
    pub stealth: u8,
    #[schemars(title = "A truck’s defence in spillover")]
    pub truck_in_spillover: u8,
    /// Structure points lost for each point of attack.
    #[schemars(title = "Damage to a building")]
    pub building: u8,
    /// The same in a town or forest.
    #[schemars(title = "Damage to a building in cover")]
    pub building_in_cover: u8,
    /// In structure points.
    #[schemars(title = "A laser fails at")]
    pub laser_fails_at: u8,
    /// A hidden building is shown to an enemy that ends a move this near.
    #[schemars(title = "Buildings are seen at")]
    pub buildings_seen_at: u8,
}

/// What defence is multiplied by.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Cover {
    #[schemars(title = "Infantry in a town", range(min = 1, max = 20))]
    pub infantry_in_town: u8,
    #[schemars(title = "Others in a town", range(min = 1, max = 20))]
    pub others_in_town: u8,
    /// Forest, swamp or rubble.
    #[schemars(title = "Infantry in rough ground", range(min = 1, max = 20))]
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
    #[schemars(title = "A hex’s defence", range(min = 1, max = 20))]
    pub hex_defence: u8,
    #[schemars(title = "A stream bridge’s defence", range(min = 1, max = 20))]
    pub stream_bridge: u8,
    #[schemars(title = "A river bridge’s defence", range(min = 1, max = 20))]
    pub river_bridge: u8,
    /// Dice of treads lost with a river bridge.
    #[schemars(title = "Dice for a fall", range(min = 1, max = 20))]
    pub fall_dice: u8,
    /// A town or forest takes spillover.
    #[schemars(title = "Spillover harms the hex")]
    pub spills_on_hex: bool,
    #[schemars(title = "An overrun damages its hex")]
    pub overrun_damages_hex: bool,
    /// A road or stream bridge in the attacker's own hex needs no roll.
    #[schemars(title = "No roll in one’s own hex")]
    pub own_hex_is_automatic: bool,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Goings {
    pub infantry: Going,
    #[schemars(title = "GEVs")]
    pub gev: Going,
    #[schemars(title = "Light tracked")]
    pub light: Going,
    #[schemars(title = "Heavy tracked")]
    pub heavy: Going,
    /// And the Superheavy.
    #[schemars(title = "Ogres")]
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
    #[schemars(title = "No effect")]
    Free,
    #[schemars(title = "It must stop")]
    Stops,
    #[schemars(title = "It may be disabled")]
    Disables,
    #[schemars(title = "It may be stuck")]
    Sticks,
    #[schemars(title = "It cannot enter")]
    Barred,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OverrunRules {
    /// Of infantry, Ogre weapons, antipersonnel guns and lasers.
    #[schemars(title = "Attack multiplier", range(min = 1, max = 20))]
    pub multiplier: u8,
    /// Enemy rounds before an Ogre with no usable weapon leaves.
    #[schemars(title = "Rounds for an unarmed Ogre", range(min = 1, max = 20))]
    pub unarmed_rounds: u8,
    /// Structure points lost for each point of attack.
    #[schemars(title = "Damage to a building")]
    pub building: u8,
    /// How often each unit may attack a building.
    #[schemars(title = "Rounds against a building", range(min = 1, max = 20))]
    pub building_rounds: u8,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ramming {
    /// The least face that destroys armour. Any other disables it.
    #[schemars(title = "Destroys on", range(min = 1, max = 7))]
    pub destroys: u8,
    /// One ram on an Ogre uses them all.
    #[schemars(title = "Rams in a turn", range(min = 1, max = 20))]
    pub each_turn: u8,
    /// In treads lost.
    #[schemars(title = "Ramming a larger Ogre")]
    pub larger_ogre: u8,
    #[schemars(title = "Ramming any other Ogre")]
    pub other_ogre: u8,
    /// In treads lost.
    #[schemars(title = "Ramming a building")]
    pub building: u8,
    #[schemars(title = "A ramming GEV’s multiplier", range(min = 1, max = 20))]
    pub gev_multiplier: u8,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Missiles {
    /// On two dice.
    #[schemars(title = "Light armour intercepts on")]
    pub light_armour: u8,
    #[schemars(title = "Other armour intercepts on")]
    pub armour: u8,
    #[schemars(title = "Armour is light below an attack of")]
    pub armour_attack: u8,
    #[schemars(title = "Infantry intercepts on")]
    pub infantry: u8,
    #[schemars(title = "A laser intercepts on")]
    pub laser: u8,
    #[schemars(title = "A laser stops an Ogre’s missile on")]
    pub laser_at_ogre_missile: u8,
    /// In hexes that the missile has flown.
    #[schemars(title = "Tracking", extend("x-labels" = ["+1 beyond", "+2 beyond", "+3 beyond"]))]
    pub tracking: [u8; 3],
    /// Added instead for a missile from off the map.
    #[schemars(title = "From off the map")]
    pub from_off_map: u8,
    /// The least face on which one that is hit explodes.
    #[schemars(title = "Explodes on", range(min = 1, max = 7))]
    pub explodes: u8,
    /// No missile may come this near to one that has exploded this turn.
    pub fratricide: u8,
    /// Hexes added to a blast's distance by forest or swamp.
    #[schemars(title = "Cover of rough ground")]
    pub rough_cover: u8,
    /// By a town, by deep water, or for infantry by rubble.
    #[schemars(title = "Cover of a town")]
    pub town_cover: u8,
    /// Treads or structure points that each die of a blast is for.
    #[schemars(title = "Points for each roll", range(min = 1, max = 20))]
    pub points_a_roll: u8,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Blast {
    /// GEVs, and whatever has no defence.
    #[schemars(title = "Soft targets")]
    pub soft: Reach,
    pub defence_1: Reach,
    pub defence_2: Reach,
    #[schemars(title = "Defence 3 or more")]
    pub defence_3: Reach,
    pub infantry: Reach,
    pub town_or_forest: Reach,
    /// And rail and bridges.
    #[schemars(title = "Roads")]
    pub road: Reach,
    #[schemars(title = "Ogres")]
    pub ogre: Reach,
    pub small_building: Reach,
    pub building: Reach,
    pub large_building: Reach,
    /// In structure points.
    #[schemars(title = "A building is small up to")]
    pub small_up_to: u8,
    #[schemars(title = "A building is large above")]
    pub large_above: u8,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mines {
    /// The least face that sets one off.
    #[schemars(title = "Off the road", range(min = 1, max = 7))]
    pub off_road: u8,
    #[schemars(title = "Off the road, under an Ogre", range(min = 1, max = 7))]
    pub off_road_under_ogre: u8,
    /// Under an Ogre that has been warned.
    #[schemars(range(min = 1, max = 7))]
    pub detected: u8,
    #[schemars(title = "Dice of treads lost", range(min = 1, max = 20))]
    pub tread_dice: u8,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CityRules {
    /// Taken off the die for fire from a hex in panic.
    pub panic_penalty: u8,
    /// Added to the die against a town hex.
    #[schemars(title = "Spillover from armour")]
    pub armour_spillover: u8,
    /// Hexes from a blast that panic.
    #[schemars(title = "Panic from a blast")]
    pub blast_panic: u8,
    /// Added to the die.
    #[schemars(title = "Recovery with Civil Affairs")]
    pub recovery_with_team: u8,
    /// Taken off the die.
    #[schemars(title = "Recovery without City Hall")]
    pub recovery_without_hall: u8,
    /// The least face that pacifies.
    #[schemars(title = "Pacified on", range(min = 1, max = 7))]
    pub pacify: u8,
    /// Markers that City Hall removes.
    pub calmed_each_turn: u8,
    /// Each block has 1 to 3 Partisan Cells.
    #[schemars(title = "Hexes in a block", range(min = 10, max = 200))]
    pub hexes_a_block: u8,
    #[schemars(title = "A cell’s attack")]
    pub cell_attack: u8,
    #[schemars(title = "A cell joins an overrun up to")]
    pub joins_up_to: u8,
    #[schemars(title = "A cell ambushes up to")]
    pub ambushes_up_to: u8,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scoring {
    #[schemars(title = "Points for a tread")]
    pub tread: u8,
    #[schemars(title = "Points for an internal missile")]
    pub internal_missile: u8,
    pub fired_missiles_count: bool,
    /// At the Ogre's full value.
    pub damage_is_capped: bool,
    /// If it ends with no treads, and its side has nothing else that can fight.
    #[schemars(title = "A stranded Ogre counts as destroyed")]
    pub stranded_ogre_is_destroyed: bool,
    #[schemars(title = "Units that escape yield nothing")]
    pub escaped_yield_nothing: bool,
    /// What a captured unit's value is multiplied by.
    #[schemars(title = "Multiplier for a capture")]
    pub captured: u8,
}
