//! An event from a file is refused if it names what the battle lacks, or has a number out of bounds.

use crate::buildings::street::*;
use crate::club::{correct, sent};

const MORE: &str = r#"
rules.wounded.evacuation = true
rules.markers.pin.name = "Pin"
counters.n.name = "N"
support.guns = { name = "Guns", side = "blue" }
events = [{ name = "Never", when = "0" }]"#;

fn vet(table: &Table, event: &str) -> String {
    let event = serde_json::from_str(event).unwrap_or_else(|it| panic!("{event}: {it}"));
    table.game.vet(&event).err().unwrap_or_default()
}

/// Each line is an event, a bar, and some of what is said of it. With nothing after the bar, it is sound.
#[track_caller]
fn assert_vetted(table: &Table, lines: &str) {
    for (event, words) in lines.trim().lines().map(|it| it.rsplit_once('|').unwrap()) {
        let said = vet(table, event);
        assert!(said.contains(words.trim()) && said.is_empty() == words.is_empty(), "{event}: {said}");
    }
}

#[test]
fn it_must_name_only_what_the_battle_has() {
    let events = r#"
    {"entered": {"unit": 0, "shelter": {"vehicle": 9}}} | no unit 9
    {"took": {"unit": 0, "building": 2}} | no building 2
    {"village": {"lit": {"building": 0, "side": 2}}} | no side 2
    {"village": {"lit": {"building": 2}}} | no building 2
    {"set": {"type": "dice", "side": 2, "mode": "app"}} | no side 2
    {"special_lost": {"side": 0, "card": 7}} | no card 7
    {"overwhelmed": {"unit": 0, "marker": 1}} | no marker 1
    {"marked": {"on": {"building": 2}, "marker": 0, "count": 1, "by": 1, "by_hand": true}} | no building 2
    {"marked": {"on": "table", "marker": 2, "count": 1, "by": 1, "by_hand": true, "note": "Mud"}} | no marker 2
    {"wounded": {"aid_tried": {"unit": 0, "patient": 9}}} | no unit 9
    {"wounded": {"left": {"unit": 0, "figures": [0]}}} | not wounded
    {"people": {"freed": {"unit": 9}}} | no unit 9
    {"people": {"escorted": {"unit": 0, "charge": 1}}} | cannot escort
    {"people": {"exited": {"unit": 0, "departure": {"exit": 0, "by": 0}, "taken": false}}} | no exit 0
    {"hidden": {"turned_over": {"unit": 0, "why": "met"}}} | not hidden
    {"hidden": {"readied": {"side": 0, "place": 0}}} | no unit 0
    {"support": {"called": {"unit": 0, "asset": 0, "target": {"unit": 9}}}} | no unit 9
    {"support": {"called": {"unit": 0, "asset": 0, "target": {"at": [1001, 0]}}}} | A place on the map
    {"support": {"arrived": {"asset": 0, "target": {"unit": 0}}}} | No call
    {"script": {"lapsed": {"event": 1}}} | no such event
    {"script": {"closed": {"place": 0}}} | no place 0
    {"script": {"raised": {"unit": 8, "side": 0, "cover": false, "by_hand": true}}} | number of units
    {"map": {"deployed": {"side": 2}}} | no side 2
    {"map": {"placed": {"unit": 0, "at": [1, 1], "how": "moved", "cover": false, "building": 2}}} | no building 2
    {"map": {"drawn": {"chart": {"plan": {"width": 9, "depth": 9}, "ties": []}}}} |
    {"map": {"drawn": {"chart": {"plan": {"width": 0, "depth": 9}, "ties": []}}}} | This plan cannot be used
    {"map": {"drawn": {"chart": {"plan": {"width": 9, "depth": 9}, "ties": [[{"building": 0}, 0]]}}}} | gives that result
    {"layout": {"type": "remove"}} | no photo
    {"activated": {"side": 0, "activations": 1}} | by a hand
    {"end_card_drawn": {"by": "app"}} | end cards
    {"rolls_due": {"rolls": [{"armour": {"by": 0, "source": 0, "target": 0, "bonuses": [0]}}]}} | no vehicle 0
    {"rolls_due": {"rolls": [{"armour": {"by": 0, "source": 0, "target": 4, "bonuses": [21]}}]}} | less armour
    {"rolls_due": {"rolls": [{"to_act": {"unit": 0, "modifier": 0, "order": {"type": "watch", "unit": 1}}}]}} | no test
    {"rolls_due": {"rolls": [{"test": {"of": {"radio": {"asset": 1}}, "side": 0, "die": 6, "need": 4}}]}} | no asset 1
    {"rolls_due": {"rolls": [{"support": {"asset": 0, "what": {"shells": {"on": 9, "cover": 0}}, "modifier": 0}}]}} | no unit 9
    "#;
    assert_vetted(&street(MORE), events);
}

