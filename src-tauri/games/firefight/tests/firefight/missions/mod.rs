//! What real missions ask for.

mod support;
mod wounded;
