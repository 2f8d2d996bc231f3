//! The backups that a host makes by itself, once a day.
//!
//! A clock can be wrong, so the date in a name orders nothing. Each has a number, one more than the last.

use std::fs;
use std::io::{self, BufRead, BufReader, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use crate::backups::read_only;
use crate::folder::{Draft, Hold};
use crate::{Result, Store};

pub(crate) const FOLDER: &str = "backups";
const DAYS_KEPT: usize = 7;
/// The field of the header that SQLite leaves to us. So two backups of the same things differ only there.
const NUMBER: &str = "application_id";
const HEADER_BYTES: u64 = 100;

pub(crate) fn is_daily(name: &str) -> bool {
    name.replace(|c: char| c.is_ascii_digit(), "0") == "0000-00-00-backup.db"
}

/// Its number. The first release gave none, so its backups go by how much has been played, which only grows.
fn age(file: &Path) -> Option<(i32, i64)> {
    let db = read_only(file, false).ok()?;
    match db.pragma_query_value(None, NUMBER, |row| row.get(0)).ok()? {
        0 => Some((0, db.query_row("SELECT count(*) FROM entries", [], |row| row.get(0)).ok()?)),
        number => Some((number, 0)),
    }
}

/// Under the data `folder`, the latest first. Whatever else the player has put there is left alone.
pub fn daily_backups(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder.join(FOLDER)).into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> =
        entries.filter(|it| is_daily(&it.file_name().to_string_lossy())).map(|it| it.path()).collect();
    files.sort_by_cached_key(|file| std::cmp::Reverse((age(file), file.clone())));
    files
}

/// The latest that this release can open.
pub fn last_backup(folder: &Path) -> Option<PathBuf> {
    daily_backups(folder)
        .into_iter()
        .find(|file| Store::from_backup_file(file).and_then(|it| it.check()).is_ok())
}

impl Store {
    /// Makes that day's backup under the data `folder`, if something has changed, and keeps the latest.
    ///
    /// `survey` gives what is damaged in a backup, and this gives what is damaged in the one that it made.
    pub fn keep_daily_backup<T>(
        &self,
        folder: &Path,
        at: i64,
        survey: impl Fn(&Store) -> Result<Vec<T>>,
    ) -> Result<Vec<T>> {
        let backups = folder.join(FOLDER);
        let file = backups.join(format!("{}-backup.db", self.date(at)?));
        // Neither an empty database nor one with broken pages may push out the backups of one that was lost.
        if self.is_empty()? || daily_backups(folder).first() == Some(&file) {
            return Ok(Vec::new());
        }
        self.check()?;
        fs::create_dir_all(&backups)?;
        let _alone = Hold::alone(&backups)?;
        let (earlier, draft) = (daily_backups(folder), Draft::within(&backups));
        let copy = Store::draft(draft.path())?;
        self.back_up_to(&copy)?;
        if earlier.first().is_some_and(|latest| are_alike(latest, draft.path()).unwrap_or(false)) {
            return Ok(Vec::new());
        }
        let number = earlier.first().and_then(|latest| age(latest)).map_or(0, |(number, _)| number);
        copy.db.pragma_update(None, NUMBER, number.saturating_add(1))?;
        let damage = survey(&copy)?;
        drop(copy);

        let is_sound = |file: &&PathBuf| {
            Store::from_backup_file(file).and_then(|it| survey(&it)).is_ok_and(|damage| damage.is_empty())
        };
        let last_sound = if damage.is_empty() { None } else { earlier.iter().find(is_sound) };
        if last_sound != Some(&file) {
            draft.put(&file)?;
            let old = earlier.iter().filter(|it| **it != file).skip(DAYS_KEPT - 1);
            old.filter(|it| Some(*it) != last_sound).try_for_each(fs::remove_file)?;
        }
        Ok(damage)
    }
}

fn are_alike(one: &Path, other: &Path) -> io::Result<bool> {
    let body = |file| -> io::Result<_> {
        let mut file = BufReader::new(fs::File::open(file)?);
        file.seek(SeekFrom::Start(HEADER_BYTES))?;
        Ok(file)
    };
    let (mut one, mut other) = (body(one)?, body(other)?);
    loop {
        let (ours, theirs) = (one.fill_buf()?, other.fill_buf()?);
        let length = ours.len().min(theirs.len());
        if length == 0 || ours[..length] != theirs[..length] {
            return Ok(ours.is_empty() && theirs.is_empty());
        }
        one.consume(length);
        other.consume(length);
    }
}
