//! Attacks, fires, retreats, the city and the end of the game.

use super::hall::*;

#[test]
fn each_row_of_the_table_begins_at_its_odds() {
    for (attack_score, result, losses, support) in [
        (20, "Epic Win", "B2 6,A1 1", [11, 10]),
        (19, "Win", "B2 5,A1 2", [10, 9]),
        (12, "Win", "B2 5,A1 2", [10, 9]),
        (11, "Marginal Win", "B2 5,A1 3", [10, 10]),
        (8, "Marginal Win", "B2 5,A1 3", [10, 10]),
        (7, "Indecisive", "B2 5,A2 3", [10, 10]),
        (4, "Indecisive", "B2 5,A2 3", [10, 10]),
        (3, "Lose", "B2 4,A2 4", [9, 10]),
        (2, "Lose", "B2 4,A2 4", [9, 10]),
    ] {
        let mut hall = Hall::with("B1 B2, R1 A2");
        hall.correct(json!({ "type": "combat", "unit": "B1", "value": attack_score - 1 }));
        hall.order(attack("B1", "R1", 1)).play().says(&format!("A2: {result}\""));
        let found = format!("{},{}", hall.unit("B1"), hall.unit("R1"));
        assert_eq!((found, hall.support()), (losses.to_owned(), support), "{attack_score}");
    }
    let mut hall = Hall::with("O1 B2, B1 A2");
    hall.order(attack("O1", "B1", 1)).play().scores(3, 7).says("Bad Lose");
    assert_eq!((hall.unit("O1"), hall.support()), ("removed".into(), [10, 8]));
}

#[test]
fn an_illegal_attack_is_explained() {
    let mut hall = Hall::with("B1 B2, B2 B3, BM, R1 A2, R2 G3");
    hall.refuses(attack("B1", "R2", 1), "B1 is not beside R2").refuses(attack("B1", "B2", 1), "own side");
    hall.refuses(attack("B1", "R1", 0), "at least 1 Ammo").refuses(attack("B1", "R1", 8), "at most 7 Ammo");
    hall.refuses(attack("BM", "R2", 1), "G3 is not on the coast")
        .refuses(attack("R1", "BM", 1), "BM is afloat");
    hall.refuses(attack("B1", "R3", 1), "R3 has been removed");
    hall.refuses_from("brigade", attack("B1", "R1", 1), "takes its orders from 1st Battlegroup");
}

#[test]
fn a_defence_is_paid_only_if_it_is_attacked() {
    let mut hall = Hall::with("GI B2, R1 A2, R2 G3");
    hall.order(with(defend("R1", 2), "ied")).order(with(defend("R2", 4), "ied")).order(attack("GI", "R1", 4));
    hall.clone().resolve(6).run("publish").says("GI does not attack: it refuses");
    assert_eq!(hall.clone().resolve(6).run("publish").paid("red"), (0, 0));
    hall.play().scores(8, 8);
    assert_eq!((hall.paid("red"), hall.holds("r1", "ied"), hall.holds("r2", "ied")), ((0, 2), false, true));
}

#[test]
fn combats_go_by_hex_and_a_unit_that_retreats_loses_its_order() {
    let mut hall = Hall::with("B1 B2, R1 A2");
    hall.order(attack("B1", "R1", 1)).order(attack("R1", "B1", 4)).play();
    hall.says("R1 retreats to A1").says("R1 does not attack: it has retreated");
    assert_eq!((hall.unit("B1"), hall.paid("red")), ("B2 5".into(), (1, 4)));

    let mut hall = Hall::with("B1 B2, R1 A2");
    hall.order(attack("B1", "R1", 7))
        .order(go("R1", "A1"))
        .play()
        .says("R1 does not reach A1: it has retreated");
}

