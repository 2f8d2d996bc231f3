//! Photos of units and of tables. Whatever uses one names it by its id.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Result, Shelf, Store};

/// The key of a setting that says since when nothing has named a photo. Its id follows.
const UNUSED: &str = "unused_photo ";
/// Time for a photo that has just been added to be used, and for an editor's undo to bring one back.
const GRACE_MS: i64 = 24 * 60 * 60 * 1000;

/// Every run of text that could be a photo's id. It knows no format, so it cannot miss a field that is added to one.
pub fn photo_ids_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_hexdigit()).filter(|run| run.len() == 24)
}

impl Store {
    pub fn keep_photo(&self, id: &str, jpeg: &[u8]) -> Result<()> {
        self.transaction(|| {
            self.db.execute("INSERT OR IGNORE INTO photos VALUES (?, ?)", (id, jpeg))?;
            self.note_unused(id, None)
        })
    }

    pub fn photo(&self, id: &str) -> Result<Option<Vec<u8>>> {
        self.value("SELECT jpeg FROM photos WHERE id = ?", [id])
    }

    /// In bytes, without reading it.
    pub fn photo_size(&self, id: &str) -> Result<Option<usize>> {
        Ok(self.value("SELECT length(jpeg) FROM photos WHERE id = ?", [id])?.map(|size: u32| size as usize))
    }

    /// Deletes those that have gone unused for a day. What is only hidden, or undone, still uses its photos.
    pub fn sweep_photos(&self, now: i64) -> Result<()> {
        let is_due = |since: &i64| now.saturating_sub(*since) >= GRACE_MS;
        let (unused, noted) = (self.unused_photos()?, self.noted_unused()?);
        if unused.iter().eq(noted.keys()) && !noted.values().any(|since| is_due(since) || *since > now) {
            return Ok(());
        }
        self.transaction(|| {
            // Again, now that nobody can be putting one to use.
            let (unused, noted) = (self.unused_photos()?, self.noted_unused()?);
            noted.keys().try_for_each(|id| self.note_unused(id, None))?;
            for id in unused {
                let since = noted.get(&id).map_or(now, |since| now.min(*since));
                if is_due(&since) {
                    self.db.execute("DELETE FROM photos WHERE id = ?", [id])?;
                } else {
                    self.note_unused(&id, Some(since))?;
                }
            }
            Ok(())
        })
    }

    fn unused_photos(&self) -> Result<BTreeSet<String>> {
        let mut unused: BTreeSet<String> = self.rows("SELECT id FROM photos", [], |row| row.get(0))?;
        let shelves = Shelf::ALL.map(|shelf| (shelf.table(), "body"));
        for (table, column) in shelves.into_iter().chain([("battles", "scenario"), ("entries", "record")]) {
            let mut query = self.db.prepare(&format!("SELECT {column} FROM {table}"))?;
            let mut rows = query.query([])?;
            while !unused.is_empty()
                && let Some(row) = rows.next()?
            {
                for id in
                    photo_ids_in(&String::from_utf8_lossy(row.get_ref(0)?.as_bytes().unwrap_or_default()))
                {
                    unused.remove(id);
                }
            }
        }
        Ok(unused)
    }

    fn noted_unused(&self) -> Result<BTreeMap<String, i64>> {
        let sql = "SELECT substr(key, length(?1) + 1), value FROM settings WHERE key GLOB ?1 || '*'";
        self.rows(sql, [UNUSED], |row| row.try_into())
    }

    fn note_unused(&self, id: &str, since: Option<i64>) -> Result<()> {
        let key = format!("{UNUSED}{id}");
        match since {
            Some(since) => self.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", (key, since)),
            None => self.run("DELETE FROM settings WHERE key = ?", [key]),
        }
    }
}
