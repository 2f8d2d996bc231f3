//! A battle's log, which only grows, and the checkpoints that save replaying it.

use rusqlite::{Params, params};

use crate::{Result, Store};

/// The actions form a tree, and an undo only moves the head within it. Every entry says where things
/// stand after it, so nothing needs to read the whole log.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Entry {
    /// From 1.
    pub seq: i64,
    /// Milliseconds since 1970.
    pub at: i64,
    pub record: String,
    /// The head before this entry. For an action, its parent.
    pub before: i64,
    /// The latest action in force after this entry.
    pub head: i64,
    /// The undo or rewind that a redo would now take back.
    pub redo: Option<i64>,
    /// Counts only the entries that every seat may see.
    pub line: i64,
    pub status: String,
    pub finished: bool,
    /// The side whose own seat made it.
    pub side: Option<u8>,
}

impl Store {
    /// Fails if `entry.seq` is taken, so two processes can never fork a battle.
    pub fn append(&self, battle: i64, entry: &Entry, command_id: Option<&str>) -> Result<()> {
        let Entry { seq, at, record, before, head, redo, line, status, finished, side } = entry;
        let values =
            params![battle, seq, at, command_id, record, before, head, redo, line, status, finished, side];
        self.run("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values)?;
        self.appended.set(Some((battle, *seq)));
        Ok(())
    }

    pub fn has_command(&self, battle: i64, command_id: &str) -> Result<bool> {
        let sql = "SELECT 1 FROM entries WHERE battle = ? AND command_id = ?";
        Ok(self.db.prepare_cached(sql)?.exists(params![battle, command_id])?)
    }

    pub fn entry(&self, battle: i64, seq: i64) -> Result<Option<Entry>> {
        Ok(self.entries(battle, seq, seq)?.pop())
    }

    pub fn last_seq(&self, battle: i64) -> Result<Option<i64>> {
        Ok(self.value("SELECT max(seq) FROM entries WHERE battle = ?", [battle])?.flatten())
    }

    /// The first entry with this line number, which is the one that every seat sees.
    pub fn entry_at_line(&self, battle: i64, line: i64) -> Result<Option<Entry>> {
        let clause = "WHERE battle = ?1 AND seq >= ?2 AND line = ?2 ORDER BY seq LIMIT 1";
        Ok(self.select(clause, [battle, line])?.pop())
    }

    pub fn entries(&self, battle: i64, first: i64, last: i64) -> Result<Vec<Entry>> {
        self.select("WHERE battle = ? AND seq BETWEEN ? AND ? ORDER BY seq", [battle, first, last])
    }

    fn select(&self, clause: &str, params: impl Params) -> Result<Vec<Entry>> {
        const COLUMNS: &str = "seq, at, record, before, head, redo, line, status, finished, side";
        self.rows(&format!("SELECT {COLUMNS} FROM entries {clause}"), params, |row| {
            let (seq, at, record, before, head, redo, line, status, finished, side) = row.try_into()?;
            Ok(Entry { seq, at, record, before, head, redo, line, status, finished, side })
        })
    }

    pub fn save_checkpoint(&self, battle: i64, seq: i64, build: &str, state: &str) -> Result<()> {
        self.run("INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?, ?)", (battle, seq, build, state))
    }

    pub fn checkpoint(&self, battle: i64, seq: i64, build: &str) -> Result<Option<String>> {
        let sql = "SELECT state FROM checkpoints WHERE battle = ? AND seq = ? AND build = ?";
        self.value(sql, (battle, seq, build))
    }
}
