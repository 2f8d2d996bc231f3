//! `duel`. Its games follow from the seed, so these figures do not vary.

use crate::shell::*;

fn solos_wins_against(bot: &str) -> u64 {
    let tally = Shell::new().json(&format!("duel --bots solo,{bot} --games 1000 --seed 7"));
    let [ours, theirs, draws, questions, orders] =
        [&tally["wins"][0], &tally["wins"][1], &tally["draws"], &tally["questions"], &tally["orders"]]
            .map(|it| it.as_u64().unwrap());
    assert!(ours + theirs + draws == 1000 && questions <= orders, "{tally}");
    ours
}

#[test]
fn the_solo_opponent_beats_random_play_four_times_in_five() {
    assert_eq!(solos_wins_against("random"), 997);
}

#[test]
fn the_solo_opponent_beats_firing_at_the_nearest_three_times_in_five() {
    assert_eq!(solos_wins_against("nearest"), 789);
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
        for bots in ["solo,random", "bold,cautious", "nearest,solo"] {
            let tally = shell.json(&format!("duel {scenario} --bots {bots} --games 6"));
            assert!(tally["draws"].as_u64().unwrap() < 6, "{scenario}: {tally}");
        }
    }
    assert!(!shell.path("data").exists());
}

#[test]
fn the_solo_opponent_beats_the_others_under_each_bundled_rule_set() {
    let shell = Shell::new();
    for set in shell.json("rules list").as_array().unwrap() {
        for (bot, least, games) in [("random", 32, 40), ("nearest", 60, 100)] {
            let id = set["id"].as_str().unwrap();
            let tally = shell.json(&format!("duel --rules {id} --bots solo,{bot} --games {games} --seed 7"));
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
