//! Range, modifiers and the roll to hit.

use adjutant_firefight::spec::Measure;
use serde_json::json;

use crate::table::*;

fn measured(typed: &str) -> Command {
    fire_at(CHARLIE, XRAY, Range::Typed(typed.to_owned()), None)
}

fn steps(table: &Table, typed: &str) -> u32 {
    table.after([card(1), measured(typed)]).roll_due().shot.unwrap().steps
}

/// Baker is one figure with this weapon.
fn armed_with(weapon: &str, changes: &str) -> Table {
    let mut file = scenario(changes);
    file["sides"][0]["units"][1]["figures"] = json!([{ "weapon": weapon }]);
    Table::of(file).after([card(1)])
}

#[test]
fn a_part_of_a_step_counts_as_a_whole_one() {
    for (measure, cases) in [
        ("inches", &[("12", 3), ("12.1", 4), ("12,5", 4), ("12 1/2", 4), ("30.48 cm", 3), ("0", 1)][..]),
        ("centimetres", &[("30", 3), ("30,1", 4), ("300 mm", 3), ("12 in", 4), ("0.1", 1)]),
        ("hexes", &[("3", 3), ("12", 12), ("2 hexes", 2), ("0", 1)]),
    ] {
        let table = Table::new(&format!("rules.range.measure = '{measure}'"));
        for &(typed, expected) in cases {
            assert_eq!(steps(&table, typed), expected, "{typed} in {measure}");
        }
    }
}

#[test]
fn the_scenario_sets_the_step_and_the_players_their_tape() {
    let mut table = Table::new("rules.range = { step = '6 in', metric_step = '15 cm' }");
    assert_eq!(steps(&table, "30"), 5);
    table.play([set(Setting::Measure { measure: Measure::Centimetres })]);
    assert_eq!(steps(&table, "30"), 2);
}

#[test]
fn a_bad_range_is_refused_with_its_cause() {
    let table = Table::new("").after([card(1)]);
    assert!(table.refuses(measured("abc"), "bad_length").contains("“abc” is not a length"));
    assert!(table.refuses(measured("-1"), "bad_length").contains("negative"));
    let minus_one = fire_at(ABLE, XRAY, Range::Steps(-1.0), None);
    assert!(table.refuses(minus_one, "bad_length").contains("negative"));
    table.refuses(measured("999999 in"), "cannot_hit");

    let preview = table.preview(ABLE, XRAY, Some(Range::Typed("abc".to_owned())), false);
    assert_eq!((preview.shot, preview.refusal), (None, Some(table.refuses(measured("abc"), "bad_length"))));
}

#[test]
fn each_weapon_has_the_sheets_dice_and_reach() {
    for (weapon, dice, in_the_open, into_cover) in [
        ("rifle", 1, 10, 8),
        ("musket", 1, 6, 4),
        ("smg", 2, 8, 6),
        ("lmg", 3, 10, 8),
        ("hmg", 4, 12, 10),
        ("sniper", 1, 13, 11),
        ("rocket", 1, 9, 7),
        ("mortar", 2, 10, 10),
        ("light_gun", 1, 12, 10),
        ("canister", 6, 6, 4),
        ("field_gun", 2, 13, 11),
    ] {
        let table = armed_with(weapon, "");
        for (shot, reach) in [(fire as fn(_, _, _) -> _, in_the_open), (fire_into_cover, into_cover)] {
            let farthest = table.after([shot(BAKER, XRAY, reach)]);
            assert_eq!((farthest.roll_due().count, farthest.needs()), (dice, vec!["10+".into()]), "{weapon}");
            table.refuses(shot(BAKER, XRAY, reach + 1), "cannot_hit");
        }
        assert_eq!(table.preview(BAKER, XRAY, None, true).bands.len(), into_cover as usize, "{weapon}");
    }
}

#[test]
fn a_weapon_may_set_its_own_range() {
    let table = armed_with("pistol", "weapons.pistol.range = 2");
    assert_eq!(table.after([fire(BAKER, XRAY, 2)]).needs(), ["2+"]);
    table.refuses(fire(BAKER, XRAY, 3), "out_of_range");
}

#[test]
fn an_unarmed_unit_is_not_offered_a_shot() {
    let table = armed_with("stretcher", "weapons.stretcher.dice = 0");
    table.refuses(fire(BAKER, XRAY, 1), "unarmed");
    assert_eq!(table.options().firers, [ABLE, CHARLIE, DOG, EASY]);
}

