//! Why something cannot be so of a building.

use adjutant_engine::limits::{self, OutOfBounds};
use adjutant_engine::size::BadSize;
use adjutant_engine::text::BadName;
use serde::Serialize;

#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "rule", content = "detail", rename_all = "snake_case")]
pub enum BadBuilding {
    #[error(transparent)]
    BadName(#[from] BadName),
    #[error("A base of {base} is larger than the building, which is {size}.")]
    BaseTooLarge { base: String, size: String },
    #[error(transparent)]
    OutOfBounds(#[from] OutOfBounds),
    #[error("There is no building {0}.")]
    UnknownBuilding(u16),
    #[error("There is no clock {0} on that building.")]
    UnknownClock(u32),
    #[error("With the simple option, buildings have no protection, fires or clocks.")]
    Simple,
    #[error("{0} is a ruin.")]
    Ruin(String),
    #[error("{0} has burnt out, and nobody can enter it again.")]
    Gutted(String),
    #[error("{0} is burning already.")]
    AlreadyBurning(String),
    #[error("{0} is not burning.")]
    NotBurning(String),
    #[error("{0} has no water near, so its fire cannot be fought.")]
    NoWater(String),
    #[error("{0} is prepared already.")]
    AlreadyPrepared(String),
    #[error(transparent)]
    #[serde(untagged)]
    BadSize(#[from] BadSize),
}

pub(crate) fn within(
    what: &'static str,
    value: impl Into<i64>,
    least: i64,
    most: i64,
) -> Result<(), BadBuilding> {
    Ok(limits::within(what, value.into(), least, most)?)
}
