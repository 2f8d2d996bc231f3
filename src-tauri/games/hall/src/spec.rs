//! An umpired game as its file states it. The doc comments here become the JSON Schema's.

use std::sync::LazyLock;

use adjutant_engine::scenario::{Colour, bundled, with_heading};
use adjutant_engine::seat::MOST_TEAMS;
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

pub const MOST_TURNS: u8 = 30;
/// Of any figure on a counter, a card or a track.
pub const HIGHEST: u8 = 99;

with_heading! {
    /// An umpired game for Adjutant.
    #[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
    #[serde(deny_unknown_fields)]
    pub struct ScenarioFile {
        #[serde(default)]
        #[schemars(length(max = 300))]
        pub credit: String,
        /// Which of its figures are not its authors'.
        #[serde(default)]
        #[schemars(length(max = 600))]
        pub ours: String,
        /// A row of hexes in each: . is land, c is coast and ~ is sea.
        #[schemars(length(min = 1, max = 20), inner(length(max = 26)))]
        pub map: Vec<String>,
        pub sides: [Side; 2],
        #[schemars(length(min = 2, max = MOST_TEAMS))]
        pub teams: Vec<Team>,
        #[schemars(length(min = 1, max = 100))]
        pub units: Vec<Unit>,
        #[serde(default)]
        #[schemars(length(max = 30), skip_serializing)]
        pub fires: Vec<Fires>,
        #[serde(default)]
        #[schemars(length(max = 30), skip_serializing)]
        pub transports: Vec<Transport>,
        #[serde(default)]
        #[schemars(length(max = 60), skip_serializing)]
        pub sites: Vec<Site>,
        pub rules: Rules,
        #[schemars(extend("maxProperties" = 40))]
        pub cards: IndexMap<String, Card>,
    }
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Side {
    pub id: String,
    #[schemars(extend("format" = "name"))]
    pub name: String,
    pub colour: Colour,
    /// Where its political track starts.
    #[schemars(range(min = 1, max = HIGHEST))]
    pub support: u8,
    /// Its units can rebuild lost Strength.
    #[serde(default)]
    pub rebuilds: bool,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Team {
    pub id: String,
    #[schemars(extend("format" = "name"))]
    pub name: String,
    pub side: String,
    /// Its repairs count for its side, but it shares none of that side's secrets.
    #[serde(default)]
    pub neutral: bool,
    /// What players call its part of the side, if not by the side's name.
    #[schemars(length(max = 20))]
    pub faction: Option<String>,
    pub colour: Option<Colour>,
    /// An earlier team, which sees its stocks and orders.
    pub parent: Option<String>,
    /// Teams that it can trade with, beside its parent and its children.
    #[serde(default)]
    #[schemars(length(max = MOST_TEAMS))]
    pub links: Vec<String>,
    #[serde(default)]
    #[schemars(length(max = 200))]
    pub duty: String,
    /// Each turn.
    #[serde(default)]
    pub income: Income,
    #[serde(default)]
    #[schemars(length(max = 3), skip_serializing)]
    pub may: Vec<Power>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Income {
    pub ap: u8,
    pub ammo: u8,
    #[schemars(range(max = 10))]
    pub cards: u8,
}

/// What a team can do with no unit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Power {
    Repair,
    Inform,
    Reconnoitre,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Unit {
    /// What is on its counter. Units move in the order of these.
    #[schemars(length(max = 3))]
    pub id: String,
    #[schemars(extend("format" = "name"))]
    pub name: String,
    pub team: String,
    #[schemars(range(min = 1, max = HIGHEST))]
    pub combat: u8,
    #[schemars(range(min = 1, max = HIGHEST))]
    pub strength: u8,
    #[schemars(range(max = HIGHEST))]
    pub reliability: u8,
    /// A hex. With none it starts afloat.
    pub start: Option<String>,
    #[serde(default)]
    pub engineers: bool,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fires {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    pub team: String,
    /// What it adds to an attack.
    #[schemars(range(max = HIGHEST))]
    pub power: u8,
    #[serde(default)]
    pub ammo: u8,
    /// With one it is artillery, which only supports attacks and uses that unit's order.
    pub unit: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "HallLift")]
pub enum Lift {
    Sea,
    Air,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Transport {
    pub side: String,
    pub by: Lift,
    /// Units in a turn, all to one hex.
    #[schemars(range(min = 1, max = 10))]
    pub carries: u8,
    /// The same to an intact port with no enemy in it, if that is more.
    #[serde(default)]
    #[schemars(range(max = 10))]
    pub to_port: u8,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum SiteState {
    #[default]
    Ok,
    Damaged,
    Destroyed,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Site {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    pub hex: String,
    #[serde(default)]
    pub state: SiteState,
    /// The id of the side that holds it at the start.
    pub holder: Option<String>,
    /// "sea" for a port, "air" for an airfield.
    pub lands: Option<Lift>,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    #[schemars(range(min = 1, max = MOST_TURNS))]
    pub turns: u8,
    pub seconds: Timers,
    pub ap: Costs,
    pub hexes: Reaches,
    pub support: Politics,
    /// Friendly units in one hex.
    #[schemars(range(min = 1, max = 4))]
    pub stacking: u8,
    /// Strength that fires take with no attack.
    pub fires_loss: u8,
    /// Strength that a unit loses if it cannot retreat.
    pub trapped_loss: u8,
    /// The best first. An attack gets the first whose odds it meets, or else the last.
    #[schemars(length(min = 1, max = 20))]
    pub results: Vec<Row>,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Timers {
    #[schemars(range(min = 1, max = 7200))]
    pub plan: u16,
    #[schemars(range(min = 1, max = 7200))]
    pub orders: u16,
    #[schemars(range(min = 1, max = 7200))]
    pub control: u16,
    /// For a retreat or a follow-up.
    #[schemars(range(min = 1, max = 600))]
    pub choice: u16,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Costs {
    pub r#move: u8,
    pub attack: u8,
    pub repair: u8,
    pub fires: u8,
    pub artillery: u8,
    pub sea_landing: u8,
    pub air_landing: u8,
    pub rebuild: u8,
    pub raise_support: u8,
    pub lower_support: u8,
    pub reconnaissance: u8,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Reaches {
    #[schemars(range(min = 1, max = 20))]
    pub r#move: u8,
    pub artillery: u8,
    /// From any unit of the bomber's side.
    pub bomb: u8,
    pub engineers: u8,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Politics {
    /// The top of both tracks.
    #[schemars(range(min = 1, max = HIGHEST))]
    pub most: u8,
    /// Lost for damaging a site.
    pub collateral: u8,
    pub repair: u8,
    pub information: u8,
    /// Scored at the end for each site that is held and not destroyed.
    pub per_site: u8,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Row {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    /// Attack to defence, at least.
    pub odds: [u8; 2],
    /// For each attacker, and for the defender.
    pub losses: [u8; 2],
    /// For the attacker's side, and for the defender's.
    #[serde(default)]
    pub support: [i8; 2],
    #[serde(default)]
    pub retreat: bool,
    #[serde(default)]
    pub follow_up: bool,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Card {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    pub effect: Effect,
    #[serde(default)]
    #[schemars(range(max = HIGHEST))]
    pub amount: u8,
    /// To play it.
    #[serde(default)]
    pub ap: u8,
    /// In the first side's deck, and in the second's.
    #[schemars(inner(range(max = 20)))]
    pub copies: [u8; 2],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Attack,
    Defence,
    Combat,
    Weaken,
    Cyber,
    Charge,
    Precision,
    Mob,
    Bomb,
    Recruit,
}

impl Effect {
    /// Those that need no other order, as they are resolved.
    pub(crate) const ALONE: [Effect; 3] = [Effect::Mob, Effect::Bomb, Effect::Recruit];
}

/// The full game's rules and cards are the defaults of every scenario.
pub(crate) static DEFAULTS: LazyLock<Value> = LazyLock::new(|| {
    let full = bundled(include_str!("../../../../scenarios/plenary/the-new-dover-patrol.toml"));
    json!({ "rules": full["rules"], "cards": full["cards"] })
});
