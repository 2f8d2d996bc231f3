//! The lists of battles and rosters.

use crate::client::*;

fn names(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|item| item["name"].as_str().unwrap()).collect()
}

fn resumed(client: &mut Client) -> Value {
    client.ok(json!({ "type": "resume" }))["battle"].take()
}

#[test]
fn a_battle_is_renamed_deleted_and_restored() {
    let mut client = Client::in_memory().start(1).start(2);
    client.act(card(2));
    let digest = client.digest();
    let listed = client.call_with("rename_battle", json!({ "name": AWKWARD_NAME }));
    assert_eq!(names(&listed["battles"]), [AWKWARD_NAME, "Skirmish"]);
    assert_eq!(listed["battles"][0]["status"], "Round 1 of 12");
    client.fails(client.about("rename_battle", json!({ "name": " " })), "refused");

    let deleted = client.call("delete_battle");
    assert_eq!(
        (names(&deleted["battles"]), names(&deleted["deleted"])),
        (vec!["Skirmish"], vec![AWKWARD_NAME])
    );
    assert_eq!(client.call("restore_battle"), listed);
    assert_eq!((client.call("view")["name"].take(), client.digest()), (json!(AWKWARD_NAME), digest));
}

#[test]
fn a_launch_lands_in_the_battle_last_opened_unless_it_is_over_or_deleted() {
    assert_eq!(resumed(&mut Client::in_memory()), Value::Null);
    let mut client = Client::in_memory().start(1).start(2);
    assert_eq!(resumed(&mut client), 2);
    client.battle = json!(1);
    client.call("open_battle");
    assert_eq!(resumed(&mut client), 1);

    client.act(json!({ "type": "concede", "side": 0 }));
    assert_eq!(resumed(&mut client), Value::Null);
    client.call("undo");
    assert_eq!(resumed(&mut client), 1);
    client.call("delete_battle");
    assert_eq!(resumed(&mut client), Value::Null);
}

#[test]
fn a_launch_is_told_the_game_of_the_battle_that_it_lands_in() {
    let game = |client: &mut Client| client.ok(json!({ "type": "resume" }))["game"].take();
    let mut client = Client::in_memory().start(1);
    assert_eq!(game(&mut client), "firefight");
    client.call("delete_battle");
    assert_eq!(game(&mut client), Value::Null);
}

#[test]
fn a_roster_comes_to_a_quick_battle_at_full_strength_with_its_names_and_weapons() {
    let mut client = Client::in_memory().start(7);
    client.act(by_hand(json!({ "type": "unit_name", "unit": 1, "name": AWKWARD_NAME })));
    client.act(json!({ "type": "casualty", "unit": 1, "dead": true }));
    let saved = client.call_with("save_roster", json!({ "side": 0, "name": AWKWARD_NAME }));
    assert_eq!(saved["rosters"], json!([{ "id": 1, "name": AWKWARD_NAME, "units": 2, "figures": 42 }]));

    let squads = json!({ "squads": 3, "figures": 5, "machine_gun": true });
    let sides = json!([{ "name": "Old", "force": { "roster": 1 } }, { "name": "New", "force": { "squads": squads } }]);
    let mut battle = client.ok(json!({ "type": "new_battle", "source": { "quick": sides } }));
    client.battle = battle["id"].take();
    let units = &battle["view"]["units"];
    assert_eq!(names(units), ["Able", AWKWARD_NAME, "New 1", "New 2", "New 3"]);
    assert_eq!(json!([units[1]["fit"], units[1]["quality"], units[2]["fit"]]), json!([21, "veteran", 5]));

    let mut shot = |firer, target| {
        let question = json!({ "type": "shot", "firer": firer, "target": target, "range": 2 });
        client.call_with("ask", json!({ "question": question }))["answer"]["shot"].take()
    };
    let pike = &shot(1, 2)["volleys"][0];
    assert_eq!(json!([pike["weapon"], pike["dice"], pike["need"]]), json!(["Pike", 2, "5+"]));
    assert_eq!(shot(2, 1)["dice"], 4 + 3);
}

#[test]
fn a_roster_is_deleted_and_restored() {
    let mut client = Client::in_memory().start(7);
    client.fails(client.about("save_roster", json!({ "side": 2, "name": "Ghosts" })), "refused");
    client.fails(client.about("save_roster", json!({ "side": 0, "name": "" })), "refused");
    let saved = client.call_with("save_roster", json!({ "side": 1, "name": "Reds" }));
    let deleted = client.ok(json!({ "type": "delete_roster", "roster": 1 }));
    assert_eq!((names(&deleted["rosters"]), names(&deleted["deleted"])), (vec![], vec!["Reds"]));
    assert_eq!(client.ok(json!({ "type": "restore_roster", "roster": 1 })), saved);
    client.fails(json!({ "type": "delete_roster", "roster": 2 }), "not_found");
}
