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
        #[schemars(title = "Setting up", length(max = 30), inner(length(max = 600)))]
        #[schemars(extend("x-item" = "step", "x-text" = "story"))]
        pub set_up: Vec<String>,
        /// Whose scenario it is, and where it was published.
        #[serde(default)]
        #[schemars(title = "Credit", length(max = 300))]
        pub credit: String,
        /// What the scenario settles where its source is silent or unclear.
        #[serde(default)]
        #[schemars(title = "Rulings", length(max = 40), inner(length(max = 600)))]
        #[schemars(extend("x-item" = "ruling"))]
        pub rulings: Vec<String>,
        /// Only the first so many of the players’ sides take part.
        #[schemars(title = "Players", range(min = 1, max = MOST_SIDES))]
        #[schemars(extend("x-none" = "All", "x-new" = 2))]
        pub players: Option<u8>,
        #[serde(default)]
        #[schemars(title = "Each side’s turn has a number of its own")]
        pub each_turn_is_numbered: bool,
        #[schemars(title = "Last turn", range(min = 1, max = 200))]
        #[schemars(extend("x-none" = "No limit", "x-new" = 10))]
        pub last_turn: Option<u32>,
        #[ts(type = "string | null")]
        #[schemars(title = "It ends as soon as")]
        #[schemars(extend("x-condition" = true, "x-none" = "One side is left"))]
        pub ends: Option<Formula>,
        #[schemars(title = "Map")]
        pub board: Board,
        #[ts(type = "Record<string, unknown>")]
        #[schemars(title = "Rules")]
        pub rules: Rules,
        /// Those of Ogres, and any other that is counted apart.
        #[schemars(title = "Weapons", extend("maxProperties" = 40))]
        #[ts(type = "Record<string, { name: string }>")]
        #[schemars(extend("x-item" = "weapon"))]
        pub weapons: IndexMap<String, Weapon>,
        #[schemars(title = "Units and Ogres", extend("maxProperties" = 200))]
        #[ts(type = "Record<string, { name: string; weapons: Record<string, number> }>")]
        #[schemars(extend("x-item" = "type of unit"))]
        pub types: IndexMap<String, UnitType>,
        /// In the order in which they take their turns.
        #[schemars(title = "Sides", length(min = 2, max = MOST_SIDES), extend("x-item" = "side"))]
        pub sides: Vec<SideSpec>,
        #[schemars(title = "City", extend("x-none" = "No city"))]
        pub city: Option<City>,
        /// Besides those for what is destroyed.
        #[serde(default)]
        #[schemars(title = "Points", length(max = 30), skip_serializing, extend("x-item" = "way to score"))]
        pub score: Vec<ScoreTerm>,
        /// The first that holds is the result. With none, the highest score wins.
        #[serde(default)]
        #[schemars(title = "Levels of victory", length(max = 30), skip_serializing)]
        #[schemars(extend("x-item" = "level of victory"))]
        pub victory: Vec<Level>,
        /// Of sides with equal scores, the one for which this is highest leads.
        #[ts(skip)]
        #[schemars(title = "Tie-break", extend("x-none" = "A tie stands"))]
        pub tie_break: Option<Formula>,
        /// Named parts of the map.
        #[serde(default)]
        #[schemars(title = "Zones", extend("maxProperties" = 60), skip_serializing)]
        #[ts(skip)]
        #[schemars(extend("x-item" = "zone"))]
        pub zones: IndexMap<String, Zone>,
        /// A tally, a bank, or a clock that runs to a number.
        #[serde(default)]
        #[schemars(title = "Counters and clocks", extend("maxProperties" = 60), skip_serializing)]
        #[ts(skip)]
        #[schemars(extend("x-item" = "counter"))]
        pub counters: IndexMap<String, Counter>,
        /// Cargo, a secret or a state that a unit can have.
        #[serde(default)]
        #[schemars(title = "Marks", extend("maxProperties" = 60), skip_serializing)]
        #[ts(skip)]
        #[schemars(extend("x-item" = "mark"))]
        pub marks: IndexMap<String, Mark>,
        /// Each group enters by a special rule’s effect.
        #[serde(default)]
        #[schemars(title = "Reinforcements", extend("maxProperties" = 60), skip_serializing)]
        #[ts(skip)]
        #[schemars(extend("x-item" = "group"))]
        pub groups: IndexMap<String, Group>,
        /// Rolled on, drawn from or chosen from, by a special rule’s effect.
        #[serde(default)]
        #[schemars(title = "Tables", extend("maxProperties" = 60), skip_serializing)]
        #[ts(skip)]
        #[schemars(extend("x-item" = "table"))]
        #[schemars(transform = adjutant_engine::script::only_d6)]
        pub tables: IndexMap<String, Table<Effect>>,
        /// The app runs each when its moment comes, in this order.
        #[serde(default)]
        #[schemars(title = "Special rules", length(max = 100), skip_serializing)]
        #[ts(skip)]
        #[schemars(extend("x-item" = "special rule"))]
        pub triggers: Vec<Trigger>,
        /// Changes that the players can choose before a battle.
        #[serde(default)]
        #[schemars(title = "Variants", extend("maxProperties" = 40), skip_serializing)]
        #[ts(skip)]
        #[schemars(extend("x-item" = "variant"))]
        pub variants: IndexMap<String, Variant>,
        /// The name and text of each variant that was chosen. The app fills it in.
        #[serde(default)]
        #[schemars(length(max = 40), extend("readOnly" = true))]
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
    #[schemars(length(max = 40), extend("readOnly" = true))]
    pub id: String,
    #[schemars(title = "Name of the side", extend("format" = "name"))]
    pub name: String,
    #[schemars(title = "Colour", extend("x-none" = "By its place", "x-more" = true))]
    pub colour: Option<Colour>,
    #[serde(default)]
    #[schemars(title = "Commanded by", extend("x-more" = true, "x-when" = [{"key": "like", "is": [null]}]))]
    pub role: Role,
    /// Such as “Leave by the north edge”.
    #[schemars(title = "Its button for leaving the map", length(max = 80))]
    #[schemars(extend("x-more" = true, "x-when" = [{"key": "like", "is": [null]}]))]
    pub exit: Option<String>,
    #[ts(skip)]
    #[schemars(title = "Its units can leave only if")]
    #[schemars(extend("x-condition" = true, "x-none" = "Always", "x-more" = true, "x-when" = [{"key": "like", "is": [null]}]))]
    pub exit_when: Option<Formula>,
    #[serde(default)]
    #[schemars(title = "Its infantry starts")]
    #[schemars(extend("x-more" = true, "x-when" = [{"key": "like", "is": [null]}]))]
    pub infantry: Infantry,
    /// What it has without buying.
    #[serde(default)]
    #[schemars(title = "Units", length(max = 200), skip_serializing)]
    #[schemars(extend("x-item" = "unit", "x-when" = [{"key": "like", "is": [null]}]))]
    pub units: Vec<UnitSpec>,
    #[serde(default)]
    #[schemars(title = "Budget", extend("x-when" = [{"key": "like", "is": [null]}]))]
    pub budget: Budget,
    /// What it buys, unless the player chooses otherwise.
    #[serde(default)]
    #[schemars(title = "Suggested force")]
    #[schemars(extend("x-refers" = "type", "x-item" = "unit to suggest", "x-when" = [{"key": "like", "is": [null]}]))]
    pub suggested: Force,
    /// Its units start face down, but for Ogres and City Hall.
    #[serde(default)]
    #[schemars(title = "Camouflage", extend("x-when" = [{"key": "like", "is": [null]}]))]
    pub camouflage: bool,
    #[serde(default)]
    #[schemars(title = "Dummies", range(max = 50), extend("x-when" = [{"key": "like", "is": [null]}]))]
    pub dummies: u8,
    #[serde(default)]
    #[schemars(title = "Mines", range(max = 50), extend("x-when" = [{"key": "like", "is": [null]}]))]
    pub mines: u8,
    /// An earlier side, in all but its name and colour.
    #[schemars(title = "The same as", extend("x-refers" = "side", "x-none" = "No other"))]
    pub like: Option<String>,
    /// Fired from off the map.
    #[serde(default)]
    #[schemars(title = "Cruise missiles", range(max = 50))]
    #[schemars(extend("x-more" = true, "x-when" = [{"key": "like", "is": [null]}]))]
    pub cruise_missiles: u8,
    /// That it can buy, for its force and its groups together.
    #[ts(skip)]
    #[schemars(title = "Most vehicles and guns")]
    #[schemars(extend("x-none" = "No limit", "x-new" = 20, "x-more" = true, "x-when" = [{"key": "like", "is": [null]}]))]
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
    #[schemars(title = "A player")]
    Player,
    /// It has no turn. After each player's, the next player fires its guns at that one.
    #[schemars(title = "The next player")]
    Battery,
    /// Special rules give its orders.
    #[schemars(title = "Special rules")]
    Scripted,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Budget {
    /// One also buys three squads.
    #[schemars(title = "Armour units")]
    pub armour: u8,
    /// For infantry only.
    #[schemars(title = "Squads")]
    pub squads: u8,
    /// In place of armour units and squads: each unit costs its victory points.
    #[schemars(title = "Victory points", range(max = 2000), extend("x-more" = true))]
    pub points: u16,
    /// In place of all those: so many units, whatever they cost.
    #[schemars(title = "Number of units", extend("x-more" = true))]
    pub count: u8,
    /// Nothing slower may be bought.
    #[schemars(title = "Least move", extend("x-more" = true))]
    pub moves: u8,
    #[schemars(title = "Ogres may be bought")]
    pub ogres: bool,
    #[schemars(title = "It may buy only", length(max = 200))]
    #[schemars(extend("x-refers" = "ware", "x-none" = "Anything", "x-more" = true))]
    pub only: Vec<String>,
    #[schemars(title = "It may not buy", length(max = 200))]
    #[schemars(extend("x-refers" = "ware", "x-none" = "Nothing is barred", "x-more" = true))]
    pub except: Vec<String>,
    /// Ogres that may be bought though the rest may not.
    #[schemars(title = "It may also buy", length(max = 200))]
    #[schemars(extend("x-refers" = "ware", "x-none" = "No others", "x-more" = true))]
    pub also: Vec<String>,
    #[schemars(title = "The most of a type")]
    #[schemars(extend("x-refers" = "type", "x-item" = "limit", "x-more" = true))]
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
    #[schemars(title = "Type", extend("x-refers" = "type"))]
    pub kind: String,
    /// Infantry is counted in squads.
    #[serde(default = "scenario::or::<1>")]
    #[schemars(title = "How many", range(min = 1, max = 200))]
    pub count: u32,
    #[schemars(title = "Starts in hex", extend("x-text" = "hex"))]
    pub hex: Option<String>,
    #[schemars(title = "Its terrain", extend("x-none" = "Not given"))]
    pub terrain: Option<Terrain>,
    /// Infantry starts on the vehicles that come with it.
    #[serde(default)]
    #[schemars(title = "Riding")]
    pub riding: bool,
}

/// A smart city.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct City {
    #[schemars(title = "Town hexes", length(min = 1, max = 200), extend("x-text" = "hex"))]
    pub hexes: Vec<String>,
    #[schemars(title = "Hex of City Hall", extend("x-text" = "hex"))]
    pub hall: Option<String>,
    /// They are only drawn.
    #[serde(default)]
    #[schemars(title = "Hexes with a road", length(max = 200), extend("x-text" = "hex"))]
    pub roads: Vec<String>,
    #[schemars(title = "Its people support", extend("x-refers" = "side"))]
    pub friendly: String,
}

pub(crate) static DEFAULTS: LazyLock<Value> =
    LazyLock::new(|| bundled(include_str!("../../../../../assets/ogre/defaults.toml")));
