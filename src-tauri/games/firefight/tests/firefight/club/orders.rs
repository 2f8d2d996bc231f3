//! The order of fire and movement, moves in any length, and running.

use super::*;
use crate::buildings::street::{CARRIER, TANK, street, street_file};

fn run(unit: UnitId) -> Command {
    sent(json!({ "type": "move", "unit": unit, "run": true }))
}

#[test]
fn each_order_allows_what_it_says() {
    for (rules, fire_first, move_first) in [
        ("", true, false),
        ("rules.order = 'move_then_fire'", false, true),
        ("rules.order = 'either'", true, true),
        ("rules = { order = 'either', move_or_fire = true }", false, false),
    ] {
        let options = blue_to_act(rules).after([fire(ABLE, XRAY, 5), hits(0), moves(BAKER)]).options();
        assert_eq!(
            (options.movers.contains(&ABLE), options.firers.contains(&BAKER)),
            (fire_first, move_first),
            "{rules}"
        );
    }
}

#[test]
fn firing_after_moving_costs_its_modifier_and_the_move_can_come_with_the_shot() {
    let table = blue_to_act("rules = { order = 'move_then_fire', shooting.moved = -1 }");
    assert_eq!(table.preview(BAKER, XRAY, None, false).moved_modifier, Some(-1));
    assert_eq!(table.after([fire(BAKER, XRAY, 5)]).needs(), ["5+"]);
    assert_eq!(table.after([moves(BAKER), fire(BAKER, XRAY, 5)]).needs(), ["6+"]);
    let at_once = || aimed(BAKER, XRAY, 5, json!({ "moved": true }));
    assert!(table.after([at_once()]).unit(BAKER).acted.moved);
    table.after([at_once()]).logged("Baker fires at Xray (20 in, Moved −1).");
    blue_to_act("").refuses(at_once(), "fire_before_moving");
}

#[test]
fn a_shaken_vehicle_cannot_recover_by_a_move_and_then_fire() {
    let shaken =
        by_hand(Correction::Damage { unit: TANK, damage: Damage { shaken: true, ..Damage::default() } });
    street("rules.order = 'move_then_fire'")
        .after([shaken, moves(TANK)])
        .refuses(fire(TANK, XRAY, 5), "already_fired");
}

#[test]
fn a_move_is_any_length_by_kind_of_unit_or_for_one_unit() {
    let mut file = street_file("rules.movement = { foot = '6 in', with_wounded = '3½ in', tank = '9 in' }");
    file["sides"][0]["units"][1]["stats"] = json!({ "move": "25 cm" });
    let mut table = Table::of(file).after([wound(XRAY, 0)]);
    let allowances =
        |table: &Table| [ABLE, BAKER, XRAY, TANK, CARRIER].map(|unit| table.unit(unit).allowance);
    assert_eq!(allowances(&table), ["6 in", "10 in", "3.5 in", "9 in", "16 in"]);
    table.play([sent(json!({ "type": "set", "setting": { "type": "measure", "measure": "centimetres" } }))]);
    assert_eq!(allowances(&table), ["15 cm", "25 cm", "8.75 cm", "22.5 cm", "40 cm"]);
}

#[test]
fn a_run_takes_the_place_of_firing() {
    let table = blue_to_act("rules = { order = 'either', movement = { foot = '6 in', run = '3 in' } }");
    assert_eq!(table.unit(ABLE).run.as_deref(), Some("9 in"));
    table.after([run(ABLE)]).refuses(fire(ABLE, XRAY, 5), "already_fired");
    table.after([fire(ABLE, XRAY, 5), hits(0)]).refuses(run(ABLE), "already_fired");
    table.after([run(ABLE)]).logged("Able runs, and is in the open.");
    blue_to_act("").refuses(run(ABLE), "no_running");
}

#[test]
fn a_run_adds_its_length_an_immobilised_vehicle_has_no_move_and_an_old_move_costs_a_shot_nothing() {
    assert_eq!(
        ["", "rules.movement.run = 1"].map(|it| Table::new(it).unit(ABLE).run),
        [None, Some("12 in".to_owned())]
    );
    let stuck =
        by_hand(Correction::Damage { unit: TANK, damage: Damage { immobilised: true, ..Damage::default() } });
    assert_eq!(street("").after([stuck]).unit(TANK).allowance.as_str(), "0 in");

    let rules = "rules = { order = 'either', shooting.moved = -1 }";
    assert_eq!(
        blue_to_act(rules).after([moves(BAKER), END]).shot(BAKER, XRAY, 5, false).volleys[0].need,
        "5+"
    );
}
