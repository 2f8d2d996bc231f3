//! `rules`, `--rules` and `--variant`

use crate::shell::*;

#[test]
fn a_bundled_rule_set_plays_the_same_from_its_printed_file() {
    let shell = Shell::new();
    let digest = |rules: &str| shell.json(&format!("playout the-orchard --seed 7 {rules}"))["digest"].take();
    let mut digests = vec![digest("")];
    for listed in shell.json("rules list").as_array().unwrap() {
        let id = listed["id"].as_str().unwrap();
        assert!(shell.text("rules list").contains(listed["summary"].as_str().unwrap()));
        shell.write("club.toml", &shell.text(&format!("rules show {id}")));
        let by_id = digest(&format!("--rules {id}"));
        assert!(by_id == digest("--rules club.toml") && !digests.contains(&by_id), "{id}");
        digests.push(by_id);
    }
}

#[test]
fn bad_rules_are_named() {
    let shell = Shell::new();
    shell.rejects("playout the-orchard --rules whole-sid", "whole-side");
    shell.rejects("rules show whole-sid", "whole-side");
    shell.rejects("duel --rules lost.toml", "Cannot read lost.toml");
    shell.rejects("playout hold-the-post --rules whole-side", "not a firefight");
    shell.rejects("duel --rules sound.toml", "It is a scenario");
    shell.rejects("duel the-orchard --variant night", "flare");
    shell.rejects("playout sound.toml --variant night", "has no variants");
    shell.write("club.toml", "game = 'firefight'\nname = 'Club'\nrules.damage.dead_up_to = 5");
    shell.rejects("duel --rules club.toml", "the highest roll that kills");
}
