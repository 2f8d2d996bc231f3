//! Forces, as they are built and kept between battles.

pub mod armoury;
pub mod names;
pub mod quick;
pub mod ready;
pub mod roster;
