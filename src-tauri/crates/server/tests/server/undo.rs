//! What a seat takes back by itself, and what it asks for.

use adjutant_app::App;

use crate::table::*;

/// Nobody draws a card, so that the end of a turn crosses no secret.
fn table() -> (Table, [Phone; 3]) {
    let table = Table::invited(&skirmish(2, 8, "rules.specials = 'real'"), 7);
    let phones = [side(0), side(1), json!("umpire")].map(|seat| table.seat(seat));
    (table, phones)
}

fn prompt(phone: &mut Phone) -> Value {
    phone.look()["view"]["options"]["prompt"].clone()
}

fn fire() -> Value {
    json!({ "type": "fire", "firer": 0, "target": 2, "range": 5 })
}

#[test]
fn its_own_plain_action_is_undone_and_redone_at_once() {
    let (_table, [mut blue, mut red, _]) = table();
    blue.act(card(2));
    assert_eq!(
        (red.look()["can_undo"].clone(), red.request("undo", json!({}))),
        (json!(false), "refused".into())
    );
    blue.request("undo", json!({}));
    assert_eq!(prompt(&mut red), "Blue: play a card.");
    red.request("redo", json!({}));
    assert_eq!(blue.look()["asking"]["text"], "Red asks to redo what was undone.");
    blue.request("redo", json!({}));
    assert_eq!(
        (prompt(&mut red), red.view["asking"].take()),
        (json!("Blue: activate up to 2 units."), Value::Null)
    );
}

#[test]
fn across_a_roll_it_needs_the_other_sides_or_the_umpires_yes() {
    let (table, [mut blue, mut red, mut umpire]) = table();
    let (mut mate, mut screen) = (table.seat(side(0)), table.seat(json!("screen")));
    blue.act(card(2));
    blue.act(fire());
    let undo = json!({ "id": "undo" });
    blue.request("undo", undo.clone());
    assert_eq!(
        red.look()["asking"]["text"],
        "Blue asks to undo “Blue 1 fires at Red 1 (20 in)”, across a roll."
    );
    assert_eq!([blue.consent(true), mate.consent(true), screen.consent(true)], ["forbidden"; 3]);
    assert_eq!(red.consent(false), "done");
    blue.request("undo", undo);
    assert_eq!(json!([blue.view["asking"]["declined"], red.look()["asking"]]), json!([true, null]));
    assert_eq!(prompt(&mut red), "Blue: 1 activation left.");

    let undo = json!({ "id": "again" });
    blue.request("undo", undo.clone());
    let yes = json!({ "id": "yes", "number": umpire.look()["asking"]["number"], "yes": true });
    assert_eq!(
        [
            umpire.request("consent", yes.clone()),
            umpire.request("consent", yes.clone()),
            blue.request("undo", undo)
        ],
        ["done"; 3]
    );
    assert_eq!(red.request("consent", yes), "stale");
    assert_eq!(prompt(&mut red), "Blue: activate up to 2 units.");
}

#[test]
fn across_a_secret_or_anothers_action_it_asks_too_and_the_file_replays_it() {
    let (table, [mut blue, mut red, _]) = table();
    blue.act(card(2));
    blue.act(json!({ "type": "play_special", "side": 0, "card": 6 }));
    blue.request("undo", json!({}));
    assert_eq!(red.look()["asking"]["text"], "Blue asks to undo, across a secret.");
    red.consent(true);

    blue.act(json!({ "type": "move", "unit": 0 }));
    red.act(kill_one(2));
    blue.request("undo", json!({}));
    assert!(
        red.look()["asking"]["text"].as_str().unwrap().ends_with("” and 1 action since."),
        "{}",
        red.view["asking"]
    );
    red.consent(true);
    assert_eq!(
        json!([prompt(&mut red), red.view["view"]["units"][2]["fit"]]),
        json!(["Blue: activate up to 2 units.", 8])
    );

    table.ok(json!({ "type": "revoke_invitation" }));
    let file = table.ok(json!({ "type": "export_battle", "battle": 1 }))["text"].take();
    table.ok(json!({ "type": "import_battle", "file": { "text": file } }));
    let [original, copy] = [1, 2]
        .map(|battle| ["digest", "log"].map(|kind| table.ok(json!({ "type": kind, "battle": battle }))));
    assert_eq!(original, copy);
}

