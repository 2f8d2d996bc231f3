//! Exporting a battle, and importing whatever claims to be one.

use adjutant_engine::dice::{Dice, Stream};
use base64::Engine;

use crate::client::*;

/// A battle under way, with every kind of record in its log.
fn played(commands: u32) -> Client {
    let mut client = Client::in_memory().start(7);
    Shadow::new(7).play(&mut client, commands);
    client.act(by_hand(json!({ "type": "unit_name", "unit": 0, "name": AWKWARD_NAME })));
    client.call_with("rewind", json!({ "line": 3 }));
    client.call("redo");
    client.act(json!({ "type": "casualty", "unit": 0, "dead": true }));
    client.call("undo");
    client.call_with("rename_battle", json!({ "name": AWKWARD_NAME }));
    client
}

fn imported(request: Value) -> Client {
    let mut client = Client::in_memory();
    client.battle = client.ok(request)["battle"]["id"].take();
    client
}

#[track_caller]
fn refused(text: &str) -> String {
    let mut client = Client::in_memory();
    let message = client.fails(import(text), "bad_file");
    assert_eq!(client.app.store().battle(1).unwrap(), None);
    message
}

#[test]
fn an_imported_battle_has_the_same_state_log_and_dice_to_come() {
    let mut original = played(40);
    let mut copy = imported(import(&original.export()));
    assert_eq!(copy.call("view"), original.call("view"));
    for seat in seats() {
        assert_eq!(copy.log(&seat), original.log(&seat));
    }
    for client in [&mut copy, &mut original] {
        client.call("redo");
        client.act(by_hand(json!({ "type": "morale", "unit": 1, "morale": "steady" })));
        client.act(json!({ "type": "test_morale", "unit": 1 }));
    }
    let last_lines = |client: &mut Client| client.log(&json!("shared")).pop().unwrap()["lines"].take();
    assert_eq!((copy.digest(), last_lines(&mut copy)), (original.digest(), last_lines(&mut original)));
}

#[test]
fn an_import_never_overwrites() {
    let mut client = played(5);
    let file = client.call("export_battle");
    assert_eq!(file["name"], "b-O-Neil-b-第一-battle.json");
    let before = client.call("view");
    let copy = client.ok(import(file["text"].as_str().unwrap()))["battle"].take();
    assert_eq!(json!([copy["id"], copy["name"]]), json!([2, AWKWARD_NAME]));
    assert_eq!(client.call("view"), before);
}

#[test]
fn a_file_means_the_same_after_an_editor_or_a_json_tool_has_saved_it() {
    let mut original = played(20);
    let text = original.export();
    let mut sorted: Value = serde_json::from_str(&text).unwrap();
    sorted.sort_all_objects();
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        utf16,
        format!("{sorted:#}").replace('\n', "\r\n").into_bytes(),
    ] {
        let base64 = base64::prelude::BASE64_STANDARD.encode(bytes);
        let mut copy = imported(json!({ "type": "import_battle", "file": { "base64": base64 } }));
        for seat in seats() {
            let view = |client: &mut Client| client.call_with("view", json!({ "seat": seat }));
            assert!(view(&mut copy) == view(&mut original), "{seat} sees another battle");
        }
    }
}

#[test]
fn a_file_cut_short_or_of_another_kind_is_refused() {
    let text = played(5).export();
    assert!(refused("").contains("it is empty"));
    for length in (1..text.trim_end().len()).step_by(97) {
        assert!(refused(&text[..text.floor_char_boundary(length)]).contains("cut short"), "{length}");
    }
    for other in [SKIRMISH, "{}", "[]", "7", "<html>", "{\"adjutant\": \"roster\"}"] {
        assert!(refused(other).contains("not a battle saved by Adjutant"), "{other}");
    }
}

