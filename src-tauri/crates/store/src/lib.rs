//! Battles and rosters in one SQLite file. It stores what it is given and knows no game.

mod backups;
mod battles;
mod daily;
mod entries;
mod error;
mod folder;
mod guests;
mod home;
mod items;
mod migrations;
mod photos;
mod queries;
mod recovery;
mod settings;
mod shelves;

use std::cell::Cell;
use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;
use rusqlite::config::DbConfig;

pub use backups::is_a_database;
pub use battles::{BattleListing, StoredBattle};
pub use daily::{daily_backups, last_backup};
pub use entries::Entry;
pub use error::StoreError;
pub use folder::{database_files, is_own_file};
pub use guests::{StoredGuest, StoredInvitation};
pub use items::{Inventory, Item, unless_damaged};
pub use photos::photo_ids_in;
pub use recovery::Recovery;
pub use settings::Heartbeat;
pub use shelves::{Kept, Shelf};

pub const FILE_NAME: &str = "adjutant.db";

/// Long enough for another process's commit, short enough not to hold up the table.
const PATIENCE: Duration = Duration::from_millis(1500);

type Result<T> = std::result::Result<T, StoreError>;

pub struct Store {
    db: Connection,
    /// None where it is not the database of a data folder.
    home: Option<home::Home>,
    /// The battle and the number of the last entry that was committed here, or is about to be.
    appended: Cell<Option<(i64, i64)>>,
}

impl Store {
    fn on(db: Connection) -> Store {
        Store { db, home: None, appended: Cell::new(None) }
    }

    /// Through SQLite alone, so it works in a browser's storage too.
    pub fn open_file(file: &Path) -> Result<Store> {
        Store::prepare(Connection::open(file)?, Some(file))
    }

    pub fn in_memory() -> Result<Store> {
        Store::prepare(Connection::open_in_memory()?, None)
    }

    /// Stands in while a database's file is shut. It has no tables, so whatever is asked of it fails.
    pub fn closed() -> Result<Store> {
        Ok(Store::on(Connection::open_in_memory()?))
    }

    /// Reads every page.
    pub fn check(&self) -> Result<()> {
        let verdict: String = self.db.pragma_query_value(None, "quick_check", |row| row.get(0))?;
        if verdict == "ok" { Ok(()) } else { Err(StoreError::Damaged) }
    }

    fn prepare(db: Connection, file: Option<&Path>) -> Result<Store> {
        db.busy_timeout(PATIENCE)?;
        // Before anything that writes, so that a file we cannot read is left untouched.
        migrations::check(&db)?;
        // A browser's storage has no WAL, and keeps its rollback journal.
        db.pragma_update(None, "journal_mode", "WAL")?;
        // In WAL mode anything less can lose an acknowledged commit when the power fails.
        db.pragma_update(None, "synchronous", "FULL")?;
        db.pragma_update(None, "fullfsync", true)?;
        db.pragma_update(None, "foreign_keys", true)?;
        // Or SQLite plans a query afresh whenever it is given a 0 or a 1, as it is all through the first battle.
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        let store = Store::on(db);
        migrations::run(&store, file, migrations::ALL)?;
        Ok(store)
    }

    /// Commits all that `work` wrote, or none of it. Inside another transaction it joins that one.
    pub fn transaction<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce() -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        if !self.db.is_autocommit() {
            return work();
        }
        let transaction =
            rusqlite::Transaction::new_unchecked(&self.db, rusqlite::TransactionBehavior::Immediate)
                .map_err(StoreError::from)?;
        let appended = self.appended.get();
        work()
            .and_then(|value| Ok(transaction.commit().map(|()| value).map_err(StoreError::from)?))
            .inspect_err(|_| self.appended.set(appended))
    }

    /// Refuses to let the file grow, as a full disk would. For tests of the layers above.
    #[doc(hidden)]
    pub fn limit_growth(&self, limited: bool) -> Result<()> {
        Ok(self.db.pragma_update(None, "max_page_count", if limited { 1 } else { i32::MAX })?)
    }
}
