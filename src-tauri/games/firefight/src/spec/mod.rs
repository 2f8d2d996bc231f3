//! A firefight scenario as its file states it. The doc comments here become the JSON Schema's.

mod activation;
mod card;
mod force;
mod hidden;
mod house_rules;
mod lesson;
mod map;
mod marker;
mod origin;
mod people;
mod quality;
mod script;
mod shot;
mod support;
mod wounded;

use std::sync::LazyLock;

use adjutant_buildings::{self, MOST_BUILDINGS, Model};
use adjutant_engine::limits::MOST_UNITS;
use adjutant_engine::scenario::{self, Counter, Plan, ScoreTerm, Variant, bundled, with_heading};
use adjutant_engine::script::Table;
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use ts_rs::TS;

pub use activation::{ActivationRules, Draws, FireOrder, MOST_END_CARDS, ReactionRules, System};
pub use card::{Card, CardTerms, Effect, Targets, Timing, Whose};
pub use force::{FigureSpec, Quality, SideSpec, UnitSpec, VehicleKind, VehicleSpec, Weapon, WeaponIcon};
pub use hidden::{HiddenRules, MOST_DUMMIES, UnknownBlinds};
pub use house_rules::{
    AssaultRules, CampaignRules, DrawMode, HouseRules, Measure, MoraleCall, MoraleRules, MovementRules,
    RangeRules, VehicleRules, VictoryRules,
};
pub use lesson::{Exercise, Lesson, MOST_LESSONS};
pub use map::MapRules;
pub use marker::{MOST_MARKS, MarkerSpec};
pub use origin::{Edition, Origin};
pub use people::{CivilianRules, CivilianSpec, ExitSpec, PrisonerRules};
pub use quality::{Ladder, MOST_WOUNDS, QualityFor, QualitySpec, Stats};
pub use script::{How, Raise, Repeat, Site, Trigger};
pub use shot::{DamageRules, Need, NeedFrom, RangeBand, SaveRules, ShootingRules};
pub use support::{AssetKind, AssetSpec, LONGEST_DELAY, MOST_USES, SupportRules};
pub use wounded::WoundedRules;

pub const MOST_SIDES: usize = 8;

pub const MOST_FIGURES: u32 = 100;
/// A vehicle’s weapons.
pub const MOST_MOUNTED: usize = 10;
pub const MOST_TAGS: usize = 20;
pub const MOST_ARMOUR: i32 = 20;
/// Of one special command in a deck.
pub const MOST_COPIES: u32 = 10;
pub const MOST_ROUNDS: u32 = 200;
pub const MOST_REPLACEMENTS: u32 = 1000;
pub const MOST_CARDS: usize = 12;
pub const HIGHEST_CARD: u32 = 20;

