//! Everything as one file, which is itself a database.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rusqlite::backup::Backup;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, MAIN_DB, OpenFlags};

use crate::folder::with_ending;
use crate::{Inventory, Result, Store, StoreError, migrations, unless_damaged};

const MAGIC: &[u8] = b"SQLite format 3\0";
/// Where the header says whether there is a write-ahead log, which a database in memory cannot have.
const JOURNAL_BYTES: std::ops::Range<usize> = 18..20;
const NO_LOG: [u8; 2] = [1, 1];

/// From a file's first bytes.
pub fn is_a_database(start: &[u8]) -> bool {
    start.starts_with(MAGIC)
}

impl Store {
    /// An empty database in a file that nothing relies on yet. Whoever puts it in its place syncs it first.
    pub fn draft(file: &Path) -> Result<Store> {
        fs::File::create(file)?;
        let store = Store::on(Connection::open(file)?);
        store.db.pragma_update(None, "journal_mode", "MEMORY")?;
        store.db.pragma_update(None, "synchronous", "OFF")?;
        migrations::run(&store, None, migrations::ALL)?;
        Ok(store)
    }

    /// Fills an empty store with all but the cache and the guests' tokens. Gives what could not be read.
    pub fn back_up_to(&self, copy: &Store) -> Result<Inventory> {
        // One moment of the database, however long this takes.
        let _moment = self.db.unchecked_transaction()?;
        copy.transaction(|| {
            let Inventory { items, unread } = self.inventory()?;
            let mut lost = Inventory { items: Vec::new(), unread };
            for item in items {
                if unless_damaged(copy.copy_item(self, &item))?.is_none() {
                    lost.items.push(item);
                }
            }
            copy.copy_settings(self)?;
            Ok(lost)
        })
    }

    /// No backup of it is larger than this many bytes.
    pub fn size(&self) -> Result<usize> {
        let sql = "SELECT (page_count - freelist_count) * page_size \
                   FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        let size: i64 = self.db.query_row(sql, [], |row| row.get(0))?;
        Ok(size.try_into().unwrap_or(usize::MAX))
    }

    pub fn into_bytes(mut self) -> Result<Vec<u8>> {
        Ok(self.db.serialize(MAIN_DB)?.to_vec())
    }

    /// A copy in memory, brought up to date.
    pub fn from_backup(mut bytes: Vec<u8>) -> Result<Store> {
        if !is_a_database(&bytes) {
            return Err(StoreError::Damaged);
        }
        bytes.get_mut(JOURNAL_BYTES).ok_or(StoreError::Damaged)?.copy_from_slice(&NO_LOG);
        let mut db = guarded(Connection::open_in_memory()?)?;
        db.deserialize_read_exact(MAIN_DB, &bytes[..], bytes.len(), false)?;
        Store::up_to_date(db)
    }

    /// Read where it lies, a page at a time, and never written to.
    pub fn from_backup_file(file: &Path) -> Result<Store> {
        Store::up_to_date(read_only(file, with_ending(file, "-wal").exists())?)
    }

    fn up_to_date(db: Connection) -> Result<Store> {
        match migrations::check(&db)? as usize {
            0 => Err(StoreError::Damaged),
            format if format == migrations::ALL.len() => Ok(Store::on(db)),
            _ => {
                let mut copy = guarded(Connection::open_in_memory()?)?;
                copy_pages(&db, &mut copy)?;
                let store = Store::on(copy);
                migrations::run(&store, None, migrations::ALL)?;
                Ok(store)
            }
        }
    }

    /// The UTC date of a time in milliseconds since 1970.
    pub fn date(&self, at: i64) -> Result<String> {
        Ok(self.db.query_row("SELECT date(? / 1000, 'unixepoch')", [at], |row| row.get(0))?)
    }

    /// Nothing has ever been kept in it.
    pub fn is_empty(&self) -> Result<bool> {
        // SQLite keeps a row here for every table that has ever been given an id.
        Ok(self.db.query_row("SELECT count(*) = 0 FROM sqlite_sequence", [], |row| row.get(0))?)
    }
}

fn guarded(db: Connection) -> Result<Connection> {
    // We make neither, and either could run the file's own SQL.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false)?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
    Ok(db)
}

/// Without its log, a file is read with no locks, and nothing is made beside it.
pub(crate) fn read_only(file: &Path, with_its_log: bool) -> Result<Connection> {
    let path = std::path::absolute(file)?;
    let escaped: String =
        path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}")).collect();
    let uri = format!("file:{escaped}?immutable={}", u8::from(!with_its_log));
    guarded(Connection::open_with_flags(uri, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI)?)
}

pub(crate) fn copy_pages(from: &Connection, to: &mut Connection) -> Result<()> {
    Ok(Backup::new(from, to)?.run_to_completion(i32::MAX, Duration::from_millis(20), None)?)
}
