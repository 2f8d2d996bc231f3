//! Undo, redo, rewind and the log.

use adjutant_engine::game::Game;

use crate::client::*;

#[test]
fn any_mix_of_play_undo_and_redo_stands_where_the_rules_alone_would() {
    for seed in 0..4 {
        let (mut client, mut shadow) = (Client::in_memory().start(seed), Shadow::new(seed));
        let mut undone = Vec::new();
        for _ in 0..150 {
            match shadow.rng.below(6) {
                0 | 1 if shadow.positions.len() > 1 => {
                    client.call("undo");
                    undone.push(shadow.positions.clone());
                    shadow.positions.pop();
                }
                2 if !undone.is_empty() => {
                    client.call("redo");
                    shadow.positions = undone.pop().unwrap();
                }
                _ if shadow.positions.last().unwrap().progress().finished => {}
                _ => {
                    let line = client.call("view")["line"].take();
                    shadow.play(&mut client, 1);
                    // A secret action leaves redo as it was.
                    if client.call("view")["line"] != line {
                        undone.clear();
                        client.fails(client.about("redo", json!({})), "refused");
                    }
                }
            }
            assert_eq!(client.digest(), shadow.digest(), "seed {seed}");
        }
    }
}

#[test]
fn undo_then_redo_is_the_identity_at_every_point_of_a_battle() {
    let (mut client, mut shadow) = (Client::in_memory().start(7), Shadow::new(7));
    while !shadow.positions.last().unwrap().progress().finished {
        shadow.play(&mut client, 1);
        let before = client.call("view");
        assert_eq!(client.call("undo")["can_redo"], true);
        let after = client.call("redo");
        for key in ["view", "step", "can_undo", "can_redo"] {
            assert_eq!(after[key], before[key]);
        }
        assert_eq!(client.digest(), shadow.digest());
    }
}

#[test]
fn undo_goes_back_to_the_opening_and_no_further() {
    let (mut client, mut shadow) = (Client::in_memory().start(7), Shadow::new(7));
    shadow.play(&mut client, 70);
    for position in shadow.positions.iter().rev().skip(1) {
        client.call("undo");
        assert_eq!(client.digest(), position.digest());
    }
    assert_eq!(client.call("view")["can_undo"], false);
    client.fails(client.about("undo", json!({})), "refused");
    for position in &shadow.positions[1..] {
        client.call("redo");
        assert_eq!(client.digest(), position.digest());
    }
}

#[test]
fn an_action_that_only_calls_for_real_dice_can_be_undone() {
    let mut client = Client::in_memory();
    let source = json!({ "file": { "text": SKIRMISH } });
    let start = json!({ "type": "new_battle", "source": source, "settings": { "dice": "faces" } });
    client.battle = client.ok(start)["id"].take();
    assert_eq!(client.act(json!({ "type": "test_morale", "unit": 0 }))["can_undo"], true);
    assert_eq!(client.call("undo")["view"]["options"]["roll"], Value::Null);
}

#[test]
fn a_rewind_goes_to_just_after_a_line_and_a_redo_takes_it_back_whole() {
    let mut client = Client::in_memory().start(7);
    let digests = [card(2), fire(9), json!({ "type": "end_turn" }), card(1)].map(|command| {
        client.act(command);
        client.digest()
    });
    let rewound = client.call_with("rewind", json!({ "line": 2 }));
    assert_eq!(client.digest(), digests[0]);
    assert_eq!(latest(&rewound), "Rewound to line 2, across a roll and a secret.");
    let flags = |key| {
        Value::from_iter(rewound["log"].as_array().unwrap().iter().map(|entry: &Value| entry[key].clone()))
    };
    assert_eq!(flags("undone"), json!([false, false, true, true, true, false]));
    assert_eq!(flags("can_rewind"), json!([true, false, true, true, true, false]));
    for line in [i64::MIN, 0, 2, 6, 7, i64::MAX] {
        client.fails(client.about("rewind", json!({ "line": line })), "refused");
    }
    client.call("redo");
    assert_eq!(client.digest(), digests[3]);

    client.call_with("rewind", json!({ "line": 2 }));
    client.act(json!({ "type": "move", "unit": 1 }));
    let returned = client.call_with("rewind", json!({ "line": 3 }));
    assert_eq!(latest(&returned), "Rewound to line 3.", "a line that was undone can be gone back to");
    assert_eq!(client.digest(), digests[1]);
}

#[test]
fn an_undo_across_a_roll_or_a_secret_is_marked() {
    let mut client = Client::in_memory().start(7);
    for command in [card(2), fire(9), json!({ "type": "end_turn" })] {
        client.act(command);
    }
    for expected in [
        "Undone, across a secret: Blue ends the turn.",
        "Undone, across a roll: Able fires at Yankee (36 in).",
        "Undone: Blue plays the 2.",
    ] {
        assert_eq!(latest(&client.call("undo")), expected);
    }
}

#[test]
fn a_shot_undone_to_correct_its_range_keeps_its_dice() {
    let mut client = Client::in_memory().start(7);
    client.act(card(2));
    let [first, second] = [9, 3].map(|range| {
        let log = client.act(fire(range))["log"].take();
        client.call("undo");
        let dice = &log.as_array().unwrap().last().unwrap()["lines"][1]["dice"];
        Vec::from_iter(dice.as_array().unwrap().iter().map(|die| die["face"].clone()))
    });
    assert_eq!((first.len(), first), (21, second));
}

#[test]
fn the_pages_of_the_log_hold_every_line_once() {
    let (mut client, mut shadow) = (Client::in_memory().start(7), Shadow::new(7));
    shadow.play(&mut client, 50);
    let log = client.log(&json!("shared"));
    assert!(log.len() > 40);
    assert!(log.iter().zip(1..).all(|(entry, line)| entry["line"] == line));
    assert!(log[..log.len() - 1].iter().all(|entry| entry["can_rewind"] == true));
    assert_eq!(client.call("view")["log"], json!(log[log.len() - 20..]));
    assert_eq!(client.call_with("log", json!({ "before": i64::MIN }))["entries"], json!([]));
}
