//! Backups, on request and by the day, and what a restore adds.

use std::fs;
use std::path::Path;

use adjutant_store::Store;

use crate::client::*;

const DAY: i64 = 24 * 60 * 60 * 1000;
const LISTS: [&str; 5] = ["battles", "rosters", "rule_sets", "own_scenarios", "models"];

fn sample(format: u32) -> Vec<u8> {
    fs::read(format!("../../../tests/formats/{format}/adjutant.db")).unwrap()
}

/// It has something of every kind, and an invitation.
fn collector(folder: &Path) -> Client {
    fs::write(folder.join("adjutant.db"), sample(2)).unwrap();
    Client::launch(folder)
}

fn lists(client: &mut Client) -> [Value; 5] {
    LISTS.map(|list| client.ok(json!({ "type": list })))
}

fn restore(client: &mut Client, backup: &Value) -> Value {
    client.ok(json!({ "type": "restore", "file": { "base64": backup["base64"] } }))
}

fn spoilt(sql: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("spoilt.db");
    fs::write(&file, sample(2)).unwrap();
    rusqlite::Connection::open(&file).unwrap().execute_batch(sql).unwrap();
    fs::read(file).unwrap()
}

#[test]
fn a_backup_brings_everything_to_another_device_but_the_invitation() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (collector(folder.path()), Client::in_memory());
    let backup = first.ok(json!({ "type": "backup" }));
    let restored = restore(&mut second, &backup);
    assert_eq!(restored["text"], "Restored: 2 battles, 2 rosters, 1 rule set, 2 scenarios, 1 building.");
    assert_eq!(lists(&mut second), lists(&mut first));
    assert_eq!(second.app.digest(1), first.app.digest(1));
    let roster = json!({ "type": "export_roster", "roster": 1, "format": "json" });
    assert_eq!(second.ok(roster.clone()), first.ok(roster));
    assert_eq!(second.app.store().weapon_names().unwrap(), first.app.store().weapon_names().unwrap());

    let (token, (_, bytes)) =
        (first.app.store().guests().unwrap().remove(0).token, first.app.backup().unwrap());
    assert!(!String::from_utf8_lossy(&bytes).contains(&token));
    assert_eq!(second.ok(json!({ "type": "invitation" }))["invitation"], Value::Null);
}

#[test]
fn a_backup_in_mid_battle_is_logged() {
    let mut client = Client::in_memory().start(1);
    client.ok(json!({ "type": "backup" }));
    assert!(client.log(&json!("shared")).pop().unwrap().to_string().contains("every side’s secrets"));
}

#[test]
fn a_restore_replaces_nothing_and_doubles_nothing() {
    let mut client = Client::in_memory().start(1);
    client.call_with("save_roster", json!({ "side": 0, "name": "Blue" }));
    let early = client.ok(json!({ "type": "backup" }));
    client.act(card(2));
    let (late, before) = (client.ok(json!({ "type": "backup" })), lists(&mut client));
    for backup in [&early, &late] {
        assert_eq!(restore(&mut client, backup)["text"], "Everything in that backup is here already.");
    }
    assert_eq!(lists(&mut client), before);

    // Played on in two places, it has become two battles.
    let mut other = Client::in_memory();
    restore(&mut other, &early);
    other.battle = json!(1);
    other.act(card(3));
    let digest = other.digest();
    assert_eq!(restore(&mut other, &late)["text"], "Restored: 1 battle.");
    assert_eq!((other.digest(), other.app.digest(2).unwrap()), (digest, client.digest()));
}

#[test]
fn a_database_of_an_earlier_format_is_restored_once() {
    let mut client = Client::in_memory();
    assert_eq!(client.app.restore(sample(1)).unwrap().text, "Restored: 3 battles, 1 roster, 1 building.");
    assert_eq!(client.app.battles(true).unwrap()[0].name, "The Cider Orchard");
    assert_eq!(client.app.restore(sample(1)).unwrap().battles, 0);
}

#[test]
fn an_unsound_backup_is_refused_with_its_cause_and_adds_nothing() {
    let mut client = Client::in_memory();
    let before = lists(&mut client);
    for (bytes, cause) in [
        (Vec::new(), "not a backup"),
        (b"unit,figures\nAble,8".to_vec(), "not a backup"),
        (sample(2)[..17].to_vec(), "cut short"),
        (sample(2)[..50_000].to_vec(), "cut short"),
        (spoilt("PRAGMA user_version = 99"), "newer Adjutant"),
        (spoilt("UPDATE rosters SET body = 'nonsense'"), "damaged"),
        (spoilt("UPDATE photos SET jpeg = x'00'"), "not as it was saved"),
        (spoilt("UPDATE entries SET record = '{}' WHERE battle = 2"), "damaged"),
        (spoilt("ALTER TABLE models RENAME TO old; CREATE VIEW models AS SELECT * FROM old"), "view"),
    ] {
        let failure = client.app.restore(bytes).unwrap_err();
        assert!(
            failure.code == adjutant_app::Code::BadFile && failure.message.contains(cause),
            "{cause}: {failure}"
        );
        assert_eq!(lists(&mut client), before);
    }
}

#[test]
fn a_week_of_daily_backups_is_kept_of_the_days_on_which_something_changed() {
    let folder = tempfile::tempdir().unwrap();
    let (store, backups) = (Store::open(folder.path()).unwrap(), folder.path().join("backups"));
    store.keep_daily_backup(folder.path(), 0).unwrap();
    assert!(!backups.exists());

    fs::create_dir(&backups).unwrap();
    fs::write(backups.join("0-my-backup.db"), "mine").unwrap();
    let mut client = Client::launch(folder.path());
    for day in 0..20 {
        if day < 9 {
            client = client.start(day as u64);
        }
        store.keep_daily_backup(folder.path(), day * DAY).unwrap();
    }
    let mut names = Vec::from_iter(fs::read_dir(&backups).unwrap().map(|it| it.unwrap().file_name()));
    names.sort();
    let days = (3..=9).map(|day| format!("1970-01-0{day}-backup.db"));
    assert_eq!(
        names,
        Vec::from_iter(["0-my-backup.db".to_owned()].into_iter().chain(days).map(std::ffi::OsString::from))
    );
    assert_eq!(
        Client::in_memory().app.restore(fs::read(backups.join(&names[7])).unwrap()).unwrap().battles,
        9
    );
}
