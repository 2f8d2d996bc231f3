use super::book::*;

const ID: &str = "assault-on-amsterdam";
const COMBINE: SideId = SideId(0);
const PANEUROPEAN: SideId = SideId(1);

fn begun(variants: &[&str]) -> Board {
    let mut board = open(ID, variants);
    board.next();
    board
}

/// Every die shows 1.
fn shell(board: &mut Board, guns: &[UnitId], target: impl Aim) {
    board.act(guns.fire_at(target)).settle(1);
}

fn next_fire_phase(board: &mut Board) {
    board.skip_to(board.turn().0 + 1, COMBINE, 1).next();
}

fn launch(board: &mut Board, hex: &str) {
    let crawler = board.find(COMBINE, "Missile Crawler");
    board.act(crawler.launch_at(hex)).next().act(blast(&[])).settle(1);
}

/// The Admin buildings fall, for 100 points. Each Strongpoint is then shelled by so many Heavy and Missile Tanks.
fn shelled(strongpoints: &[(usize, usize)]) -> Board {
    let mut board = begun(&[]);
    let (heavy, missile) = (board.units(COMBINE, "Heavy Tank"), board.units(COMBINE, "Missile Tank"));
    let admin = board.units(PANEUROPEAN, "Admin");
    board.next();
    for (guns, &building) in heavy.chunks(3).zip(&admin) {
        shell(&mut board, guns, building);
    }
    next_fire_phase(&mut board);
    shell(&mut board, &heavy[..8], admin[4]);
    shell(&mut board, &missile[..10], admin[5]);
    for (building, &(heavies, missiles)) in
        board.units(PANEUROPEAN, "Strongpoint").into_iter().zip(strongpoints)
    {
        next_fire_phase(&mut board);
        shell(&mut board, &[&heavy[..heavies], &missile[..missiles]].concat(), building);
    }
    board
}

/// Two craters in the city leave one of its hexes standing at best.
fn cratered(strongpoints: &[(usize, usize)]) -> Board {
    let mut board = shelled(strongpoints);
    board.skip_to(10, COMBINE, 1).next();
    launch(&mut board, "G2-N 1510");
    next_fire_phase(&mut board);
    launch(&mut board, "G2-N 1710");
    board
}

#[test]
fn the_combine_wins_with_420_after_turn_12_and_loses_with_419() {
    for (guns, structure, result) in [((10, 0), 140, "Combine victory"), ((9, 1), 139, "Paneuropean victory")]
    {
        let mut board = cratered(&[guns]);
        assert_eq!(board.points(COMBINE), [structure, 10 * 20, 2 * 40]);
        assert!(!board.skip_to(12, PANEUROPEAN, 1).is_over());
        assert_eq!(board.end_turn().result(), result);
    }
}

#[test]
fn structure_and_rubble_score_only_in_the_city_and_a_damaged_hex_does_not() {
    let mut board = shelled(&[(12, 4), (5, 0)]);
    let (heavy, missile) = (board.units(COMBINE, "Heavy Tank"), board.units(COMBINE, "Missile Tank"));
    let tower = board.find(PANEUROPEAN, "Laser Tower");
    shell(&mut board, &heavy[5..], tower);
    shell(&mut board, &missile[..7], hex("S1-N 1206"));
    shell(&mut board, &missile[7..], hex("S1-N 0710"));
    assert!(board.told("S1-N 0710 is damaged"));
    assert_eq!(board.points(COMBINE), [180]);
    for pair in [
        ["G2-N 1510", "G2-N 1511"],
        ["G2-N 1610", "G2-N 1611"],
        ["S1-N 0912", "S1-N 0712"],
        ["S1-N 0711", "S1-N 0811"],
    ] {
        next_fire_phase(&mut board);
        shell(&mut board, &heavy, hex(pair[0]));
        shell(&mut board, &missile, hex(pair[1]));
    }
    assert_eq!(board.points(COMBINE), [180, 8 * 20]);
}

#[test]
fn a_third_crater_scores_as_rubble_and_the_most_is_520() {
    let mut board = cratered(&[(12, 4); 2]);
    next_fire_phase(&mut board);
    launch(&mut board, "G2-N 1712");
    assert_eq!(board.points(COMBINE), [220, 11 * 20, 80]);
}