#[test]
fn modifiers_add_and_each_die_is_read_against_its_own_weapon() {
    let mut table = Table::new("");
    table.play([make(CHARLIE, Morale::Pinned), card(1), fire_into_cover(CHARLIE, XRAY, 4)]);
    assert_eq!(table.needs(), ["7+", "5+"]);
    assert_eq!(table.play([roll("6 7  4 5 6 1")]).hits_made(), 3);
}

#[test]
fn only_fit_figures_fire() {
    let mut table = Table::new("");
    table.play([wound(ABLE, 7), Command::Casualty { unit: ABLE, dead: true }, card(1), fire(ABLE, XRAY, 1)]);
    assert_eq!(table.roll_due().count, 6);
}

#[test]
fn cover_is_remembered_as_last_told() {
    let mut table = Table::new("");
    table.play([card(2), fire_into_cover(BAKER, XRAY, 4), hits(0), fire(DOG, XRAY, 4)]);
    assert_eq!(table.needs(), ["6+"]);
    table.play([
        hits(0),
        Command::EndTurn,
        card(1),
        Command::Move { unit: XRAY, cover: Some(false), run: false },
    ]);
    assert_eq!(table.play([Command::EndTurn, card(1), fire(DOG, XRAY, 4)]).needs(), ["4+"]);
}

#[test]
fn units_that_are_out_or_in_reserve_neither_fire_nor_are_fired_at() {
    let off = |unit| by_hand(Correction::OnTable { unit, on_table: false });
    let mut table = Table::new("");
    table.play([make(BAKER, Morale::Routed), make(ZULU, Morale::Routed), off(DOG), off(XRAY), card(1)]);
    table.refuses(fire(BAKER, YANKEE, 1), "unit_is_out");
    table.refuses(fire(ABLE, ZULU, 1), "unit_is_out");
    table.refuses(fire(DOG, YANKEE, 1), "in_reserve");
    table.refuses(fire(ABLE, XRAY, 1), "in_reserve");
}

#[test]
fn house_rules_change_the_dice() {
    let mut table = Table::new(
        "rules.shooting = { die = 12, cover = -3 }
         rules.damage = { die = 8, dead_up_to = 1, wounded_up_to = 7 }",
    );
    table.play([card(1), fire_into_cover(BAKER, XRAY, 9)]);
    assert_eq!(table.needs(), ["12+"]);
    assert_eq!(table.play([roll("12 12 12"), roll("1 7 8")]).figures(XRAY), "oooooowx");
}

#[test]
fn a_guns_bands_follow_the_gun_and_its_odds_show_the_walls() {
    let mut file = scenario(r#"buildings = [{ name = "Hut", size = "150 x 100 mm", material = "wood" }]"#);
    file["sides"][0]["units"][0]["figures"] =
        serde_json::json!([{ "weapon": "field_gun" }, { "count": 4, "weapon": "musket" }]);
    file["sides"][1]["units"][1]["inside"] = "Hut".into();
    file["rules"]["buildings"]["soft"]["protection"] = 1.into();
    let table = Table::of(file);
    let needs: Vec<String> =
        table.preview(ABLE, XRAY, None, false).bands.into_iter().map(|band| band.need).collect();
    assert_eq!(needs[..6], ["1+", "1+", "1+", "1+", "2+", "3+"]);
    // Two dice at 6+, and only one point to lose.
    let shot = table.shot(ABLE, XRAY, 9, false);
    assert_eq!((shot.battering, shot.modifiers), (Some(vec![0.25, 0.75]), vec![]));
}

#[test]
fn the_bands_follow_the_weapon_with_the_most_hits_and_say_where_some_cannot_reach() {
    let mut file = scenario("");
    file["sides"][0]["units"][1]["figures"] =
        json!([{ "weapon": "sniper" }, { "weapon": "smg", "count": 3 }]);
    let table = Table::of(file).after([card(1)]);
    let bands = table.preview(BAKER, XRAY, None, false).bands;
    assert_eq!([7, 8].map(|it| (&*bands[it].need, bands[it].partial)), [("10+", false), ("6+", true)]);
    let volleys = table.shot(BAKER, XRAY, 1, false).volleys;
    assert_eq!(Vec::from_iter(volleys.iter().map(|it| (it.figures, it.dice))), [(1, 1), (3, 6)]);
    let steps = |range| table.after([fire_at(BAKER, XRAY, Range::Steps(range), None)]).shot_in_hand().steps;
    assert_eq!([0.0, 2.5].map(steps), [1, 3]);
}
