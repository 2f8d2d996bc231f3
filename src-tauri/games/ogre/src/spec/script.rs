//! What a scenario has the app do: triggers, and their effects.

use adjutant_engine::scenario::expression::Formula;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::state::Terrain;

/// A rule that the app runs when its moment comes, or when a player declares it.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    #[schemars(length(max = 40), extend("readOnly" = true))]
    pub id: String,
    /// If a player declares it, this is its button.
    #[schemars(title = "Name", extend("format" = "name"))]
    pub name: String,
    /// With none, it is a part of another rule and is not listed.
    #[serde(default)]
    #[schemars(title = "The rule, for the briefing", length(max = 600), extend("x-text" = "story"))]
    pub text: String,
    #[schemars(title = "When", extend("x-new" = "turn_start"))]
    pub on: Moment,
    #[schemars(title = "For", extend("x-refers" = "player", "x-none" = "Any side"))]
    pub side: Option<String>,
    /// Each in turn is “this unit”.
    #[schemars(title = "For each of these units")]
    #[schemars(extend("x-refers" = "units", "x-several" = true, "x-none" = "No unit"))]
    pub units: Option<String>,
    #[schemars(title = "Only if", extend("x-condition" = true, "x-none" = "Always"))]
    pub when: Option<Formula>,
    #[schemars(title = "Times that it runs", extend("x-none" = "Once", "x-more" = true))]
    pub times: Option<Formula>,
    /// For each side, or for each unit.
    #[schemars(title = "How often", extend("x-none" = "Every time"))]
    pub only: Option<Limit>,
    #[schemars(title = "It may be declared")]
    #[schemars(extend("x-none" = "In the side’s own turn", "x-when" = [{"key": "on", "is": ["declared"]}]))]
    pub during: Option<During>,
    /// So the player is asked first.
    #[serde(default)]
    #[schemars(title = "Declaring it ends the battle")]
    #[schemars(extend("x-when" = [{"key": "on", "is": ["declared"]}]))]
    pub ends_battle: bool,
    #[serde(default)]
    #[schemars(title = "Effects", length(max = 30), skip_serializing, extend("x-item" = "effect"))]
    pub effects: Vec<Effect>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    #[schemars(title = "The battle opens")]
    SetUp,
    #[schemars(title = "All are ready for the first turn")]
    Ready,
    #[schemars(title = "A turn starts")]
    TurnStart,
    #[schemars(title = "A fire phase starts")]
    FirePhase,
    #[schemars(title = "A turn ends")]
    TurnEnd,
    #[schemars(title = "The battle is about to be scored")]
    End,
    #[schemars(title = "Its condition comes to hold")]
    Change,
    #[schemars(title = "A player declares it")]
    Declared,
    #[schemars(title = "Another rule runs it")]
    Call,
    #[schemars(title = "A unit has moved")]
    Moved,
    #[schemars(title = "Infantry has mounted")]
    Mounted,
    #[schemars(title = "A unit is revealed")]
    Revealed,
    #[schemars(title = "A unit is disabled")]
    Disabled,
    #[schemars(title = "A unit is destroyed")]
    Destroyed,
    #[schemars(title = "A unit leaves the map")]
    Escaped,
    #[schemars(title = "A unit is overrun")]
    Overrun,
    #[schemars(title = "A town hex is damaged")]
    TownDamaged,
    #[schemars(title = "A town hex is ruined")]
    TownRuined,
    #[schemars(title = "A stream bridge falls")]
    StreamBridgeDown,
    #[schemars(title = "A river bridge falls")]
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
    #[schemars(title = "While setting up")]
    SetUp,
    #[schemars(title = "While moving")]
    Moving,
    #[schemars(title = "In its round of an overrun")]
    Overrun,
    #[schemars(title = "In any turn")]
    AnyTurn,
}

