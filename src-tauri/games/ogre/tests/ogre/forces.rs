use super::board::*;
use crate::GAMES;

fn buy(force: Value) -> Value {
    json!({ "type": "muster", "side": 1, "force": force })
}

#[test]
fn a_force_keeps_to_its_budget() {
    let mut board = Board::setting_up(&scenario(
        "gev",
        "command_post; budget = { armour = 3, squads = 4, most.gev = 1 }",
        "",
    ));
    board.refuses(json!({ "type": "next" }), "Red has yet to buy");
    board.refuses(buy(json!({ "heavy_tank": 3, "light_tank": 1 })), "3½ armour units, and the budget is 3");
    board.refuses(buy(json!({ "heavy_tank": 3, "infantry": 3, "marines": 1 })), "3⅓ armour units");
    board
        .refuses(buy(json!({ "mark_1": 1 })), "cannot be bought")
        .refuses(buy(json!({ "gev": 2 })), "The most is 1");
    board.refuses(buy(json!({ "heavy_tonk": 1 })), "did you mean “heavy_tank”");
    board.act(buy(json!({ "infantry": 7, "superheavy": 1 }))).refuses(buy(json!({})), "has its force");
    assert_eq!(["r4", "r5", "r6"].map(|unit| board.strength(unit)), [3, 3, 1]);
    assert_eq!(
        board.game.roster(SideId(1)).unwrap().unwrap(),
        json!({ "truck": 1, "superheavy": 1, "infantry": 7 })
    );
}

#[test]
fn by_points_an_ogre_costs_its_victory_points() {
    let mut board = Board::setting_up(&scenario("gev", "gev; budget = { points = 100, ogres = true }", ""));
    board.refuses(buy(json!({ "mark_3": 1, "truck": 1 })), "101 points").act(buy(json!({ "mark_3": 1 })));
}

#[test]
fn squads_split_and_join_without_changing_the_score() {
    let mut board = Board::moving("infantry*3", "gev", "");
    board
        .correct(json!({ "type": "strength", "unit": "b1", "strength": 2 }))
        .act(json!({ "type": "split", "unit": "b1" }));
    assert_eq!((board.strength("b1"), board.strength("b3"), board.score(1)), (1, 1, 2));
    board.act(json!({ "type": "join", "unit": "b1", "with": "b3" }));
    assert_eq!((board.strength("b3"), board.score(1)), (2, 2));
}

#[test]
fn every_figure_can_be_changed_and_every_fault_is_placed() {
    let board = Board::firing("gev", "gev", "types.gev.attack = 4\nrules.table.two_to_one.destroys = 6");
    assert_eq!(board.column(&attack("b1", "r1")), "2-1 NE D D D D X");
    let broken = scenario("gev 2401", "gevv", "ends = 'left(green)'\ntypes.gev.weapons.mian = 1");
    let faults = Scenario::read(broken.as_bytes(), GAMES).unwrap_err().to_string();
    for fault in [
        "line 3,",
        "unknown word “green”",
        "did you mean “main”",
        "“2401” is not a hex",
        "did you mean “gev”",
    ] {
        assert!(faults.contains(fault), "{fault}: {faults}");
    }
}

#[test]
fn the_first_level_that_holds_is_the_result() {
    let mut board = Board::setting_up(include_str!("../../../../../scenarios/ogre/hold-the-post.toml"));
    board.act(json!({ "type": "muster", "side": 1 })).next().act(ram("b1", "r1"));
    assert_eq!(board.clone().act(json!({ "type": "escape", "unit": "b1" })).prompt(), "Ogre victory");
    board
        .correct(json!({ "type": "strength", "unit": "b1", "strength": 0 }))
        .act(json!({ "type": "finish" }));
    assert_eq!((board.prompt(), board.score(1)), ("Marginal Ogre victory".to_owned(), 100));
}
