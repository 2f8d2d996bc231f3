//! Putting a mended database in the place of one that is damaged.

use std::fs;
use std::path::{Path, PathBuf};

use crate::folder::{self, Draft, Hold, database_files};
use crate::{Result, Store, home};

/// While it lasts, no other Adjutant has the database.
pub struct Recovery {
    folder: PathBuf,
    _hold: Hold,
}

impl Recovery {
    pub fn begin(folder: &Path) -> Result<Recovery> {
        Ok(Recovery { folder: folder.to_owned(), _hold: Hold::alone(folder)? })
    }

    /// The database as it is.
    pub fn database(&self) -> Result<Store> {
        home::existing(&self.folder)
    }

    /// `fill` is given an empty database, and shuts the old one. Gives the folder that now holds that.
    ///
    /// Nothing is deleted, and if this is cut short it can be done again.
    pub fn replace<T>(self, fill: impl FnOnce(&Store) -> Result<T>) -> Result<(PathBuf, T)> {
        let draft = Draft::within(&self.folder);
        let mended = Store::draft(draft.path())?;
        let filled = mended.transaction(|| fill(&mended))?;
        drop(mended);
        let (set_aside, files) = (folder::set_aside(&self.folder)?, database_files(&self.folder));
        for (file, copy) in files.iter().zip(database_files(&set_aside)).filter(|(file, _)| file.exists()) {
            fs::copy(file, &copy)?;
            folder::sync(&copy)?;
        }
        // The old log must never be played into the new database.
        files[1..].iter().try_for_each(|file| folder::remove(file))?;
        draft.put(&self.folder.join(crate::FILE_NAME))?;
        Ok((set_aside, filled))
    }
}
