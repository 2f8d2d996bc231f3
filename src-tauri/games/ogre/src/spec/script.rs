//! What a scenario has the app do: triggers, and their effects.

use adjutant_engine::scenario::expression::Formula;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::state::Terrain;

/// A rule that the app runs when its moment comes, or when a player declares it.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    #[schemars(length(max = 40))]
    pub id: String,
    /// If it is declared, its button.
    #[schemars(extend("format" = "name"))]
    pub name: String,
    /// The rule, for the briefing. With none, it is a part of another rule and is not listed.
    #[serde(default)]
    #[schemars(length(max = 600))]
    pub text: String,
    pub on: Moment,
    /// The id of the side that it is for, or "each".
    pub side: Option<String>,
    /// It is for each of these in turn, as `this`.
    pub units: Option<String>,
    pub when: Option<Formula>,
    /// How often it runs at its moment, counted by `nth`.
    pub times: Option<Formula>,
    /// For each side, or for each unit.
    pub only: Option<Limit>,
    /// When it may be declared, if not at any point of the side's own turn.
    pub during: Option<During>,
    /// Declaring it ends the battle, so the player is asked first.
    #[serde(default)]
    pub ends_battle: bool,
    #[serde(default)]
    #[schemars(length(max = 30), skip_serializing)]
    pub effects: Vec<Effect>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    SetUp,
    Ready,
    TurnStart,
    FirePhase,
    TurnEnd,
    End,
    Change,
    Declared,
    Call,
    Moved,
    Mounted,
    Revealed,
    Disabled,
    Destroyed,
    Escaped,
    Overrun,
    TownDamaged,
    TownRuined,
    StreamBridgeDown,
    RiverBridgeDown,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Limit {
    Once,
    OnceATurn,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum During {
    SetUp,
    Moving,
    Overrun,
    AnyTurn,
}

/// Units are named by a filter, such as "us hovertruck not_disabled". A text may hold formulas in { }.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    /// A line in the log.
    Tell(String),
    /// A line that is also kept on the side's sheet.
    Note(String),
    /// The effects that follow are for this side.
    As(String),
    Set {
        counter: String,
        to: Formula,
    },
    Add {
        counter: String,
        by: Formula,
    },
    /// The side gives a number for the counter. It is offered the one that is there.
    Ask {
        counter: String,
        prompt: String,
        least: Formula,
        most: Formula,
    },
    /// On a table.
    Roll(String),
    Draw(String),
    Choose(String),
    /// Another trigger, by id.
    Run(String),
    /// The side picks one, as `other`. With none to pick, or the answer `none`, no more effects follow.
    Pick {
        units: String,
        prompt: String,
        none: Option<String>,
        #[serde(default)]
        secret: bool,
    },
    /// Picks one of these units at random, as `other`, and tells nobody which.
    PickAtRandom(String),
    Mark {
        units: String,
        mark: String,
    },
    Unmark {
        units: String,
        mark: String,
    },
    /// The hex of the arrivals that follow.
    At(String),
    /// Their terrain.
    Terrain(Terrain),
    /// The ids of groups, which are shuffled together. They are then `new`.
    Arrive(String),
    /// Brings on units of one type, which are then `new`.
    Bring {
        #[serde(rename = "type")]
        kind: String,
        count: Option<Formula>,
        /// Where, if that has no hex number. It is kept on the side's sheet, with the units' names.
        place: Option<String>,
    },
    /// More cruise missiles off the map.
    Missiles(Formula),
    Reveal(String),
    /// With their riders.
    Destroy(String),
    /// They leave the map, with their riders.
    Leave(String),
    /// They change to our side, and move from its next turn.
    Capture(String),
    /// Into single squads, which are then `new`.
    Split(String),
    /// How many they have of a weapon, or with none named their treads or structure points.
    Fit {
        units: String,
        weapon: Option<String>,
        to: Formula,
    },
    /// They lose squads, treads or structure points.
    Wear {
        units: String,
        by: Formula,
    },
    /// A die for each of their weapons.
    Batter {
        units: String,
        #[schemars(range(min = 1, max = 6))]
        hits_on: u8,
    },
    /// An attack on each, from nobody.
    Attack {
        units: String,
        strength: u8,
    },
    /// Each fires all that it has at the first of `at`.
    Fire {
        by: String,
        at: String,
    },
    Overrun {
        by: String,
        at: String,
    },
    /// A cruise missile's blast in their hex, with all outside it that many hexes further off.
    Blast {
        units: String,
        further: u8,
    },
    /// The order of play is by chance.
    Shuffle,
    /// The side for which this is least plays first.
    Order(Formula),
    /// The players of the first two sides change places.
    SwapSeats,
    LastTurn(Formula),
    /// The battle ends, for this reason.
    End(String),
}
