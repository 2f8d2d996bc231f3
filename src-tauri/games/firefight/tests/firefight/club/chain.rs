//! A shot as a chain of tests: hit, save and damage, and then wounds.

use adjutant_firefight::editing::RuleSet;
use adjutant_firefight::shooting::worked::{Example, WorkedShot};
use adjutant_firefight::view::{Counted, Totals};

use super::*;
use crate::buildings::street::{CARRIER, TANK, street};

const QUALITIES: &str = r#"
rules.morale.enabled = false
rules.qualities = [
  { id = "militia", name = "Militia", hit = 5, save = 6, damage = 3, morale = 40 },
  { id = "line", name = "Line", hit = 4, save = 5, damage = 4, morale = 60 },
  { id = "guard", name = "Guard", hit = 3, save = 4, damage = 5, morale = 80, wounds = 2 },
]
"#;
const SAVES: &str = "rules.save = { check = true, cover = 1 }";

fn under(rules: &str) -> Value {
    scenario(&format!("{QUALITIES}{rules}"))
}

fn begun(file: Value) -> Table {
    Table::of(file).after([card(4)])
}

/// "4+" for each test of Baker's shot at Xray.
fn chain(table: &Table, range: u32, cover: bool) -> Vec<String> {
    table.shot(BAKER, XRAY, range, cover).chain.into_iter().map(|step| step.need).collect()
}

fn labels(table: &Table) -> Vec<(u32, String)> {
    table.roll_due().groups.into_iter().map(|group| (group.count, group.label)).collect()
}

#[test]
fn the_number_to_hit_comes_from_wherever_the_rules_say() {
    for (from, need) in [
        ("range", "7+"),
        ("bands", "8+"),
        ("fixed", "6+"),
        ("weapon", "2+"),
        ("firer", "3+"),
        ("target", "5+"),
    ] {
        let bands = "[{ up_to = '12 in', need = 3 }, { up_to = 9, need = 8 }]";
        let mut file = under(&format!(
            "weapons.rifle.hit = 2\nrules.shooting.need = {{ from = '{from}', number = 6, bands = {bands} }}"
        ));
        file["sides"][0]["units"][1]["quality"] = json!("veteran");
        file["sides"][1]["units"][1]["own_quality"] = json!("militia");
        assert_eq!(chain(&Table::of(file), 7, false)[0], need, "{from}");
    }
}

#[test]
fn range_bands_are_offered_one_each_and_end_the_range() {
    let table = blue_to_act(
        "rules.shooting.need = { from = 'bands', bands = [{ up_to = 2, need = 3 }, { up_to = '24 in', need = 5 }] }",
    );
    let bands = table.preview(BAKER, XRAY, None, true).bands.into_iter().map(|it| (it.distance, it.need));
    assert_eq!(json!(Vec::from_iter(bands)), json!([["8 in", "5+"], ["24 in", "7+"]]));
    table.refuses(fire(BAKER, XRAY, 7), "out_of_range");
}

#[test]
fn a_one_can_always_fail_and_the_top_face_always_pass_out_to_the_longest_range() {
    let table = blue_to_act("rules.shooting.need = { one_fails = true, top_passes = true }");
    assert_eq!(table.after([fire(BAKER, XRAY, 1), roll("1 2 3")]).hits_made(), 2);
    assert_eq!(table.after([fire_into_cover(BAKER, XRAY, 12), roll("9 10 1")]).hits_made(), 1);
    table.refuses(fire(BAKER, XRAY, 13), "out_of_range");
}

#[test]
fn weapons_modifiers_are_scaled_to_the_die() {
    let mut file = scenario("rules.shooting = { die = 6, scale_weapons = true }");
    file["sides"][0]["units"][1]["figures"] =
        json!([{ "weapon": "musket" }, { "weapon": "smg" }, { "weapon": "sniper" }]);
    assert_eq!(begun(file).play([fire(BAKER, XRAY, 4)]).needs(), ["6+", "5+", "2+"]);
}

#[test]
fn the_target_saves_and_cover_helps_and_penetration_does_not() {
    let mut table = begun(under(SAVES));
    assert_eq!(
        [chain(&table, 5, false), chain(&table, 5, true)].map(|it| it[..2].join(" ")),
        ["5+ 5+", "7+ 4+"]
    );
    table.play([fire(CHARLIE, XRAY, 5)]);
    table.after([total(RollResult::HitsEach(vec![1, 2]))]).refuses(hits(4), "out_of_bounds");
    table.play([roll("9 1 9 9 1 1")]);
    assert_eq!((table.roll_due().side, table.roll_due().counts), (RED, Counted::Saves));
    assert_eq!(labels(&table), [(1, "Saves on 5+".to_owned()), (2, "Saves on 6+".to_owned())]);
    assert_eq!(table.after([roll("5 5 6")]).damage_due(), (XRAY, 1));
    assert_eq!(table.after([hits(2)]).damage_due(), (XRAY, 1));
    assert_eq!(table.play([roll("6 6 6")]).options().roll, None);
    table.logged("Xray saves 3.");
}

