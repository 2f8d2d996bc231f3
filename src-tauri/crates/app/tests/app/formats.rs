//! What players stored with any release opens whole. Each folder of tests/formats holds one format's
//! samples, and in `expected.json` what that release showed of them.

use std::fs;
use std::path::PathBuf;

use crate::client::*;

/// Each folder of samples of one kind, with its `expected.json`.
pub fn samples(kind: &str) -> Vec<(PathBuf, Value)> {
    let folders = fs::read_dir(format!("../../../tests/{kind}")).unwrap().map(|entry| entry.unwrap().path());
    let with_expected = |folder: PathBuf| {
        let expected = serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
        (folder, expected)
    };
    let samples: Vec<_> = folders.map(with_expected).collect();
    assert!(!samples.is_empty());
    samples
}

/// A later release may show more, never less.
#[track_caller]
pub fn assert_shows(actual: &Value, expected: &Value, path: &str) {
    match expected {
        Value::Object(fields) => {
            fields
                .iter()
                .for_each(|(key, value)| assert_shows(&actual[key], value, &format!("{path}.{key}")));
        }
        Value::Array(items) => {
            assert_eq!(actual.as_array().map(Vec::len), Some(items.len()), "{path}");
            items
                .iter()
                .enumerate()
                .for_each(|(at, item)| assert_shows(&actual[at], item, &format!("{path}.{at}")));
        }
        _ => assert_eq!(actual, expected, "{path}"),
    }
}

fn assert_whole(client: &mut Client, expected: &Value) {
    let seat = json!({ "side": 0 });
    assert_shows(&client.call_with("view", json!({ "seat": seat })), &expected["battle"], "battle");
    assert_eq!(json!(client.log(&seat).len()), expected["log_entries"]);

    let digest = client.digest();
    client.call_with("rewind", json!({ "line": 1 }));
    assert_ne!(client.digest(), digest);
    client.call("redo");
    assert_eq!(client.digest(), digest);
    client.act(json!({ "type": "roll", "result": "app" }));
}

#[test]
fn every_database_opens_whole_and_plays_on() {
    for (folder, expected) in samples("formats") {
        let copy = tempfile::tempdir().unwrap();
        fs::copy(folder.join("adjutant.db"), copy.path().join("adjutant.db")).unwrap();
        let mut client = Client::launch(copy.path());
        for (request, reply) in expected["lists"].as_object().unwrap() {
            assert_shows(&client.ok(json!({ "type": request })), reply, request);
        }
        for sample in expected["replies"].as_array().into_iter().flatten() {
            assert_shows(&client.ok(sample["request"].clone()), &sample["reply"], "replies");
        }
        if let Some(roster) = expected.get("roster") {
            assert_shows(&client.ok(json!({ "type": "roster", "roster": 1 }))["roster"], roster, "roster");
        }
        // While phones are invited, not even the host may see the whole battle.
        client.ok(json!({ "type": "revoke_invitation" }));
        assert_whole(&mut client, &expected);
        let tracker = client.ok(json!({ "type": "view", "battle": expected["tracker"]["id"] }));
        assert_shows(&tracker, &expected["tracker"], "tracker");
        client.ok(duel(1, 1));
    }
}

#[test]
fn every_exported_battle_opens_whole_and_plays_on() {
    for (folder, mut expected) in samples("formats") {
        // An export is logged, so a file made after the database was copied has one entry more.
        if let Some(entries) = expected.get("exported_log_entries").cloned() {
            expected["log_entries"] = entries;
        }
        let mut client = Client::in_memory();
        let text = fs::read_to_string(folder.join("battle.json")).unwrap();
        client.import(&text);
        assert_whole(&mut client, &expected);
    }
}

#[test]
fn every_exported_roster_opens_whole() {
    let mut samples = samples("formats");
    samples.retain(|(_, expected)| expected.get("roster").is_some());
    assert!(!samples.is_empty());
    for (folder, expected) in samples {
        // The JSON brings the photo, which the CSV only names.
        let mut client = Client::in_memory();
        for name in ["roster.json", "roster.csv"] {
            let file = json!({ "text": fs::read_to_string(folder.join(name)).unwrap() });
            let imported = client.ok(json!({ "type": "import_roster", "file": file }));
            assert_eq!(imported["summary"]["name"], expected["lists"]["rosters"]["rosters"][0]["name"]);
            assert_shows(&imported["roster"], &expected["roster"], name);
        }
    }
}

#[test]
fn every_scenario_file_starts_the_same_battle() {
    for (folder, expected) in samples("formats") {
        let source = json!({ "file": { "text": fs::read_to_string(folder.join("scenario.toml")).unwrap() } });
        let started = Client::in_memory().ok(json!({ "type": "new_battle", "source": source, "seed": "1" }));
        assert_shows(&started, &expected["started"], "started");
    }
}

#[test]
fn the_manuals_example_scenario_is_sound() {
    let manual = fs::read_to_string("../../../docs/manual/scenario-files.md").unwrap();
    let example = manual.split("```toml").nth(1).unwrap().split("```").next().unwrap();
    let started =
        Client::in_memory().ok(json!({ "type": "new_battle", "source": { "file": { "text": example } } }));
    assert_eq!(started["name"], "The Ford");
}

/// Each folder of tests/club has a release's own files, and in `expected.json` what it showed of them.
#[test]
fn what_was_played_under_a_clubs_own_rules_opens_whole_and_plays_on() {
    for (folder, expected) in samples("club") {
        let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
        let mut client = Client::in_memory();
        client.import(&read("battle.json"));
        assert_shows(&client.call("view")["view"], &expected["view"], "view");
        // An order was waiting for its test to act.
        let passed = client.act(json!({ "type": "roll", "result": { "faces": [6, 6] } }));
        assert_eq!(passed["view"]["options"]["roll"]["shot"]["firer"], 3);

        let kept = client.ok(json!({ "type": "import_campaign", "file": { "text": read("campaign.json") } }));
        let campaign = client.ok(json!({ "type": "campaign", "campaign": kept["id"] }));
        assert_shows(&campaign["campaign"], &expected["campaign"], "campaign");
        let started = client
            .ok(json!({ "type": "new_battle", "source": { "file": { "text": read("scenario.toml") } } }));
        assert_eq!(started["view"]["activation"]["system"], "cards");
    }
}

/// Each folder of tests/missions has a release's exported battles. Its `expected.json` has, by file, what the first
/// side saw, and a command with what that side then sees.
#[test]
fn a_mission_opens_whole_and_plays_on() {
    for (folder, battles) in samples("missions") {
        let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
        for (name, expected) in battles.as_object().unwrap() {
            let mut client = Client::in_memory();
            client.import(&read(name));
            let seat = json!({ "seat": { "side": 0 } });
            assert_shows(&client.call_with("view", seat.clone())["view"], &expected["view"], name);
            assert_eq!(json!(client.log(&seat["seat"]).len()), expected["log_entries"], "{name}");
            client.act(expected["command"].clone());
            assert_shows(&client.call_with("view", seat)["view"], &expected["then"], name);
        }
    }
}
