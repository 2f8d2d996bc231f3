//! Resent, stale and malformed requests, and how a battle is started.

use base64::Engine;

use crate::client::*;

#[test]
fn a_resent_request_is_carried_out_once() {
    let mut client = Client::in_memory().start(7);
    client.act(card(2));
    let step = client.call("view")["step"].take();
    for (kind, fields) in [
        ("act", json!({ "id": "a", "step": step, "command": fire(5) })),
        ("undo", json!({ "id": "b" })),
        ("redo", json!({ "id": "c" })),
        ("rewind", json!({ "id": "d", "line": 1 })),
    ] {
        assert_eq!(client.call_with(kind, fields.clone()), client.call_with(kind, fields));
    }
    client.fails(client.about("undo", json!({ "id": "x".repeat(101) })), "bad_request");
}

#[test]
fn a_refused_command_names_its_rule_and_spends_neither_a_line_nor_its_id() {
    let mut client = Client::in_memory().start(7);
    let before = client.act(card(2));
    let refusal = client.send(&client.about("act", json!({ "id": "a", "command": fire(11) })));
    assert_eq!(refusal["code"], "refused");
    assert_eq!(refusal["refusal"], json!({ "rule": "cannot_hit", "need": 11, "die": 10 }));
    assert_eq!(client.call("view"), before);
    assert!(latest(&client.call_with("act", json!({ "id": "a", "command": fire(10) }))).contains("fires"));
}

#[test]
fn a_command_for_a_step_that_has_passed_is_stale() {
    let mut client = Client::in_memory().start(7);
    let step = client.call("view")["step"].take();
    client.act(card(2));
    let before = client.act(json!({ "type": "end_turn" }));
    client.fails(client.about("act", json!({ "step": step, "command": card(2) })), "stale");
    assert_eq!(client.call("view"), before);
}

#[test]
fn a_malformed_request_names_what_is_wrong() {
    let mut client = Client::in_memory().start(7);
    for text in ["", "{", "null", "[]", "{\"type\": \"dance\"}", "{\"type\": \"view\"}", &"[".repeat(100_000)]
    {
        assert!(client.app.handle_json(text).contains("\"code\":\"bad_request\""), "{text:.20}");
    }
    for (command, named) in [
        (json!({ "type": "charge" }), "charge"),
        (json!({ "type": "play_card", "crad": 1 }), "crad"),
        (json!({ "type": "play_card", "card": -1 }), "-1 is too small"),
        (json!({ "type": "concede", "side": 305 }), "305 is too large"),
        (json!({ "type": "fire", "firer": 0, "target": 2, "range": [] }), "a range is"),
    ] {
        let message = client.fails(client.about("act", json!({ "command": command })), "bad_request");
        assert!(message.contains(named), "{message}");
    }
    for kind in ["view", "open_battle", "undo", "log", "digest", "delete_battle", "export_battle"] {
        client.fails(json!({ "type": kind, "battle": 99 }), "not_found");
    }
}

#[test]
fn a_battle_starts_with_the_rules_and_dice_that_the_players_chose() {
    let mut client = Client::in_memory();
    let source = json!({ "file": { "base64": base64::prelude::BASE64_STANDARD.encode(SKIRMISH) } });
    let rules = json!({ "range": { "measure": "hexes" }, "morale": { "enabled": false } });
    let battle = client.ok(
        json!({ "type": "new_battle", "source": source, "rules": rules, "settings": { "dice": "totals" } }),
    );
    let view = &battle["view"];
    assert_eq!(
        json!([view["measure"], view["morale"], view["sides"][1]["dice"]]),
        json!(["hexes", false, "totals"])
    );
    assert_eq!(view["sides"][0]["strength"]["break_point"], 2, "the scenario's other rules stay");
}

#[test]
fn a_battle_that_cannot_start_is_not_stored() {
    let mut client = Client::in_memory();
    let quick = |name, squads| {
        let side = json!({ "name": name, "force": { "squads": { "squads": squads, "figures": 5 } } });
        json!({ "quick": [side, side] })
    };
    for (key, value, code) in [
        ("source", json!({ "scenario": "atlantis" }), "not_found"),
        ("source", json!({ "file": { "text": "game = 1" } }), "bad_file"),
        ("source", json!({ "file": { "base64": "?" } }), "bad_request"),
        ("source", json!({ "quick": [] }), "refused"),
        ("source", quick("Blue", 0), "refused"),
        ("source", quick(" ", 3), "refused"),
        ("rules", json!({ "hand": [] }), "bad_file"),
        ("rules", json!(5), "bad_file"),
        ("settings", json!({ "dice": "loaded" }), "bad_request"),
        ("name", json!(""), "refused"),
        ("seed", json!("-1"), "bad_request"),
    ] {
        let mut request = json!({ "type": "new_battle", "source": quick("Blue", 3) });
        request[key] = value;
        client.fails(request, code);
    }
    assert_eq!(client.ok(json!({ "type": "battles" }))["battles"], json!([]));
}

#[test]
fn every_bundled_scenario_has_a_briefing_and_starts() {
    let mut client = Client::in_memory();
    let list = client.ok(json!({ "type": "scenarios" }))["scenarios"].take();
    assert_eq!(list[0]["id"], "the-orchard", "the one to learn on comes first");
    for scenario in list.as_array().unwrap() {
        let source = json!({ "scenario": scenario["id"] });
        let asked = client
            .ok(json!({ "type": "ask_scenario", "source": source, "question": { "type": "briefing" } }));
        assert_eq!(asked["answer"]["name"], scenario["name"]);
        let (key, first) = match scenario["game"].as_str().unwrap() {
            "ogre" => ("phase", json!("set_up")),
            "plenary" => ("phase", json!("lobby")),
            _ => ("round", json!(1)),
        };
        assert_eq!(client.ok(json!({ "type": "new_battle", "source": source }))["view"][key], first);
    }
}
