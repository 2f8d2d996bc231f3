//! The edits that the scenario editor asks for, each sent with the whole draft.

use crate::client::*;

/// The sides' units have the same names. Only Blue's Able is in the barn.
fn twins(client: &mut Client) -> Value {
    let squad = |name: &str, inside: Option<&str>| json!({ "name": name, "inside": inside, "figures": [{}] });
    let truck = json!({ "name": "Truck", "vehicle": { "kind": "truck" } });
    let units =
        |inside| json!([squad("Able", inside), squad("Riders", Some("Truck")), truck, squad("Baker", None)]);
    let draft = json!({
        "game": "firefight",
        "name": "Twins",
        "sides": [
            { "id": "blue", "name": "Blue", "units": units(Some("Barn")) },
            { "id": "red", "name": "Red", "units": units(None) },
        ],
        "buildings": [{ "name": "Barn", "size": "12 x 6 in", "material": "wood" }],
        "table": { "width": 9, "depth": 9, "terrain": [{ "kind": "building", "at": [1, 1], "size": [2, 1], "label": "Barn" }] },
        "rules": { "markers": { "smoke": {} } },
        "cards": {
            "torch": { "effects": [{ "ignite": "Barn" }] },
            "smoke": { "effects": [{ "mark_building": { "marker": "smoke", "building": "Barn" } }] },
        },
        "objectives": [{ "id": "ford", "name": "The ford", "points": 5 }],
        "counters": { "loot": { "name": "Loot" } },
        "score": [{ "name": "Bonus", "side": "blue", "points": "5" }],
    });
    client.ok(json!({ "type": "write_scenario", "draft": draft }))
}

fn edited(edits: impl IntoIterator<Item = Value>) -> Value {
    let mut client = Client::in_memory();
    edits.into_iter().fold(twins(&mut client), |reply, edit| {
        client.ok(json!({ "type": "edit_scenario", "draft": reply["draft"], "edit": edit }))
    })
}

/// The draft after edits that must leave it fit to play.
fn sound(edits: impl IntoIterator<Item = Value>) -> Value {
    let mut reply = edited(edits);
    assert_eq!(reply["faults"], json!([]));
    reply["draft"].take()
}

fn every(key: &str, list: &Value) -> Value {
    list.as_array().unwrap().iter().map(|it| it[key].clone()).collect()
}

fn reserve(side: usize, unit: usize, reserve: bool) -> Value {
    json!({ "type": "reserve", "side": side, "unit": unit, "reserve": reserve })
}

#[test]
fn passengers_follow_their_own_sides_vehicle() {
    let renamed = sound([json!({ "type": "rename_unit", "side": 0, "unit": 2, "name": "Lorry" })]);
    assert_eq!(every("inside", &renamed["sides"][0]["units"]), json!(["Barn", "Lorry", null, null]));
    assert_eq!(every("inside", &renamed["sides"][1]["units"]), json!([null, "Truck", null, null]));

    let detached = sound([json!({ "type": "detach_unit", "side": 1, "unit": 2 })]);
    assert_eq!(every("inside", &detached["sides"][0]["units"]), json!(["Barn", "Truck", null, null]));
    assert_eq!(every("inside", &detached["sides"][1]["units"]), json!([null, null, null, null]));
}

#[test]
fn a_buildings_garrison_fire_and_label_follow_its_name() {
    let name = "Byre ".repeat(10) + "of Sainte-Mère";
    let draft = sound([json!({ "type": "rename_building", "building": 0, "name": name })]);
    assert_eq!(draft["buildings"][0]["name"], name);
    assert_eq!(draft["sides"][0]["units"][0]["inside"], name);
    assert_eq!(draft["cards"]["torch"]["effects"], json!([{ "ignite": name }]));
    assert_eq!(draft["cards"]["smoke"]["effects"][0]["mark_building"]["building"], name);
    assert_eq!(draft["table"]["terrain"][0]["label"], name[..40]);

    let draft = sound([json!({ "type": "detach_building", "building": 0 })]);
    assert_eq!(every("inside", &draft["sides"][0]["units"]), json!([null, "Truck", null, null]));
}

#[test]
fn each_side_has_one_event_for_its_reserves_and_a_twin_is_told_apart() {
    let rename = json!({ "type": "rename_unit", "side": 0, "unit": 0, "name": "Scouts" });
    let draft = sound([reserve(0, 0, true), reserve(1, 0, true), reserve(0, 3, true), rename]);
    assert_eq!(every("name", &draft["events"]), json!(["Blue reinforcements", "Red reinforcements"]));
    assert_eq!(every("when", &draft["events"]), json!(["round >= 3", "round >= 3"]));
    assert_eq!(
        every("effects", &draft["events"]),
        json!([[{ "arrive": ["Scouts", "Baker 2"] }], [{ "arrive": ["Able"] }]])
    );
}

#[test]
fn an_event_goes_with_its_last_reserve() {
    let held_back = [reserve(0, 0, true), reserve(0, 3, true), reserve(0, 0, false)];
    assert_eq!(every("effects", &sound(held_back.clone())["events"]), json!([[{ "arrive": ["Baker 2"] }]]));
    let detach = json!({ "type": "detach_unit", "side": 0, "unit": 3 });
    assert_eq!(every("name", &sound(held_back.into_iter().chain([detach]))["events"]), json!([]));
}

