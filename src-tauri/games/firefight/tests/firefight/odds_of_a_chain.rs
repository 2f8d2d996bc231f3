//! The odds of a shot with any tests, against icepool's and against every roll played out.

use adjutant_firefight::shooting::odds::Odds;
use adjutant_firefight::view::{Answer, Question};
use serde_json::{Value, json};

use crate::mixes;
use crate::odds::{assert_close, every_roll};
use crate::table::*;

fn table(rules: &Value, weapons: Value, figures: &Value, wounds: &Value) -> Table {
    let mut file = scenario("");
    (file["rules"], file["sides"][0]["units"][1]["figures"]) = (rules.clone(), weapons);
    file["sides"][1]["units"][3] =
        json!({ "name": "Zulu", "figures": [{ "count": figures }], "stats": { "wounds": wounds } });
    Table::of(file)
}

/// Of Baker's shot at Zulu. None if it is refused.
fn shown(table: &Table, shot: &Value) -> Option<Odds> {
    let mut question = shot.clone();
    (question["type"], question["firer"], question["target"]) = (json!("shot"), json!(BAKER), json!(ZULU));
    let question: Question = serde_json::from_value(question).unwrap();
    let Ok(Answer::Shot(preview)) = table.game.ask(Seat::Shared, question) else { panic!("{shot}") };
    Some(preview.shot?.odds)
}

/// Without the outcomes at its end that cannot happen.
fn possible(chances: &[f64]) -> &[f64] {
    &chances[..=chances.iter().rposition(|&chance| chance > 0.0).unwrap()]
}

#[test]
fn they_match_icepool() {
    let file: Value = serde_json::from_str(include_str!("odds_of_a_chain.json")).unwrap();
    for case in file["cases"].as_array().unwrap() {
        let weapons = json!([{ "count": 6 }, { "weapon": "hmg" }]);
        let odds =
            shown(&table(&case["rules"], weapons, &case["figures"], &case["wounds"]), &case["shot"]).unwrap();
        for (key, got) in [("hits", odds.hits), ("casualties", odds.casualties)] {
            assert_close(possible(&got), &serde_json::from_value::<Vec<f64>>(case[key].clone()).unwrap());
        }
    }
}

/// Every way that the rolls that are due can end, with its chance. Ways that meet go on as one.
fn endings(table: Table, chance: f64) -> Vec<(Table, f64)> {
    let Some(roll) = table.options().roll else { return vec![(table, chance)] };
    let (each, mut next) = (chance / f64::from(roll.sides.pow(roll.count)), Vec::<(Table, f64)>::new());
    for after in every_roll(roll.count, roll.sides).map(|faces| table.after([faces])) {
        match next.iter_mut().find(|(it, _)| it.game.state() == after.game.state()) {
            Some((_, sum)) => *sum += each,
            None => next.push((after, each)),
        }
    }
    next.into_iter().flat_map(|(table, chance)| endings(table, chance)).collect()
}

#[test]
fn they_match_every_roll_played_out_under_random_mixes_of_the_tests() {
    let mut compared = 0;
    for seed in 0..40 {
        let mut rules = mixes::sound(seed).spelled_out()["rules"].take();
        rules.as_object_mut().unwrap().retain(|key, _| !["activation", "markers"].contains(&key.as_str()));
        (rules["morale"]["enabled"], rules["specials"]) = (json!(false), json!("off"));
        // Three dice where that is quick, of weapons that differ in what they need and in what a hit does.
        let first = if rules["shooting"]["die"] == 6 { "smg" } else { "rifle" };
        let weapons = json!([{ "weapon": first }, { "weapon": "light_gun" }]);
        let (figures, wounds) = (1 + seed % 3, 1 + seed / 3 % 2);
        let mut table = table(&rules, weapons, &json!(figures), &json!(wounds));
        table.play((figures > 1 && seed % 2 == 0).then_some(wound(ZULU, 0)));
        if table.unit(ZULU).wounds.is_some() && seed % 4 < 2 {
            table.play([by_hand(Correction::Wounds { unit: ZULU, lost: 1 })]);
        }
        let by = seed as i32 % 3 - 1;
        let mut shot =
            json!({ "range": 1 + seed % 3, "cover": seed % 5 < 2, "aim": { "save": by, "damage": -by } });
        let Some(shown) = shown(&table, &shot) else { continue };
        (shot["type"], shot["firer"], shot["target"]) = (json!("fire"), json!(BAKER), json!(ZULU));

        let count = |table: &Table, health| table.game.state().units[ZULU.index()].count(health) as usize;
        let (mut casualties, mut dead) = (vec![0.0; shown.casualties.len()], vec![0.0; shown.dead.len()]);
        for (end, chance) in endings(table.after([card(1), serde_json::from_value(shot).unwrap()]), 1.0) {
            casualties[count(&table, Health::Fit) - count(&end, Health::Fit)] += chance;
            dead[count(&end, Health::Dead)] += chance;
        }
        assert_close(&shown.casualties, &casualties);
        assert_close(&shown.dead, &dead);
        compared += 1;
    }
    assert!(compared > 30, "{compared}");
}
