use super::board::*;

fn mined(blue: &str, road: bool) -> Board {
    let mut board = Board::setting_up(&scenario(blue, "gev; mines = 1", ""));
    let lay = json!({ "type": "lay_mine", "side": 1, "hex": "0505", "road": road });
    let before = (board.seen_by(BLUE), board.log(BLUE), board.game.step());
    board.act(lay.clone()).refuses(lay, "no mine left");
    assert_eq!((board.seen_by(BLUE), board.log(BLUE), board.game.step()), before);
    board.next();
    board
}

#[test]
fn a_road_mine_goes_off_only_under_what_uses_the_road() {
    let mut board = mined("heavy_tank*2", true);
    board.act(go("b1", "0505")).act(json!({ "type": "move", "unit": "b2", "hex": "0505", "road": true }));
    assert_eq!([board.state("b1"), board.state("b2")], ["fit", "destroyed"]);
    assert_eq!(board.view()["sides"][1]["mines"], json!([]));
}

#[test]
fn a_mine_off_the_road_is_disclosed_if_it_fails() {
    let mut board = mined("infantry*3, mark_3", false);
    board.act(go("b1", "0505")).roll(&[5]);
    assert_eq!(board.seen_by(BLUE)["sides"][1]["mines"], json!([{ "hex": "0505", "road": false }]));
    assert_eq!(board.clone().act(go("b1", "0505")).roll(&[6]).strength("b1"), 2);
    board.act(json!({ "type": "spring_mine", "side": 1, "hex": "0505", "unit": "b2" })).roll(&[5]).roll(&[4]);
    assert_eq!(board.strength("b2"), 41);
}

#[test]
fn a_large_ogre_is_warned_of_a_mine() {
    let mut board = mined("mark_5", false);
    assert_eq!(board.act(go("b1", "0505")).unit("b1")["hex"], Value::Null);
    assert_eq!(board.act(go("b1", "0505")).prompt(), "It goes off on 6 or more.");
}

#[test]
fn hidden_units_show_nothing_until_they_are_found() {
    let mut board = Board::firing("howitzer*2", "heavy_tank; camouflage = true; dummies = 1", "");
    let named = |board: &Board, name: &str| {
        ["r1", "r2", "r3"]
            .into_iter()
            .find(|it| board.unit(it)["name"].as_str().unwrap().starts_with(name))
            .unwrap()
    };
    let (tank, dummy) = (named(&board, "Heavy"), named(&board, "Dummy"));
    for seat in [BLUE, Seat::Shared, Seat::Screen] {
        let shown = format!("{} {}", board.seen_by(seat), board.log(seat)).to_lowercase();
        assert!(!shown.contains("heavy") && !shown.contains("dummy"), "{shown}");
    }
    assert_eq!(board.preview(&attack("b1", tank))["odds"], json!([]));
    assert_eq!(board.act(attack("b1", dummy)).state(dummy), "removed");
    board.refuses(attack("b1", tank), "fired already").act(attack("b2", tank)).roll(&[6]);
    assert_eq!(board.score(0), 6);
    board.act(json!({ "type": "finish" }));
    assert!(board.seen_by(BLUE)["units"].as_array().unwrap().iter().all(|unit| unit["record"].is_object()));
}

#[test]
fn a_hidden_units_number_is_by_chance() {
    let game = set_up(&scenario("gev", "heavy_tank; camouflage = true; dummies = 1", ""));
    let mut seen = [0; 3];
    for seed in 0..300 {
        let mut game = game.clone();
        game.opening(Settings::default(), &Dice::new(seed))
            .unwrap()
            .iter()
            .for_each(|event| game.apply(event));
        let units = json!(game.view(RED))["units"].take();
        seen[units.as_array().unwrap()[2..]
            .iter()
            .position(|it| it["record"]["class"] == "dummy")
            .unwrap()] += 1;
    }
    assert!(seen.iter().all(|times| (70..130).contains(times)), "{seen:?}");
}

