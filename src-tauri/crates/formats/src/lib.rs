//! Files for the world outside the app.

pub mod print;
