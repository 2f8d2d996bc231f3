//! Reading and writing the files that a command names.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use adjutant_app::{App, Export};
use adjutant_engine::limits::LARGEST_FILE;

use crate::output::Outcome;

/// Stops one byte past the limit, which is enough to refuse a file of any size, unless its start shows it `unlimited`.
pub fn read(file: &Path, unlimited: fn(&[u8]) -> bool) -> Outcome<Vec<u8>> {
    let read = || {
        let (mut open, mut bytes) = (File::open(file)?, Vec::new());
        (&mut open).take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
        if unlimited(&bytes) {
            open.read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    };
    Ok(read().map_err(|why: io::Error| format!("Cannot read {}: {why}.", file.display()))?)
}

/// A file that a command may write.
pub struct Target<'a>(&'a Path);

impl<'a> Target<'a> {
    pub fn new(file: &'a Path, data_folder: &Path) -> Outcome<Target<'a>> {
        match adjutant_app::is_own_file(data_folder, file) {
            true => {
                Err(format!("Cannot write {}: it is one of the data folder’s own files.", file.display())
                    .into())
            }
            false => Ok(Target(file)),
        }
    }

    /// A device or a pipe, which takes its bytes in order and cannot be replaced.
    pub fn is_a_stream(&self) -> bool {
        self.0.exists() && !self.0.is_file()
    }

    pub fn write_export(&self, app: &App, export: &Export) -> Outcome {
        self.write(|out| app.write_export(export, out))
    }

    pub fn write(&self, write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>) -> Outcome {
        let fill = |file: &Path| {
            let mut out = BufWriter::new(File::create(file)?);
            write(&mut out).and_then(|()| out.flush())
        };
        if self.is_a_stream() {
            Ok(fill(self.0).map_err(|why| self.unwritten(why))?)
        } else {
            self.replace(fill)
        }
    }

    /// `fill` is given an empty draft, so an earlier save under this name survives a failure half way.
    pub fn replace<T>(&self, fill: impl FnOnce(&Path) -> io::Result<T>) -> Outcome<T> {
        let file = self.0.canonicalize().unwrap_or_else(|_| self.0.to_owned());
        let draft = file.with_added_extension(format!("{}.part", std::process::id()));
        let written = File::create(&draft).and_then(|out| {
            let filled = fill(&draft)?;
            out.sync_all()?;
            drop(out);
            std::fs::rename(&draft, file).map(|()| filled)
        });
        Ok(written.inspect_err(|_| drop(std::fs::remove_file(&draft))).map_err(|why| self.unwritten(why))?)
    }

    fn unwritten(&self, why: io::Error) -> String {
        format!("Cannot write {}: {}.", self.0.display(), why.to_string().trim_end_matches('.'))
    }
}
