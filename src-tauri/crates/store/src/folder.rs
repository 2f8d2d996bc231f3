//! The data folder and its files.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::{FILE_NAME, PATIENCE, Result, StoreError, daily};

const SET_ASIDE: &str = "set-aside-";

pub(crate) fn with_ending(file: &Path, ending: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// The database, its log and the log's index. SQLite keeps the last two beside the file that a link leads to.
pub fn database_files(folder: &Path) -> [PathBuf; 3] {
    let file = folder.join(FILE_NAME);
    let file = if file.is_symlink() { file.canonicalize().unwrap_or(file) } else { file };
    ["", "-wal", "-shm"].map(|ending| with_ending(&file, ending))
}

/// Whether `file` is, or would be, one that Adjutant keeps in the data `folder`.
pub fn is_own_file(folder: &Path, file: &Path) -> bool {
    // Some file systems ignore case.
    let real = |path: &Path| {
        let path = std::path::absolute(path).ok()?;
        let unmade = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
        Some(PathBuf::from(path.canonicalize().ok().or_else(unmade)?.to_string_lossy().to_lowercase()))
    };
    let (Some(top), Some(file)) = (real(folder), real(file)) else { return false };
    let is_database = |name: &str| {
        let name = ["-wal", "-shm", "-journal"].iter().find_map(|it| name.strip_suffix(it)).unwrap_or(name);
        name == FILE_NAME || name.starts_with("adjutant.format-") && name.ends_with(".db")
    };
    let parts: Vec<&str> =
        file.strip_prefix(top).into_iter().flatten().filter_map(|it| it.to_str()).collect();
    let is_within = match parts[..] {
        [name] => is_database(name) || name == daily::FOLDER,
        [daily::FOLDER, name] => daily::is_daily(name),
        [inner, name] => inner.starts_with(SET_ASIDE) && is_database(name),
        _ => false,
    };
    is_within || database_files(folder).iter().any(|it| real(it).as_ref() == Some(&file))
}

/// A new folder for a database that is not to be played on, and must not be lost.
pub(crate) fn set_aside(folder: &Path) -> io::Result<PathBuf> {
    let free = (1..).map(|number| folder.join(format!("{SET_ASIDE}{number}"))).find(|it| !it.exists());
    let free = free.expect("there is no last number");
    fs::create_dir_all(&free).map(|()| free)
}

pub(crate) fn remove(file: &Path) -> io::Result<()> {
    fs::remove_file(file).or_else(|why| if why.kind() == ErrorKind::NotFound { Ok(()) } else { Err(why) })
}

pub(crate) fn sync(file: &Path) -> io::Result<()> {
    File::options().write(true).open(file)?.sync_all()
}

/// SQLite blames most of what a full disk does on "I/O", so the disk itself is asked.
pub(crate) fn is_full(folder: &Path) -> bool {
    let probe = Draft(folder.join(format!("probe-{}.part", std::process::id())));
    fs::write(probe.path(), vec![1; 64 * 1024]).is_err_and(|why| matches!(why.into(), StoreError::Full))
}

/// A file that takes its place whole, or is removed.
pub(crate) struct Draft(PathBuf);

impl Draft {
    /// Always of one name, so that what a killed process left is written over.
    pub fn within(folder: &Path) -> Draft {
        Draft(folder.join("draft.part"))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn put(self, file: &Path) -> io::Result<()> {
        sync(&self.0)?;
        fs::rename(&self.0, file)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

/// A lock on a folder, which ends with the process. Windows has none, but there an open database cannot be replaced.
pub(crate) struct Hold {
    _folder: Option<File>,
}

impl Hold {
    pub fn shared(folder: &Path) -> Result<Hold> {
        Hold::take(folder, File::try_lock_shared).ok_or(StoreError::Locked)
    }

    pub fn alone(folder: &Path) -> Result<Hold> {
        Hold::take(folder, File::try_lock).ok_or(StoreError::InUse)
    }

    fn take(folder: &Path, lock: fn(&File) -> std::result::Result<(), TryLockError>) -> Option<Hold> {
        const TRIES: u32 = 30;
        const PAUSE: Duration = PATIENCE.checked_div(TRIES).unwrap();
        let folder = File::open(folder).ok();
        let is_busy = || matches!(folder.as_ref().map(lock), Some(Err(TryLockError::WouldBlock)));
        for _ in 0..TRIES {
            if !is_busy() {
                return Some(Hold { _folder: folder });
            }
            std::thread::sleep(PAUSE);
        }
        None
    }
}
