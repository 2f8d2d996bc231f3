use super::book::*;

const ID: &str = "salvage";
/// The face that brings a GEV, and asks nothing.
const GEV: u32 = 4;

/// In the first movement phase, with the players in their order. Each has a Heavy Tank and a squad.
fn begin<const N: usize>(variants: &[&str]) -> (Board, [SideId; N]) {
    let mut board = open(ID, variants);
    for side in (0..N as u8).map(SideId) {
        board.muster(side, &[("heavy_tank", 1), ("infantry", 1)]);
    }
    let order = board.next().players();
    (board, order)
}

/// Loads so many of the side's trucks, and takes the first `out` of them off the map. Gives the last.
fn load(board: &mut Board, side: SideId, trucks: usize, out: usize) -> UnitId {
    let trucks = &board.units(side, "Hovertruck")[..trucks];
    for &truck in trucks {
        board.declare(side, "load", truck);
    }
    for &truck in &trucks[..out] {
        board.escape(truck);
    }
    *trucks.last().unwrap()
}

fn scores<const N: usize>(board: &Board, order: [SideId; N]) -> [f64; N] {
    order.map(|side| board.side(side).score.as_f64().unwrap())
}

#[track_caller]
fn check_result(board: &Board, level: &str, winners: &[SideId]) {
    assert!(board.result().starts_with(level), "{}", board.result());
    assert_eq!(board.winners(), winners);
}

#[test]
fn a_stun_disables_a_truck_and_a_second_destroys_its_reactor() {
    let (mut board, [a, b, c]) = begin(&[]);
    let truck = load(&mut board, a, 1, 0);
    let shots = [b, c].map(|side| board.find(side, "Heavy Tank").fire_at(truck).stunning().rolling(4));
    assert_eq!(board.end_turn().next().column(shots[0].clone()), column("2-1", [NE, NE, NE, D, D, D]));
    assert_eq!(scores(&board, [a]), [0.5]);
    assert_eq!(board.act(shots[0].clone()).status(truck), Disabled);
    assert_eq!(board.unit(truck).marks, ["laden"]);
    assert_eq!(scores(&board, [a, b, c]), [0.0; 3]);
    board.end_turn().next().act(shots[1].clone());
    assert_eq!(scores(&board, [a, b, c]), [0.0, 0.0, -1.0]);
}

/// The player in that place destroys the last player's laden truck.
fn time_limit(wrecker: usize) -> (Board, [SideId; 4]) {
    let (mut board, order @ [a, b, _, d]) = begin(&["one_4", "ten_turns"]);
    assert_eq!(board.gauge("reactors", None), "5");
    load(&mut board, a, 3, 2);
    load(board.skip_to(1, b, GEV), b, 1, 1);
    let (truck, tank) = (load(board.skip_to(1, d, GEV), d, 1, 0), board.find(order[wrecker], "Heavy Tank"));
    board.skip_to(3, order[wrecker], GEV).next().fire(tank, truck, 1);
    assert!(!board.skip_to(10, d, GEV).settle(GEV).is_over());
    board.end_turn();
    (board, order)
}

#[test]
fn a_lead_of_two_and_a_half_is_decisive_and_one_of_one_and_a_half_is_not() {
    let (board, order) = time_limit(1);
    assert_eq!(scores(&board, order), [2.5, 0.0, 0.0, 0.0]);
    check_result(&board, "Decisive victory", &order[..1]);
    let (board, order) = time_limit(2);
    assert_eq!(scores(&board, order), [2.5, 1.0, -1.0, 0.0]);
    check_result(&board, "Normal victory", &order[..1]);
}

/// Two players take out two reactors each. The second may have lost its squad.
fn tie(loses_a_squad: bool) -> (Board, [SideId; 3]) {
    let (mut board, order @ [a, b, _]) = begin(&[]);
    load(&mut board, a, 2, 2);
    let (tank, squad) = (board.find(a, "Heavy Tank"), board.find(b, "Infantry"));
    if loses_a_squad {
        board.next().fire(tank, squad, 6);
    }
    load(board.end_turn(), b, 2, 2);
    (board, order)
}

#[test]
fn the_last_reactor_ends_it_and_a_tie_goes_to_the_most_units() {
    let (board, [a, b, _]) = tie(true);
    check_result(&board, "Marginal victory", &[a]);
    let name = board.side(b).name;
    assert!(board.told(&format!("{name} can claim a marginal victory too.")));
    check_result(&tie(false).0, "Marginal victory", &[a.min(b), a.max(b)]);
}

