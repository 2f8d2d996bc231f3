//! Every number and option of the game. The defaults are in assets/firefight/defaults.toml.

use adjutant_buildings::BuildingRules;
use adjutant_engine::length::{Distance, Length};
use adjutant_engine::scenario::or;
use adjutant_engine::table::TerrainRules;
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    ActivationRules, CivilianRules, DamageRules, FireOrder, HIGHEST_CARD, HiddenRules, MOST_CARDS,
    MOST_REPLACEMENTS, MOST_ROUNDS, MarkerSpec, PrisonerRules, QualityFor, QualitySpec, ReactionRules,
    SaveRules, ShootingRules, SupportRules, WoundedRules, standard,
};

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HouseRules {
    #[serde(default)]
    #[schemars(title = "Who acts", skip_serializing)]
    pub activation: ActivationRules,
    /// For every side that has none of its own.
    #[schemars(title = "Activation cards", length(min = 1, max = MOST_CARDS), inner(range(min = 1, max = HIGHEST_CARD)))]
    #[schemars(extend("x-when" = [{"key": "activation.system", "is": ["hand"]}]))]
    pub hand: Vec<u32>,
    #[schemars(title = "A unit moves or fires, not both")]
    pub move_or_fire: bool,
    #[serde(default)]
    #[schemars(title = "An activated unit", extend("x-when" = [{"key": "move_or_fire", "is": [false]}]))]
    pub order: FireOrder,
    #[schemars(title = "Special commands")]
    pub specials: DrawMode,
    #[schemars(title = "Range")]
    pub range: RangeRules,
    #[schemars(title = "Movement")]
    pub movement: MovementRules,
    #[schemars(title = "Shooting")]
    pub shooting: ShootingRules,
    #[serde(default)]
    #[schemars(title = "Saves", skip_serializing)]
    pub save: SaveRules,
    #[schemars(title = "Damage")]
    pub damage: DamageRules,
    #[serde(default)]
    #[schemars(title = "Reaction fire", skip_serializing)]
    pub reaction: ReactionRules,
    /// In the order of promotion. With none, they are green, regular and veteran.
    #[serde(default)]
    #[schemars(title = "Own qualities", length(max = 12), skip_serializing)]
    #[schemars(extend("x-item" = "quality"))]
    pub qualities: Vec<QualitySpec>,
    #[serde(default)]
    #[schemars(title = "Standard qualities", skip_serializing, extend("x-when" = [{"key": "qualities", "not": [[]]}]))]
    pub quality_for: QualityFor,
    #[schemars(title = "Morale")]
    pub morale: MoraleRules,
    /// Pins, shock, smoke or night. One on a building counts for those inside, and one on the table for everybody.
    #[serde(default)]
    #[schemars(title = "Markers", skip_serializing, extend("maxProperties" = 20))]
    #[schemars(extend("x-item" = "marker"))]
    pub markers: IndexMap<String, MarkerSpec>,
    #[serde(default)]
    #[schemars(title = "The wounded", skip_serializing)]
    pub wounded: WoundedRules,
    #[schemars(title = "Assaults")]
    pub assault: AssaultRules,
    #[serde(default)]
    #[schemars(title = "Prisoners", skip_serializing)]
    pub prisoners: PrisonerRules,
    #[serde(default)]
    #[schemars(title = "Civilians under fire", skip_serializing)]
    pub civilians: CivilianRules,
    #[schemars(title = "Vehicles")]
    pub vehicles: VehicleRules,
    #[schemars(title = "Buildings")]
    pub buildings: BuildingRules,
    #[serde(default)]
    #[schemars(title = "Hidden units", skip_serializing)]
    pub hidden: HiddenRules,
    #[serde(default)]
    #[schemars(title = "Support and helicopters", skip_serializing)]
    pub support: SupportRules,
    #[serde(default)]
    #[schemars(title = "The live map", skip_serializing)]
    pub map: super::MapRules,
    /// Only the live map reads these.
    #[serde(default = "super::map::standard_terrain")]
    #[schemars(title = "Terrain", skip_serializing)]
    pub terrain: TerrainRules,
    #[schemars(title = "Winning")]
    pub victory: VictoryRules,
    #[serde(default)]
    #[schemars(title = "Campaign", skip_serializing)]
    pub campaign: CampaignRules,
}

