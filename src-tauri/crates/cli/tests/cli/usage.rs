//! What holds for every command.

use crate::shell::*;

#[test]
fn wrong_usage_exits_with_2() {
    let shell = Shell::new();
    for line in
        ["", "dance", "odds --dice 1", "odds --dice 1 --range 1 --luck", "scenario", "battle export 1"]
    {
        let ran = shell.run(line);
        assert!(ran.code == Some(2) && ran.out.is_empty() && ran.err.contains("Usage"), "{line}: {ran:?}");
    }
    assert!(shell.text("--help").contains("playout"));
}

#[test]
fn commands_that_store_nothing_leave_the_data_folder_alone() {
    let shell = Shell::new();
    for line in [
        "odds --dice 1 --range 1",
        "scenario list",
        "scenario check sound.toml",
        "scenario schema",
        "playout sound.toml",
    ] {
        shell.text(&format!("--data chosen {line}"));
        assert!(!shell.path("chosen").exists() && !shell.path("data").exists(), "{line}");
    }
}

#[test]
fn the_data_option_comes_before_the_environment() {
    let shell = Shell::new();
    shell.pipe(&new_battle().to_string(), "rpc --data chosen");
    assert!(shell.path("chosen/adjutant.db").exists() && !shell.path("data").exists());
    shell.pipe(&new_battle().to_string(), "rpc");
    assert!(shell.path("data/adjutant.db").exists());
}
