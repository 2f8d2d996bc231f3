//! The smart city's worked examples, by their numbers.

use adjutant_engine::table::{Hex, Lower};
use adjutant_ogre::board::Board as Maps;

use super::board::*;

/// The hexes nearest to 1212, which has City Hall.
fn city(hexes: usize, friendly: &str) -> String {
    let maps = Maps { lower: Lower::Even, columns: 23, rows: 23, maps: Vec::new() };
    let mut all: Vec<Hex> =
        (1..=23).flat_map(|column| (1..=23).map(move |row| Hex { column, row })).collect();
    all.sort_by_key(|&hex| maps.distance(hex, Hex { column: 12, row: 12 }));
    let labels: Vec<String> = all[..hexes].iter().map(|&hex| maps.label(hex)).collect();
    format!("city = {{ hall = '1212', friendly = '{friendly}', hexes = {labels:?} }}")
}

/// In Blue's movement phase, with 6 cells.
fn town(blue: &str, red: &str, friendly: &str) -> Board {
    let mut board = Board::setting_up(&scenario(blue, red, &city(61, friendly)));
    board.roll(&[2, 5, 4]).next();
    board
}

fn hexes(board: &Board, with: &str) -> Vec<String> {
    let view = board.view();
    let hexes = view["city"]["hexes"].as_array().unwrap().iter().filter(|hex| hex[with] == true);
    hexes.map(|hex| hex["label"].as_str().unwrap().to_owned()).collect()
}

fn cells(board: &Board) -> Value {
    board.seen_by(RED)["sides"][1]["secrets"]["cells"].take()
}

fn panic(hex: &str) -> Value {
    json!({ "type": "hex", "hex": hex, "terrain": "town", "damaged": false, "panic": true })
}

fn partisans(cells: u32) -> Value {
    json!({ "type": "partisans", "cells": cells, "target": "b1" })
}

#[test]
fn example_1_cells_are_drawn_in_secret() {
    let board = town("gev", "gev", "red");
    assert_eq!(cells(&board), 6);
    assert_eq!(board.seen_by(BLUE)["sides"][1]["secrets"], Value::Null);
    assert!(board.log(RED).contains("6 Partisan Cells") && !board.log(BLUE).contains('6'));
    assert!(board.clone().act(json!({ "type": "finish" })).log(BLUE).contains("began with 6"));
}

#[test]
fn example_2_blocks_are_rounded_to_the_nearest() {
    for (size, blocks) in [(69, 3), (70, 4), (89, 4), (90, 5)] {
        assert_eq!(
            Board::setting_up(&scenario("gev", "gev", &city(size, "red"))).view()["stage"]["roll"]["dice"],
            blocks
        );
    }
}

#[test]
fn examples_3_and_4_city_hall_weakens_cover() {
    for (friendly, on_squads, squads, on_tank, tank) in [
        ("blue", "4 against 4", 1, "4 against 2", "destroyed"),
        ("red", "4 against 6", 2, "4 against 4", "disabled"),
    ] {
        let mut board = town("heavy_tank*2", "infantry*2 1010, missile_tank 1414", friendly);
        board.next();
        assert_eq!(
            [("b1", "r1"), ("b2", "r2")]
                .map(|(gun, target)| board.preview(&attack(gun, target))["sums"].take()),
            [on_squads, on_tank]
        );
        board.act(attack("b1", "r1")).roll(&[3]).roll(&[1]).act(attack("b2", "r2")).roll(&[4]).roll(&[1]);
        assert_eq!((board.strength("r1"), board.state("r2").as_str()), (squads, tank));
    }
}

#[test]
fn example_5_spillover_damages_a_hex_and_it_panics() {
    let mut board = town("howitzer, infantry*3", "heavy_tank 1010, mark_1 1010", "red");
    board.next();
    assert_eq!(board.preview(&attack("b2*3", "r2"))["odds"].as_array().unwrap().len(), 1);
    board.act(attack("b1", "r1")).roll(&[1]);
    assert_eq!(in_words(&board.view()["stage"]["roll"]["odds"]), "1-2, +1 NE NE NE NE D D");
    board.roll(&[5]);
    assert_eq!([hexes(&board, "damaged"), hexes(&board, "panic")], [["1010"], ["1010"]]);
    assert_eq!([board.state("r1"), board.state("r2")], ["bogged", "fit"]);
}