#[test]
fn a_hit_that_cannot_be_saved_rolls_no_save_and_a_vehicle_keeps_its_armour() {
    let table = begun(under(&format!("{SAVES}\nweapons.rifle.pierce = 2")));
    assert_eq!(table.after([fire(BAKER, XRAY, 5), hits(2)]).damage_due(), (XRAY, 2));
    assert_eq!(street(SAVES).play([fire(TANK, CARRIER, 5), hits(1)]).roll_due().rule, "vehicles");
}

#[test]
fn damage_can_be_a_number_to_reach() {
    let table = begun(under("rules.damage.table = false")).after([fire(BAKER, XRAY, 5), hits(3)]);
    assert_eq!(labels(&table), [(3, "4+ kills".to_owned())]);
    assert_eq!(table.roll_due().totals, Some(Totals::Hits { least: 0, most: 3 }));
    assert_eq!(table.after([roll("3 4 6")]).figures(XRAY), "ooooooxx");
    assert_eq!(table.after([hits(2)]).figures(XRAY), "ooooooxx");
    table.refuses(losses(1, 1), "wrong_kind_of_result");
}

#[test]
fn any_test_can_be_left_out() {
    let table = begun(under(&format!("{SAVES}\nrules.shooting.check = false\nrules.damage.check = false")));
    assert_eq!(chain(&table, 12, false), ["5+"]);
    assert_eq!(table.after([fire(BAKER, XRAY, 12), roll("1 4 5")]).figures(XRAY), "ooooooxx");
}

#[test]
fn an_assaults_hits_are_saved_too_before_it_is_decided() {
    let assault = sent(json!({ "type": "assault", "unit": BAKER, "target": ZULU }));
    let mut table =
        begun(under(&format!("{SAVES}\nrules.damage.check = false"))).after([assault, hits(1), hits(1)]);
    table.play([hits(2), hits(1)]).logged("Zulu wins, 1 loss to 0.");
}

#[test]
fn results_go_to_one_figure_until_it_falls() {
    let mut file = under("rules.damage = { check = false, wounds = true }");
    file["sides"][1]["units"][3]["stats"] = json!({ "wounds": 3 });
    let mut table = begun(file).after([fire(BAKER, ZULU, 5), hits(2)]);
    let wounds = |table: &Table| json!(table.unit(ZULU).wounds);
    assert_eq!(
        (table.figures(ZULU), wounds(&table)),
        ("ooo".into(), json!({ "each": 3, "lost": 2, "figure": 2 }))
    );
    assert_eq!(table.to_do(), ["Zulu: Mark one figure: 2 of 3 wounds lost."]);
    assert_eq!(wounds(&table.after([Command::Casualty { unit: ZULU, dead: true }]))["lost"], 0);

    table.play([fire(ABLE, ZULU, 5), hits(5)]);
    assert_eq!(
        (table.figures(ZULU), wounds(&table)),
        ("oxx".into(), json!({ "each": 3, "lost": 1, "figure": 0 }))
    );
    table.refuses(correct(json!({ "type": "wounds", "unit": ZULU, "lost": 3 })), "out_of_bounds");
    table.play([correct(json!({ "type": "wounds", "unit": ZULU, "lost": 2 })), fire(DOG, ZULU, 5), hits(1)]);
    assert!(table.unit(ZULU).out);
}

#[test]
fn a_units_stats_count_only_where_the_rules_read_them() {
    let mut file = scenario("");
    file["sides"][1]["units"][1]["stats"] = json!({ "hit": 2, "save": 2, "wounds": 3 });
    file["sides"][1]["units"][1]["own_quality"] = json!("guard");
    assert_eq!(Table::of(file).view(), Table::new("").view());
}

#[test]
fn standard_troops_count_as_the_qualities_that_the_rules_name() {
    let names = |rules: &str| {
        let mut file = under(rules);
        file["sides"][0]["units"][0]["quality"] = json!("green");
        file["sides"][0]["units"][2]["quality"] = json!("veteran");
        let table = Table::of(file);
        [ABLE, BAKER, CHARLIE].map(|unit| table.unit(unit).quality_name)
    };
    assert_eq!(names(""), ["Militia", "Line", "Guard"]);
    assert_eq!(
        names("rules.quality_for = { regular = 'militia', veteran = 'line' }"),
        ["Militia", "Militia", "Line"]
    );
}

#[test]
fn a_shot_is_worked_through_from_a_rule_set_alone() {
    let rules = RuleSet::new(&under(&format!("{SAVES}\nrules.damage = {{ table = false, wounds = true }}")));
    let example = Example { range: Some(4), cover: true, target: Some("guard".into()), ..Example::default() };
    let worked = WorkedShot::of(&rules, &example).unwrap();
    assert_eq!(worked.title, "8 line figures (rifle) fire at 8 guard figures in cover, at 16 in.");
    let steps = [
        "To hit: roll 8 D10, needing 6+ (cover −2).",
        "To save: the target rolls a D6 for each hit: 3+ (cover +1).",
        "Damage: roll a D6 for each hit left: 5+ kills.",
        "It takes 2 results to fell a figure.",
    ];
    assert_eq!(worked.steps[..4], steps);
    assert!((worked.shot.unwrap().expected_wounds - 8.0 * 0.5 / 3.0 / 3.0).abs() < 1e-12);
    let faulty = RuleSet::new(&json!({ "rules": { "shooting": { "need": { "from": "bands" } } } }));
    assert!(WorkedShot::of(&faulty, &example).unwrap_err().contains("there is none yet"));
}

