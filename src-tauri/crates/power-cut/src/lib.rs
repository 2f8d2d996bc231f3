//! Records what SQLite writes and syncs in a folder, and says what a disk could hold if the power failed at any point.

mod vfs;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

/// A write can be torn at these.
const SECTOR: usize = 512;

enum Operation {
    Write {
        at: usize,
        bytes: Vec<u8>,
    },
    Truncate(usize),
    Sync,
    /// A deleted file counts as an empty one, as it does to SQLite. It can come back until its folder is synced.
    Delete,
    SyncFolder,
}

type Log = Arc<Mutex<Vec<(PathBuf, Operation)>>>;

pub struct Disk(Log);

impl Disk {
    /// From now on. The folder must exist, and hold no database yet.
    pub fn under(folder: &Path) -> std::io::Result<Disk> {
        let log = Log::default();
        vfs::watch(folder.canonicalize()?, log.clone());
        Ok(Disk(log))
    }

    /// How many operations there have been.
    pub fn now(&self) -> usize {
        self.0.lock().unwrap().len()
    }

    /// Fills `folder` with the files as they are after a cut at that `moment`.
    /// `survives` is asked about each sector, truncation and deletion that had not been synced.
    pub fn cut(
        &self,
        moment: usize,
        mut survives: impl FnMut() -> bool,
        folder: &Path,
    ) -> std::io::Result<()> {
        let log = self.0.lock().unwrap();
        let log = &log[..moment];
        let syncs = log.iter().enumerate().filter(|(_, it)| matches!(it.1, Operation::Sync));
        let last_sync: BTreeMap<_, _> = syncs.map(|(place, it)| (&it.0, place)).collect();
        let folder_synced = log.iter().rposition(|it| matches!(it.1, Operation::SyncFolder)).unwrap_or(0);
        let mut files = BTreeMap::<_, Vec<u8>>::new();
        for (place, (name, operation)) in log.iter().enumerate() {
            let is_synced = last_sync.get(name).is_some_and(|&sync| place < sync);
            let file = files.entry(name).or_default();
            match operation {
                Operation::Write { at, bytes } => {
                    let (first, rest) = bytes.split_at(bytes.len().min(SECTOR - at % SECTOR));
                    let mut at = *at;
                    for sector in std::iter::once(first).chain(rest.chunks(SECTOR)) {
                        let end = at + sector.len();
                        if is_synced || survives() {
                            file.extend(vec![0; end.saturating_sub(file.len())]);
                            file[at..end].copy_from_slice(sector);
                        }
                        at = end;
                    }
                }
                Operation::Truncate(length) if is_synced || survives() => file.resize(*length, 0),
                Operation::Delete if place < folder_synced || survives() => file.clear(),
                _ => {}
            }
        }
        files.into_iter().try_for_each(|(name, bytes)| std::fs::write(folder.join(name), bytes))
    }
}
