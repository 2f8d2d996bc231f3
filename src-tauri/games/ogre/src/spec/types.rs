//! Types of unit, and the weapons that they carry.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::state::one;

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UnitType {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    /// As on its counter.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub code: String,
    pub class: Class,
    /// Of each squad or barrel.
    #[serde(default)]
    pub attack: u8,
    #[serde(default = "one")]
    pub barrels: u8,
    /// At 0 it fights only in an overrun.
    #[serde(default)]
    pub range: u8,
    #[serde(default)]
    pub defence: u8,
    #[serde(default)]
    pub moves: u8,
    #[serde(default)]
    pub second_move: u8,
    #[serde(default)]
    pub size: u8,
    /// Victory points.
    #[serde(default)]
    pub points: u16,
    /// In sixths of an armour unit. At 0 it is not for sale.
    #[serde(default)]
    pub cost: u16,
    /// Squads.
    #[serde(default)]
    pub carries: u8,
    #[serde(default)]
    pub treads: u8,
    /// Structure points.
    #[serde(default)]
    pub structure: u8,
    /// How many of each, by id.
    #[serde(default)]
    pub weapons: IndexMap<String, u8>,
    /// Internal missiles.
    #[serde(default)]
    pub stores: u8,
    /// Treads that it takes off an Ogre by ramming.
    #[serde(default)]
    pub ram_treads: u8,
    /// Dice of treads, in place of those.
    #[serde(default)]
    pub ram_dice: u8,
    /// Dice of structure points.
    #[serde(default)]
    pub ram_building_dice: u8,
    /// Treads that an Ogre loses in ramming it.
    #[serde(default = "one")]
    pub ram_cost: u8,
    #[serde(default)]
    pub traits: Vec<Trait>,
    /// The id of the type that it is once its cruise missile is launched.
    pub becomes: Option<String>,
    /// Squads of infantry that come aboard it, and in its price.
    #[serde(default)]
    pub riders: u8,
    /// What its attack is multiplied by in an overrun, if not as usual.
    #[schemars(range(min = 1, max = 20))]
    pub overrun_multiplier: Option<u8>,
    /// Added to its die in an overrun.
    #[serde(default)]
    pub overrun_bonus: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Class {
    Infantry,
    Gev,
    Light,
    Heavy,
    Superheavy,
    Wheeled,
    Fixed,
    Ogre,
    Building,
    Dummy,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Trait {
    Amphibious,
    Buried,
    CannotBeAttacked,
    CannotFire,
    CannotMove,
    CivilAffairs,
    CommandPost,
    DetectsMines,
    Howitzer,
    Laser,
    NeverDisabled,
    OffMap,
    Sheltered,
    Spared,
    Stealthy,
    Tower,
    Truck,
}

impl UnitType {
    pub fn is(&self, it: Trait) -> bool {
        self.traits.contains(&it)
    }

    pub fn is_infantry(&self) -> bool {
        self.class == Class::Infantry
    }

    pub fn is_ogre(&self) -> bool {
        self.class == Class::Ogre
    }

    pub fn is_building(&self) -> bool {
        self.class == Class::Building
    }

    /// Vehicles, guns and command posts.
    pub fn is_armour(&self) -> bool {
        !matches!(self.class, Class::Infantry | Class::Ogre | Class::Building | Class::Dummy)
    }

    /// What an antipersonnel gun can hurt.
    pub fn is_soft(&self) -> bool {
        self.is_infantry() || self.is_armour() && self.defence == 0
    }
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    pub sort: Sort,
    #[serde(default)]
    pub attack: u8,
    #[serde(default)]
    pub range: u8,
    #[serde(default)]
    pub defence: u8,
    /// Victory points.
    #[serde(default)]
    pub points: u8,
    /// The least on two dice that hits a cruise missile. At 0 it cannot try.
    #[serde(default)]
    pub intercepts: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "WeaponSort")]
pub enum Sort {
    /// A unit's own attack.
    #[schemars(skip)]
    Own,
    Battery,
    Antipersonnel,
    Missile,
    Rack,
    /// A squad fires it once, in place of its own attack.
    OneShot,
    Cruise,
}
