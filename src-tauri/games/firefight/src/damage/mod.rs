//! What hits do to figures, vehicles and nerve.

pub(crate) mod casualties;
pub(crate) mod harm;
pub(crate) mod vehicles;
