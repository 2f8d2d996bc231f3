//! `battle`

use std::path::PathBuf;

use adjutant_app::{App, BattleSummary};
use serde_json::{Value, json};

use crate::files;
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
            files::write(&file, &app.export_battle(id)?.text)?;
            let done = json!({ "id": id, "file": file.to_string_lossy(), "digest": app.digest(id)? });
            out.print(&done, || format!("Battle {id} is saved in {}.", file.display()))
        }
        Command::Import { file } => {
            let battle = app.import_battle(&files::read(&file, |_| true)?)?;
            let mut done = json!(battle);
            done["digest"] = Value::from(app.digest(battle.id)?);
            out.print(&done, || format!("“{}” is now battle {}: {}.", battle.name, battle.id, battle.status))
        }
    }
}
