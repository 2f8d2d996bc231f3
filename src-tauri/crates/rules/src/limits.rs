//! What a roster or a scenario from a file can hold.

/// After unzipping too.
pub const LARGEST_FILE: usize = 20 * 1024 * 1024;
pub const MOST_UNITS: usize = 2000;
/// Levels of nesting.
pub const DEEPEST: usize = 64;
