//! `backup` and `restore`

use crate::shell::*;

#[test]
fn a_backup_is_restored_in_another_data_folder() {
    let shell = Shell::new();
    shell.pipe(&new_battle().to_string(), "rpc");
    assert_eq!(shell.text("backup all.db"), "Everything is backed up in all.db.\n");
    assert_eq!(shell.json("restore all.db --data other")["battles"], 1);
    assert_eq!(shell.text("battle list --data other"), shell.text("battle list"));
    assert_eq!(shell.text("restore all.db --data other"), "Everything in that backup is here already.\n");

    let refused = shell.run("restore sound.toml");
    assert!(refused.code == Some(1) && refused.err.contains("not a backup made by Adjutant"), "{refused:?}");
}

#[test]
fn a_damaged_battle_is_named_by_backup_restore_and_recover() {
    let shell = Shell::new();
    shell.pipe(&format!("{0}\n{0}", new_battle()), "rpc");
    let spoil = "UPDATE battles SET name = 'Dawn' WHERE id = 1; UPDATE entries SET record = '[' || substr(record, 2) WHERE battle = 1";
    rusqlite::Connection::open(shell.path("data/adjutant.db")).unwrap().execute_batch(spoil).unwrap();
    let (told, made) = ("The battle “Dawn” is damaged", shell.run("backup all.db"));
    assert!(made.err.contains(told) && made.out.starts_with("All that is not damaged"), "{made:?}");
    assert_eq!(
        shell.text("restore all.db --data other"),
        format!("Restored: 1 battle. {told}, and so left out.\n")
    );
    shell.rejects("recover", told);
}

#[test]
fn no_command_writes_over_the_data_folders_own_files() {
    let shell = Shell::new();
    let roster = json!({ "type": "save_roster", "battle": 1, "side": 0, "name": "Blue" });
    shell.pipe(&format!("{}\n{roster}", new_battle()), "rpc");
    std::fs::create_dir(shell.path("data/backups")).unwrap();
    let mut files =
        vec!["data/backups/../adjutant.db", "data/adjutant.db-wal", "data/backups/2026-01-01-backup.db"];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("data/adjutant.db", shell.path("link")).unwrap();
        files.push("link");
    }
    for command in ["battle export 1", "battle report 1", "roster export 1", "backup"] {
        shell.rejects(&format!("{command} data/adjutant.db"), "data folder’s own files");
    }
    files
        .iter()
        .for_each(|file| shell.rejects(&format!("battle export 1 {file}"), "data folder’s own files"));
    shell.text("battle export 1 data/battle.json");
    shell.text("backup data/backups/mine.db");
    assert_eq!(shell.json("battle list")[0]["id"], 1);
}

#[test]
fn what_any_release_stored_is_found_sound_and_is_restored_once() {
    let within =
        |folder: std::path::PathBuf| folder.read_dir().into_iter().flatten().map(|it| it.unwrap().path());
    let games: Vec<_> = within("../../../tests/release".into()).flat_map(within).collect();
    assert!(!games.is_empty());
    for game in games {
        let (shell, packed) = (Shell::new(), std::fs::File::open(game.join("adjutant.db.gz")).unwrap());
        let mut file = std::fs::File::create(shell.path("old.db")).unwrap();
        std::io::copy(&mut flate2::read::GzDecoder::new(packed), &mut file).unwrap();
        assert_eq!(shell.json("restore old.db")["damaged"], json!([]), "{game:?}");
        assert_eq!(shell.text("restore old.db"), "Everything in that backup is here already.\n", "{game:?}");
    }
}
