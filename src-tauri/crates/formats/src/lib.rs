//! Other people's files in, ours out.

pub mod converter;
pub mod label;
pub mod memory;
pub mod photo;
pub mod print;
pub mod qr;
pub mod report;
pub mod roster;
pub mod table_photo;
