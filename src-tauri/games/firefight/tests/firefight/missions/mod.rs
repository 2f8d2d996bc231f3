//! What real missions ask for.

mod hidden;
mod people;
mod scripts;
mod support;
mod wounded;
