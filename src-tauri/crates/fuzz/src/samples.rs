//! The good inputs that fuzzing starts from.

use std::fs;
use std::path::PathBuf;

use adjutant_app::{rule_sets, scenarios};

use crate::edits::to_toml;

fn in_the_project(path: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../../..", path].iter().collect()
}

fn of_tests(names: &[&str]) -> Vec<Vec<u8>> {
    names.iter().map(|name| fs::read(in_the_project(&format!("tests/{name}"))).unwrap()).collect()
}

/// In the order of their names. None if there is no such folder.
pub fn files_in(folder: &str) -> Vec<Vec<u8>> {
    let entries = fs::read_dir(in_the_project(folder)).into_iter().flatten();
    let mut paths: Vec<_> = entries.map(|it| it.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

pub fn lines(name: &str) -> Vec<Vec<u8>> {
    let text = fs::read_to_string(in_the_project(&format!("tests/fuzz/{name}"))).unwrap();
    text.lines().map(Vec::from).collect()
}

pub fn rosters() -> Vec<Vec<u8>> {
    let mut cases = files_in("src-tauri/crates/formats/tests/cases");
    cases.retain(|it| crate::files::roster(it));
    let ours = of_tests(&["formats/2/roster.csv", "formats/2/roster.json", "browser/two-sheets.ods"]);
    [cases, ours, files_in("tests/fuzz/rosters")].concat()
}

/// Edits reach only the keys that a file has, so the first of each game is also here with its defaults spelled out.
pub fn scenarios() -> Vec<Vec<u8>> {
    let mut firsts = scenarios::list();
    firsts.dedup_by_key(|it| it.game);
    let complete = firsts.iter().map(|it| to_toml(scenarios::bundled(&it.id).unwrap().complete()));
    let folders = ["firefight", "learn", "ogre", "plenary"].map(|it| files_in(&format!("scenarios/{it}")));
    complete
        .chain(folders.concat())
        .chain(of_tests(&["club/1/scenario.toml", "ogre/1/scenario.toml"]))
        .collect()
}

pub fn rule_sets() -> Vec<Vec<u8>> {
    let with_its_game = |mut set: rule_sets::BundledRuleSet| {
        set.draft["game"] = "firefight".into();
        to_toml(&set.draft)
    };
    let spelled_out = rule_sets::list().into_iter().map(with_its_game).collect();
    [files_in("assets/firefight/rule-sets"), of_tests(&["library/1/rules.toml"]), spelled_out].concat()
}

/// The requests name these by their places, from 1.
pub fn battles() -> Vec<Vec<u8>> {
    of_tests(&[
        "formats/2/battle.json",
        "ogre/1/battle.json",
        "ogre/1/triggers.json",
        "plenary/1/battle.json",
        "campaign/1/solo.json",
        "club/1/battle.json",
        "missions/1/market-day.json",
        "missions/1/night-patrol.json",
        "missions/1-solo/lesson.json",
        "missions/1-solo/patrol.json",
    ])
}

pub fn campaigns() -> Vec<Vec<u8>> {
    of_tests(&["library/1/campaign.json", "club/1/campaign.json"])
}

pub fn forces() -> Vec<Vec<u8>> {
    of_tests(&["ogre/1/force.json"])
}
