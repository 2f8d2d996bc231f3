//! Fire: who may attack, at what odds, and what comes of it.

pub(crate) mod attack;
pub(crate) mod combat_roll;
pub(crate) mod guns;
pub(crate) mod harm;
pub(crate) mod play;
pub(crate) mod preview;
pub mod results_table;
pub(crate) mod strikes;