with_heading! {
    /// A firefight scenario for Adjutant.
    #[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema, TS)]
    #[serde(deny_unknown_fields)]
    pub struct ScenarioFile {
        /// The other defends, which makes the usual battle longer.
        #[serde(default)]
        #[schemars(title = "One side attacks")]
        pub attack: bool,
        /// For the briefing, and for the live map.
        #[schemars(title = "Plan of the table", extend("x-none" = "No plan"))]
        pub table: Option<Plan>,
        #[ts(type = "Record<string, unknown>")]
        pub rules: HouseRules,
        #[schemars(title = "Weapons", extend("maxProperties" = 500))]
        #[schemars(extend("x-item" = "weapon"))]
        pub weapons: IndexMap<String, Weapon>,
        #[schemars(title = "Special deck", extend("maxProperties" = 60))]
        #[schemars(extend("x-item" = "card"))]
        pub cards: IndexMap<String, Card>,
        /// In the order in which they take their turns.
        #[schemars(title = "Sides", length(min = 2, max = MOST_SIDES), extend("x-item" = "side"))]
        pub sides: Vec<SideSpec>,
        #[serde(default)]
        #[schemars(title = "Buildings", length(max = MOST_BUILDINGS), skip_serializing)]
        #[schemars(extend("x-item" = "building"))]
        pub buildings: Vec<Model>,
        #[serde(default)]
        #[schemars(title = "Objectives", length(max = 30), skip_serializing, extend("x-item" = "objective"))]
        pub objectives: Vec<Objective>,
        /// Mortars, smoke, flares or a lift, which a unit calls in place of firing.
        #[serde(default)]
        #[schemars(title = "Support on call", extend("maxProperties" = 20), skip_serializing)]
        #[schemars(extend("x-item" = "asset"))]
        #[ts(type = "Record<string, unknown>")]
        pub support: IndexMap<String, AssetSpec>,
        /// Townspeople to keep from harm, or people to rescue.
        #[serde(default)]
        #[schemars(title = "Civilians", length(max = 30), skip_serializing, extend("x-item" = "group"))]
        pub civilians: Vec<CivilianSpec>,
        /// The edges or roads by which units can leave the table.
        #[serde(default)]
        #[schemars(title = "Exits", length(max = 12), skip_serializing, extend("x-item" = "exit"))]
        pub exits: Vec<ExitSpec>,
        /// A tally that players, cards and events change.
        #[serde(default)]
        #[schemars(title = "Counters", extend("maxProperties" = 30), skip_serializing)]
        #[schemars(extend("x-item" = "counter"))]
        pub counters: IndexMap<String, Counter>,
        /// To hold a unit back, open it and tick “A reinforcement”.
        #[serde(default)]
        #[schemars(title = "Events and reinforcements", length(max = 100), skip_serializing)]
        #[schemars(extend("x-item" = "event"))]
        pub events: Vec<Trigger>,
        /// An event or a card rolls on one, or has a player choose from it.
        #[serde(default)]
        #[schemars(title = "Roll tables", extend("maxProperties" = 40, "x-item" = "table"), skip_serializing)]
        #[ts(skip)]
        pub tables: IndexMap<String, Table<Effect>>,
        /// An event can bring on any number of units like these.
        #[serde(default)]
        #[schemars(title = "Templates for new units", extend("maxProperties" = 40, "x-item" = "template"), skip_serializing)]
        pub templates: IndexMap<String, UnitSpec>,
        /// Where new units can appear.
        #[serde(default)]
        #[schemars(title = "Places", extend("maxProperties" = 40, "x-item" = "place"), skip_serializing)]
        #[ts(skip)]
        pub places: IndexMap<String, Site>,
        /// Points that a side scores by a formula.
        #[serde(default)]
        #[schemars(title = "Bonuses", length(max = 30), skip_serializing, extend("x-item" = "bonus"))]
        pub score: Vec<ScoreTerm>,
        /// Changes that the players can choose before a battle.
        #[serde(default)]
        #[schemars(title = "Variants", extend("maxProperties" = 40, "x-item" = "variant"), skip_serializing)]
        #[ts(skip)]
        pub variants: IndexMap<String, Variant>,
        /// A coach takes a newcomer through them in order, on the map.
        #[serde(default)]
        #[schemars(title = "Lessons", length(max = MOST_LESSONS), skip_serializing, extend("x-item" = "lesson"))]
        #[ts(skip)]
        pub lessons: Vec<Lesson>,
        /// The name and text of each variant that was chosen. The app fills it in.
        #[serde(default)]
        #[schemars(length(max = 40), extend("readOnly" = true))]
        #[ts(skip)]
        pub played_with: Vec<[String; 2]>,
    }
}

/// A place that scores for whoever holds it at the end.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Objective {
    /// For formulas.
    #[schemars(extend("readOnly" = true))]
    pub id: Option<String>,
    #[schemars(extend("format" = "name"))]
    pub name: String,
    #[schemars(title = "Points for holding it", range(min = 0, max = 9999), extend("x-new" = 10))]
    pub points: i32,
    #[schemars(title = "Held at the start by", extend("x-refers" = "side", "x-none" = "Nobody"))]
    pub held_by: Option<String>,
}

fn one() -> u32 {
    1
}

fn yes() -> bool {
    true
}

/// A standard rule, for a battle whose copy of its scenario is older than that rule.
fn standard<T: DeserializeOwned>(path: &str) -> T {
    let rule = DEFAULTS["rules"].pointer(path).and_then(|rule| scenario::typed(rule).ok());
    rule.expect("the bundled defaults are complete")
}

pub(crate) static DEFAULTS: LazyLock<Value> = LazyLock::new(|| {
    let mut defaults = bundled(include_str!("../../../../../assets/firefight/defaults.toml"));
    scenario::fill_in(&mut defaults, &adjutant_buildings::DEFAULTS);
    defaults
});

pub(crate) fn complete(file: &mut Value) {
    let longer = file["attack"] == true && file["rules"]["victory"]["last_round"].is_null();
    scenario::fill_in(file, &DEFAULTS);
    if let Some(Value::Object(victory)) = file.pointer_mut("/rules/victory").filter(|_| longer) {
        victory["last_round"] = victory["attack_last_round"].clone();
    }
}
