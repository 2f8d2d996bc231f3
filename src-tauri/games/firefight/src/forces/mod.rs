//! Forces, as they are built and kept between battles.

pub mod armoury;
pub mod quick;
pub mod ready;
pub mod roster;
