//! The building rules on their own, and the collection of models.

use crate::battle_files::assert_damage_is_survived;
use crate::client::*;

const STREET: &str = r#"
game = "firefight"
name = "Street"
rules = { specials = "off", morale.enabled = false }
buildings = [{ name = "Hut", size = "8 x 4 in", material = "wood" }]

[[sides]]
id = "blue"
name = "Blue"
units = [
  { name = "Able", figures = [{ count = 9 }] },
  { name = "Tank", vehicle = { kind = "tank", weapons = ["tank_gun", "lmg"] } },
  { name = "Gun", figures = [{ weapon = "field_gun" }] },
  { name = "Sappers", figures = [{ count = 2, sapper = true }] },
]

[[sides]]
id = "red"
name = "Red"
units = [
  { name = "Xray", inside = "Hut", figures = [{ count = 9 }] },
  { name = "Truck", vehicle = { kind = "truck" } },
  { name = "Zulu", inside = "Truck", figures = [{ count = 4 }] },
]
"#;

fn hut() -> Value {
    json!({ "name": AWKWARD_NAME, "size": "6 x 3 in", "material": "wood", "water": true })
}

fn change(change: Value) -> Value {
    json!({ "type": "building", "change": change })
}

fn hit(hits: u32) -> Value {
    json!({ "type": "hit", "building": 0, "hits": hits, "heavy": true, "shell": true })
}

fn roll(result: Value) -> Value {
    json!({ "type": "roll", "result": result })
}

fn count(inside: u32, fire_fighters: u32) -> Value {
    json!({ "type": "count", "figures": { "building": 0, "inside": inside, "fire_fighters": fire_fighters } })
}

fn advance(minutes: impl Into<Value>) -> Value {
    json!({ "type": "advance", "minutes": minutes.into() })
}

fn burning(burning: bool) -> Value {
    change(json!({ "type": "burning", "building": 0, "burning": burning }))
}

/// With the hut on the table.
fn tracker(dice: &str) -> Client {
    let mut client = Client::in_memory();
    let start =
        json!({ "type": "new_battle", "source": "buildings", "settings": { "dice": dice }, "seed": "1" });
    client.battle = client.ok(start)["id"].take();
    client.act(change(json!({ "type": "add", "model": hut() })));
    client
}

impl Client {
    fn shown(&mut self) -> Value {
        self.call("view")["view"].take()
    }

    fn hut(&mut self) -> Value {
        self.shown()["village"]["buildings"][0].clone()
    }

    #[track_caller]
    fn refuses(&mut self, command: Value) -> String {
        self.fails(self.about("act", json!({ "command": command })), "refused")
    }

    fn answer(&mut self, question: Value) -> Value {
        self.call_with("ask", json!({ "question": question }))["answer"].take()
    }
}

#[test]
fn the_calculator_and_the_chance_of_fire_come_before_any_dice() {
    let mut client = tracker("faces");
    assert_eq!(client.answer(json!({ "type": "building", "model": hut() }))["capacity"], 18);
    let answer = client.answer(json!({ "type": "hit", "building": 0, "hits": 4, "shell": true }));
    assert!((answer["chance"].as_f64().unwrap() - 0.8704).abs() < 1e-12);
}

#[test]
fn a_hut_is_shelled_with_real_dice() {
    let mut client = tracker("faces");
    client.act(hit(4));
    assert!(client.refuses(advance(5)).contains("fire check is due"));
    client.act(roll(json!({ "typed": "41" })));
    assert_eq!(client.shown()["checks"]["left"], 3);
    client.act(roll(json!({ "caught": false })));
    assert_eq!(client.hut()["protection"], 2);
    assert!(latest(&client.act(hit(3))).ends_with("3 hits of heavy shell, 1 on those inside."));
    client.act(roll(json!({ "faces": [40] })));
    let hut = client.hut();
    assert_eq!(json!([hut["protection"], hut["burning"], client.shown()["checks"]]), json!([0, true, null]));
}

