//! The clock, the preview and the umpire's overrides.

use adjutant_engine::game::Game;

use super::hall::*;

#[test]
fn the_timers_run_into_each_other_and_a_late_order_is_refused_for_that_reason() {
    let mut hall = Hall::with("B1");
    assert_eq!(
        [299, 1, 299].map(|seconds| hall.wait(seconds).view()["phase"].take()),
        ["plan", "orders", "orders"]
    );
    hall.order(go("B1", "A5")).now += 1000;
    hall.refuses(go("B1", "B5"), "missed the clock").wait(0).refuses(go("B1", "B5"), "missed the clock");
    let late = json!({ "type": "team", "team": "b1", "turn": 1, "does": { "type": "draft", "order": go("B1", "C5") } });
    assert_eq!(hall.act(late.clone()).run("publish").unit("B1"), "C5 6");
    let seat = hall.run("next").seat("b1", "commander");
    assert_eq!(
        hall.attempt(seat, late).unwrap_err(),
        "Too late: this missed the clock, and turn 1 is closed."
    );
}

#[test]
fn the_clock_is_paused_extended_and_reopened() {
    let mut hall = Hall::with("B1");
    hall.run("next").wait(100).run("pause").wait(5000).act(json!({ "type": "extend", "seconds": 60 }));
    assert_eq!(hall.view()["clock"], json!({ "state": "paused", "left": 260_000 }));
    assert_eq!(hall.run("start").wait(259).view()["phase"], "orders");
    assert_eq!(hall.wait(1).run("reopen").order(go("B1", "A5")).wait(60).view()["phase"], "control");
    assert_eq!(hall.wait(300).view()["clock"], json!({ "state": "paused", "left": 0 }));
}

#[test]
fn the_console_names_those_that_could_order_and_have_not_locked() {
    let mut hall = Hall::of(SMALL, 1);
    hall.run("next").team("marines", json!({ "type": "lock" })).unwrap();
    assert_eq!(hall.view()["console"]["waiting"], json!([0, 1, 3, 4, 5]));
}

#[test]
fn a_preview_changes_nothing_and_what_is_published_is_the_preview_as_amended() {
    let mut hall = Hall::with("B1 F3, R2 G3");
    hall.order(attack("B1", "R2", 1)).run("resolve");
    let (before, headline) = (hall.seen_by(Seat::Screen), |hall: &Hall| {
        hall.view()["console"]["preview"]["outcomes"][0]["headline"].take()
    });
    assert_eq!(headline(&hall), "B1 attacks R2 in G3: Marginal Win");
    hall.amend(json!({ "type": "result", "target": "R2", "row": 5 }))
        .act(json!({ "type": "unamend", "place": 0 }));
    hall.amend(json!({ "type": "result", "target": "R2", "row": 4 }))
        .amend(json!({ "type": "result", "target": "R2", "row": 0 }));
    hall.amend(json!({ "type": "retreat", "unit": "R2", "hex": "H3" }))
        .amend(json!({ "type": "follow_up", "unit": "B1", "follows": true }));
    hall.amend(json!({ "type": "value", "correction": { "type": "support", "side": 1, "value": 3 } }));
    assert_eq!(
        (headline(&hall), hall.seen_by(Seat::Screen)),
        (json!("B1 attacks R2 in G3: Epic Win"), before)
    );
    let previewed = items(&hall.view()["console"]["preview"]["outcomes"]).last().unwrap()["board"].clone();
    assert_eq!(hall.run("publish").view()["board"], previewed);
    assert_eq!((hall.unit("B1"), hall.unit("R2"), hall.support()), ("G3 6".into(), "H3 1".into(), [10, 3]));
}

#[test]
fn an_order_that_an_override_has_made_illegal_is_not_taken() {
    let mut hall = Hall::with("B1 F3, R2 G3");
    hall.order(attack("B1", "R2", 1)).correct(json!({ "type": "place", "unit": "R2", "hex": "A1" })).play();
    assert!(hall.paid("blue") == (0, 0) && hall.told_to(Seat::Umpire).contains("B1 is not beside R2"));
}

