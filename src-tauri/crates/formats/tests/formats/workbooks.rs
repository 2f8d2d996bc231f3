//! The three kinds of workbook. A sheet here is its name and its rows, with `|` between cells.

use std::io::{Cursor, Write};

use crate::files::*;

type Sheets<'a> = &'a [(&'a str, &'a [&'a str])];

fn ods_of(tables: &str) -> Vec<u8> {
    let content =
        format!("<office:document-content><office:body>{tables}</office:body></office:document-content>");
    zip(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("content.xml", content.as_bytes()),
    ])
}

/// Each sheet ends in empty rows, as LibreOffice's do.
pub fn ods(sheets: Sheets) -> Vec<u8> {
    let cell = |text: &str| match text.parse::<f64>() {
        Ok(_) => format!(
            r#"<table:table-cell office:value="{text}"><text:p>about {text}</text:p></table:table-cell>"#
        ),
        Err(_) => format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>"),
    };
    let row = |row: &&str| {
        format!("<table:table-row>{}</table:table-row>", row.split('|').map(cell).collect::<String>())
    };
    let rest = r#"<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>"#;
    let table = |(name, rows): &(&str, &[&str])| {
        format!(
            r#"<table:table table:name="{name}">{}{rest}</table:table>"#,
            rows.iter().map(row).collect::<String>()
        )
    };
    ods_of(&sheets.iter().map(table).collect::<String>())
}

/// BIFF8, with its texts shared.
pub fn xls(sheets: Sheets) -> Vec<u8> {
    let record = |kind: u16, parts: &[&[u8]]| {
        [&kind.to_le_bytes(), &(parts.concat().len() as u16).to_le_bytes(), &parts.concat()[..]].concat()
    };
    let start = |kind: u8| record(0x809, &[&[0, 6, kind, 0], &[0; 12]]);
    let (mut texts, mut bodies) = (indexmap::IndexSet::new(), Vec::new());
    for (_, rows) in sheets {
        let mut body = start(0x10);
        for (row, number) in rows.iter().zip(0_u16..) {
            for (text, column) in row.split('|').zip(0_u16..).filter(|(text, _)| !text.is_empty()) {
                let place = [number, column, 0].map(u16::to_le_bytes).concat();
                body.extend(match text.parse::<f64>() {
                    Ok(number) => record(0x203, &[&place, &number.to_le_bytes()]),
                    Err(_) => record(0xFD, &[&place, &(texts.insert_full(text).0 as u32).to_le_bytes()]),
                });
            }
        }
        bodies.push([body, record(0xA, &[])].concat());
    }
    let text = |text: &&str| {
        let letters: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        [&(letters.len() as u16 / 2).to_le_bytes()[..], &[1], &letters].concat()
    };
    let many = (texts.len() as u32).to_le_bytes();
    let texts = record(0xFC, &[&many, &many, &texts.iter().flat_map(text).collect::<Vec<u8>>()]);
    let globals = |mut offset: usize| {
        let mut globals = start(5);
        for ((name, _), body) in sheets.iter().zip(&bodies) {
            globals.extend(record(
                0x85,
                &[&(offset as u32).to_le_bytes(), &[0, 0, name.len() as u8, 0], name.as_bytes()],
            ));
            offset += body.len();
        }
        [globals, texts.clone(), record(0xA, &[])].concat()
    };
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook")
        .unwrap()
        .write_all(&[globals(globals(0).len()), bodies.concat()].concat())
        .unwrap();
    file.into_inner().into_inner()
}

#[test]
fn any_sheet_that_has_units_can_be_picked() {
    let sheets: Sheets =
        &[("Notes", &["Read me"]), ("Blue", &["unit|men", "Able|4"]), ("Red", &["unit|men", "Zulu|5"])];
    let modern = xlsx(&[
        ("Notes", "A1=Read me"),
        ("Blue", "A1=unit|B1=men|A2=Able|B2=4"),
        ("Red", "A1=unit|B1=men|A2=Zulu|B2=5"),
    ]);
    for file in [ods(sheets), xls(sheets), modern] {
        let picked = |sheet: &str| {
            adjutant_formats::roster::read(&file, &Picks { sheet: Some(sheet.to_owned()), encoding: None })
        };
        let (first, red) =
            (preview(&file), picked("red").unwrap().preview(&armourer(), &Corrections::default()).unwrap());
        assert_eq!(
            json!([counts(&first), first.sheet, first.sheets]),
            json!(["Able 4", "Blue", ["Blue", "Red"]])
        );
        assert_eq!(json!([counts(&red), red.sheet, red.sheets]), json!(["Zulu 5", "Red", ["Blue", "Red"]]));
        assert!(matches!(picked("Notes"), Err(BadList::NoHeader(_))));
        assert!(
            picked("Green")
                .unwrap_err()
                .to_string()
                .contains("no sheet “Green”. Its sheets are “Notes”, “Blue”, “Red”")
        );
    }
}

#[test]
fn an_ods_has_repeats_entities_and_comments() {
    let table = |rows: usize, columns: usize| {
        ods_of(&format!(
            r#"<table:table><table:table-header-rows><table:table-row>
              <table:table-cell><text:p>unit</text:p></table:table-cell><table:covered-table-cell/><table:table-cell><text:p>men</text:p></table:table-cell>
            </table:table-row></table:table-header-rows><table:table-row table:number-rows-repeated="{rows}">
              <table:table-cell><office:annotation><text:p>Paint these</text:p></office:annotation><text:p>A<text:s/>&amp; <text:span>B</text:span></text:p></table:table-cell>
              <table:table-cell table:number-columns-repeated="{columns}" office:value="4"/>
            </table:table-row></table:table>"#
        ))
    };
    assert_eq!(counts(&preview(table(2, 2))), "A & B 4, A & B 4");
    assert_eq!(read(&table(1_000_000, 2)), Err(BadList::TooManyUnits));
    assert_eq!(read(&table(1_000_000, 16_000)), Err(BadList::TooMuch));
    assert_eq!(read(&ods_of(&"<a>".repeat(100))), Err(BadList::TooDeep));
}

#[test]
fn the_limits_hold_for_ods_and_xls() {
    let rows = |row, times| [vec!["unit|men"], vec![row; times]].concat();
    for workbook in [ods, xls] {
        assert_eq!(preview(workbook(&[("A", &rows("Able|5", 2000))])).units.len(), 2000);
        assert_eq!(read(&workbook(&[("A", &rows("Able|5", 2001))])), Err(BadList::TooManyUnits));
    }
    let (long, far) = ("x".repeat(30_000), format!("{}far", "|".repeat(250)));
    assert_eq!(read(&xls(&[("A", &rows(&long, 1000))])), Err(BadList::TooMuch));
    assert_eq!(read(&xls(&[("A", &[rows("", 60_000), vec![&far]].concat())])), Err(BadList::TooMuch));
}

#[test]
fn an_xls_garbled_anywhere_never_panics() {
    let file = xls(&[("A", &["unit|men", "Able|4"])]);
    let garbled = |at: usize, byte| [&file[..at], &[byte], &file[at + 1..]].concat();
    let written = (0..file.len()).filter(|&at| ![0, 0xFF].contains(&file[at]));
    let readable =
        written.flat_map(|at| [garbled(at, 0), garbled(at, 0xFF)]).filter(|file| read(file).is_ok());
    assert!(readable.count() > 0);
}
