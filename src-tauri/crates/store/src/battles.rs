//! The list of battles.

use rusqlite::Row;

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
        self.row("SELECT name, game, seed, scenario FROM battles WHERE id = ?", [id], |row| {
            let (name, game, seed, scenario) = row.try_into()?;
            Ok(StoredBattle { name, game, seed, scenario })
        })
    }

    /// A listing also reads through the whole scenario, which is stored before `deleted`.
    pub fn battle_name(&self, id: i64) -> Result<Option<String>> {
        self.value("SELECT name FROM battles WHERE id = ?", [id])
    }

    pub fn listing(&self, id: i64) -> Result<Option<BattleListing>> {
        self.row(&format!("{LISTING} WHERE id = ?"), [id], listing)
    }

    /// The most recently played first.
    pub fn listings(&self, deleted: bool) -> Result<Vec<BattleListing>> {
        self.rows(&format!("{LISTING} WHERE deleted = ? ORDER BY at DESC, id DESC"), [deleted], listing)
    }

    pub fn rename_battle(&self, id: i64, name: &str) -> Result<()> {
        self.run("UPDATE battles SET name = ? WHERE id = ?", (name, id))
    }
}
