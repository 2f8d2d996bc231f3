//! Why a command was not carried out. None of these may depend on another side's secrets.

use adjutant_engine::dice::BadDice;
use adjutant_engine::limits::{self, OutOfBounds};
use adjutant_engine::words;
use serde::Serialize;

use crate::forces::names::{says, whose};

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
    NotNow { why: &'static str },
    #[error("It is {} turn.", whose(.active))]
    NotYourTurn { active: String },
    #[error("{}.", says(.side, "has yet to buy its force"))]
    NotMustered { side: String },
    #[error("{} {what}.", says(.side, "has yet to"))]
    NotReady { side: String, what: String },
    #[error("{why}")]
    BadForce { why: String },
    #[error("{unit} is out of the battle.")]
    UnitIsOut { unit: String },
    #[error("{unit} cannot move: {why}.")]
    CannotMove { unit: String, why: &'static str },
    #[error("{unit} cannot enter {terrain}.")]
    Impassable { unit: String, terrain: &'static str },
    #[error("{unit} cannot fire: {why}.")]
    CannotFire { unit: String, why: &'static str },
    #[error("{unit} cannot ram: {why}.")]
    CannotRam { unit: String, why: &'static str },
    #[error("{unit} cannot do that: {why}.")]
    Unable { unit: String, why: &'static str },
    #[error("That cannot be attacked: {why}.")]
    BadTarget { why: &'static str },
    #[error("{unit} has a range of {range}, and by the hex numbers the target is {distance} away.")]
    OutOfRange { unit: String, range: u8, distance: u32 },
    #[error("A missile has exploded this turn within {hexes} hexes of there.")]
    Fratricide { hexes: u8 },
    #[error("{why}.")]
    NoneLeft { why: &'static str },
}

impl adjutant_engine::game::Refusal for Refusal {}

impl Refusal {
    /// From a fault in looking up one of the scenario's ids.
    pub(crate) fn unknown_name(fault: String) -> Refusal {
        Refusal::UnknownName { why: words::sentence(&words::capital(&fault)) }
    }
}

pub(crate) type Ruling<T = ()> = Result<T, Refusal>;

pub(crate) fn known(what: &'static str, id: impl Into<u32>, count: usize) -> Ruling {
    let id = id.into();
    if (id as usize) < count { Ok(()) } else { Err(Refusal::Unknown { what, id }) }
}

pub(crate) fn within(what: &'static str, value: impl Into<i64>, least: u32, most: impl Into<i64>) -> Ruling {
    Ok(limits::within(what, value.into(), least.into(), most.into())?)
}

/// The first reason that holds.
pub(crate) fn unless(
    reasons: &[(bool, &'static str)],
    refuse: impl FnOnce(&'static str) -> Refusal,
) -> Ruling {
    reasons.iter().find(|(holds, _)| *holds).map_or(Ok(()), |(_, why)| Err(refuse(why)))
}

pub(crate) fn not_now(reasons: &[(bool, &'static str)]) -> Ruling {
    unless(reasons, |why| Refusal::NotNow { why })
}

pub(crate) fn bad_target(reasons: &[(bool, &'static str)]) -> Ruling {
    unless(reasons, |why| Refusal::BadTarget { why })
}

pub(crate) fn none_left(holds: bool, why: &'static str) -> Ruling {
    unless(&[(holds, why)], |why| Refusal::NoneLeft { why })
}
