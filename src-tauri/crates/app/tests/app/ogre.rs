//! Ogre through the parts that every game shares.

use crate::client::*;
use crate::formats::{assert_shows, samples};

#[test]
fn forces_are_kept_apart_from_a_firefights_rosters_and_travel_as_files() {
    let mut client = Client::in_memory();
    let kept =
        client.ok(json!({ "type": "keep_force", "name": "Raiders", "force": { "gev": 4, "howitzer": 0 } }));
    assert_eq!(kept["forces"], json!([{ "id": 1, "name": "Raiders", "force": { "gev": 4 } }]));
    assert_eq!(client.ok(json!({ "type": "rosters" }))["rosters"], json!([]));
    client.fails(json!({ "type": "roster", "roster": 1 }), "not_found");
    client.fails(
        json!({ "type": "write_roster", "roster": 1, "name": "Over", "draft": { "units": [] } }),
        "not_found",
    );

    let text = client.ok(json!({ "type": "export_force", "force": 1 }))["text"].take();
    let backup = client.ok(json!({ "type": "backup" }))["base64"].take();
    assert_eq!(client.ok(json!({ "type": "delete_force", "force": 1 }))["deleted"], kept["forces"]);
    for request in [
        json!({ "type": "import_force", "file": { "text": text } }),
        json!({ "type": "restore", "file": { "base64": backup } }),
    ] {
        let mut other = Client::in_memory();
        other.ok(request);
        assert_eq!(other.ok(json!({ "type": "forces" })), kept);
    }
    for (text, why) in [
        ("", "empty"),
        (r#"{"adjutant":"roster","format":1}"#, "not an Ogre force"),
        (r#"{"adjutant":"force","format":2}"#, "newer"),
    ] {
        assert!(
            client
                .fails(json!({ "type": "import_force", "file": { "text": text } }), "bad_file")
                .contains(why)
        );
    }
}

#[test]
fn a_side_that_is_not_in_the_battle_can_only_watch() {
    let mut client = Client::in_memory();
    client.battle =
        client.ok(json!({ "type": "new_battle", "source": { "scenario": "hold-the-post" } }))["id"].take();
    let [stranger, screen] =
        [json!({ "side": 2 }), json!("screen")].map(|seat| client.call_with("view", json!({ "seat": seat })));
    assert_eq!(stranger["view"], screen["view"]);
    let command = json!({ "type": "muster", "side": 1 });
    client.fails(json!({ "type": "act", "battle": 1, "seat": { "side": 2 }, "command": command }), "refused");
}

#[test]
fn an_attack_that_is_undone_keeps_its_die_and_a_battle_travels_whole() {
    let mut client = Client::in_memory();
    client.battle = client
        .ok(json!({ "type": "new_battle", "source": { "scenario": "hold-the-post" }, "seed": "7" }))["id"]
        .take();
    for command in
        [json!({ "type": "muster", "side": 1 }), json!({ "type": "next" }), json!({ "type": "next" })]
    {
        client.act(command);
    }
    let attack = json!({ "type": "attack", "attack": { "guns": [{ "unit": 0 }], "target": { "type": "unit", "unit": 2 } } });
    let before = client.digest();
    client.act(attack.clone());
    let after = client.digest();
    client.call("undo");
    assert_eq!(client.digest(), before);
    client.act(attack);
    assert!(client.digest() == after && after != before);

    let text = client.call("export_battle")["text"].take();
    client.import(text.as_str().unwrap());
    assert_eq!(client.digest(), after);
}

#[test]
fn a_copy_of_each_scenario_is_stored_as_it_is() {
    let mut client = Client::in_memory();
    for scenario in ["hold-the-post", "open-field", "the-lights-of-varnholm"] {
        let draft =
            client.ok(json!({ "type": "draft_scenario", "source": { "scenario": scenario } }))["draft"]
                .take();
        let stored = client.ok(json!({ "type": "write_scenario", "draft": draft }));
        assert_eq!((&stored["draft"], &stored["faults"]), (&draft, &json!([])));
    }
}

/// Each folder of tests/ogre holds one format's samples, and in `expected.json` what that release showed of them.
#[test]
fn what_any_release_stored_opens_whole_and_plays_on() {
    for (folder, expected) in samples("ogre") {
        let read = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap();
        let mut client = Client::in_memory();
        client.import(&read("battle.json"));
        assert_shows(
            &client.call_with("view", json!({ "seat": "umpire" }))["view"],
            &expected["view"],
            "view",
        );
        client.act(json!({ "type": "roll", "result": "app" }));
        let forces = client.ok(json!({ "type": "import_force", "file": { "text": read("force.json") } }));
        assert_shows(&forces, &expected["forces"], "forces");
        let started = client.ok(json!({ "type": "new_battle", "source": { "file": { "text": read("scenario.toml") } }, "seed": "1" }));
        assert_shows(&started["view"], &expected["started"], "started");

        // Saved in the middle of a trigger, with secrets of every kind.
        client.import(&read("triggers.json"));
        let view = client.call_with("view", json!({ "seat": "umpire" }))["view"].take();
        assert_shows(&view, &expected["triggers"], "triggers");
        client.act(json!({ "type": "roll", "result": { "faces": [4] } }));
        let view = client.call_with("view", json!({ "seat": "umpire" }))["view"].take();
        assert_eq!(view["units"].as_array().unwrap().last().unwrap()["hex"], "G2-N 0104");
    }
}

#[test]
fn the_report_has_the_score() {
    let mut client = Client::in_memory();
    client.battle =
        client.ok(json!({ "type": "new_battle", "source": { "scenario": "hold-the-post" } }))["id"].take();
    client.act(json!({ "type": "muster", "side": 1 }));
    client
        .act(json!({ "type": "correct", "correction": { "type": "fate", "unit": 2, "fate": "destroyed" } }));
    let tables = client.call("report")["report"]["tables"].take();
    let score = tables.as_array().unwrap().last().unwrap().to_string();
    assert!(score.contains(r#""Heavy Tank","6""#), "{score}");
}
