//! A sheet with a row for each unit, as CSV, as pasted text or in a workbook.

pub(super) mod cells;
mod export;
mod header;
mod ods;
mod row;
mod rows;
mod text;
mod workbook;
mod xls;
mod xlsx;

use super::{BadList, Result};
pub use export::to_csv;
pub(super) use header::Column;
pub(super) use ods::read_ods;
pub(super) use text::read_text;
pub(super) use xls::read_xls;
pub(super) use xlsx::read_xlsx;

/// The rest of a row is not looked at.
const MOST_COLUMNS: usize = 256;
/// The header is among these, not counting blank ones.
const HEADER_ROWS: usize = 100;
/// Excel's own limit is 32,767 characters.
const LONGEST_CELL: usize = 100_000;

fn cell_text(cell: &str) -> Result<String> {
    if cell.len() > LONGEST_CELL { Err(BadList::TooMuch) } else { Ok(cell.trim().to_owned()) }
}