#[test]
fn an_attacker_whose_target_has_followed_up_finds_nothing() {
    let mut hall = Hall::with("B1 B2, R1 A2, R2 C3");
    hall.order(attack("B1", "R1", 7)).order(attack("R2", "B1", 1)).resolve(1).run("publish");
    hall.choose("B1", Some("A2")).says("R2 does not attack: its target has gone");
}

#[test]
fn attackers_are_asked_in_turn_and_only_one_follows_up() {
    let mut hall = Hall::with("B1 F3, B2 F2, R2 G3");
    hall.order(attack("B2", "R2", 1)).order(attack("B1", "R2", 1)).resolve(1).run("publish");
    assert_eq!(hall.view()["choice"]["hexes"], json!(["H2", "H3"]));
    let choose = |unit, hex| json!({ "type": "choose", "unit": unit, "hex": hex });
    let (blue, red) = (hall.seat("b1", "commander"), hall.seat("r2", "commander"));
    assert!(hall.attempt(blue, choose("R2", "H2")).unwrap_err().contains("2nd Defence Battalion"));
    assert!(hall.attempt(red, choose("R2", "G2")).unwrap_err().contains("H2 or H3"));
    assert_eq!(hall.seen_by(blue)["choice"]["options"], json!([]));
    hall.wait(19).choose("R2", Some("H3"));
    assert!(hall.attempt(Seat::Umpire, choose("B2", "G3")).is_err());
    hall.wait(20).choose("B2", Some("G3"));
    assert_eq!([hall.unit("B1"), hall.unit("B2"), hall.unit("R2")], ["F3 5", "G3 5", "H3 2"]);
    assert_eq!(hall.view()["board"]["sites"][hall.id("sites", "Airfield")]["holder"], 0);
}

#[test]
fn unanswered_a_retreat_takes_the_first_hex_and_nobody_follows() {
    let mut hall = Hall::with("B1 F3, R2 G3");
    hall.order(attack("B1", "R2", 7)).play();
    assert_eq!([hall.unit("B1"), hall.unit("R2")], ["F3 5", "G2 2"]);
}

#[test]
fn a_lander_comes_ashore_only_by_following_up() {
    let mut hall = Hall::with("BM, R1 D5");
    hall.order(attack("BM", "R1", 7)).order(fire("Fixed-wing", "R1")).order(fire("Drone", "R1"));
    hall.resolve(1).run("publish");
    assert_eq!(hall.view()["choice"]["hexes"], json!(["C5", "D4", "E5"]));
    hall.choose("R1", Some("D4")).choose("BM", Some("D5")).scores(13, 4);
    assert_eq!(
        (hall.unit("BM"), hall.site("Port"), hall.support()),
        ("D5 5".into(), json!("destroyed"), [9, 9])
    );
}

#[test]
fn fires_on_their_own_take_strength_and_each_does_damage() {
    let mut hall = Hall::with("R2 G3, BS F4");
    hall.order(fire("Drone", "R2")).order(fire("Fixed-wing", "R2")).order(fire("Naval fires", "R2"));
    hall.order(fire("Artillery", "R2")).play().says("no attack for it to support");
    assert_eq!((hall.unit("R2"), hall.site("Airfield")), ("G3 1".into(), json!("destroyed")));
    assert_eq!((hall.support(), hall.paid("blue")), ([8, 10], (4, 3)));
}

#[test]
fn fires_do_nothing_if_their_attack_is_refused() {
    let mut hall = Hall::with("GT G2, R2 G3");
    hall.order(attack("GT", "R2", 1)).order(fire("Drone", "R2")).resolve(4).run("publish");
    assert_eq!(
        (hall.unit("R2"), hall.site("Airfield"), hall.paid("blue")),
        ("G3 4".into(), json!("ok"), (2, 2))
    );
}

