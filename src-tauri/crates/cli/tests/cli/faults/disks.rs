//! A database that cannot be used: the cause is named, the file is left alone, and the last backup is offered and opens.

use std::fs;
use std::path::PathBuf;

use adjutant_app::App;
use adjutant_store::FILE_NAME;

use crate::server::Server;
use crate::shell::*;

const BACKUP: &str = "data/backups/1970-01-01-backup.db";

/// The backup has one battle, and the database two.
fn backed_up() -> (Shell, PathBuf) {
    let shell = Shell::new();
    shell.pipe(&new_battle().to_string(), "rpc");
    App::open(&shell.path("data")).unwrap().with_clock(|| 0).keep_daily_backup().unwrap();
    shell.pipe(&new_battle().to_string(), "rpc");
    // A later one that is itself damaged is passed over.
    shell.write("data/backups/1970-01-02-backup.db", "SQLite format 3\0 and no more");
    let database = shell.path("data").join(FILE_NAME);
    (shell, database)
}

fn garble(bytes: &mut [u8], from: usize) {
    bytes[from..].iter_mut().step_by(3).for_each(|byte| *byte = !*byte);
}

#[test]
fn one_that_is_cut_short_garbled_or_newer_is_set_aside_for_the_last_backup() {
    type Spoil = fn(&mut Vec<u8>);
    let spoilers: [(Spoil, &str); 5] = [
        (Vec::clear, "empty or gone"),
        (|bytes| bytes.truncate(bytes.len() / 2), "damaged"),
        (|bytes| garble(bytes, 0), "damaged"),
        (|bytes| garble(bytes, 4096), "damaged"),
        (|bytes| bytes[63] = 99, "newer Adjutant"),
    ];
    for (spoil, cause) in spoilers {
        let (shell, database) = backed_up();
        let mut spoiled = fs::read(&database).unwrap();
        spoil(&mut spoiled);
        fs::write(&database, &spoiled).unwrap();
        for told in [cause, BACKUP, "adjutant-cli recover"] {
            shell.rejects("battle list", told);
        }
        assert_eq!(fs::read(&database).unwrap(), spoiled);

        assert_eq!(shell.json("recover")["backup"], BACKUP);
        assert_eq!(shell.json("battle list").as_array().unwrap().len(), 1);
        assert_eq!(fs::read(shell.path("data/set-aside-1").join(FILE_NAME)).unwrap(), spoiled);
    }
}

