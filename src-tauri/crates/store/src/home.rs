//! A database in a data folder: opening it, closing it, and keeping watch on its files.
//!
//! SQLite goes on writing to files that have been deleted or replaced, where nobody would find it again.
//! Nothing here opens those files itself, since closing one would drop the locks that SQLite has on it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use crate::backups::{copy_pages, read_only};
use crate::folder::{self, Draft, Hold, database_files};
use crate::{FILE_NAME, PATIENCE, Result, Store, StoreError, last_backup};

pub(crate) struct Home {
    folder: PathBuf,
    _hold: Hold,
    /// Its `database_files`, as they last were.
    seen: [Option<Mark>; 3],
    state: State,
}

#[derive(Debug, Clone, PartialEq)]
enum State {
    Open,
    /// Open only as a full disk allows.
    Cramped,
    /// It could not be opened again.
    Shut,
    /// Written over under us with what is no database.
    Spoiled,
    /// With the folder that holds what we had, if that could still be read.
    Replaced(Option<PathBuf>),
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct Mark {
    identity: (u64, u64),
    length: u64,
    modified: Option<SystemTime>,
}

fn marks(folder: &Path) -> [Option<Mark>; 3] {
    database_files(folder).map(|file| {
        let data = fs::metadata(file).ok()?;
        #[cfg(unix)]
        let identity = {
            use std::os::unix::fs::MetadataExt;
            (data.dev(), data.ino())
        };
        // Elsewhere a file that is open stays where it is.
        #[cfg(not(unix))]
        let identity = (0, 0);
        Some(Mark { identity, length: data.len(), modified: data.modified().ok() })
    })
}

/// SQLite takes a file of one byte for an empty one too.
fn is_blank(folder: &Path) -> bool {
    match fs::metadata(folder.join(FILE_NAME)) {
        Ok(data) => data.len() <= 1,
        Err(why) => why.kind() == std::io::ErrorKind::NotFound,
    }
}

/// With the log's index in memory when the disk has no room for it, which shuts out other processes.
fn connect(folder: &Path) -> Result<(Store, State)> {
    let file = folder.join(FILE_NAME);
    let open = |locking| {
        let db = Connection::open_with_flags(&file, OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI)?;
        db.pragma_update(None, "locking_mode", locking)?;
        Store::prepare(db, Some(&file))
    };
    let mut opened = open("NORMAL");
    // SQLite does not wait its turn to give a new file its log.
    let start = std::time::Instant::now();
    while matches!(opened, Err(StoreError::Locked)) && start.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(10));
        opened = open("NORMAL");
    }
    match opened {
        Err(why) if !why.is_past_mending() && folder::is_full(folder) => match open("EXCLUSIVE") {
            Ok(store) => Ok((store, State::Cramped)),
            Err(why) if why.is_past_mending() => Err(why),
            Err(_) => Err(StoreError::Full),
        },
        opened => Ok((opened?, State::Open)),
    }
}

/// The log can hide that the file is another's.
fn without_its_log(folder: &Path) -> Result<Store> {
    read_only(&folder.join(FILE_NAME), false).map(Store::on)
}

/// Never makes one. The caller holds the folder.
pub(crate) fn existing(folder: &Path) -> Result<Store> {
    if is_blank(folder) { Err(StoreError::Lost) } else { connect(folder)?.0.unless_lost(folder) }
}

impl Store {
    /// Opens the database in `folder`, making both if need be. An empty one beside backups has been lost.
    pub fn open(folder: &Path) -> Result<Store> {
        if is_blank(folder) && last_backup(folder).is_some() {
            return Err(StoreError::Lost);
        }
        Store::open_even_if_lost(folder)?.unless_lost(folder)
    }

    /// Never makes one, so it can be asked of a folder that a host is about to put back.
    pub fn open_existing(folder: &Path) -> Result<Store> {
        if is_blank(folder) { Err(StoreError::Lost) } else { Store::open(folder) }
    }

    pub fn open_even_if_lost(folder: &Path) -> Result<Store> {
        fs::create_dir_all(folder)?;
        let (hold, (store, state)) = (Hold::shared(folder)?, connect(folder)?);
        Ok(Store {
            home: Some(Home { folder: folder.to_owned(), _hold: hold, seen: marks(folder), state }),
            ..store
        })
    }

    fn unless_lost(self, folder: &Path) -> Result<Store> {
        match self.is_empty() {
            Ok(true) if last_backup(folder).is_some() => Err(StoreError::Lost),
            _ => Ok(self),
        }
    }

    /// Leaves all that was played in the database's own file, so that a copy of that alone is whole.
    pub fn close(&mut self) -> Result<()> {
        let emptied = self.watch_files().and_then(|_| self.empty_the_log());
        *self = Store::closed()?;
        match emptied {
            // Whoever else has it open will do so.
            Err(StoreError::Locked) => Ok(()),
            emptied => emptied,
        }
    }

    fn empty_the_log(&self) -> Result<()> {
        let is_busy = self.db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
        if is_busy { Err(StoreError::Locked) } else { Ok(()) }
    }

    /// Fails for good once the files have been found replaced.
    pub fn still_ours(&self) -> Result<()> {
        match self.home.as_ref().map(|home| &home.state) {
            Some(State::Replaced(set_aside)) => Err(StoreError::Replaced { set_aside: set_aside.clone() }),
            _ => Ok(()),
        }
    }

