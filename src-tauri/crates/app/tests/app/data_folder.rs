//! What befalls the data folder under a running app. Whatever is answered is there at the next launch.

use std::fs;
use std::path::{Path, PathBuf};

use adjutant_app::App;

use crate::client::*;

/// One action into a battle, in the folder `data`.
fn playing() -> (tempfile::TempDir, PathBuf, Client) {
    let top = tempfile::tempdir().unwrap();
    let data = top.path().join("data");
    let mut client = Client::launch(&data).start(7);
    client.act(card(2));
    (top, data, client)
}

fn end_turn(client: &Client) -> Value {
    client.about("act", json!({ "id": "end", "command": { "type": "end_turn" } }))
}

type Mishap = fn(&Path) -> std::io::Result<()>;

#[cfg(unix)]
#[test]
fn what_is_deleted_is_put_back() {
    let mishaps: [Mishap; 6] = [
        |data| fs::remove_dir_all(data),
        |data| fs::rename(data, data.with_file_name("moved")),
        |data| fs::remove_file(data.join("adjutant.db")),
        |data| fs::remove_file(data.join("adjutant.db-wal")),
        |data| fs::remove_file(data.join("adjutant.db-shm")),
        |data| fs::remove_file(data.join("adjutant.db-wal")).and(fs::write(data.join("adjutant.db-wal"), "")),
    ];
    for (number, mishap) in mishaps.into_iter().enumerate() {
        let (_top, data, mut client) = playing();
        mishap(&data).unwrap();
        client.ok(end_turn(&client));
        client.act(card(3));
        assert_eq!(Client::launch(&data).digest(), client.digest(), "{number}");
        let digest = client.digest();
        drop(client);
        assert_eq!(Client::launch(&data).digest(), digest, "{number}");
    }
}

#[cfg(unix)]
#[test]
fn a_database_that_is_replaced_is_left_whole_and_nothing_more_is_answered() {
    let mishaps: [Mishap; 3] = [
        |data| fs::rename(data.with_file_name("other").join("adjutant.db"), data.join("adjutant.db")),
        |data| fs::remove_dir_all(data).and(fs::rename(data.with_file_name("other"), data)),
        |data| fs::copy(data.with_file_name("other").join("adjutant.db"), data.join("adjutant.db")).map(drop),
    ];
    for (number, mishap) in mishaps.into_iter().enumerate() {
        let (top, data, client) = playing();
        drop(client);
        let mut client = Client::launch(&data);
        client.call_with("rename_battle", json!({ "name": "Ours" }));
        client.call("undo");
        let mut other = Client::launch(&top.path().join("other")).start(1).start(2).start(3);
        let (ours, theirs) = (client.digest(), other.app.battles(false).unwrap());
        other.app.close().unwrap();
        mishap(&data).unwrap();

        for _ in 0..2 {
            assert!(client.fails(end_turn(&client), "not_saved").contains("was replaced"), "{number}");
        }
        assert!(client.fails(client.about("view", json!({})), "storage").contains("set-aside-1"));
        drop(client);
        assert_eq!(Client::launch(&data).app.battles(false).unwrap(), theirs, "{number}");
        // What is written over where it lies is gone.
        if number < 2 {
            assert_eq!(Client::launch(&data.join("set-aside-1")).digest(), ours, "{number}");
        }
    }
}

#[test]
fn nothing_is_answered_once_a_file_is_cut_short() {
    for name in ["adjutant.db", "adjutant.db-wal"] {
        let (_top, data, client) = playing();
        drop(client);
        let mut client = Client::launch(&data).start(8);
        fs::write(data.join(name), "").unwrap();
        client.fails(client.about("act", json!({ "command": card(2) })), "not_saved");
    }
}

#[test]
fn another_programs_checkpoint_is_no_mishap() {
    let (_top, data, mut client) = playing();
    Client::launch(&data).start(8).app.close().unwrap();
    client.ok(end_turn(&client));
    assert_eq!(App::open(&data).unwrap().digest(1).unwrap(), client.digest());
}

#[test]
fn a_database_that_is_empty_or_gone_is_offered_its_backups() {
    let mishaps: [Mishap; 2] =
        [|data| fs::write(data.join("adjutant.db"), ""), |data| fs::remove_file(data.join("adjutant.db"))];
    for mishap in mishaps {
        let (_top, data, mut client) = playing();
        client.app.keep_daily_backup().unwrap();
        let digest = client.digest();
        drop(client);
        mishap(&data).unwrap();

        let failure = App::open(&data).err().unwrap();
        assert!(failure.message.contains("empty or gone") && failure.backup.unwrap().recoverable);
        // Nor does a restore that came to nothing end the offer.
        App::open_to_restore(&data).unwrap().restore(Vec::new()).unwrap_err();
        assert!(App::open(&data).is_err());
        adjutant_app::recover(&data).unwrap();
        assert_eq!(Client::launch(&data).digest(), digest);
    }
}

#[test]
fn several_that_upgrade_together_all_open_and_the_copy_is_of_the_old_format() {
    for _ in 0..5 {
        let (folder, start) = (tempfile::tempdir().unwrap(), std::sync::Barrier::new(4));
        fs::copy("../../../tests/formats/1/adjutant.db", folder.path().join("adjutant.db")).unwrap();
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| {
                    start.wait();
                    assert_eq!(App::open(folder.path()).unwrap().battles(false).unwrap().len(), 2);
                });
            }
        });
        let copy = rusqlite::Connection::open(folder.path().join("adjutant.format-1.db")).unwrap();
        let sql = "SELECT user_version, (SELECT count(*) FROM battles) FROM pragma_user_version";
        assert_eq!(copy.query_row(sql, [], |row| row.try_into()), Ok((1, 3)));
    }
}