/// Units are named by a filter, such as "us hovertruck not_disabled". A text may hold formulas in { }.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    /// A line in the log.
    #[schemars(title = "Tell the players")]
    Tell(#[schemars(title = "Message", extend("x-text" = "message"))] String),
    /// It is told in the log too.
    #[schemars(title = "Note it on the side’s sheet")]
    Note(#[schemars(title = "Note", extend("x-text" = "message"))] String),
    /// The effects that follow are for this side.
    #[schemars(title = "Go on for another side")]
    As(#[schemars(title = "Side", extend("x-refers" = "who"))] String),
    #[schemars(title = "Set a counter")]
    Set {
        #[schemars(extend("x-refers" = "settable"))]
        counter: String,
        to: Formula,
    },
    #[schemars(title = "Add to a counter")]
    Add {
        #[schemars(extend("x-refers" = "settable"))]
        counter: String,
        by: Formula,
    },
    /// The side gives a number for the counter. It is offered the one that is there.
    #[schemars(title = "Ask for a number")]
    Ask {
        #[schemars(extend("x-refers" = "settable"))]
        counter: String,
        #[schemars(title = "The question", extend("x-text" = "message"))]
        prompt: String,
        #[schemars(title = "At least", extend("x-new" = "0"))]
        least: Formula,
        #[schemars(title = "At most", extend("x-new" = "6"))]
        most: Formula,
    },
    #[schemars(title = "Roll on a table")]
    Roll(#[schemars(title = "Table", extend("x-refers" = "table"))] String),
    #[schemars(title = "Draw from a table")]
    Draw(#[schemars(title = "Table", extend("x-refers" = "table"))] String),
    #[schemars(title = "Choose from a table")]
    Choose(#[schemars(title = "Table", extend("x-refers" = "table"))] String),
    /// If its condition holds.
    #[schemars(title = "Run another rule")]
    Run(#[schemars(title = "Rule", extend("x-refers" = "trigger"))] String),
    /// It is then “the other unit”. If none is picked, no more effects follow.
    #[schemars(title = "Have the side pick a unit")]
    Pick {
        #[schemars(title = "Of", extend("x-refers" = "units", "x-several" = true))]
        units: String,
        #[schemars(title = "The question", extend("x-text" = "message"))]
        prompt: String,
        #[schemars(title = "The button for picking none", extend("x-text" = "message"))]
        none: Option<String>,
        #[serde(default)]
        #[schemars(title = "In secret")]
        secret: bool,
    },
    /// It is then “the other unit”, and nobody is told which.
    #[schemars(title = "Pick a unit at random")]
    PickAtRandom(#[schemars(title = "Units", extend("x-refers" = "units", "x-several" = true))] String),
    #[schemars(title = "Give a mark")]
    Mark {
        #[schemars(title = "To", extend("x-refers" = "units", "x-several" = true))]
        units: String,
        #[schemars(extend("x-refers" = "mark"))]
        mark: String,
    },
    #[schemars(title = "Take a mark away")]
    Unmark {
        #[schemars(title = "From", extend("x-refers" = "units", "x-several" = true))]
        units: String,
        #[schemars(extend("x-refers" = "mark"))]
        mark: String,
    },
    #[schemars(title = "Name the hex of the next arrivals")]
    At(#[schemars(title = "Hex", extend("x-text" = "hex"))] String),
    #[schemars(title = "Name the terrain of the next arrivals")]
    Terrain(Terrain),
    /// Several groups are shuffled together. They are then “the new units”.
    #[schemars(title = "Bring on reinforcements")]
    Arrive(#[schemars(title = "Groups", extend("x-refers" = "group", "x-several" = true))] String),
    /// They are then “the new units”.
    #[schemars(title = "Bring on units of one type")]
    Bring {
        #[serde(rename = "type")]
        #[schemars(title = "Type", extend("x-refers" = "type"))]
        kind: String,
        #[schemars(title = "How many", extend("x-none" = "One"))]
        count: Option<Formula>,
        /// It is kept on the side’s sheet, with the units’ names.
        #[schemars(title = "Where, in words", extend("x-text" = "message"))]
        place: Option<String>,
    },
    /// Off the map.
    #[schemars(title = "Give cruise missiles")]
    Missiles(#[schemars(title = "How many")] Formula),
    #[schemars(title = "Reveal units")]
    Reveal(#[schemars(title = "Units", extend("x-refers" = "units", "x-several" = true))] String),
    /// With their riders.
    #[schemars(title = "Destroy units")]
    Destroy(#[schemars(title = "Units", extend("x-refers" = "units", "x-several" = true))] String),
    /// With their riders.
    #[schemars(title = "Take units off the map")]
    Leave(#[schemars(title = "Units", extend("x-refers" = "units", "x-several" = true))] String),
    /// They change to our side, and move from its next turn.
    #[schemars(title = "Capture units")]
    Capture(#[schemars(title = "Units", extend("x-refers" = "units", "x-several" = true))] String),
    /// Into single squads, which are then “the new units”.
    #[schemars(title = "Split infantry")]
    Split(#[schemars(title = "Units", extend("x-refers" = "units", "x-several" = true))] String),
    #[schemars(title = "Set weapons, treads or structure")]
    Fit {
        #[schemars(title = "Of", extend("x-refers" = "units", "x-several" = true))]
        units: String,
        #[schemars(title = "What", extend("x-refers" = "weapon", "x-none" = "Treads or structure points"))]
        weapon: Option<String>,
        to: Formula,
    },
    #[schemars(title = "Take off squads, treads or structure")]
    Wear {
        #[schemars(title = "From", extend("x-refers" = "units", "x-several" = true))]
        units: String,
        #[schemars(title = "How many")]
        by: Formula,
    },
    #[schemars(title = "Roll a die for each weapon")]
    Batter {
        #[schemars(title = "Of", extend("x-refers" = "units", "x-several" = true))]
        units: String,
        #[schemars(title = "It is lost on at least", range(min = 1, max = 6), extend("x-new" = 4))]
        hits_on: u8,
    },
    #[schemars(title = "Attack units, from nobody")]
    Attack {
        #[schemars(extend("x-refers" = "units", "x-several" = true))]
        units: String,
        #[schemars(extend("x-new" = 1))]
        strength: u8,
    },
    /// Each fires all that it has at the first of the targets.
    #[schemars(title = "Have units fire")]
    Fire {
        #[schemars(title = "Firers", extend("x-refers" = "units", "x-several" = true))]
        by: String,
        #[schemars(title = "Targets", extend("x-refers" = "units", "x-several" = true))]
        at: String,
    },
    #[schemars(title = "Have units overrun")]
    Overrun {
        #[schemars(title = "Attackers", extend("x-refers" = "units", "x-several" = true))]
        by: String,
        #[schemars(title = "Defenders", extend("x-refers" = "units", "x-several" = true))]
        at: String,
    },
    /// A cruise missile’s, in their hex.
    #[schemars(title = "Set off a blast")]
    Blast {
        #[schemars(title = "At", extend("x-refers" = "units", "x-several" = true))]
        units: String,
        #[schemars(title = "Hexes added to the distance of all outside it")]
        further: u8,
    },
    #[schemars(title = "Shuffle the order of play")]
    Shuffle,
    /// The side for which this is least plays first.
    #[schemars(title = "Set the order of play")]
    Order(#[schemars(title = "By")] Formula),
    /// The players of the first two sides change places.
    #[schemars(title = "Have the players change sides")]
    SwapSeats,
    #[schemars(title = "Set the last turn")]
    LastTurn(#[schemars(title = "Turn")] Formula),
    #[schemars(title = "End the battle")]
    End(#[schemars(title = "The reason", extend("x-text" = "message"))] String),
}
