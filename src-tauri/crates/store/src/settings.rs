//! The small things that outlast a restart.

use std::collections::BTreeMap;

use crate::{Result, Store};

/// Which battle's clock is running, and when a host last saw it run. A restart takes it up from there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Heartbeat {
    pub battle: i64,
    pub at: i64,
}

impl Store {
    /// The battle that was opened last.
    pub fn current_battle(&self) -> Result<Option<i64>> {
        self.value("SELECT value FROM settings WHERE key = 'current_battle'", [])
    }

    pub fn set_current_battle(&self, id: i64) -> Result<()> {
        if self.current_battle()? != Some(id) {
            self.run("INSERT OR REPLACE INTO settings VALUES ('current_battle', ?)", [id])?;
        }
        Ok(())
    }

    /// The battle that was last begun with a coach.
    pub fn coached_battle(&self) -> Result<Option<i64>> {
        self.value("SELECT value FROM settings WHERE key = 'coached_battle'", [])
    }

    pub fn set_coached_battle(&self, id: i64) -> Result<()> {
        self.run("INSERT OR REPLACE INTO settings VALUES ('coached_battle', ?)", [id])
    }

    pub fn are_lessons_dismissed(&self) -> Result<bool> {
        Ok(self.value::<i64>("SELECT value FROM settings WHERE key = 'lessons_dismissed'", [])?.is_some())
    }

    pub fn dismiss_lessons(&self) -> Result<()> {
        self.run("INSERT OR REPLACE INTO settings VALUES ('lessons_dismissed', 1)", [])
    }

    pub fn heartbeat(&self) -> Result<Option<Heartbeat>> {
        let sql = "SELECT battle.value, at.value FROM settings AS battle, settings AS at \
                   WHERE battle.key = 'clock_battle' AND at.key = 'clock_at'";
        self.row(sql, [], |row| Ok(Heartbeat { battle: row.get(0)?, at: row.get(1)? }))
    }

    pub fn set_heartbeat(&self, Heartbeat { battle, at }: Heartbeat) -> Result<()> {
        self.run("INSERT OR REPLACE INTO settings VALUES ('clock_battle', ?), ('clock_at', ?)", [battle, at])
    }

    pub fn drop_heartbeat(&self) -> Result<()> {
        self.run("DELETE FROM settings WHERE key IN ('clock_battle', 'clock_at')", [])
    }

    /// The undo that a side has last asked for.
    pub fn petition(&self) -> Result<Option<String>> {
        Ok(self.value("SELECT value FROM settings WHERE key = 'petition'", [])?.flatten())
    }

    pub fn set_petition(&self, petition: Option<&str>) -> Result<()> {
        self.run("INSERT OR REPLACE INTO settings VALUES ('petition', ?)", [petition])
    }

    /// What the player has said of other programs' names for weapons.
    pub fn weapon_names(&self) -> Result<BTreeMap<String, Option<String>>> {
        self.rows("SELECT name, weapon FROM weapon_names", [], |row| row.try_into())
    }

    pub fn remember_weapon(&self, name: &str, weapon: Option<&str>) -> Result<()> {
        self.run("INSERT OR REPLACE INTO weapon_names VALUES (?, ?)", (name, weapon))
    }
}
