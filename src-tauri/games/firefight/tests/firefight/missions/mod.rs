//! What real missions ask for.

mod scripts;
mod support;
mod wounded;
