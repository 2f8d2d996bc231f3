//! All ten cards.

use adjutant_engine::game::Game;

use super::hall::*;

fn scores(attack_cards: &str, defence_cards: &str) -> Hall {
    let mut hall = Hall::with("B1 B2, B2 G1, R1 A2");
    let played = |order, cards: &str| if cards.is_empty() { order } else { with(order, cards) };
    hall.order(played(attack("B1", "R1", 1), attack_cards))
        .order(played(defend("R1", 1), defence_cards))
        .play();
    hall
}

#[test]
fn cards_change_the_scores_and_cost_their_points() {
    for (attacking, defending, attack, defence, blue, red) in [
        ("", "", 8, 5, 1, 0),
        ("", "ied", 8, 7, 1, 0),
        ("istar", "", 11, 5, 2, 0),
        ("advisors", "advisors", 10, 7, 1, 0),
        ("cyber", "", 8, 3, 3, 0),
        ("special-forces", "", 8, 3, 2, 0),
        ("cyber, special-forces", "", 8, 1, 4, 0),
        ("", "special-forces B1", 6, 5, 1, 1),
        ("", "special-forces B2", 8, 5, 1, 0),
    ] {
        let mut hall = scores(attacking, defending);
        assert_eq!(
            (hall.scores(attack, defence).paid("blue").0, hall.paid("red").0),
            (blue, red),
            "{attacking} {defending}"
        );
    }
}

#[test]
fn a_cyber_attack_in_defence_cancels_the_attacker_that_it_names() {
    let mut hall = scores("", "cyber B1, ied");
    hall.says("B1 does not attack: it is stopped by Cyber Attack");
    assert_eq!(
        (hall.unit("R1"), hall.paid("red"), hall.holds("r1", "cyber"), hall.holds("r1", "ied")),
        ("A2 4".into(), (2, 0), false, true)
    );
}

#[test]
fn one_card_of_a_name_counts_for_a_side_in_a_combat() {
    let mut hall = Hall::with("B1 B2, B2 B1, R1 A2");
    hall.refuses(with(attack("B1", "R1", 1), "istar, istar"), "Only one ISTAR Success");
    hall.order(with(attack("B1", "R1", 1), "istar"))
        .order(with(attack("B2", "R1", 1), "istar"))
        .play()
        .scores(19, 4);
}

#[test]
fn a_card_goes_only_with_the_orders_that_it_is_for() {
    let mut hall = Hall::with("B1 B2, R1 A2");
    hall.refuses(with(attack("R1", "B1", 1), "ied"), "IED Defence cannot go with");
    hall.refuses(with(defend("R1", 0), "cyber"), "must name one attacker")
        .refuses(with(fire("Drone", "R1"), "istar"), "cannot go with");
    hall.refuses_from("r1", json!({ "type": "play", "card": "ied", "unit": "R1" }), "goes with an order");
}

#[test]
fn a_reckless_charge_takes_no_test() {
    let mut hall = Hall::with("B1 B2, R1 A2 1");
    hall.order(with(attack("R1", "B1", 3), "charge")).resolve(6).run("publish").scores(7, 7);
}

#[test]
fn precise_fires_spare_the_site_which_can_then_be_repaired() {
    let mut hall = Hall::with("R1 D5");
    hall.order(with(fire("Drone", "R1"), "precision"))
        .order_by("un", json!({ "type": "repair", "site": "Port" }))
        .play();
    assert_eq!((hall.unit("R1"), hall.site("Port"), hall.support()), ("D5 3".into(), json!("ok"), [11, 10]));
}

#[test]
fn a_bomb_strikes_within_two_hexes_and_before_the_fighting() {
    let (mut hall, bomb) =
        (Hall::with("B1 C2 1, B2 D2, R1 A2"), |unit| json!({ "type": "play", "card": "bomb", "unit": unit }));
    hall.refuses_from("committee", bomb("B2"), "within 2 hexes of a RED unit");
    hall.order_by("committee", bomb("B1"))
        .order(go("B1", "C1"))
        .play()
        .says("B1 does not reach C1: it has been removed");
}

#[test]
fn recruits_restore_one_strength() {
    let (mut hall, recruit) =
        (Hall::with("B1 H1, R1 A2 2"), |unit| json!({ "type": "play", "card": "recruits", "unit": unit }));
    hall.refuses_from("advisors", recruit("B1"), "on a RED unit").order_by("advisors", recruit("R1")).play();
    assert_eq!((hall.unit("R1"), hall.paid("red")), ("A2 3".into(), (0, 0)));
}

#[test]
fn a_mob_bars_moves_landings_and_retreats_for_one_turn() {
    let mob = |hex| json!({ "type": "play", "card": "mob", "hex": hex });
    let mut hall = Hall::with("B1 H1, BM, BS A2, R1 B2");
    hall.refuses_from("o1", mob("B2"), "no RED unit").refuses_from("o1", mob("B6"), "hex of land");
    hall.order_by("o1", mob("H3")).order_by("o2", mob("G5")).order_by("committee", mob("A1"));
    hall.order(go("B1", "H3")).order(go("BM", "G5")).order(with(attack("R1", "BS", 2), "charge")).play();
    assert_eq!([hall.unit("B1"), hall.unit("BM"), hall.unit("BS")], ["H2 6", "afloat 6", "A2 2"]);
    assert_eq!(hall.begin().order(go("BM", "G5")).play().unit("BM"), "G5 6");
}

#[test]
fn an_empty_deck_is_made_again_from_its_discards() {
    let none = ["ied", "charge", "bomb", "istar", "cyber", "special-forces", "mob", "advisors", "precision"];
    let mut hall = Hall::of(
        &format!(
            "{SMALL}[cards]\nrecruits.copies = [0, 1]\n{}",
            none.map(|it| format!("{it}.copies = [0, 0]\n")).concat()
        ),
        1,
    );
    let hand = |hall: &Hall| hall.game.state().teams[3].stock.cards.len();
    assert_eq!((hand(hall.run("next")), hand(hall.play().run("next"))), (1, 1));
    hall.order_by("committee", json!({ "type": "play", "card": "recruits", "unit": "R1" }));
    assert_eq!((hand(hall.play()), hand(hall.run("next"))), (0, 1));
}
