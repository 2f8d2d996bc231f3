//! `backup`, `restore` and `recover`

use std::error::Error;
use std::path::{Path, PathBuf};

use adjutant_app::{App, BackupOffer, Failure};
use serde_json::json;

use crate::files;
use crate::output::{Outcome, Output};

pub fn backup(file: &Path, app: &mut App, out: Output) -> Outcome {
    let (_, bytes) = app.backup()?;
    files::write(file, &bytes)?;
    let done = json!({ "file": file.to_string_lossy(), "bytes": bytes.len() });
    out.print(&done, || format!("Everything is backed up in {}.", file.display()))
}

pub fn restore(file: &Path, app: &mut App, out: Output) -> Outcome {
    let restored = app.restore(files::read(file, |start| start.starts_with(b"SQLite"))?)?;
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
                " The last backup is {file}. `adjutant-cli recover` starts again from it, and keeps this database."
            )
        }
        Some(BackupOffer { file, .. }) => {
            format!(" The last backup is {file}, which `restore` opens in another data folder.")
        }
        None => String::new(),
    }
}