#[test]
fn example_6_fire_from_a_hex_in_panic_is_at_minus_one() {
    let mut board = town("infantry*3 1208", "heavy_tank 1207", "red");
    board.correct(panic("1208")).next().act(attack("b1*3", "r1")).roll(&[5]);
    assert_eq!(board.state("r1"), "disabled");
}

#[test]
fn example_7_recovery_from_panic() {
    for (hall, team, state) in [(false, "0101", "bogged"), (false, "1010", "fit"), (true, "0101", "fit")] {
        let mut board = town(&format!("heavy_tank, civil_affairs {team}"), "gev", "red");
        board.correct(panic("1010")).act(go("b1", "1010"));
        assert_eq!(board.state("b1"), "bogged");
        board.end_turn();
        if hall {
            board.next();
        } else {
            board.correct(json!({ "type": "fate", "unit": "r3", "fate": "destroyed" }));
        }
        assert_eq!(board.end_turn().roll(&[4]).state("b1"), state);
    }
}

#[test]
fn example_8_partisans_join_an_overrun() {
    let mut board = town("heavy_tank", "infantry 1010", "red");
    board
        .act(overrun("b1", "r1"))
        .refuses(attack("r1", "b1"), "partisans may join")
        .refuses(partisans(7), "not that many");
    board.act(partisans(4)).roll(&[1, 3, 4, 6]);
    assert_eq!(in_words(&board.view()["stage"]["roll"]["odds"]), "1-1 NE NE X X X X");
    assert_eq!((board.roll(&[3]).state("b1"), cells(&board)), ("destroyed".to_owned(), json!(4)));
    assert_eq!(hexes(&board, "panic"), ["1010"]);
}

#[test]
fn example_9_an_ambush_stops_a_gev() {
    let mut board = town("gev", "gev", "red");
    board
        .correct(json!({ "type": "cells", "cells": 4 }))
        .act(json!({ "type": "move", "unit": "b1", "hex": "1208", "road": true }));
    board.act(partisans(3)).roll(&[2, 4, 5]);
    assert_eq!(in_words(&board.view()["stage"]["roll"]["odds"]), "2-1 NE X X X X X");
    assert_eq!((board.roll(&[1]).state("b1"), cells(&board)), ("fit".to_owned(), json!(1)));
    board.refuses(go("b1", "1209"), "stopped");
    assert_eq!(board.next().view()["stage"]["next"], "End turn");
}

#[test]
fn example_10_partisans_take_an_ogres_treads() {
    let mut board = town("mark_3", "infantry 1010", "red");
    assert_eq!(
        board.act(overrun("b1", "r1")).act(partisans(3)).roll(&[1, 2, 3]).roll(&[6]).strength("b1"),
        39
    );
}

#[test]
fn example_11_rubble_panics_its_neighbours() {
    let mut board = town("howitzer", "gev", "red");
    board.next().act(at_hex("b1", "terrain", "1212")).roll(&[5]);
    assert_eq!(hexes(&board, "panic"), ["1112", "1113", "1211", "1213", "1312", "1313"]);
    board
        .end_turn()
        .refuses(json!({ "type": "calm", "hex": "1010" }), "not in panic")
        .act(json!({ "type": "calm", "hex": "1211" }));
    assert_eq!((hexes(&board, "panic").len(), board.prompt()), (5, "Red: move.".to_owned()));
}

#[test]
fn example_12_panic_returns_when_a_team_leaves() {
    let mut board = town("civil_affairs 1010", "gev", "red");
    board.correct(panic("1010")).next().act(json!({ "type": "pacify", "unit": "b1" })).next().roll(&[5]);
    assert_eq!((hexes(&board, "panic").len(), hexes(&board, "pacified")), (0, vec!["1010".to_owned()]));
    board.next().end_turn().act(go("b1", "1011"));
    assert_eq!(hexes(&board, "panic"), ["1010"]);
}

#[test]
fn example_13_only_a_team_runs_city_hall_for_the_enemy() {
    let mut board = town("heavy_tank, civil_affairs", "gev", "red");
    for (unit, hex, run_by) in [
        ("b1", "1212", Value::Null),
        ("b2", "1212", json!(0)),
        ("b1", "1211", json!(0)),
        ("b2", "1211", json!(1)),
    ] {
        assert_eq!(board.act(go(unit, hex)).view()["city"]["run_by"], run_by);
    }
}

