use super::book::*;

const ID: &str = "uncivil-engineers";
const ATTACKER: usize = 0;
const DEFENDER: usize = 1;

/// With the engineers, and the GEV-PC that they ride.
fn begun() -> (Board, u64, u64) {
    let mut board = open(ID, &[]);
    board.muster(ATTACKER, None, json!({ "gev": 1 })).muster_the_rest().next();
    let engineers = board.find(ATTACKER, "Combat Engineers");
    let carrier = board.counter(engineers)["aboard"].as_u64().unwrap();
    (board, engineers, carrier)
}

fn rest_go_home(board: &mut Board) {
    for id in board.units(ATTACKER, "") {
        let counter = board.counter(id);
        if counter["fate"].is_null() && counter["aboard"].is_null() {
            board.declare(ATTACKER, "home", id);
        }
    }
}

/// So many squads of engineers leave on that turn, after a GEV-PC or with none.
fn raid(squads: usize, with_carrier: bool, turn: u32) -> Board {
    let (mut board, engineers, carrier) = begun();
    let split = json!({ "type": "split", "unit": engineers });
    board.act(json!({ "type": "dismount", "unit": engineers })).act(split.clone()).act(split);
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
        assert_eq!([board.gauge("out", None), board.result()], ["3", ""]);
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
    let hidden = |board: &Board| {
        board.seen_by(BLUE)["units"].as_array().unwrap().iter().filter(|it| it["record"].is_null()).count()
    };
    let (mut board, ..) = begun();
    assert_eq!(hidden(&board), 11 + 8);
    assert_eq!(hidden(board.next()), 0);
}

#[test]
fn what_is_held_back_enters_on_turn_2() {
    let (mut board, engineers, carrier) = begun();
    board
        .declare(ATTACKER, "hold", carrier)
        .refuses(json!({ "type": "escape", "unit": carrier }), "off the map");
    assert_eq!(board.counter(engineers)["marks"], json!(["held"]));
    board
        .skip_to(2, ATTACKER, 1)
        .refuses(declaration(ATTACKER, "hold", carrier), "does not allow")
        .escape(carrier);
}

#[test]
fn six_armour_units_can_set_up_forward() {
    let mut board = open(ID, &[]);
    board.muster(DEFENDER, None, json!({ "howitzer": 2, "light_tank": 1, "infantry": 6 }));
    for id in [board.units(DEFENDER, "Howitzer"), board.units(DEFENDER, "Infantry")].concat() {
        board.declare(DEFENDER, "forward", id);
    }
    board.refuses(declaration(DEFENDER, "forward", board.find(DEFENDER, "Light Tank")), "does not allow");
}

fn buying(side: usize, force: Value) -> Value {
    json!({ "type": "muster", "side": side, "force": force })
}

#[test]
fn the_attacker_buys_eight_armour_units_of_hovercraft_and_the_defender_ten_of_any() {
    open(ID, &[])
        .refuses(buying(ATTACKER, json!({ "gev": 8, "light_gev": 1 })), "the budget is 8")
        .refuses(buying(ATTACKER, json!({ "heavy_tank": 1 })), "cannot be bought")
        .refuses(buying(DEFENDER, json!({ "heavy_tank": 10, "infantry": 25 })), "the budget is 10")
        .refuses(buying(DEFENDER, json!({ "mark_1": 1 })), "cannot be bought");
}

#[test]
fn the_ogre_variant_pays_for_a_mark_1_on_each_side() {
    open(ID, &["ogre"])
        .refuses(buying(ATTACKER, json!({ "mark_1": 1, "gev": 9 })), "the budget is 12")
        .refuses(buying(DEFENDER, json!({ "mark_1": 1, "gev": 11, "infantry": 24 })), "the budget is 14")
        .refuses(buying(DEFENDER, json!({ "mark_2": 1 })), "cannot be bought")
        .muster(ATTACKER, None, json!({ "mark_1": 1, "gev": 8 }))
        .muster(DEFENDER, None, json!({ "mark_1": 1, "gev": 10, "infantry": 24 }));
}

#[test]
fn it_plays_out() {
    plays_out(ID, &[raid(3, true, 2)]);
}
