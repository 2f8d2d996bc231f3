//! Cruise missiles and their blasts.

pub(crate) mod blast;
pub(crate) mod play;
