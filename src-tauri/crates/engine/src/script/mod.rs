//! Runs a scenario's triggers, an effect at a time. A game supplies the moments, the effects and the queries.

mod cast;
mod runner;
mod tables;
mod text;

pub use cast::{Cast, List, Run, Script};
pub use runner::{Allowance, Runner, Step};
pub use tables::{Row, Table};
pub use text::{ROLES, figure, parts};
