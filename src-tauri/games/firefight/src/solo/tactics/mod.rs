//! The solo opponent with the map. It asks nothing.

mod record;

pub use record::{Goal, Job, Sketch};
