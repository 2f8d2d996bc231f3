//! Saved forces.

use rusqlite::Row;

use crate::{Result, Store};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StoredRoster {
    pub id: i64,
    pub name: String,
    pub game: String,
    pub body: String,
    pub deleted: bool,
}

impl Store {
    pub fn add_roster(&self, name: &str, game: &str, body: &str) -> Result<i64> {
        Ok(self
            .db
            .prepare("INSERT INTO rosters (name, game, body) VALUES (?, ?, ?)")?
            .insert([name, game, body])?)
    }

    /// By name.
    pub fn rosters(&self) -> Result<Vec<StoredRoster>> {
        let read = |row: &Row| {
            let (id, name, game, body, deleted) = row.try_into()?;
            Ok(StoredRoster { id, name, game, body, deleted })
        };
        let sql = "SELECT id, name, game, body, deleted FROM rosters ORDER BY name COLLATE NOCASE, id";
        Ok(self.db.prepare_cached(sql)?.query_map([], read)?.collect::<rusqlite::Result<_>>()?)
    }

    /// False if there is no such roster.
    pub fn set_roster_deleted(&self, id: i64, deleted: bool) -> Result<bool> {
        Ok(self.db.execute("UPDATE rosters SET deleted = ? WHERE id = ?", (deleted, id))? > 0)
    }
}
