//! Shooting: the range, who fires with what, and the odds.

pub(crate) mod aiming;
pub mod chain;
pub mod odds;
pub(crate) mod preview;
pub(crate) mod range;
pub(crate) mod shot;
pub mod worked;
