//! `battle`

use std::path::{Path, PathBuf};

use adjutant_app::{App, BattleSummary, Reply, ReportFormat, Request};
use adjutant_engine::seat::{Seat, SideId};
use serde_json::{Value, json};

use crate::files::{self, Target};
use crate::output::{Outcome, Output, table};

#[derive(clap::Subcommand)]
pub enum Command {
    /// The stored battles, the most recently played first
    List {
        /// Those that were deleted and can be restored
        #[arg(long)]
        deleted: bool,
    },
    /// Write a battle, with all its secrets, to a file
    Export { id: String, file: PathBuf },
    /// Read a battle's file, always as a new battle
    Import { file: PathBuf },
    /// A battle's report, as Markdown
    Report {
        id: String,
        /// Write it here: as one HTML file, unless the name ends in .md
        file: Option<PathBuf>,
        /// As this side knows it, counting from 0 [default: what is public]
        #[arg(long)]
        side: Option<u8>,
    },
}

fn number(id: &str) -> Outcome<i64> {
    Ok(id.parse().map_err(|_| format!("There is no battle “{id}”. `battle list` shows their numbers."))?)
}

fn report(
    app: &mut App,
    battle: i64,
    seat: Seat,
    file: Option<PathBuf>,
    folder: &Path,
    out: Output,
) -> Outcome {
    let Some(file) = file else {
        let markdown = Request::ExportReport { battle, seat, format: Some(ReportFormat::Markdown) };
        return match app.handle(if out.json { Request::Report { battle, seat } } else { markdown })? {
            Reply::File(report) => out.print(&(), || report.text.trim_end().to_owned()),
            reply => out.print(&json!(reply)["report"], String::new),
        };
    };
    let is_markdown = file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("md"));
    let format = if is_markdown { ReportFormat::Markdown } else { ReportFormat::Html };
    let (target, export) = (Target::new(&file, folder)?, app.report_export(battle, seat, format)?);
    target.write_export(app, &export)?;
    out.print(&json!({ "id": battle, "file": file.to_string_lossy() }), || {
        format!("The report is in {}.", file.display())
    })
}

pub fn run(command: Command, folder: &Path, out: Output) -> Outcome {
    let app = &mut App::open(folder)?;
    match command {
        Command::List { deleted } => {
            let battles = app.battles(deleted)?;
            let row = |it: &BattleSummary| [it.id.to_string(), it.name.clone(), it.status.clone()];
            out.print(&battles, || {
                if battles.is_empty() { "No battles.".into() } else { table(battles.iter().map(row)) }
            })
        }
        Command::Export { id, file } => {
            let id = number(&id)?;
            let (target, export) = (Target::new(&file, folder)?, app.battle_export(id)?);
            target.write_export(app, &export)?;
            let done = json!({ "id": id, "file": file.to_string_lossy(), "digest": app.digest(id)? });
            out.print(&done, || format!("Battle {id} is saved in {}.", file.display()))
        }
        Command::Report { id, file, side } => {
            let seat = side.map_or(Seat::Shared, |it| Seat::Side(SideId(it)));
            report(app, number(&id)?, seat, file, folder, out)
        }
        Command::Import { file } => {
            let battle = app.import_battle(&files::read(&file, |_| true)?)?;
            let mut done = json!(battle);
            done["digest"] = Value::from(app.digest(battle.id)?);
            out.print(&done, || format!("“{}” is now battle {}: {}.", battle.name, battle.id, battle.status))
        }
    }
}
