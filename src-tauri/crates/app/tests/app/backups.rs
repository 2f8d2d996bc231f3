//! Backups, on request and by the day, and what a restore adds.

use std::fs;
use std::path::Path;

use adjutant_app::App;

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

/// What is damaged in that day's backup.
fn daily(folder: &Path, day: i64) -> Vec<String> {
    App::open(folder).unwrap().with_clock(move || day * DAY).keep_daily_backup().unwrap().damaged
}

/// Their dates, the latest first.
fn kept_days(folder: &Path) -> Vec<String> {
    let date = |file: &std::path::PathBuf| file.file_name().unwrap().to_str().unwrap()[..10].to_owned();
    adjutant_store::daily_backups(folder).iter().map(date).collect()
}

fn names(client: &mut Client, list: &str) -> Vec<String> {
    let listed = client.ok(json!({ "type": list }))[list].take();
    let mut names =
        Vec::from_iter(listed.as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap().to_owned()));
    names.sort();
    names
}

fn back_up(client: &mut Client) -> Value {
    client.ok(json!({ "type": "backup" }))
}

const HERE: &str = "Everything in that backup is here already.";
/// One byte of the second entry, which is then JSON still, but no event.
const ONE_BYTE: &str = "UPDATE entries SET record = substr(record, 1, 13) || '#' || substr(record, 15) \
                        WHERE battle = 1 AND seq = 2";

