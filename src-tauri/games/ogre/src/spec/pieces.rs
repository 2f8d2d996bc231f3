//! What a scenario's triggers work with: counters, marks, groups of units and zones.

use adjutant_engine::scenario::expression::Formula;
use adjutant_engine::seat::SideId;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Budget, Force, Trait, UnitSpec};
use crate::state::Terrain;

/// A tally, a bank or a clock. It is exact to a sixth.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Counter {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    #[serde(default)]
    #[schemars(range(min = -9999, max = 9999))]
    pub start: i32,
    /// Each side has its own.
    #[serde(default)]
    pub each: bool,
    /// The id of the only side that sees it, or "us" for each side's own.
    pub known_to: Option<String>,
    /// Players see it only while this holds.
    pub shown: Option<Formula>,
    /// What a clock runs to.
    pub of: Option<Formula>,
    /// It is worked out, and never set.
    pub is: Option<Formula>,
}

impl Counter {
    /// Where a side's value is kept.
    pub fn slot(&self, side: SideId) -> usize {
        if self.each { side.index() } else { 0 }
    }
}

/// Cargo, a secret or a state that a unit can have.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mark {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    /// The id of the only side that sees it, or "us" for the unit's own.
    pub known_to: Option<String>,
    /// It is not shown on the unit.
    #[serde(default)]
    pub quiet: bool,
    /// Giving it to one unit takes it from any other.
    #[serde(default)]
    pub single: bool,
    #[serde(default)]
    pub traits: Vec<Trait>,
    /// The unit's first and second move while it has it.
    pub moves: Option<[u8; 2]>,
    /// The id of the Ogre's weapon that holds it, and that it is lost with.
    pub weapon: Option<String>,
    /// The strength of the attack that a D on its carrier sets off.
    #[serde(default)]
    pub explodes: u8,
}

/// Units that enter the battle by a trigger's effect.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Group {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    /// With none, it is for whichever side the trigger is.
    pub side: Option<String>,
    #[serde(default)]
    #[schemars(length(max = 200), skip_serializing)]
    pub units: Vec<UnitSpec>,
    #[serde(default)]
    pub budget: Budget,
    /// In armour units, in place of the budget's own.
    pub funds: Option<Formula>,
    /// The least that must be spent, in armour units.
    pub least: Option<Formula>,
    #[serde(default)]
    pub suggested: Force,
    /// It is bought in secret before the first turn, and not as it arrives.
    #[serde(default)]
    pub early: bool,
    /// It arrives face down, but for Ogres, and each counter is called this.
    #[schemars(length(max = 30))]
    pub face: Option<String>,
    /// The ids of the only types that stay face down. The rest are shuffled with them, and set out face up.
    #[serde(default)]
    #[schemars(length(max = 200))]
    pub face_for: Vec<String>,
    #[serde(default)]
    pub infantry: Infantry,
    /// The ids of the marks that it arrives with.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub marks: Vec<String>,
    /// The id of the zone that it is dealt to, a counter to a hex. Its owner can rearrange it there.
    pub sites: Option<String>,
    /// Where it enters, as a sentence.
    #[serde(default)]
    #[schemars(length(max = 300))]
    pub entry: String,
}

impl Group {
    /// The other sides must not see what is bought for it.
    pub fn is_secret(&self) -> bool {
        self.early || self.face.is_some() || self.infantry.is_unseen()
    }
}

/// How a force's infantry starts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Infantry {
    /// As the rest of the force does.
    #[default]
    Counters,
    /// Face up, whatever the rest is.
    Open,
    /// On the vehicles that come with it, as far as they have room. No more than that can be bought.
    Riding,
    /// With no counter, in a hex or on a hidden vehicle that its owner notes in secret.
    Concealed,
    /// Concealed on a truck. If the truck is lost so is it, and the enemy is not told.
    Stowed,
}

impl Infantry {
    pub fn is_unseen(self) -> bool {
        matches!(self, Infantry::Concealed | Infantry::Stowed)
    }
}

/// A named part of the board.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    /// Where it is, if its hexes do not say.
    #[serde(default)]
    #[schemars(length(max = 600))]
    pub text: String,
    #[serde(default)]
    #[schemars(length(max = 200))]
    pub hexes: Vec<String>,
    /// What its hexes are.
    pub terrain: Option<Terrain>,
    #[serde(default)]
    pub damaged: bool,
    /// It is drawn during play, with its damage.
    #[serde(default)]
    pub drawn: bool,
}
