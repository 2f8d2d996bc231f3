//! What a release answered and stored, kept in `tests/release`, is still answered and opened.

mod compare;
mod record;
mod transcript;

use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::shell::*;
use compare::{Difference, differences};
use transcript::{Exchange, Rpc};

/// A result that the release got wrong.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Correction {
    /// As a failure names them. `*` is any one part, and all that lies under a place is included.
    places: Vec<String>,
    reason: String,
}

fn releases() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/release")
}

fn covers(pattern: &str, place: &str) -> bool {
    let mut parts = place.split('/');
    pattern.split('/').all(|wanted| parts.next().is_some_and(|part| wanted == "*" || wanted == part))
}

fn replay(recording: &Path, name: &str, database: Option<PathBuf>) -> Vec<Difference> {
    let shell = Shell::new();
    if let Some(database) = database {
        std::fs::create_dir(shell.path("data")).unwrap();
        std::fs::write(shell.path("data/adjutant.db"), transcript::unzip(&database)).unwrap();
    }
    let mut rpc = Rpc::start(shell.command("rpc"), recording);
    let exchanges = transcript::read(&recording.join(format!("{name}.jsonl.gz")));
    assert!(!exchanges.is_empty());
    let compare = |(Exchange { request, reply }, line): (Exchange, u32)| {
        let place = format!("{name}/{line}/{}", request["type"].as_str().unwrap());
        differences(&place, &reply, &rpc.send(&request))
    };
    exchanges.into_iter().zip(1..).flat_map(compare).collect()
}

fn still_holds(game: &str) {
    let recordings = std::fs::read_dir(releases()).unwrap().map(|release| release.unwrap().path().join(game));
    let recordings: Vec<_> = recordings.filter(|recording| recording.is_dir()).collect();
    assert!(!recordings.is_empty());
    for recording in recordings {
        let mut found = replay(&recording, "played", None);
        found.extend(replay(&recording, "reopened", Some(recording.join("adjutant.db.gz"))));
        found.extend(replay(&recording, "imported", None));

        let listed = std::fs::read(recording.join("corrections.json")).unwrap();
        let corrections: Vec<Correction> = serde_json::from_slice(&listed).unwrap();
        let patterns = || corrections.iter().flat_map(|it| it.places.iter().map(move |place| (place, it)));
        for (pattern, Correction { reason, .. }) in patterns() {
            assert!(!reason.is_empty(), "{pattern} has no reason");
            assert!(found.iter().any(|it| covers(pattern, &it.place)), "{pattern} excuses nothing");
        }
        found.retain(|it| !patterns().any(|(pattern, _)| covers(pattern, &it.place)));
        let first: Vec<_> = found.iter().take(40).map(Difference::to_string).collect();
        assert!(found.is_empty(), "{} differences in {game}:\n{}", found.len(), first.join("\n"));
    }
}

#[test]
fn the_firefight() {
    still_holds("firefight");
}

#[test]
fn the_buildings_tracker() {
    still_holds("buildings");
}

#[test]
fn ogre() {
    still_holds("ogre");
}

#[test]
fn the_hall() {
    still_holds("plenary");
}
