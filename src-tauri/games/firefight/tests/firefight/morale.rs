//! Morale tests and rallies.

use adjutant_firefight::view::Totals;
use serde_json::json;

use crate::table::*;

fn test(unit: UnitId) -> Command {
    Command::TestMorale { unit, modifier: 0 }
}

/// The highest face on which Xray holds.
fn target(table: &Table) -> usize {
    let testing = table.after([test(XRAY)]);
    (1..=100)
        .filter(|face| testing.after([roll(&face.to_string())]).unit(XRAY).morale == Morale::Steady)
        .count()
}

fn xray_as(quality: &str, changes: &str) -> Table {
    let mut file = scenario(changes);
    file["sides"][1]["units"][1]["quality"] = json!(quality);
    Table::of(file)
}

#[test]
fn the_target_starts_from_quality() {
    assert_eq!(["green", "regular", "veteran"].map(|quality| target(&xray_as(quality, ""))), [50, 65, 80]);
}

#[test]
fn each_full_tenth_lost_costs_5_and_the_leader_10() {
    let mut table = Table::new("");
    assert_eq!(target(&table.after([wound(XRAY, 0)])), 50);
    // Of eight figures: 1, 2, 3, 5, 6, 7 and 8 full tenths.
    let targets = [1, 2, 3, 4, 5, 6, 7].map(|figure| target(table.play([wound(XRAY, figure)])));
    assert_eq!(targets, [60, 55, 50, 40, 35, 30, 25]);
}

#[test]
fn the_target_stays_within_5_and_95() {
    let cover = by_hand(Correction::Cover { unit: XRAY, cover: true });
    assert_eq!(target(&xray_as("veteran", "rules.morale.veteran = 90").after([cover])), 95);
    assert_eq!(target(&xray_as("green", "").after((0..7).map(|figure| wound(XRAY, figure)))), 5);
}

#[test]
fn a_failure_is_one_step_down_and_by_more_than_30_is_two() {
    use Morale::*;
    for (before, expected) in [
        (Steady, [Steady, Pinned, Pinned, Broken, Broken]),
        (Pinned, [Pinned, Broken, Broken, Routed, Routed]),
        (Broken, [Broken, Routed, Routed, Routed, Routed]),
    ] {
        let table = Table::new("").after([make(XRAY, before), test(XRAY)]);
        let after = ["65", "66", "95", "96", "00"].map(|face| table.after([roll(face)]).unit(XRAY));
        assert_eq!(after.each_ref().map(|unit| unit.morale), expected);
        assert!(after.iter().all(|unit| unit.out == (unit.morale == Routed)));
    }
}

#[test]
fn a_squad_tests_once_after_a_shot_that_costs_it_a_casualty() {
    let hit = Table::new("").after([card(1), fire(ABLE, XRAY, 1), hits(3)]);
    assert_eq!(hit.after([losses(0, 0)]).options().roll, None);
    let mut hurt = hit.after([losses(1, 2)]);
    assert_eq!((hurt.roll_due().side, hurt.roll_due().sides), (RED, 100));
    assert_eq!(hurt.play([roll("1")]).options().roll, None);
}

#[test]
fn a_pinned_squad_may_not_advance_and_a_broken_one_may_not_fire() {
    let table = Table::new("").after([make(BAKER, Morale::Pinned), make(DOG, Morale::Broken), card(2)]);
    assert_eq!(table.unit(BAKER).restriction, Some("may not advance"));
    assert_eq!(table.unit(DOG).restriction, Some("must fall back"));
    table.refuses(fire(DOG, XRAY, 1), "broken");
    assert_eq!(table.after([moves(DOG), fire(BAKER, XRAY, 4)]).needs(), ["5+"]);
}

#[test]
fn a_rally_is_one_step_up_or_no_change() {
    let table = Table::new("").after([make(BAKER, Morale::Broken), card(1), rally(BAKER)]);
    let after = ["1", "65", "66", "100"].map(|face| table.after([roll(face)]).unit(BAKER).morale);
    assert_eq!(after, [Morale::Pinned, Morale::Pinned, Morale::Broken, Morale::Broken]);
}

#[test]
fn a_rally_takes_the_place_of_firing() {
    let mut table = Table::new("").after([make(BAKER, Morale::Broken), make(DOG, Morale::Pinned), card(1)]);
    table.refuses(rally(ABLE), "already_steady");
    table.after([moves(DOG)]).refuses(rally(DOG), "fire_before_moving");
    table.after([fire(DOG, XRAY, 1), hits(0)]).refuses(rally(DOG), "already_fired");
    table.play([rally(BAKER), roll("1")]);
    table.refuses(fire(BAKER, XRAY, 1), "already_fired");
    table.refuses(rally(BAKER), "already_fired");
    table.refuses(rally(DOG), "no_activations_left");
    assert_eq!(table.options().movers, [BAKER]);
}

#[test]
fn a_verdict_can_be_entered_if_some_face_gives_it() {
    let table = Table::new("").after([test(XRAY)]);
    let Some(Totals::Morale { bands }) = table.roll_due().totals else { panic!("no bands") };
    let bands: Vec<String> = bands.iter().map(|band| format!("{}: {}", band.faces, band.outcome)).collect();
    assert_eq!(bands, ["up to 65: holds", "66–95: pinned", "96+: broken"]);
    assert_eq!(table.after([verdict(Verdict::FailedBadly)]).unit(XRAY).morale, Morale::Broken);
    xray_as("veteran", "").after([test(XRAY)]).refuses(verdict(Verdict::FailedBadly), "impossible_verdict");
}

#[test]
fn without_morale_nobody_tests() {
    let mut table = Table::new("rules.morale.enabled = false");
    table.play([card(1), fire(ABLE, XRAY, 1), hits(7), losses(7, 0)]);
    assert_eq!((table.options().roll, table.unit(XRAY).morale), (None, Morale::Steady));
    table.refuses(test(XRAY), "no_morale");
}