#[test]
fn artillery_must_be_ashore_and_in_reach_and_uses_its_units_order() {
    Hall::with("BS, R1 A2").refuses(fire("Artillery", "R1"), "must be ashore");
    Hall::with("BS E2, R1 A2").refuses(fire("Artillery", "R1"), "reaches 3 hexes, and A2 is 4 away");
    let mut hall = Hall::with("BS D2, B1 B2, R1 A2");
    hall.order(go("BS", "D1"))
        .order(fire("Artillery", "R1"))
        .order(attack("B1", "R1", 1))
        .play()
        .scores(11, 4);
    assert_eq!(hall.unit("BS"), "D2 4");
}

fn repair(site: &str, unit: Option<&str>) -> Value {
    json!({ "type": "repair", "site": site, "unit": unit })
}

#[test]
fn a_site_is_repaired_one_step_a_turn_and_never_when_it_was_hit() {
    let mut hall = Hall::with("BS C2, R1 D5");
    hall.refuses_from("un", repair("Hospital", None), "is intact").refuses_from(
        "b1",
        repair("Port", None),
        "cannot repair",
    );
    hall.refuses(repair("Port", Some("BS")), "reaches 1 hex")
        .refuses(repair("Port", Some("R1")), "no engineers");
    hall.order(repair("Waterworks", Some("BS"))).order(fire("Naval fires", "R1"));
    hall.order_by("un", repair("Port", None)).order_by("un", repair("Fuel depot", None));
    hall.order_by("advisors", repair("Fuel depot", None)).order_by("advisors", repair("Power station", None));
    hall.play().says("it was hit this turn").says("it has had its repair");
    let sites = ["Waterworks", "Port", "Fuel depot", "Power station"].map(|site| hall.site(site));
    assert_eq!((json!(sites), hall.support()), (json!(["ok", "destroyed", "damaged", "ok"]), [11, 11]));
}

#[test]
fn only_red_rebuilds_and_only_to_its_starting_strength() {
    let (mut hall, rebuild) =
        (Hall::with("B1 A1 3, R1 D5 2, R2 G3"), |unit| json!({ "type": "rebuild", "unit": unit }));
    hall.refuses(rebuild("B1"), "BLUE cannot rebuild")
        .order(rebuild("R1"))
        .order(rebuild("R1"))
        .order(rebuild("R2"))
        .play();
    assert_eq!((hall.unit("R1"), hall.unit("R2"), hall.paid("red")), ("D5 3".into(), "G3 4".into(), (4, 0)));
}

#[test]
fn information_operations_are_netted_and_then_clamped() {
    let (mut hall, inform) = (Hall::with("B1 A1"), |lower| json!({ "type": "inform", "lower": lower }));
    hall.correct(json!({ "type": "support", "side": 0, "value": 20 }))
        .correct(json!({ "type": "support", "side": 1, "value": 1 }));
    hall.refuses_from("brigade", inform(true), "cannot run information");
    hall.order_by("expeditionary", inform(true))
        .order_by("expeditionary", inform(false))
        .order_by("committee", inform(false))
        .play();
    assert_eq!(
        (hall.support(), hall.paid("blue"), &hall.view()["phase"]),
        ([20, 1], (7, 0), &json!("results"))
    );
}

#[test]
fn both_tracks_at_nothing_is_a_draw() {
    let mut hall = Hall::with("B1 A1");
    for (side, team) in ["expeditionary", "committee"].into_iter().enumerate() {
        hall.correct(json!({ "type": "support", "side": side, "value": 1 }))
            .order_by(team, json!({ "type": "inform", "lower": true }));
    }
    assert_eq!(hall.play().view()["verdict"]["headline"], "A draw");
}

#[test]
fn after_turn_eight_support_and_standing_sites_are_scored() {
    let mut hall = Hall::with("B1 D3, B2 F5");
    hall.order(go("B1", "D4"));
    for _ in 1..8 {
        hall.play().run("next");
    }
    let verdict = hall.play().view()["verdict"].take();
    assert_eq!(
        verdict["why"],
        "BLUE scores 12, for support 10 and 1 site. RED scores 22, for support 10 and 6 sites."
    );
    assert_eq!(verdict["winner"], 1);
}
