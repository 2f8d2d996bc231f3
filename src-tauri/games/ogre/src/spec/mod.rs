//! An Ogre scenario as its file states it. The doc comments here become the JSON Schema's.

mod pieces;
mod rules;
mod script;
mod types;

use std::sync::LazyLock;

use adjutant_engine::scenario::expression::Formula;
use adjutant_engine::scenario::{self, Colour, Level, ScoreTerm, Variant, bundled, with_heading};
use adjutant_engine::script::Table;
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::board::Board;
use crate::state::Terrain;

pub use pieces::{Counter, Group, Infantry, Mark, Zone};
pub use rules::{CloseCombat, Going, Risk, Rules, Special};
pub use script::{During, Effect, Limit, Moment, Trigger};
pub use types::{Class, Sort, Trait, UnitType, Weapon};

pub const MOST_SIDES: usize = 9;
/// Counters in one battle.
pub const MOST_UNITS: usize = 600;

with_heading! {
    /// An Ogre scenario for Adjutant.
    #[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema, TS)]
    #[serde(deny_unknown_fields)]
    #[ts(rename = "OgreScenario")]
    pub struct ScenarioFile {
        /// What to do before the first turn, a sentence or two each.
        #[serde(default)]
        #[schemars(length(max = 30), inner(length(max = 600)))]
        pub set_up: Vec<String>,
        /// Whose scenario it is, and where it was published.
        #[serde(default)]
        #[schemars(length(max = 300))]
        pub credit: String,
        /// What this file settles where its source is silent or unclear.
        #[serde(default)]
        #[schemars(length(max = 40), inner(length(max = 600)))]
        pub rulings: Vec<String>,
        /// Only the first so many of the players' sides take part.
        #[schemars(range(min = 1, max = MOST_SIDES))]
        pub players: Option<u8>,
        /// Each side's turn has a number of its own.
        #[serde(default)]
        pub each_turn_is_numbered: bool,
        #[schemars(range(min = 1, max = 200))]
        pub last_turn: Option<u32>,
        /// The battle ends as soon as this holds.
        #[ts(type = "string | null")]
        pub ends: Option<Formula>,
        pub board: Board,
        #[ts(type = "Record<string, unknown>")]
        pub rules: Rules,
        /// By id. Naming a standard one changes only the keys given.
        #[schemars(extend("maxProperties" = 40))]
        #[ts(type = "Record<string, { name: string }>")]
        pub weapons: IndexMap<String, Weapon>,
        /// By id. Naming a standard type changes only the keys given.
        #[schemars(extend("maxProperties" = 200))]
        #[ts(type = "Record<string, { name: string; weapons: Record<string, number> }>")]
        pub types: IndexMap<String, UnitType>,
        /// In the order in which they take their turns.
        #[schemars(length(min = 2, max = MOST_SIDES))]
        pub sides: Vec<SideSpec>,
        pub city: Option<City>,
        #[serde(default)]
        #[schemars(length(max = 30), skip_serializing)]
        pub score: Vec<ScoreTerm>,
        /// With none, the highest score wins.
        #[serde(default)]
        #[schemars(length(max = 30), skip_serializing)]
        pub victory: Vec<Level>,
        /// Of sides with equal scores, the one for which this is highest leads.
        #[ts(skip)]
        pub tie_break: Option<Formula>,
        #[serde(default)]
        #[schemars(extend("maxProperties" = 60), skip_serializing)]
        #[ts(skip)]
        pub zones: IndexMap<String, Zone>,
        #[serde(default)]
        #[schemars(extend("maxProperties" = 60), skip_serializing)]
        #[ts(skip)]
        pub counters: IndexMap<String, Counter>,
        #[serde(default)]
        #[schemars(extend("maxProperties" = 60), skip_serializing)]
        #[ts(skip)]
        pub marks: IndexMap<String, Mark>,
        #[serde(default)]
        #[schemars(extend("maxProperties" = 60), skip_serializing)]
        #[ts(skip)]
        pub groups: IndexMap<String, Group>,
        #[serde(default)]
        #[schemars(extend("maxProperties" = 60), skip_serializing)]
        #[ts(skip)]
        pub tables: IndexMap<String, Table<Effect>>,
        /// Those with the same moment run in this order.
        #[serde(default)]
        #[schemars(length(max = 100), skip_serializing)]
        #[ts(skip)]
        pub triggers: Vec<Trigger>,
        #[serde(default)]
        #[schemars(extend("maxProperties" = 40), skip_serializing)]
        #[ts(skip)]
        pub variants: IndexMap<String, Variant>,
        /// The name and text of each variant that was chosen. The app fills it in.
        #[serde(default)]
        #[schemars(length(max = 40))]
        #[ts(skip)]
        pub played_with: Vec<[String; 2]>,
    }
}

