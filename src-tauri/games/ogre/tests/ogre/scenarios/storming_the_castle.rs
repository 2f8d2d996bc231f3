use super::book::*;

const ID: &str = "storming-the-castle";

/// In the first movement phase, with the factions in their order of play.
fn begin<const N: usize>(variants: &[&str]) -> (Board, [usize; N]) {
    let mut board = open(ID, variants);
    board.settle(1).muster_the_rest().next();
    let order = board.view()["order"].clone();
    (board, std::array::from_fn(|place| order[place].as_u64().unwrap() as usize))
}

fn guns(board: &Board) -> Vec<u64> {
    board.units(board.view()["sides"].as_array().unwrap().len() - 1, "Neutral gun")
}

fn posts(board: &Board) -> [usize; 2] {
    let hexes: Vec<_> = guns(board).into_iter().map(|gun| board.counter(gun)["hex"].clone()).collect();
    ["G1 2309", "S1 0209"].map(|hex| hexes.iter().filter(|it| *it == hex).count())
}

fn carriers(board: &Board) -> Vec<u64> {
    let view = board.view();
    let has_him = |it: &&Value| it["marks"].as_array().unwrap().contains(&json!("scientist"));
    view["units"].as_array().unwrap().iter().filter(has_him).map(|it| it["id"].as_u64().unwrap()).collect()
}

fn volley(guns: &[u64], target: u64) -> Value {
    let guns: Vec<_> = guns.iter().map(|unit| json!({ "unit": unit, "weapon": 0, "count": 1 })).collect();
    json!({ "type": "attack", "attack": { "guns": guns, "target": unit(target), "in_range": true } })
}

/// As the first faction's third turn begins, with the scientist on its first unit of that name.
fn collected(variants: &[&str], name: &str) -> (Board, [usize; 2], u64) {
    let (mut board, order) = begin(variants);
    let carrier = board.find(order[0], name);
    board.declare(order[0], "reach", carrier).skip_to(3, order[0], 1);
    assert_eq!(carriers(&board), [carrier]);
    (board, order, carrier)
}

#[test]
fn three_factions_face_three_guns_that_only_an_x_harms() {
    let (mut board, [first, ..]) = begin::<3>(&["three"]);
    assert_eq!(posts(&board), [2, 1]);
    let (gevs, gun) = (board.units(first, "GEV"), guns(&board)[2]);
    assert_eq!(gevs.len(), 12);
    assert!(board.next().column(&volley(&gevs[..2], gun)).starts_with("1-1"));
    board.act(volley(&gevs[..2], gun)).roll(&[4]).settle(1);
    assert_eq!(
        (&board.counter(gun)["condition"], &board.counter(gun)["fate"]),
        (&json!("fit"), &Value::Null)
    );
    board.act(volley(&gevs[2..4], gun)).roll(&[5]);
    assert_eq!(board.counter(gun)["fate"], "destroyed");
}

fn escape_under_fire() -> Board {
    let (mut board, [first, ..]) = begin::<3>(&["three"]);
    let (gev, guns, castle) = (board.find(first, "GEV"), guns(&board), carriers(&board));
    board.skip_to(4, first, 1).act(json!({ "type": "move", "unit": gev, "hex": "G1 2310" }));
    board.declare(first, "reach", gev).skip_to(5, first, 1);
    assert_eq!(carriers(&board), castle);
    assert_eq!(carriers(board.end_turn()), [gev]);

    board.skip_to(6, first, 1).act(json!({ "type": "move", "unit": gev, "terrain": "water" })).end_turn();
    assert!(board.column(&volley(&guns[..1], gev)).starts_with("3-1"));
    for gun in guns {
        board.fire((gun, 0), unit(gev), 3);
        assert_eq!(
            (&board.counter(gev)["condition"], &board.counter(gev)["fate"]),
            (&json!("disabled"), &Value::Null)
        );
    }
    board.skip_to(8, first, 1).escape(gev);
    assert_eq!(board.view()["result"]["winners"], json!([first]));
    board
}

#[test]
fn a_gev_that_waits_a_turn_has_the_scientist_and_fire_only_disables_it() {
    assert!(escape_under_fire().result().starts_with("Victory for"));
}

#[test]
fn the_guns_fire_after_every_faction_and_at_that_one_alone() {
    let (mut board, order) = begin::<2>(&[]);
    let (gun, [one, other]) = (guns(&board)[0], order.map(|side| board.find(side, "GEV")));
    board.end_turn().refuses(volley(&[gun], other), "only at the side that has just moved");
    let shot = volley(&[gun], one);
    assert!(board.attempt(Seat::Side(SideId(order[0] as u8)), shot.clone()).is_err());
    board.attempt(Seat::Side(SideId(order[1] as u8)), shot).unwrap();
    board.roll(&[3]).next().end_turn().fire((gun, 0), unit(other), 3);
    assert_eq!([one, other].map(|it| board.counter(it)["fate"].clone()), ["destroyed"; 2]);
}

