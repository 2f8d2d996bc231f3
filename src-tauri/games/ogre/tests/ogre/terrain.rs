use adjutant_engine::table::Lower;
use adjutant_ogre::Feature::{RiverBridge, Road, StreamBridge};
use adjutant_ogre::Terrain::{Clear, Forest, Rubble, Swamp, Town, Water};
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
        let (board, [howitzer], [unit]) = firing("howitzer", target, "");
        assert_eq!(board.preview(howitzer.fire_at(unit)).sums, sums, "{target}");
    }
    let (mut board, [tank], [ogre]) = firing("heavy_tank", "mark_3 water", "");
    board.refuses(tank.fire_at(ogre), Cannot::TargetSubmerged);
    let (mut board, [squad], [gev]) = firing("infantry water", "gev", "");
    board.refuses(squad.fire_at(gev), Cannot::Wading);
}

#[test]
fn hazards_are_rolled_for_after_the_move() {
    let (mut board, [gev, tank, ogre, second_gev, light_tank, truck], [enemy]) =
        moving("gev, heavy_tank, mark_3, gev, light_tank", "gev", "");
    board
        .refuses(tank.enter(Water), Obstacle::Terrain(Water))
        .refuses(truck.enter(Forest), Obstacle::Terrain(Forest));
    board.act(gev.enter(Forest)).refuses(gev.enter(Clear), Cannot::StoppedByTerrain);
    board.act(tank.enter(Swamp)).act(ogre.enter(Rubble)).act(light_tank.enter(Swamp).by_road());
    board.act(second_gev.enter(Town)).next().roll(&[2]).roll(&[2]);
    assert_eq!([gev, tank, ogre, light_tank].map(|unit| board.status(unit)), [Bogged, Stuck, Fit, Fit]);
    // Neither GEV has a second move, and the stuck tank can still fire.
    assert_eq!(board.stage().next, Some("End turn"));
    board.act(tank.fire_at(enemy)).roll(&[1]).next().end_turn().roll(&[2]);
    assert_eq!(board.status(gev), Bogged);
    assert_eq!(board.end_turn().end_turn().roll(&[3]).status(gev), Fit);
    board.refuses(tank.enter(Clear), Cannot::Stuck);
}

#[test]
fn only_gevs_move_twice() {
    let (mut board, [gev, tank], []) = firing("gev, heavy_tank", "gev", "");
    board.next().refuses(tank.enter(Clear), Cannot::NoSecondMove).act(gev.enter(Forest)).next().roll(&[1]);
    assert_eq!((board.status(gev), board.now()), (Bogged, Moving(RED)));
}

#[test]
fn a_forest_is_damaged_and_then_rubble() {
    let (mut board, [first, second], [squad]) = firing("heavy_tank*2", "infantry 0505 forest", "");
    board.act(first.fire_at(hex("0505"))).roll(&[3]).roll(&[1]);
    assert_eq!(board.unit(squad).place, "0505 (damaged forest)");
    board.act(second.fire_at(hex("0505"))).roll(&[3]).roll(&[1]);
    assert_eq!(board.unit(squad).place, "0505 (rubble)");
}

#[test]
fn bridges_fall_only_to_an_x() {
    let (mut board, [howitzer, _, gev], [ogre, red_gev]) =
        firing("howitzer*2, gev 0303", "mark_1 0505, gev 0505", "");
    for (gun, feature, hex, odds) in [
        (howitzer, Road, "0404", column("1-1", [NE, NE, D, D, X, X])),
        (howitzer, StreamBridge, "0404", column("1-1", [NE, NE, NE, NE, X, X])),
        (gev, StreamBridge, "0303", column("5-1", [X; 6])),
        (howitzer, RiverBridge, "0505", column("1-2", [NE, NE, NE, NE, NE, X])),
    ] {
        assert_eq!(board.column(gun.fire_at(feature_in(feature, hex))), odds);
    }
    board.act(howitzer.fire_at(feature_in(RiverBridge, "0505"))).roll(&[6]).roll(&[1, 2, 3, 4]);
    board.roll(&[5]).roll(&[1]).roll(&[1]).roll(&[4]).roll(&[6]);
    assert_eq!((board.strength(ogre), board.arms(ogre), board.status(red_gev)), (8, vec![0, 3], Destroyed));
    assert_eq!(board.unit(ogre).terrain, Swamp);
}

#[test]
fn a_bridge_is_not_under_water_and_a_swamp_holds_what_enters_it() {
    let (mut board, [ogre, gev], [enemy]) = moving("mark_3, gev", "gev 0105", "");
    board.act(gev.move_to("0102").in_terrain(Swamp)).refuses(gev.overrun(enemy), Cannot::StoppedByTerrain);
    board.act(ogre.move_to("0104").in_terrain(Water).by_road()).next().roll(&[6]);
    assert_eq!(board.column(ogre.weapon(MAIN).fire_at(enemy)).name, "2-1");
}
