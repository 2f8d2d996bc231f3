//! Model buildings: their measurements, protection, fires and clocks.
//!
//! A `Village` knows nothing of units. The firefight keeps one, and so does `tracker`, the game that
//! offers these rules on their own.

mod by_hand;
mod clocks;
mod fault;
mod fire;
mod handouts;
mod log;
mod model;
mod rulebook;
mod rules;
mod table_changes;
pub mod tracker;
mod view;
mod village;

pub use by_hand::Change;
pub use clocks::{Clock, Headcount, Work};
pub use fault::BadBuilding;
pub use fire::{FIRE_DIE, FireCheck, chance_of_fire};
pub use model::{Face, Material, Measures, Model};
pub use rules::DEFAULTS;
pub use rules::{BuildingRules, Cover, standard_rules};
pub use view::Surroundings;
pub use view::{BuildingView, ClockView, VillageView};
pub use village::{Building, BuildingId, MOST_BUILDINGS, Village, VillageEvent};
