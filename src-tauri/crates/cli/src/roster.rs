//! `roster`

use std::path::{Path, PathBuf};

use adjutant_app::{App, Failure, RosterFormat, RosterSummary};
use adjutant_engine::points::Points;
use adjutant_engine::words::count;
use adjutant_formats::roster::{Corrections, ReadUnit, Reading, is_our_own};
use serde_json::json;

use crate::files::{self, Target};
use crate::output::{Outcome, Output, table};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Show what a file holds: CSV, TSV, xlsx, BattleScribe, New Recruit, Army Forge or our own; stores nothing
    Read { file: PathBuf },
    /// Store a file as a new roster
    Import {
        file: PathBuf,
        /// In place of the file's own
        #[arg(long)]
        name: Option<String>,
    },
    /// The stored rosters
    List,
    /// Write a roster as CSV if the file's name ends in .csv, and otherwise as JSON, with its photos
    Export { id: String, file: PathBuf },
}

pub fn run(command: Command, folder: impl Fn() -> Outcome<PathBuf>, out: Output) -> Outcome {
    let open = || -> Outcome<App> { Ok(App::open(&folder()?)?) };
    let name_of = |file: &Path| file.file_name().unwrap_or_default().to_string_lossy().into_owned();
    match command {
        Command::Read { file } => {
            let reading = adjutant_app::read_roster(&read(&file)?, &name_of(&file))?;
            out.print(&reading, || show(&reading))
        }
        Command::Import { file, name } => {
            let bytes = read(&file)?;
            let (stored, reading) =
                open()?.import_roster(&bytes, &name_of(&file), name.as_deref(), &Corrections::default())?;
            let reading = Reading { name: stored.name, ..reading };
            let mut done = json!(reading);
            done["id"] = stored.id.into();
            out.print(&done, || format!("{}\nIt is now roster {}.", show(&reading), stored.id))
        }
        Command::List => {
            let [rosters, _] = open()?.rosters()?;
            let row = |it: &RosterSummary| {
                [it.id.to_string(), it.name.clone(), count(it.units, "unit"), points(it.points)]
            };
            out.print(&rosters, || {
                if rosters.is_empty() { "No rosters.".into() } else { table(rosters.iter().map(row)) }
            })
        }
        Command::Export { id, file } => {
            let id = id
                .parse()
                .map_err(|_| format!("There is no roster “{id}”. `roster list` shows their numbers."))?;
            let is_csv = file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv"));
            let app = open()?;
            let export = if is_csv {
                app.export_roster(id, RosterFormat::Csv)?.into()
            } else {
                app.roster_export(id)?
            };
            Target::new(&file, &folder()?)?.write_export(&app, &export)?;
            out.print(&json!({ "id": id, "file": file.to_string_lossy() }), || {
                format!("Roster {id} is saved in {}.", file.display())
            })
        }
    }
}

fn read(file: &Path) -> Outcome<Vec<u8>> {
    let bytes = files::read(file, is_our_own)?;
    // Its photos are held as text, and then as bytes.
    Failure::unless_room("This roster", bytes.len(), 2, "")?;
    Ok(bytes)
}

fn points(points: Option<Points>) -> String {
    points.map(|points| format!("{points} points")).unwrap_or_default()
}

fn show(reading: &Reading) -> String {
    let row = |unit: &ReadUnit| {
        let size = match unit.vehicle {
            Some(kind) => count(unit.figures, kind.word()),
            None => count(unit.figures, "figure"),
        };
        [unit.name.clone(), size, unit.quality.word().to_owned(), points(unit.points), unit.weapons.clone()]
    };
    let title =
        table([[reading.name.clone(), count(reading.units.len() as u64, "unit"), points(reading.points)]]);
    let warnings = reading.warnings.iter().map(|warning| format!("Warning: {warning}"));
    let parts = [title, table(reading.units.iter().map(row))].into_iter().chain(warnings);
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}
