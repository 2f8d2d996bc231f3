//! Where things stand, on a plane or on hexes. Stored events hold outcomes, so no float here decides a replay.

mod hex;
mod plane;

pub use hex::{Hex, Lower};
pub use plane::{ACROSS, Area, Point, Spot, apart, between, towards};
