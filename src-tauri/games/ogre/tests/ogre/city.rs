//! The smart city's worked examples, by their numbers.

use adjutant_engine::table::{Hex, Lower};
use adjutant_ogre::board::Board as Maps;
use adjutant_ogre::view::HexView;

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

/// In Blue's movement phase, with 6 cells. City Hall is the friendly side's counter after its truck.
fn town<const B: usize, const R: usize>(blue: &str, red: &str, friendly: &str) -> SetOut<B, R> {
    let (mut board, blue, red) = setting_up(blue, red, &city(61, friendly));
    board.roll(&[2, 5, 4]).next();
    (board, blue, red)
}

impl Board {
    fn city_hexes(&self, is_it: fn(&HexView) -> bool) -> Vec<String> {
        self.view().city.unwrap().hexes.into_iter().filter(is_it).map(|hex| hex.label).collect()
    }

    fn hexes_in_panic(&self) -> Vec<String> {
        self.city_hexes(|hex| hex.panic)
    }

    fn damaged_hexes(&self) -> Vec<String> {
        self.city_hexes(|hex| hex.damaged)
    }

    fn cells(&self) -> u8 {
        self.side_seen_by(RED, RED).secrets.unwrap().cells.unwrap()
    }
}

fn panic_in(hex: &str) -> Correction {
    Correction::Hex { hex: hex.to_owned(), terrain: Terrain::Town, damaged: false, panic: true }
}

fn calm(hex: &str) -> Command {
    Command::Calm { hex: hex.to_owned() }
}

#[test]
fn example_1_cells_are_drawn_in_secret() {
    let (mut board, [], []) = town("gev", "gev", "red");
    assert_eq!(board.cells(), 6);
    assert_eq!(board.side_seen_by(BLUE, RED).secrets, None);
    assert!(board.log(RED).contains("6 Partisan Cells") && !board.log(BLUE).contains('6'));
    assert!(board.finish().log(BLUE).contains("began with 6"));
}

#[test]
fn example_2_blocks_are_rounded_to_the_nearest() {
    for (size, blocks) in [(69, 3), (70, 4), (89, 4), (90, 5)] {
        let (board, [], []) = setting_up("gev", "gev", &city(size, "red"));
        assert_eq!(board.stage().roll.unwrap().dice, blocks);
    }
}

#[test]
fn examples_3_and_4_city_hall_weakens_cover() {
    for (friendly, on_squads, left, on_tank, status) in [
        ("blue", "4 against 4", 1, "4 against 2", Destroyed),
        ("red", "4 against 6", 2, "4 against 4", Disabled),
    ] {
        let (mut board, [first, second], [squads, tank]) =
            town("heavy_tank*2", "infantry*2 1010, missile_tank 1414", friendly);
        board.next();
        assert_eq!(board.preview(first.fire_at(squads)).sums, on_squads);
        assert_eq!(board.preview(second.fire_at(tank)).sums, on_tank);
        board.act(first.fire_at(squads)).roll(&[3]).roll(&[1]);
        board.act(second.fire_at(tank)).roll(&[4]).roll(&[1]);
        assert_eq!((board.strength(squads), board.status(tank)), (left, status));
    }
}

#[test]
fn example_5_spillover_damages_a_hex_and_it_panics() {
    let (mut board, [howitzer, squads], [tank, ogre]) =
        town("howitzer, infantry*3", "heavy_tank 1010, mark_1 1010", "red");
    assert_eq!(board.next().columns(squads.times(3).fire_at(ogre)).len(), 1);
    board.act(howitzer.fire_at(tank)).roll(&[1]);
    assert_eq!(board.column_due(), column("1-2, +1", [NE, NE, NE, NE, D, D]));
    board.roll(&[5]);
    assert_eq!([board.damaged_hexes(), board.hexes_in_panic()], [["1010"], ["1010"]]);
    assert_eq!([board.status(tank), board.status(ogre)], [Bogged, Fit]);
}

#[test]
fn example_6_fire_from_a_hex_in_panic_is_at_minus_one() {
    let (mut board, [squads], [tank]) = town("infantry*3 1208", "heavy_tank 1207", "red");
    board.correct(panic_in("1208")).next().act(squads.times(3).fire_at(tank)).roll(&[5]);
    assert_eq!(board.status(tank), Disabled);
}

