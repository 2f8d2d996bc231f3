//! Exact odds, against another program's and against the game itself.

use adjutant_firefight::shooting::odds::{Odds, roll_needed, standard_rules};
use serde_json::{Value, json};

use crate::table::*;

#[track_caller]
pub fn assert_close(got: &[f64], expected: &[f64]) {
    let close = got.len() == expected.len() && got.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-12);
    assert!(close, "{got:?} is not {expected:?}");
}

fn check(case: &Value) {
    let (range, modifier) =
        (case["range"].as_u64().unwrap() as u32, case["modifier"].as_i64().unwrap() as i32);
    let volley = |dice: &Value| {
        let dice = dice.as_str().unwrap();
        let (count, own) = dice.find(['+', '-']).map_or((dice, "0"), |sign| dice.split_at(sign));
        vec![roll_needed(range, modifier + own.parse::<i32>().unwrap()); count.parse().unwrap()]
    };
    let needs: Vec<i32> = case["dice"].as_array().unwrap().iter().flat_map(volley).collect();
    let odds = Odds::of(&needs, 10, &standard_rules().damage, None);
    for (key, got) in [("hits", odds.hits), ("casualties", odds.casualties), ("dead", odds.dead)] {
        assert_close(&got, &serde_json::from_value::<Vec<f64>>(case[key].clone()).unwrap());
    }
}

/// odds.json has values from icepool 2.1.3. A longer list in the same form may lie beside the checkout.
#[test]
fn odds_match_icepool() {
    let longer = std::fs::read_to_string("../../../../shared/odds.json").ok();
    for file in [include_str!("odds.json")].into_iter().chain(longer.as_deref()) {
        let file: Value = serde_json::from_str(file).unwrap();
        let cases = file["cases"].as_array().unwrap();
        assert!(cases.len() >= 3);
        cases.iter().for_each(check);
    }
}

pub fn every_roll(count: u32, sides: u32) -> impl Iterator<Item = Command> {
    (0..sides.pow(count)).map(move |n| {
        let faces = (0..count).map(|die| n / sides.pow(die) % sides + 1).collect();
        Command::Roll { result: RollResult::Faces(faces) }
    })
}

/// The odds of the shot in hand, found by playing every face of every die.
fn enumerated(aiming: &Table) -> Odds {
    let dice = aiming.roll_due().count;
    let count = |table: &Table, health| table.game.state().units[ZULU.index()].count(health) as usize;
    let mut by_hits: Vec<Vec<Table>> = vec![Vec::new(); dice as usize + 1];
    for roll in every_roll(dice, 10) {
        let table = aiming.after([roll]);
        let Some(&Event::HitsRolled { hits, .. }) = table.events.get(aiming.events.len()) else { panic!() };
        by_hits[hits as usize].push(table);
    }
    let mut odds = Odds { hits: Vec::new(), casualties: Vec::new(), dead: Vec::new() };
    let add = |list: &mut Vec<f64>, k: usize, chance: f64| {
        list.resize(list.len().max(k + 1), 0.0);
        list[k] += chance;
    };
    for (hits, tables) in by_hits.iter().enumerate() {
        let chance = tables.len() as f64 / 10_f64.powi(dice as i32);
        add(&mut odds.hits, hits, chance);
        let endings: Vec<Table> = match tables[0].options().roll {
            Some(roll) => every_roll(roll.count, roll.sides).map(|roll| tables[0].after([roll])).collect(),
            None => vec![tables[0].clone()],
        };
        for end in &endings {
            let chance = chance / endings.len() as f64;
            add(&mut odds.casualties, count(aiming, Health::Fit) - count(end, Health::Fit), chance);
            add(&mut odds.dead, count(end, Health::Dead), chance);
        }
    }
    odds
}

#[test]
fn capped_odds_match_every_roll_played_out() {
    for (fit, wounded, damage) in [
        (1, 0, "check = true"),
        (2, 0, "check = true"),
        (1, 1, "check = true"),
        (2, 3, "check = true"),
        (5, 0, "check = true"),
        (1, 1, "check = false"),
        (2, 1, "dead_up_to = 1, wounded_up_to = 5, random_casualties = true"),
    ] {
        let mut file = scenario(&format!("rules = {{ morale.enabled = false, damage = {{ {damage} }} }}"));
        file["sides"][0]["units"][1]["figures"] = json!([{ "weapon": "smg" }, { "weapon": "sniper" }]);
        file["sides"][1]["units"][3]["figures"] = json!([{ "count": fit + wounded }]);
        let mut table = Table::of(file).after((0..wounded).map(|figure| wound(ZULU, figure)));
        let shown = table.shot(BAKER, ZULU, 4, true).odds;
        let played = enumerated(table.play([card(1), fire_into_cover(BAKER, ZULU, 4)]));
        assert_close(&shown.hits, &played.hits);
        assert_close(&shown.casualties, &played.casualties);
        assert_close(&shown.dead, &played.dead);
    }
}
