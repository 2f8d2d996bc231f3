//! What real missions ask for.

mod people;
mod scripts;
mod support;
mod wounded;