#[test]
fn example_7_recovery_from_panic() {
    for (hall_stands, team, status) in [(false, "0101", Bogged), (false, "1010", Fit), (true, "0101", Fit)] {
        let (mut board, [tank], [_, _, hall]) =
            town(&format!("heavy_tank, civil_affairs {team}"), "gev", "red");
        board.correct(panic_in("1010")).act(tank.move_to("1010"));
        assert_eq!(board.status(tank), Bogged);
        board.end_turn();
        if hall_stands {
            board.next();
        } else {
            board.correct(Correction::Fate { unit: hall, fate: Some(Fate::Destroyed) });
        }
        assert_eq!(board.end_turn().roll(&[4]).status(tank), status);
    }
}

#[test]
fn example_8_partisans_join_an_overrun() {
    let (mut board, [tank], [squad]) = town("heavy_tank", "infantry 1010", "red");
    board.act(tank.overrun(squad)).refuses(squad.fire_at(tank), Timing::PartisansFirst);
    board.refuses(partisans(7, tank), Lack::Cells).act(partisans(4, tank)).roll(&[1, 3, 4, 6]);
    assert_eq!(board.column_due(), column("1-1", [NE, NE, X, X, X, X]));
    assert_eq!((board.roll(&[3]).status(tank), board.cells()), (Destroyed, 4));
    assert_eq!(board.hexes_in_panic(), ["1010"]);
}

#[test]
fn example_9_an_ambush_stops_a_gev() {
    let (mut board, [gev], []) = town("gev", "gev", "red");
    board.correct(Correction::Cells { cells: 4 }).act(gev.move_to("1208").by_road());
    board.act(partisans(3, gev)).roll(&[2, 4, 5]);
    assert_eq!(board.column_due(), column("2-1", [NE, X, X, X, X, X]));
    assert_eq!((board.roll(&[1]).status(gev), board.cells()), (Fit, 1));
    board.refuses(gev.move_to("1209"), Cannot::Halted);
    assert_eq!(board.next().stage().next, Some("End turn"));
}

#[test]
fn example_10_partisans_take_an_ogres_treads() {
    let (mut board, [ogre], [squad]) = town("mark_3", "infantry 1010", "red");
    board.act(ogre.overrun(squad)).act(partisans(3, ogre)).roll(&[1, 2, 3]).roll(&[6]);
    assert_eq!(board.strength(ogre), 39);
}

#[test]
fn example_11_rubble_panics_its_neighbours() {
    let (mut board, [howitzer], []) = town("howitzer", "gev", "red");
    board.next().act(howitzer.fire_at(hex("1212"))).roll(&[5]);
    assert_eq!(board.hexes_in_panic(), ["1112", "1113", "1211", "1213", "1312", "1313"]);
    board.end_turn().refuses(calm("1010"), Timing::HexIsCalm).act(calm("1211"));
    assert_eq!((board.hexes_in_panic().len(), board.now()), (5, Moving(RED)));
}

#[test]
fn example_12_panic_returns_when_a_team_leaves() {
    let (mut board, [team], []) = town("civil_affairs 1010", "gev", "red");
    board.correct(panic_in("1010")).next().act(Command::Pacify { unit: team }).next().roll(&[5]);
    assert!(board.hexes_in_panic().is_empty());
    assert_eq!(board.city_hexes(|hex| hex.pacified), ["1010"]);
    board.next().end_turn().act(team.move_to("1011"));
    assert_eq!(board.hexes_in_panic(), ["1010"]);
}

#[test]
fn example_13_only_a_team_runs_city_hall_for_the_enemy() {
    let (mut board, [tank, team], []) = town("heavy_tank, civil_affairs", "gev", "red");
    for (unit, hex, run_by) in [
        (tank, "1212", None),
        (team, "1212", Some(BLUE)),
        (tank, "1211", Some(BLUE)),
        (team, "1211", Some(RED)),
    ] {
        assert_eq!(board.act(unit.move_to(hex)).view().city.unwrap().run_by, run_by);
    }
}

#[test]
fn example_14_city_hall_falls_to_the_fifth_shell() {
    let (mut board, [guns @ .., fifth], [_, _, hall]) = town::<5, 3>("howitzer*5", "gev", "red");
    board.next();
    for (gun, left) in guns.into_iter().zip([24, 18, 12, 6]) {
        assert_eq!(board.act(gun.fire_at(hall)).roll(&[1]).strength(hall), left);
    }
    assert_eq!(board.act(fifth.fire_at(hall)).roll(&[1]).status(hall), Destroyed);
    assert_eq!(board.view().city.unwrap().status, "City Hall is destroyed.");
}