fn run_sql(folder: &Path, sql: &str) {
    rusqlite::Connection::open(folder.join("adjutant.db")).unwrap().execute_batch(sql).unwrap();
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

    let (token, (bytes, _)) =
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
    assert_eq!(
        restore(&mut other, &late)["text"],
        "Restored: 1 battle. “Skirmish (from a backup)” is beside the copy that was here."
    );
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
fn an_unreadable_backup_is_refused_with_its_cause_and_adds_nothing() {
    let mut client = Client::in_memory();
    let before = lists(&mut client);
    for (bytes, cause) in [
        (Vec::new(), "not a backup"),
        (b"unit,figures\nAble,8".to_vec(), "not a backup"),
        (sample(2)[..17].to_vec(), "cut short"),
        (sample(2)[..50_000].to_vec(), "cut short"),
        (spoilt("PRAGMA user_version = 99"), "newer Adjutant"),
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
    let backups = folder.path().join("backups");
    daily(folder.path(), 0);
    assert!(!backups.exists());

    fs::create_dir(&backups).unwrap();
    fs::write(backups.join("0-my-backup.db"), "mine").unwrap();
    let mut client = Client::launch(folder.path());
    for day in 0..20 {
        if day < 9 {
            client = client.start(day as u64);
        }
        daily(folder.path(), day);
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

#[test]
fn a_restore_brings_all_that_is_sound_and_names_the_rest() {
    let whole = json!(Client::in_memory().app.restore(sample(2)).unwrap());
    for (sql, count, named) in [
        ("UPDATE rosters SET body = 'nonsense' WHERE id = 1", "rosters", "the roster “"),
        ("UPDATE rosters SET body = CAST(x'ff' AS TEXT) WHERE id = 1", "rosters", "the roster “"),
        ("UPDATE rule_sets SET body = '='", "rule_sets", "the rule set “"),
        ("UPDATE scenarios SET body = '=' WHERE id = 1", "scenarios", "the scenario “"),
        ("UPDATE models SET body = '{'", "models", "the building “"),
        ("UPDATE photos SET jpeg = x'00'", "", "a photo"),
        ("UPDATE entries SET record = '{}' WHERE battle = 2", "battles", "the battle “"),
        ("DELETE FROM entries WHERE battle = 2", "battles", "the battle “"),
        (ONE_BYTE, "battles", "the battle “The Harbour”"),
    ] {
        let mut client = Client::in_memory();
        let restored = json!(client.app.restore(spoilt(sql)).unwrap());
        for key in ["battles", "rosters", "rule_sets", "scenarios", "models"] {
            assert_eq!(restored[key], whole[key].as_u64().unwrap() - u64::from(key == count), "{sql}: {key}");
        }
        let [damaged] = &restored["damaged"].as_array().unwrap()[..] else { panic!("{sql}: {restored}") };
        let damaged = damaged.as_str().unwrap();
        assert!(
            damaged.starts_with(named) && restored["text"].as_str().unwrap().contains(&damaged[1..]),
            "{restored}"
        );
        lists(&mut client);
    }
}

#[test]
fn a_broken_page_costs_only_what_was_on_it() {
    let folder = tempfile::tempdir().unwrap();
    let (file, mut bytes) = (folder.path().join("adjutant.db"), sample(2));
    fs::write(&file, &bytes).unwrap();
    let sql = "SELECT rootpage FROM sqlite_schema WHERE name = 'models'";
    let page: u32 = rusqlite::Connection::open(&file).unwrap().query_row(sql, [], |row| row.get(0)).unwrap();
    bytes[4096 * (page as usize - 1)] = 0xff;
    fs::write(&file, &bytes).unwrap();

    let restored = Client::in_memory().app.restore(bytes).unwrap();
    assert_eq!(
        (restored.battles, restored.models, restored.damaged),
        (2, 0, vec!["the list of models".into()])
    );
    let backup = back_up(&mut Client::launch(folder.path()));
    assert_eq!(backup["damaged"], json!(["the list of models"]));
    assert_eq!(restore(&mut Client::in_memory(), &backup)["battles"], 2);
}

#[test]
fn damage_is_named_as_a_backup_is_made_and_the_last_sound_one_is_kept_to_mend_it() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, mut client) = (folder.path(), Client::launch(folder.path()).start(1));
    client.act(card(2));
    let digest = client.digest();
    assert_eq!(daily(folder, 0), [""; 0]);
    drop(client);
    run_sql(folder, ONE_BYTE);

    for day in 1..10 {
        Client::launch(folder).start(day as u64 + 1);
        assert_eq!(daily(folder, day), ["the battle “Skirmish”"]);
    }
    assert_eq!((kept_days(folder).len(), &*kept_days(folder)[7]), (8, "1970-01-01"));
    let mut client = Client::launch(folder).start(20);
    let backup = back_up(&mut client);
    assert!(
        backup["warning"].as_str().unwrap().starts_with("The battle “Skirmish” is damaged"),
        "{backup:.200}"
    );
    assert_eq!(restore(&mut Client::in_memory(), &backup)["battles"], 10);

    assert_eq!(client.send(&json!({ "type": "view", "battle": 1 }))["backup"]["recoverable"], true);
    let text = client.ok(json!({ "type": "recover" }))["text"].take();
    assert!(
        text.as_str().unwrap().contains("Taken from the daily backups: the battle “Skirmish”."),
        "{text}"
    );
    assert_eq!((client.app.digest(1).unwrap(), client.app.battles(false).unwrap().len()), (digest, 11));
    assert_eq!((daily(folder, 10).len(), kept_days(folder).len()), (0, 7));
}

#[test]
fn a_backup_made_by_a_fast_clock_is_not_the_latest_for_long() {
    let folder = tempfile::tempdir().unwrap();
    let play_on = |day: i64| {
        Client::launch(folder.path()).start(day as u64);
        daily(folder.path(), day);
    };
    [0, 365, 1].into_iter().for_each(play_on);
    assert_eq!(kept_days(folder.path()), ["1970-01-02", "1971-01-01", "1970-01-01"]);
    assert!(adjutant_store::last_backup(folder.path()).unwrap().ends_with("1970-01-02-backup.db"));

    // A day that comes round again has its backup made again.
    play_on(0);
    assert_eq!(kept_days(folder.path()), ["1970-01-01", "1970-01-02", "1971-01-01"]);
    (2..7).for_each(play_on);
    assert!(kept_days(folder.path()).iter().all(|day| day.starts_with("1970")));
}

#[test]
fn backups_with_no_number_go_by_how_much_was_played() {
    let folder = tempfile::tempdir().unwrap();
    let mut client = Client::launch(folder.path()).start(1);
    fs::create_dir(folder.path().join("backups")).unwrap();
    for date in ["2027-01-01", "2026-01-02"] {
        fs::write(folder.path().join(format!("backups/{date}-backup.db")), client.app.backup().unwrap().0)
            .unwrap();
    }
    assert_eq!(kept_days(folder.path()), ["2026-01-02", "2027-01-01"]);
}

#[test]
fn a_copy_with_no_new_play_adds_nothing_and_one_that_is_further_on_says_so() {
    let (mut client, mut other) = (Client::in_memory().start(1), Client::in_memory());
    client.act(card(2));
    let (first, second) = (back_up(&mut client), back_up(&mut client));
    assert_eq!(restore(&mut other, &first)["battles"], 1);
    assert_eq!(restore(&mut other, &second)["text"], HERE);

    // The same moves on each, under other line numbers.
    other.battle = json!(1);
    for player in [&mut client, &mut other] {
        let line = player.act(json!({ "type": "end_turn" }))["line"].take();
        player.act(card(3));
        player.call_with("rewind", json!({ "line": line }));
    }
    assert_eq!(restore(&mut other, &back_up(&mut client))["text"], HERE);

    client.act(card(1));
    let later = back_up(&mut client);
    assert_eq!(restore(&mut other, &later)["battles"], 1);
    assert_eq!(restore(&mut other, &later)["text"], HERE);
    assert_eq!(names(&mut other, "battles"), ["Skirmish", "Skirmish (further on)"]);
    assert_eq!(other.app.digest(2).unwrap(), client.digest());
}

#[test]
fn a_campaign_is_counted_as_one_and_a_later_copy_is_told_apart() {
    let (mut client, mut other) = (Client::in_memory().start(1), Client::in_memory());
    client.call_with("save_roster", json!({ "side": 0, "name": "Blue" }));
    let campaign = client.ok(json!({ "type": "start_campaign", "roster": 1 }))["id"].take();
    let early = back_up(&mut client);
    assert_eq!(restore(&mut other, &early)["text"], "Restored: 1 battle, 1 roster, 1 campaign.");

    let sides = json!([{ "name": "Blue", "force": { "campaign": campaign } }, { "name": "Red", "force": { "roster": 1 } }]);
    client.battle = client.ok(json!({ "type": "new_battle", "source": { "quick": sides } }))["id"].take();
    client.act(json!({ "type": "concede", "side": 1 }));
    client.call_with("count_battle", json!({ "campaign": campaign, "side": 0 }));
    let late = back_up(&mut client);
    let restored = restore(&mut other, &late);
    assert_eq!(json!([restored["rosters"], restored["campaigns"]]), json!([0, 1]));
    assert_eq!(names(&mut other, "campaigns"), ["Blue", "Blue (further on)"]);
    for backup in [&late, &early] {
        assert_eq!(restore(&mut other, backup)["text"], HERE);
    }
}

#[test]
fn what_was_deleted_since_a_backup_comes_back() {
    let mut client = Client::in_memory().start(1);
    for name in ["Blue", "Blue", "Gone"] {
        client.call_with("save_roster", json!({ "side": 0, "name": name }));
    }
    client.ok(json!({ "type": "start_campaign", "roster": 1 }));
    client.ok(json!({ "type": "delete_roster", "roster": 3 }));
    let (backup, before) = (back_up(&mut client), lists(&mut client));
    client.ok(json!({ "type": "delete_roster", "roster": 1 }));
    client.ok(json!({ "type": "delete_campaign", "campaign": 4 }));
    client.call("delete_battle");

    assert_eq!(restore(&mut client, &backup)["text"], "Restored: 1 battle, 1 roster, 1 campaign.");
    assert_eq!((lists(&mut client), names(&mut client, "campaigns")), (before, vec!["Blue".to_owned()]));
    assert_eq!(restore(&mut client, &backup)["text"], HERE);
}
