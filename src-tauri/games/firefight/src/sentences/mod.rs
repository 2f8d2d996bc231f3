//! The battle and its rules in words.

pub(crate) mod by_hand;
pub(crate) mod log;
pub(crate) mod rulebook;
pub(crate) mod table_changes;