#[test]
fn the_last_player_on_the_map_has_the_reactors_that_are_left() {
    let (mut board, order @ [a, b]) = begin(&["one_2"]);
    load(&mut board, a, 1, 0);
    load(board.end_turn(), b, 1, 1);
    for unit in board.army(b) {
        board.escape(unit);
    }
    assert_eq!(scores(&board, order), [2.0, 1.0]);
    check_result(&board, "Marginal victory", &[a]);
}

fn dropped() -> Board {
    let (mut board, [a, ..]) = begin::<3>(&[]);
    let (trucks, squad) = (board.units(a, "Hovertruck"), board.find(a, "Infantry"));
    board.act(trucks[1].moves()).declare(a, "load", trucks[0]);
    assert_eq!(board.gauge("reactors", None), "3");
    board.act(squad.mount(trucks[0]));
    for unit in [trucks[0], trucks[1], board.find(a, "Heavy Tank")] {
        board.refuses(declare(a, "load", unit), Timing::NotAllowed);
    }
    board
}

#[test]
fn only_an_empty_truck_that_has_not_moved_loads_and_riders_make_it_drop_the_reactor() {
    assert_eq!(dropped().gauge("reactors", None), "4");
}

#[test]
fn a_laden_truck_has_a_second_move_only_in_racing() {
    for (variants, figures) in [(&[][..], "D0 M2"), (&["racing"], "D0 M2-1")] {
        let (mut board, [a, ..]) = begin::<3>(variants);
        let truck = load(&mut board, a, 1, 0);
        assert_eq!(board.record(truck).figures, figures);
        let second_move = board.next().next().attempt(Seat::Umpire, truck.moves());
        assert_eq!(second_move.is_ok(), !variants.is_empty());
    }
}

/// The second player's unit of that name overruns the first player's laden truck.
fn overrun_by(name: &str) -> (Board, [SideId; 3], UnitId) {
    let (mut board, order @ [a, b, _]) = begin(&[]);
    let (truck, attacker) = (load(&mut board, a, 1, 0), board.find(b, name));
    board.end_turn().act(attacker.overrun(truck));
    (board, order, truck)
}

#[test]
fn infantry_hijacks_a_truck_with_its_cargo_and_drives_it_next_turn() {
    let (mut board, [a, b, _], truck) = overrun_by("Infantry");
    assert_eq!(board.options(), ["Hijack it", "Destroy it"]);
    board.choose("Hijack").refuses(truck.escape(), Cannot::Halted);
    board.skip_to(2, b, GEV).settle(GEV).escape(truck);
    assert_eq!(scores(&board, [a, b]), [0.0, 1.0]);
}

fn blocked() -> Board {
    let (mut board, [a, ..], truck) = overrun_by("Heavy Tank");
    board.choose("Block").skip_to(2, a, GEV).settle(GEV);
    board.refuses(truck.escape(), Cannot::Held);
    assert_eq!(scores(board.declare(a, "release", truck).escape(truck), [a]), [1.0]);
    board
}

#[test]
fn armour_blocks_a_truck_or_is_charged_for_destroying_it() {
    blocked();
    let (mut board, order, _) = overrun_by("Heavy Tank");
    assert_eq!(board.options(), ["Block it", "Destroy it"]);
    assert_eq!(scores(board.choose("Destroy"), order), [0.0, -1.0, 0.0]);
    let (board, _, truck) = overrun_by("Hovertruck");
    assert_eq!(board.unit(truck).marks, ["laden", "blocked"]);
}

#[test]
fn reinforcements_come_on_even_turns_with_a_truck_for_whoever_is_short() {
    let (mut board, [a, b, c]) = begin(&[]);
    load(&mut board, a, 2, 2);
    for unit in board.skip_to(1, c, GEV).army(c) {
        board.escape(unit);
    }
    board.skip_to(2, a, GEV).roll_for("Reinforcements", &[GEV]).end_turn().roll(&[GEV]).end_turn();
    assert_eq!((board.turn(), board.nothing_is_due()), ((3, a), true));
    let counts = [a, b, c].map(|side| ["GEV", "Hovertruck"].map(|name| board.units(side, name).len()));
    assert_eq!(counts, [[1, 2], [1, 3], [0, 0]]);
}

