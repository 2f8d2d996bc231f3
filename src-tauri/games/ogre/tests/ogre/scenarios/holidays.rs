use super::book::*;

const ID: &str = "holidays";
const ATTACKER: SideId = SideId(0);
const DEFENDER: SideId = SideId(1);

/// In the attacker's first fire phase, with a town hex for each face.
fn raid(variants: &[&str], units: Purchase, towns: &[u32]) -> Board {
    raid_after(open(ID, variants).muster(ATTACKER, units), towns)
}

fn suggested_raid(variants: &[&str], towns: &[u32]) -> Board {
    raid_after(open(ID, variants).muster_the_rest(), towns)
}

fn raid_after(board: &mut Board, towns: &[u32]) -> Board {
    board.next().next().answer(towns.len() as i32);
    for (place, &face) in towns.iter().enumerate() {
        assert_eq!(board.stage().side, DEFENDER);
        board.roll_for(&format!("Town hex {}", place + 1), &[face]);
    }
    board.clone()
}

/// Spillover does nothing.
fn volley(board: &mut Board, attack: Command, face: u32) {
    board.act(attack.rolling(face)).settle(1);
}

fn garrison(board: &Board) -> Vec<String> {
    board.counters(&board.army(DEFENDER)[5..])
}

fn example(damaged: usize) -> Board {
    let mut board = raid(&[], &[("heavy_tank", 11), ("light_tank", 1)], &[1, 3, 6, 4, 6, 1, 1, 1, 1]);
    assert_eq!(garrison(&board), ["1 GEV-PC", "3 INF", "1 INF", "3 INF"]);
    let (tanks, squads) = (board.units(ATTACKER, "Heavy Tank"), board.units(DEFENDER, "Infantry"));
    let (dora, carrier) = (board.find(DEFENDER, "Dora"), board.find(DEFENDER, "GEV-PC"));
    volley(&mut board, tanks[0].fire_at(Feature::StreamBridge), 6);
    volley(&mut board, tanks[1].fire_at(Feature::RiverBridge), 6);
    for (tank, face) in tanks[2..].iter().zip([vec![5; 6], vec![3; damaged]].concat()) {
        volley(&mut board, tank.fire_at(Feature::Terrain).in_terrain(Terrain::Town), face);
    }

    board.end_turn().declare(DEFENDER, "activate", dora).next();
    board.fire(squads[1], board.find(ATTACKER, "Light Tank"), 6);
    for (turn, victims) in (1..).zip(tanks[4..].chunks(3)) {
        for (gun, &tank) in [dora.gun(), squads[0].times(3), squads[2].times(3)].into_iter().zip(victims) {
            volley(&mut board, gun.fire_at(tank), 6);
        }
        board.skip_to(turn + 1, if turn < 3 { DEFENDER } else { ATTACKER }, 1).next();
    }

    for (&tank, target) in tanks.iter().zip([dora, carrier, squads[1]]) {
        volley(&mut board, tank.fire_at(target), 6);
    }
    board.skip_to(5, ATTACKER, 1).next();
    for (pair, target) in tanks.chunks(2).zip([squads[0], squads[2]]) {
        volley(&mut board, pair.fire_at(target), 6);
    }
    board.skip_to(6, ATTACKER, 1);
    for &tank in &tanks[..4] {
        board.escape(tank);
    }
    board
}

#[test]
fn a_net_of_51_is_decisive() {
    let board = example(3);
    assert_eq!(board.points(ATTACKER), [30, 6, 8, 20, 12, 14 + 6, -45]);
    assert_eq!((board.score(ATTACKER), board.result().as_str()), (51, "Decisive attacker victory"));
}

#[test]
fn with_one_damaged_hex_fewer_it_is_marginal() {
    let board = example(2);
    assert_eq!((board.score(ATTACKER), board.result().as_str()), (49, "Marginal attacker victory"));
}

#[test]
fn three_squads_leave_as_one_unit_and_the_defender_holds_to_25() {
    for (squads, net, result) in [
        (2, 0, "Decisive defender victory"),
        (17, 25, "Marginal defender victory"),
        (18, 30, "Marginal attacker victory"),
    ] {
        let mut board = raid(&[], &[("infantry", squads)], &[1]);
        for id in board.skip_to(2, ATTACKER, 1).army(ATTACKER) {
            board.escape(id);
        }
        assert_eq!((board.score(ATTACKER), board.result().as_str()), (net, result));
    }
}

