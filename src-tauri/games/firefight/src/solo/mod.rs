//! The solo opponent. `memory` is what it has been told, `knowledge` is all that it can look at, and the rest decide.

mod blinds;
mod buildings;
mod difficulty;
pub(crate) mod enquiry;
mod event_cards;
pub(crate) mod knowledge;
mod markers;
pub(crate) mod memory;
mod order_of_fire;
pub(crate) mod orders;
pub(crate) mod plan;
pub(crate) mod play;
pub(crate) mod specials;
pub mod tactics;
pub(crate) mod view;
mod watch;
pub(crate) mod worth;

use adjutant_buildings::{BuildingId, Face};
use adjutant_engine::ids::{CardId, UnitId};
use adjutant_engine::seat::SideId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::command::{Command, Range};
use crate::is_default;

pub use difficulty::Difficulty;
pub use enquiry::Enquiry;
pub(crate) use knowledge::Knowledge;
pub(crate) use memory::Memory;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Temperament {
    Cautious,
    Steady,
    Bold,
}

struct Tactics {
    /// The share of a squad that it will lose before the squad pulls back.
    nerve: f64,
    /// The share of the battle for which it waits in cover for the enemy to come.
    patience: f64,
    /// The range in steps to which it closes when it attacks.
    closes_to: u32,
    /// In an assault, how many enemy losses it takes to make up for one of its own.
    fear: f64,
}

impl Temperament {
    fn tactics(self) -> Tactics {
        match self {
            Temperament::Cautious => Tactics { nerve: 0.35, patience: 0.85, closes_to: 7, fear: 1.6 },
            Temperament::Steady => Tactics { nerve: 0.6, patience: 0.6, closes_to: 5, fear: 1.0 },
            Temperament::Bold => Tactics { nerve: 0.8, patience: 0.4, closes_to: 3, fear: 0.5 },
        }
    }
}

/// What the player does for the solo opponent.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum SoloDeed {
    /// It plays on, up to its next question or order. To an enquiry, this says no.
    Go,
    /// Answers its question.
    Sees { enemies: Vec<Sighting> },
    /// Answers its enquiry, with some of what that offers.
    Near {
        #[ts(optional)]
        building: Option<BuildingId>,
        #[serde(default)]
        #[ts(optional, as = "Option<Vec<UnitId>>")]
        units: Vec<UnitId>,
    },
    /// Somebody has moved, and that was not entered.
    Forget,
    /// It asks which of its units on watch the enemy that has just acted can see, and so be seen by.
    Watch,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "SoloSighting", optional_fields)]
pub struct Sighting {
    pub unit: UnitId,
    /// The table's photo gives it, if it is left out.
    pub range: Option<Range>,
    /// As last told, if left out.
    pub cover: Option<bool>,
    /// That of the asker's building which bears on it. As last told if left out, or else the one with most windows.
    pub face: Option<Face>,
}

/// These are stored in battles: add to them, and never change what one means.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SoloEvent {
    Asked {
        unit: UnitId,
    },
    /// The question is put to an enemy's unit, about the solo opponent's watchers.
    WatchersAsked {
        unit: UnitId,
    },
    Answered {
        unit: UnitId,
        seen: Vec<Seen>,
    },
    Ordered(Order),
    /// The order's move has been made, or could not be.
    Followed,
    Forgot,
    Enquired(Enquiry),
    Told {
        enquiry: Enquiry,
        building: Option<BuildingId>,
        units: Vec<UnitId>,
    },
    /// Where the card that it has just played takes effect.
    Named {
        side: SideId,
        card: CardId,
        spot: String,
    },
    /// With the map: the units whose part in the plan changes.
    Planned(Vec<(UnitId, Option<tactics::Job>)>),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Seen {
    pub unit: UnitId,
    pub steps: u32,
    pub cover: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub face: Option<Face>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Order {
    pub unit: UnitId,
    pub text: String,
    /// The move, which is made once the dice of its shot or rally are all rolled.
    pub course: Option<Course>,
    /// It looks for a shot after the move, and has a second order for that.
    #[serde(default, skip_serializing_if = "is_default")]
    pub then_fires: bool,
    /// With the map, in place of a course.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sketch: Option<tactics::Sketch>,
    /// What is left of such an order to carry out, each part once the dice of the last are rolled.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub then: Vec<Command>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Course {
    pub heading: Heading,
    /// It is meant to end in cover.
    pub cover: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub run: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Heading {
    Towards(UnitId),
    /// At the nearest enemy, which it cannot see.
    Forward,
    Objective(u32),
    Back,
    /// To the nearest cover.
    Cover,
    Into(BuildingId),
    /// Up against it, to set it alight.
    Wall(BuildingId),
}

impl Order {
    pub(crate) fn new(unit: UnitId, text: String) -> Order {
        Order { unit, text, course: None, then_fires: false, sketch: None, then: Vec::new() }
    }
}

impl Course {
    pub fn new(heading: Heading, cover: bool) -> Course {
        Course { heading, cover, run: false }
    }
}

impl Heading {
    pub fn is_an_advance(self) -> bool {
        !matches!(self, Heading::Back | Heading::Cover | Heading::Into(_))
    }
}

/// The first of the best.
fn best_of<T>(all: impl IntoIterator<Item = (f64, T)>) -> Option<(f64, T)> {
    all.into_iter().reduce(|best, it| if it.0 > best.0 { it } else { best })
}
