//! Moves and landings.

use super::hall::*;

#[test]
fn an_illegal_move_is_explained() {
    let mut hall = Hall::with("B1 A1, BM, R1 B2, R2 G3, R3 D5");
    hall.refuses(go("B1", "E1"), "4 hexes away")
        .refuses(go("B1", "B2"), "The enemy holds B2")
        .refuses(go("B1", "A1"), "already");
    hall.refuses(go("B1", "A4"), "halts as soon as it is beside an enemy")
        .refuses(go("B1", "Z9"), "off the map");
    hall.refuses(go("BM", "A6"), "is sea")
        .refuses(go("BM", "A4"), "not on the coast")
        .refuses(go("BM", "D5"), "The enemy holds");
    hall.refuses(json!({ "type": "move", "unit": "BM", "hex": "A5", "by_air": true }), "no airfield");
}

#[test]
fn a_unit_that_starts_beside_an_enemy_may_leave() {
    assert_eq!(Hall::with("B1 B2, R1 A2").order(go("B1", "E2")).play().unit("B1"), "E2 6");
}

#[test]
fn units_move_by_their_ids_and_a_blocked_one_stops_short() {
    let mut hall = Hall::with("B1 A1, B2 A1, B3 A2, R1 H1");
    hall.order(go("B3", "A4")).order(go("B2", "A4")).order(go("B1", "A4")).play();
    assert_eq!(["B1", "B2", "B3"].map(|unit| hall.unit(unit)), ["A4 6", "A4 6", "A3 6"]);

    let mut hall = Hall::with("GI A1, O1 A5");
    hall.order(go("O1", "A2")).order(go("GI", "A3")).play().says("O1 stops at A4, short of A2");
}

fn landed(port: &str, hexes: [&str; 5]) -> Vec<String> {
    let (mut hall, units) = (Hall::with("B1, B2, B3, BM, BS"), ["B1", "B2", "B3", "BM", "BS"]);
    hall.correct(json!({ "type": "site", "site": "Port", "state": port, "holder": 1 }));
    for (unit, hex) in units.into_iter().zip(hexes).rev() {
        hall.order(json!({ "type": "move", "unit": unit, "hex": hex, "by_air": hex == "G3" }));
    }
    assert_eq!(hall.play().paid("blue"), (10, 0));
    units.map(|unit| hall.unit(unit).split(' ').next().unwrap().to_owned()).into()
}

#[test]
fn a_flotilla_lands_one_unit_or_two_at_an_intact_port_and_the_air_wing_one() {
    assert_eq!(landed("ok", ["A5", "B5", "C5", "G3", "G3"]), ["A5", "B5", "afloat", "G3", "afloat"]);
    assert_eq!(landed("ok", ["D5", "A5", "D5", "B5", "D5"]), ["D5", "A5", "D5", "afloat", "afloat"]);
    assert_eq!(landed("damaged", ["D5", "A5", "D5", "B5", "D5"]), ["D5", "A5", "afloat", "afloat", "afloat"]);
}

#[test]
fn attackers_take_the_ships_first_and_an_enemy_port_is_a_beach() {
    let mut hall = Hall::with("B1, B3, BM, BS, R1 D5");
    hall.correct(json!({ "type": "site", "site": "Port", "state": "ok", "holder": 1 })).order(go("B1", "A5"));
    hall.order(attack("B3", "R1", 1)).order(attack("BM", "R1", 1)).order(attack("BS", "R1", 1)).play();
    hall.scores(8, 4)
        .says("BS does not attack: no ship was free")
        .says("B1 does not reach A5: no ship was free");
}

#[test]
fn a_destroyed_airfield_takes_no_landing() {
    let mut hall = Hall::with("B1");
    hall.correct(json!({ "type": "site", "site": "Airfield", "state": "destroyed" }));
    hall.refuses(json!({ "type": "move", "unit": "B1", "hex": "G3", "by_air": true }), "destroyed");
}

#[test]
fn a_tap_on_a_hex_offers_what_is_legal_or_else_says_why_not() {
    let hall = Hall::with("B1 B2, R1 A2");
    let ask = |hex| {
        hall.ask(
            hall.seat("b1", "operations"),
            json!({ "type": "orders", "team": "b1", "piece": { "unit": "B1" }, "hex": hex }),
        )
        .unwrap()
    };
    let offer = &ask("A2")["offers"][0];
    assert_eq!(
        (&offer["text"], &offer["cost"], &offer["ammo"]),
        (
            &json!("B1 attacks R1 in A2, with 1 Ammo"),
            &json!({ "ap": 1, "ammo": 1, "cards": [] }),
            &json!([1, 7])
        )
    );
    assert_eq!(ask("H1")["offers"][0]["fault"], "H1 is 6 hexes away, and a move is 3 hexes at most.");
    let reach = ask("H1")["reach"].to_string();
    assert!(reach.contains("A2") && reach.contains("E2") && !reach.contains("F2"), "{reach}");
}