#[test]
fn the_zones_and_the_guns_go_by_the_number_of_factions() {
    let tables = [
        ("two", "East West", [1, 1]),
        ("three", "North-east South-east West", [2, 1]),
        ("four", "North-east North-west South-east South-west", [2, 2]),
        ("five", "North-east North-west South South-east South-west", [3, 2]),
        ("six", "East North-east North-west South-east South-west West", [3, 3]),
    ];
    for (variant, zones, guns) in tables {
        let mut board = open(ID, &[variant]);
        assert_eq!((board.options().join(" "), posts(&board)), (zones.to_owned(), guns));
        let (order, mut choosers) = (board.view()["order"].clone(), Vec::new());
        while let Some(zone) = board.options().pop() {
            choosers.push(board.stage()["side"].clone());
            assert!(!board.choose(&zone).options().contains(&zone));
        }
        // The last zone chooses itself.
        assert_eq!(choosers, order.as_array().unwrap()[..guns[0] + guns[1] - 1]);
    }
}

fn stirred() -> Board {
    let (mut board, [first, _]) = begin(&[]);
    let gevs = board.units(first, "GEV");
    board.declare(first, "reach", gevs[0]).declare(first, "reach", gevs[1]).skip_to(2, first, 1);
    board.declare(first, "stir", gevs[0]).act(json!({ "type": "move", "unit": gevs[1] })).end_turn();
    board
}

#[test]
fn a_unit_that_moves_does_not_collect_him() {
    assert_eq!(carriers(&stirred()), [stirred().find(2, "Castle")]);
}

#[test]
fn the_castle_can_be_attacked_once_he_has_left_its_hex() {
    let (board, [first, _], carrier) = collected(&[], "GEV");
    let (shot, castle) = (volley(&[carrier], board.find(2, "Castle")), board.find(2, "Castle"));
    board.clone().next().refuses(shot.clone(), "forbids it");
    for going in [declaration(first, "away", carrier), json!({ "type": "move", "unit": carrier })] {
        assert_eq!(
            board.clone().act(going).next().act(shot.clone()).counter(castle)["record"]["strength"],
            28
        );
    }
}

fn handed_over() -> (Board, u64) {
    let (mut board, [first, _], carrier) = collected(&[], "GEV");
    let taker = board.units(first, "GEV")[1];
    board.declare(first, "hand_over", carrier).answer(taker as i32);
    for unit in [carrier, taker] {
        board.refuses(json!({ "type": "move", "unit": unit }), "holds it where it is");
    }
    assert_eq!(carriers(&board), [carrier]);
    board.skip_to(4, first, 1).escape(carrier);
    (board, taker)
}

#[test]
fn handing_him_over_takes_both_units_a_turn() {
    let (board, taker) = handed_over();
    assert_eq!((carriers(&board), board.result()), (vec![taker], String::new()));
}

fn seized() -> Board {
    let (mut board, [_, second], carrier) = collected(&[], "GEV");
    let raider = board.find(second, "GEV");
    board.skip_to(3, second, 1).refuses(declaration(second, "reach", raider), "does not allow");
    board.act(json!({ "type": "overrun", "attackers": [raider], "defenders": [carrier] }));
    board.next().fire((raider, 0), unit(carrier), 3).declare(second, "reach", raider).skip_to(4, second, 1);
    assert_eq!(board.counter(carrier)["fate"], "destroyed");
    assert!(!carriers(&board).contains(&raider));
    board.skip_to(5, second, 1).escape(raider);
    assert_eq!(board.view()["result"]["winners"], json!([second]));
    board
}

#[test]
fn an_overrun_destroys_the_carrier_and_the_victor_seizes_him_a_turn_later() {
    assert!(seized().told("The scientist is left in that hex."));
}

#[test]
fn infantry_that_has_him_keeps_its_last_squad() {
    let (mut board, _, squads) = collected(&["large_forces"], "Infantry");
    board.end_turn();
    let left = guns(&board)
        .into_iter()
        .map(|gun| board.fire((gun, 0), unit(squads), 6).counter(squads)["record"]["strength"].clone());
    assert_eq!(left.collect::<Vec<_>>(), [2, 1, 1, 1]);
    assert_eq!(board.counter(squads)["fate"], Value::Null);
}

#[test]
fn a_squad_that_is_sent_off_does_not_have_him_too() {
    let (mut board, _, squads) = collected(&["own_forces"], "Infantry");
    assert_eq!(carriers(board.act(json!({ "type": "split", "unit": squads }))), [squads]);
}

#[test]
fn nobody_wins_if_all_leave_without_him() {
    let (mut board, order) = begin::<2>(&[]);
    for side in order {
        for gev in board.skip_to(1, side, 1).units(side, "GEV") {
            board.escape(gev);
        }
    }
    assert_eq!(board.result(), "Nobody wins");
}

#[test]
fn own_forces_must_be_fast_and_the_larger_face_two_more_guns() {
    for (variant, most, guns) in [("own_forces", 12, [2, 1]), ("large_forces", 18, [3, 2])] {
        let mut board = open(ID, &["three", variant]);
        let buy = |kind: &str, count| json!({ "type": "muster", "side": 2, "force": { kind: count } });
        for kind in ["mobile_howitzer", "howitzer", "missile_crawler", "truck", "hovertruck"] {
            board.settle(1).refuses(buy(kind, 1), "cannot be bought");
        }
        board.refuses(buy("missile_tank", most + 1), "the budget is").act(buy("missile_tank", most));
        assert_eq!((board.units(2, "").len(), posts(&board)), (most, guns));
    }
}

#[test]
fn it_plays_out() {
    plays_out(ID, &[escape_under_fire(), stirred(), handed_over().0, seized()]);
}
