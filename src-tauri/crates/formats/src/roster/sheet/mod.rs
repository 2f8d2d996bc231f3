//! A sheet with a row for each unit, as CSV, as pasted text or in a workbook.

mod cells;
mod export;
mod header;
mod rows;
mod text;
mod workbook;

pub use export::to_csv;
pub(super) use text::read_text;
pub(super) use workbook::read_workbook;

/// The rest of a row is not looked at.
const MOST_COLUMNS: usize = 256;
/// The header is among these, not counting blank ones.
const HEADER_ROWS: usize = 100;
