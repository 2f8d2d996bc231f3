//! Sides, their units and their weapons.

use adjutant_engine::points::{MOST_POINTS, Points};
use adjutant_engine::scenario::Colour;
use adjutant_engine::words::excerpt;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    HIGHEST_CARD, MOST_ARMOUR, MOST_CARDS, MOST_DUMMIES, MOST_FIGURES, MOST_MOUNTED, MOST_UNITS, Origin,
    Stats, UnknownBlinds, one,
};

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct SideSpec {
    /// A short word by which the rest of the file names this side.
    #[schemars(length(max = 40), extend("readOnly" = true))]
    pub id: String,
    #[schemars(title = "Name of the side", extend("format" = "name"))]
    pub name: String,
    #[schemars(title = "Colour", extend("x-none" = "By its place"))]
    pub colour: Option<Colour>,
    /// Sides with the same word here are allies.
    #[schemars(title = "Team")]
    pub team: Option<String>,
    #[schemars(title = "Its own cards", length(min = 1, max = MOST_CARDS), inner(range(min = 1, max = HIGHEST_CARD)))]
    #[schemars(extend("x-none" = "The usual hand", "x-new" = [1, 2, 3, 4]))]
    pub hand: Option<Vec<u32>>,
    /// The players can change this before they start.
    #[ts(optional = nullable)]
    #[schemars(title = "The app commands it", extend("x-more" = true, "x-none" = "No"))]
    pub solo: Option<crate::solo::Temperament>,
    /// Where it deploys and what it is to do.
    #[serde(default)]
    #[schemars(length(max = 600), extend("x-text" = "story"))]
    pub orders: String,
    #[serde(default)]
    #[schemars(title = "Units", length(max = MOST_UNITS), skip_serializing, extend("x-item" = "unit"))]
    pub units: Vec<UnitSpec>,
    /// Blinds with nothing under them, which are shuffled in with those of its hidden units.
    #[serde(default)]
    #[ts(optional, as = "Option<u32>")]
    #[schemars(title = "Dummies", range(max = MOST_DUMMIES), extend("x-more" = true))]
    pub dummies: u32,
    /// For solo play. A side that has these needs no units.
    #[serde(default)]
    #[ts(optional, as = "Option<Vec<UnknownBlinds>>")]
    #[schemars(title = "Unknown blinds", length(max = 10), skip_serializing)]
    #[schemars(extend("x-item" = "kind of blind", "x-more" = true))]
    pub unknown: Vec<UnknownBlinds>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct UnitSpec {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    #[serde(default)]
    pub quality: Quality,
    /// One of the rules’ own qualities. Under rules that have no such, its standard quality counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    #[schemars(title = "Own quality", length(max = 40), extend("x-refers" = "quality", "x-none" = "By its standard quality"))]
    pub own_quality: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    #[schemars(title = "Own stats", extend("x-none" = "Those of its quality"))]
    pub stats: Option<Stats>,
    /// The colour of its marker on the table.
    pub colour: Option<Colour>,
    /// A unit has figures or is a vehicle.
    #[serde(default)]
    #[schemars(length(max = MOST_FIGURES))]
    pub figures: Vec<FigureSpec>,
    pub vehicle: Option<VehicleSpec>,
    /// A building, or one of its own side’s vehicles.
    #[schemars(title = "It starts in")]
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
    /// Its enemies see only a numbered blind. In reserve, they see nothing of it.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    #[ts(optional, as = "Option<bool>")]
    #[schemars(title = "Hidden", extend("x-more" = true, "default" = false))]
    pub hidden: bool,
    /// Words by which events and formulas can name several units at once.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<String>>")]
    #[schemars(title = "Tags", length(max = super::MOST_TAGS), inner(length(max = 80)), extend("x-item" = "tag", "x-more" = true))]
    pub tags: Vec<String>,
    /// What it costs in the players' own army lists. No rule reads it.
    #[schemars(with = "Option<f64>", range(min = -MOST_POINTS, max = MOST_POINTS))]
    pub points: Option<Points>,
    /// It is kept on the device.
    #[schemars(title = "Photo", length(max = 64))]
    pub photo: Option<String>,
    /// The roster or campaign that it was copied from. The app writes this.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    #[schemars(extend("readOnly" = true))]
    pub origin: Option<Origin>,
}

/// One figure, or several alike.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct FigureSpec {
    #[serde(default = "one")]
    #[schemars(range(min = 1, max = MOST_FIGURES))]
    pub count: u32,
    #[serde(default = "rifle")]
    #[schemars(extend("x-refers" = "weapon"))]
    pub weapon: String,
    #[serde(default)]
    pub leader: bool,
    /// An engineer, quicker at arson and loopholing.
    #[serde(default)]
    pub sapper: bool,
    /// It can give first aid.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    #[ts(optional, as = "Option<bool>")]
    #[schemars(extend("default" = false))]
    pub medic: bool,
    /// For a single figure. The log, the report and a campaign use it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    #[schemars(title = "Name", extend("format" = "name", "x-none" = "No name"))]
    pub name: Option<String>,
    /// Such as radio operator. No rule reads it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    #[schemars(title = "Role", extend("format" = "name", "x-none" = "No role"))]
    pub role: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct VehicleSpec {
    pub kind: VehicleKind,
    /// That of its kind, if left out.
    #[schemars(range(min = 0, max = MOST_ARMOUR))]
    pub armour: Option<i32>,
    #[serde(default)]
    #[schemars(length(max = MOST_MOUNTED), extend("x-refers" = "weapon"))]
    pub weapons: Vec<String>,
    /// A helicopter otherwise starts in the air.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    #[ts(optional, as = "Option<bool>")]
    #[schemars(title = "It starts landed", extend("default" = false))]
    pub landed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum VehicleKind {
    Truck,
    Carrier,
    Tank,
    Helicopter,
}

impl UnitSpec {
    /// Steady troops in the open, on the table from the start.
    pub fn new(name: String, quality: Quality) -> UnitSpec {
        UnitSpec {
            name,
            quality,
            own_quality: None,
            stats: None,
            colour: None,
            figures: Vec::new(),
            vehicle: None,
            inside: None,
            desperate: false,
            cover: false,
            reserve: false,
            hidden: false,
            tags: Vec::new(),
            points: None,
            photo: None,
            origin: None,
        }
    }

    /// A vehicle counts as one.
    pub fn size(&self) -> u32 {
        self.figures
            .iter()
            .fold(u32::from(self.vehicle.is_some()), |sum, group| sum.saturating_add(group.count))
    }

    /// What is wrong with it as a whole, and under which of its keys.
    pub(crate) fn fault(&self) -> Option<(&'static str, String)> {
        match (self.figures.is_empty(), &self.vehicle) {
            (true, None) => Some(("", "a unit needs figures, or a vehicle".to_owned())),
            (false, Some(_)) => Some((
                "",
                "a vehicle has no figures: make its passengers a unit of their own, inside it".to_owned(),
            )),
            (true, Some(_)) if self.inside.is_some() => {
                Some(("inside", "a vehicle cannot be inside anything".to_owned()))
            }
            _ if self.size().max(self.figures.len() as u32) > MOST_FIGURES => {
                Some(("figures", format!("there are {} figures: the most is {MOST_FIGURES}", self.size())))
            }
            _ => self.figures.iter().find_map(|group| {
                let name = excerpt(group.name.as_ref().filter(|_| group.count > 1)?);
                Some(("figures", format!("{} figures are called “{name}”: a name is for one", group.count)))
            }),
        }
    }

    pub fn weapon_ids(&mut self) -> impl Iterator<Item = &mut String> {
        let mounted = self.vehicle.iter_mut().flat_map(|vehicle| &mut vehicle.weapons);
        self.figures.iter_mut().map(|group| &mut group.weapon).chain(mounted)
    }
}

impl FigureSpec {
    pub fn new(count: u32, weapon: &str) -> FigureSpec {
        let weapon = weapon.to_owned();
        FigureSpec { count, weapon, leader: false, sapper: false, medic: false, name: None, role: None }
    }
}

impl VehicleSpec {
    pub(crate) fn armour_under(&self, rules: &super::HouseRules) -> i32 {
        self.armour.unwrap_or(match self.kind {
            VehicleKind::Truck => rules.vehicles.truck,
            VehicleKind::Carrier => rules.vehicles.carrier,
            VehicleKind::Tank => rules.vehicles.tank,
            VehicleKind::Helicopter => rules.support.helicopter_armour,
        })
    }
}

impl VehicleKind {
    pub fn word(self) -> &'static str {
        ["truck", "carrier", "tank", "helicopter"][self as usize]
    }
}

impl Quality {
    pub const ALL: [Quality; 3] = [Quality::Green, Quality::Regular, Quality::Veteran];

    pub fn word(self) -> &'static str {
        ["green", "regular", "veteran"][self as usize]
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

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    #[serde(default)]
    #[schemars(title = "Name", length(max = 80))]
    pub name: String,
    #[serde(default)]
    #[schemars(title = "Drawn as")]
    pub icon: WeaponIcon,
    /// For each figure that carries one.
    #[serde(default = "one")]
    #[schemars(title = "Dice to hit", range(max = 20))]
    pub dice: u32,
    #[serde(default)]
    #[schemars(title = "Modifier", range(min = -20, max = 20))]
    pub modifier: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    #[schemars(title = "To hit", range(min = 1, max = 21), extend("x-stat" = "hit"))]
    #[schemars(extend("x-when" = [{"key": "/shooting.need.from", "is": ["weapon"], "and": {"key": "/shooting.check", "is": [true]}}]))]
    #[schemars(extend("x-none" = "The usual number", "x-new" = 4))]
    pub hit: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    #[schemars(title = "To save", range(min = 1, max = 21), extend("x-stat" = "save"))]
    #[schemars(extend("x-when" = [{"key": "/save.need.from", "is": ["weapon"], "and": {"key": "/save.check", "is": [true]}}]))]
    #[schemars(extend("x-none" = "The usual number", "x-new" = 4))]
    pub save: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    #[schemars(title = "To kill", range(min = 1, max = 21), extend("x-stat" = "damage"))]
    #[schemars(extend("x-when" = [{"key": "/damage.need.from", "is": ["weapon"], "and": {"key": "/damage.table", "is": [false]}}]))]
    #[schemars(extend("x-none" = "The usual number", "x-new" = 4))]
    pub damage: Option<i32>,
    /// In steps.
    #[schemars(title = "Longest range", range(min = 1, max = 100))]
    #[schemars(extend("x-none" = "No limit", "x-new" = 6))]
    pub range: Option<u32>,
    /// Its bearer falls only after the plain riflemen.
    #[serde(default)]
    #[schemars(title = "Special weapon")]
    pub special: bool,
    #[serde(default)]
    #[schemars(title = "Ignores plain cover")]
    pub ignores_cover: bool,
    /// At 0 it cannot harm armour.
    #[serde(default)]
    #[schemars(title = "Penetration", range(min = 0, max = 20))]
    pub penetration: i32,
    /// In place of its penetration.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    #[schemars(title = "Worsens the save by", range(min = 0, max = 20))]
    #[schemars(extend("x-when" = [{"key": "/save.check", "is": [true], "and": {"key": "/save.penetration", "is": [true]}}]))]
    #[schemars(extend("x-none" = "Its penetration", "x-new" = 1))]
    pub pierce: Option<i32>,
    /// Its hits can set a building alight.
    #[serde(default)]
    #[schemars(title = "Artillery")]
    pub artillery: bool,
    /// A gun of 8 lb or more: its hits come off a building's protection.
    #[serde(default)]
    #[schemars(title = "Heavy")]
    pub heavy: bool,
    /// It fires shell, which starts more fires than solid shot.
    #[serde(default)]
    #[schemars(title = "Shell")]
    pub shell: bool,
    /// Such as canister.
    #[serde(default)]
    #[schemars(title = "Can also fire as", length(max = 5))]
    #[schemars(extend("x-refers" = "weapon", "x-none" = "Nothing else"))]
    pub loads: Vec<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum WeaponIcon {
    #[default]
    Rifle,
    Musket,
    #[schemars(title = "Submachine gun")]
    Smg,
    #[schemars(title = "Light machine gun")]
    Lmg,
    #[schemars(title = "Heavy machine gun")]
    Hmg,
    Sniper,
    Rocket,
    Mortar,
    Gun,
    Blade,
}
