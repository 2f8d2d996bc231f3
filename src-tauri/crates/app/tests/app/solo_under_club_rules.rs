//! The solo opponent's Zulu meets Able and Baker, under procedures that are not the standard ones.

use crate::client::*;
use crate::solo::scenario;

const ABLE: usize = 0;
const ZULU: usize = 2;

/// Able has moved, and it is Zulu's turn. Hardly any hit does harm.
fn after_ables_move(temperament: &str, zulu: &str, rules: &str) -> Client {
    let harmless = "rules.damage = { die = 20, dead_up_to = 1, wounded_up_to = 1 }";
    in_earnest(temperament, zulu, &format!("{harmless}\n{rules}"))
}

/// The same, with the usual damage.
fn in_earnest(temperament: &str, zulu: &str, rules: &str) -> Client {
    let rules = format!("rules.activation.system = 'alternate'\n{rules}");
    let mut client = Client::against(temperament, &scenario(zulu, "", &rules));
    if temperament == "bold" {
        // It attacks once it is behind, or has waited long enough.
        client.act(by_hand(json!({ "type": "round", "round": 6 })));
    }
    client.act(json!({ "type": "move", "unit": ABLE }));
    client.act(json!({ "type": "end_turn" }));
    client
}

fn able_at(steps: u32) -> Value {
    json!([{ "unit": ABLE, "range": steps }])
}

#[track_caller]
fn order(view: &Value) -> &str {
    view["solo"]["order"].as_str().unwrap()
}

fn story(client: &mut Client) -> String {
    json!(client.log(&json!("shared"))).to_string()
}

#[test]
fn it_moves_and_then_asks_again_for_its_shot() {
    let mut client =
        after_ables_move("bold", "", "rules.order = 'move_then_fire'\nrules.movement.foot = '6 in'");
    client.go();
    let view = client.sees(able_at(7));
    assert_eq!(
        order(&view),
        "Zulu advances up to 6 in towards Able, keeping to cover, then looks for a shot."
    );
    assert_eq!(view["solo"]["next"], "Take its shot");
    assert_eq!(client.go()["solo"]["question"]["unit"], ZULU);
    let view = client.sees(able_at(6));
    assert_eq!((order(&view), &view["solo"]["next"]), ("Zulu fires at Able.", &json!("End its turn")));
}

#[test]
fn it_stands_to_fire_where_a_move_would_spoil_the_shot_and_runs_where_it_would_bring_none() {
    let rules = "rules.order = 'move_then_fire'\nrules.shooting.moved = -7\nrules.movement.run = 1";
    let orders = [5, 14].map(|steps| {
        let mut client = in_earnest("bold", "", rules);
        client.go();
        order(&client.sees(able_at(steps))).to_owned()
    });
    assert_eq!(orders, ["Zulu fires at Able.", "Zulu runs up to 12 in towards Able, keeping to cover."]);
}

#[test]
fn it_asks_nothing_for_a_unit_that_fails_its_test_to_act() {
    let rules = "rules.morale.least = 0\nrules.markers.pin = { morale = -100, test_to_act = true }";
    let mut client = after_ables_move("steady", "", rules);
    client.act(json!({ "type": "mark", "on": { "unit": ZULU }, "marker": 0, "by": 1 }));
    let view = client.go();
    assert_eq!(
        (order(&view), &view["solo"]["question"]),
        ("Zulu fails its test, and does nothing.", &Value::Null)
    );
    assert_eq!(client.go()["active"], 0);
}

/// It is Baker's turn.
fn with_zulu_on_watch() -> Client {
    let mut client = after_ables_move("steady", ", cover = true", "rules.reaction.enabled = true");
    client.go();
    assert_eq!(order(&client.sees(able_at(14))), "Zulu holds position, on watch.");
    assert_eq!(client.go()["solo_watch"], Value::Null);
    client
}

#[test]
fn its_watcher_fires_when_it_is_told_of_an_enemy_and_play_need_not_wait_for_that() {
    let mut client = with_zulu_on_watch();
    let view = client.act(json!({ "type": "move", "unit": 1 }))["view"].take();
    assert_eq!(
        json!([view["solo_watch"], view["options"]["end_turn"]]),
        json!(["Can Zulu, on watch, see Baker?", true])
    );
    let view = client.act(json!({ "type": "solo", "does": { "type": "watch" } }))["view"].take();
    assert_eq!(view["options"]["prompt"], "Which enemies on watch can Baker see?");
    let view = client.sees(json!([{ "unit": ZULU, "range": 6 }]));
    assert!(story(&mut client).contains("Zulu fires from watch at Baker (24 in"));
    assert_eq!(json!([view["solo"], view["solo_watch"], view["active"]]), json!([null, null, 0]));
}

#[test]
fn its_watcher_fires_back_unasked() {
    let mut client = with_zulu_on_watch();
    client.act(json!({ "type": "fire", "firer": 1, "target": ZULU, "range": 8 }));
    assert!(story(&mut client).contains("Zulu fires from watch at Baker (32 in"));
}

#[test]
fn it_picks_the_target_with_the_worse_save() {
    let file = scenario("", "", "rules.save.check = true")
        .replace("name = 'Able',", "name = 'Able', stats.save = 2,");
    let mut client = Client::against("steady", &file);
    client.blues_turn(&[ABLE]);
    client.go();
    let view = client.sees(json!([{ "unit": ABLE, "range": 4 }, { "unit": 1, "range": 6 }]));
    assert!(order(&view).starts_with("Zulu fires at Baker"), "{}", order(&view));
}
