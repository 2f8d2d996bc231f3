//! Sides and their units: what they are, and how they are bought, brought on and hidden.

pub(crate) mod arrivals;
pub(crate) mod concealed;
pub(crate) mod counters;
pub mod muster;
pub(crate) mod side;
pub(crate) mod unit;
