//! Where things stand, on a plane or on hexes. Stored events hold outcomes, so no float here decides a replay.

mod battlefield;
mod grid;
mod hex;
mod paths;
mod plane;
mod rules;
mod shade;
mod shape;
mod sight;

pub use battlefield::{BEHIND, Battlefield, Piece};
pub use grid::hexagon;
pub use hex::{Hex, Lower};
pub use paths::{Mover, Route};
pub use plane::{
    ACROSS, Area, Point, Spot, apart, bearing, between, nearest_to, on_bearing, rounded, towards,
};
pub use rules::{Screen, TerrainRule, TerrainRules};
pub use shade::Shade;
pub use shape::crosses_itself;
pub use sight::Sight;
