use super::book::*;

const ID: &str = "luck-of-the-draw";
const PATROL: SideId = SideId(0);
const ENEMY: SideId = SideId(1);

/// In the first movement phase. Every die of the set-up has shown 1.
fn begin(variants: &[&str]) -> Board {
    open(ID, variants).settle(1).muster_the_rest().next().clone()
}

/// The unit ends its move next to a hotspot, whose enemy, if it has one, stands in the open.
fn find<'a>(board: &'a mut Board, finder: UnitId, faces: &[u32]) -> &'a mut Board {
    board.declare(PATROL, "beside", finder).roll_for("The hotspot", faces);
    if !board.nothing_is_due() && board.due().contains("terrain") { board.choose("Clear") } else { board }
}

fn leave(board: &mut Board) -> &mut Board {
    for unit in board.army(PATROL) {
        if board.unit(unit).fate.is_none() {
            board.escape(unit);
        }
    }
    board
}

fn enemies(board: &Board) -> String {
    board.counters(&board.army(ENEMY)).join(", ")
}

/// Eight hotspots each cost the patrol a unit, and so many more are empty.
fn costly_route(empty: usize) -> Board {
    let mut board = open(ID, &[]);
    assert_eq!(board.roll_for("Hotspots", &[3, 4]).next().gauge("hotspots", None), "13");
    assert_eq!(board.score(PATROL), 72);
    let superheavy = board.find(PATROL, "Superheavy");
    let victims = [["Light Tank"; 4], ["GEV ", "GEV ", "Heavy Tank", "Heavy Tank"]].concat();
    for (face, victim) in [3, 3, 3, 3, 3, 5, 5, 6].into_iter().zip(victims) {
        let victim = board.find(PATROL, victim);
        let enemy =
            find(&mut board, victim, &[face]).roll_for("Who fires first", &[3]).roll(&[6]).find(ENEMY, "");
        board.next().fire(superheavy, enemy, 6).end_turn();
    }
    for _ in 0..empty {
        find(&mut board, superheavy, &[2]);
    }
    leave(&mut board);
    board
}

#[test]
fn losing_half_the_patrol_is_decisive_only_if_the_route_is_clear() {
    let (clear, not_clear) = (costly_route(5), costly_route(4));
    assert_eq!(clear.points(PATROL)[..3], [22, 36, 20]);
    assert_eq!([clear.gauge("ratio", None), clear.result()], ["2.17", "Decisive victory"]);
    assert_eq!([not_clear.gauge("ratio", None), not_clear.result()], ["1.61", "Marginal victory"]);
}

#[test]
fn the_level_falls_with_the_ratio() {
    let mut board = begin(&[]);
    let superheavy = board.find(PATROL, "Superheavy");
    find(&mut board, superheavy, &[6]).roll(&[4]);
    let mut results = vec![leave(&mut board.clone()).result()];
    for (name, count) in [("Superheavy", 1), ("Heavy Tank", 3), ("GEV ", 3), ("Light Tank", 4)] {
        for victim in &board.units(PATROL, name)[..count] {
            board.end_turn().choose_unit(*victim).roll(&[6]);
            results.push(leave(&mut board.clone()).result());
        }
    }
    // With 0, 12, 18, 24, 30, 36, 42, 48, 51, 54, 57 and 60 points lost.
    let levels = [
        ("Decisive victory", 4),
        ("Marginal victory", 2),
        ("A draw", 2),
        ("Marginal defeat", 3),
        ("Decisive defeat", 1),
    ];
    assert_eq!(results, levels.map(|(level, times)| vec![level; times]).concat());
}

#[test]
fn a_hotspot_holds_what_the_die_says_until_all_are_found() {
    let mut board = begin(&[]);
    let tank = board.find(PATROL, "Heavy Tank");
    let found = [1, 2, 3, 4, 5, 6].map(|face| enemies(find(&mut board.clone(), tank, &[face])));
    assert_eq!(found, ["", "", "1 INF", "2 INF", "1 LT", "1 HVY"]);
    for _ in 0..7 {
        find(&mut board, tank, &[1]);
    }
    find(&mut board, tank, &[3]).roll(&[4]).refuses(declare(PATROL, "beside", tank), Timing::NotAllowed);
    assert_eq!(board.score(PATROL), 72);
    let squad = board.find(ENEMY, "");
    assert_eq!(board.next().fire(tank, squad, 6).score(PATROL), 72 + 2 + 20);
}

#[test]
fn an_enemy_fires_once_a_turn_and_falls_back_from_its_second() {
    let mut board = begin(&[]);
    let tank = board.find(PATROL, "Heavy Tank");
    find(&mut board, tank, &[5]);
    let mut late = board.clone();
    assert!(late.roll_for("Who fires first", &[4]).nothing_is_due());
    late.end_turn().choose_unit(tank).roll_for("Heavy Tank", &[1]);
    board.roll(&[3]).roll_for("Heavy Tank", &[1]).end_turn();
    for mut board in [board, late] {
        assert_eq!((board.turn(), board.told("falls back")), ((2, PATROL), false));
        board.end_turn().choose("Nothing is in range");
        assert_eq!((board.turn(), board.told("falls back")), ((3, PATROL), true));
    }
}

