//! The system's VFS, with the writes and syncs in watched folders noted on their way through.

use std::collections::BTreeMap;
use std::ffi::{CStr, c_char, c_int, c_void};
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex};

use rusqlite::ffi::{self, SQLITE_OK, sqlite3_file, sqlite3_io_methods, sqlite3_vfs};

use crate::{Log, Operation};

static FOLDERS: Mutex<BTreeMap<PathBuf, Log>> = Mutex::new(BTreeMap::new());
/// By the address of their `sqlite3_file`, with the methods that they came with.
static FILES: Mutex<BTreeMap<usize, (Watched, sqlite3_io_methods)>> = Mutex::new(BTreeMap::new());

struct System(*mut sqlite3_vfs);

// SAFETY: SQLite's own VFS lives for ever, and may be used from any thread.
unsafe impl Send for System {}
unsafe impl Sync for System {}

static SYSTEM: LazyLock<System> = LazyLock::new(|| {
    // SAFETY: there is always a default VFS, and ours is leaked, so that it outlives every connection.
    unsafe {
        let system = ffi::sqlite3_vfs_find(std::ptr::null());
        let ours =
            sqlite3_vfs { zName: c"power-cut".as_ptr(), xOpen: Some(open), xDelete: Some(delete), ..*system };
        assert_eq!(ffi::sqlite3_vfs_register(Box::leak(Box::new(ours)), 1), SQLITE_OK);
        System(system)
    }
});

pub fn watch(folder: PathBuf, log: Log) {
    LazyLock::force(&SYSTEM);
    FOLDERS.lock().unwrap().insert(folder, log);
}

struct Watched {
    name: PathBuf,
    log: Log,
    /// The system's VFS syncs the folder too, the first time that it syncs a journal or a log.
    syncs_the_folder: bool,
}

impl Watched {
    /// `name` is null for a temporary file.
    unsafe fn at(name: *const c_char) -> Option<Watched> {
        let path = Path::new(unsafe { CStr::from_ptr(name.as_ref().map(|_| name)?) }.to_str().ok()?);
        let log = FOLDERS.lock().unwrap().get(path.parent()?)?.clone();
        Some(Watched { name: path.file_name()?.into(), log, syncs_the_folder: false })
    }

    fn note(&self, operation: Operation) {
        self.log.lock().unwrap().push((self.name.clone(), operation));
    }
}

/// Gives the methods that do it for real.
fn note(file: *mut sqlite3_file, operation: Operation) -> sqlite3_io_methods {
    let mut files = FILES.lock().unwrap();
    let (watched, methods) = files.get_mut(&file.addr()).unwrap();
    if matches!(operation, Operation::Sync) && std::mem::take(&mut watched.syncs_the_folder) {
        watched.note(Operation::SyncFolder);
    }
    watched.note(operation);
    *methods
}

// SAFETY, for all that follow: SQLite calls them with valid arguments, which they pass on unchanged.

unsafe extern "C" fn open(
    _: *mut sqlite3_vfs,
    name: *const c_char,
    file: *mut sqlite3_file,
    flags: c_int,
    granted: *mut c_int,
) -> c_int {
    unsafe {
        let result = (*SYSTEM.0).xOpen.unwrap()(SYSTEM.0, name, file, flags, granted);
        if let Some(watched) = Watched::at(name).filter(|_| result == SQLITE_OK) {
            let real = *(*file).pMethods;
            let syncs_the_folder = flags & ffi::SQLITE_OPEN_CREATE != 0
                && flags & (ffi::SQLITE_OPEN_WAL | ffi::SQLITE_OPEN_MAIN_JOURNAL) != 0;
            FILES.lock().unwrap().insert(file.addr(), (Watched { syncs_the_folder, ..watched }, real));
            let ours = sqlite3_io_methods {
                xWrite: Some(write),
                xTruncate: Some(truncate),
                xSync: Some(sync),
                ..real
            };
            (*file).pMethods = Box::leak(Box::new(ours));
        }
        result
    }
}

unsafe extern "C" fn delete(_: *mut sqlite3_vfs, name: *const c_char, syncs_the_folder: c_int) -> c_int {
    unsafe {
        if let Some(watched) = Watched::at(name) {
            watched.note(Operation::Delete);
            if syncs_the_folder != 0 {
                watched.note(Operation::SyncFolder);
            }
        }
        (*SYSTEM.0).xDelete.unwrap()(SYSTEM.0, name, syncs_the_folder)
    }
}

unsafe extern "C" fn write(file: *mut sqlite3_file, data: *const c_void, length: c_int, at: i64) -> c_int {
    unsafe {
        let bytes = std::slice::from_raw_parts(data.cast::<u8>(), length as usize).to_vec();
        note(file, Operation::Write { at: at as usize, bytes }).xWrite.unwrap()(file, data, length, at)
    }
}

unsafe extern "C" fn truncate(file: *mut sqlite3_file, length: i64) -> c_int {
    unsafe { note(file, Operation::Truncate(length as usize)).xTruncate.unwrap()(file, length) }
}

unsafe extern "C" fn sync(file: *mut sqlite3_file, flags: c_int) -> c_int {
    unsafe { note(file, Operation::Sync).xSync.unwrap()(file, flags) }
}
