//! A model building as its owner measures it, and what follows from the measurements.

use adjutant_engine::length::TICKS_PER_MM;
use adjutant_engine::size::Size;
use adjutant_engine::text;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::BadBuilding;
use crate::clocks::Work;
use crate::fault::Limit;
use crate::rules::{AttackerLimit, BuildingRules, Cover};

pub(crate) const MOST_WINGS: u32 = 3;
pub(crate) const MOST_STOREYS: u32 = 20;
pub(crate) const MOST_OPENINGS: u32 = 50;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Model {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    /// Its front by its depth: "150 x 100 mm".
    #[schemars(extend("format" = "size"))]
    pub size: String,
    /// Further rectangles, each joined behind the last along its first length, for an L or a T.
    #[serde(default)]
    #[schemars(length(max = MOST_WINGS), inner(length(max = 60)))]
    pub wings: Vec<String>,
    #[serde(default = "one")]
    #[schemars(range(min = 1, max = MOST_STOREYS))]
    pub storeys: u32,
    pub material: Material,
    /// On the front, right, back and left.
    #[serde(default = "front_door")]
    #[schemars(inner(range(max = MOST_OPENINGS)))]
    pub doors: [u32; 4],
    #[serde(default = "a_window_each")]
    #[schemars(inner(range(max = MOST_OPENINGS)))]
    pub windows: [u32; 4],
    #[serde(default)]
    pub reinforced_roof: bool,
    /// Loopholed and strengthened.
    #[serde(default)]
    pub prepared: bool,
    /// There is water within 100 m.
    #[serde(default)]
    pub water: bool,
}

fn one() -> u32 {
    1
}

fn front_door() -> [u32; 4] {
    [1, 0, 0, 0]
}

fn a_window_each() -> [u32; 4] {
    [1; 4]
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Material {
    Wood,
    Sod,
    Brick,
    Stone,
    /// Baked mud.
    Mud,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Face {
    Front,
    Right,
    Back,
    Left,
}

impl Face {
    pub const ALL: [Face; 4] = [Face::Front, Face::Right, Face::Back, Face::Left];
}

/// A model's measurements, read and summed, in the engine's ticks of length.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Shape {
    area: u128,
    front: u128,
    depth: u128,
}

/// What a player would write on a building's label.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Measures {
    pub capacity: u32,
    /// On the front, right, back and left.
    pub firers: [u32; 4],
    pub attackers: [u32; 4],
    pub cover: Cover,
    pub protection: u32,
    pub to_hit: i32,
    pub morale: i32,
    pub defence_percent: u32,
    pub shot_fire: u32,
    pub shell_fire: u32,
    pub arson_minutes: u32,
    pub sapper_arson_minutes: u32,
    /// Its front over its depth, for drawing it.
    pub aspect: f64,
}

impl Model {
    /// With one storey, a front door and a window in each face.
    pub fn plain(name: &str, size: &str, material: Material) -> Model {
        Model {
            name: name.to_owned(),
            size: size.to_owned(),
            wings: Vec::new(),
            storeys: 1,
            material,
            doors: front_door(),
            windows: a_window_each(),
            reinforced_roof: false,
            prepared: false,
            water: false,
        }
    }

    pub fn cover(&self) -> Cover {
        match self.material {
            Material::Wood | Material::Sod => Cover::Soft,
            _ if self.reinforced_roof && self.prepared => Cover::Hard,
            _ => Cover::Medium,
        }
    }

    /// All that can be checked without knowing the figures' bases.
    pub fn check(&self) -> Result<(), BadBuilding> {
        self.shape()?;
        text::name(&self.name)?;
        Limit::STOREYS.check(self.storeys)?;
        let mut openings = self.doors.iter().chain(&self.windows);
        openings.try_for_each(|&count| Limit::OPENINGS.check(count))
    }

    pub fn check_for(&self, base: Size) -> Result<(), BadBuilding> {
        self.check()?;
        match self.size.parse::<Size>()? {
            size if size.holds(base) => Ok(()),
            size => Err(BadBuilding::BaseTooLarge { base: base.into(), size: size.into() }),
        }
    }

    /// Its own rectangle and then each wing's, for drawing.
    pub fn rectangles_in_mm(&self) -> impl Iterator<Item = [f32; 2]> {
        let parts =
            std::iter::once(&self.size).chain(&self.wings).filter_map(|part| part.parse::<Size>().ok());
        parts.map(|part| part.sides().map(|ticks| (ticks as f64 / TICKS_PER_MM as f64) as f32))
    }

    pub(crate) fn shape(&self) -> Result<Shape, BadBuilding> {
        Limit::WINGS.check(self.wings.len() as u32)?;
        let mut shape = Shape::default();
        for part in std::iter::once(&self.size).chain(&self.wings) {
            let part: Size = part.parse()?;
            let [length, width] = part.sides();
            shape = Shape {
                area: shape.area + part.area(),
                front: shape.front.max(length),
                depth: shape.depth + width,
            };
        }
        Ok(shape)
    }

    pub fn measure(&self, rules: &BuildingRules, base: Size, rain: bool) -> Result<Measures, BadBuilding> {
        self.check_for(base)?;
        Ok(self.measures(self.shape()?, rules, base, rain))
    }

    pub(crate) fn capacity(&self, shape: Shape, rules: &BuildingRules, base: Size) -> u32 {
        (shape.area / base.area()) as u32 * if rules.storeys_add_capacity { self.storeys } else { 1 }
    }

    pub(crate) fn measures(&self, shape: Shape, rules: &BuildingRules, base: Size, rain: bool) -> Measures {
        let (cover, construction) = (self.cover(), rules.construction(self.cover()));
        let frontages = |face: Face| ([shape.front, shape.depth][face as usize % 2] / base.sides()[0]) as u32;
        let openings = |face: Face| self.doors[face as usize] + self.windows[face as usize];
        let firers = |face| {
            let least = u32::from(rules.firer_at_every_opening && openings(face) > 0);
            (frontages(face) / rules.frontages_per_firer * self.storeys).max(least)
        };
        let attackers = |face| match rules.attackers {
            AttackerLimit::Wall => frontages(face),
            AttackerLimit::Openings => openings(face) * rules.attackers_per_opening,
        };
        let strong = if rules.simple { cover != Cover::Soft } else { self.prepared };
        Measures {
            capacity: self.capacity(shape, rules, base),
            firers: Face::ALL.map(firers),
            attackers: Face::ALL.map(attackers),
            cover,
            protection: construction.protection,
            to_hit: construction.to_hit,
            morale: construction.morale,
            defence_percent: if strong { rules.prepared_defence_percent } else { rules.defence_percent },
            shot_fire: construction.shot_fire,
            shell_fire: construction.shell_fire,
            arson_minutes: Work::Arson { sapper: false }.minutes(rules, cover, rain),
            sapper_arson_minutes: Work::Arson { sapper: true }.minutes(rules, cover, rain),
            aspect: shape.front as f64 / shape.depth.max(1) as f64,
        }
    }
}
