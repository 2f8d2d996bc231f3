//! The whole database as one file: on request, and once a day by itself.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use rusqlite::backup::Backup;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, MAIN_DB};

use crate::{Result, Store, StoreError, migrations};

const FOLDER: &str = "backups";
const DAYS_KEPT: usize = 7;
const MAGIC: &[u8] = b"SQLite format 3\0";
/// Where the header says whether there is a write-ahead log, which a database in memory cannot have.
const JOURNAL_BYTES: std::ops::Range<usize> = 18..20;
const NO_LOG: [u8; 2] = [1, 1];

impl Store {
    /// All but the cache and the guests' tokens.
    pub fn backup(&self) -> Result<Vec<u8>> {
        let mut copy = Connection::open_in_memory()?;
        Backup::new(&self.db, &mut copy)?.run_to_completion(i32::MAX, Duration::from_millis(20), None)?;
        copy.execute_batch("DELETE FROM checkpoints; DELETE FROM guests; DELETE FROM invitation; VACUUM")?;
        Ok(copy.serialize(MAIN_DB)?.to_vec())
    }

    /// A copy in memory, brought up to date.
    pub fn from_backup(mut bytes: Vec<u8>) -> Result<Store> {
        if !bytes.starts_with(MAGIC) {
            return Err(StoreError::Damaged);
        }
        bytes.get_mut(JOURNAL_BYTES).ok_or(StoreError::Damaged)?.copy_from_slice(&NO_LOG);
        let mut db = Connection::open_in_memory()?;
        // We make neither, and either could run the file's own SQL.
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false)?;
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
        db.deserialize_read_exact(MAIN_DB, &bytes[..], bytes.len(), false)?;
        migrations::check(&db)?;
        let store = Store { db };
        store.check()?;
        migrations::run(&store, None, migrations::ALL)?;
        store.db.execute("DELETE FROM checkpoints", [])?;
        Ok(store)
    }

    /// The UTC date of a time in milliseconds since 1970.
    pub fn date(&self, at: i64) -> Result<String> {
        Ok(self.db.query_row("SELECT date(? / 1000, 'unixepoch')", [at], |row| row.get(0))?)
    }

    /// Makes that day's backup under the data `folder`, if it has none and something has changed, and keeps the latest.
    pub fn keep_daily_backup(&self, folder: &Path, at: i64) -> Result<()> {
        let file = folder.join(FOLDER).join(format!("{}-backup.db", self.date(at)?));
        // Neither an empty database nor a damaged one may push out the backups of one that was lost.
        if file.exists() || self.is_empty()? {
            return Ok(());
        }
        self.check()?;
        fs::create_dir_all(folder.join(FOLDER))?;
        let (bytes, earlier) = (self.backup()?, daily_backups(folder)?);
        if earlier.last().is_some_and(|latest| fs::read(latest).is_ok_and(|latest| latest == bytes)) {
            return Ok(());
        }
        write_whole(&file, &bytes)?;
        Ok(earlier.iter().rev().skip(DAYS_KEPT - 1).try_for_each(fs::remove_file)?)
    }

    fn is_empty(&self) -> Result<bool> {
        // SQLite keeps a row here for every table that has ever been given an id.
        Ok(self.db.query_row("SELECT count(*) = 0 FROM sqlite_sequence", [], |row| row.get(0))?)
    }
}

pub(crate) fn write_whole(file: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = file.with_file_name("draft.part");
    let written =
        fs::write(&draft, bytes).and_then(|()| fs::File::options().write(true).open(&draft)?.sync_all());
    written.and_then(|()| fs::rename(&draft, file)).inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Under the data `folder`, the oldest first. Whatever else the player has put there is left alone.
pub(crate) fn daily_backups(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let shape = |name: &str| name.replace(|c: char| c.is_ascii_digit(), "0");
    let mut files: Vec<PathBuf> = fs::read_dir(folder.join(FOLDER))?
        .flatten()
        .filter(|entry| shape(&entry.file_name().to_string_lossy()) == "0000-00-00-backup.db")
        .map(|entry| entry.path())
        .collect();
    files.sort();
    Ok(files)
}