#[test]
fn each_face_brings_its_own_reinforcements() {
    let (mut board, [a, ..]) = begin::<3>(&[]);
    board.skip_to(2, a, GEV);
    let purchases: [(_, Purchase, Purchase, _, _); 3] = [
        (1, &[("missile_tank", 1)], &[("gev", 1)], "GEV", 1),
        (2, &[("missile_tank", 1), ("gev_pc", 1)], &[("gev_pc", 1)], "GEV-PC", 1),
        (6, &[("light_gev", 2), ("truck", 1)], &[("light_gev", 2)], "Light GEV", 2),
    ];
    for (face, wrong, right, name, count) in purchases {
        let mut board = board.clone();
        let wrong = board.roll(&[face]).purchase(wrong);
        assert!(board.attempt(Seat::Umpire, wrong).is_err(), "{face}");
        assert_eq!(board.buy(right).units(a, name).len(), count);
    }
    for name in ["Light Tank", "Light GEV"] {
        assert_eq!(board.clone().roll(&[3]).choose(name).units(a, name).len(), 2);
    }
    let squads = board.roll(&[5]).units(a, "Infantry")[1];
    assert_eq!(board.strength(squads), 3);
}

#[test]
fn every_layout_has_a_reactor_more_than_its_players_who_go_clockwise() {
    let layouts = [
        ("ogre_2", 2, "north south"),
        ("one_2", 2, "north south"),
        ("one_3", 3, "2001 2022 0112"),
        ("one_4", 4, "0101 2301 2323 0123"),
        ("one_5", 5, "0901 2304 2320 0923 0112"),
        ("four_4", 4, "1. 2. 3. 4."),
        ("four_5", 5, "1. 2. 3. 4. 0119"),
        ("four_6", 6, "1. 2. 3. 4. 1022 0123"),
        ("four_7", 7, "1. 2. 3. 4. 1123 0104 0102"),
        ("four_8", 8, "1. 2. 3. 4. 1022 1323 0110 0113"),
        ("four_9", 9, "1. 2. 3. 4. 5. 0923 1422 0113 0117"),
    ];
    let mut first_seats = Vec::new();
    for (variant, players, starts) in layouts {
        let board = open(ID, &[variant]);
        let view = board.view();
        let seat = |side: &SideId| {
            let note = &view.sides[side.index()].notes[0];
            starts.split(' ').position(|start| note.contains(&format!(" {start}"))).unwrap()
        };
        let seats: Vec<_> = view.order.iter().map(seat).collect();
        assert_eq!(seats, (0..players).map(|nth| (seats[0] + nth) % players).collect::<Vec<_>>());
        assert_eq!(board.gauge("reactors", None), (players + 1).to_string());
        assert_eq!(board.told("The north-west map"), variant.starts_with("four"));
        first_seats.push(seats[0]);
    }
    assert!(first_seats.iter().any(|&seat| seat != first_seats[0]));
}

#[test]
fn a_force_is_10_armour_units_or_20_in_the_advanced_game() {
    for (variant, most) in [("basic", 10), ("advanced", 20)] {
        let buy = |squads| muster(SideId(2), &[("gev", most - 1), ("infantry", squads)]);
        let mut board = open(ID, &[variant]);
        assert_eq!(board.refuses(buy(4), OverBudget).act(buy(3)).units(SideId(2), "Hovertruck").len(), 3);
    }
}

#[test]
fn each_ogre_has_its_own_escort_and_can_block() {
    let choices = [
        ("A Mark V", "Mark V", 1, 10),
        ("A Mark IV", "Mark IV", 1, 10),
        ("A Fencer", "Fencer", 1, 13),
        ("A Mark III", "Mark III", 1, 18),
        ("Two Mark IIs", "Mark II", 2, 19),
    ];
    for (choice, name, ogres, escort) in choices {
        let mut board = open(ID, &["ogre"]);
        let side = board.stage().side;
        let too_many = board.choose(choice).purchase(&[("gev", escort + 1)]);
        board.refuses(too_many, OverBudget).buy(&[("gev", escort)]).settle(1).next();
        assert_eq!([name, "Hovertruck"].map(|name| board.units(side, name).len()), [ogres, 3]);
        board.act(board.find(side, name).overrun(board.find(SideId((side.0 + 1) % 3), "Hovertruck")));
        assert_eq!(board.options(), ["Block it", "Destroy it"]);
    }
}

#[test]
fn the_longer_time_limit_is_twenty_turns() {
    let (mut board, [_, b]) = begin(&["one_2", "twenty_turns"]);
    assert!(!board.skip_to(20, b, GEV).settle(GEV).is_over());
    assert!(board.end_turn().result().starts_with("Marginal victory"));
}

#[test]
fn the_bridges_are_down_but_in_peaceful_countryside() {
    for (variants, is_down) in [(&[][..], true), (&["peaceful"], false)] {
        let briefing = format!("{:?}", open(ID, variants).ask(Question::Briefing));
        assert_eq!(briefing.contains("Every bridge is down"), is_down);
    }
}

#[test]
fn it_plays_out() {
    plays_out(ID, &[time_limit(1).0, tie(true).0, dropped(), blocked()]);
}
