//! Runs a scenario's triggers, an effect at a time. A game supplies the moments, the effects and the queries.

mod cast;
mod runner;
mod tables;
mod text;

pub use cast::{Cast, List, Run, Script};
pub use runner::{Allowance, DEEPEST, Runner, Step};
pub use tables::{Row, Table, only_d6};
pub use text::{ROLES, figure, parts};
