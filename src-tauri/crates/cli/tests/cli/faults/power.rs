//! The power fails, and what was not synced is dropped or torn. All that had been answered must be there.

use std::path::Path;

use adjutant_app::{App, parse};
use adjutant_engine::dice::{Dice, Stream};
use adjutant_power_cut::Disk;
use adjutant_store::FILE_NAME;
use rusqlite::Connection;
use tempfile::{TempDir, tempdir};

use super::kills::{a_battle, assert_is_sound, assert_stands_after};
use super::{seed, short_or_long};

/// From none of what was not synced to all of it.
fn cut(disk: &Disk, moment: usize, rng: &mut Stream) -> TempDir {
    let (folder, percent) = (tempdir().unwrap(), [0, 50, 90, 99, 100][rng.below(5) as usize]);
    disk.cut(moment, || rng.below(100) < percent, folder.path()).unwrap();
    folder
}

#[test]
fn in_play() {
    let (folder, mut rng) = (tempdir().unwrap(), Dice::new(seed()).for_random_play());
    let (disk, (requests, digests)) = (Disk::under(folder.path()).unwrap(), a_battle(&mut rng, 120));
    let (requests, mut answered_at) = (Vec::from_iter(requests.lines()), Vec::new());
    assert!(requests.len() > 50);
    // Each closing moves the log into the database, which is when a cut can do most harm.
    for sitting in requests.chunks(25) {
        let mut app = App::open(folder.path()).unwrap();
        for request in sitting {
            app.handle(parse("request", request).unwrap()).unwrap();
            answered_at.push(disk.now());
        }
        app.close().unwrap();
    }
    let cuts = short_or_long(100, 1000);
    for number in 0..cuts {
        // Every other cut comes straight after an answer.
        let moment = match number % 2 {
            0 => *rng.pick(&answered_at).unwrap(),
            _ => rng.below(disk.now() as u32 + 1) as usize,
        };
        let after = cut(&disk, moment, &mut rng);
        let app = App::open(after.path()).unwrap_or_else(|why| panic!("a cut at {moment}: {why:?}"));
        assert_is_sound(after.path());
        assert_stands_after(app, answered_at.partition_point(|&at| at <= moment), &digests);
    }
    println!("play: {cuts} cuts among {} writes and syncs", disk.now());
}

#[test]
fn a_database_that_syncs_less_does_lose_a_commit() {
    let open = |folder: &Path| Connection::open(folder.join(FILE_NAME)).unwrap();
    let rows_left = |synchronous| {
        let (folder, after) = (tempdir().unwrap(), tempdir().unwrap());
        let (disk, db) = (Disk::under(folder.path()).unwrap(), open(folder.path()));
        db.execute_batch("CREATE TABLE t (n); PRAGMA journal_mode = WAL").unwrap();
        db.execute_batch(&format!("PRAGMA synchronous = {synchronous}; INSERT INTO t VALUES (1)")).unwrap();
        disk.cut(disk.now(), || false, after.path()).unwrap();
        open(after.path()).query_row("SELECT count(*) FROM t", [], |row| row.get::<_, i64>(0)).unwrap()
    };
    assert_eq!(["FULL", "NORMAL"].map(rows_left), [1, 0]);
}
