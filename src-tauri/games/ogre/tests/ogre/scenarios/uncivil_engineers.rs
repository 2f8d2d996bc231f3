use super::book::*;

const ID: &str = "uncivil-engineers";
const ATTACKER: SideId = SideId(0);
const DEFENDER: SideId = SideId(1);

/// With the engineers, and the GEV-PC that they ride.
fn begun() -> (Board, UnitId, UnitId) {
    let mut board = open(ID, &[]);
    board.muster(ATTACKER, &[("gev", 1)]).muster_the_rest().next();
    let engineers = board.find(ATTACKER, "Combat Engineers");
    let carrier = board.unit(engineers).aboard.unwrap();
    (board, engineers, carrier)
}

fn rest_go_home(board: &mut Board) {
    for id in board.army(ATTACKER) {
        let counter = board.unit(id);
        if counter.fate.is_none() && counter.aboard.is_none() {
            board.declare(ATTACKER, "home", id);
        }
    }
}

/// So many squads of engineers leave on that turn, after a GEV-PC or with none.
fn raid(squads: usize, with_carrier: bool, turn: u32) -> Board {
    let (mut board, engineers, carrier) = begun();
    let split = engineers.split();
    board.act(engineers.dismount()).act(split.clone()).act(split);
    if with_carrier {
        board.escape(carrier);
    }
    board.skip_to(turn, ATTACKER, 1);
    for &squad in &board.units(ATTACKER, "Combat Engineers")[..squads] {
        board.escape(squad);
    }
    rest_go_home(&mut board);
    board
}

#[test]
fn three_engineers_and_their_carrier_win_totally_on_turn_8_and_marginally_on_turn_11() {
    for (turn, result) in [(8, "Total attacker victory"), (11, "Marginal attacker victory")] {
        let (mut board, _, carrier) = begun();
        board.skip_to(turn, ATTACKER, 1).escape(carrier);
        assert_eq!((board.gauge("out", None).as_str(), board.is_over()), ("3", false));
        rest_go_home(&mut board);
        assert_eq!(board.result(), result);
    }
}

#[test]
fn two_engineers_on_foot_on_turn_9_are_a_defender_victory() {
    let board = raid(2, false, 9);
    assert_eq!([board.gauge("late", None), board.result()], ["1", "Defender victory"]);
}

#[test]
fn each_step_has_its_level_and_lateness_stops_at_the_last() {
    for (squads, with_carrier, turn, result) in [
        (2, true, 2, "Attacker victory"),
        (1, true, 2, "Marginal attacker victory"),
        (3, false, 2, "A draw"),
        (2, false, 2, "Marginal defender victory"),
        (1, false, 2, "Defender victory"),
        (0, true, 2, "Total defender victory"),
        (3, true, 10, "Attacker victory"),
        (1, false, 13, "Total defender victory"),
    ] {
        assert_eq!(raid(squads, with_carrier, turn).result(), result, "{squads} on turn {turn}");
    }
}

#[test]
fn a_second_carrier_is_never_late() {
    let (mut board, _, carrier) = begun();
    board.escape(carrier).skip_to(9, ATTACKER, 1);
    board.escape(board.find(ATTACKER, "GEV-PC"));
    rest_go_home(&mut board);
    assert_eq!(board.result(), "Total attacker victory");
}

#[test]
fn engineers_that_ride_back_by_the_lake_do_not_count() {
    let (mut board, ..) = begun();
    rest_go_home(&mut board);
    assert_eq!([board.gauge("out", None), board.result()], ["0", "Total defender victory"]);
}

#[test]
fn the_defender_is_hidden_until_the_first_move_ends() {
    let hidden =
        |board: &Board| board.seen_by(ATTACKER).units.iter().filter(|it| it.record.is_none()).count();
    let (mut board, ..) = begun();
    assert_eq!(hidden(&board), 11 + 8);
    assert_eq!(hidden(board.next()), 0);
}

#[test]
fn what_is_held_back_enters_on_turn_2() {
    let (mut board, engineers, carrier) = begun();
    board.declare(ATTACKER, "hold", carrier).refuses(carrier.escape(), Cannot::OffMap);
    assert_eq!(board.unit(engineers).marks, ["held"]);
    board
        .skip_to(2, ATTACKER, 1)
        .refuses(declare(ATTACKER, "hold", carrier), Timing::NotAllowed)
        .escape(carrier);
}

#[test]
fn six_armour_units_can_set_up_forward() {
    let mut board = open(ID, &[]);
    board.muster(DEFENDER, &[("howitzer", 2), ("light_tank", 1), ("infantry", 6)]);
    for id in [board.units(DEFENDER, "Howitzer"), board.units(DEFENDER, "Infantry")].concat() {
        board.declare(DEFENDER, "forward", id);
    }
    board.refuses(declare(DEFENDER, "forward", board.find(DEFENDER, "Light Tank")), Timing::NotAllowed);
}

#[test]
fn the_attacker_buys_eight_armour_units_of_hovercraft_and_the_defender_ten_of_any() {
    open(ID, &[])
        .refuses(muster(ATTACKER, &[("gev", 8), ("light_gev", 1)]), TheBudgetIs(8))
        .refuses(muster(ATTACKER, &[("heavy_tank", 1)]), NotForSale)
        .refuses(muster(DEFENDER, &[("heavy_tank", 10), ("infantry", 25)]), TheBudgetIs(10))
        .refuses(muster(DEFENDER, &[("mark_1", 1)]), NotForSale);
}

#[test]
fn the_ogre_variant_pays_for_a_mark_1_on_each_side() {
    open(ID, &["ogre"])
        .refuses(muster(ATTACKER, &[("mark_1", 1), ("gev", 9)]), TheBudgetIs(12))
        .refuses(muster(DEFENDER, &[("mark_1", 1), ("gev", 11), ("infantry", 24)]), TheBudgetIs(14))
        .refuses(muster(DEFENDER, &[("mark_2", 1)]), NotForSale)
        .muster(ATTACKER, &[("mark_1", 1), ("gev", 8)])
        .muster(DEFENDER, &[("mark_1", 1), ("gev", 10), ("infantry", 24)]);
}

#[test]
fn it_plays_out() {
    plays_out(ID, &[raid(3, true, 2)]);
}
