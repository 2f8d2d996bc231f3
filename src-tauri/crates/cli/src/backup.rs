//! `backup`, `restore` and `recover`

use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};

use adjutant_app::{App, BackupOffer, Failure};
use serde_json::json;

use crate::files::{self, Target};
use crate::output::{Outcome, Output, printable};

pub fn backup(file: &Path, folder: &Path, out: Output) -> Outcome {
    let (mut app, target) = (App::open(folder)?, Target::new(file, folder)?);
    let (bytes, damage) = if target.is_a_stream() {
        let (bytes, damage) = app.backup()?;
        target.write(|out| out.write_all(&bytes))?;
        (bytes.len() as u64, damage)
    } else {
        target.replace(|draft| {
            let damage = app.back_up_to(draft).map_err(std::io::Error::other)?;
            Ok((draft.metadata()?.len(), damage))
        })?
    };
    if let Some(warning) = &damage.warning {
        eprintln!("{}", printable(warning));
    }
    let done = json!({ "file": file.to_string_lossy(), "bytes": bytes, "damaged": damage.damaged });
    let what = if damage.damaged.is_empty() { "Everything" } else { "All that is not damaged" };
    out.print(&done, || format!("{what} is backed up in {}.", file.display()))
}

pub fn restore(file: &Path, folder: &Path, out: Output) -> Outcome {
    let unread = |why| format!("Cannot read {}: {why}.", file.display());
    // Before the database is open: it may be this very file, and closing that would drop SQLite's locks.
    let is_a_file = file.is_file() && std::fs::File::open(file).map(|_| true).map_err(unread)?;
    let mut app = App::open_to_restore(folder)?;
    let restored = match is_a_file {
        true => app.restore_file(file)?,
        false => app.restore(files::read(file, |start| start.starts_with(b"SQLite"))?)?,
    };
    out.print(&restored, || restored.text.clone())
}

pub fn recover(folder: &Path, out: Output) -> Outcome {
    let done = json!(adjutant_app::recover(folder)?);
    out.print(&done, || done["text"].as_str().unwrap_or_default().to_owned())
}

/// What to add to a failure of the database.
pub fn offer(why: &(dyn Error + 'static), folder: Option<PathBuf>) -> String {
    let failure = why.downcast_ref::<Failure>().cloned().zip(folder);
    match failure.and_then(|(failure, folder)| failure.offering(&folder).backup).as_deref() {
        Some(BackupOffer { file, recoverable: true }) => {
            format!(
                " The last backup is {file}. `adjutant-cli recover` takes from it what cannot be read here, and keeps this database too."
            )
        }
        Some(BackupOffer { file, .. }) => {
            format!(" The last backup is {file}, which `restore` opens in another data folder.")
        }
        None => String::new(),
    }
}
