use super::book::*;

const ID: &str = "holidays";
const ATTACKER: usize = 0;
const DEFENDER: usize = 1;

/// In the attacker's first fire phase, with a town hex for each face.
fn raid(variants: &[&str], force: Value, towns: &[u32]) -> Board {
    let mut board = open(ID, variants);
    board.muster(ATTACKER, None, force).next().next().answer(towns.len() as i32);
    for (place, &face) in towns.iter().enumerate() {
        assert_eq!(board.stage()["side"], DEFENDER);
        board.roll_for(&format!("Town hex {}", place + 1), &[face]);
    }
    board
}

/// Each of the guns is a unit and a count. Spillover does nothing.
fn volley(board: &mut Board, guns: &[(u64, u8)], target: Value, face: u32) {
    let guns: Vec<Value> =
        guns.iter().map(|(unit, count)| json!({ "unit": unit, "weapon": 0, "count": count })).collect();
    let terrain = (target["feature"] == "terrain").then_some("town");
    board.act(json!({ "type": "attack", "attack": { "guns": guns, "target": target, "terrain": terrain }, "face": face }));
    board.settle(1);
}

fn feature(feature: &str) -> Value {
    json!({ "type": "hex", "feature": feature })
}

fn garrison(board: &Board) -> Vec<String> {
    let counters =
        board.units(DEFENDER, "").into_iter().skip(5).map(|id| board.counter(id)["record"].clone());
    counters.map(|it| format!("{} {}", it["strength"], it["code"].as_str().unwrap())).collect()
}

fn example(damaged: usize) -> Board {
    let mut board = raid(&[], json!({ "heavy_tank": 11, "light_tank": 1 }), &[1, 3, 6, 4, 6, 1, 1, 1, 1]);
    assert_eq!(garrison(&board), ["1 GEV-PC", "3 INF", "1 INF", "3 INF"]);
    let (tanks, squads) = (board.units(ATTACKER, "Heavy Tank"), board.units(DEFENDER, "Infantry"));
    let (dora, carrier) = (board.find(DEFENDER, "Dora"), board.find(DEFENDER, "GEV-PC"));
    let bridges = vec![("stream_bridge", 6), ("river_bridge", 6)];
    let shots = [bridges, vec![("terrain", 5); 6], vec![("terrain", 3); damaged]].concat();
    for (&tank, (what, face)) in tanks.iter().zip(shots) {
        volley(&mut board, &[(tank, 1)], feature(what), face);
    }

    board.end_turn().declare(DEFENDER, "activate", dora).next();
    board.fire((squads[1], 0), unit(board.find(ATTACKER, "Light Tank")), 6);
    for (turn, victims) in (1..).zip(tanks[4..].chunks(3)) {
        for (gun, &tank) in [(dora, 1), (squads[0], 3), (squads[2], 3)].into_iter().zip(victims) {
            volley(&mut board, &[gun], unit(tank), 6);
        }
        board.skip_to(turn + 1, if turn < 3 { DEFENDER } else { ATTACKER }, 1).next();
    }

    for (&tank, target) in tanks.iter().zip([dora, carrier, squads[1]]) {
        volley(&mut board, &[(tank, 1)], unit(target), 6);
    }
    board.skip_to(5, ATTACKER, 1).next();
    for (pair, target) in tanks.chunks(2).zip([squads[0], squads[2]]) {
        volley(&mut board, &[(pair[0], 1), (pair[1], 1)], unit(target), 6);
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
    let lines = board.view()["sides"][ATTACKER]["score_lines"].clone();
    let points: Value = lines.as_array().unwrap().iter().map(|it| it["points"].clone()).collect();
    assert_eq!(points, json!([30, 6, 8, 20, 12, 14 + 6, -45]));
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
        let mut board = raid(&[], json!({ "infantry": squads }), &[1]);
        for id in board.skip_to(2, ATTACKER, 1).units(ATTACKER, "") {
            board.escape(id);
        }
        assert_eq!((board.score(ATTACKER), board.result().as_str()), (net, result));
    }
}

