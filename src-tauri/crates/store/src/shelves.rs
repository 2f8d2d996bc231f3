//! What players keep from one battle to the next.

use rusqlite::Row;

use crate::{Result, Store};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    Rosters,
    /// Model buildings.
    Models,
    RuleSets,
    Scenarios,
}

impl Shelf {
    pub const ALL: [Shelf; 4] = [Shelf::Rosters, Shelf::Models, Shelf::RuleSets, Shelf::Scenarios];

    pub(crate) fn table(self) -> &'static str {
        ["rosters", "models", "rule_sets", "scenarios"][self as usize]
    }

    fn select(self, clause: &str) -> String {
        format!("SELECT id, name, game, body, deleted FROM {} {clause}", self.table())
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Kept {
    pub id: i64,
    pub name: String,
    pub game: String,
    pub body: String,
    pub deleted: bool,
}

fn read(row: &Row) -> rusqlite::Result<Kept> {
    let (id, name, game, body, deleted) = row.try_into()?;
    Ok(Kept { id, name, game, body, deleted })
}

impl Store {
    pub fn keep(&self, shelf: Shelf, name: &str, game: &str, body: &str) -> Result<i64> {
        let sql = format!("INSERT INTO {} (name, game, body) VALUES (?, ?, ?)", shelf.table());
        Ok(self.db.prepare(&sql)?.insert([name, game, body])?)
    }

    /// False if there is no such thing.
    pub fn replace(&self, shelf: Shelf, id: i64, name: &str, body: &str) -> Result<bool> {
        let sql = format!("UPDATE {} SET name = ?, body = ? WHERE id = ?", shelf.table());
        Ok(self.db.execute(&sql, (name, body, id))? > 0)
    }

    /// By name.
    pub fn kept(&self, shelf: Shelf) -> Result<Vec<Kept>> {
        self.rows(&shelf.select("ORDER BY name COLLATE NOCASE, id"), [], read)
    }

    pub fn kept_one(&self, shelf: Shelf, id: i64) -> Result<Option<Kept>> {
        self.row(&shelf.select("WHERE id = ?"), [id], read)
    }
}
