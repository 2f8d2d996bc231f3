//! Excel's workbook.

use std::io::Cursor;

use calamine::{Reader, SheetVisible, Xlsx, XlsxError};

use super::MOST_COLUMNS;
use super::rows::Sheet;
use super::workbook::{choose, damaged, text_of};
use crate::roster::{BadList, List, Result};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub(in crate::roster) fn read_xlsx(bytes: &[u8], pick: Option<&str>) -> Result<List> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.sort_by_key(|sheet| sheet.visible != SheetVisible::Visible);
    choose(sheets.into_iter().map(|sheet| (sheet.name.clone(), read_sheet(&mut workbook, &sheet.name))), pick)
}

/// A cell at a time, because a whole range takes memory for every cell between its corners.
fn read_sheet(workbook: &mut Workbook, name: &str) -> Result<List> {
    let mut cells = match workbook.worksheet_cells_reader(name) {
        Err(XlsxError::NotAWorksheet(_)) => return Err(BadList::Empty),
        cells => cells.map_err(damaged)?,
    };
    let (mut sheet, mut row, mut current) = (Sheet::new("Excel"), Vec::new(), 0);
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let (number, column) = (cell.get_position().0, cell.get_position().1 as usize);
        if number != current {
            sheet.row(u64::from(current) + 1, &std::mem::take(&mut row))?;
            current = number;
        }
        let text = text_of(cell.get_value())?;
        if column < MOST_COLUMNS && !text.is_empty() {
            row.resize(row.len().max(column + 1), String::new());
            row[column] = text;
        }
    }
    sheet.row(u64::from(current) + 1, &row)?;
    sheet.finish()
}
