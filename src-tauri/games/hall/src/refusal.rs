//! Why a command was not carried out. None of these may depend on a secret that the seat is not shown.

use adjutant_engine::limits::{self, OutOfBounds};
use serde::Serialize;

#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "rule", rename_all = "snake_case")]
pub enum Refusal {
    #[error("This game has no {what} {id}.")]
    Unknown { what: &'static str, id: usize },
    #[error(transparent)]
    OutOfBounds(#[from] OutOfBounds),
    #[error("Only the umpire can do that.")]
    UmpireOnly,
    #[error("That is for the {who} of {team}.")]
    NotYourSeat { team: String, who: &'static str },
    #[error("Too late: this missed the clock, and turn {turn} is closed.")]
    MissedTheClock { turn: u8 },
    #[error("Not now: {why}.")]
    NotNow { why: &'static str },
    #[error("{team} has locked its orders. Its commander can unlock them.")]
    Locked { team: String },
    #[error("Not done: the orders of {team} have changed since they were shown. Check them, and try again.")]
    Stale { team: String },
    #[error("{why}")]
    Illegal { why: String },
    #[error("{team} is short of {short}.")]
    Unaffordable { team: String, short: String },
    #[error("{from} has no link with {to}: stocks pass one link of the chain at a time.")]
    NoLink { from: String, to: String },
}

impl adjutant_engine::game::Refusal for Refusal {}

pub fn illegal<T>(why: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal::Illegal { why: why.into() })
}

pub fn known(what: &'static str, id: usize, count: usize) -> Result<(), Refusal> {
    if id < count { Ok(()) } else { Err(Refusal::Unknown { what, id }) }
}

pub fn within(
    what: &'static str,
    value: impl Into<usize>,
    least: usize,
    most: impl Into<usize>,
) -> Result<(), Refusal> {
    Ok(limits::within(what, value.into() as i64, least as i64, most.into() as i64)?)
}
