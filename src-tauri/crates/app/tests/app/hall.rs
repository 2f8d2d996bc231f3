//! The hall game through the parts that every game shares.

use std::path::Path;

use adjutant_app::App;
use base64::prelude::*;

use crate::client::*;
use crate::formats::{assert_shows, samples};

const SIX: &str = include_str!("../../../../../scenarios/plenary/new-dover-for-six.toml");

impl Client {
    fn in_a_hall(mut self, scenario: &str) -> Client {
        let source = json!({ "file": { "text": scenario } });
        self.battle = self.ok(json!({ "type": "new_battle", "source": source, "seed": "1" }))["id"].take();
        self
    }

    fn umpire(&mut self, kind: &str) -> Value {
        self.call_with("act", json!({ "seat": "umpire", "command": { "type": kind } }))["view"].take()
    }

    fn clock(&mut self) -> Value {
        self.call("view")["view"]["clock"].take()
    }
}

fn at(folder: &Path, seconds: i64) -> Client {
    Client { app: App::open(folder).unwrap().with_clock(move || seconds * 1000), battle: 1.into() }
}

#[test]
fn after_a_restart_the_clock_waits_with_the_time_that_it_had() {
    let folder = tempfile::tempdir().unwrap();
    at(folder.path(), 0).in_a_hall(SIX).umpire("next");
    at(folder.path(), 20).app.tend_clock().unwrap();

    let mut client = at(folder.path(), 3600);
    client.app.halt_clock().unwrap();
    assert_eq!(client.clock(), json!({ "state": "paused", "left": 100_000 }));
    assert_eq!(client.umpire("start")["clock"], json!({ "state": "running", "ends": 3_700_000 }));
    assert_eq!(at(folder.path(), 3700).call("view")["view"]["phase"], "orders");
}

#[test]
fn going_back_to_a_time_that_has_run_out_stops_the_clock() {
    let folder = tempfile::tempdir().unwrap();
    let mut client = at(folder.path(), 0).in_a_hall(SIX);
    client.umpire("next");
    client.umpire("next");
    at(folder.path(), 170).umpire("resolve");
    let view = at(folder.path(), 200).call_with("undo", json!({ "seat": "umpire" }))["view"].take();
    assert_eq!((&view["phase"], &view["clock"]["state"]), (&json!("orders"), &json!("paused")));
}

#[test]
fn going_back_to_a_running_clock_with_an_id_counts_once() {
    let mut client = Client::in_memory().in_a_hall(SIX);
    client.umpire("next");
    client.umpire("next");
    for (kind, fields, phase) in [
        ("undo", json!({ "id": "a" }), "plan"),
        ("redo", json!({ "id": "b" }), "orders"),
        ("rewind", json!({ "id": "c", "line": 2 }), "plan"),
    ] {
        let reply = client.call_with(kind, fields.clone());
        assert_eq!(reply["view"]["phase"], phase, "{kind}");
        assert_eq!(reply["view"]["clock"]["state"], "paused", "{kind}");
        assert_eq!(client.call_with(kind, fields), reply, "{kind}, sent again");
    }
}

#[test]
fn a_redo_cannot_wipe_what_a_team_has_done_since() {
    let mut client = Client::in_memory().in_a_hall(SIX);
    for kind in ["next", "next", "resolve"] {
        client.umpire(kind);
    }
    assert_eq!(client.call_with("undo", json!({ "seat": "umpire" }))["can_redo"], true);
    let lock = json!({ "type": "team", "team": 2, "does": { "type": "lock" } });
    assert_eq!(client.call_with("act", json!({ "seat": "umpire", "command": lock }))["can_redo"], false);
}

#[test]
fn the_debrief_is_one_file_in_which_names_stay_text() {
    let awkward = SIX
        .replace("New Dover for Six", AWKWARD_NAME)
        .replace("\"Marines\"", "\"<script>x</script>\"")
        .replace("\"Port\"", "\"<img src=x>\"");
    let mut client = Client::in_memory().in_a_hall(&awkward);
    for kind in ["next", "resolve", "publish", "finish"] {
        client.umpire(kind);
    }
    let file = client.call("export_report");
    let (name, html) = (file["name"].as_str().unwrap(), file["text"].as_str().unwrap());
    assert!(name.ends_with(".html") && !name.contains(['<', '/']), "{name}");
    assert!(html.contains("&lt;script&gt;x") && html.contains("&lt;img src=x&gt;") && html.contains("第一"));
    for outside in ["<script", "<img", "<link", "<b>O", "http", "@import"] {
        assert!(!html.contains(outside), "{outside}");
    }
    for part in ["Turn 1", "Political support", "<svg"] {
        assert!(html.contains(part), "{part}");
    }
}

#[test]
fn the_printed_rules_need_no_lobby_but_table_cards_do() {
    let mut client = Client::in_memory().in_a_hall(SIX);
    let print = |printout| json!({ "type": "print", "subject": { "battle": 1 }, "printouts": [printout] });
    let pdf = BASE64_STANDARD.decode(client.ok(print("reference"))["base64"].as_str().unwrap()).unwrap();
    assert!(pdf.starts_with(b"%PDF"));
    client.fails(print("table_cards"), "refused");
}

/// Each folder of tests/plenary holds one format's samples, and in `expected.json` what that release showed of them.
#[test]
fn what_any_release_stored_opens_whole_and_plays_on() {
    for (folder, expected) in samples("plenary") {
        let read = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap();
        let mut client = Client::in_memory();
        client.import(&read("battle.json"));
        assert_shows(
            &client.call_with("view", json!({ "seat": "umpire" }))["view"],
            &expected["view"],
            "view",
        );
        assert_eq!(client.umpire("publish")["published"], 2);
        let mut client = client.in_a_hall(&read("scenario.toml"));
        assert_shows(&client.umpire("next")["teams"], &expected["teams"], "teams");
    }
}