impl HouseRules {
    pub fn order(&self) -> FireOrder {
        if self.move_or_fire { FireOrder::OnlyOne } else { self.order }
    }
}

/// Where a side's special commands come from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum DrawMode {
    /// A shuffled deck that the app keeps.
    Deck,
    /// A roll on the list of cards.
    Table,
    /// Real cards, declared when they are played.
    #[schemars(title = "Real cards")]
    Real,
    /// No special commands.
    #[schemars(title = "None")]
    Off,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    Inches,
    Centimetres,
    Hexes,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RangeRules {
    #[schemars(title = "Ranges are in")]
    pub measure: Measure,
    #[schemars(title = "A step, in inches")]
    pub step: Length,
    #[schemars(title = "A step, in centimetres")]
    pub metric_step: Length,
}

/// Each is a number of steps, or a length such as 6 in.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MovementRules {
    #[schemars(title = "On foot")]
    pub foot: Distance,
    #[schemars(title = "On foot, with wounded")]
    pub with_wounded: Distance,
    #[schemars(title = "A vehicle")]
    pub vehicle: Distance,
    /// If it differs from other vehicles.
    #[schemars(title = "A truck")]
    #[schemars(extend("x-none" = "As any vehicle", "x-new" = 4, "x-more" = true))]
    pub truck: Option<Distance>,
    #[schemars(title = "A carrier")]
    #[schemars(extend("x-none" = "As any vehicle", "x-new" = 4, "x-more" = true))]
    pub carrier: Option<Distance>,
    #[schemars(title = "A tank")]
    #[schemars(extend("x-none" = "As any vehicle", "x-new" = 4, "x-more" = true))]
    pub tank: Option<Distance>,
    /// In place of firing. At 0, nobody runs.
    #[serde(default)]
    #[schemars(title = "A run adds")]
    pub run: Distance,
}

