//! What hits do to figures, vehicles and morale.

pub(crate) mod casualties;
pub(crate) mod harm;
pub(crate) mod saves;
pub(crate) mod vehicles;
