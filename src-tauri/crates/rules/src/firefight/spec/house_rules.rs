//! Every number and option of the game. The defaults are in assets/firefight/defaults.toml.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{HIGHEST_CARD, MOST_CARDS, MOST_ROUNDS};
use crate::buildings::BuildingRules;
use crate::length::Length;

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HouseRules {
    /// The activation cards of every side that names none of its own.
    #[schemars(length(min = 1, max = MOST_CARDS), inner(range(min = 1, max = HIGHEST_CARD)))]
    pub hand: Vec<u32>,
    /// A unit moves or fires, not both.
    pub move_or_fire: bool,
    pub specials: DrawMode,
    pub range: RangeRules,
    pub movement: MovementRules,
    pub shooting: ShootingRules,
    pub damage: DamageRules,
    pub morale: MoraleRules,
    pub assault: AssaultRules,
    pub vehicles: VehicleRules,
    pub buildings: BuildingRules,
    pub victory: VictoryRules,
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
    Real,
    /// No special commands.
    Off,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    Inches,
    Centimetres,
    Hexes,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RangeRules {
    pub measure: Measure,
    /// One step for players who measure in inches.
    pub step: Length,
    /// One step for players who measure in centimetres.
    pub metric_step: Length,
}

/// Allowances, in steps.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MovementRules {
    #[schemars(range(max = 50))]
    pub foot: u32,
    #[schemars(range(max = 50))]
    pub with_wounded: u32,
    #[schemars(range(max = 50))]
    pub vehicle: u32,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ShootingRules {
    /// The sides of the die rolled to hit.
    #[schemars(range(min = 2, max = 20))]
    pub die: u32,
    /// Added when the target is in cover.
    #[schemars(range(min = -20, max = 20))]
    pub cover: i32,
    /// Added when the firer is pinned.
    #[schemars(range(min = -20, max = 20))]
    pub pinned: i32,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DamageRules {
    /// Without the check, every hit kills.
    pub check: bool,
    #[schemars(range(min = 2, max = 20))]
    pub die: u32,
    #[schemars(range(max = 20))]
    pub dead_up_to: u32,
    #[schemars(range(max = 20))]
    pub wounded_up_to: u32,
    /// Results fall on any fit figure, not on plain riflemen first.
    pub random_casualties: bool,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MoraleRules {
    pub enabled: bool,
    #[schemars(range(min = 0, max = 100))]
    pub green: i32,
    #[schemars(range(min = 0, max = 100))]
    pub regular: i32,
    #[schemars(range(min = 0, max = 100))]
    pub veteran: i32,
    /// Added for each full tenth of the starting figures that is dead or wounded.
    #[schemars(range(min = -100, max = 100))]
    pub per_tenth_lost: i32,
    #[schemars(range(min = -100, max = 100))]
    pub leader_lost: i32,
    #[schemars(range(min = -100, max = 100))]
    pub cover: i32,
    /// The target is never below this.
    #[schemars(range(min = 0, max = 100))]
    pub least: i32,
    /// The target is never above this.
    #[schemars(range(min = 0, max = 100))]
    pub most: i32,
    /// A failure by more than this is two steps down.
    #[schemars(range(min = 0, max = 100))]
    pub bad_failure: i32,
    /// In place of any bonus for cover.
    #[schemars(range(min = -100, max = 100))]
    pub surrounded: i32,
    /// These three count fit figures, after an assault.
    #[schemars(range(min = -100, max = 100))]
    pub outnumbered_two_to_one: i32,
    #[schemars(range(min = -100, max = 100))]
    pub outnumbered_three_to_one: i32,
    #[schemars(range(min = -100, max = 100))]
    pub outnumbering_two_to_one: i32,
    #[schemars(range(min = -100, max = 100))]
    pub desperate: i32,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AssaultRules {
    #[schemars(range(min = 2, max = 20))]
    pub die: u32,
    #[schemars(range(min = 1, max = 20))]
    pub attacker_needs: i32,
    #[schemars(range(min = 1, max = 20))]
    pub defender_needs: i32,
    /// How many steps a loser that fails its test falls back.
    #[schemars(range(max = 50))]
    pub fall_back: u32,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct VehicleRules {
    /// The armour of each kind.
    #[schemars(range(min = 0, max = 20))]
    pub truck: i32,
    #[schemars(range(min = 0, max = 20))]
    pub carrier: i32,
    #[schemars(range(min = 0, max = 20))]
    pub tank: i32,
    #[schemars(range(min = 2, max = 20))]
    pub die: u32,
    /// The least that die + penetration - armour must come to for each result.
    #[schemars(range(min = 1, max = 40))]
    pub shaken: i32,
    #[schemars(range(min = 1, max = 40))]
    pub immobilised: i32,
    #[schemars(range(min = 1, max = 40))]
    pub destroyed: i32,
    /// Of a mine, and of any card's hits.
    #[schemars(range(min = 0, max = 20))]
    pub mine_penetration: i32,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct VictoryRules {
    #[schemars(range(min = 1, max = MOST_ROUNDS))]
    pub last_round: u32,
    /// A side breaks with this share of its units out, rounded up.
    #[schemars(range(min = 1, max = 100))]
    pub break_percent: u32,
    /// Points for each enemy figure dead or wounded.
    #[schemars(range(min = 0, max = 100))]
    pub per_figure: i32,
    /// Points for each enemy unit out.
    #[schemars(range(min = 0, max = 100))]
    pub per_unit: i32,
}
