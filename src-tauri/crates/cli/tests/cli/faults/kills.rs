//! The program is killed at a random moment. All that it had answered must be there, and nothing half done.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use adjutant_app::App;
use adjutant_catalog::GAMES;
use adjutant_engine::dice::{Dice, Stream};
use adjutant_engine::game::Game;
use adjutant_engine::scenario::Scenario;
use adjutant_firefight::forces::quick;
use adjutant_firefight::{Firefight, Settings};
use adjutant_store::{FILE_NAME, Store};

use super::{sample, seed, short_or_long};
use crate::shell::*;

/// How many lines it printed before it was killed, or ended.
fn run_for(shell: &Shell, line: &str, input: &str, time: Option<Duration>) -> usize {
    let mut child = shell.command(line).stdin(Stdio::piped()).spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        let lines = scope.spawn(|| {
            BufReader::new(stdout)
                .lines()
                .map_while(Result::ok)
                .inspect(|it| assert!(!it.contains(r#""type":"error""#), "{it}"))
                .count()
        });
        if let Some(time) = time {
            std::thread::sleep(time);
            child.kill().unwrap();
        }
        child.wait().unwrap();
        lines.join().unwrap()
    })
}

/// `check` is given the folder, opened again, and how many answers had come. An unbroken run says how long to wait at most.
fn kill_repeatedly(
    what: &str,
    prepare: impl Fn(&Shell),
    (line, input): (&str, &str),
    check: impl Fn(&Shell, App, usize),
) {
    let (kills, mut rng) = (short_or_long(5, 250), Dice::new(seed()).for_random_play());
    let run = |time| {
        let shell = Shell::new();
        prepare(&shell);
        let start = Instant::now();
        let (answers, taken) = (run_for(&shell, line, input, time), start.elapsed());
        let app = App::open(&shell.path("data")).unwrap();
        assert_is_sound(&shell.path("data"));
        check(&shell, app, answers);
        (answers, taken)
    };
    let (all, mut longest) = run(None);
    let mut cut_short = 0;
    while cut_short < kills {
        let wait = longest.mul_f64(f64::from(rng.below(1000)) / 1000.0);
        // One that had finished is checked, but does not count.
        if run(Some(wait)).0 < all { cut_short += 1 } else { longest = longest.mul_f64(0.95) }
    }
    println!("{what}: killed {kills} times before it had finished");
}

pub fn assert_is_sound(folder: &Path) {
    let db = rusqlite::Connection::open(folder.join(FILE_NAME)).unwrap();
    assert_eq!(db.pragma_query_value(None, "integrity_check", |row| row.get::<_, String>(0)).unwrap(), "ok");
}

/// The next command may have been saved and not yet answered.
pub fn assert_stands_after(mut app: App, answers: usize, digests: &[String]) {
    let allowed = &digests[answers.saturating_sub(1)..digests.len().min(answers + 1)];
    match app.battles(false).unwrap().is_empty() {
        true => assert_eq!(answers, 0),
        false => assert!(allowed.contains(&app.digest(1).unwrap()), "after {answers} answers"),
    }
}

/// The requests that play up to so many commands of a battle, and its digest after each.
pub fn a_battle(rng: &mut Stream, commands: usize) -> (String, Vec<String>) {
    let (dice, file) = (Dice::new(7), Scenario::from_partial(quick::equal_forces(), GAMES).unwrap());
    let mut game = Firefight::set_up(file.complete()).unwrap();
    let squads = json!({ "squads": { "squads": 10, "figures": 8, "machine_gun": true } });
    let sides = ["Blue", "Red"].map(|name| json!({ "name": name, "force": squads }));
    let mut requests = vec![json!({ "type": "new_battle", "source": { "quick": sides }, "seed": "7" })];
    let (mut events, mut digests) = (game.opening(Settings::default(), &dice).unwrap(), Vec::new());
    loop {
        events.iter().for_each(|event| game.apply(event));
        digests.push(game.digest());
        if digests.len() > commands || game.progress().finished {
            return (requests.iter().map(|it| format!("{it}\n")).collect(), digests);
        }
        let (seat, command) = game.random_command(rng).unwrap();
        requests.push(json!({ "type": "act", "battle": 1, "seat": seat, "command": command }));
        events = game.decide(seat, command, &dice).unwrap();
    }
}

#[test]
fn in_play() {
    let (requests, digests) = a_battle(&mut Dice::new(seed()).for_random_play(), 40);
    kill_repeatedly(
        "play",
        |_| {},
        ("rpc", &requests),
        |_, app, answers| assert_stands_after(app, answers, &digests),
    );
}

#[test]
fn in_an_import() {
    let file = sample("tests/formats/2/battle.json");
    let mut elsewhere = App::with_store(Store::in_memory().unwrap());
    let whole = elsewhere.import_battle(&file).and_then(|it| elsewhere.digest(it.id)).unwrap();
    let request = json!({ "type": "import_battle", "file": { "text": String::from_utf8(file).unwrap() } });
    kill_repeatedly(
        "import",
        |_| {},
        ("rpc", &format!("{request}\n").repeat(3)),
        |_, mut app, answers| {
            let battles = app.battles(false).unwrap();
            assert!((answers..=answers + 1).contains(&battles.len()));
            battles.iter().for_each(|it| assert_eq!(app.digest(it.id).unwrap(), whole));
        },
    );
}

fn with_database(shell: &Shell, format: u32) {
    std::fs::create_dir(shell.path("data")).unwrap();
    std::fs::write(
        shell.path("data").join(FILE_NAME),
        sample(&format!("tests/formats/{format}/adjutant.db")),
    )
    .unwrap();
}

fn contents(app: &mut App) -> Vec<String> {
    app.battles(false).unwrap().iter().map(|it| app.digest(it.id).unwrap()).collect()
}

fn contents_of(backup: Vec<u8>) -> Vec<String> {
    contents(&mut App::with_store(Store::from_backup(backup).unwrap()))
}

#[test]
fn in_a_migration() {
    let whole = contents_of(sample("tests/formats/1/adjutant.db"));
    kill_repeatedly(
        "migration",
        |shell| with_database(shell, 1),
        ("battle list --json", ""),
        |shell, mut app, _| {
            assert_eq!(contents(&mut app), whole);
            assert_eq!(contents_of(std::fs::read(shell.path("data/adjutant.format-1.db")).unwrap()), whole);
        },
    );
}

#[test]
fn in_a_backup() {
    let [earlier, now] = [1, 2].map(|format| sample(&format!("tests/formats/{format}/adjutant.db")));
    let whole = contents_of(now);
    let prepare = |shell: &Shell| {
        with_database(shell, 2);
        std::fs::write(shell.path("club.db"), &earlier).unwrap();
    };
    kill_repeatedly("backup", prepare, ("backup club.db --json", ""), |shell, mut app, answers| {
        let file = std::fs::read(shell.path("club.db")).unwrap();
        assert_eq!(contents(&mut app), whole);
        assert!(answers == 0 && file == earlier || contents_of(file) == whole);
    });
}
