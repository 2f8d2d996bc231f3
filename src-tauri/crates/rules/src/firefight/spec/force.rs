//! Sides, their units and their weapons.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{HIGHEST_CARD, MOST_CARDS, MOST_FIGURES, MOST_UNITS, one};
use crate::scenario::Colour;

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SideSpec {
    /// A short word by which the rest of the file names this side.
    #[schemars(length(max = 40))]
    pub id: String,
    #[schemars(extend("format" = "name"))]
    pub name: String,
    pub colour: Option<Colour>,
    /// Sides that name the same team are allies.
    pub team: Option<String>,
    /// Its own activation cards.
    #[schemars(length(min = 1, max = MOST_CARDS), inner(range(min = 1, max = HIGHEST_CARD)))]
    pub hand: Option<Vec<u32>>,
    /// Where it deploys and what it is to do.
    #[serde(default)]
    #[schemars(length(max = 600))]
    pub orders: String,
    #[schemars(length(min = 1, max = MOST_UNITS))]
    pub units: Vec<UnitSpec>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UnitSpec {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    #[serde(default)]
    pub quality: Quality,
    /// The colour of its marker on the table.
    pub colour: Option<Colour>,
    /// A unit has figures or is a vehicle.
    #[serde(default)]
    #[schemars(length(max = MOST_FIGURES))]
    pub figures: Vec<FigureSpec>,
    pub vehicle: Option<VehicleSpec>,
    /// The name of the building, or of its own side's vehicle, that it starts in.
    pub inside: Option<String>,
    /// It dare not surrender.
    #[serde(default)]
    pub desperate: bool,
    /// It starts in cover.
    #[serde(default)]
    pub cover: bool,
    /// It starts off the table, until a card or an event brings it on.
    #[serde(default)]
    pub reserve: bool,
}

/// One figure, or several alike.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FigureSpec {
    #[serde(default = "one")]
    #[schemars(range(min = 1, max = MOST_FIGURES))]
    pub count: u32,
    /// A weapon's id.
    #[serde(default = "rifle")]
    pub weapon: String,
    #[serde(default)]
    pub leader: bool,
    /// An engineer, quicker at arson and loopholing.
    #[serde(default)]
    pub sapper: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct VehicleSpec {
    pub kind: VehicleKind,
    /// That of its kind, if left out.
    #[schemars(range(min = 0, max = 20))]
    pub armour: Option<i32>,
    /// Their ids.
    #[serde(default)]
    #[schemars(length(max = 10))]
    pub weapons: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum VehicleKind {
    Truck,
    Carrier,
    Tank,
}

impl UnitSpec {
    /// Steady troops in the open, on the table from the start.
    pub fn new(name: String, quality: Quality) -> UnitSpec {
        UnitSpec {
            name,
            quality,
            colour: None,
            figures: Vec::new(),
            vehicle: None,
            inside: None,
            desperate: false,
            cover: false,
            reserve: false,
        }
    }

    pub fn weapon_ids(&mut self) -> impl Iterator<Item = &mut String> {
        let mounted = self.vehicle.iter_mut().flat_map(|vehicle| &mut vehicle.weapons);
        self.figures.iter_mut().map(|group| &mut group.weapon).chain(mounted)
    }
}

fn rifle() -> String {
    "rifle".to_owned()
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Quality {
    Green,
    #[default]
    Regular,
    Veteran,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    /// Its id, if left out.
    #[serde(default)]
    #[schemars(length(max = 80))]
    pub name: String,
    #[serde(default)]
    pub icon: WeaponIcon,
    /// Dice to hit, for each figure that carries one.
    #[serde(default = "one")]
    #[schemars(range(max = 20))]
    pub dice: u32,
    #[serde(default)]
    #[schemars(range(min = -20, max = 20))]
    pub modifier: i32,
    /// Its longest range, in steps.
    #[schemars(range(min = 1, max = 100))]
    pub range: Option<u32>,
    /// Its bearer falls only after the plain riflemen.
    #[serde(default)]
    pub special: bool,
    /// Plain cover is no help against it.
    #[serde(default)]
    pub ignores_cover: bool,
    /// At 0 it cannot harm armour.
    #[serde(default)]
    #[schemars(range(min = 0, max = 20))]
    pub penetration: i32,
    /// Its hits can set a building alight.
    #[serde(default)]
    pub artillery: bool,
    /// A gun of 8 lb or more: its hits come off a building's protection.
    #[serde(default)]
    pub heavy: bool,
    /// It fires shell, which starts more fires than solid shot.
    #[serde(default)]
    pub shell: bool,
    /// The ids of the weapons that it can fire as, such as "canister".
    #[serde(default)]
    #[schemars(length(max = 5))]
    pub loads: Vec<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum WeaponIcon {
    #[default]
    Rifle,
    Musket,
    Smg,
    Lmg,
    Hmg,
    Sniper,
    Rocket,
    Mortar,
    Gun,
}
