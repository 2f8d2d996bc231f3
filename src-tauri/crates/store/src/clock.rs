//! Which battle's clock is running, and when a host last saw it run. A restart takes it up from there.

use rusqlite::OptionalExtension;

use crate::{Result, Store};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Heartbeat {
    pub battle: i64,
    pub at: i64,
}

impl Store {
    pub fn heartbeat(&self) -> Result<Option<Heartbeat>> {
        let sql = "SELECT battle.value, at.value FROM settings AS battle, settings AS at \
                   WHERE battle.key = 'clock_battle' AND at.key = 'clock_at'";
        let read = |row: &rusqlite::Row| Ok(Heartbeat { battle: row.get(0)?, at: row.get(1)? });
        Ok(self.db.prepare_cached(sql)?.query_row([], read).optional()?)
    }

    pub fn set_heartbeat(&self, Heartbeat { battle, at }: Heartbeat) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO settings VALUES ('clock_battle', ?), ('clock_at', ?)";
        self.db.prepare_cached(sql)?.execute([battle, at])?;
        Ok(())
    }

    pub fn drop_heartbeat(&self) -> Result<()> {
        self.db.execute("DELETE FROM settings WHERE key IN ('clock_battle', 'clock_at')", [])?;
        Ok(())
    }
}
