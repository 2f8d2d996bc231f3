//! xlsx.

use std::io::Cursor;

use adjutant_engine::words::excerpt;
use calamine::{DataRef, Reader, SheetVisible, Xlsx, XlsxError};

use super::rows::Sheet;
use super::{MOST_COLUMNS, cell_text};
use crate::roster::{BadList, List, Result};

const MOST_SHEETS: usize = 50;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

fn damaged(why: XlsxError) -> BadList {
    BadList::Damaged(why.to_string().chars().take(200).collect())
}

/// The first sheet that has units. Others that have some are named in a warning.
pub(in crate::roster) fn read_workbook(bytes: &[u8]) -> Result<List> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.sort_by_key(|sheet| sheet.visible != SheetVisible::Visible);
    let mut found = Err(BadList::Empty);
    for name in sheets.iter().take(MOST_SHEETS).map(|sheet| &sheet.name) {
        match (&mut found, read_sheet(&mut workbook, name)) {
            (Ok(List { entries, warnings, .. }), other) if !entries.is_empty() => {
                if other.is_ok_and(|list| !list.entries.is_empty()) {
                    warnings.push(format!(
                        "The sheet “{}” has units too, which are not read. Paste its rows to import them.",
                        excerpt(name)
                    ));
                }
            }
            (Ok(_) | Err(BadList::NoHeader(_)), Err(BadList::NoHeader(_) | BadList::Empty)) => {}
            (_, read @ (Ok(_) | Err(BadList::NoHeader(_) | BadList::Empty))) => found = read,
            (_, Err(why)) => return Err(why),
        }
    }
    found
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

fn text_of(value: &DataRef) -> Result<String> {
    Ok(match value {
        DataRef::SharedString(words) => cell_text(words)?,
        DataRef::String(words) | DataRef::DateTimeIso(words) | DataRef::DurationIso(words) => {
            cell_text(words)?
        }
        DataRef::Int(number) => number.to_string(),
        // Never three decimals, which would be read as thousands.
        DataRef::Float(number) => ((number * 100.0).round() / 100.0).to_string(),
        DataRef::Bool(flag) => flag.to_string(),
        // Most likely a name such as "1-2", which the spreadsheet took for a date.
        DataRef::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        DataRef::Error(error) => error.to_string(),
        DataRef::Empty => String::new(),
    })
}
