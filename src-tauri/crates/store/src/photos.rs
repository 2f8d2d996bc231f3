//! Photos of units.

use rusqlite::OptionalExtension;

use crate::{Result, Store};

impl Store {
    pub fn keep_photo(&self, id: &str, jpeg: &[u8]) -> Result<()> {
        self.db.execute("INSERT OR IGNORE INTO photos VALUES (?, ?)", (id, jpeg))?;
        Ok(())
    }

    pub fn photo_ids(&self) -> Result<Vec<String>> {
        Ok(self
            .db
            .prepare("SELECT id FROM photos")?
            .query_map([], |row| row.get(0))?
            .collect::<rusqlite::Result<_>>()?)
    }

    pub fn photo(&self, id: &str) -> Result<Option<Vec<u8>>> {
        Ok(self
            .db
            .prepare_cached("SELECT jpeg FROM photos WHERE id = ?")?
            .query_row([id], |row| row.get(0))
            .optional()?)
    }
}
