//! A mix that cannot work is refused when it is written, with the reason.

use adjutant_engine::scenario::{Fault, Scenario};

use super::*;
use crate::GAMES;

#[test]
fn each_fault_names_its_key_and_its_reason() {
    let bands = |bands: &str| format!("rules.shooting.need = {{ from = 'bands', bands = [{bands}] }}");
    let quality = |id: &str, morale: u32| format!("{{ id = '{id}', name = '{id}', morale = {morale} }}");
    for (rules, path, reason) in [
        (
            "rules.activation = { system = 'cards', end_cards = 1, ending_card = 2 }".into(),
            "activation.ending_card",
            "the number of end cards (1)",
        ),
        (bands(""), "shooting.need.bands", "there is none yet"),
        (bands("{ up_to = '6 in', need = 3 }"), "shooting.need.bands.0.up_to", "end it at 8 in"),
        (
            bands("{ up_to = 3, need = 3 }, { up_to = 3, need = 4 }"),
            "shooting.need.bands.1.up_to",
            "farther off",
        ),
        (
            "rules.save = { check = true, need = { from = 'fixed', number = 7 } }".into(),
            "save.need",
            "a D6 cannot reach 7",
        ),
        (
            "rules.shooting = { die = 6, need = { from = 'fixed', number = 3 } }".into(),
            "buildings.hard.to_hit",
            "could never hit",
        ),
        (
            "rules.shooting = { check = false, longest_range = '3 in' }".into(),
            "shooting.longest_range",
            "nobody could fire",
        ),
        ("rules.morale = { dice = 2, die = 6 }".into(), "morale.regular", "2D6 goes up to 12"),
        ("rules.morale = { dice = 2, die = 6 }".into(), "buildings.hard.morale", "+50 would settle"),
        (
            format!("rules.qualities = [{}, {}]", quality("a", 50), quality("a", 60)),
            "qualities.1.id",
            "two qualities",
        ),
        (
            format!("rules = {{ qualities = [{}], quality_for.green = 'b' }}", quality("a", 50)),
            "quality_for.green",
            "unknown quality",
        ),
        (
            "rules.markers.pin = { most = 3, out_at = 4 }".into(),
            "markers.pin.out_at",
            "the most that it can have (3)",
        ),
        ("rules.movement.foot = '6'".into(), "movement.foot", "needs a unit"),
        ("rules.order = 'only_one'".into(), "order", "unknown choice"),
    ] {
        let rules: String = rules;
        let faults = Scenario::from_partial(scenario(&rules), GAMES).unwrap_err();
        let is_it = |fault: &Fault| fault.path[1..].join(".") == path && fault.message.contains(reason);
        assert!(faults.iter().any(is_it), "{rules}: {faults:?}");
    }
}

#[test]
fn a_card_cannot_put_on_a_marker_that_the_rules_lack() {
    let file =
        scenario("rules.markers.smoke = {}\ncards.fog.effects = [{ mark_table = { marker = 'smok' } }]");
    assert_eq!(
        Scenario::from_partial(file, GAMES).unwrap_err()[0].message,
        "unknown marker “smok”: did you mean “smoke”?"
    );
}

#[test]
fn what_is_switched_off_is_not_looked_at() {
    set_up(scenario("rules = { activation = { end_cards = 1, ending_card = 2 }, save.need.from = 'bands' }"));
    set_up(scenario("rules.morale = { enabled = false, dice = 2, die = 6 }"));
}

#[test]
fn a_rule_may_go_right_up_to_what_can_work() {
    let changes = r#"
    rules.vehicles = { shaken = 5, immobilised = 5 } |
    rules.vehicles = { shaken = 6, immobilised = 5 } | cannot be above
    rules.save = { check = true, need = { from = "fixed", number = 6 } } |
    rules.shooting.longest_range = "3 in" |
    rules.range = { measure = "centimetres", step = "5 cm" } | set the step in centimetres
    rules.range = { measure = "centimetres", step = "10 cm" } |
    rules.range = { measure = "centimetres", step = "2 in" } |
    rules.range = { measure = "inches", step = "5 cm" } |
    rules.morale.die = 20 |
    rules.morale = { die = 20, over = true } | D20 goes up to 20
    rules.morale = { dice = 2, enabled = false, die = 6 }; rules.markers.pin = {} |
    rules.morale = { dice = 2, enabled = false, die = 6 }; rules.markers.pin.test_to_act = true | 2D6 goes up to 12
    rules.morale = { dice = 2, enabled = false, die = 6 }; rules.markers.pin.lose_on_rally = 1 | 2D6 goes up to 12
    rules.morale = { dice = 2, die = 40 } |
    rules.morale = { dice = 2, die = 40, least = 80 } | "least"
    rules.morale = { dice = 2, die = 40, least = 1, most = 1 } | "most"
    rules.morale = { dice = 2, die = 40, least = 1, most = 2 } |
    rules.morale = { dice = 2, die = 40, cover = 77 } |
    rules.morale = { dice = 2, die = 40, cover = 78 } | would settle a roll
    "#;
    crate::scenario_files::assert_judged(changes);
}
