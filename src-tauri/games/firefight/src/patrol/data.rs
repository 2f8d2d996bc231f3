//! The missions, settings, events and troops, as assets/firefight/patrol states them.

use std::sync::LazyLock;

use adjutant_buildings::Model;
use adjutant_engine::scenario::{Ground, TerrainKind, bundled, typed};
use adjutant_engine::table::Point;
use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::spec::UnitSpec;

#[derive(Deserialize)]
pub(super) struct Data {
    pub common: Value,
    pub missions: IndexMap<String, Mission>,
    pub sequels: IndexMap<String, Sequel>,
    pub settings: IndexMap<String, Setting>,
    pub events: Vec<Twist>,
    pub mix: Vec<String>,
    /// What is found under an empty blind.
    pub nothing: Vec<String>,
    pub troops: IndexMap<String, Troop>,
}

/// Its places are shares of the table's width and depth.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Mission {
    pub name: String,
    pub titles: Vec<String>,
    pub stories: Vec<String>,
    pub orders: String,
    pub enemy_orders: String,
    /// The enemy's worth over the player's, from which the bots start.
    pub odds: f64,
    /// Each side's cards, unless the house rules have a hand of their own.
    pub hands: Option<[Vec<u32>; 2]>,
    /// At least.
    pub rounds: u32,
    /// How many times there must be time to walk to the farthest site.
    pub trips: f64,
    /// On a table of the usual size.
    pub buildings: u32,
    pub village: Point,
    /// The main road must run from west to east.
    #[serde(default)]
    pub crosswise: bool,
    pub ours: [Point; 2],
    pub theirs: [Point; 2],
    pub sites: Vec<Site>,
    pub exit: Option<Exit>,
    /// They join the player's side.
    #[serde(default)]
    pub units: Vec<UnitSpec>,
    pub scenario: Value,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Site {
    pub near: Point,
    #[serde(default)]
    pub building: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Exit {
    pub name: String,
    pub near: Point,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Sequel {
    pub missions: Vec<String>,
    pub openings: Vec<String>,
    #[serde(default)]
    pub scenario: Value,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Setting {
    pub name: String,
    pub ground: Ground,
    pub fence: TerrainKind,
    #[serde(default)]
    pub stream: bool,
    pub terrain: Vec<(TerrainKind, u32)>,
    pub scenes: Vec<String>,
    pub landmarks: Vec<(TerrainKind, String)>,
    pub buildings: Vec<Model>,
    pub words: IndexMap<String, Vec<String>>,
    pub enemies: Vec<Army>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Army {
    pub name: String,
    /// In a sentence.
    pub called: String,
    /// The ids of ready forces.
    #[serde(default)]
    pub faces: Vec<String>,
    /// Its name for each of the troops that it fields.
    pub troops: IndexMap<String, String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Twist {
    pub kind: String,
    pub hint: String,
    pub scenario: Value,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Troop {
    /// What is seen as it is revealed.
    pub sign: String,
    /// All of a unit but its name.
    pub unit: Value,
}

pub(super) static DATA: LazyLock<Data> = LazyLock::new(|| {
    let settings = bundled(include_str!("../../../../../assets/firefight/patrol/settings.toml"));
    let mut all = json!({ "settings": settings });
    for file in [
        include_str!("../../../../../assets/firefight/patrol/missions.toml"),
        include_str!("../../../../../assets/firefight/patrol/events.toml"),
        include_str!("../../../../../assets/firefight/patrol/troops.toml"),
    ] {
        super::template::merge(&mut all, &bundled(file));
    }
    typed(&all).expect("the patrols' data is sound")
});