#[test]
fn a_third_side_cannot_give_away_anothers_action() {
    let side_of = |name| {
        format!(
            "{{ id = '{name}', name = '{name}', units = [{{ name = '{name}s', figures = [{{ count = 8 }}] }}] }}"
        )
    };
    let sides = ["blue", "red", "green"].map(side_of).join(", ");
    let table = Table::invited(
        &format!("game = 'firefight'\nname = 'Three'\nrules.specials = 'real'\nsides = [{sides}]"),
        7,
    );
    let [mut blue, mut red, mut green] = [0, 1, 2].map(|id| table.seat(side(id)));
    blue.act(card(2));
    red.act(kill_one(1));
    blue.request("undo", json!({}));
    assert_eq!(green.look()["asking"]["answerable"], false);
    assert_eq!(
        [green.consent(true), green.consent(false), red.consent(true)],
        ["forbidden", "forbidden", "done"]
    );
    assert_eq!(prompt(&mut green), "blue: play a card.");
}

#[test]
fn a_question_lapses_when_play_goes_on_and_a_rewind_always_asks() {
    let (_table, [mut blue, mut red, mut umpire]) = table();
    blue.act(card(2));
    blue.request("rewind", json!({ "line": 1 }));
    let number = red.look()["asking"]["number"].clone();
    blue.act(fire());
    assert_eq!(red.request("consent", json!({ "number": number, "yes": true })), "stale");
    umpire.request("rewind", json!({ "line": 1 }));
    assert_eq!(prompt(&mut red), "Blue: play a card.");
}

#[test]
fn two_players_of_one_side_who_both_tap_undo_take_back_one_action() {
    let (table, [mut blue, ..]) = table();
    let mut mate = table.seat(side(0));
    blue.act(card(2));
    blue.act(json!({ "type": "move", "unit": 0 }));
    let after = json!({ "after": blue.view["line"] });
    assert_eq!([blue.request("undo", after.clone()), mate.request("undo", after)], ["done", "stale"]);
    assert_eq!(prompt(&mut mate), "Blue: activate up to 2 units.");
}

#[test]
fn a_question_and_its_answer_outlast_a_restart_but_not_the_invitation() {
    let folder = tempfile::tempdir().unwrap();
    let launch = || Table::of(App::open(folder.path()).unwrap().with_clock(|| 1));
    let restart = |table: Table, phones: [&mut Phone; 2]| {
        drop(table);
        let table = launch();
        phones.into_iter().for_each(|phone| assert_eq!(phone.come_back()["type"], "seated"));
        table
    };
    let table = launch().invite(&skirmish(2, 8, "rules.specials = 'real'"), 7);
    let [mut blue, mut red] = [0, 1].map(|id| table.seat(side(id)));
    blue.act(card(2));
    blue.act(fire());
    blue.request("undo", json!({ "id": "first" }));
    red.consent(false);
    let table = restart(table, [&mut blue, &mut red]);
    assert_eq!(blue.view["asking"]["declined"], true);

    blue.request("undo", json!({ "id": "second" }));
    let table = restart(table, [&mut blue, &mut red]);
    assert_eq!(red.consent(true), "done");
    assert_eq!(prompt(&mut blue), "Blue: activate up to 2 units.");

    blue.request("rewind", json!({ "line": 1 }));
    assert_eq!(red.look()["asking"]["answerable"], true);
    table.ok(json!({ "type": "revoke_invitation" }));
    table.ok(json!({ "type": "invite", "battle": 1 }));
    drop(table);
    assert_eq!(launch().ok(json!({ "type": "view", "battle": 1 }))["asking"], Value::Null);
}
