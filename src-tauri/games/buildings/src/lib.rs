//! Model buildings: their measurements, protection, fires and clocks.
//!
//! A `Village` knows nothing of units. The firefight keeps one, and so does `tracker`, the game that
//! offers these rules on their own.

mod by_hand;
mod clocks;
mod fault;
mod fire;
mod model;
mod rules;
mod sentences;
pub mod tracker;
mod view;
mod village;

pub use by_hand::Change;
pub use clocks::{Clock, Headcount, Work};
pub use fault::BadBuilding;
pub use fire::{FIRE_DIE, FireCheck, chance_of_fire};
pub use model::{Face, Material, Measures, Model};
pub use rules::{BuildingRules, Cover, DEFAULTS, standard_rules};
pub use view::{BuildingView, ClockView, Surroundings, VillageView};
pub use village::{Building, BuildingId, MOST_BUILDINGS, Village, VillageEvent};
