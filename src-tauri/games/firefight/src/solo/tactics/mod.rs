//! The solo opponent with the map. It asks nothing.
//!
//! A `Board` is the battle as its seat knows it. `stakes` says what the mission scores, and `plan` gives each unit a
//! job. `choice` then weighs all that each unit could do and everywhere that it could go, by the `harm` that it would
//! do and take there and by its `errand`. The best becomes an `order`, which `play` carries out by a player's commands.
//!
//! All worth is in points. A figure is worth its point, and a little more for the fight that is left in it.

mod board;
mod choice;
mod deeds;
mod errand;
mod fighter;
mod ground;
mod harm;
mod memo;
pub(crate) mod order;
mod plan;
mod play;
mod position;
mod record;
mod stakes;
mod style;
mod support;

pub(crate) use board::Board;
pub(crate) use memo::Memo;
pub use record::{Goal, Job, Sketch};
