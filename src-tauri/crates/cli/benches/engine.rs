//! Our half of the figures that `scripts/bench` compares with a peer. It prints one JSON object, of seconds.

use std::hint::black_box;
use std::time::Instant;

use adjutant_app::App;
use adjutant_catalog::GAMES;
use adjutant_engine::dice::Dice;
use adjutant_engine::game::Game;
use adjutant_engine::scenario::Scenario;
use adjutant_engine::seat::Seat;
use adjutant_engine::table::{Area, Point, on_bearing};
use adjutant_firefight::forces::quick;
use adjutant_firefight::shooting::odds::{Odds, standard_rules};
use adjutant_firefight::{Command, Firefight, Settings};
use serde_json::{Value, json};

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn timed<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64()
}

fn command(command: Value) -> Command {
    serde_json::from_value(command).unwrap()
}

/// Three shots of a turn, each with its damage and morale, in a new battle each time.
fn shot() -> f64 {
    let table =
        Firefight::set_up(Scenario::from_partial(quick::equal_forces(), GAMES).unwrap().complete()).unwrap();
    let turn = |seed| {
        let (mut game, dice) = (table.clone(), Dice::new(seed));
        game.opening(Settings::default(), &dice).unwrap().iter().for_each(|event| game.apply(event));
        let mut play = |command| {
            game.decide(Seat::Shared, command, &dice).ok()?.iter().for_each(|event| game.apply(event));
            Some(game.view(Seat::Shared))
        };
        play(command(json!({ "type": "play_card", "card": 4 })));
        let shots = [0, 1, 2].map(|firer| {
            command(json!({ "type": "fire", "firer": firer, "target": 10 + firer, "range": 6 }))
        });
        shots.map(|shot| timed(|| play(shot).unwrap()))
    };
    median((0..2000).flat_map(turn).collect())
}

fn odds(dice: usize) -> Value {
    let (rules, needs) = (standard_rules().damage, vec![6; dice]);
    let work = || Odds::of(black_box(&needs), 10, &rules, None);
    json!({ "seconds": median((0..2000).map(|_| timed(work)).collect()), "odds": work() })
}

/// By turns, so that both meet the disk in the same mood. The first half is dropped: until a WAL has
/// filled once, every commit also lengthens its file, and the bare one takes longer to fill.
fn saved_command() -> Value {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (mut app, bare) = (
        App::open(folder.path()).unwrap(),
        rusqlite::Connection::open(folder.path().join("bare.db")).unwrap(),
    );
    bare.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = 1; CREATE TABLE rows (text TEXT)").unwrap();
    let sides = ["Blue", "Red"].map(|name| json!({ "name": name, "force": { "squads": { "squads": 10, "figures": 8, "machine_gun": true } } }));
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for battle in 1..=100 {
        app.handle_json(
            &json!({ "type": "new_battle", "source": { "quick": sides }, "seed": battle.to_string() })
                .to_string(),
        );
        let turn = |side: u32, card: u32| {
            let shot = json!({ "type": "fire", "firer": 10 * side + card, "target": 10 * (1 - side) + card + 4, "range": 8 });
            [json!({ "type": "play_card", "card": card }), shot, json!({ "type": "end_turn" })]
        };
        for (command, id) in (1..=4).flat_map(|card| [turn(0, card), turn(1, card)]).flatten().zip(0..) {
            let request =
                json!({ "type": "act", "battle": battle, "id": id.to_string(), "command": command })
                    .to_string();
            ours.push(timed(|| assert!(app.handle_json(&request).starts_with(r#"{"type":"battle""#))));
            theirs.push(timed(|| {
                bare.prepare_cached("INSERT INTO rows VALUES (?)").unwrap().execute([&request]).unwrap()
            }));
        }
    }
    let half = ours.len() / 2;
    json!({ "ours": median(ours.split_off(half)), "bare": median(theirs.split_off(half)) })
}

/// Units and ragged pieces scattered over 18 steps by 12, or over `times` that ground with `times` as many of each.
fn map(measure: &str, times: u32) -> Value {
    let size = [18.0, 12.0].map(|side: f64| (side * f64::from(times).sqrt()).round());
    let (area, dice) = (Area { from: [0.0; 2], to: size }, Dice::new(7));
    let mut rng = dice.for_random_play();
    let piece = |kind: &&str| {
        let at = area.anywhere(&mut rng);
        let corner = |it: u32| on_bearing(at, f64::from(it) * 0.78, 0.4 + f64::from(rng.below(6)) / 10.0);
        json!({ "kind": kind, "points": (0..8).map(corner).collect::<Vec<_>>() })
    };
    let kinds = ["wood", "building", "hedge", "wood", "hill", "wall"].iter().cycle();
    let terrain: Vec<Value> = kinds.take(60 * times as usize).map(piece).collect();
    let units = vec![json!({ "name": "Squad", "figures": [{ "count": 8 }] }); 20 * times as usize];
    let file = json!({
        "game": "firefight", "name": "Map", "rules": { "range": { "measure": measure } },
        "table": { "width": size[0], "depth": size[1], "terrain": terrain },
        "sides": (["blue", "red"].map(|id| json!({ "id": id, "name": id, "units": units }))),
    });
    let game = Firefight::set_up(Scenario::from_partial(file, GAMES).unwrap().complete()).unwrap();
    let field = game.battlefield().unwrap();
    let places: Vec<Point> = (0..40 * times).map(|_| field.snap(area.anywhere(&mut rng))).collect();
    let of_each = |work: &dyn Fn(Point) -> f64| median(places[..40].iter().map(|&eye| work(eye)).collect());
    let all_others =
        |eye| places.iter().map(|&it| (field.sight(eye, it), field.range(eye, it))).collect::<Vec<_>>();
    json!({ "sight": of_each(&|eye| timed(|| all_others(eye))), "shade": of_each(&|eye| timed(|| field.shade(eye))) })
}

/// 200 games of ten squads a side, in batches as the editor asks for them.
fn playtest() -> f64 {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (mut app, mut played) = (App::open(folder.path()).unwrap(), Value::Null);
    let mut batch = || {
        let reply =
            app.handle_json(&json!({ "type": "playtest", "games": 20, "played": played }).to_string());
        played = serde_json::from_str::<Value>(&reply).unwrap()["played"].take();
        assert!(played.is_array(), "{reply}");
    };
    (0..10).map(|_| timed(&mut batch)).sum()
}

fn main() {
    // `cargo test --all-targets` runs a bench too, without this flag.
    if std::env::args().any(|argument| argument == "--bench") {
        let maps = ["inches", "hexes"].map(|measure| [1, 10].map(|times| map(measure, times)));
        println!(
            "{}",
            json!({ "shot": shot(), "odds": { "10": odds(10), "30": odds(30) }, "saved": saved_command(), "map": maps, "playtest": playtest() })
        );
    }
}
