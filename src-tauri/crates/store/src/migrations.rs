//! Brings a database up to date by its `user_version`.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, MAIN_DB};

use crate::{PATIENCE, Result, Store, StoreError};

/// Step `n` makes format `n + 1`. A released step is never edited.
pub(crate) const ALL: &[&str] = &[include_str!("migrations/1.sql"), include_str!("migrations/2.sql")];

/// For another process that is making the same upgrade, and its copy.
const UPGRADE_PATIENCE: Duration = Duration::from_secs(30);

fn version(db: &Connection) -> Result<u32> {
    Ok(db.pragma_query_value(None, "user_version", |row| row.get(0))?)
}

/// Gives its format.
pub(crate) fn check(db: &Connection) -> Result<u32> {
    let (found, tables): (u32, u32) = db.query_row(
        "SELECT user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version",
        [],
        |row| Ok((row.get(0)?, row.get(1)?)),
    )?;
    match found {
        0 if tables > 0 => Err(StoreError::Damaged),
        _ if found as usize > ALL.len() => Err(StoreError::Newer { found, known: ALL.len() as u32 }),
        _ => Ok(found),
    }
}

pub(crate) fn run(store: &Store, file: Option<&Path>, steps: &[&str]) -> Result<()> {
    let db = &store.db;
    let found = version(db)?;
    if found as usize >= steps.len() {
        return Ok(());
    }
    let file = file.filter(|_| found > 0);
    // A browser's storage allows one connection, so there is no other to copy with, and none to race.
    let is_alone = cfg!(target_family = "wasm");
    if let Some(file) = file.filter(|_| is_alone) {
        keep_a_copy(db, file, found)?;
    }
    db.busy_timeout(if file.is_some() { UPGRADE_PATIENCE } else { PATIENCE })?;
    let upgraded = store.transaction(|| {
        // Read again under the lock: another process may have got here first.
        let found = version(db)?;
        if found as usize >= steps.len() {
            return Ok(());
        }
        if let Some(file) = file.filter(|_| !is_alone) {
            // A connection that is writing cannot be copied from.
            keep_a_copy(&Connection::open(file)?, file, found)?;
        }
        steps[found as usize..].iter().try_for_each(|step| db.execute_batch(step))?;
        Ok(db.pragma_update(None, "user_version", steps.len() as u32)?)
    });
    db.busy_timeout(PATIENCE)?;
    upgraded
}

fn keep_a_copy(db: &Connection, file: &Path, format: u32) -> Result<()> {
    let copy = file.with_extension(format!("format-{format}.db"));
    // Left by an upgrade that was cut short, so perhaps incomplete.
    if copy.exists() {
        std::fs::remove_file(&copy)?;
    }
    // Unlike `VACUUM INTO`, this overwrites one in a browser's storage, which `exists` cannot see.
    Ok(db.backup(MAIN_DB, copy, None::<fn(_)>)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{FILE_NAME, Shelf};

    #[test]
    fn an_upgrade_is_backed_up_first_and_is_all_or_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let (store, file) = (Store::open(folder.path()).unwrap(), folder.path().join(FILE_NAME));
        let now = ALL.len() as u32;
        store.keep(Shelf::Rosters, "Kept", "firefight", "{}").unwrap();

        assert!(run(&store, Some(&file), &[ALL, &["DELETE FROM rosters", "NONSENSE"]].concat()).is_err());
        assert_eq!((version(&store.db).unwrap(), store.kept(Shelf::Rosters).unwrap().len()), (now, 1));

        run(&store, Some(&file), &[ALL, &["DELETE FROM rosters"]].concat()).unwrap();
        assert_eq!((version(&store.db).unwrap(), store.kept(Shelf::Rosters).unwrap().len()), (now + 1, 0));
        let backup = Connection::open(file.with_extension(format!("format-{now}.db"))).unwrap();
        assert_eq!(backup.query_row("SELECT name FROM rosters", [], |row| row.get(0)), Ok("Kept".to_owned()));
    }

    #[test]
    fn a_newer_or_foreign_file_is_refused_untouched() {
        for (sql, message) in
            [("PRAGMA user_version = 99", "newer"), ("CREATE TABLE other (a)", "not Adjutant")]
        {
            let folder = tempfile::tempdir().unwrap();
            let file = folder.path().join(FILE_NAME);
            Connection::open(&file).unwrap().execute_batch(sql).unwrap();
            let before = std::fs::read(&file).unwrap();
            assert!(Store::open(folder.path()).err().unwrap().to_string().contains(message));
            assert_eq!(std::fs::read(&file).unwrap(), before);
        }
    }
}
