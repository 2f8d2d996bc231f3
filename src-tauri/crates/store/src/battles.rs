//! The list of battles.

use rusqlite::{OptionalExtension, Row, params};

use crate::{Result, Store};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StoredBattle {
    pub name: String,
    pub game: String,
    pub seed: String,
    pub scenario: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BattleListing {
    pub id: i64,
    pub name: String,
    pub game: String,
    pub deleted: bool,
    pub status: String,
    pub finished: bool,
    /// Of its latest entry.
    pub at: i64,
}

const LISTING: &str = "SELECT id, name, game, deleted, status, finished, at FROM battles
    JOIN entries ON battle = id AND seq = (SELECT max(seq) FROM entries WHERE battle = id)";

fn listing(row: &Row) -> rusqlite::Result<BattleListing> {
    let (id, name, game, deleted, status, finished, at) = row.try_into()?;
    Ok(BattleListing { id, name, game, deleted, status, finished, at })
}

impl Store {
    pub fn add_battle(&self, battle: &StoredBattle) -> Result<i64> {
        let StoredBattle { name, game, seed, scenario } = battle;
        let sql = "INSERT INTO battles (name, game, seed, scenario) VALUES (?, ?, ?, ?)";
        Ok(self.db.prepare_cached(sql)?.insert([name, game, seed, scenario])?)
    }

    pub fn battle(&self, id: i64) -> Result<Option<StoredBattle>> {
        let read = |row: &Row| {
            let (name, game, seed, scenario) = row.try_into()?;
            Ok(StoredBattle { name, game, seed, scenario })
        };
        Ok(self
            .db
            .query_row("SELECT name, game, seed, scenario FROM battles WHERE id = ?", [id], read)
            .optional()?)
    }

    pub fn listing(&self, id: i64) -> Result<Option<BattleListing>> {
        Ok(self.db.prepare_cached(&format!("{LISTING} WHERE id = ?"))?.query_row([id], listing).optional()?)
    }

    /// The most recently played first.
    pub fn listings(&self, deleted: bool) -> Result<Vec<BattleListing>> {
        let mut query =
            self.db.prepare_cached(&format!("{LISTING} WHERE deleted = ? ORDER BY at DESC, id DESC"))?;
        Ok(query.query_map([deleted], listing)?.collect::<rusqlite::Result<_>>()?)
    }

    pub fn rename_battle(&self, id: i64, name: &str) -> Result<()> {
        self.db.execute("UPDATE battles SET name = ? WHERE id = ?", params![name, id])?;
        Ok(())
    }

    pub fn set_battle_deleted(&self, id: i64, deleted: bool) -> Result<()> {
        self.db.execute("UPDATE battles SET deleted = ? WHERE id = ?", params![deleted, id])?;
        Ok(())
    }

    /// The battle that was opened last.
    pub fn current_battle(&self) -> Result<Option<i64>> {
        let sql = "SELECT value FROM settings WHERE key = 'current_battle'";
        Ok(self.db.prepare_cached(sql)?.query_row([], |row| row.get(0)).optional()?)
    }

    pub fn set_current_battle(&self, id: i64) -> Result<()> {
        if self.current_battle()? != Some(id) {
            self.db.execute("INSERT OR REPLACE INTO settings VALUES ('current_battle', ?)", [id])?;
        }
        Ok(())
    }
}
