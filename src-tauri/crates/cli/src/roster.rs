//! `roster`

use std::path::PathBuf;

use adjutant_app::{App, Failure, RosterFile, RosterFormat, RosterSummary};
use adjutant_engine::points::Points;
use adjutant_engine::words::count;
use adjutant_firefight::spec::{FigureSpec, UnitSpec};
use adjutant_formats::roster::{Corrections, Picks, ReadUnit, Reading, is_our_own};
use serde_json::json;

use crate::files::{self, Target};
use crate::output::{Outcome, Output, table};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Show what a file holds: a sheet, a list as text, BattleScribe, New Recruit, Army Forge or our own; stores nothing
    Read(Source),
    /// Store a file as a new roster
    Import {
        #[command(flatten)]
        source: Source,
        /// In place of the file's own
        #[arg(long)]
        name: Option<String>,
    },
    /// The stored rosters
    List,
    /// Write a roster as CSV if the file's name ends in .csv, and otherwise as JSON, with its photos
    Export { id: String, file: PathBuf },
}

#[derive(clap::Args)]
pub struct Source {
    file: PathBuf,
    /// Of a text file that is not Unicode, such as windows-1250
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// Of a workbook, in place of the first that has units
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
}

impl Source {
    fn read<T>(self, then: impl FnOnce(&RosterFile) -> Outcome<T>) -> Outcome<T> {
        let Source { file, encoding, sheet } = self;
        let bytes = &files::read(&file, is_our_own)?;
        // Its photos are held as text, and then as bytes.
        Failure::unless_room("This roster", bytes.len(), 2, "")?;
        let name = &file.file_name().unwrap_or_default().to_string_lossy();
        then(&RosterFile { bytes, name, picks: Picks { encoding, sheet } })
    }
}

pub fn run(command: Command, folder: impl Fn() -> Outcome<PathBuf>, out: Output) -> Outcome {
    let open = || -> Outcome<App> { Ok(App::open(&folder()?)?) };
    match command {
        Command::Read(source) => {
            let reading = source.read(|file| Ok(adjutant_app::read_roster(file)?))?;
            out.print(&reading, || show(&reading))
        }
        Command::Import { source, name } => {
            let (stored, reading) = source
                .read(|file| Ok(open()?.import_roster(file, name.as_deref(), &Corrections::default())?))?;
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

fn points(points: Option<Points>) -> String {
    points.map(|points| format!("{points} points")).unwrap_or_default()
}

/// What is stored: "1 smg (leader), 7 rifle", or the weapons of each different vehicle.
fn armament(unit: &ReadUnit) -> String {
    let of_one = |stored: &UnitSpec| {
        let group = |it: &FigureSpec| {
            format!("{} {}{}", it.count, it.weapon, if it.leader { " (leader)" } else { "" })
        };
        let mounted = stored.vehicle.iter().flat_map(|vehicle| vehicle.weapons.clone());
        stored.figures.iter().map(group).chain(mounted).collect::<Vec<_>>().join(", ")
    };
    let mut all: Vec<String> = unit.stored.iter().map(of_one).collect();
    all.dedup();
    all.extend(
        (!unit.dropped_weapons.is_empty()).then(|| format!("dropped: {}", unit.dropped_weapons.join(", "))),
    );
    all.extend((!unit.stats.is_empty()).then(|| unit.stats.to_lowercase()));
    all.join("; ")
}

fn show(reading: &Reading) -> String {
    let row = |unit: &ReadUnit| {
        let size = match unit.vehicle {
            Some(kind) => count(unit.figures, kind.word()),
            None => count(unit.figures, "figure"),
        };
        [unit.name.clone(), size, unit.quality.word().to_owned(), points(unit.points), armament(unit)]
    };
    let title =
        table([[reading.name.clone(), count(reading.units.len() as u64, "unit"), points(reading.points)]]);
    let warnings = reading.warnings.iter().map(|warning| format!("Warning: {warning}"));
    let columns = Some(reading.dropped_columns.join(", ")).filter(|columns| !columns.is_empty());
    let columns = columns.map(|columns| format!("Columns not read: {columns}"));
    let parts = [title, table(reading.units.iter().map(row))].into_iter().chain(columns).chain(warnings);
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}
