//! What the player has said of other programs' names for weapons.

use std::collections::BTreeMap;

use crate::{Result, Store};

impl Store {
    pub fn remember_weapon(&self, name: &str, weapon: Option<&str>) -> Result<()> {
        self.db
            .prepare_cached("INSERT OR REPLACE INTO weapon_names VALUES (?, ?)")?
            .execute((name, weapon))?;
        Ok(())
    }

    pub fn weapon_names(&self) -> Result<BTreeMap<String, Option<String>>> {
        let mut query = self.db.prepare_cached("SELECT name, weapon FROM weapon_names")?;
        Ok(query.query_map([], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?)
    }
}
