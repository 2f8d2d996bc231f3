//! A sheet with a row for each unit, as CSV, as pasted text or in a workbook.

mod cells;
mod export;
mod header;
mod rows;
mod text;
mod workbook;

use super::{BadList, Result};
pub use export::to_csv;
pub(super) use text::read_text;
pub(super) use workbook::read_workbook;

/// The rest of a row is not looked at.
const MOST_COLUMNS: usize = 256;
/// The header is among these, not counting blank ones.
const HEADER_ROWS: usize = 100;
/// Excel's own limit is 32,767 characters.
const LONGEST_CELL: usize = 100_000;

fn cell_text(cell: &str) -> Result<String> {
    if cell.len() > LONGEST_CELL { Err(BadList::TooMuch) } else { Ok(cell.trim().to_owned()) }
}
