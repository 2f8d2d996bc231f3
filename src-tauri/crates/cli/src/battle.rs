//! `battle`

use std::io::Write;
use std::path::{Path, PathBuf};

use adjutant_app::{App, BattleSummary};
use serde_json::{Value, json};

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
}

pub fn run(command: Command, app: &mut App, out: Output) -> Outcome {
    match command {
        Command::List { deleted } => {
            let battles = app.battles(deleted)?;
            let row = |it: &BattleSummary| [it.id.to_string(), it.name.clone(), it.status.clone()];
            out.print(&battles, || {
                if battles.is_empty() { "No battles.".into() } else { table(battles.iter().map(row)) }
            })
        }
        Command::Export { id, file } => {
            let id = id
                .parse()
                .map_err(|_| format!("There is no battle “{id}”. `battle list` shows their numbers."))?;
            write_whole(&file, &app.export_battle(id)?.text)
                .map_err(|why| format!("Cannot write {}: {why}.", file.display()))?;
            let done = json!({ "id": id, "file": file.to_string_lossy(), "digest": app.digest(id)? });
            out.print(&done, || format!("Battle {id} is saved in {}.", file.display()))
        }
        Command::Import { file } => {
            let bytes =
                std::fs::read(&file).map_err(|why| format!("Cannot read {}: {why}.", file.display()))?;
            let battle = app.import_battle(&bytes)?;
            let mut done = json!(battle);
            done["digest"] = Value::from(app.digest(battle.id)?);
            out.print(&done, || format!("“{}” is now battle {}: {}.", battle.name, battle.id, battle.status))
        }
    }
}

/// An earlier save under this name survives a failure half way.
fn write_whole(file: &Path, text: &str) -> std::io::Result<()> {
    if file.exists() && !file.is_file() {
        return std::fs::write(file, text);
    }
    let file = file.canonicalize().unwrap_or_else(|_| file.to_owned());
    let draft = file.with_added_extension(format!("{}.part", std::process::id()));
    let written = std::fs::File::create(&draft).and_then(|mut out| {
        out.write_all(text.as_bytes())?;
        out.sync_all()
    });
    written.and_then(|()| std::fs::rename(&draft, file)).inspect_err(|_| drop(std::fs::remove_file(&draft)))
}