#[test]
fn seventeen_lose_the_hut_and_after_an_undo_eighteen_save_it() {
    let mut client = tracker("app");
    assert!(client.refuses(count(19, 0)).ends_with("holds 18 figures, not 19."));
    for command in [burning(true), count(5, 17), advance(Value::Null)] {
        client.act(command);
    }
    assert!(
        client.shown()["reminders"][0].as_str().unwrap().contains("in 5 min it will burn out, with 17 of 18")
    );
    client.act(advance(Value::Null));
    assert_eq!(json!([client.hut()["gutted"], client.hut()["inside"]]), json!([true, 0]));
    client.call("undo");
    client.act(count(5, 18));
    client.act(advance(Value::Null));
    assert_eq!(
        json!([client.hut()["burning"], client.hut()["protection"], client.shown()["minutes"]]),
        json!([false, 4, 10])
    );
}

#[test]
fn a_fire_lit_on_the_way_burns_for_the_rest_of_a_long_advance() {
    let mut client = tracker("app");
    client.act(json!({ "type": "start", "building": 0, "work": { "type": "arson", "sapper": true } }));
    client.act(advance(12));
    assert_eq!(client.hut()["clocks"][0]["minutes_left"], 3);
    for bad in [advance(0), advance(u32::MAX), hit(0), hit(u32::MAX)] {
        assert!(client.refuses(bad).contains("must be from 1"));
    }
}

#[test]
fn a_change_by_hand_leaves_no_stale_checks_or_figures() {
    let gutted = change(json!({ "type": "gutted", "building": 0, "gutted": true }));
    for (command, inside) in [
        (burning(true), json!(5)),
        (gutted, Value::Null),
        (change(json!({ "type": "remove", "building": 0 })), Value::Null),
    ] {
        let mut client = tracker("faces");
        client.act(count(5, 0));
        client.act(hit(2));
        let view = client.act(command)["view"].take();
        assert_eq!((&view["checks"], &view["figures"][0]["inside"]), (&Value::Null, &inside));
    }
}

#[test]
fn a_tracker_whose_building_was_undone_has_a_log_and_survives_export() {
    let mut client = tracker("app");
    for command in [count(3, 0), hit(4), advance(5)] {
        client.act(command);
    }
    let played = client.digest();
    for _ in 0..4 {
        client.call("undo");
    }
    assert_eq!(client.hut(), Value::Null);
    let log = client.log(&json!("shared"));
    assert!(json!(log).to_string().contains("A building takes 4 hits"));

    let mut copy = Client::in_memory();
    copy.import(&client.export());
    assert_eq!((copy.digest(), copy.log(&json!("shared"))), (client.digest(), client.log(&json!("shared"))));
    for _ in 0..4 {
        copy.call("redo");
    }
    assert_eq!(copy.digest(), played);
}

#[test]
fn a_building_added_to_a_firefight_is_undone_and_exported() {
    let mut client = Client::in_memory().start(1);
    let before = client.digest();
    let enter = json!({ "type": "enter", "unit": 0, "shelter": { "building": 0 } });
    let barn = json!({ "name": "Barn", "size": "8 in", "material": "sod" });
    for command in [change(json!({ "type": "add", "model": barn })), card(2), enter, burning(true)] {
        client.act(command);
    }
    assert_eq!(client.hut()["inside"], 21);
    for _ in 0..4 {
        client.call("undo");
    }
    assert!(json!(client.log(&json!("shared"))).to_string().contains("Able enters Barn."));
    let mut copy = Client::in_memory();
    copy.import(&client.export());
    assert_eq!(copy.digest(), before);
}