#[test]
fn a_damaged_town_that_falls_scores_only_as_rubble_and_a_bridge_whoever_drops_it() {
    let mut board = raid(&[], &[("heavy_tank", 2)], &[6]);
    for (tank, score) in board.army(ATTACKER).into_iter().zip([2, 5]) {
        volley(&mut board, tank.fire_at(hex("G1 0505")).in_terrain(Terrain::Town), 3);
        assert_eq!(board.score(ATTACKER), score);
    }
    let squads = board.end_turn().next().find(DEFENDER, "Infantry");
    volley(&mut board, squads.times(3).fire_at(Feature::StreamBridge), 6);
    assert_eq!(board.score(ATTACKER), 8);
}

#[test]
fn each_town_is_rolled_for_once() {
    let mut board = suggested_raid(&[], &[1, 2, 3, 4, 5, 6]);
    assert_eq!(garrison(&board), ["1 TK", "1 GEV-PC", "1 INF", "2 INF", "3 INF"]);
    assert!(board.skip_to(2, ATTACKER, 1).next().nothing_is_due());
}

fn surprise() -> Board {
    let mut board = raid(&[], &[("light_tank", 2)], &[4, 4]);
    let (squads, tank) = (board.units(DEFENDER, "Infantry"), board.find(ATTACKER, "Light Tank"));
    board.declare(DEFENDER, "surprise", squads[0]).choose_unit(tank).choose("No more");
    board.fire(squads[0], tank, 3);
    assert_eq!(board.status(tank), Destroyed);
    board.end_turn().refuses(declare(DEFENDER, "surprise", squads[1]), Timing::NotAllowed);
    board
}

#[test]
fn a_squad_that_turns_out_among_attackers_fires_first_in_an_overrun() {
    assert_eq!(surprise().score(ATTACKER), 2 - 3, "the town is damaged, and the tank lost");
}

#[test]
fn the_defender_buys_one_more_armour_unit_each_turn_from_6_to_9() {
    let mut board = raid(&[], &[("gev", 1)], &[1]);
    assert!(board.skip_to(5, DEFENDER, 1).nothing_is_due());
    for funds in 1..=4 {
        let too_many = board.skip_to(5 + u32::from(funds), DEFENDER, 1).purchase(&[("gev", funds + 1)]);
        board.refuses(too_many, TheBudgetIs(funds)).buy(&[("gev", funds)]);
    }
    assert!(board.skip_to(10, DEFENDER, 1).nothing_is_due());
    assert_eq!(board.units(DEFENDER, "GEV").len(), 10);
}

fn railway() -> Board {
    let mut board = raid(&[], &[("gev", 1)], &[4]);
    let (dora, decoy, gev) =
        (board.find(DEFENDER, "Dora"), board.find(DEFENDER, "Decoy"), board.find(ATTACKER, "GEV"));
    board.end_turn().next().refuses(dora.fire_at(gev), Cannot::Forbidden);
    board.next().refuses(dora.move_to("G1 0302"), Cannot::Held);
    board.skip_to(2, DEFENDER, 1).declare(DEFENDER, "activate", dora).declare(DEFENDER, "activate", decoy);
    board.refuses(dora.move_to("G1 0302"), Cannot::NoMovement).next().next();
    board.act(dora.move_to("G1 0302")).act(decoy.move_to("G1 0902")).end_turn();
    for id in [dora, decoy] {
        assert_eq!(board.unit_seen_by(ATTACKER, id).record, None);
    }
    board.refuses(declare(ATTACKER, "passed", dora), Timing::NotAllowed);
    board.declare(ATTACKER, "sight", decoy).declare(ATTACKER, "sight", dora);
    assert!(board.log(ATTACKER).contains("was a dummy") && board.log(ATTACKER).contains("Dora"));
    board.end_turn().declare(DEFENDER, "derailed", dora);
    board
}

