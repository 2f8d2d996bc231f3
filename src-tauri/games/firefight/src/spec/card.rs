//! Special commands, event cards and the scenario's events, which are built from the same effects.

use adjutant_engine::dice::Amount;
use adjutant_engine::scenario::expression::Formula;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{HIGHEST_CARD, How, MOST_COPIES, Raise, one, yes};

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Card {
    #[serde(default)]
    #[schemars(title = "Name", length(max = 80))]
    pub name: String,
    /// Or the whole of a card that has no effects.
    #[serde(default)]
    #[schemars(title = "Its story", length(max = 600))]
    pub text: String,
    /// At 0 it is left out.
    #[serde(default = "one")]
    #[schemars(title = "Copies in each deck", range(max = MOST_COPIES))]
    pub copies: u32,
    #[serde(default)]
    #[schemars(title = "Only in the deck of", extend("x-refers" = "side", "x-none" = "Every side"))]
    pub sides: Vec<String>,
    /// The units that the player names.
    #[schemars(title = "Played on", extend("x-none" = "No units"))]
    pub targets: Option<Targets>,
    #[serde(default)]
    #[schemars(title = "Effects", length(max = 8), skip_serializing, extend("x-item" = "effect"))]
    pub effects: Vec<Effect>,
    /// What its story asks for, since the solo opponent cannot read that.
    #[serde(default)]
    #[ts(optional)]
    #[schemars(title = "For the solo opponent", skip_serializing, extend("x-more" = true, "x-none" = "Nothing more"))]
    pub solo: Option<CardTerms>,
}