#[test]
fn a_damaged_town_that_falls_scores_only_as_rubble_and_a_bridge_whoever_drops_it() {
    let mut board = raid(&[], json!({ "heavy_tank": 2 }), &[6]);
    let town = json!({ "type": "hex", "feature": "terrain", "hex": "G1 0505" });
    for (tank, score) in board.units(ATTACKER, "").into_iter().zip([2, 5]) {
        volley(&mut board, &[(tank, 1)], town.clone(), 3);
        assert_eq!(board.score(ATTACKER), score);
    }
    let squads = board.end_turn().next().find(DEFENDER, "Infantry");
    volley(&mut board, &[(squads, 3)], feature("stream_bridge"), 6);
    assert_eq!(board.score(ATTACKER), 8);
}

#[test]
fn each_town_is_rolled_for_once() {
    let mut board = raid(&[], Value::Null, &[1, 2, 3, 4, 5, 6]);
    assert_eq!(garrison(&board), ["1 TK", "1 GEV-PC", "1 INF", "2 INF", "3 INF"]);
    assert_eq!(board.skip_to(2, ATTACKER, 1).next().due(), "");
}

fn surprise() -> Board {
    let mut board = raid(&[], json!({ "light_tank": 2 }), &[4, 4]);
    let (squads, tank) = (board.units(DEFENDER, "Infantry"), board.find(ATTACKER, "Light Tank"));
    board.declare(DEFENDER, "surprise", squads[0]).answer(tank as i32).choose("No more");
    board.fire((squads[0], 0), unit(tank), 3);
    assert_eq!(board.counter(tank)["fate"], "destroyed");
    board.end_turn().refuses(declaration(DEFENDER, "surprise", squads[1]), "does not allow");
    board
}

#[test]
fn a_squad_that_turns_out_among_attackers_fires_first_in_an_overrun() {
    assert_eq!(surprise().score(ATTACKER), 2 - 3, "the town is damaged, and the tank lost");
}

#[test]
fn the_defender_buys_one_more_armour_unit_each_turn_from_6_to_9() {
    let mut board = raid(&[], json!({ "gev": 1 }), &[1]);
    assert_eq!(board.skip_to(5, DEFENDER, 1).due(), "");
    for funds in 1..=4 {
        let too_many = board.skip_to(5 + funds, DEFENDER, 1).purchase(json!({ "gev": funds + 1 }));
        board.refuses(too_many, &format!("the budget is {funds}")).buy(json!({ "gev": funds }));
    }
    assert_eq!(board.skip_to(10, DEFENDER, 1).due(), "");
    assert_eq!(board.units(DEFENDER, "GEV").len(), 10);
}

fn railway() -> Board {
    let mut board = raid(&[], json!({ "gev": 1 }), &[4]);
    let (dora, decoy, gev) =
        (board.find(DEFENDER, "Dora"), board.find(DEFENDER, "Decoy"), board.find(ATTACKER, ""));
    let roll_on = |id: u64, hex: &str| json!({ "type": "move", "unit": id, "hex": hex });
    let shot = json!({ "type": "attack", "attack": { "guns": [{ "unit": dora, "weapon": 0, "count": 1 }], "target": unit(gev) } });
    board.end_turn().next().refuses(shot, "forbids").next().refuses(roll_on(dora, "G1 0302"), "holds it");
    board.skip_to(2, DEFENDER, 1).declare(DEFENDER, "activate", dora).declare(DEFENDER, "activate", decoy);
    board.refuses(roll_on(dora, "G1 0302"), "no movement").next().next();
    board.act(roll_on(dora, "G1 0302")).act(roll_on(decoy, "G1 0902")).end_turn();
    for id in [dora, decoy] {
        assert_eq!(board.seen_by(BLUE)["units"][id as usize]["record"], Value::Null);
    }
    board.refuses(declaration(ATTACKER, "passed", dora), "does not allow");
    board.declare(ATTACKER, "sight", decoy).declare(ATTACKER, "sight", dora);
    assert!(board.log(BLUE).contains("was a dummy") && board.log(BLUE).contains("Dora"));
    board.end_turn().declare(DEFENDER, "derailed", dora);
    board
}

#[test]
fn markers_wait_for_a_squad_and_then_move_unseen_after_the_fire_phase() {
    assert_eq!(railway().score(ATTACKER), 12);
}

