//! Brings a database up to date by its `user_version`.

use std::path::Path;

use rusqlite::{Connection, MAIN_DB};

use crate::{Result, Store, StoreError};

/// Step `n` makes format `n + 1`. A released step is never edited.
pub(crate) const ALL: &[&str] = &[include_str!("migrations/1.sql"), include_str!("migrations/2.sql")];

fn version(db: &Connection) -> Result<u32> {
    Ok(db.pragma_query_value(None, "user_version", |row| row.get(0))?)
}

pub(crate) fn check(db: &Connection) -> Result<()> {
    let (found, tables): (u32, u32) = db.query_row(
        "SELECT user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version",
        [],
        |row| Ok((row.get(0)?, row.get(1)?)),
    )?;
    match found {
        0 if tables > 0 => Err(StoreError::Damaged),
        _ if found as usize > ALL.len() => Err(StoreError::Newer { found, known: ALL.len() as u32 }),
        _ => Ok(()),
    }
}

pub(crate) fn run(store: &Store, file: Option<&Path>, steps: &[&str]) -> Result<()> {
    let db = &store.db;
    let found = version(db)?;
    if found as usize >= steps.len() {
        return Ok(());
    }
    if let Some(file) = file.filter(|_| found > 0) {
        let backup = file.with_extension(format!("format-{found}.db"));
        // Left by an upgrade that was cut short, so perhaps incomplete.
        if backup.exists() {
            std::fs::remove_file(&backup)?;
        }
        // Unlike `VACUUM INTO`, this overwrites one in a browser's storage, which `exists` cannot see.
        db.backup(MAIN_DB, backup, None::<fn(_)>)?;
    }
    store.transaction(|| {
        // Read again under the lock: another process may have got here first.
        for step in steps.iter().skip(version(db)? as usize) {
            db.execute_batch(step)?;
        }
        Ok(db.pragma_update(None, "user_version", steps.len() as u32)?)
    })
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