#[test]
fn an_overrun_of_infantry_alone_spares_the_town_and_a_team_fights_only_infantry() {
    let (mut board, [squad, tank], [team]) = town("infantry, light_tank", "civil_affairs 1010", "red");
    assert_eq!(board.clone().act(tank.overrun(team)).next().now(), FiringInOverrun { side: BLUE, round: 1 });
    board.act(squad.overrun(team)).next();
    assert_eq!(board.preview(team.fire_at(squad)).sums, "2 against 1");
    assert!(board.act(team.fire_at(squad)).roll(&[6]).damaged_hexes().is_empty());
}

#[test]
fn a_cruise_missile_panics_every_town_hex_within_five() {
    let (mut board, [crawler], []) = town("missile_crawler", "truck", "red");
    board.next().act(crawler.launch_at("1203")).act(blast(&[]));
    // One hex is 5 away, and three are 6.
    board.roll(&[1]).roll(&[1]).roll(&[1]).roll(&[1]);
    assert_eq!(board.hexes_in_panic(), ["1208"]);
}

#[test]
fn a_blasts_panic_comes_after_its_rolls() {
    let (mut board, [crawler], [tank]) = town("missile_crawler", "heavy_tank 1208", "red");
    board.next().act(crawler.launch_at("1207")).next();
    assert_eq!(board.act(blast(&[])).roll(&[3]).status(tank), Disabled);
}

#[test]
fn overrunning_a_dummy_harms_nothing() {
    let (mut board, [tank], []) = town("heavy_tank", "dummy 1010", "red");
    let dummy = board.find(RED, "Dummy");
    assert_eq!((board.act(tank.overrun(dummy)).status(dummy), board.now()), (Removed, Moving(BLUE)));
    assert!(board.damaged_hexes().is_empty());
}

#[test]
fn panic_disables_armour_that_overruns_into_it_only_when_the_fight_is_over() {
    let (mut board, [tank], [defender]) = town("heavy_tank", "missile_tank 1010", "red");
    board.correct(panic_in("1010")).act(tank.overrun(defender)).next().next();
    assert_eq!(board.status(tank), Fit);
    assert_eq!(board.preview(tank.fire_at(defender)).sums, "4 against 4");
    assert_eq!(board.clone().correct(Correction::Skip).status(tank), Bogged);
    board.act(tank.fire_at(defender)).roll(&[6]);
    assert_eq!([board.status(tank), board.status(defender)], [Bogged, Destroyed]);

    let (mut board, [tank], []) = town("heavy_tank", "dummy 1010", "red");
    let dummy = board.find(RED, "Dummy");
    assert_eq!(board.correct(panic_in("1010")).act(tank.overrun(dummy)).status(tank), Bogged);
}

#[test]
fn an_ambush_catches_only_what_has_moved_in_this_phase() {
    let (mut board, [gev, tank], []) = town("gev 1010, heavy_tank 1011", "gev", "red");
    board.refuses(partisans(1, gev), BadTarget::AmbushNeedsMover);
    board.act(gev.move_to("1011").by_road());
    let mut ambushed = board.clone();
    ambushed.act(partisans(1, gev)).roll(&[6]);
    assert!(ambushed.log(BLUE).contains("Partisans ambush Blue’s GEV 1 in 1011"));
    ambushed.refuses(gev.move_to("1012"), Cannot::Halted).act(tank.move_to("1012"));

    board.next().next().refuses(partisans(1, gev), BadTarget::AmbushNeedsMover);
    board.act(gev.move_to("1012").by_road()).act(partisans(1, gev));
}

#[test]
fn an_ambush_on_the_way_takes_the_mover_back_to_that_hex() {
    let (mut board, [gev], []) = town("gev", "truck", "red");
    let ambush_in =
        |hex: &str| Command::Partisans { cells: 1, target: gev, hex: Some(hex.into()), beside: vec![] };
    board.act(gev.move_to("1210")).refuses(ambush_in("1207"), BadTarget::OutsideCity).act(ambush_in("1208"));
    assert_eq!(board.roll(&[1]).stage().rule, "partisans");
    assert_eq!(board.roll(&[1]).unit(gev).hex.unwrap(), "1208");
    assert_eq!(board.refuses(ambush_in("1209"), BadTarget::CannotGoBack).next().now(), Firing(BLUE));
}