#[test]
fn a_roll_must_answer_the_one_that_is_due_with_all_its_faces_or_none() {
    let shot = street("").after([aimed(ABLE, XRAY, 1, Aim::default())]);
    let events = r#"
    {"damage_rolled": {"by": 0, "faces": [1, 6], "dead": 1, "wounded": 0}} |
    {"damage_rolled": {"by": 0, "faces": [], "dead": 1, "wounded": 0}} |
    {"damage_rolled": {"by": 0, "faces": [1], "dead": 1, "wounded": 0}} | 2
    {"damage_rolled": {"by": 0, "faces": [1, 7], "dead": 1, "wounded": 0}} | 7
    {"hits_rolled": {"firer": 0, "faces": [], "needs": [], "hits": 1}} | No roll is due
    {"roll_changed": {"roll": {"morale": {"unit": 0, "rally": false}}, "by": 1}} | No roll is due
    "#;
    assert_vetted(&shot.after([hits(2)]), events);

    let fired = json!(shot.events.last());
    for (pointer, value, words) in
        [("/firer", 9, "no unit 9"), ("/volleys/0/punch/fire", 101, "A chance of fire")]
    {
        let mut event = fired.clone();
        *event["fired"]["shot"].pointer_mut(pointer).unwrap() = value.into();
        assert!(vet(&street(""), &event.to_string()).contains(words));
    }
    for (cause, words) in [
        (json!({ "card": 7 }), "no card 7"),
        (json!({ "marker": 0 }), "no marker 0"),
        (json!("agreed"), "A modifier"),
    ] {
        let mut event = fired.clone();
        event["fired"]["shot"]["modifiers"] = json!([{ "cause": cause, "value": 21 }]);
        assert!(vet(&street(""), &event.to_string()).contains(words));
    }
}

#[test]
fn a_waiting_script_is_held_to_what_a_scenario_could_have_written() {
    let file = "tables.t = { name = 'T', rows = [{ up_to = 3 }, {}] }\nevents = [{ name = 'E', when = '1', effects = [{ roll = 't' }] }]";
    let table = Table::new(file);
    let pause = json!(table.game.state().due[0])["script"].take();
    let queued = |pointer: &str, value: Value| {
        let mut pause = pause.clone();
        *pause.pointer_mut(pointer).unwrap() = value;
        vet(&table, &json!({ "script": { "queued": pause } }).to_string())
    };
    let nested = |depth| Value::from(vec![pause["agenda"]["script"]["lists"][0].clone(); depth]);
    assert_eq!(queued("/agenda/script/lists", nested(51)), "");
    for (pointer, value, words) in [
        ("/side", json!(2), "no side 2"),
        ("/agenda/script/lists", nested(52), "The depth of a script"),
        ("/need/input/total/dice", json!(21), "The number of dice"),
        ("/need/input", json!({ "lot": [] }), "A die's sides"),
    ] {
        assert!(queued(pointer, value).contains(words), "{words}");
    }
}

#[test]
fn each_number_has_its_least_and_its_most() {
    let table = street(MORE);
    for (least, most, event) in [
        (0, 2000, r#"{"rolls_due": {"rolls": [{"blows": {"unit": 0, "target": 5, "dice": #, "need": 5}}]}}"#),
        (
            -10_000,
            2_000_000,
            r#"{"rolls_due": {"rolls": [{"blows": {"unit": 0, "target": 5, "dice": 1, "need": #}}]}}"#,
        ),
        (
            -20,
            20,
            r#"{"rolls_due": {"rolls": [{"armour": {"by": 0, "source": 0, "target": 4, "bonuses": [#]}}]}}"#,
        ),
        (
            -20,
            20,
            r#"{"rolls_due": {"rolls": [{"support": {"asset": 0, "what": "scatter", "modifier": #}}]}}"#,
        ),
        (-100, 100, r#"{"rolls_due": {"rolls": [{"morale": {"unit": 0, "rally": false, "modifier": #}}]}}"#),
        (-99, 99, r#"{"marked": {"on": "table", "marker": 0, "count": 1, "by": #, "by_hand": true}}"#),
        (-9999, 9999, r#"{"counted": {"counter": 0, "value": #}}"#),
        (-9999, 9999, r#"{"corrected": {"type": "bonus", "side": 0, "points": #}}"#),
        (-1000, 1000, r#"{"map": {"smoke": {"cloud": {"at": [#, 0], "radius": 1}}}}"#),
    ] {
        let is_sound = |number: i32| vet(&table, &event.replace('#', &number.to_string())).is_empty();
        assert!(is_sound(least) && is_sound(most) && !is_sound(most + 1), "{event}");
        assert!(least == 0 || !is_sound(least - 1), "{event}");
    }
}

#[test]
fn a_correction_must_suit_its_unit_and_the_rules() {
    let table = street("civilians = [{ name = 'Farmers' }]");
    for (correction, rule) in [
        (json!({ "type": "watch", "unit": ABLE, "watching": true }), "no_watch"),
        (json!({ "type": "flying", "unit": TANK, "flying": true }), "support"),
        (json!({ "type": "wounds", "unit": ABLE, "lost": 1 }), "out_of_bounds"),
        (json!({ "type": "spent", "unit": ABLE, "spent": true }), "has_hands"),
        (json!({ "type": "activations_spent", "side": BLUE, "spent": 1 }), "has_hands"),
        (json!({ "type": "acted", "unit": 9, "acted": {} }), "people"),
        (json!({ "type": "fate", "unit": ABLE, "figure": 0 }), "no_evacuation"),
        (json!({ "type": "firers", "firers": { "building": 2, "face": "front", "figures": 1 } }), "building"),
        (json!({ "type": "special", "side": BLUE, "card": 7 }), "unknown"),
        (json!({ "type": "counter", "counter": 0, "value": 1 }), "unknown"),
        (json!({ "type": "activations", "activations": 2001 }), "out_of_bounds"),
    ] {
        table.refuses(correct(correction), rule);
    }
    let turn = correct(json!({ "type": "turn", "side": RED }));
    table.after([sent(json!({ "type": "concede", "side": RED }))]).refuses(turn, "battle_over");
}
