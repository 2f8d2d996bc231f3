//! `backup` and `restore`

use std::path::Path;

use adjutant_app::App;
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
