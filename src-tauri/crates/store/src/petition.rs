//! The undo that a side has last asked for, so that the question outlasts a restart.

use rusqlite::OptionalExtension;

use crate::{Result, Store};

impl Store {
    pub fn petition(&self) -> Result<Option<String>> {
        let sql = "SELECT value FROM settings WHERE key = 'petition'";
        Ok(self.db.prepare_cached(sql)?.query_row([], |row| row.get(0)).optional()?.flatten())
    }

    pub fn set_petition(&self, petition: Option<&str>) -> Result<()> {
        self.db.execute("INSERT OR REPLACE INTO settings VALUES ('petition', ?)", [petition])?;
        Ok(())
    }
}
