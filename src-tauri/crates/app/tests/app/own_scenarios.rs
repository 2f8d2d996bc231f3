//! Scenarios that players build, import and export.

use crate::client::*;

#[test]
fn a_scenario_is_built_from_rosters_and_rules_and_its_file_plays_the_same() {
    let mut client = Client::in_memory();
    let roster = json!({ "units": [{ "name": "Able", "figures": [{ "count": 3, "weapon": "pike" }] }], "weapons": { "pike": { "dice": 2 } } });
    client.ok(json!({ "type": "write_roster", "name": "Mine", "draft": roster }));
    client.ok(json!({ "type": "write_rule_set", "draft": { "name": "Club", "rules": { "shooting": { "cover": -3 } } } }));

    let mut draft = client.ok(json!({ "type": "draft_scenario" }))["draft"].take();
    (draft["name"], draft["rules"]["buildings"]["rain"]) = (json!(AWKWARD_NAME), json!(true));
    let mut saved = client.ok(json!({ "type": "write_scenario", "draft": draft }));
    assert_eq!(saved["faults"], json!(["Blue › Units: it has none yet.", "Red › Units: it has none yet."]));
    assert_eq!(client.ok(json!({ "type": "own_scenarios" }))["scenarios"][0]["playable"], false);
    client.fails(json!({ "type": "new_battle", "source": { "own": 1 } }), "bad_file");

    for add in [
        json!({ "roster": { "roster": 1, "side": 0 } }),
        json!({ "roster": { "roster": 1, "side": 1 } }),
        json!({ "rule_set": 1 }),
    ] {
        saved = client
            .ok(json!({ "type": "write_scenario", "scenario": 1, "draft": saved["draft"], "add": add }));
    }
    assert_eq!(saved["faults"], json!([]));
    assert_eq!(client.ok(json!({ "type": "draft_scenario", "source": { "own": 1 } })), saved);

    let file = client.ok(json!({ "type": "export_scenario", "scenario": 1 }));
    assert_eq!(file["name"], "b-O-Neil-b-第一-scenario.toml");
    assert!(file["text"].as_str().unwrap().contains("\n[rules.shooting]\ncover = -3\n"), "{}", file["text"]);
    let views = [json!({ "own": 1 }), json!({ "file": { "text": file["text"] } })].map(|source| {
        client.battle =
            client.ok(json!({ "type": "new_battle", "source": source, "seed": "1" }))["id"].take();
        (client.digest(), client.shot(1, 0), client.call("view")["view"]["village"]["rain"].take())
    });
    assert_eq!(views[0], views[1]);
    assert_eq!(
        json!([views[0].1["dice"], views[0].1["modifiers"][0]["value"], views[0].2]),
        json!([6, -3, true])
    );
}

#[test]
fn an_imported_file_is_kept_as_written_and_a_faulty_one_is_not_kept() {
    let (mut client, text) =
        (Client::in_memory(), format!("# Mine\n{}", SKIRMISH.replace("veteran", "Veteran")));
    client.fails(
        json!({ "type": "import_scenario", "file": { "text": text.replace("\"pike\"", "\"pick\"") } }),
        "bad_file",
    );
    let imported = client.ok(json!({ "type": "import_scenario", "file": { "text": text } }));
    assert_eq!(
        json!([imported["id"], imported["draft"]["sides"][0]["units"][1]["quality"]]),
        json!([1, "veteran"])
    );
    assert_eq!(client.ok(json!({ "type": "export_scenario", "scenario": 1 }))["text"], text);
    assert_eq!(
        client.ok(json!({ "type": "delete_scenario", "scenario": 1 }))["deleted"][0]["summary"]["name"],
        "Skirmish"
    );
    assert_eq!(
        client.ok(json!({ "type": "restore_scenario", "scenario": 1 }))["scenarios"][0]["playable"],
        true
    );
}

#[test]
fn a_bundled_scenario_is_copied_for_editing() {
    let mut client = Client::in_memory();
    let copy = client.ok(json!({ "type": "draft_scenario", "source": { "scenario": "rue-des-tanneurs" } }));
    assert_eq!(copy["id"], Value::Null);
    client.ok(json!({ "type": "write_scenario", "draft": copy["draft"] }));
    let views = [json!({ "own": 1 }), json!({ "scenario": "rue-des-tanneurs" })].map(|source| {
        client.ok(json!({ "type": "new_battle", "source": source, "seed": "1" }))["view"].take()
    });
    assert_eq!(views[0], views[1]);

    client.ok(json!({ "type": "write_rule_set", "draft": { "name": "Club", "weapons": { "rifle": { "dice": 2 } } } }));
    let farm = client
        .ok(json!({ "type": "draft_scenario", "source": { "scenario": "the-farm-at-saint-aubin" } }))["draft"]
        .take();
    let mut changed = client.ok(json!({ "type": "write_scenario", "draft": farm, "add": { "rule_set": 1 } }))
        ["draft"]
        .take();
    assert_eq!(std::mem::replace(&mut changed["weapons"]["rifle"]["dice"], json!(1)), 2);
    assert_eq!(changed, farm);
}

#[test]
fn a_draft_of_any_shape_is_refused_or_kept_with_its_faults() {
    let mut client = Client::in_memory();
    client.ok(json!({ "type": "write_rule_set", "draft": { "name": "Club" } }));
    for junk in [json!(3), json!("x"), json!([[]]), json!({ "victory": [] })] {
        for key in ["rules", "weapons", "cards", "sides", "table", "attack"] {
            let draft = json!({ "game": "firefight", "name": "Junk", "attack": true, key: junk });
            for request in [
                json!({ "type": "write_scenario", "draft": draft, "add": { "rule_set": 1 } }),
                json!({ "type": "write_rule_set", "draft": draft }),
            ] {
                let reply = client.send(&request);
                assert!(reply["faults"].is_array(), "{request} gave {reply}");
            }
        }
        client.fails(json!({ "type": "write_scenario", "draft": junk }), "bad_file");
    }
    client.ok(json!({ "type": "own_scenarios" }));
    client.ok(json!({ "type": "catalogue" }));
}
