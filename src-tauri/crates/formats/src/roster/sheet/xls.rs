//! The workbook of Excel 97 to 2003.

use std::io::{Cursor, Read};

use adjutant_engine::limits::LARGEST_FILE;
use calamine::{Data, DataRef, Range, Reader, SheetVisible, Xls, XlsError, XlsOptions};

use super::MOST_COLUMNS;
use super::rows::Sheet;
use super::workbook::{MOST_SHEETS, choose, damaged, text_of};
use crate::roster::list::MOST_PARTS;
use crate::roster::{BadList, List, Result, other};

/// In all its sheets, with the empty ones between their corners.
const MOST_CELLS: usize = 1_000_000;
const UNREADABLE: &str = "it is an office document that is protected, damaged or no spreadsheet. \
    Save it as .xlsx or CSV, with no password";

// The types of record that are looked at.
const SHEET: u16 = 0x85;
const SHARED_TEXTS: u16 = 0xFC;
const CONTINUATION: u16 = 0x3C;
const SHARED_TEXT_CELL: u16 = 0xFD;

pub(in crate::roster) fn read_xls(bytes: &[u8], pick: Option<&str>) -> Result<List> {
    let Some(stream) = workbook_stream(bytes) else { return other(UNREADABLE) };
    check_bulk(&stream)?;
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS;
    // calamine panics on some records that are cut short.
    let opened = std::panic::catch_unwind(|| Xls::new_with_options(Cursor::new(bytes), options));
    let mut workbook = opened.map_err(|_| BadList::Other(UNREADABLE.to_owned()))?.map_err(fault)?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.sort_by_key(|sheet| sheet.visible != SheetVisible::Visible);
    let mut read = |name: &str| read_sheet(&workbook.worksheet_range(name).map_err(fault)?);
    choose(sheets.iter().map(|sheet| (sheet.name.clone(), read(&sheet.name))), pick)
}

fn fault(why: XlsError) -> BadList {
    match why {
        XlsError::Password => BadList::Other(UNREADABLE.to_owned()),
        XlsError::CellLimitExceeded { .. } => BadList::TooMuch,
        why => damaged(why),
    }
}

fn read_sheet(range: &Range<Data>) -> Result<List> {
    let (mut sheet, first) = (Sheet::new("Excel"), range.start().map_or(0, |(row, _)| row));
    let text = |cell: &Data| match cell {
        Data::String(words) => text_of(&DataRef::SharedString(words)),
        Data::Float(number) => text_of(&DataRef::Float(*number)),
        Data::DateTime(date) => text_of(&DataRef::DateTime(*date)),
        other => Ok(other.to_string()),
    };
    for (row, number) in range.rows().zip(u64::from(first) + 1..) {
        let width = row.iter().rposition(|cell| *cell != Data::Empty).map_or(0, |last| last + 1);
        sheet.row(number, &row[..width.min(MOST_COLUMNS)].iter().map(text).collect::<Result<Vec<_>>>()?)?;
    }
    sheet.finish()
}

fn workbook_stream(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).ok()?;
    let name = ["Workbook", "Book"].into_iter().find(|name| file.is_stream(name))?;
    let mut stream = Vec::new();
    file.open_stream(name).ok()?.take(LARGEST_FILE as u64).read_to_end(&mut stream).ok()?;
    Some(stream)
}

/// Looks before calamine does, which holds every sheet at once, with a copy of a shared text for each cell that has it.
fn check_bulk(mut stream: &[u8]) -> Result<()> {
    let (mut records, mut sheets, mut texts, mut uses) = (0, 0, Vec::new(), Vec::new());
    let mut is_in_texts = false;
    while let Some((&[a, b, c, d], rest)) = stream.split_first_chunk() {
        let (kind, length) = (u16::from_le_bytes([a, b]), usize::from(u16::from_le_bytes([c, d])));
        let Some((body, rest)) = rest.split_at_checked(length) else { break };
        is_in_texts = kind == SHARED_TEXTS || is_in_texts && kind == CONTINUATION;
        match (kind, body) {
            (SHEET, _) => sheets += 1,
            (SHARED_TEXT_CELL, &[_, _, _, _, _, _, a, b, c, d, ..]) => {
                uses.push(u32::from_le_bytes([a, b, c, d]))
            }
            _ if is_in_texts => texts.push(body),
            _ => {}
        }
        // Padding reads as records of no type.
        (records, stream) = (records + usize::from(kind != 0), rest);
        if records > MOST_PARTS || sheets > 5 * MOST_SHEETS {
            return Err(BadList::TooMuch);
        }
    }
    let lengths = text_lengths(&texts);
    let letters = uses
        .iter()
        .filter_map(|&text| lengths.get(text as usize))
        .fold(0_usize, |sum, length| sum.saturating_add(*length));
    if letters > LARGEST_FILE || lengths.len() > MOST_PARTS { Err(BadList::TooMuch) } else { Ok(()) }
}

/// Of each shared text. One can run on into the next record, which then says again how wide its letters are.
fn text_lengths(records: &[&[u8]]) -> Vec<usize> {
    let mut bytes = records
        .iter()
        .flat_map(|record| record.iter().enumerate().map(|(at, &byte)| (at == 0, usize::from(byte))))
        .skip(8)
        .peekable();
    let next_text = || {
        let mut number =
            |width: usize| (0..width).try_fold(0, |sum, at| Some(sum | bytes.next()?.1 << (8 * at)));
        let (length, mut flags) = (number(2)?, number(1)?);
        let runs = if flags & 8 == 0 { 0 } else { number(2)? };
        let extra = if flags & 4 == 0 { 0 } else { number(4)? };
        for _ in 0..length {
            if let Some((_, again)) = bytes.next_if(|(starts_record, _)| *starts_record) {
                flags = again;
            }
            bytes.nth(flags & 1)?;
        }
        bytes.by_ref().take(extra.saturating_add(4 * runs)).for_each(drop);
        Some(length)
    };
    std::iter::from_fn(next_text).take(MOST_PARTS + 1).collect()
}
