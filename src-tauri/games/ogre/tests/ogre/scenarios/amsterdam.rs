use super::book::*;

const ID: &str = "assault-on-amsterdam";
const COMBINE: usize = 0;
const PANEUROPEAN: usize = 1;

fn begun(variants: &[&str]) -> Board {
    let mut board = open(ID, variants);
    board.next();
    board
}

/// Every die shows 1.
fn shell(board: &mut Board, guns: &[u64], target: Value) {
    let guns: Vec<Value> = guns.iter().map(|unit| json!({ "unit": unit, "weapon": 0, "count": 1 })).collect();
    board.act(json!({ "type": "attack", "attack": { "guns": guns, "target": target } })).settle(1);
}

fn town(hex: &str) -> Value {
    json!({ "type": "hex", "feature": "terrain", "hex": hex })
}

fn next_fire_phase(board: &mut Board) {
    board.skip_to(board.turn().0 + 1, COMBINE, 1).next();
}

fn launch(board: &mut Board, hex: &str) {
    let crawler = board.find(COMBINE, "Missile Crawler");
    board.act(json!({ "type": "launch", "unit": crawler, "hex": hex })).next();
    board.act(json!({ "type": "blast", "blast": {} })).settle(1);
}

/// The Admin buildings fall, for 100 points. Each Strongpoint is then shelled by so many Heavy and Missile Tanks.
fn shelled(strongpoints: &[(usize, usize)]) -> Board {
    let mut board = begun(&[]);
    let (heavy, missile) = (board.units(COMBINE, "Heavy Tank"), board.units(COMBINE, "Missile Tank"));
    let admin = board.units(PANEUROPEAN, "Admin");
    board.next();
    for (guns, &building) in heavy.chunks(3).zip(&admin) {
        shell(&mut board, guns, unit(building));
    }
    next_fire_phase(&mut board);
    shell(&mut board, &heavy[..8], unit(admin[4]));
    shell(&mut board, &missile[..10], unit(admin[5]));
    for (building, &(heavies, missiles)) in
        board.units(PANEUROPEAN, "Strongpoint").into_iter().zip(strongpoints)
    {
        next_fire_phase(&mut board);
        shell(&mut board, &[&heavy[..heavies], &missile[..missiles]].concat(), unit(building));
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

fn points(board: &Board) -> Value {
    board.view()["sides"][COMBINE]["score_lines"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["points"].clone())
        .collect()
}

#[test]
fn the_combine_wins_with_420_after_turn_12_and_loses_with_419() {
    for (guns, structure, result) in [((10, 0), 140, "Combine victory"), ((9, 1), 139, "Paneuropean victory")]
    {
        let mut board = cratered(&[guns]);
        assert_eq!(points(&board), json!([structure, 10 * 20, 2 * 40]));
        assert_eq!(board.skip_to(12, PANEUROPEAN, 1).result(), "");
        assert_eq!(board.end_turn().result(), result);
    }
}

#[test]
fn structure_and_rubble_score_only_in_the_city_and_a_damaged_hex_does_not() {
    let mut board = shelled(&[(12, 4), (5, 0)]);
    let (heavy, missile) = (board.units(COMBINE, "Heavy Tank"), board.units(COMBINE, "Missile Tank"));
    let tower = board.find(PANEUROPEAN, "Laser Tower");
    shell(&mut board, &heavy[5..], unit(tower));
    shell(&mut board, &missile[..7], town("S1-N 1206"));
    shell(&mut board, &missile[7..], town("S1-N 0710"));
    assert!(board.told("S1-N 0710 is damaged"));
    assert_eq!(points(&board), json!([180]));
    for pair in [
        ["G2-N 1510", "G2-N 1511"],
        ["G2-N 1610", "G2-N 1611"],
        ["S1-N 0912", "S1-N 0712"],
        ["S1-N 0711", "S1-N 0811"],
    ] {
        next_fire_phase(&mut board);
        shell(&mut board, &heavy, town(pair[0]));
        shell(&mut board, &missile, town(pair[1]));
    }
    assert_eq!(points(&board), json!([180, 8 * 20]));
}

#[test]
fn a_third_crater_scores_as_rubble_and_the_most_is_520() {
    let mut board = cratered(&[(12, 4); 2]);
    next_fire_phase(&mut board);
    launch(&mut board, "G2-N 1712");
    assert_eq!(points(&board), json!([220, 11 * 20, 80]));
}

#[test]
fn the_maps_meet_where_they_share_hexes() {
    let mut board = open(ID, &[]);
    let tank = board.find(COMBINE, "Superheavy");
    for (given, known) in [("S1-N 0912", "G2-N 1512"), ("S1-N 0712", "G2-N 1712"), ("S2-S 2316", "S1-N 2308")]
    {
        assert_eq!(
            board.act(json!({ "type": "move", "unit": tank, "hex": given })).counter(tank)["hex"],
            known
        );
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
        assert_eq!(board.skip_to(turn + side as u32 - 1, 1 - side, 1).units(side, name).len(), before);
        assert_eq!(board.end_turn().units(side, name).len(), after);
    }
    assert_eq!(riders(&board), 36);
}

fn riders(board: &Board) -> u64 {
    let view = board.view();
    let riders = view["units"].as_array().unwrap().iter().filter(|it| it["aboard"].is_number());
    riders.map(|it| it["record"]["strength"].as_u64().unwrap()).sum()
}

fn relieved() -> Board {
    let mut board = begun(&[]);
    board.refuses(declaration(PANEUROPEAN, "relief", None), "at this point");
    assert_eq!(board.end_turn().declare(PANEUROPEAN, "relief", None).result(), "");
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
    let shot = json!({ "type": "attack", "attack": { "guns": [{ "unit": gev, "weapon": 0, "count": 1 }], "target": unit(laser) } });
    board.refuses(shot.clone(), "forbids").next();
    board.refuses(json!({ "type": "move", "unit": gev, "hex": "S2-N 0505" }), "not a hex of this board");
    board
        .act(json!({ "type": "overrun", "attackers": [gev], "defenders": [laser] }))
        .settle(6)
        .next()
        .act(shot);
    board
}

#[test]
fn with_limited_space_the_landing_fights_only_in_its_second_move_and_the_ogres_come_on_turn_5() {
    assert!(late_overrun().told("loses 2 "));
    assert_eq!(late_ogres().units(PANEUROPEAN, "Fencer").len(), 2);
}

/// It can buy so many of these and no more.
#[track_caller]
fn buy_the_most(board: &mut Board, kind: &str, most: u32) {
    board.refuses(board.purchase(json!({ kind: most + 1 })), &format!("the budget is {most}"));
    board.buy(json!({ kind: most }));
}

#[test]
fn customized_forces_are_40_armour_units_of_tanks_and_30_of_hovercraft_with_riders() {
    let mut board = open(ID, &["custom"]);
    board.refuses(board.purchase(json!({ "gev": 1 })), "cannot be bought");
    buy_the_most(&mut board, "heavy_tank", 40);
    board.next().skip_to(4, COMBINE, 1);
    board.refuses(board.purchase(json!({ "light_tank": 1 })), "cannot be bought");
    board.refuses(board.purchase(json!({ "gev_pc": 15, "infantry": 46 })), "the budget is 30");
    assert_eq!(riders(board.buy(json!({ "gev_pc": 15, "infantry": 45 }))), 45);
}

#[test]
fn bought_riders_land_in_the_second_move_too() {
    let mut board = open(ID, &["limited_space", "custom"]);
    board.buy(Value::Null).next().skip_to(4, COMBINE, 1).next().buy(Value::Null);
    assert_eq!(riders(&board), 36);
}

fn bid(variant: &str, first: i32, second: i32) -> Board {
    let mut board = open(ID, &[variant]);
    board.answer(first);
    assert!(!board.log(RED).contains(&first.to_string()));
    assert_eq!(board.seen_by(RED)["mission"]["gauges"].to_string().matches("\"bid\"").count(), 1);
    board.answer(second);
    board
}

fn has_swapped(board: &Board) -> bool {
    board.seen_by(RED)["sides"][COMBINE]["ours"] == true
}

#[test]
fn a_winning_total_bid_of_62_starts_25_to_37_and_lands_the_rest() {
    for start in [25, 37] {
        let mut board = bid("bid_total", 71, 62);
        assert!(has_swapped(&board));
        board.refuses(board.purchase(json!({ "heavy_tank": 24, "light_tank": 1 })), "at least 25");
        board.refuses(board.purchase(json!({ "heavy_tank": 37, "light_tank": 1 })), "the budget is 37");
        board.buy(json!({ "heavy_tank": start })).next().skip_to(4, COMBINE, 1);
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
    let fire = |tank: u64, target: Value| json!({ "type": "attack", "attack": { "guns": [{ "unit": tank }], "target": target, "terrain": "town" } });
    board.act(fire(tanks[0], town("G2-N 1510"))).roll(&[6]).settle(1);
    let rubble = board.ask(json!({ "type": "hex", "hex": "g2n1510" }));
    assert_eq!(
        (&rubble["hex"]["terrain"], &rubble["settled"], board.score(COMBINE)),
        (&json!("rubble"), &json!(true), 20)
    );

    board.refuses(fire(tanks[1], town("G2-N 1510")), "no town or forest");
    board.act(fire(tanks[1], json!({ "type": "hex", "feature": "road", "hex": "G2-N 1510" }))).settle(1);
    board.skip_to(2, COMBINE, 1);
    board.act(json!({ "type": "move", "unit": board.find(COMBINE, "Superheavy"), "hex": "G2-N 1510", "terrain": "town" }));
    assert_eq!(board.score(COMBINE), 20);
}

#[test]
fn a_shot_at_a_town_with_no_hex_is_warned_that_it_scores_nothing() {
    let mut board = begun(&[]);
    let guns = json!([{ "unit": board.next().find(COMBINE, "Heavy Tank") }]);
    let warning = |target: Value| {
        board.preview(&json!({ "attack": { "guns": guns, "target": target, "terrain": "town" } }))["warning"]
            .take()
    };
    assert_eq!(
        warning(json!({ "type": "hex", "feature": "terrain" })),
        "With no hex number, damage to the town scores nothing."
    );
    assert_eq!(warning(town("G2-N 1510")), Value::Null);
}