#[derive(Debug, Clone, Default, PartialEq, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct CardTerms {
    /// One of its units must be near this. If the card is played on units, they are all those that are near it.
    #[schemars(title = "Near", extend("x-refers" = "objective", "x-none" = "Anywhere"))]
    pub near: Option<String>,
    /// How near that is, or how far the smoke spreads, or how near each other the named units must be.
    #[schemars(title = "Within, in steps", range(min = 1, max = 100))]
    pub steps: Option<u32>,
    #[serde(default)]
    #[schemars(title = "Only on a unit in the open")]
    pub in_the_open: bool,
    /// It names a spot that screens one of its squads.
    #[serde(default)]
    #[schemars(title = "It lays smoke")]
    pub smoke: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Targets {
    #[schemars(title = "Whose units")]
    pub whose: Whose,
    #[serde(default = "one")]
    #[schemars(title = "Units, at most", range(min = 1, max = 20))]
    pub most: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Whose {
    Own,
    Enemy,
    Any,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[schemars(transform = crate::editing::label_effects)]
pub enum Effect {
    /// An activation card counts as another number, by itself, when it is played.
    Recount {
        #[schemars(title = "The card", range(min = 1, max = HIGHEST_CARD))]
        card: u32,
        #[schemars(range(max = HIGHEST_CARD))]
        counts_as: u32,
    },
    /// Added to the next shot of one own unit.
    Aim(#[schemars(title = "To its dice", range(min = -20, max = 20))] i32),
    /// Added to the next shot of one enemy unit, on which it is placed in secret.
    Distract(#[schemars(title = "To its dice", range(min = -20, max = 20))] i32),
    /// Hits on an enemy unit that has moved.
    Mine(
        #[schemars(title = "Hits")]
        #[ts(type = "string")]
        Amount,
    ),
    /// One own unit moves this many times as far.
    MoveTimes(#[schemars(title = "Times as far", range(min = 1, max = 10))] u32),
    /// One own unit fires when the enemy plays its next card.
    Ambush,
    /// The reserve units with these names enter.
    Arrive(
        #[schemars(title = "Reserves", length(min = 1, max = 50), extend("x-refers" = "reserve"))]
        Vec<String>,
    ),
    /// Hits on each named unit, each with a damage check.
    Hits(
        #[schemars(title = "Hits")]
        #[ts(type = "string")]
        Amount,
    ),
    /// Each named unit tests its morale.
    TestMorale,
    /// Each named unit recovers one step of morale.
    Steady,
    /// Each named blind is revealed.
    Reveal,
    /// This many wounded in each named unit are fit again.
    Heal(#[schemars(title = "Figures in each unit", range(min = 1, max = 100))] u32),
    /// The scenario's building of this name catches fire.
    Ignite(#[schemars(title = "Building", extend("x-refers" = "building"))] String),
    /// It starts or stops raining.
    Rain(#[schemars(title = "It rains from now on")] bool),
    /// Changes a counter.
    Add {
        #[schemars(title = "Counter", extend("x-refers" = "counter"))]
        counter: String,
        #[schemars(title = "By", range(min = -9999, max = 9999))]
        amount: i32,
    },
    /// Puts markers on each named unit.
    Mark {
        #[schemars(title = "Marker", extend("x-refers" = "marker"))]
        marker: String,
        /// Below 0, they come off.
        #[serde(default = "a_marker")]
        #[schemars(title = "How many", range(min = -99, max = 99))]
        count: i32,
    },
    /// Puts markers on all of a side's units that are in play.
    MarkSide {
        #[schemars(title = "Marker", extend("x-refers" = "marker"))]
        marker: String,
        /// Below 0, they come off.
        #[serde(default = "a_marker")]
        #[schemars(title = "How many", range(min = -99, max = 99))]
        count: i32,
        #[schemars(title = "Side", extend("x-refers" = "side"))]
        side: String,
    },
    /// Puts markers on the scenario's building of this name.
    MarkBuilding {
        #[schemars(title = "Marker", extend("x-refers" = "marker"))]
        marker: String,
        /// Below 0, they come off.
        #[serde(default = "a_marker")]
        #[schemars(title = "How many", range(min = -99, max = 99))]
        count: i32,
        #[schemars(title = "Building", extend("x-refers" = "building"))]
        building: String,
    },
    /// Puts markers on the whole table.
    MarkTable {
        #[schemars(title = "Marker", extend("x-refers" = "marker"))]
        marker: String,
        /// Below 0, they come off.
        #[serde(default = "a_marker")]
        #[schemars(title = "How many", range(min = -99, max = 99))]
        count: i32,
    },
    /// One of a table’s rows comes up.
    Roll(#[schemars(title = "Table", extend("x-refers" = "table"))] String),
    /// The player chooses one of a table’s rows.
    Choose(#[schemars(title = "Table", extend("x-refers" = "table"))] String),
    /// The effects after this one happen only if the players say yes.
    Ask(#[schemars(title = "Question", length(max = 600), extend("x-text" = "message"))] String),
    /// The effects after this one happen only if it holds.
    OnlyIf(
        #[schemars(title = "Only if", extend("x-condition" = true))]
        #[ts(type = "string")]
        Formula,
    ),
    /// Names units in play, for the effects after this one.
    Pick {
        #[serde(default)]
        #[schemars(title = "Among", length(max = 300), extend("x-refers" = "units", "x-several" = true))]
        units: String,
        #[serde(default)]
        #[schemars(title = "Which")]
        how: How,
    },
    /// New units come on, and are then the named ones.
    Raise(Raise),
    /// The hits that get through are shared among the squads inside.
    HitBuilding {
        #[serde(default)]
        #[schemars(title = "Among", length(max = 50), extend("x-refers" = "building", "x-none" = "All buildings"))]
        among: Vec<String>,
        #[serde(default)]
        #[schemars(title = "Which")]
        how: How,
        #[schemars(title = "Hits")]
        #[ts(type = "string")]
        hits: Amount,
        /// They batter the walls, and may start a fire.
        #[serde(default = "yes")]
        #[schemars(title = "They are shells")]
        heavy: bool,
    },
    /// Each named unit goes over to this side.
    ChangeSide(#[schemars(title = "To", extend("x-refers" = "side"))] String),
    /// Sets a counter.
    Set {
        #[schemars(title = "Counter", extend("x-refers" = "counter"))]
        counter: String,
        #[schemars(title = "To")]
        #[ts(type = "string")]
        to: Formula,
    },
    /// The battle ends at once.
    End {
        #[schemars(title = "Winner", extend("x-refers" = "side", "x-none" = "Whoever is ahead on points"))]
        winner: Option<String>,
    },
}

fn a_marker() -> i32 {
    1
}

/// When and how a card is played, which follows from its effects.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Timing {
    Recount,
    Aim,
    Distract,
    Mine,
    Move,
    Ambush,
    /// In its owner's turn, with all its effects at once.
    Event,
}

impl Effect {
    pub fn timing(&self) -> Timing {
        match self {
            Effect::Recount { .. } => Timing::Recount,
            Effect::Aim(_) => Timing::Aim,
            Effect::Distract(_) => Timing::Distract,
            Effect::Mine(_) => Timing::Mine,
            Effect::MoveTimes(_) => Timing::Move,
            Effect::Ambush => Timing::Ambush,
            _ => Timing::Event,
        }
    }

    /// Whose units it is usually played on, if the player must name some.
    pub fn usual_targets(&self) -> Option<Whose> {
        match self {
            Effect::Hits(_) | Effect::TestMorale | Effect::Reveal => Some(Whose::Enemy),
            Effect::Steady | Effect::Heal(_) => Some(Whose::Own),
            Effect::Mark { .. } | Effect::ChangeSide(_) => Some(Whose::Any),
            _ => None,
        }
    }

    /// The id of the marker that it puts on, and how many.
    pub fn marks(&self) -> Option<(&str, i32)> {
        match self {
            Effect::Mark { marker, count }
            | Effect::MarkSide { marker, count, .. }
            | Effect::MarkBuilding { marker, count, .. }
            | Effect::MarkTable { marker, count } => Some((marker, *count)),
            _ => None,
        }
    }

    /// It may wait for dice or an answer, or it reads or steers the script that it is in.
    pub fn is_scripted(&self) -> bool {
        use Effect::*;
        self.names_units()
            || matches!(
                self,
                Roll(_) | Choose(_) | Ask(_) | OnlyIf(_) | HitBuilding { .. } | Set { .. } | End { .. }
            )
    }

    /// The effects after it act on the units that it names.
    pub fn names_units(&self) -> bool {
        matches!(self, Effect::Pick { .. } | Effect::Raise(_))
    }

    pub fn needs_targets(&self) -> bool {
        self.usual_targets().is_some()
    }
}

impl Card {
    pub fn timing(&self) -> Timing {
        self.effects.first().map_or(Timing::Event, Effect::timing)
    }

    /// What it adds to a shot, if it is laid on a unit.
    pub fn shot_modifier(&self) -> i32 {
        match self.effects.first() {
            Some(Effect::Aim(modifier) | Effect::Distract(modifier)) => *modifier,
            _ => 0,
        }
    }

    pub fn recounts(&self, played: u32) -> Option<u32> {
        match self.effects.first() {
            Some(Effect::Recount { card, counts_as }) if *card == played => Some(*counts_as),
            _ => None,
        }
    }
}
