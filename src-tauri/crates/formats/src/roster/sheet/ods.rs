//! OpenDocument's workbook.
//!
//! It is read as a stream, since calamine spells out every repeated row and cell before any limit can be checked.

use adjutant_engine::limits::DEEPEST;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::rows::Sheet;
use super::workbook::{choose, damaged, number_text};
use super::{MOST_COLUMNS, cell_text};
use crate::roster::list::MOST_PARTS;
use crate::roster::{BadList, List, Result};

/// `content` is the archive's content.xml.
pub(in crate::roster) fn read_ods(content: &str, pick: Option<&str>) -> Result<List> {
    let mut document = Document { reader: Reader::from_str(content), depth: 0, parts: 0 };
    document.reader.config_mut().expand_empty_elements = true;
    let mut sheets = Vec::new();
    while let Some(table) = document.next_within(0, &["table"])? {
        let (name, depth) = (attribute(&table, "name").unwrap_or_default(), document.depth);
        match document.sheet(depth) {
            Err(why @ (BadList::TooMuch | BadList::TooDeep | BadList::Damaged(_) | BadList::CutShort)) => {
                return Err(why);
            }
            read => sheets.push((name, read)),
        }
    }
    choose(sheets.into_iter(), pick)
}

struct Document<'a> {
    reader: Reader<&'a [u8]>,
    depth: usize,
    parts: usize,
}

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = element.attributes();
    let found = attributes.with_checks(false).flatten().find(|it| it.key.local_name().as_ref() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

fn repeats(element: &BytesStart, name: &str) -> usize {
    attribute(element, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}

impl<'a> Document<'a> {
    fn spend(&mut self, parts: usize) -> Result<()> {
        self.parts = self.parts.saturating_add(parts);
        if self.parts > MOST_PARTS { Err(BadList::TooMuch) } else { Ok(()) }
    }

    /// None once the element at that depth has ended.
    fn next(&mut self, depth: usize) -> Result<Option<Event<'a>>> {
        let event = self.reader.read_event().map_err(damaged)?;
        match event {
            Event::Start(_) if self.depth == DEEPEST => return Err(BadList::TooDeep),
            Event::Start(_) => {
                self.depth += 1;
                self.spend(1)?;
            }
            Event::End(_) => self.depth = self.depth.saturating_sub(1),
            Event::Eof if self.depth > 0 => return Err(BadList::CutShort),
            Event::Eof => return Ok(None),
            _ => {}
        }
        Ok((self.depth >= depth).then_some(event))
    }

    fn next_within(&mut self, depth: usize, names: &[&str]) -> Result<Option<BytesStart<'a>>> {
        while let Some(event) = self.next(depth)? {
            match event {
                Event::Start(start) if names.contains(&start.local_name().as_ref()) => {
                    return Ok(Some(start));
                }
                _ => {}
            }
        }
        Ok(None)
    }

    fn sheet(&mut self, depth: usize) -> Result<List> {
        let (mut sheet, mut number) = (Sheet::new("OpenDocument"), 0_u64);
        while let Some(row) = self.next_within(depth, &["table-row"])? {
            let (times, cells) = (repeats(&row, "number-rows-repeated"), self.row()?);
            // A sheet ends in a million empty rows.
            for again in (0..times).take_while(|_| !cells.is_empty()) {
                self.spend(if again > 0 { cells.len() } else { 0 })?;
                sheet.row(number.saturating_add(again as u64 + 1), &cells)?;
            }
            number = number.saturating_add(times as u64);
        }
        sheet.finish()
    }

    fn row(&mut self) -> Result<Vec<String>> {
        let (depth, mut cells, mut column) = (self.depth, Vec::new(), 0_usize);
        while let Some(cell) = self.next_within(depth, &["table-cell", "covered-table-cell"])? {
            let shown = self.text()?;
            let number = attribute(&cell, "value").and_then(|value| value.parse().ok());
            let text = number.map_or(shown, number_text);
            let end = column.saturating_add(repeats(&cell, "number-columns-repeated")).min(MOST_COLUMNS);
            if !text.is_empty() && column < end {
                self.spend(end - column - 1)?;
                cells.resize(column, String::new());
                cells.resize(end, text);
            }
            column = end;
        }
        Ok(cells)
    }

    /// Of the cell that has just begun, without its comment.
    fn text(&mut self) -> Result<String> {
        let (depth, mut text) = (self.depth, String::new());
        while let Some(event) = self.next(depth)? {
            match event {
                Event::Start(start) => match start.local_name().as_ref() {
                    "annotation" => drop(self.next_within(self.depth, &[])?),
                    "p" | "line-break" => text.push('\n'),
                    "s" | "tab" => text += &" ".repeat(repeats(&start, "c").min(100)),
                    _ => {}
                },
                Event::Text(words) if self.depth > depth => text += &words.into_inner(),
                Event::GeneralRef(entity) => {
                    text += &unescape(&format!("&{};", entity.into_inner())).map_err(damaged)?
                }
                _ => {}
            }
        }
        cell_text(&text)
    }
}
