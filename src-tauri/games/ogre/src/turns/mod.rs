//! Turns: the phases, the score and the end.

pub(crate) mod ending;
pub(crate) mod phases;
pub(crate) mod score;