#[test]
fn a_seat_commands_only_its_own_side() {
    let mut board = Board::firing("heavy_tank", "gev", "");
    let kill =
        json!({ "type": "correct", "correction": { "type": "fate", "unit": "b1", "fate": "destroyed" } });
    for command in
        [attack("b1", "r1"), json!({ "type": "next" }), json!({ "type": "concede", "side": 0 }), kill]
    {
        assert_eq!(board.attempt(RED, command), Err("Only Blue can do that.".to_owned()));
    }
}

#[test]
fn it_takes_both_sides_to_begin_and_to_stop() {
    let mut board = Board::setting_up(&scenario("gev", "gev", ""));
    for (command, after) in [("next", "Blue: move."), ("finish", "A draw")] {
        board.attempt(BLUE, json!({ "type": command })).unwrap();
        assert!(board.attempt(BLUE, json!({ "type": command })).unwrap_err().contains("yet to agree"));
        assert_ne!(board.prompt(), after);
        board.attempt(RED, json!({ "type": command })).unwrap();
        assert_eq!(board.prompt(), after);
    }
}

#[test]
fn no_hidden_unit_is_found_out_for_nothing() {
    let hidden = |more| {
        Board::moving("heavy_tank 0101", "missile_tank 0102, gev 2020, admin 0909; camouflage = true", more)
    };
    let at = |board: &Board, hex: &str| {
        ["r1", "r2", "r3", "r4"].into_iter().find(|it| board.unit(it)["hex"] == hex).unwrap()
    };
    let mut board = hidden("rules.close_combat = 'ramming'");
    let (near, far, building) = (at(&board, "0102"), at(&board, "2020"), at(&board, "0909"));
    board.act(ram("b1", far)).refuses(ram("b1", near), "stopped");
    assert_eq!(board.unit("b1")["hex"], "2020");

    let mut board = hidden("");
    assert_eq!(board.act(go("b1", "0905")).unit(building)["hidden"], true);
    assert_eq!(board.act(go("b1", "0906")).unit(building)["hidden"], false);
    board
        .act(go("b1", "0101"))
        .next()
        .refuses(with(attack("b1", near), "beside", json!([far])), "not together");
    board.refuses(
        json!({ "type": "attack", "attack": attack("b1", near)["attack"], "face": 7 }),
        "The face must be",
    );
}

#[test]
fn a_mine_stops_a_ram() {
    let mut board =
        Board::setting_up(&scenario("gev", "heavy_tank 0505; mines = 1", "rules.close_combat = 'ramming'"));
    board.act(json!({ "type": "lay_mine", "side": 1, "hex": "0505", "road": true })).next();
    board.act(json!({ "type": "ram", "unit": "b1", "target": "r1", "road": true }));
    assert_eq!((board.state("b1"), board.prompt()), ("destroyed".to_owned(), "Blue: move.".to_owned()));
}

#[test]
fn the_help_for_a_mines_damage_is_the_rule_of_mines() {
    let mut board = mined("mark_3", false);
    let stage = board.act(go("b1", "0505")).roll(&[6]).view()["stage"].take();
    assert_eq!([&stage["prompt"], &stage["rule"]], ["It loses as many treads as the dice show.", "secrets"]);
}

#[test]
fn a_shared_device_offers_every_hidden_unit_the_same_move() {
    let mut board = Board::moving("gev", "heavy_tank, howitzer; camouflage = true; dummies = 1", "");
    let offers = |board: &Board| -> Vec<Value> {
        let units = board.seen_by(Seat::Shared)["units"].take();
        units.as_array().unwrap()[2..].iter().map(|it| json!([it["can_move"], it["can_close"]])).collect()
    };
    assert_eq!(offers(&board), vec![json!([false, false]); 4]);
    assert_eq!(offers(board.end_turn()), vec![json!([true, true]); 4]);
    assert_eq!(board.seen_by(BLUE)["units"][2]["can_move"], false);
}
