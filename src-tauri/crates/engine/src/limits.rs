//! Limits: what a file can hold, and a number that is out of bounds.

/// After unzipping too.
pub const LARGEST_FILE: usize = 20 * 1024 * 1024;
pub const MOST_UNITS: usize = 2000;
/// Levels of nesting.
pub const DEEPEST: usize = 64;
/// The last millisecond that the UI's `Date` can hold.
pub const LATEST: i64 = 8_640_000_000_000_000;

#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, thiserror::Error)]
#[error("{what} must be from {least} to {most}, not {value}.")]
pub struct OutOfBounds {
    what: &'static str,
    value: i64,
    least: i64,
    most: i64,
}

/// Each game wraps this in its own refusal.
pub fn within(what: &'static str, value: i64, least: i64, most: i64) -> Result<(), OutOfBounds> {
    if (least..=most).contains(&value) { Ok(()) } else { Err(OutOfBounds { what, value, least, most }) }
}
