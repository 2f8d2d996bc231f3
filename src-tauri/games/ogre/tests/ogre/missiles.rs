use super::board::*;

fn launch(hex: &str) -> Value {
    json!({ "type": "launch", "unit": "b1", "hex": hex })
}

fn intercept(unit: &str, flown: u32) -> Value {
    json!({ "type": "intercept", "gun": { "unit": unit }, "flown": flown })
}

fn blast() -> Value {
    json!({ "type": "blast", "blast": {} })
}

#[test]
fn a_heavy_tank_hits_a_missile_that_has_flown_16_hexes_on_a_nine() {
    let mut board = Board::firing("missile_crawler", "heavy_tank", "");
    board.act(launch("1010"));
    assert!(board.clone().act(intercept("r1", 15)).roll(&[4, 5]).prompt().contains("near the blast"));
    board.act(intercept("r1", 16)).roll(&[4, 5]);
    assert!(board.clone().roll(&[6]).prompt().contains("near the blast"));
    assert_eq!(board.roll(&[5]).prompt(), "Blue: fire.");
    assert_eq!((board.unit("b1")["name"].take(), board.score(1)), (json!("Crawler 1"), 12));
}

#[test]
fn each_gun_has_one_try() {
    let mut board = Board::firing("missile_crawler", "infantry*2, mark_1, gev", "");
    board
        .act(launch("1010"))
        .act(intercept("r1", 0))
        .roll(&[5, 5])
        .act(intercept("r1", 0))
        .roll(&[5, 5])
        .refuses(intercept("r1", 0), "had its try");
    board.refuses(json!({ "type": "intercept", "gun": { "unit": "r2", "weapon": 1 } }), "cannot intercept");
    assert_eq!(board.clone().act(intercept("r2", 0)).prompt(), "It hits on 10 or more.");
    assert_eq!(board.act(intercept("r3", 21)).prompt(), "It hits on 9 or more.");
}

#[test]
fn a_gev_in_a_forest_two_hexes_from_a_blast_counts_as_three() {
    let mut board = Board::firing("missile_crawler*2", "gev 1012 forest, mark_5 1010, truck 1011", "");
    board.act(launch("1010")).next().act(blast());
    assert_eq!(in_words(&board.view()["stage"]["roll"]["odds"]), "4-1 D X X X X X");
    board.roll(&[1]);
    assert_eq!(["r1", "r2", "r3"].map(|unit| board.state(unit)), ["disabled", "destroyed", "destroyed"]);
    assert_eq!(board.unit("r1")["terrain"], "rubble");
    board.refuses(json!({ "type": "launch", "unit": "b2", "hex": "1016" }), "within 6 hexes");
    board.end_turn().refuses(go("r4", "1010"), "cannot enter crater");
}

#[test]
fn a_blast_rolls_for_each_part_and_each_five_points() {
    let mut board = Board::firing("missile_crawler", "mark_1, admin, infantry*3", "");
    board.act(json!({ "type": "launch", "unit": "b1" })).next();
    board.act(json!({ "type": "blast", "blast": { "units": [["r1", 1], ["r2", 2], ["r3", 3]] } }));
    board
        .roll(&[3])
        .roll(&[4, 4, 1, 1])
        .act(json!({ "type": "roll", "result": { "total": 3 } }))
        .roll(&[6, 5, 5, 1])
        .roll(&[2, 3, 6]);
    assert_eq!(
        (board.arms("r1"), ["r1", "r2", "r3"].map(|unit| board.strength(unit))),
        (vec![1, 2], [3, 15, 1])
    );
}

#[test]
fn a_laser_that_shoots_down_an_ogres_missile_cannot_attack_next_turn() {
    let mut board = Board::firing("mark_3, howitzer", "laser, superheavy", "");
    board.act(attack("b1.2*2", "r2")).act(intercept("r1", 0)).roll(&[5, 5]);
    assert_eq!(board.view()["stage"]["roll"]["odds"]["column"], "1-1");
    board.roll(&[1]).end_turn().next().refuses(attack("r1", "b2"), "fired in the enemy’s turn");
    board.end_turn().end_turn().next().act(attack("r1", "b2")).roll(&[1]);
    board
        .end_turn()
        .next()
        .act(attack("b2", "r1"))
        .end_turn()
        .next()
        .refuses(attack("r1", "b2"), "too badly damaged");
    Board::firing("laser_tower", "gev forest", "").refuses(attack("b1", "r1"), "cannot see into");
}
