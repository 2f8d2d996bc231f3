//! Why a building, or a change to one, is refused.

use adjutant_engine::limits::{OutOfBounds, within};
use adjutant_engine::size::{BadSize, Size};
use adjutant_engine::text::BadName;
use serde::Serialize;

use crate::model::{MOST_OPENINGS, MOST_STOREYS, MOST_WINGS};
use crate::village::{MOST_BUILDINGS, MOST_PROTECTION};

#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "rule", content = "detail", rename_all = "snake_case")]
pub enum BadBuilding {
    #[error(transparent)]
    BadName(#[from] BadName),
    #[error("A base of {base} is larger than the building, which is {size}.")]
    BaseTooLarge { base: Box<Size>, size: Box<Size> },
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

/// What a refusal calls a number, and the least and the most that it can be.
pub(crate) struct Limit(&'static str, u32, u32);

impl Limit {
    pub const BUILDINGS: Limit = Limit("The number of buildings", 1, MOST_BUILDINGS as u32);
    pub const WINGS: Limit = Limit("The number of wings", 0, MOST_WINGS);
    pub const STOREYS: Limit = Limit("Storeys", 1, MOST_STOREYS);
    pub const OPENINGS: Limit = Limit("The doors or windows of a face", 0, MOST_OPENINGS);
    pub const PROTECTION: Limit = Limit("Protection", 0, MOST_PROTECTION);
    pub const MINUTES_PASSED: Limit = Limit("Minutes", 1, 6000);
    pub const MINUTES_LEFT: Limit = Limit("Minutes", 0, 6000);
    pub const HITS: Limit = Limit("Hits", 1, 100);
    pub const FIRE_FIGHTERS: Limit = Limit("Fire-fighters", 0, 9999);

    pub fn check(self, value: u32) -> Result<(), BadBuilding> {
        Ok(within(self.0, value.into(), self.1.into(), self.2.into())?)
    }
}
