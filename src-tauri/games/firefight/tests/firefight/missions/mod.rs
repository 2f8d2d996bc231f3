//! What real missions ask for.

mod support;