#[test]
fn a_senseless_override_is_refused() {
    let mut hall = Hall::with("B1");
    for (correction, why) in [
        (json!({ "type": "support", "side": 0, "value": 21 }), "from 0 to 20"),
        (json!({ "type": "support", "side": 2, "value": 1 }), "no side 2"),
        (json!({ "type": "place", "unit": 0, "hex": "A6" }), "not land"),
        (json!({ "type": "strength", "unit": 13, "value": 1 }), "no unit 13"),
        (json!({ "type": "stock", "team": 0, "stock": { "cards": [10] } }), "no card 10"),
    ] {
        assert!(
            hall.attempt(Seat::Umpire, json!({ "type": "correct", "correction": correction }))
                .unwrap_err()
                .contains(why)
        );
    }
}

#[test]
fn an_announcement_goes_to_all_or_to_one_side() {
    let mut hall = Hall::with("B1");
    hall.act(json!({ "type": "announce", "text": " Tea\nat four " }))
        .act(json!({ "type": "announce", "text": "A spy", "side": 1 }));
    let heard =
        |seat| items(&hall.seen_by(seat)["announcements"]).map(|it| it["text"].clone()).collect::<Value>();
    assert_eq!(
        [Seat::Screen, hall.seat("o2", "support")].map(heard),
        [json!(["Tea at four"]), json!(["A spy", "Tea at four"])]
    );
}

#[test]
fn a_pause_holds_through_the_choices_and_loses_no_time() {
    let mut hall = Hall::with("B1 F3, R2 G3");
    hall.order(attack("B1", "R2", 1)).resolve(1).amend(json!({ "type": "result", "target": "R2", "row": 0 }));
    let left = hall.game.state().flow.clock.left(hall.now);
    hall.run("publish").run("pause").wait(100).choose("R2", Some("H3"));
    assert_eq!(hall.view()["clock"], json!({ "state": "paused", "left": 20_000 }));
    assert_eq!(hall.wait(100).choose("B1", None).view()["clock"], json!({ "state": "paused", "left": left }));
}

#[test]
fn reopening_drops_the_previews_changes_and_the_headline_tells_those_that_stand() {
    let support = |side, value| json!({ "type": "value", "correction": { "type": "support", "side": side, "value": value } });
    let mut hall = Hall::with("B1");
    hall.run("resolve").amend(support(0, 15)).run("reopen").run("resolve").amend(support(1, 3));
    hall.run("publish").says("Support: BLUE 10, RED 3");
}

#[test]
fn a_side_with_no_support_loses_however_the_game_is_ended() {
    let mut hall = Hall::of(FULL, 1);
    hall.run("next").correct(json!({ "type": "support", "side": 1, "value": 0 })).run("finish");
    assert_eq!(hall.game.progress().status, "BLUE wins");
}

#[test]
fn the_debrief_has_every_order_and_the_umpires_last_word() {
    let mut hall = Hall::with("B1 F3, R2 G3");
    hall.order(attack("B1", "R2", 1)).order(defend("R2", 1)).play();
    hall.correct(json!({ "type": "support", "side": 1, "value": 3 })).run("finish");
    let debrief = hall.ask(Seat::Screen, json!({ "type": "debrief" })).unwrap();
    assert_eq!(debrief["charts"][0]["series"][1]["values"], json!([10, 3]));
    let orders = items(&debrief["chapters"][0]["passages"]).find(|it| it["headline"] == "Every order");
    let orders = orders.unwrap()["lines"].to_string();
    assert!(orders.contains("B1 attacks R2") && orders.contains("R2 defends"), "{orders}");
}

#[test]
fn the_headline_tells_how_far_each_track_has_moved() {
    let mut hall = Hall::with("B1 F3, R2 G3");
    hall.correct(json!({ "type": "support", "side": 0, "value": 12 }))
        .order(attack("B1", "R2", 1))
        .resolve(1);
    hall.amend(json!({ "type": "value", "correction": { "type": "support", "side": 0, "value": 15 } }));
    hall.run("publish").let_choices_lapse().says("BLUE support −1").says("Support: BLUE 15 (+3)");
}