/// Xray's figures have three wounds each, and every hit takes one.
fn tough(rules: &str) -> Table {
    let mut file = scenario(rules);
    (file["rules"]["damage"]["wounds"], file["rules"]["damage"]["check"]) = (json!(true), json!(false));
    file["sides"][1]["units"][1] =
        json!({ "name": "Xray", "figures": [{ "count": 4 }], "stats": { "wounds": 3 } });
    begun(file)
}

fn lost(table: &Table) -> (u32, Option<u32>) {
    table.unit(XRAY).wounds.map(|it| (it.lost, it.figure)).unwrap()
}

#[test]
fn lost_wounds_carry_over_and_go_with_their_figure() {
    let hurt = tough("rules.morale.enabled = false").after([fire(BAKER, XRAY, 1), hits(2)]);
    let told = |table: &Table| {
        let hurt =
            |it: &Event| if let Event::Hurt { lost, figure, .. } = *it { Some((lost, figure)) } else { None };
        table.events.iter().filter_map(hurt).collect::<Vec<_>>()
    };
    let again = |count| hurt.after([fire(ABLE, XRAY, 1), hits(count)]);
    assert_eq!(told(&again(1)), [(2, Some(3)), (0, None)]);
    assert_eq!(told(&again(2)), [(2, Some(3)), (1, Some(2))]);
    assert_eq!(told(&again(3)), [(2, Some(3)), (2, Some(2))]);
    assert_eq!(told(&tough("").after([fire(BAKER, XRAY, 1), hits(3)])), []);

    let fit = by_hand(Correction::Figure { unit: XRAY, figure: 3, health: Health::Fit });
    assert_eq!(lost(&hurt.after([wound(XRAY, 0), fit])), (2, Some(3)));
    assert_eq!(lost(&hurt.after([wound(XRAY, 3)])), (0, None));

    let at_random = tough("rules.damage.random_casualties = true").after([fire(BAKER, XRAY, 1), hits(2)]);
    assert_eq!(at_random.after([fire(ABLE, XRAY, 1), hits(1)]).figures(XRAY), "ooox");
}

#[test]
fn half_strength_counts_wounds_and_a_shot_that_does_nothing_calls_for_no_test() {
    let is_tested = |count| {
        tough("rules.morale.called_by = 'half'")
            .after([fire(ABLE, XRAY, 1), hits(count)])
            .options()
            .roll
            .is_some()
    };
    assert_eq!([5, 6].map(is_tested), [false, true]);
    let halved = blue_to_act("rules.morale.called_by = 'half'").after([wound(ZULU, 0), wound(ZULU, 1)]);
    halved.after([fire(ABLE, ZULU, 1), hits(1), losses(0, 0)]).nothing_due();
}

#[test]
fn saves_are_counted_by_kind_where_the_hits_differ_in_their_damage() {
    let rules = "weapons.lmg.damage = 2\nrules = { save.check = true, damage = { table = false, need.from = 'weapon' } }";
    let shot = blue_to_act(rules).after([fire(ABLE, XRAY, 1)]);
    let each = |counts: &[u32]| total(RollResult::HitsEach(counts.to_vec()));
    for wrong in [hits(1), each(&[1])] {
        assert_eq!(
            shot.refuses(wrong, "wrong_kind_of_result"),
            "This roll takes faces, or the number of hits of each kind."
        );
    }
    let saving = shot.after([each(&[2, 1])]);
    assert!(saving.refuses(hits(1), "wrong_kind_of_result").contains("of each kind that passed"));
    let saved = saving.after([each(&[0, 2])]);
    assert!(saved.refuses(losses(1, 0), "wrong_kind_of_result").contains("the number that passed"));
    assert_eq!(saved.after([roll("2")]).unit(XRAY).fit, 7);

    let one_kind = blue_to_act(SAVES).after([fire(ABLE, XRAY, 1), hits(2)]);
    assert!(one_kind.refuses(each(&[1, 1]), "wrong_kind_of_result").contains("the number that passed"));
    assert!(one_kind.after([hits(0)]).refuses(hits(1), "wrong_kind_of_result").contains("dead and wounded"));
}

#[test]
fn an_assaults_hits_need_the_targets_own_numbers() {
    let assault = sent(json!({ "type": "assault", "unit": BAKER, "target": XRAY }));
    let table = begun(under("rules.save.check = true\nrules.damage.table = false"));
    assert_eq!(table.after([assault, hits(3), roll("4 4 5"), roll("3 4")]).unit(XRAY).fit, 7);
}
