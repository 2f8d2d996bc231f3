//! What players keep from one battle to the next.

use rusqlite::Row;

use crate::{Result, Store};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    Rosters,
    /// Model buildings.
    Models,
}

impl Shelf {
    fn table(self) -> &'static str {
        match self {
            Shelf::Rosters => "rosters",
            Shelf::Models => "models",
        }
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

impl Store {
    pub fn keep(&self, shelf: Shelf, name: &str, game: &str, body: &str) -> Result<i64> {
        let sql = format!("INSERT INTO {} (name, game, body) VALUES (?, ?, ?)", shelf.table());
        Ok(self.db.prepare(&sql)?.insert([name, game, body])?)
    }

    /// By name.
    pub fn kept(&self, shelf: Shelf) -> Result<Vec<Kept>> {
        let read = |row: &Row| {
            let (id, name, game, body, deleted) = row.try_into()?;
            Ok(Kept { id, name, game, body, deleted })
        };
        let sql = format!(
            "SELECT id, name, game, body, deleted FROM {} ORDER BY name COLLATE NOCASE, id",
            shelf.table()
        );
        Ok(self.db.prepare_cached(&sql)?.query_map([], read)?.collect::<rusqlite::Result<_>>()?)
    }

    /// False if there is no such thing.
    pub fn set_deleted(&self, shelf: Shelf, id: i64, deleted: bool) -> Result<bool> {
        Ok(self
            .db
            .execute(&format!("UPDATE {} SET deleted = ? WHERE id = ?", shelf.table()), (deleted, id))?
            > 0)
    }
}
