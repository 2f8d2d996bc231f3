//! Starting again from a daily backup, when the database cannot be read.

use std::fs;
use std::path::{Path, PathBuf};

use crate::backups::{daily_backups, write_whole};
use crate::{FILE_NAME, Result, Store, StoreError};

/// The database, and the two files that SQLite keeps beside it.
const ENDINGS: [&str; 3] = ["-wal", "-shm", ""];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Recovered {
    pub backup: PathBuf,
    /// The folder that now holds the database that could not be read.
    pub set_aside: PathBuf,
}

/// The latest that this release can open. It reads each that it tries, whole.
pub fn last_backup(folder: &Path) -> Option<PathBuf> {
    let opens = |file: &PathBuf| fs::read(file).is_ok_and(|bytes| Store::from_backup(bytes).is_ok());
    daily_backups(folder).ok()?.into_iter().rfind(opens)
}

/// Refused while the database is sound. Nothing is deleted, and if this is cut short it can be done again.
pub fn recover(folder: &Path) -> Result<Recovered> {
    let backup = last_backup(folder).ok_or(StoreError::NoBackup)?;
    match Store::open(folder).and_then(|store| store.check()) {
        Ok(()) => return Err(StoreError::Sound),
        Err(why) if why.is_past_mending() => {}
        Err(why) => return Err(why),
    }
    let free = (1..).map(|number| folder.join(format!("set-aside-{number}"))).find(|it| !it.exists());
    let set_aside = free.expect("there is no last number");
    fs::create_dir(&set_aside)?;
    let names = ENDINGS.map(|ending| format!("{FILE_NAME}{ending}"));
    for name in names.iter().filter(|name| folder.join(name).exists()) {
        fs::copy(folder.join(name), set_aside.join(name))?;
        fs::File::options().write(true).open(set_aside.join(name))?.sync_all()?;
    }
    // The old log must never be played into the backup.
    names[..2].iter().map(|name| folder.join(name)).filter(|it| it.exists()).try_for_each(fs::remove_file)?;
    write_whole(&folder.join(FILE_NAME), &fs::read(&backup)?)?;
    Ok(Recovered { backup, set_aside })
}