#[test]
fn the_maps_meet_where_they_share_hexes() {
    let mut board = open(ID, &[]);
    let tank = board.find(COMBINE, "Superheavy");
    for (given, known) in [("S1-N 0912", "G2-N 1512"), ("S1-N 0712", "G2-N 1712"), ("S2-S 2316", "S1-N 2308")]
    {
        assert_eq!(board.act(tank.move_to(given)).unit(tank).hex.unwrap(), known);
    }
}

#[test]
fn reinforcements_come_on_turns_4_9_and_10() {
    let mut board = begun(&[]);
    assert_eq!(board.units(PANEUROPEAN, "Fencer").len() + board.units(PANEUROPEAN, "Doppelsoldner").len(), 3);
    for (turn, side, name, before, after) in [
        (4, COMBINE, "Light GEV", 0, 12),
        (4, PANEUROPEAN, "GEV", 0, 12),
        (9, PANEUROPEAN, "GEV", 12, 24),
        (10, COMBINE, "Missile Crawler", 0, 4),
    ] {
        let (last_turn, last_side) = if side == COMBINE { (turn - 1, PANEUROPEAN) } else { (turn, COMBINE) };
        assert_eq!(board.skip_to(last_turn, last_side, 1).units(side, name).len(), before);
        assert_eq!(board.end_turn().units(side, name).len(), after);
    }
    assert_eq!(riders(&board), 36);
}

fn riders(board: &Board) -> u8 {
    let riders = board.view().units.into_iter().filter(|it| it.aboard.is_some());
    riders.map(|it| it.record.unwrap().strength).sum()
}

fn relieved() -> Board {
    let mut board = begun(&[]);
    board.refuses(declare(PANEUROPEAN, "relief", None), Timing::NotTimeToDeclare);
    assert!(!board.end_turn().declare(PANEUROPEAN, "relief", None).is_over());
    board.end_turn();
    board
}

#[test]
fn an_ogre_in_the_city_ends_the_battle_with_that_turn() {
    assert_eq!(relieved().result(), "Paneuropean victory");
}

/// In the fire phase in which the landing has come.
fn limited() -> Board {
    let mut board = begun(&["limited_space"]);
    assert!(board.skip_to(4, COMBINE, 1).units(COMBINE, "Light GEV").is_empty());
    board.next();
    board
}

fn late_ogres() -> Board {
    let mut board = limited();
    assert!(board.skip_to(5, COMBINE, 1).units(PANEUROPEAN, "Fencer").is_empty());
    board.end_turn();
    board
}

fn late_overrun() -> Board {
    let mut board = limited();
    let (gev, laser) = (board.find(COMBINE, "Light GEV"), board.find(PANEUROPEAN, "Laser"));
    let shot = gev.fire_at(laser);
    board.refuses(shot.clone(), Cannot::Forbidden).next();
    board.refuses(gev.move_to("S2-N 0505"), NoSuchHex);
    board.act(gev.overrun(laser)).settle(6).next().act(shot);
    board
}

#[test]
fn with_limited_space_the_landing_fights_only_in_its_second_move_and_the_ogres_come_on_turn_5() {
    assert!(late_overrun().told("loses 2 "));
    assert_eq!(late_ogres().units(PANEUROPEAN, "Fencer").len(), 2);
}

/// It can buy so many of these and no more.
#[track_caller]
fn buy_the_most(board: &mut Board, kind: &str, most: u16) {
    board.refuses(board.purchase(&[(kind, most + 1)]), TheBudgetIs(most));
    board.buy(&[(kind, most)]);
}

#[test]
fn customized_forces_are_40_armour_units_of_tanks_and_30_of_hovercraft_with_riders() {
    let mut board = open(ID, &["custom"]);
    board.refuses(board.purchase(&[("gev", 1)]), NotForSale);
    buy_the_most(&mut board, "heavy_tank", 40);
    board.next().skip_to(4, COMBINE, 1);
    board.refuses(board.purchase(&[("light_tank", 1)]), NotForSale);
    board.refuses(board.purchase(&[("gev_pc", 15), ("infantry", 46)]), TheBudgetIs(30));
    assert_eq!(riders(board.buy(&[("gev_pc", 15), ("infantry", 45)])), 45);
}

