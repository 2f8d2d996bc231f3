//! CSV, TSV and cells pasted from a spreadsheet.

use super::header::Header;
use super::rows::Sheet;
use super::{MOST_COLUMNS, cell_text, cells};
use crate::roster::{BadList, List, Result};

/// The csv reader takes eight bytes for each cell of a row.
const MOST_CELLS: usize = 4_000_000;

/// The separator is the one that gives a header.
pub(in crate::roster) fn read_text(text: &str) -> Result<List> {
    let mut refusals = Vec::new();
    for separator in *b",;\t|" {
        let cut = text.match_indices(char::from(separator)).nth(MOST_CELLS).map(|(at, _)| at);
        match read_with(&text[..cut.unwrap_or(text.len())], separator) {
            Ok(_) | Err(BadList::Damaged(_)) if cut.is_some() => return Err(BadList::TooMuch),
            Err(why @ BadList::NoHeader(_)) => refusals.push(why),
            read => return read,
        }
    }
    let vaguest = BadList::NoHeader(Header::of(&[]).lack().1);
    Err(refusals.into_iter().find(|why| *why != vaguest).unwrap_or(vaguest))
}

fn read_with(text: &str, separator: u8) -> Result<List> {
    let text = &*without_spaces_before_quotes(text, separator);
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut sheet, mut record, mut number) = (Sheet::new("Spreadsheet"), csv::StringRecord::new(), 0);
    while reader.read_record(&mut record).map_err(|why| BadList::Damaged(why.to_string()))? {
        // The reader passes over empty lines, which a spreadsheet counts as rows.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let skipped = text[start..]
            .bytes()
            .take_while(|byte| b"\r\n".contains(byte))
            .filter(|&byte| byte == b'\n')
            .count();
        let was_half_read = text[..start].ends_with('\r') && text[start..].starts_with('\n');
        number += 1 + (skipped - usize::from(was_half_read)) as u64;
        // Bars make a Markdown table.
        let tidy = |cell| {
            cell_text(cell).map(|cell| if separator == b'|' { cells::without_emphasis(&cell) } else { cell })
        };
        let cells: Vec<String> = match record.iter().take(MOST_COLUMNS).map(tidy).collect() {
            Err(_) if !sheet.has_header() => break,
            cells => cells?,
        };
        // Otherwise every row after an open quote would vanish into one cell.
        let swallows_rows =
            |cell: &String| cell.lines().skip(1).any(|line| line.contains(char::from(separator)));
        if sheet.has_header()
            && reader.position().byte() as usize == text.len()
            && cells.last().is_some_and(swallows_rows)
            && text[start..].matches('"').count() % 2 == 1
        {
            return Err(BadList::Damaged(format!(
                "row {number} opens a quotation mark that is never closed"
            )));
        }
        sheet.row(number, &cells)?;
    }
    sheet.finish()
}

/// People type `Able, 8, "7 rifle, 1 LMG"`, and CSV knows a quote only at the very start of a cell.
fn without_spaces_before_quotes(text: &str, separator: u8) -> std::borrow::Cow<'_, str> {
    if !text.contains(" \"") {
        return text.into();
    }
    let (mut tidy, mut is_quoted) = (String::with_capacity(text.len()), false);
    for piece in text.split_inclusive('"') {
        let before = piece.strip_suffix('"').map(|before| before.trim_end_matches(' '));
        let opens =
            before.filter(|before| !is_quoted && before.ends_with([char::from(separator), '\n', '\r']));
        match opens {
            Some(before) => tidy.extend([before, "\""]),
            None => tidy.push_str(piece),
        }
        // A quote in the middle of a plain cell is a mark for inches.
        is_quoted = !is_quoted && (opens.is_some() || piece == "\"");
    }
    tidy.into()
}
