//! Other people's files in, ours out.

pub mod photo;
pub mod print;
pub mod roster;