#[test]
fn entering_a_hotspot_is_an_overrun_in_which_the_enemy_fires_first() {
    let mut board = begin(&[]);
    let tank = board.find(PATROL, "Heavy Tank");
    board.declare(PATROL, "into", tank).roll(&[3]).choose("Town");
    assert_eq!(board.clone().roll_for("Heavy Tank", &[5]).status(tank), Destroyed);
    let squad = board.roll(&[4]).find(ENEMY, "");
    assert_eq!(enemies(board.clone().fire(tank, squad, 2)), "1 INF");
    assert_eq!(enemies(board.fire(tank, squad, 3)), "");
}

#[test]
fn each_tempo_has_its_own_force_hotspots_and_turn_limit() {
    for (tempo, armour, hotspots, last) in
        [("low", 8, "13", 20), ("medium", 12, "18", 18), ("high", 16, "23", 17)]
    {
        let buy = |squads| muster(PATROL, &[("gev", armour), ("infantry", squads)]);
        let mut board = open(ID, &[tempo]);
        board.settle(3).refuses(buy(4), OverBudget).act(buy(3)).next();
        assert_eq!(board.gauge("hotspots", None), hotspots);
        assert_eq!(board.skip_to(last, PATROL, 1).end_turn().result(), "Decisive victory", "{tempo}");
    }
}

#[test]
fn each_tempo_has_its_own_enemies_mirrored_about_7() {
    let tables = [
        ("low", ["1 mine", "1 MSL", "", "1 LT", "", "1 INF"]),
        ("medium", ["1 HVY, 1 HVY", "1 mine", "1 GEV", "1 HVY", "", "2 INF"]),
        ("high", ["1 SHVY", "2 mine", "1 mine", "2 INF", "", "3 INF"]),
    ];
    for (tempo, rows) in tables {
        let board = begin(&[tempo]);
        let tank = board.find(PATROL, "Heavy Tank");
        for total in 2..=12_u32 {
            let mut board = board.clone();
            let found = enemies(find(&mut board, tank, &[total / 2, total.div_ceil(2)]));
            let mines = board.settle(5).log(Seat::Umpire).matches("It does not go off").count();
            let found = if mines > 0 { format!("{mines} mine{found}") } else { found };
            assert_eq!(found, rows[total.min(14 - total) as usize - 2], "{tempo} {total}");
        }
    }
}

fn mined(name: &str) -> (Board, UnitId) {
    let mut board = begin(&["low"]);
    let finder = board.find(PATROL, name);
    find(&mut board, finder, &[1, 1]).roll_for("A mine", &[6]);
    (board, finder)
}

#[test]
fn a_mine_destroys_armour_or_one_squad_on_a_6() {
    let (board, tank) = mined("Heavy Tank");
    assert_eq!(board.status(tank), Destroyed);
    let (board, squads) = mined("Infantry");
    assert_eq!(board.strength(squads), 2);
}

#[test]
fn a_squad_ambushes_the_convoy_on_a_6_and_is_no_hotspot() {
    let mut board = begin(&["convoy"]);
    assert_eq!(board.roll_for("The convoy", &[5]).score(PATROL), 72 + 6);
    board.end_turn().roll_for("The convoy", &[6]);
    assert_eq!((board.units(PATROL, "Truck").len(), enemies(&board)), (5, "1 INF".to_owned()));
    let tank = board.find(PATROL, "Heavy Tank");
    for _ in 0..8 {
        find(&mut board, tank, &[1]);
    }
    assert_eq!(board.score(PATROL), 72 + 5 + 20);
    assert_eq!(board.end_turn().turn(), (3, PATROL));
}

#[test]
fn an_enemy_fires_on_a_truck_that_is_in_range() {
    let mut board = begin(&["convoy"]);
    let (tank, truck) = (board.find(PATROL, "Heavy Tank"), board.find(PATROL, "Truck"));
    find(board.roll(&[1]), tank, &[5]).roll(&[1]);
    assert!(board.clone().choose("No Truck").due().starts_with("Heavy Tank"));
    assert_eq!(board.choose("A Truck").choose_unit(truck).status(truck), Destroyed);
}

#[test]
fn the_ogre_map_is_narrower_and_keeps_overruns() {
    let mut board = begin(&["ogre_map"]);
    let [unit] = board.numbered(PATROL);
    board.refuses_seat(PATROL, unit.move_to("1601"), NoSuchHex);
    assert!(board.act(unit.move_to("1501")).view().overruns);
}

#[test]
fn damage_to_terrain_is_optional() {
    let shot =
        |board: &Board| board.numbered::<1>(PATROL).fire_at(feature_in(Feature::Road, "0101")).in_range();
    let mut board = begin(&[]).next().clone();
    assert_eq!(board.attempt(PATROL, shot(&board)), Ok(()));
    let mut board = begin(&["no_damage"]).next().clone();
    board.refuses_seat(PATROL, shot(&board), BadTarget::NoTerrainDamage);
}

#[test]
fn it_plays_out() {
    plays_out(ID, &[mined("Heavy Tank").0]);
}
