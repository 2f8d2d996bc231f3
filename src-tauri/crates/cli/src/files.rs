//! Reading and writing the files that a command names.

use std::io::{Read, Write};
use std::path::Path;

use adjutant_rules::limits::LARGEST_FILE;

use crate::output::Outcome;

/// Stops one byte past the limit, which is enough to refuse a file of any size, unless its start shows it `unlimited`.
pub fn read(file: &Path, unlimited: fn(&[u8]) -> bool) -> Outcome<Vec<u8>> {
    let read = || {
        let (mut open, mut bytes) = (std::fs::File::open(file)?, Vec::new());
        (&mut open).take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
        if unlimited(&bytes) {
            open.read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    };
    Ok(read().map_err(|why: std::io::Error| format!("Cannot read {}: {why}.", file.display()))?)
}

pub fn write(file: &Path, contents: impl AsRef<[u8]>) -> Outcome {
    Ok(write_whole(file, contents.as_ref())
        .map_err(|why| format!("Cannot write {}: {why}.", file.display()))?)
}

/// An earlier save under this name survives a failure half way.
fn write_whole(file: &Path, bytes: &[u8]) -> std::io::Result<()> {
    if file.exists() && !file.is_file() {
        return std::fs::write(file, bytes);
    }
    let file = file.canonicalize().unwrap_or_else(|_| file.to_owned());
    let draft = file.with_added_extension(format!("{}.part", std::process::id()));
    let written = std::fs::File::create(&draft).and_then(|mut out| {
        out.write_all(bytes)?;
        out.sync_all()
    });
    written.and_then(|()| std::fs::rename(&draft, file)).inspect_err(|_| drop(std::fs::remove_file(&draft)))
}