#[test]
fn markers_wait_for_a_squad_and_then_move_unseen_after_the_fire_phase() {
    assert_eq!(railway().score(ATTACKER), 12);
}

fn gustav() -> Board {
    let mut board = raid(&["gustav"], &[("gev", 1)], &[1]);
    let gun = board.find(DEFENDER, "Gustav");
    assert!(board.record(gun).figures.starts_with("10/10 D1"));
    board.end_turn().refuses(declare(DEFENDER, "activate", gun), Timing::NotAllowed);
    board.end_turn().declare(ATTACKER, "passed", gun);
    board
}

#[test]
fn gustav_is_worth_18_to_an_attacker_that_passes_through_it() {
    assert_eq!(gustav().score(ATTACKER), 18);
}

#[test]
fn the_east_wind_swaps_the_edges() {
    let mut board = raid(&["east_wind"], &[("gev", 1)], &[1]);
    let gev = board.skip_to(2, ATTACKER, 1).find(ATTACKER, "GEV");
    let Answer::Orders { offers } = board.ask(Question::Orders { unit: gev }) else {
        panic!("it has no orders")
    };
    assert!(offers.iter().any(|it| it.command == gev.escape() && it.label.contains("by the west edge")));
    assert!(board.skip_to(6, DEFENDER, 1).buy_suggested().told("from the east edge"));
}

#[test]
fn snow_slows_all_but_infantry_and_stops_nothing() {
    let force =
        ["heavy_tank", "mobile_howitzer", "gev", "gev_pc", "infantry", "mark_1"].map(|kind| (kind, 1));
    let board = raid(&["snow"], &force, &[1]);
    let moves = |id| board.record(id).figures.rsplit(' ').next().unwrap().to_owned();
    let units = board.army(ATTACKER).into_iter().chain(board.units(DEFENDER, "Dora"));
    assert_eq!(units.map(moves).collect::<Vec<_>>(), ["M2", "M1", "M3-2", "M2-1", "M2", "M2", "M0-1"]);
}

#[test]
fn a_four_can_turn_out_a_heavy_weapons_team() {
    assert_eq!(garrison(&suggested_raid(&["weapons_teams"], &[4, 5])), ["1 HWT", "2 INF"]);
}

#[test]
fn the_attacker_has_twelve_armour_units_or_a_pair_of_ogres() {
    let ogres = |board: &Board| -> Vec<String> {
        board.units(ATTACKER, "Mark").into_iter().map(|id| board.record(id).code).collect()
    };
    let mut board = open(ID, &[]);
    board.refuses(muster(ATTACKER, &[("mark_2", 1), ("gev", 5)]), TheBudgetIs(12));
    assert_eq!(ogres(board.act(muster(ATTACKER, &[("mark_2", 1), ("gev", 4)]))), ["II"]);
    assert_eq!(
        ogres(open(ID, &["two_ogres"]).refuses(muster(ATTACKER, &[("gev", 1)]), Timing::AlreadyMustered)),
        ["I", "II"]
    );
    let mut board = open(ID, &["two_mark_ones"]);
    board.refuses(muster(ATTACKER, &[("gev", 5)]), TheBudgetIs(4));
    assert_eq!(ogres(board.act(muster_suggested(ATTACKER, None))), ["I", "I"]);
}

fn blasted() -> Board {
    let mut board = raid(&[], &[("missile_crawler", 1)], &[1]);
    board.refuses(declare(ATTACKER, "blasted", None), Timing::NotAllowed);
    board.act(board.find(ATTACKER, "Missile Crawler").launch()).next();
    board.act(blast(&[])).declare(ATTACKER, "blasted", None);
    board
}

#[test]
fn a_town_hex_that_a_blast_wrecks_is_declared_and_scored() {
    assert_eq!(blasted().score(ATTACKER), 5);
}

#[test]
fn it_plays_out() {
    plays_out(ID, &[example(3), surprise(), railway(), gustav(), blasted()]);
}

#[test]
fn what_each_town_held_is_kept_on_the_defenders_sheet() {
    let board = suggested_raid(&[], &[2, 1, 6]);
    assert_eq!(board.side(DEFENDER).notes, ["Town hex 1: Truck 6.", "Town hex 3: Infantry 7."]);
}
