//! A plus and a minus on every roll.

use super::*;
use crate::buildings::street::{CARRIER, GUNS, HUT, TANK, street};

fn plus(by: i32) -> Command {
    sent(json!({ "type": "modify", "by": by }))
}

fn label(table: &Table) -> String {
    table.roll_due().groups.remove(0).label
}

#[test]
fn a_shot_takes_one_on_each_of_its_tests_and_the_log_shows_them() {
    let aim = json!({ "modifier": -1, "save": 2, "damage": 1 });
    let mut table = blue_to_act("rules.save.check = true").after([aimed(BAKER, XRAY, 5, aim)]);
    assert_eq!((label(&table), table.roll_due().modifier), ("Rifle: 6+".into(), Some(-1)));
    assert_eq!(label(table.play([hits(3)])), "Saves on 2+");
    assert_eq!(label(table.play([hits(0)])), "1–3 dead, 4–5 wounded, 6 safe");
    table.logged("Baker fires at Xray (20 in, Agreed −1, Saves +2, Damage +1).");
}

#[test]
fn the_roll_that_is_due_can_be_changed_and_changed_back() {
    let mut table = blue_to_act("rules.save.check = true").after([fire(BAKER, XRAY, 5)]);
    assert_eq!(table.after([plus(1), plus(-1)]).roll_due(), table.roll_due());
    table.refuses(plus(-6), "cannot_hit");
    table.refuses(plus(i32::MAX), "out_of_bounds");
    assert_eq!(label(table.play([plus(1), plus(1)])), "Rifle: 3+");
    assert_eq!(label(table.play([roll("3 3 2"), plus(-1)])), "Saves on 5+");
    assert_eq!(table.play([roll("4 4")]).roll_due().modifier, Some(0));
    assert_eq!(table.play([plus(-2), roll("1 3")]).figures(XRAY), "ooooooow");
    assert_eq!(
        (table.roll_due().modifier_step, label(table.play([plus(5)]))),
        (5, "Passes on 65 or less".into())
    );
    table.play([roll("65")]).logged("Xray holds (morale 65, Agreed +5).");
    table.refuses(plus(1), "no_roll_due");
}

#[test]
fn armour_fire_checks_and_a_mines_hits_take_one_too() {
    let armour = street("").after([fire(TANK, CARRIER, 5), total(RollResult::HitsEach(vec![1])), plus(-3)]);
    assert!(label(&armour).starts_with("1–3 unharmed"));
    let at_the_hut =
        sent(json!({ "type": "fire", "firer": GUNS, "target": { "building": HUT }, "range": 5 }));
    assert!(label(&street("").after([at_the_hut, hits(1), plus(10)])).starts_with("1 check at 50 or less"));
    let mined = Table::holding("landmine", "").after([card(1), END, card(1), special(BLUE, [XRAY])]);
    assert_eq!(mined.after([plus(-2), roll("5")]).damage_due(), (XRAY, 3));
}

#[test]
fn an_assault_a_rally_and_a_test_take_one_with_the_order() {
    let table = blue_to_act("").after([make(DOG, Morale::Pinned)]);
    let assault =
        table.after([sent(json!({ "type": "assault", "unit": BAKER, "target": ZULU, "modifier": 2 }))]);
    assert_eq!([label(&assault), label(&assault.after([hits(0)]))], ["Hits on 3+", "Hits on 7+"]);
    assault.logged("Baker assaults Zulu, at an agreed +2.");
    for order in ["rally", "test_morale"] {
        let test = table.after([sent(json!({ "type": order, "unit": DOG, "modifier": -10 }))]);
        assert_eq!(label(&test), "Passes on 55 or less");
    }
}

#[test]
fn they_add_up_to_twenty_or_on_a_die_of_more_than_twenty_sides_by_fives_to_a_hundred() {
    let shot = blue_to_act("").after([fire(BAKER, XRAY, 6), plus(2), plus(3), plus(-1)]);
    assert_eq!((shot.roll_due().modifier, shot.needs()), (Some(4), vec!["2+".to_owned()]));
    shot.after([plus(16)]).refuses(plus(1), "out_of_bounds");

    let test = |rules| Table::new(rules).after([Command::TestMorale { unit: XRAY, modifier: 10 }]);
    assert_eq!((test("").roll_due().modifier, test("").roll_due().modifier_step), (Some(10), 5));
    test("").after([plus(90)]).refuses(plus(1), "out_of_bounds");
    test("rules.morale.die = 20").refuses(plus(11), "out_of_bounds");
    let fire_check = street("").after([crate::buildings::street::shell(GUNS, HUT, 1), hits(1)]);
    assert_eq!(fire_check.roll_due().modifier_step, 5);
    Table::new("rules.specials = 'table'").refuses(plus(1), "unmodifiable");
}

#[test]
fn a_plus_on_an_assaults_dice_or_on_the_damage_to_a_vehicle_helps() {
    let assault = sent(json!({ "type": "assault", "unit": BAKER, "target": ZULU }));
    assert_eq!(blue_to_act("").after([assault, plus(2), roll("2 3 4")]).damage_due(), (ZULU, 2));

    // A penetration of 4 against an armour of 1.
    let hit = street("").after([aimed(GUNS, CARRIER, 1, json!({ "damage": -2 })), hits(1)]);
    assert_eq!(hit.after([roll("2")]).damage(CARRIER), Damage::default());
    assert_eq!(hit.after([roll("3")]).damage(CARRIER), Damage { shaken: true, ..Damage::default() });
}

#[test]
fn a_preview_offers_one_only_for_a_roll_that_there_is() {
    let offered = |rules, target| {
        let preview = street(rules).preview(GUNS, target, None, false);
        (preview.save_modifier, preview.damage_modifier, preview.moved_modifier)
    };
    let other = "rules = { save.check = true, damage.check = false, order = 'either', shooting.moved = -1 }";
    assert_eq!([offered("", XRAY), offered("rules.shooting.moved = -1", XRAY)], [(false, true, None); 2]);
    assert_eq!(
        [offered(other, XRAY), offered(other, CARRIER)],
        [(true, false, Some(-1)), (false, true, Some(-1))]
    );
}