#[test]
fn a_damaged_file_with_buildings_is_refused_whole_or_can_be_played_on() {
    let arson = json!({ "type": "start", "building": 0, "work": { "type": "arson", "sapper": true } });
    let mut alone = tracker("faces");
    for command in [count(3, 18), arson, advance(15), hit(2), roll(json!({ "faces": [90] }))] {
        alone.act(command);
    }
    assert_damage_is_survived(&alone.export(), 400, &[roll(json!("app")), advance(60), hit(9)]);

    let mut street = Client::in_memory();
    let start = json!({ "type": "new_battle", "source": { "file": { "text": STREET } }, "seed": "1" });
    street.battle = street.ok(start)["id"].take();
    let shot = |firer, target| json!({ "type": "fire", "firer": firer, "target": target, "range": 1 });
    let assault = json!({ "type": "assault", "unit": 0, "target": 4 });
    let arson = json!({ "type": "start_task", "unit": 3, "building": 0, "task": "arson" });
    for command in [card(4), arson, shot(1, 4), shot(2, 5), assault] {
        street.act(command);
    }
    let end = json!({ "type": "end_turn" });
    assert_damage_is_survived(&street.export(), 400, &[end.clone(), card(4), shot(4, 3), end]);
}

#[test]
fn a_roster_keeps_its_vehicles_and_their_loads() {
    let mut client = Client::in_memory();
    client.battle =
        client.ok(json!({ "type": "new_battle", "source": { "file": { "text": STREET } } }))["id"].take();
    client.call_with("save_roster", json!({ "side": 0, "name": "Column" }));
    let squads = json!({ "squads": 1, "figures": 5, "tanks": 1 });
    let sides = json!([{ "name": "Old", "force": { "roster": 1 } }, { "name": "New", "force": { "squads": squads } }]);
    client.battle = client.ok(json!({ "type": "new_battle", "source": { "quick": sides } }))["id"].take();
    let preview = client.answer(json!({ "type": "shot", "firer": 1, "target": 5, "range": 2 }));
    assert_eq!((&preview["shot"]["dice"], preview["loads"].as_array().unwrap().len()), (&json!(2), 2));
}

#[test]
fn a_model_is_kept_once_and_unprepared_across_launches_and_can_be_deleted_and_restored() {
    let folder = tempfile::tempdir().unwrap();
    let mut client = Client::launch(folder.path());
    let (mut prepared, mut flat) = (hut(), hut());
    (prepared["prepared"], flat["size"]) = (json!(true), json!("6 x 0 in"));
    assert!(client.fails(json!({ "type": "save_model", "model": flat }), "refused").contains("zero"));
    client.ok(json!({ "type": "save_model", "model": prepared }));
    client.ok(json!({ "type": "save_model", "model": hut() }));
    drop(client);

    let mut client = Client::launch(folder.path());
    let kept = client.ok(json!({ "type": "models" }))["models"].take();
    let (id, model) = (&kept[0]["id"], &kept[0]["model"]);
    assert_eq!(json!([model["name"], model["prepared"], kept[1]]), json!([AWKWARD_NAME, false, null]));
    assert_eq!(client.ok(json!({ "type": "rosters" }))["rosters"], json!([]));
    let reply = client.ok(json!({ "type": "delete_model", "model": id }));
    assert_eq!((&reply["models"], &reply["deleted"]), (&json!([]), &kept));
    assert_eq!(client.ok(json!({ "type": "restore_model", "model": id }))["models"], kept);
    client.fails(json!({ "type": "delete_model", "model": 99 }), "not_found");
}

#[test]
fn a_house_that_burns_out_says_who_must_leave_it() {
    let told = |inside: Option<u32>, end: Value| {
        let mut client = tracker("app");
        client.act(burning(true));
        inside.into_iter().for_each(|inside| drop(client.act(count(inside, 0))));
        client.act(end)["log"].as_array().unwrap().last().unwrap()["lines"].to_string()
    };
    let by_hand = change(json!({ "type": "gutted", "building": 0, "gutted": true }));
    for end in [advance(10), by_hand] {
        let six = format!("Move the 6 figures out of {AWKWARD_NAME}, and test morale.");
        assert!(told(Some(6), end.clone()).contains(&six));
        assert!(told(None, end.clone()).contains("Move any figures out of"));
        assert!(!told(Some(0), end).contains("Move"));
    }
}