    /// Before a change. What was deleted is put back. True if anything read earlier may be out of date.
    pub fn watch_files(&mut self) -> Result<bool> {
        self.look_at_files(true)
    }

    /// After a change, and before it is answered.
    pub fn confirm_files(&mut self) -> Result<bool> {
        self.look_at_files(false)
    }

    fn look_at_files(&mut self, is_before: bool) -> Result<bool> {
        let Some(mut home) = self.home.take() else { return Ok(false) };
        let result = if self.db.is_autocommit() { self.tend(&mut home, is_before) } else { Ok(false) };
        self.home = Some(home);
        self.still_ours().and(result)
    }

    fn tend(&mut self, home: &mut Home, is_before: bool) -> Result<bool> {
        match home.state {
            State::Replaced(_) => return Ok(true),
            State::Spoiled => return Err(StoreError::Damaged),
            State::Shut => return self.reopen(home).map(|()| true),
            State::Open | State::Cramped => {}
        }
        let (then, now) = (home.seen, marks(&home.folder));
        let is_ours = |at: usize| then[at].map(|it| it.identity) == now[at].map(|it| it.identity);
        let length = |mark: Option<Mark>| mark.map_or(0, |it| it.length);
        // Another process's checkpoint looks the same, so this is only a reason to look closer.
        let is_touched = is_before && (then[0] != now[0] || length(now[1]) < length(then[1]));
        let ours = [1, 2].map(is_ours);
        if now[0].is_none() {
            self.put_back(home)?;
        } else if !is_ours(0) || !is_ours(1) && length(now[1]) > 0 {
            self.give_way(home, ours)?;
        } else if ours != [true; 2] {
            self.empty_the_log()?;
            self.reopen(home)?;
        } else if is_touched && !self.is_intact(&home.folder)? {
            self.give_way_or_refuse(home)?;
        } else if is_before && home.state == State::Cramped && !folder::is_full(&home.folder) {
            self.reopen(home)?;
        } else {
            home.seen = now;
            return Ok(is_touched);
        }
        Ok(true)
    }

    /// The files still hold a sound database, with the last entry that we gave it and no battle that we do not know.
    fn is_intact(&self, folder: &Path) -> Result<bool> {
        let battles = |store: &Store| -> Result<BTreeSet<(i64, String)>> {
            store.rows("SELECT id, seed FROM battles", [], |row| row.try_into())
        };

        let in_the_file = without_its_log(folder).and_then(|it| battles(&it)).unwrap_or_default();
        self.db.execute_batch("PRAGMA shrink_memory")?;
        let read = || -> Result<bool> {
            let verdict: String = self.db.pragma_query_value(None, "integrity_check", |row| row.get(0))?;
            let last = self.appended.get().map(|(battle, seq)| self.entry(battle, seq)).transpose()?;
            Ok(verdict == "ok" && last != Some(None) && in_the_file.is_subset(&battles(self)?))
        };
        match read() {
            Err(why @ (StoreError::Locked | StoreError::Memory)) => Err(why),
            read => Ok(read.unwrap_or(false)),
        }
    }

    /// Without touching the files, which may be another's by now.
    fn shut(&mut self) -> Result<()> {
        self.db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        self.db = Connection::open_in_memory()?;
        Ok(())
    }

    fn reopen(&mut self, home: &mut Home) -> Result<()> {
        self.shut()?;
        home.state = State::Shut;
        let (store, state) = connect(&home.folder)?;
        (self.db, home.state, home.seen) = (store.db, state, marks(&home.folder));
        home._hold = Hold::shared(&home.folder)?;
        Ok(())
    }

    /// Files that are open can still be read, though they have no names.
    fn rescue(&self, folder: &Path) -> Result<Draft> {
        let draft = Draft::within(folder);
        fs::File::create(draft.path())?;
        copy_pages(&self.db, &mut Connection::open(draft.path())?)?;
        Ok(draft)
    }

    fn put_back(&mut self, home: &mut Home) -> Result<()> {
        fs::create_dir_all(&home.folder)?;
        let (draft, [database, log, index]) = (self.rescue(&home.folder)?, database_files(&home.folder));
        folder::remove(&log).and_then(|()| folder::remove(&index))?;
        draft.put(&database)?;
        self.reopen(home)
    }

    /// The newcomer is left as it is. `ours` says whether the log beside it, and its index, are still the old ones.
    fn give_way(&mut self, home: &mut Home, ours: [bool; 2]) -> Result<()> {
        let set_aside = self.rescue(&home.folder).ok().and_then(|draft| {
            folder::set_aside(&home.folder).and_then(|it| draft.put(&it.join(FILE_NAME)).map(|()| it)).ok()
        });
        home.state = State::Replaced(set_aside);
        self.shut()?;
        // The old log must never be played into another database.
        let [_, beside @ ..] = database_files(&home.folder);
        Ok(beside
            .iter()
            .zip(ours)
            .filter(|(_, is_ours)| *is_ours)
            .try_for_each(|(it, _)| folder::remove(it))?)
    }

    /// The file was written over where it lies: with another database, or with damage that `recover` is for.
    fn give_way_or_refuse(&mut self, home: &mut Home) -> Result<()> {
        if !is_blank(&home.folder) && without_its_log(&home.folder).and_then(|it| it.check()).is_ok() {
            return self.give_way(home, [true; 2]);
        }
        home.state = State::Spoiled;
        self.db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        Err(StoreError::Damaged)
    }
}
