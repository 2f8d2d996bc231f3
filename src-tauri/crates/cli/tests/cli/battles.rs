//! `battle` and `rpc`

use crate::shell::*;

fn rpc(shell: &Shell, input: &str) -> Vec<Value> {
    let ran = shell.pipe(input, "rpc");
    assert_eq!(ran.code, Some(0), "{ran:?}");
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn with_a_battle() -> Shell {
    let shell = Shell::new();
    let card = json!({ "type": "act", "battle": 1, "command": { "type": "play_card", "card": 3 } });
    assert_eq!(rpc(&shell, &format!("{}\n{card}\n", new_battle()))[1]["can_undo"], true);
    shell
}

#[test]
fn rpc_answers_each_line_and_goes_on_after_a_bad_one() {
    let input = format!("\u{feff}{}\r\n\r\nnonsense\n{}", new_battle(), json!({ "type": "resume" }));
    let replies = rpc(&Shell::new(), &input);
    assert_eq!(Vec::from_iter(replies.iter().map(|reply| &reply["type"])), ["battle", "error", "resume"]);
    assert_eq!(replies[2]["battle"], 1);
}

#[test]
fn a_battle_is_listed_exported_and_imported_elsewhere() {
    let shell = with_a_battle();
    assert_eq!(shell.text("battle list"), "1  <b>O'Neil</b> 第一  Round 1 of 12\n");
    let exported = shell.json("battle export 1 saved.json");
    assert_eq!(shell.json("--data other battle list"), json!([]));
    let imported = shell.json("--data other battle import saved.json");
    assert!(imported["digest"].is_string() && imported["digest"] == exported["digest"]);
    assert_eq!(shell.json("--data other battle list")[0]["name"], "<b>O'Neil</b> 第一");
}

#[test]
fn deleted_battles_are_listed_apart() {
    let shell = with_a_battle();
    rpc(&shell, &json!({ "type": "delete_battle", "battle": 1 }).to_string());
    assert_eq!(shell.text("battle list"), "No battles.\n");
    assert_eq!(shell.json("battle list --deleted")[0]["id"], 1);
}

#[test]
fn a_bad_id_file_or_folder_is_named_and_changes_nothing() {
    let shell = with_a_battle();
    shell.rejects("battle export 2 sound.toml", "no battle 2");
    shell.rejects("battle export first sound.toml", "no battle “first”");
    shell.rejects("battle export 1 nowhere/saved.json", "Cannot write");
    shell.rejects("battle import lost.json", "Cannot read lost.json");
    shell.rejects("battle import sound.toml", "not a battle");
    shell.rejects("--data sound.toml battle list", "Cannot open sound.toml");
    assert_eq!(shell.json("battle list").as_array().unwrap().len(), 1);
    assert_eq!(std::fs::read_to_string(shell.path("sound.toml")).unwrap(), SCENARIO);
}

#[test]
fn a_report_is_markdown_or_json_or_a_file() {
    let shell = Shell::new();
    let card = json!({ "type": "act", "battle": 1, "command": { "type": "play_card", "card": 2 } });
    shell.pipe(&format!("{}\n{card}", new_battle()), "rpc");
    assert!(shell.text("battle report 1 --side 0").contains("## Round 1\n\n- Blue plays the 2."));
    assert_eq!(shell.json("battle report 1")["chapters"][0]["title"], "Round 1");
    for (name, start) in [("report.html", "<!doctype html>"), ("report.md", "# ")] {
        assert_eq!(shell.json(&format!("battle report 1 {name}"))["file"], name);
        assert!(std::fs::read_to_string(shell.path(name)).unwrap().starts_with(start));
    }
    shell.rejects("battle report 2", "There is no battle 2");
}