fn gustav() -> Board {
    let mut board = raid(&["gustav"], json!({ "gev": 1 }), &[1]);
    let gun = board.find(DEFENDER, "Gustav");
    assert!(board.counter(gun)["record"]["figures"].as_str().unwrap().starts_with("10/10 D1"));
    board.end_turn().refuses(declaration(DEFENDER, "activate", gun), "does not allow");
    board.end_turn().declare(ATTACKER, "passed", gun);
    board
}

#[test]
fn gustav_is_worth_18_to_an_attacker_that_passes_through_it() {
    assert_eq!(gustav().score(ATTACKER), 18);
}

#[test]
fn the_east_wind_swaps_the_edges() {
    let mut board = raid(&["east_wind"], json!({ "gev": 1 }), &[1]);
    let gev = board.skip_to(2, ATTACKER, 1).find(ATTACKER, "GEV");
    assert!(board.ask(json!({ "type": "orders", "unit": gev })).to_string().contains("by the west edge"));
    assert!(board.skip_to(6, DEFENDER, 1).buy(Value::Null).told("from the east edge"));
}

#[test]
fn snow_slows_all_but_infantry_and_stops_nothing() {
    let force =
        json!({ "heavy_tank": 1, "mobile_howitzer": 1, "gev": 1, "gev_pc": 1, "infantry": 1, "mark_1": 1 });
    let board = raid(&["snow"], force, &[1]);
    let moves =
        |id| board.counter(id)["record"]["figures"].as_str().unwrap().rsplit(' ').next().unwrap().to_owned();
    let units = board.units(ATTACKER, "").into_iter().chain(board.units(DEFENDER, "Dora"));
    assert_eq!(units.map(moves).collect::<Vec<_>>(), ["M2", "M1", "M3-2", "M2-1", "M2", "M2", "M0-1"]);
}

#[test]
fn a_four_can_turn_out_a_heavy_weapons_team() {
    assert_eq!(garrison(&raid(&["weapons_teams"], Value::Null, &[4, 5])), ["1 HWT", "2 INF"]);
}

#[test]
fn the_attacker_has_twelve_armour_units_or_a_pair_of_ogres() {
    let buying = |force| json!({ "type": "muster", "side": ATTACKER, "force": force });
    let ogres = |board: &Board| {
        let codes =
            board.units(ATTACKER, "Mark").into_iter().map(|id| board.counter(id)["record"]["code"].clone());
        codes.collect::<Value>()
    };
    let mut board = open(ID, &[]);
    board.refuses(buying(json!({ "mark_2": 1, "gev": 5 })), "the budget is 12");
    assert_eq!(ogres(board.act(buying(json!({ "mark_2": 1, "gev": 4 })))), json!(["II"]));
    assert_eq!(
        ogres(open(ID, &["two_ogres"]).refuses(buying(json!({ "gev": 1 })), "has its force")),
        json!(["I", "II"])
    );
    let mut board = open(ID, &["two_mark_ones"]);
    board.refuses(buying(json!({ "gev": 5 })), "the budget is 4");
    assert_eq!(ogres(board.act(buying(Value::Null))), json!(["I", "I"]));
}

fn blast() -> Board {
    let mut board = raid(&[], json!({ "missile_crawler": 1 }), &[1]);
    board.refuses(declaration(ATTACKER, "blasted", None), "does not allow");
    board.act(json!({ "type": "launch", "unit": board.find(ATTACKER, "Missile Crawler") })).next();
    board.act(json!({ "type": "blast", "blast": {} })).declare(ATTACKER, "blasted", None);
    board
}

#[test]
fn a_town_hex_that_a_blast_wrecks_is_declared_and_scored() {
    assert_eq!(blast().score(ATTACKER), 5);
}

#[test]
fn it_plays_out() {
    plays_out(ID, &[example(3), surprise(), railway(), gustav(), blast()]);
}

#[test]
fn what_each_town_held_is_kept_on_the_defenders_sheet() {
    let board = raid(&[], Value::Null, &[2, 1, 6]);
    assert_eq!(
        board.view()["sides"][DEFENDER]["notes"],
        json!(["Town hex 1: Truck 6.", "Town hex 3: Infantry 7."])
    );
}