#[test]
fn a_file_that_is_newer_or_makes_no_sense_is_refused_with_the_cause() {
    let file: Value = serde_json::from_str(&played(5).export()).unwrap();
    let event = |event| json!({ "events": [event] });
    for (pointer, value, cause) in [
        ("/format", json!(2), "newer Adjutant"),
        ("/seed", json!("seven"), "seed"),
        ("/name", json!(""), "name"),
        ("/scenario/sides/0/units/0/figures/1/count", json!(0), "its scenario is broken"),
        ("/log", json!([]), "empty"),
        ("/log/0/record", json!("exported"), "entry 1"),
        ("/log/0/record", json!({ "events": [] }), "entry 1"),
        ("/log/1/at", json!(i64::MAX), "entry 2"),
        ("/log/1/record", json!("redo"), "entry 2"),
        ("/log/1/record", event(json!("explode")), "explode"),
        ("/log/1/record", event(json!({ "arrived": { "unit": 4 } })), "no unit 4"),
        ("/log/1/record", event(json!("roll_dropped")), "No roll is due"),
    ] {
        let mut broken = file.clone();
        *broken.pointer_mut(pointer).unwrap() = value;
        let message = refused(&broken.to_string());
        assert!(message.contains(cause), "{pointer}: {message}");
    }
}

fn pointers(value: &Value, at: String, all: &mut Vec<String>) {
    match value {
        Value::Object(table) => table.iter().for_each(|(key, it)| pointers(it, format!("{at}/{key}"), all)),
        Value::Array(items) => {
            items.iter().zip(0..).for_each(|(it, n)| pointers(it, format!("{at}/{n}"), all))
        }
        _ => {}
    }
    all.push(at);
}

fn damage(value: &mut Value, rng: &mut Stream) {
    let numbers =
        [-1, 0, 1, 2, 3, 7, 21, 255, 65_535, i32::MIN.into(), i32::MAX.into(), u32::MAX.into(), i64::MAX];
    let others = [Value::Null, json!(""), json!([]), json!({}), json!(1.5)];
    match value {
        _ if rng.one_in(8) => *value = rng.pick(&others).unwrap().clone(),
        Value::Bool(yes) => *yes = !*yes,
        Value::Array(items) if !items.is_empty() => {
            let [a, b] = [(); 2].map(|()| rng.below(items.len() as u32) as usize);
            match rng.below(3) {
                0 => drop(items.remove(a)),
                1 => items.insert(a, items[b].clone()),
                _ => items.swap(a, b),
            }
        }
        Value::Object(table) => table.retain(|_, _| !rng.one_in(3)),
        _ => *value = json!(rng.pick(&numbers)),
    }
}

#[test]
fn a_damaged_file_is_refused_whole_or_can_be_played_on() {
    let commands =
        [json!({ "type": "roll", "result": "app" }), card(4), fire(5), json!({ "type": "end_turn" })];
    assert_damage_is_survived(&played(12).export(), 1000, &commands);
}

pub fn assert_damage_is_survived(file: &str, tries: i64, commands: &[Value]) {
    let file: Value = serde_json::from_str(file).unwrap();
    let (mut places, mut rng) = (Vec::new(), Dice::new(1).for_random_play());
    pointers(&file, String::new(), &mut places);
    let (mut client, mut accepted) = (Client::in_memory(), 0);
    for _ in 0..tries {
        let (mut broken, place) = (file.clone(), rng.pick(&places).unwrap());
        damage(broken.pointer_mut(place).unwrap(), &mut rng);
        let mut reply = client.send(&import(&broken.to_string()));
        if reply["type"] == "error" {
            assert_eq!(reply["code"], "bad_file", "{place}: {reply}");
            assert_eq!(client.app.store().battle(accepted + 1).unwrap(), None, "{place}");
            continue;
        }
        accepted += 1;
        client.battle = reply["battle"]["id"].take();
        client.call_with("view", json!({ "seat": { "side": 0 } }));
        client.call_with("ask", json!({ "question": { "type": "rules" } }));
        for command in commands {
            let reply = client.send(&client.about("act", json!({ "command": command })));
            assert!(reply["type"] == "battle" || reply["code"] == "refused", "{place}: {reply}");
        }
    }
    assert!((tries / 20..tries - tries / 20).contains(&accepted), "{accepted}");
}