#[test]
fn the_last_turn_cannot_be_one_that_has_passed() {
    let mut hall = Hall::with("B1");
    hall.play().begin().run("resolve");
    let last = |value| json!({ "type": "last_turn", "value": value });
    for command in [
        json!({ "type": "correct", "correction": last(1) }),
        json!({ "type": "amend", "amendment": { "type": "value", "correction": last(1) } }),
    ] {
        let refusal = hall.attempt(Seat::Umpire, command).unwrap_err();
        assert_eq!(refusal, "Turn 1 has passed. The last turn can be 2 or later.");
    }
    assert_eq!(hall.correct(last(2)).run("publish").view()["phase"], "over");
}

#[test]
fn announcements_of_the_same_words_are_told_apart_and_taken_down_one_by_one() {
    let mut hall = Hall::with("B1");
    for side in [json!(null), json!(1), json!(null)] {
        hall.act(json!({ "type": "announce", "text": "Tea", "side": side }));
    }
    let up = |hall: &Hall, seat| {
        items(&hall.seen_by(seat)["announcements"])
            .map(|it| json!([it["side"], it["number"]]))
            .collect::<Value>()
    };
    assert_eq!(up(&hall, Seat::Screen), json!([[null, 1], [null, 0]]));
    let take_down = json!({ "type": "take_down", "number": 1 });
    assert!(hall.attempt(hall.seat("b1", "commander"), take_down.clone()).is_err());
    assert_eq!(up(hall.act(take_down.clone()), Seat::Umpire), json!([[1, 0], [null, 0]]));
    assert_eq!(hall.attempt(Seat::Umpire, take_down).unwrap_err(), "Not now: that announcement is not up.");
    hall.act(json!({ "type": "take_down", "number": 0, "side": 1 }));
    assert_eq!(up(&hall, Seat::Umpire), json!([[null, 0]]));
}

#[test]
fn an_arrow_names_the_counters_at_its_ends() {
    let mut hall = Hall::with("B1 F3, BM, R2 G3");
    hall.order(attack("B1", "R2", 1)).order(go("BM", "A5")).resolve(1);
    hall.amend(json!({ "type": "result", "target": "R2", "row": 0 }));
    let [b1, marines, r2] = ["B1", "BM", "R2"].map(|it| hall.id("units", it));
    let preview = hall.view()["console"]["preview"].take();
    let arrows = items(&preview["outcomes"]).flat_map(|it| items(&it["arrows"]));
    assert_eq!(
        arrows.map(|it| json!([it["unit"], it["target"]])).collect::<Value>(),
        json!([[b1, r2], [r2, null], [marines, null]])
    );
}

#[test]
fn ending_the_game_warns_of_the_unpublished_turn_and_can_publish_it() {
    let mut hall = Hall::with("B1 F3, R2 G3");
    let publish = json!({ "type": "finish", "publish": true });
    assert_eq!(hall.view()["console"]["ending"]["can_publish"], false);
    assert!(hall.attempt(Seat::Umpire, publish.clone()).is_err());
    hall.order(attack("B1", "R2", 1))
        .run("resolve")
        .amend(json!({ "type": "result", "target": "R2", "row": 0 }));
    hall.amend(json!({ "type": "value", "correction": { "type": "support", "side": 1, "value": 0 } }));
    let console = hall.view()["console"].take();
    assert_eq!(
        console["ending"]["warning"],
        "Every seat will see every secret. Turn 1 is not published, so its 1 order and 2 changes would be lost. \
         As it stands: RED wins. With the turn published: BLUE wins."
    );
    assert_eq!(hall.clone().run("finish").game.progress().status, "RED wins");
    assert_eq!(hall.clone().act(publish.clone()).game.progress().status, "BLUE wins");

    // The turn does not end the game by itself, and has a retreat to choose.
    hall.act(json!({ "type": "unamend", "place": 1 }));
    assert_eq!(hall.clone().run("publish").view()["phase"], "choosing");
    let previewed = items(&hall.view()["console"]["preview"]["outcomes"]).last().unwrap()["board"].clone();
    let view = hall.act(publish).view();
    assert_eq!((&view["phase"], &view["board"]), (&json!("over"), &previewed));
}