#[test]
fn example_14_city_hall_falls_to_the_fifth_shell() {
    let mut board = town("howitzer*5", "gev", "red");
    board.next();
    for (gun, left) in [("b1", 24), ("b2", 18), ("b3", 12), ("b4", 6)] {
        assert_eq!(board.act(attack(gun, "r3")).roll(&[1]).strength("r3"), left);
    }
    assert_eq!(board.act(attack("b5", "r3")).roll(&[1]).view()["city"]["status"], "City Hall is destroyed.");
}

#[test]
fn an_overrun_of_infantry_alone_spares_the_town_and_a_team_fights_only_infantry() {
    let mut board = town("infantry, light_tank", "civil_affairs 1010", "red");
    assert!(board.clone().act(overrun("b2", "r1")).next().prompt().starts_with("Blue: fire"));
    board.act(overrun("b1", "r1")).next();
    assert_eq!(board.preview(&attack("r1", "b1"))["sums"], "2 against 1");
    assert!(hexes(board.act(attack("r1", "b1")).roll(&[6]), "damaged").is_empty());
}

#[test]
fn a_cruise_missile_panics_every_town_hex_within_five() {
    let mut board = town("missile_crawler", "truck", "red");
    board
        .next()
        .act(json!({ "type": "launch", "unit": "b1", "hex": "1203" }))
        .act(json!({ "type": "blast", "blast": {} }));
    // One hex is 5 away, and three are 6.
    (0..4).for_each(|_| _ = board.roll(&[1]));
    assert_eq!(hexes(&board, "panic"), ["1208"]);
}

#[test]
fn a_blasts_panic_comes_after_its_rolls() {
    let mut board = town("missile_crawler", "heavy_tank 1208", "red");
    board.next().act(json!({ "type": "launch", "unit": "b1", "hex": "1207" })).next();
    assert_eq!(board.act(json!({ "type": "blast", "blast": {} })).roll(&[3]).state("r1"), "disabled");
}

#[test]
fn overrunning_a_dummy_harms_nothing() {
    let mut board = town("heavy_tank", "dummy 1010", "red");
    board.act(overrun("b1", "r3"));
    assert_eq!(
        (board.state("r3"), board.prompt(), hexes(&board, "damaged").len()),
        ("removed".to_owned(), "Blue: move.".to_owned(), 0)
    );
}

#[test]
fn panic_disables_armour_that_overruns_into_it_only_when_the_fight_is_over() {
    let mut board = town("heavy_tank", "missile_tank 1010", "red");
    board.correct(panic("1010")).act(overrun("b1", "r1")).next().next();
    assert_eq!(
        (board.state("b1").as_str(), &board.preview(&attack("b1", "r1"))["sums"]),
        ("fit", &json!("4 against 4"))
    );
    assert_eq!(board.clone().correct(json!({ "type": "skip" })).state("b1"), "bogged");
    board.act(attack("b1", "r1")).roll(&[6]);
    assert_eq!([board.state("b1"), board.state("r1")], ["bogged", "destroyed"]);

    let mut board = town("heavy_tank", "dummy 1010", "red");
    assert_eq!(board.correct(panic("1010")).act(overrun("b1", "r3")).state("b1"), "bogged");
}

#[test]
fn an_ambush_catches_only_what_has_moved_in_this_phase() {
    let mut board = town("gev 1010, heavy_tank 1011", "gev", "red");
    board.refuses(partisans(1), "an enemy that is moving");
    board.act(json!({ "type": "move", "unit": "b1", "hex": "1011", "road": true }));
    let mut ambushed = board.clone();
    assert!(
        ambushed.act(partisans(1)).roll(&[6]).log(BLUE).contains("Partisans ambush Blue’s GEV 1 in 1011")
    );
    ambushed.refuses(go("b1", "1012"), "stopped").act(go("b2", "1012"));

    board.next().next().refuses(partisans(1), "an enemy that is moving");
    board.act(json!({ "type": "move", "unit": "b1", "hex": "1012", "road": true })).act(partisans(1));
}

#[test]
fn an_ambush_on_the_way_takes_the_mover_back_to_that_hex() {
    let mut board = town("gev", "truck", "red");
    let at = |hex: &str| json!({ "type": "partisans", "cells": 1, "target": "b1", "hex": hex });
    board.act(go("b1", "1210")).refuses(at("1207"), "town hexes").act(at("1208"));
    assert_eq!(board.roll(&[1]).view()["stage"]["rule"], "partisans");
    assert_eq!(board.roll(&[1]).unit("b1")["hex"], "1208");
    assert_eq!(board.refuses(at("1209"), "has been stopped").next().prompt(), "Blue: fire.");
}
