//! `scenario` and `playout`

use crate::shell::*;

#[test]
fn every_listed_scenario_plays_to_its_end() {
    let shell = Shell::new();
    let list = shell.json("scenario list");
    assert_eq!(json!([list[0]["id"], list[0]["game"]]), json!(["the-orchard", "firefight"]));
    for scenario in list.as_array().unwrap() {
        assert!(shell.text("scenario list").contains(scenario["name"].as_str().unwrap()));
        let played = shell.json(&format!("playout {} --seed 7", scenario["id"].as_str().unwrap()));
        assert!(played["finished"] == true && played["commands"].as_u64() > Some(0), "{played}");
    }
}

#[test]
fn a_files_playout_follows_from_its_seed() {
    let shell = Shell::new();
    let digest = |seed| shell.json(&format!("playout sound.toml --seed {seed}"))["digest"].take();
    assert_eq!(digest(7), digest(7));
    assert_ne!(digest(7), digest(8));
    assert!(shell.text("playout sound.toml --seed 7").contains(digest(7).as_str().unwrap()));
}

#[test]
fn a_check_gives_every_fault_with_its_line_and_column() {
    let shell = Shell::new();
    assert_eq!(shell.json("scenario check sound.toml")["faults"], json!([]));
    assert!(shell.text("scenario check sound.toml").contains("“<b>O'Neil</b> 第一” has no faults"));
    shell.write("broken.toml", &SCENARIO.replace("count = 5", "count = 0").replace("lmg", "laser"));

    for line in ["scenario check broken.toml", "playout broken.toml"] {
        let ran = shell.run(line);
        let places: Vec<&str> = ran.err.lines().map(|line| line.split(' ').next().unwrap()).collect();
        assert_eq!((ran.code, places), (Some(1), vec!["broken.toml:4:72:", "broken.toml:5:70:"]));
    }
    let ran = shell.run("scenario check broken.toml --json");
    let faults = serde_json::from_str::<Value>(&ran.out).unwrap()["faults"].take();
    assert_eq!(
        json!([ran.code, faults[0]["line"], faults[1]["line"], faults[1]["column"]]),
        json!([1, 4, 5, 70])
    );
}

#[test]
fn a_scenario_that_is_not_there_is_named() {
    let shell = Shell::new();
    shell.rejects("scenario check lost.toml", "Cannot read lost.toml");
    shell.rejects("scenario check .", "Cannot read .");
    shell.rejects("playout lost.toml", "Cannot read lost.toml");
    shell.rejects("playout atlantis", "the-orchard");
    shell.rejects("scenario schema chess", "chess");
}

#[test]
fn the_schema_requires_only_what_has_no_default() {
    assert_eq!(Shell::new().json("scenario schema")["required"], json!(["game", "name", "sides"]));
}

#[test]
fn a_generated_scenario_follows_from_its_seed_and_is_an_ordinary_file() {
    let shell = Shell::new();
    let file = shell.text("scenario generate --seed 7 --mission raid --setting desert");
    let again = shell.json("scenario generate --seed 7 --mission raid --setting desert");
    assert_eq!((again["text"].as_str().unwrap(), &again["mission"]), (file.as_str(), &json!("raid")));
    shell.write("tonight.toml", &file);
    assert_eq!(shell.json("scenario check tonight.toml")["warnings"], json!([]));
    assert_eq!(shell.json("playout tonight.toml")["finished"], true);
    shell.rejects("scenario generate --mission picnic", "Unknown mission “picnic”");
    shell.rejects("scenario generate --force romans", "ready force");
    assert!(!shell.path("data").exists());
}