#[test]
fn bought_riders_land_in_the_second_move_too() {
    let mut board = open(ID, &["limited_space", "custom"]);
    board.buy_suggested().next().skip_to(4, COMBINE, 1).next().buy_suggested();
    assert_eq!(riders(&board), 36);
}

fn bid(variant: &str, first: i32, second: i32) -> Board {
    let mut board = open(ID, &[variant]);
    board.answer(first);
    assert!(!board.log(PANEUROPEAN).contains(&first.to_string()));
    assert_eq!(board.seen_by(PANEUROPEAN).mission.gauges.iter().filter(|it| it.counter == "bid").count(), 1);
    board.answer(second);
    board
}

fn has_swapped(board: &Board) -> bool {
    board.side_seen_by(PANEUROPEAN, COMBINE).ours
}

#[test]
fn a_winning_total_bid_of_62_starts_25_to_37_and_lands_the_rest() {
    for start in [25, 37] {
        let mut board = bid("bid_total", 71, 62);
        assert!(has_swapped(&board));
        let too_few = board.purchase(&[("heavy_tank", 24), ("light_tank", 1)]);
        board.refuses(too_few, BadForce::Underspent { least_sixths: 25 * SIXTHS });
        board.refuses(board.purchase(&[("heavy_tank", 37), ("light_tank", 1)]), TheBudgetIs(37));
        board.buy(&[("heavy_tank", start)]).next().skip_to(4, COMBINE, 1);
        buy_the_most(&mut board, "gev", 62 - start);
    }
}

#[test]
fn a_bid_for_the_start_leaves_the_landing_and_the_crawlers_as_they_are() {
    let mut board = bid("bid_initial", 17, 33);
    assert!(!has_swapped(&board));
    buy_the_most(&mut board, "heavy_tank", 17);
    buy_the_most(board.next().skip_to(4, COMBINE, 1), "gev", 30);
    assert_eq!(board.skip_to(10, COMBINE, 1).units(COMBINE, "Missile Crawler").len(), 4);
}

#[test]
fn a_die_settles_tied_bids() {
    for variant in ["bid_total", "bid_initial"] {
        let swaps = [3, 4].map(|face| has_swapped(bid(variant, 47, 47).roll_for("Tied bids", &[face])));
        assert_eq!(swaps, [false, true]);
    }
}

#[test]
fn it_plays_out() {
    plays_out(ID, &[relieved(), late_ogres(), late_overrun()]);
}

#[test]
fn no_attack_or_move_turns_scored_rubble_back_into_town() {
    let mut board = begun(&[]);
    let tanks = board.next().units(COMBINE, "Heavy Tank");
    let fire = |tank: UnitId, target| tank.fire_at(target).in_terrain(Terrain::Town);
    board.act(fire(tanks[0], hex("G2-N 1510"))).roll(&[6]).settle(1);
    let Answer::Hex { hex: rubble, settled } = board.ask(Question::Hex { hex: "g2n1510".into() }) else {
        panic!("there is no such hex")
    };
    assert_eq!((rubble.terrain, settled, board.score(COMBINE)), (Terrain::Rubble, true, 20));

    board.refuses(fire(tanks[1], hex("G2-N 1510")), BadTarget::NoTownOrForest);
    board.act(fire(tanks[1], feature_in(Feature::Road, "G2-N 1510"))).settle(1);
    board.skip_to(2, COMBINE, 1);
    board.act(board.find(COMBINE, "Superheavy").move_to("G2-N 1510").in_terrain(Terrain::Town));
    assert_eq!(board.score(COMBINE), 20);
}

#[test]
fn a_shot_at_a_town_with_no_hex_is_warned_that_it_scores_nothing() {
    let mut board = begun(&[]);
    let tank = board.next().find(COMBINE, "Heavy Tank");
    let warning = |target: Target| board.preview(tank.fire_at(target).in_terrain(Terrain::Town)).warning;
    assert_eq!(
        warning(Feature::Terrain.target()).unwrap(),
        "With no hex number, damage to the town scores nothing."
    );
    assert_eq!(warning(hex("G2-N 1510")), None);
}
