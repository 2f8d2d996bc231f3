use super::book::*;

const ID: &str = "storming-the-castle";

/// In the first movement phase, with the factions in their order of play.
fn begin<const N: usize>(variants: &[&str]) -> (Board, [SideId; N]) {
    let mut board = open(ID, variants);
    board.settle(1).muster_the_rest().next();
    let order = board.players();
    (board, order)
}

/// The side that has the castle and its guns.
fn neutrals(board: &Board) -> SideId {
    board.view().sides.last().unwrap().id
}

fn guns(board: &Board) -> Vec<UnitId> {
    board.units(neutrals(board), "Neutral gun")
}

fn posts(board: &Board) -> [usize; 2] {
    let hexes: Vec<_> = guns(board).into_iter().map(|gun| board.unit(gun).hex.unwrap()).collect();
    ["G1 2309", "S1 0209"].map(|hex| hexes.iter().filter(|it| *it == hex).count())
}

fn carriers(board: &Board) -> Vec<UnitId> {
    let units = board.view().units.into_iter();
    units.filter(|it| it.marks.iter().any(|mark| mark == "scientist")).map(|it| it.id).collect()
}

fn volley(guns: &[UnitId], target: UnitId) -> Command {
    guns.fire_at(target).in_range()
}

/// As the first faction's third turn begins, with the scientist on its first unit of that name.
fn collected(variants: &[&str], name: &str) -> (Board, [SideId; 2], UnitId) {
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
    assert_eq!(board.next().column(volley(&gevs[..2], gun)).name, "1-1");
    board.act(volley(&gevs[..2], gun)).roll(&[4]).settle(1);
    assert_eq!(board.status(gun), Fit);
    board.act(volley(&gevs[2..4], gun)).roll(&[5]);
    assert_eq!(board.status(gun), Destroyed);
}

fn escape_under_fire() -> Board {
    let (mut board, [first, ..]) = begin::<3>(&["three"]);
    let (gev, guns, castle) = (board.find(first, "GEV"), guns(&board), carriers(&board));
    board.skip_to(4, first, 1).act(gev.move_to("G1 2310"));
    board.declare(first, "reach", gev).skip_to(5, first, 1);
    assert_eq!(carriers(&board), castle);
    assert_eq!(carriers(board.end_turn()), [gev]);

    board.skip_to(6, first, 1).act(gev.enter(Terrain::Water)).end_turn();
    assert_eq!(board.column(volley(&guns[..1], gev)).name, "3-1");
    for gun in guns {
        board.fire(gun, gev, 3);
        assert_eq!(board.status(gev), Disabled);
    }
    board.skip_to(8, first, 1).escape(gev);
    assert_eq!(board.winners(), [first]);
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
    board.end_turn().refuses(volley(&[gun], other), BadTarget::NotUnderFire);
    let shot = volley(&[gun], one);
    assert!(board.attempt(order[0], shot.clone()).is_err());
    board.attempt(order[1], shot).unwrap();
    board.roll(&[3]).next().end_turn().fire(gun, other, 3);
    assert_eq!([one, other].map(|it| board.status(it)), [Destroyed; 2]);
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
        let (order, mut choosers) = (board.view().order, Vec::new());
        while let Some(zone) = board.options().pop() {
            choosers.push(board.stage().side);
            assert!(!board.choose(&zone).options().contains(&zone));
        }
        // The last zone chooses itself.
        assert_eq!(choosers, order[..guns[0] + guns[1] - 1]);
    }
}

fn stirred() -> Board {
    let (mut board, [first, _]) = begin(&[]);
    let gevs = board.units(first, "GEV");
    board.declare(first, "reach", gevs[0]).declare(first, "reach", gevs[1]).skip_to(2, first, 1);
    board.declare(first, "stir", gevs[0]).act(gevs[1].moves()).end_turn();
    board
}

#[test]
fn a_unit_that_moves_does_not_collect_him() {
    let board = stirred();
    assert_eq!(carriers(&board), [board.find(neutrals(&board), "Castle")]);
}

#[test]
fn the_castle_can_be_attacked_once_he_has_left_its_hex() {
    let (board, [first, _], carrier) = collected(&[], "GEV");
    let castle = board.find(neutrals(&board), "Castle");
    let shot = volley(&[carrier], castle);
    board.clone().next().refuses(shot.clone(), BadTarget::Forbidden);
    for going in [declare(first, "away", carrier), carrier.moves()] {
        assert_eq!(board.clone().act(going).next().act(shot.clone()).strength(castle), 28);
    }
}

fn handed_over() -> (Board, UnitId) {
    let (mut board, [first, _], carrier) = collected(&[], "GEV");
    let taker = board.units(first, "GEV")[1];
    board.declare(first, "hand_over", carrier).choose_unit(taker);
    for unit in [carrier, taker] {
        board.refuses(unit.moves(), Cannot::Held);
    }
    assert_eq!(carriers(&board), [carrier]);
    board.skip_to(4, first, 1).escape(carrier);
    (board, taker)
}

#[test]
fn handing_him_over_takes_both_units_a_turn() {
    let (board, taker) = handed_over();
    assert_eq!((carriers(&board), board.is_over()), (vec![taker], false));
}

fn seized() -> Board {
    let (mut board, [_, second], carrier) = collected(&[], "GEV");
    let raider = board.find(second, "GEV");
    board.skip_to(3, second, 1).refuses(declare(second, "reach", raider), Timing::NotAllowed);
    board.act(raider.overrun(carrier));
    board.next().fire(raider, carrier, 3).declare(second, "reach", raider).skip_to(4, second, 1);
    assert_eq!(board.status(carrier), Destroyed);
    assert!(!carriers(&board).contains(&raider));
    board.skip_to(5, second, 1).escape(raider);
    assert_eq!(board.winners(), [second]);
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
    let left = guns(&board).into_iter().map(|gun| board.fire(gun, squads, 6).strength(squads));
    assert_eq!(left.collect::<Vec<_>>(), [2, 1, 1, 1]);
    assert_eq!(board.unit(squads).fate, None);
}

#[test]
fn a_squad_that_is_sent_off_does_not_have_him_too() {
    let (mut board, _, squads) = collected(&["own_forces"], "Infantry");
    assert_eq!(carriers(board.act(squads.split())), [squads]);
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
        let buy = |kind, count| muster(SideId(2), &[(kind, count)]);
        for kind in ["mobile_howitzer", "howitzer", "missile_crawler", "truck", "hovertruck"] {
            board.settle(1).refuses(buy(kind, 1), NotForSale);
        }
        board.refuses(buy("missile_tank", most + 1), OverBudget).act(buy("missile_tank", most));
        assert_eq!((board.army(SideId(2)).len(), posts(&board)), (most.into(), guns));
    }
}

#[test]
fn it_plays_out() {
    plays_out(ID, &[escape_under_fire(), stirred(), handed_over().0, seized()]);
}