/// How many of each type, by id. Infantry is counted in squads.
pub type Force = IndexMap<String, u16>;

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "OgreSideSpec")]
pub struct SideSpec {
    /// For formulas.
    #[schemars(length(max = 40))]
    pub id: String,
    #[schemars(extend("format" = "name"))]
    pub name: String,
    pub colour: Option<Colour>,
    #[serde(default)]
    pub role: Role,
    /// The id of an earlier side, all of which it copies but for the name and colour.
    pub like: Option<String>,
    /// How its units leave the map, as a button.
    #[schemars(length(max = 80))]
    pub exit: Option<String>,
    /// They can leave only while this holds.
    #[ts(skip)]
    pub exit_when: Option<Formula>,
    #[serde(default)]
    pub infantry: Infantry,
    /// What it has without buying.
    #[serde(default)]
    #[schemars(length(max = 200), skip_serializing)]
    pub units: Vec<UnitSpec>,
    #[serde(default)]
    pub budget: Budget,
    /// What it buys, unless the player chooses otherwise.
    #[serde(default)]
    pub suggested: Force,
    /// Its units start face down, but for Ogres and City Hall.
    #[serde(default)]
    pub camouflage: bool,
    #[serde(default)]
    #[schemars(range(max = 50))]
    pub dummies: u8,
    #[serde(default)]
    #[schemars(range(max = 50))]
    pub mines: u8,
    /// Fired from off the map.
    #[serde(default)]
    #[schemars(range(max = 50))]
    pub cruise_missiles: u8,
    /// The most vehicles and guns that it can buy, for its force and its groups together.
    #[ts(skip)]
    pub tokens: Option<u8>,
}

impl SideSpec {
    /// The other sides must not see what it buys.
    pub fn is_secret(&self) -> bool {
        self.camouflage || self.infantry.is_unseen()
    }
}

/// Sides that no player sits for come last.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "SideRole")]
pub enum Role {
    #[default]
    Player,
    /// It has no turn. After each player's, the next player fires its guns at that one.
    Battery,
    /// Triggers give its orders.
    Scripted,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Budget {
    /// One also buys three squads.
    #[schemars(title = "Armour units")]
    pub armour: u8,
    /// For infantry only.
    pub squads: u8,
    /// In place of both: each unit costs its victory points.
    #[schemars(title = "Victory points", range(max = 2000))]
    pub points: u16,
    /// In place of all three: so many units from `only`, whatever they cost.
    #[schemars(title = "Number of units")]
    pub count: u8,
    #[schemars(title = "Least move")]
    pub moves: u8,
    #[schemars(title = "Ogres may be bought")]
    pub ogres: bool,
    /// The ids of the types that may be bought, or "squads", "armour" or "ogres". With none, all may.
    #[schemars(length(max = 200))]
    pub only: Vec<String>,
    #[schemars(length(max = 200))]
    pub except: Vec<String>,
    /// Ogres that may be bought though the rest may not.
    #[schemars(length(max = 200))]
    pub also: Vec<String>,
    /// The most of a type, by id.
    pub most: Force,
}

impl Budget {
    pub fn is_empty(&self) -> bool {
        (self.armour, self.squads, self.points, self.count) == (0, 0, 0, 0)
    }
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "OgreUnitSpec")]
pub struct UnitSpec {
    #[serde(rename = "type")]
    pub kind: String,
    /// Infantry is counted in squads.
    #[serde(default = "scenario::or::<1>")]
    #[schemars(range(min = 1, max = 200))]
    pub count: u32,
    pub hex: Option<String>,
    pub terrain: Option<Terrain>,
    /// Infantry starts on the vehicles that come with it.
    #[serde(default)]
    pub riding: bool,
}

/// A smart city.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct City {
    /// Its town hexes.
    #[schemars(length(min = 1, max = 200))]
    pub hexes: Vec<String>,
    /// The hex of City Hall.
    pub hall: Option<String>,
    /// The hexes that have a road. They are only drawn.
    #[serde(default)]
    #[schemars(length(max = 200))]
    pub roads: Vec<String>,
    /// The id of the side that its people support.
    pub friendly: String,
}

pub(crate) static DEFAULTS: LazyLock<Value> =
    LazyLock::new(|| bundled(include_str!("../../../../../assets/ogre/defaults.toml")));
