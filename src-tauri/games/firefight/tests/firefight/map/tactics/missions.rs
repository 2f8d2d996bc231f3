//! Blinds, support, and whatever else a mission scores.

use super::*;

const HIDDEN: &str = "hidden = true\nfigures = [{ count = 8 }]";
const CART: Placed = ("Cart", "vehicle = { kind = 'truck' }", [17.5, 0.0]);

fn gate() -> Value {
    json!([{ "kind": "objective", "at": [0, 10], "size": [1, 1], "label": "Gate" }])
}

#[test]
fn it_spots_a_blind_and_springs_its_own_only_for_a_good_shot() {
    let mut table =
        situation("", json!([]), &[("Able", RIFLES, [9.0, 9.0])], &[("Xray", HIDDEN, [9.0, 5.0])]);
    table.orders_it(1, "tries to spot Blind 1");
    let wood = json!([piece("wood", [8.0, 10.0], [2.0, 2.0])]);
    let is_hidden = |y| {
        let mut table =
            situation("", wood.clone(), &[("Able", HIDDEN, [9.0, 10.1])], &[("Xray", RIFLES, [9.0, y])]);
        table.orders(1);
        table.unit(FIRST).hidden.is_some_and(|it| json!(it) == "blind")
    };
    assert!(is_hidden(0.0) && !is_hidden(6.0));
}

#[test]
fn it_calls_shells_on_a_crowd_and_the_map_says_who_is_under_them() {
    let mortars = "support.mortars = { name = 'Mortars', side = 'blue', radio = false, scatter = false }";
    let red = [("Xray", RIFLES, [1.0, 1.0]), ("Yankee", RIFLES, [1.8, 1.0]), ("Zulu", RIFLES, [17.0, 0.0])];
    let mut table = situation(mortars, json!([]), &[("Able", RIFLES, [9.0, 11.9])], &red);
    let order = table.orders_it(1, "calls for Mortars");
    assert_eq!(order.aim, None, "the target is a secret");
    table.orders(1);
    assert!(table.unit(UnitId(1)).fit + table.unit(UnitId(2)).fit < 16 && table.unit(UnitId(3)).fit == 8);
}

#[test]
fn it_blinds_a_gun_that_it_cannot_answer() {
    let smoke = "support.smoke = { name = 'Smoke', side = 'blue', kind = 'smoke', radio = false, scatter = false, delay = 0 }";
    let muskets = "figures = [{ count = 8, weapon = 'musket' }]";
    let red = [("Guns", "figures = [{ count = 2, weapon = 'hmg' }]", [9.0, 2.0])];
    let mut table = situation(smoke, json!([]), &[("Able", muskets, [9.0, 9.0])], &red);
    table.orders_it(1, "calls for Smoke");
    assert_eq!(table.map().smoke.len(), 1);
}

#[test]
fn it_fetches_civilians_and_leads_them_out() {
    let mission = "exits = [{ name = 'The gate' }]\n\
        civilians = [{ name = 'Doctors', figures = 2, escorted_by = ['blue'], rescue = 10 }]";
    let mut table = situation(mission, gate(), &[("Able", RIFLES, [1.0, 11.0])], &[CART]);
    table.play([place(UnitId(2), [5.0, 9.0])]).orders_it(3, "takes Doctors along");
    table.orders_it(4, "leaves by the gate");
    assert_eq!(table.view().scores[0].total, 20);
}

#[test]
fn a_convoy_makes_for_the_exit_that_a_formula_scores() {
    let mission = "exits = [{ name = 'The east edge' }]\n\
        score = [{ name = 'Loads', side = 'blue', points = '10 * units_exited(load)' }]";
    let blue = [
        ("Lorry", "tags = ['load']\nvehicle = { kind = 'truck' }", [1.0, 9.0]),
        ("Able", RIFLES, [16.0, 7.0]),
    ];
    let mut table = situation(mission, json!([]), &blue, &[("Cart", CART.1, [0.0, 0.0])]);
    assert_eq!(table.orders_it(6, "leaves by the east edge").unit, FIRST);
}

#[test]
fn it_takes_a_prisoner_where_that_scores_and_walks_him_off() {
    let mission = "exits = [{ name = 'The gate' }]\nrules.prisoners = { enabled = true, points_off = 10 }";
    let red = [("Sentries", "figures = [{ count = 3 }]", [3.0, 8.5]), CART];
    let mut table = situation(mission, gate(), &[("Able", RIFLES, [2.0, 10.5])], &red);
    table.play([make(UnitId(1), Morale::Broken)]).orders_it(1, "assaults Sentries. To take prisoners.");
    table.orders_it(3, "leaves by the gate");
}

#[test]
fn a_medic_with_nothing_to_shoot_at_gives_first_aid() {
    let squad = "figures = [{ medic = true }, { count = 4 }]";
    let mut table = situation("", json!([]), &[("Able", squad, [1.0, 11.0])], &[CART]);
    table.play([wound(FIRST, 2)]).orders_it(1, "gives first aid");
}