impl MovementRules {
    pub fn has_running(&self) -> bool {
        self.run != Distance::Steps(0)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MoraleCall {
    #[default]
    #[schemars(title = "A casualty")]
    Casualty,
    #[schemars(title = "Any hit")]
    Hit,
    #[schemars(title = "A loss that leaves it at half or less")]
    Half,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MoraleRules {
    #[schemars(title = "Play with morale")]
    pub enabled: bool,
    #[serde(default)]
    #[schemars(title = "A unit tests after", skip_serializing, extend("x-when" = [{"key": "enabled", "is": [true]}]))]
    pub called_by: MoraleCall,
    /// They are added up.
    #[serde(default = "or::<1>")]
    #[schemars(title = "Morale dice", range(min = 1, max = 4))]
    #[schemars(extend("x-when" = [{"key": "enabled", "is": [true]}, {"key": "/markers", "not": [{}]}]))]
    pub dice: u32,
    #[serde(default = "or::<100>")]
    #[schemars(title = "Sides of the morale die", range(min = 2, max = 100))]
    #[schemars(extend("x-when" = [{"key": "enabled", "is": [true]}, {"key": "/markers", "not": [{}]}]))]
    pub die: u32,
    /// Otherwise it passes on its target or less. Either way, a plus helps.
    #[serde(default)]
    #[schemars(title = "A test passes on its target or more")]
    #[schemars(extend("x-when" = [{"key": "enabled", "is": [true]}, {"key": "/markers", "not": [{}]}]))]
    pub over: bool,
    #[schemars(title = "Target for green troops", range(min = 0, max = 100))]
    #[schemars(extend("x-when" = [
        {"key": "/qualities", "is": [[]], "and": {"key": "enabled", "is": [true]}},
        {"key": "/qualities", "is": [[]], "and": {"key": "/markers", "not": [{}]}}
    ]))]
    pub green: i32,
    #[schemars(title = "Target for regulars", range(min = 0, max = 100))]
    #[schemars(extend("x-when" = [
        {"key": "/qualities", "is": [[]], "and": {"key": "enabled", "is": [true]}},
        {"key": "/qualities", "is": [[]], "and": {"key": "/markers", "not": [{}]}}
    ]))]
    pub regular: i32,
    #[schemars(title = "Target for veterans", range(min = 0, max = 100))]
    #[schemars(extend("x-when" = [
        {"key": "/qualities", "is": [[]], "and": {"key": "enabled", "is": [true]}},
        {"key": "/qualities", "is": [[]], "and": {"key": "/markers", "not": [{}]}}
    ]))]
    pub veteran: i32,
    /// At 10, losses count by the full tenth of the starting figures.
    #[serde(default = "or::<10>")]
    #[schemars(title = "Shares in a unit", range(min = 1, max = 100))]
    #[schemars(extend("x-more" = true, "x-when" = [{"key": "enabled", "is": [true]}, {"key": "/markers", "not": [{}]}]))]
    pub shares: u32,
    /// Of its starting figures, dead or wounded.
    #[schemars(title = "Each full share lost", range(min = -100, max = 100))]
    #[schemars(extend("x-when" = [{"key": "enabled", "is": [true]}, {"key": "/markers", "not": [{}]}]))]
    pub per_tenth_lost: i32,
    #[schemars(title = "Leader down", range(min = -100, max = 100))]
    #[schemars(extend("x-when" = [{"key": "enabled", "is": [true]}, {"key": "/markers", "not": [{}]}]))]
    pub leader_lost: i32,
    #[schemars(title = "In plain cover", range(min = -100, max = 100))]
    #[schemars(extend("x-when" = [{"key": "enabled", "is": [true]}, {"key": "/markers", "not": [{}]}]))]
    pub cover: i32,
    #[schemars(title = "Lowest target", range(min = 0, max = 100))]
    #[schemars(extend("x-when" = [{"key": "enabled", "is": [true]}, {"key": "/markers", "not": [{}]}]))]
    pub least: i32,
    #[schemars(title = "Highest target", range(min = 0, max = 100))]
    #[schemars(extend("x-when" = [{"key": "enabled", "is": [true]}, {"key": "/markers", "not": [{}]}]))]
    pub most: i32,
    /// A failure by more than this is two steps down.
    #[schemars(title = "Bad failure", range(min = 0, max = 100))]
    #[schemars(extend("x-when" = [{"key": "enabled", "is": [true]}]))]
    pub bad_failure: i32,
    /// In place of any bonus for cover.
    #[schemars(title = "Surrounded or bypassed", range(min = -100, max = 100))]
    #[schemars(extend("x-more" = true, "x-when" = [{"key": "enabled", "is": [true], "and": {"key": "/buildings.simple", "is": [false]}}]))]
    pub surrounded: i32,
    /// In fit figures, after an assault. At 2, two to one.
    #[serde(default = "or::<2>")]
    #[schemars(title = "Odds that count", range(min = 2, max = 20))]
    #[schemars(extend("x-more" = true, "x-when" = [{"key": "enabled", "is": [true], "and": {"key": "/buildings.simple", "is": [false]}}]))]
    pub odds: u32,
    #[serde(default = "or::<3>")]
    #[schemars(title = "Long odds", range(min = 2, max = 20))]
    #[schemars(extend("x-more" = true, "x-when" = [{"key": "enabled", "is": [true], "and": {"key": "/buildings.simple", "is": [false]}}]))]
    pub long_odds: u32,
    #[schemars(title = "Outnumbered at the odds", range(min = -100, max = 100))]
    #[schemars(extend("x-more" = true, "x-when" = [{"key": "enabled", "is": [true], "and": {"key": "/buildings.simple", "is": [false]}}]))]
    pub outnumbered_two_to_one: i32,
    #[schemars(title = "Outnumbered at long odds", range(min = -100, max = 100))]
    #[schemars(extend("x-more" = true, "x-when" = [{"key": "enabled", "is": [true], "and": {"key": "/buildings.simple", "is": [false]}}]))]
    pub outnumbered_three_to_one: i32,
    #[schemars(title = "Outnumbering at the odds", range(min = -100, max = 100))]
    #[schemars(extend("x-more" = true, "x-when" = [{"key": "enabled", "is": [true], "and": {"key": "/buildings.simple", "is": [false]}}]))]
    pub outnumbering_two_to_one: i32,
    #[schemars(title = "Desperate", range(min = -100, max = 100))]
    #[schemars(extend("x-more" = true, "x-when" = [{"key": "enabled", "is": [true], "and": {"key": "/buildings.simple", "is": [false]}}]))]
    pub desperate: i32,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AssaultRules {
    /// In steps, after any move.
    #[serde(default = "or::<1>")]
    #[schemars(title = "Range of an assault", range(min = 1, max = 50))]
    pub range: u32,
    #[schemars(title = "Sides of the assault die", range(min = 2, max = 20))]
    pub die: u32,
    #[schemars(title = "Attackers hit on", range(min = 1, max = 20))]
    pub attacker_needs: i32,
    #[schemars(title = "Defenders hit on", range(min = 1, max = 20))]
    pub defender_needs: i32,
    /// How many steps a loser that fails its test falls back.
    #[schemars(title = "Falling back", range(max = 50))]
    pub fall_back: u32,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct VehicleRules {
    #[schemars(title = "A truck’s armour", range(min = 0, max = 20))]
    pub truck: i32,
    #[schemars(title = "A carrier’s armour", range(min = 0, max = 20))]
    pub carrier: i32,
    #[schemars(title = "A tank’s armour", range(min = 0, max = 20))]
    pub tank: i32,
    #[schemars(title = "Sides of the penetration die", range(min = 2, max = 20))]
    pub die: u32,
    /// The least that die + penetration - armour must come to for each result.
    #[schemars(title = "Shaken from", range(min = 1, max = 40))]
    pub shaken: i32,
    #[schemars(title = "Immobilised from", range(min = 1, max = 40))]
    pub immobilised: i32,
    #[schemars(title = "Destroyed from", range(min = 1, max = 40))]
    pub destroyed: i32,
    /// And of any card’s hits.
    #[schemars(title = "Penetration of a mine", range(min = 0, max = 20))]
    pub mine_penetration: i32,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct VictoryRules {
    /// In a scenario’s rounds, of which one round can stand for several.
    #[schemars(title = "Last round", range(min = 1, max = MOST_ROUNDS))]
    pub last_round: u32,
    /// For a scenario that is an attack, and names no last round of its own.
    #[serde(default = "or::<20>")]
    #[schemars(title = "Last round of an attack", range(min = 1, max = MOST_ROUNDS))]
    pub attack_last_round: u32,
    /// A side breaks with this share of its units out, rounded up.
    #[schemars(title = "Break point, in %", range(min = 1, max = 100))]
    pub break_percent: u32,
    #[schemars(title = "Points for an enemy figure lost", range(min = 0, max = 100))]
    pub per_figure: i32,
    #[schemars(title = "Points for an enemy unit out", range(min = 0, max = 100))]
    pub per_unit: i32,
}

impl VictoryRules {
    /// How many units out break a side that has had these on the table.
    pub fn break_point(&self, units: u32) -> u32 {
        (units * self.break_percent).div_ceil(100)
    }
}

/// What follows a battle that counts in a campaign.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CampaignRules {
    /// On a D6, after each battle.
    #[schemars(title = "The wounded return from", range(min = 1, max = 7))]
    pub return_from: u32,
    #[schemars(title = "The wounded die up to", range(max = 6))]
    pub die_up_to: u32,
    /// Figures for the whole force, after each battle.
    #[schemars(title = "Replacements", range(max = MOST_REPLACEMENTS))]
    pub replacements: u32,
    #[schemars(title = "Battles until a vehicle is replaced", range(max = 1000))]
    pub vehicle_wait: u32,
    #[schemars(title = "Experience for fighting", range(max = 100))]
    pub for_fighting: u32,
    #[schemars(title = "Experience for winning", range(max = 100))]
    pub for_winning: u32,
    #[schemars(title = "Experience for a unit put out", range(max = 100))]
    pub for_a_unit: u32,
    #[schemars(title = "Experience to become regular", range(min = 1, max = 1000), extend("x-when" = [{"key": "/qualities", "is": [[]]}]))]
    pub to_regular: u32,
    #[schemars(title = "Experience to become veteran", range(min = 1, max = 1000), extend("x-when" = [{"key": "/qualities", "is": [[]]}]))]
    pub to_veteran: u32,
}

/// For a battle whose copy of its scenario has none.
impl Default for CampaignRules {
    fn default() -> CampaignRules {
        standard("/campaign")
    }
}