#[test]
fn damage_that_shows_only_in_play_is_recovered_from_without_a_restart() {
    let (shell, database) = backed_up();
    let db = rusqlite::Connection::open(&database).unwrap();
    let page: u32 = db
        .query_row("SELECT rootpage FROM sqlite_schema WHERE name = 'entries'", [], |row| row.get(0))
        .unwrap();
    drop(db);
    let mut bytes = fs::read(&database).unwrap();
    garble(&mut bytes[..4096 * page as usize], 4096 * (page as usize - 1));
    fs::write(&database, &bytes).unwrap();
    assert!(App::open(&shell.path("data")).unwrap().keep_daily_backup().is_err());

    let server = Server::start(&shell);
    let failure: Value =
        serde_json::from_str(&server.http("POST /api", &server.host(), r#"{"type":"view","battle":1}"#).1)
            .unwrap();
    assert_eq!(
        (&failure["code"], &failure["backup"]),
        (&json!("storage"), &json!({ "file": BACKUP, "recoverable": true }))
    );
    #[cfg(unix)]
    shell.rejects("recover", "another Adjutant has the database open");
    server.ok(json!({ "type": "recover" }));
    server.ok(json!({ "type": "act", "battle": 1, "command": { "type": "play_card", "card": 1 } }));
}

#[test]
fn a_sound_database_is_never_set_aside() {
    let (shell, _) = backed_up();
    shell.rejects("recover", "is sound");
    Shell::new().rejects("recover", "no daily backup");
    assert_eq!(shell.json("battle list").as_array().unwrap().len(), 2);
}

fn assert_offers_the_backup_elsewhere(shell: &Shell, failure: &Value, cause: &str) {
    assert!(
        failure["message"].as_str().unwrap().contains(cause) && failure["backup"]["recoverable"] == false,
        "{failure}"
    );
    let backup = failure["backup"]["file"].as_str().unwrap();
    assert_eq!(shell.json(&format!("--data elsewhere restore {backup}"))["battles"], 1);
    assert_eq!(shell.json("battle list").as_array().unwrap().len(), 2);
}

#[test]
fn a_full_disk_or_another_programs_lock_loses_nothing() {
    let (shell, database) = backed_up();
    let mut app = App::open(&shell.path("data")).unwrap();
    app.store().limit_growth(true).unwrap();
    let failure = serde_json::from_str(&app.handle_json(&new_battle().to_string())).unwrap();
    assert_offers_the_backup_elsewhere(&shell, &failure, "disk is full");

    fs::remove_dir_all(shell.path("elsewhere")).unwrap();
    let other = rusqlite::Connection::open(database).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let failure = serde_json::from_str(&shell.pipe(&new_battle().to_string(), "rpc").out).unwrap();
    assert_offers_the_backup_elsewhere(&shell, &failure, "locked");
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_is_named() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    const NOBODY: u32 = 65_534;
    let (shell, database) = backed_up();
    let (before, program) = (fs::read(&database).unwrap(), shell.path("program"));
    // By another process, since a file that this one had open for writing could not always be run.
    assert!(
        std::process::Command::new("cp")
            .arg(env!("CARGO_BIN_EXE_adjutant-cli"))
            .arg(&program)
            .status()
            .unwrap()
            .success()
    );
    let allow =
        |path: &str, mode| fs::set_permissions(shell.path(path), fs::Permissions::from_mode(mode)).unwrap();
    [("", 0o755), ("data/adjutant.db", 0o444), ("data", 0o555)]
        .into_iter()
        .for_each(|(path, mode)| allow(path, mode));
    let mut command = std::process::Command::new(&program);
    // No folder is read-only to root.
    if database.metadata().unwrap().uid() == 0 {
        command.uid(NOBODY);
    }
    let ran =
        command.args(["battle", "list", "--data", "data"]).current_dir(shell.path("")).output().unwrap();
    allow("data", 0o755);
    let said = String::from_utf8_lossy(&ran.stderr);
    assert!(said.contains("read-only") && said.contains(BACKUP) && !said.contains("recover"), "{said}");
    assert_eq!(fs::read(&database).unwrap(), before);
}

#[test]
fn a_backup_is_restored_where_the_database_has_gone() {
    let (shell, database) = backed_up();
    fs::remove_file(database).unwrap();
    shell.rejects("battle list", BACKUP);
    assert_eq!(shell.json(&format!("restore {BACKUP}"))["battles"], 1);
    assert_eq!(shell.json("battle list").as_array().unwrap().len(), 1);
}

/// A small tmpfs, in a namespace of the test's own.
#[cfg(target_os = "linux")]
#[test]
fn on_a_disk_that_is_really_full_the_cause_is_named_and_everything_can_be_rescued() {
    let (shell, _) = backed_up();
    let run = |script: &str| {
        let mut command = std::process::Command::new("unshare");
        command.args([
            "-rm",
            "sh",
            "-ec",
            &format!("mkdir -p small; mount -t tmpfs -o size=1m none small\n{script}"),
        ]);
        command.env("CLI", env!("CARGO_BIN_EXE_adjutant-cli")).env("ADJUTANT_DATA", "small/data");
        command.current_dir(shell.path("")).output()
    };
    if !run("").is_ok_and(|ran| ran.status.success()) {
        // Not by `eprintln`, which a test that passes keeps to itself.
        let skipped = b"Skipped the test of a really full disk: this user may not mount one.\n";
        return std::io::Write::write_all(&mut std::io::stderr(), skipped).unwrap();
    }
    shell.write("act", "{\"type\":\"act\",\"battle\":1,\"command\":{\"type\":\"play_card\",\"card\":1}}\n");
    let ran = run(r#"
        cp -r data small/data
        cat /dev/zero >small/filler || true
        "$CLI" battle list --json >list
        "$CLI" battle export 1 battle.json
        "$CLI" backup all.db
        "$CLI" battle list --data small/new 2>new || true
        "$CLI" backup small/all.db 2>unwritten || true
        mkfifo answers
        { cat act; read -r answer; echo "$answer" >full; rm small/filler; cat act; read -r answer; echo "$answer" >roomy; } <answers |
            "$CLI" rpc >answers
    "#)
    .unwrap();
    assert!(ran.status.success(), "{ran:?}");
    let read = |name: &str| fs::read_to_string(shell.path(name)).unwrap();
    assert_eq!(read("list"), shell.text("battle list --json"));
    assert_eq!(shell.json("battle import battle.json --data other")["id"], 1);
    assert_eq!(shell.json("restore all.db --data elsewhere")["battles"], 2);
    for (name, told) in
        [("new", "disk is full"), ("unwritten", "disk is full"), ("full", "Not saved. The disk is full.")]
    {
        assert!(read(name).contains(told), "{name}: {}", read(name));
    }
    assert!(read("roomy").starts_with(r#"{"type":"battle""#), "{}", read("roomy"));
}
