//! Makes files, and says in a line what is read from them.

use std::io::{Cursor, Write};

use adjutant_firefight::forces::armoury;
use adjutant_firefight::forces::roster::Roster;

pub use adjutant_formats::roster::{Armourer, BadList, Corrections, List, Picks, Reading};
pub use serde_json::json;

pub fn armourer() -> Armourer {
    Armourer { weapons: armoury::stock(), ..Armourer::default() }
}

pub fn read(file: &[u8]) -> Result<List, BadList> {
    adjutant_formats::roster::read(file, &Picks::default())
}

#[track_caller]
pub fn preview(file: impl AsRef<[u8]>) -> Reading {
    read(file.as_ref()).unwrap().preview(&armourer(), &Corrections::default()).unwrap()
}

#[track_caller]
pub fn roster(file: impl AsRef<[u8]>) -> Roster {
    read(file.as_ref()).unwrap().muster(&armourer(), &Corrections::default()).unwrap()
}

#[track_caller]
pub fn refusal(file: impl AsRef<[u8]>) -> String {
    read(file.as_ref()).unwrap_err().to_string()
}

/// "Able 8, Baker 5?", with a question mark where there is a doubt.
pub fn counts(reading: &Reading) -> String {
    let units = reading.units.iter().chain(&reading.left_out);
    let line = units.map(|unit| {
        format!("{} {}{}", unit.name, unit.figures, if unit.doubts.is_empty() { "" } else { "?" })
    });
    line.collect::<Vec<_>>().join(", ")
}

/// "1 rifle*, 6 rifle" for each unit, with a star on a leader and a plus on a sapper.
pub fn arms(roster: &Roster) -> Vec<String> {
    let unit = |unit: &adjutant_firefight::spec::UnitSpec| match &unit.vehicle {
        Some(vehicle) => format!("{}: {}", vehicle.kind.word(), vehicle.weapons.join(", ")),
        None => {
            let groups = unit.figures.iter().map(|it| {
                format!(
                    "{} {}{}{}",
                    it.count,
                    it.weapon,
                    if it.leader { "*" } else { "" },
                    if it.sapper { "+" } else { "" }
                )
            });
            groups.collect::<Vec<_>>().join(", ")
        }
    };
    roster.units.iter().map(unit).collect()
}

/// "Able: veteran 1 rifle*, 6 rifle (figures?)" for each entry that is kept, with what its guesses are about.
#[track_caller]
pub fn stored(file: impl AsRef<[u8]>) -> Vec<String> {
    lines(&preview(file))
}

pub fn lines(reading: &Reading) -> Vec<String> {
    let line = |unit: &adjutant_formats::roster::ReadUnit| {
        let mut topics: Vec<String> =
            unit.guesses.iter().map(|guess| format!("{:?}?", guess.about).to_lowercase()).collect();
        topics.dedup();
        let topics = if topics.is_empty() { String::new() } else { format!(" ({})", topics.join(" ")) };
        let quality = format!("{} ", unit.quality.word()).replace("regular ", "");
        let arms = arms(&Roster { units: unit.stored.clone(), ..Roster::default() });
        format!("{}: {quality}{}{topics}", unit.name, arms.join("; "))
    };
    reading.units.iter().map(line).collect()
}

/// Written as a stream, so that each size comes only after its data.
pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let mut zip = zip::ZipWriter::new_stream(&mut bytes);
    for (name, contents) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap();
    bytes.into_inner()
}

/// Each sheet is its name and its cells, as `B2=text` or `B3=8`, parted by `|`.
pub fn xlsx(sheets: &[(&str, &str)]) -> Vec<u8> {
    const OFFICE: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let (mut listed, mut links, mut files) = (String::new(), String::new(), Vec::new());
    for ((name, cells), number) in sheets.iter().zip(1..) {
        listed += &format!(r#"<sheet name="{name}" sheetId="{number}" r:id="r{number}"/>"#);
        links += &format!(
            r#"<Relationship Id="r{number}" Type="{OFFICE}/worksheet" Target="worksheets/{number}.xml"/>"#
        );
        let row = |(place, text): (&str, &str)| {
            let row = place.trim_start_matches(char::is_alphabetic);
            match text.parse::<f64>() {
                Ok(_) => format!(r#"<row r="{row}"><c r="{place}"><v>{text}</v></c></row>"#),
                Err(_) => {
                    format!(r#"<row r="{row}"><c r="{place}" t="inlineStr"><is><t>{text}</t></is></c></row>"#)
                }
            }
        };
        let rows: String = cells.split('|').filter_map(|cell| cell.split_once('=')).map(row).collect();
        files.push((
            format!("xl/worksheets/{number}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    let book = format!(r#"<Relationship Id="r" Type="{OFFICE}/officeDocument" Target="xl/workbook.xml"/>"#);
    files.extend([
        ("_rels/.rels".to_owned(), format!("<Relationships>{book}</Relationships>")),
        (
            "xl/workbook.xml".to_owned(),
            format!(r#"<workbook xmlns:r="{OFFICE}"><sheets>{listed}</sheets></workbook>"#),
        ),
        ("xl/_rels/workbook.xml.rels".to_owned(), format!("<Relationships>{links}</Relationships>")),
    ]);
    zip(&files.iter().map(|(name, text)| (name.as_str(), text.as_bytes())).collect::<Vec<_>>())
}
