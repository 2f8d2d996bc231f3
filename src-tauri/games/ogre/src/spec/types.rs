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
    #[serde(default)]
    #[schemars(title = "Letters on its counter", length(max = 8))]
    pub code: String,
    #[schemars(extend("x-new" = "heavy"))]
    pub class: Class,
    /// Of each squad or barrel.
    #[serde(default)]
    pub attack: u8,
    #[serde(default = "one")]
    #[schemars(extend("x-more" = true))]
    pub barrels: u8,
    /// At 0 it fights only in an overrun.
    #[serde(default)]
    pub range: u8,
    #[serde(default)]
    pub defence: u8,
    #[serde(default)]
    #[schemars(title = "Move")]
    pub moves: u8,
    #[serde(default)]
    pub second_move: u8,
    #[serde(default)]
    pub size: u8,
    #[serde(default)]
    #[schemars(title = "Victory points")]
    pub points: u16,
    /// In sixths of an armour unit. At 0 it is not for sale.
    #[serde(default)]
    pub cost: u16,
    #[serde(default)]
    #[schemars(title = "Squads that it carries")]
    pub carries: u8,
    #[serde(default)]
    pub treads: u8,
    #[serde(default)]
    #[schemars(title = "Structure points")]
    pub structure: u8,
    #[serde(default)]
    #[schemars(title = "Weapons", extend("x-refers" = "weapon", "x-item" = "weapon"))]
    pub weapons: IndexMap<String, u8>,
    #[serde(default)]
    #[schemars(title = "Internal missiles", extend("x-more" = true))]
    pub stores: u8,
    #[serde(default)]
    #[schemars(title = "Treads that its ram takes off an Ogre", extend("x-more" = true))]
    pub ram_treads: u8,
    #[serde(default)]
    #[schemars(title = "Or dice of treads", extend("x-more" = true))]
    pub ram_dice: u8,
    #[serde(default)]
    #[schemars(title = "Dice of structure points that it rams off", extend("x-more" = true))]
    pub ram_building_dice: u8,
    #[serde(default = "one")]
    #[schemars(title = "Treads that an Ogre loses in ramming it", extend("x-more" = true))]
    pub ram_cost: u8,
    #[serde(default)]
    pub traits: Vec<Trait>,
    #[schemars(title = "Once its cruise missile is launched, it is")]
    #[schemars(extend("x-refers" = "type", "x-none" = "The same", "x-more" = true))]
    pub becomes: Option<String>,
    /// They are in its price.
    #[serde(default)]
    #[schemars(title = "Squads that come aboard it", extend("x-more" = true))]
    pub riders: u8,
    #[schemars(title = "Attack multiplier in an overrun", range(min = 1, max = 20))]
    #[schemars(extend("x-none" = "As usual", "x-more" = true))]
    pub overrun_multiplier: Option<u8>,
    #[serde(default)]
    #[schemars(title = "Added to its die in an overrun", extend("x-more" = true))]
    pub overrun_bonus: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Class {
    Infantry,
    #[schemars(title = "GEV")]
    Gev,
    #[schemars(title = "Light tracked")]
    Light,
    #[schemars(title = "Heavy tracked")]
    Heavy,
    Superheavy,
    Wheeled,
    #[schemars(title = "Immobile")]
    Fixed,
    Ogre,
    Building,
    Dummy,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Trait {
    Amphibious,
    #[schemars(title = "Buried: it stays in play with no structure left")]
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
    #[schemars(title = "Off the map")]
    OffMap,
    #[schemars(title = "Sheltered: it takes an X as a D")]
    Sheltered,
    #[schemars(title = "Spared by an overrun")]
    Spared,
    Stealthy,
    #[schemars(title = "Laser tower")]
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
    #[schemars(title = "Kind")]
    pub sort: Sort,
    #[serde(default)]
    pub attack: u8,
    #[serde(default)]
    pub range: u8,
    #[serde(default)]
    pub defence: u8,
    #[serde(default)]
    #[schemars(title = "Victory points")]
    pub points: u8,
    /// The least on two dice that hits a cruise missile. At 0 it cannot try.
    #[serde(default)]
    #[schemars(title = "Intercepts on")]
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
    #[schemars(title = "Missile rack")]
    Rack,
    /// A squad fires it once, in place of its own attack.
    #[schemars(title = "One shot")]
    OneShot,
    #[schemars(title = "Cruise missile")]
    Cruise,
}
