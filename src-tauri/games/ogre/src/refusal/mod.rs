//! Why a command was not carried out. None of these may depend on another side's secrets.

mod reasons;

use adjutant_engine::dice::BadDice;
use adjutant_engine::limits::{self, OutOfBounds};
use adjutant_engine::words;
use indexmap::IndexMap;
use serde::{Serialize, Serializer};

use crate::forces::muster::{Currency, LONGEST_ID, in_sixths};
use crate::script::query::place_of;
use crate::sentences::names::{says, whose};
use crate::spec::MOST_UNITS;
use crate::state::Terrain;

pub use reasons::{Amount, BadTarget, Cannot, Lack, Timing};

#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "rule", rename_all = "snake_case")]
pub enum Refusal {
    #[error("This battle has no {what} {id}.")]
    Unknown { what: &'static str, id: u32 },
    #[error(transparent)]
    OutOfBounds(#[from] OutOfBounds),
    #[error("{why}")]
    BadHex { why: String },
    #[error("{why}")]
    UnknownName { why: String },
    #[error("The answer must be from {least} to {most}.")]
    BadAnswer { least: i32, most: i32 },
    #[error("{fault}")]
    BadDice {
        #[from]
        fault: BadDice,
    },
    #[error("Only {side} can do that.")]
    NotYourSeat { side: String },
    #[error("The battle is over. Undo to play on.")]
    BattleOver,
    #[error("Not now: {why}.")]
    #[serde(rename = "not_now")]
    Untimely {
        #[from]
        why: Timing,
    },
    #[error("It is {} turn.", whose(.active))]
    NotYourTurn { active: String },
    #[error("{}.", says(.side, "has yet to buy its force"))]
    NotMustered { side: String },
    #[error("{} {what}.", says(.side, "has yet to"))]
    NotReady {
        side: String,
        #[serde(serialize_with = "as_words")]
        what: Unready,
    },
    #[error("{why}")]
    BadForce {
        #[from]
        #[serde(serialize_with = "as_words")]
        why: BadForce,
    },
    #[error("{unit} is out of the battle.")]
    UnitIsOut { unit: String },
    #[error("{unit} cannot move: {why}.")]
    CannotMove { unit: String, why: Cannot },
    #[error("{unit} cannot enter {terrain}.")]
    Impassable {
        unit: String,
        #[serde(serialize_with = "as_words")]
        terrain: Obstacle,
    },
    #[error("{unit} cannot fire: {why}.")]
    CannotFire { unit: String, why: Cannot },
    #[error("{unit} cannot ram: {why}.")]
    CannotRam { unit: String, why: Cannot },
    #[error("{unit} cannot do that: {why}.")]
    Unable { unit: String, why: Cannot },
    #[error("That cannot be attacked: {why}.")]
    BadTarget {
        #[from]
        why: BadTarget,
    },
    #[error("{unit} has a range of {range}, and by the hex numbers the target is {distance} away.")]
    OutOfRange { unit: String, range: u8, distance: u32 },
    #[error("A missile has exploded this turn within {hexes} hexes of there.")]
    Fratricide { hexes: u8 },
    #[error("{why}.")]
    NoneLeft {
        #[from]
        why: Lack,
    },
}

/// What a side must do before the battle can begin.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Unready {
    #[error("buy: {group}")]
    Buy { group: String },
    #[error("place its concealed infantry, under Secrets")]
    PlaceInfantry,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum BadForce {
    #[error("A force can have at most {MOST_UNITS} units.")]
    TooLarge,
    #[error("A type’s id can have at most {LONGEST_ID} letters.")]
    IdTooLong,
    /// With the scenario reader's account of the id.
    #[error("{}", words::sentence(&words::capital(.0)))]
    UnknownType(String),
    #[error("{name} cannot be bought in this battle.")]
    NotForSale { name: String },
    #[error("The most is {most} of {name}.")]
    TooMany { name: String, most: u16 },
    #[error("That is {} {}, and the budget is {}.",
        .currency.amount(*.spent), .currency.name().to_lowercase(), .currency.amount(*.budget))]
    OverBudget { currency: Currency, spent: u32, budget: u32 },
    #[error("That makes {vehicles} vehicles and guns in all, and there are {tokens} tokens.")]
    OverTokens { vehicles: u32, tokens: u32 },
    #[error("All its infantry must ride, and its vehicles have room for {room} of {squads} squads.")]
    MustRide { room: u32, squads: u32 },
    #[error("Buy at least one unit.")]
    Empty,
    #[error("Spend at least {} armour units.", in_sixths(*.least_sixths))]
    Underspent { least_sixths: u32 },
}

#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum Obstacle {
    #[error("{}", .0.name())]
    Terrain(Terrain),
    #[error("a damaged hex")]
    DamagedHex,
}

fn as_words<S: Serializer>(reason: &impl std::fmt::Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(reason)
}

impl adjutant_engine::game::Refusal for Refusal {}

impl Refusal {
    /// From a fault in looking up one of the scenario's ids.
    pub(crate) fn unknown_name(fault: String) -> Refusal {
        Refusal::UnknownName { why: words::sentence(&words::capital(&fault)) }
    }
}

pub(crate) type Ruling<T = ()> = Result<T, Refusal>;

pub(crate) fn within(what: Amount, value: impl Into<i64>, least: u32, most: impl Into<i64>) -> Ruling {
    Ok(limits::within(what.words(), value.into(), least.into(), most.into())?)
}

pub(crate) fn look_up_id<'a, T>(what: &str, id: &str, all: &'a IndexMap<String, T>) -> Ruling<&'a T> {
    place_of(what, id, all).map(|place| &all[place]).map_err(Refusal::unknown_name)
}

pub(crate) fn refuse_if(holds: bool, why: impl Into<Refusal>) -> Ruling {
    if holds { Err(why.into()) } else { Ok(()) }
}

/// Refuses for the first reason that holds.
pub(crate) fn first_of(reasons: &[(bool, Cannot)], refuse: impl FnOnce(Cannot) -> Refusal) -> Ruling {
    reasons.iter().find(|(holds, _)| *holds).map_or(Ok(()), |(_, why)| Err(refuse(*why)))
}

impl From<BadForce> for String {
    fn from(why: BadForce) -> String {
        why.to_string()
    }
}
