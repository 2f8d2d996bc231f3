use adjutant_engine::table::Lower;
use adjutant_ogre::board::{Board as Maps, Map};

use super::board::*;

fn distances(maps: &Maps, pairs: &[(&str, &str)]) -> Vec<u32> {
    pairs.iter().map(|(from, to)| maps.distance(maps.hex(from).unwrap(), maps.hex(to).unwrap())).collect()
}

#[test]
fn the_two_families_of_map_are_offset_in_opposite_ways() {
    let g1 = Maps { lower: Lower::Even, columns: 23, rows: 23, maps: Vec::new() };
    assert_eq!(
        distances(&g1, &[("0201", "0102"), ("0101", "0202"), ("0306", "0711"), ("0101", "2323")]),
        [1, 2, 7, 33]
    );
    let orange = Maps { lower: Lower::Odd, columns: 15, rows: 22, maps: Vec::new() };
    assert_eq!(distances(&orange, &[("0201", "0102"), ("0101", "0202"), ("0811", "1212")]), [2, 1, 4]);
    assert_eq!(orange.hex(" ８１１"), orange.hex("0811"));
    for bad in ["1601", "0100", "", "11", "north", "010101"] {
        assert!(orange.hex(bad).unwrap_err().contains("from 0101 to 1522"), "{bad}");
    }
}

#[test]
fn maps_share_the_hexes_of_their_seams() {
    let map =
        |name: &str, east, south, turned| Map { name: name.to_owned(), east, south, turned, rows: None };
    let maps = vec![map("G1-N", 0, 0, false), map("G2-N", 0, -22, true), map("S1", 22, 0, false)];
    let maps = Maps { lower: Lower::Even, columns: 23, rows: 23, maps };
    assert_eq!(
        distances(&maps, &[("G2-N 1901", "g1n0501"), ("G1-N 2310", "S1-0110"), ("G1-N 2002", "G2-N 0401")]),
        [0, 0, 2]
    );
    assert_eq!(maps.label(maps.hex("G2-N 0306").unwrap()), "G2-N 0306");
}

#[test]
fn terrain_multiplies_defence() {
    for (target, sums) in [
        ("infantry forest", "6 against 2"),
        ("infantry town", "6 against 3"),
        ("marines water", "6 against 2"),
        ("infantry water", "6 against 1"),
        ("heavy_tank rubble", "6 against 3"),
        ("heavy_tank town", "6 against 6"),
        ("truck town", "6 against 1"),
        ("superheavy water", "3 against 5"),
    ] {
        assert_eq!(
            Board::firing("howitzer", target, "").preview(&attack("b1", "r1"))["sums"],
            sums,
            "{target}"
        );
    }
    Board::firing("heavy_tank", "mark_3 water", "").refuses(attack("b1", "r1"), "under water");
    Board::firing("infantry water", "gev", "").refuses(attack("b1", "r1"), "in the water");
}

#[test]
fn hazards_are_rolled_for_after_the_move() {
    let mut board = Board::moving("gev, heavy_tank, mark_3, gev, light_tank", "gev", "");
    board
        .refuses(enter("b2", "water"), "cannot enter water")
        .refuses(enter("b6", "forest"), "cannot enter forest");
    board
        .act(enter("b1", "forest"))
        .refuses(enter("b1", "clear"), "stopped")
        .act(enter("b2", "swamp"))
        .act(enter("b3", "rubble"));
    board.act(json!({ "type": "move", "unit": "b5", "terrain": "swamp", "road": true }));
    board.act(enter("b4", "town")).next().roll(&[2]).roll(&[2]);
    assert_eq!(["b1", "b2", "b3", "b5"].map(|unit| board.state(unit)), ["bogged", "stuck", "fit", "fit"]);
    // Neither GEV has a second move, and the stuck tank can still fire.
    assert_eq!(board.view()["stage"]["next"], "End turn");
    board.act(attack("b2", "r1")).roll(&[1]).next().end_turn().roll(&[2]);
    assert_eq!(board.state("b1"), "bogged");
    assert_eq!(board.end_turn().end_turn().roll(&[3]).state("b1"), "fit");
    board.refuses(enter("b2", "clear"), "stuck");
}

#[test]
fn only_gevs_move_twice() {
    let mut board = Board::firing("gev, heavy_tank", "gev", "");
    board.next().refuses(enter("b2", "clear"), "no second move").act(enter("b1", "forest")).next().roll(&[1]);
    assert_eq!((board.state("b1"), board.prompt()), ("bogged".to_owned(), "Red: move.".to_owned()));
}

#[test]
fn a_forest_is_damaged_and_then_rubble() {
    let mut board = Board::firing("heavy_tank*2", "infantry 0505 forest", "");
    board.act(at_hex("b1", "terrain", "0505")).roll(&[3]).roll(&[1]);
    assert_eq!(board.unit("r1")["place"], "0505 (damaged forest)");
    board.act(at_hex("b2", "terrain", "0505")).roll(&[3]).roll(&[1]);
    assert_eq!(board.unit("r1")["place"], "0505 (rubble)");
}

#[test]
fn bridges_fall_only_to_an_x() {
    let mut board = Board::firing("howitzer*2, gev 0303", "mark_1 0505, gev 0505", "");
    assert_eq!(board.column(&at_hex("b1", "road", "0404")), "1-1 NE NE D D X X");
    assert_eq!(board.column(&at_hex("b1", "stream_bridge", "0404")), "1-1 NE NE NE NE X X");
    assert_eq!(board.column(&at_hex("b3", "stream_bridge", "0303")), "5-1 X X X X X X");
    assert_eq!(board.column(&at_hex("b1", "river_bridge", "0505")), "1-2 NE NE NE NE NE X");
    board.act(at_hex("b1", "river_bridge", "0505")).roll(&[6]).roll(&[1, 2, 3, 4]);
    [5, 1, 1, 4, 6].into_iter().for_each(|face| _ = board.roll(&[face]));
    assert_eq!(
        (board.strength("r1"), board.arms("r1"), board.state("r2")),
        (8, vec![0, 3], "destroyed".to_owned())
    );
    assert_eq!(board.unit("r1")["terrain"], "swamp");
}

#[test]
fn a_bridge_is_not_under_water_and_a_swamp_holds_what_enters_it() {
    let mut board = Board::moving("mark_3, gev", "gev 0105", "");
    board
        .act(json!({ "type": "move", "unit": "b2", "hex": "0102", "terrain": "swamp" }))
        .refuses(overrun("b2", "r1"), "stopped");
    board
        .act(json!({ "type": "move", "unit": "b1", "hex": "0104", "terrain": "water", "road": true }))
        .next()
        .roll(&[6]);
    assert!(board.column(&attack("b1", "r1")).starts_with("2-1"));
}
