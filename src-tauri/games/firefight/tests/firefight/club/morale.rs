//! Morale on any dice, over or under, and what calls for it.

use adjutant_firefight::view::Totals;

use super::*;

/// Regulars have a 7, and cover and a lost leader are worth 1.
fn on_2d6(more: &str) -> Table {
    blue_to_act(&format!(
        "[rules.buildings]
        soft.morale = 1
        medium.morale = 1
        hard.morale = 2
        [rules.morale]
        dice = 2
        die = 6
        green = 6
        regular = 7
        veteran = 8
        least = 2
        most = 12
        bad_failure = 3
        per_tenth_lost = 0
        leader_lost = -1
        cover = 1
        surrounded = -2
        desperate = 2
        outnumbered_two_to_one = -1
        outnumbered_three_to_one = -2
        outnumbering_two_to_one = 1
        {more}"
    ))
}

fn tested_in_cover(table: &Table) -> Table {
    table.after([
        by_hand(Correction::Cover { unit: XRAY, cover: true }),
        sent(json!({ "type": "test_morale", "unit": XRAY })),
    ])
}

fn bands(table: &Table) -> Vec<String> {
    let Some(Totals::Morale { bands }) = table.roll_due().totals else { panic!("no test is due") };
    bands.into_iter().map(|band| format!("{} {}", band.faces, band.outcome)).collect()
}

#[test]
fn two_dice_are_added_and_rolled_under() {
    let table = tested_in_cover(&on_2d6(""));
    assert_eq!(bands(&table), ["up to 8 holds", "9–11 pinned", "12 broken"]);
    assert_eq!(
        ["4 4", "4 5", "6 6"].map(|it| table.after([roll(it)]).unit(XRAY).morale),
        [Morale::Steady, Morale::Pinned, Morale::Broken]
    );
    table.refuses(roll("8"), "bad_dice");
}

#[test]
fn cover_helps_a_test_that_is_rolled_over_too() {
    let table = tested_in_cover(&on_2d6("over = true"));
    assert_eq!(bands(&table), ["up to 2 broken", "3–5 pinned", "6+ holds"]);
    table.after([roll("3 3")]).logged("Xray holds (morale 6+).");
}

#[test]
fn any_hit_can_call_for_one_test_after_the_losses() {
    let table = on_2d6("called_by = 'hit'").after([fire(BAKER, XRAY, 5), hits(2)]);
    for dead in [0, 2] {
        assert_eq!(table.after([losses(dead, 0), roll("6 2")]).unit(XRAY).morale, Morale::Pinned);
        assert_eq!(table.after([losses(dead, 0), roll("1 1")]).options().roll, None);
    }
}

#[test]
fn only_a_loss_that_leaves_half_or_less_can_call_for_it() {
    let mut table = on_2d6("called_by = 'half'").after([fire(ABLE, XRAY, 5), hits(3), losses(2, 1)]);
    assert_eq!(table.options().roll, None);
    assert_eq!(
        table.play([fire(BAKER, XRAY, 5), hits(1), losses(0, 1)]).roll_due().title,
        "Xray tests morale"
    );
}

#[test]
fn a_unit_can_overrule_its_qualitys_morale() {
    let mut file = scenario("");
    file["sides"][1]["units"][1]["stats"] = json!({ "morale": 30 });
    assert_eq!(tested_in_cover(&Table::of(file)).play([roll("1")]).morale_target(), 40);
}