#[test]
fn an_edit_stores_nothing_and_one_of_what_is_not_there_is_refused() {
    let mut client = Client::in_memory();
    let stored = twins(&mut client);
    let request = |draft: &Value, edit| json!({ "type": "edit_scenario", "draft": draft, "edit": edit });
    client.ok(request(&stored["draft"], reserve(0, 0, true)));
    assert_eq!(client.ok(json!({ "type": "draft_scenario", "source": { "own": 1 } })), stored);

    client.fails(request(&stored["draft"], reserve(0, 4, true)), "refused");
    for junk in [json!(3), json!([[]]), json!({ "a": "b" })] {
        for key in ["sides", "events"] {
            let mut draft = stored["draft"].clone();
            draft[key] = junk.clone();
            let reply = client.send(&request(&draft, reserve(0, 0, true)));
            assert!(reply["code"] == "refused" || reply["faults"] != json!([]), "{reply}");
            assert_ne!(reply["code"], "internal");
        }
    }
}

#[test]
fn an_ogre_draft_takes_none_of_the_firefights_rules_or_edits() {
    let mut client = Client::in_memory();
    client.ok(json!({ "type": "write_rule_set", "draft": { "name": "Club", "rules": { "hand": [2, 7] } } }));
    let source = json!({ "scenario": "the-lights-of-varnholm" });
    let draft = client.ok(json!({ "type": "draft_scenario", "source": source }))["draft"].take();
    client.fails(json!({ "type": "write_scenario", "draft": draft, "add": { "rule_set": 1 } }), "refused");
    client.fails(json!({ "type": "edit_scenario", "draft": draft, "edit": reserve(0, 0, true) }), "refused");
    let [plain, housed] = [None, Some(1)].map(|rule_set| {
        client.ok(json!({ "type": "ask_scenario", "source": source, "rule_set": rule_set, "question": { "type": "rules" } }))
    });
    assert_eq!(plain, housed);
}

#[test]
fn an_ogre_board_is_drawn_on_without_its_scenario() {
    let mut client = Client::in_memory();
    let mut ask = |board: Value, question: Value| {
        let source = json!({ "ogre_board": board });
        client.ok(json!({ "type": "ask_scenario", "source": source, "question": question }))["answer"].take()
    };
    let maps = json!([{ "name": "G1" }, { "name": "G2", "east": 2 }]);
    let board = json!({ "lower": "odd", "columns": 2, "rows": 2, "maps": maps });
    let map = ask(board, json!({ "type": "map", "map": 1 }));
    assert_eq!(every("label", &map["hexes"]), json!(["G2 0101", "G2 0102", "G2 0201", "G2 0202"]));
    let forms = ask(Value::Null, json!({ "type": "forms" }));
    assert_eq!(every("key", &forms["board"]), json!(["lower", "columns", "rows"]));
}

fn copy_with(scenario: &str, edits: &[Value]) -> Value {
    let mut client = Client::in_memory();
    let copy = client.ok(json!({ "type": "draft_scenario", "source": { "scenario": scenario } }));
    let mut reply = edits.iter().fold(copy, |reply, edit| {
        client.ok(json!({ "type": "edit_scenario", "draft": reply["draft"], "edit": edit }))
    });
    assert_eq!(reply["warnings"], json!([]));
    reply["draft"].take()
}

#[test]
fn formulas_and_places_follow_a_rename_and_a_word_of_another_kind_does_not() {
    let draft = copy_with(
        "market-day",
        &[
            json!({ "type": "rename_building", "building": 1, "name": "Patrol" }),
            json!({ "type": "rename_building", "building": 1, "name": "Café Nour" }),
            json!({ "type": "rename_building", "building": 0, "name": "Shed" }),
            json!({ "type": "rename", "list": "events", "item": 1, "name": "Café taken" }),
            json!({ "type": "rename", "list": "civilians", "item": 0, "name": "Nurses" }),
        ],
    );
    assert_eq!(draft["events"][1]["when"], "inside(café_nour, patrol) >= 1");
    assert_eq!(draft["places"]["tea_house"]["building"], "Café Nour");
    assert_eq!(draft["places"]["tea_house"]["closed"], "happened(café_taken)");
    assert_eq!(draft["civilians"][0]["inside"], "Shed");
    assert_eq!(draft["score"][0]["points"], "10 * (2 - exited(nurses))");
}

#[test]
fn a_variant_follows_a_renamed_unit() {
    let rename = |unit, name| json!({ "type": "rename_unit", "side": 0, "unit": unit, "name": name });
    let draft = copy_with("landing-zone-heron", &[rename(0, "Point"), rename(9, "Blues")]);
    let units = |variant: &str| &draft["variants"][variant]["changes"]["sides"]["us"]["units"];
    assert_eq!(units("hidden")["Point"], json!({ "hidden": true }));
    assert_eq!(units("helicopters")["Blues"], json!({ "inside": "Slick" }));
}

#[test]
fn night_comes_with_its_dawn() {
    let draft = copy_with("landing-zone-heron", &[json!({ "type": "add_night" })]);
    assert_eq!(draft["rules"]["markers"]["night"]["longest_range"], 3);
    assert_eq!(every("when", &draft["events"]), json!(["round >= 10"]));
}
