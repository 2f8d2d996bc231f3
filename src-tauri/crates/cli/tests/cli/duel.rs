//! `duel`. Its games follow from the seed, so these figures do not vary.

use adjutant_engine::game::Game;
use adjutant_firefight::Firefight;
use adjutant_firefight::duel::duel;
use serde_json::Value;

use crate::shell::*;

/// The targets are for 1,000 games, which `scripts/duels` plays. These are the first of them.
fn sample(bots: &str, games: u32) -> Value {
    Shell::new().json(&format!("duel --bots {bots} --games {games} --seed 7"))
}

fn count(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

#[test]
fn with_the_map_it_asks_nothing_and_beats_the_other_bots() {
    for (bot, games, least) in [("random", 20, 18), ("nearest", 40, 34), ("asking", 40, 24)] {
        let tally = sample(&format!("solo,{bot}"), games);
        assert!(count(&tally["wins"][0]) >= least, "{tally}");
        assert_eq!(count(&tally["questions"]) > 0, bot == "asking", "{tally}");
    }
}

#[test]
fn with_no_map_it_still_beats_them() {
    for (bot, games, least) in [("random", 10, 8), ("nearest", 50, 30)] {
        let tally = sample(&format!("asking,{bot}"), games);
        assert!(count(&tally["wins"][0]) >= least, "{tally}");
        assert!(count(&tally["questions"]) <= count(&tally["orders"]), "{tally}");
    }
}

#[test]
fn the_temperaments_differ_in_style_and_neither_is_hopeless() {
    let tally = sample("bold,cautious", 40);
    let assaults = [0, 1].map(|bot| count(&tally["deeds"][bot]["assaulted"]));
    assert!(
        assaults[0] > 2 * assaults[1] && [0, 1].iter().all(|&bot| count(&tally["wins"][bot]) >= 10),
        "{tally}"
    );
}

#[test]
fn the_cores_change_no_result() {
    let scenario = adjutant_app::scenarios::bundled("the-orchard").unwrap();
    let table = Firefight::set_up(scenario.complete()).unwrap();
    let alone = duel(&table, ["solo", "nearest"].map(|bot| bot.parse().unwrap()), 5, 7).unwrap();
    let spread = Shell::new().json("duel the-orchard --bots solo,nearest --games 5 --seed 7");
    assert!(
        serde_json::json!(alone).as_object().unwrap().iter().all(|(key, it)| spread[key] == *it),
        "{spread}"
    );
    assert!(alone.deeds[0].entered > 0 && alone.deeds[1].entered == 0, "{alone:?}");
}

#[test]
fn every_bot_plays_every_bundled_firefight_to_its_end() {
    let shell = Shell::new();
    shell.write("odd.toml", &format!("rules.move_or_fire = true\nrules.specials = 'real'\n{SCENARIO}"));
    let listed = shell.json("scenario list");
    let firefights = listed
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["game"] == "firefight")
        .map(|it| it["id"].as_str().unwrap());
    for scenario in firefights.chain(["odd.toml"]) {
        for bots in ["solo,random", "bold,cautious", "nearest,asking"] {
            let tally = shell.json(&format!("duel {scenario} --bots {bots} --games 6"));
            assert!(count(&tally["draws"]) < 6, "{scenario}: {tally}");
        }
    }
    assert!(!shell.path("data").exists());
}

#[test]
fn the_solo_opponent_beats_the_others_under_each_bundled_rule_set() {
    let shell = Shell::new();
    for set in shell.json("rules list").as_array().unwrap() {
        for (bots, least, games) in [
            ("solo,random", 5, 6),
            ("solo,nearest", 8, 10),
            ("asking,random", 32, 40),
            ("asking,nearest", 60, 100),
        ] {
            let id = set["id"].as_str().unwrap();
            let tally = shell.json(&format!("duel --rules {id} --bots {bots} --games {games} --seed 7"));
            assert!(tally["wins"][0].as_u64() >= Some(least), "{id}: {tally}");
        }
    }
}

#[test]
fn bad_input_is_named() {
    let shell = Shell::new();
    shell.rejects("duel --bots solo", "two bots");
    shell.rejects("duel --bots solo,nearst", "nearest");
    shell.rejects("duel --games 0", "from 1 to");
    shell.rejects("duel hold-the-post", "not a firefight");
}
