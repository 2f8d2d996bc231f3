//! The things that a database holds. Each is copied, checked and lost on its own.

use rusqlite::types::FromSql;
use rusqlite::{ErrorCode, ToSql, params_from_iter};

use crate::{Result, Shelf, Store, StoreError};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Item {
    /// With its log.
    Battle(i64),
    Kept(Shelf, i64),
    Photo(String),
}

impl Item {
    fn place(&self) -> (&'static str, &dyn ToSql) {
        match self {
            Item::Battle(id) => ("battles", id),
            Item::Kept(shelf, id) => (shelf.table(), id),
            Item::Photo(id) => ("photos", id),
        }
    }
}

#[derive(Debug, Default)]
pub struct Inventory {
    pub items: Vec<Item>,
    /// The tables that could not be listed to their end.
    pub unread: Vec<&'static str>,
}

/// None where the fault is in what is stored, so that the caller can go on to the next thing.
pub fn unless_damaged<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(StoreError::Damaged) => Ok(None),
        result => result.map(Some),
    }
}

impl Store {
    pub fn inventory(&self) -> Result<Inventory> {
        let mut inventory = Inventory::default();
        self.list("battles", Item::Battle, &mut inventory)?;
        for shelf in Shelf::ALL {
            self.list(shelf.table(), |id| Item::Kept(shelf, id), &mut inventory)?;
        }
        self.list("photos", Item::Photo, &mut inventory)?;
        Ok(inventory)
    }

    fn list<Id: FromSql>(
        &self,
        table: &'static str,
        item: impl Fn(Id) -> Item,
        inventory: &mut Inventory,
    ) -> Result<()> {
        let mut read = || {
            let mut query = self.db.prepare(&format!("SELECT id FROM {table} ORDER BY id"))?;
            for id in query.query_map([], |row| row.get(0))? {
                inventory.items.push(item(id?));
            }
            Ok(())
        };
        if unless_damaged(read())?.is_none() {
            inventory.unread.push(table);
        }
        Ok(())
    }

    /// Its name and its game, if it has them and they can be read.
    pub fn label(&self, item: &Item) -> Option<(String, String)> {
        let (table, id) = item.place();
        self.row(&format!("SELECT name, game FROM {table} WHERE id = ?"), [id], |row| row.try_into()).ok()?
    }

    /// For a battle or a thing on a shelf. False if there is no such thing.
    pub fn set_deleted(&self, item: &Item, deleted: bool) -> Result<bool> {
        let (table, id) = item.place();
        Ok(self.db.execute(&format!("UPDATE {table} SET deleted = ? WHERE id = ?"), (deleted, id))? > 0)
    }

    /// Byte for byte, and under the same id. A battle whose log cannot be read is left with none.
    pub fn copy_item(&self, from: &Store, item: &Item) -> Result<()> {
        let (table, id) = item.place();
        if self.copy_rows(from, table, "id = ?", &[id])? == 0 {
            return Err(StoreError::Damaged);
        }
        if let Item::Battle(_) = item
            && let Err(why) = self.copy_rows(from, "entries", "battle = ?", &[id])
        {
            self.db.execute("DELETE FROM entries WHERE battle = ?", [id])?;
            return Err(why);
        }
        Ok(())
    }

    /// What goes with the items: the weapons' names, and which battle was in play. Never the invitation.
    pub fn copy_settings(&self, from: &Store) -> Result<()> {
        unless_damaged(self.copy_rows(from, "weapon_names", "true", &[]))?;
        let in_play = "key IN ('current_battle', 'clock_battle', 'clock_at')";
        unless_damaged(self.copy_rows(from, "settings", in_play, &[]))?;
        self.run("DELETE FROM settings WHERE key != 'clock_at' AND value NOT IN (SELECT id FROM battles)", [])
    }

    /// With one row in memory at a time. Gives how many there were.
    fn copy_rows(&self, from: &Store, table: &str, clause: &str, params: &[&dyn ToSql]) -> Result<usize> {
        let mut query = from.db.prepare_cached(&format!("SELECT * FROM {table} WHERE {clause}"))?;
        let columns = query.column_count();
        let holes = vec!["?"; columns].join(", ");
        let mut insert = self.db.prepare_cached(&format!("INSERT INTO {table} VALUES ({holes})"))?;
        let (mut rows, mut copied) = (query.query(params)?, 0);
        while let Some(row) = rows.next()? {
            let values = (0..columns).map(|column| row.get_ref_unwrap(column));
            copied +=
                insert.execute(params_from_iter(values)).map_err(|why| match why.sqlite_error_code() {
                    Some(ErrorCode::ConstraintViolation) => StoreError::Damaged,
                    _ => why.into(),
                })?;
        }
        Ok(copied)
    }
}
