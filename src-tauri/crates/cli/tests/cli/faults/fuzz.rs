//! Spoiled inputs for each reader that we wrote. It may refuse one, but neither it nor what follows may panic.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use adjutant_app::{App, RosterFile, read_roster, scenarios};
use adjutant_catalog::GAMES;
use adjutant_catalog::WithGame;
use adjutant_catalog::with_game;
use adjutant_engine::dice::{Amount, Dice, Stream, parse_faces, read_faces};
use adjutant_engine::game::Game;
use adjutant_engine::length::{Length, Measured};
use adjutant_engine::scenario::Scenario;
use adjutant_engine::seat::{Seat, SideId};
use adjutant_store::Store;

use super::{mutations, sample, seed, short_or_long};
use crate::shell::*;

const SOAK: Duration = Duration::from_secs(600);

/// `read` says whether the input was taken. What makes it panic is kept as a file.
fn fuzz<Input: Clone>(
    reader: &str,
    tries: u32,
    seeds: &[Input],
    spoil: impl Fn(&mut Input, &mut Stream),
    mut read: impl FnMut(&Input) -> bool,
    text: fn(Input) -> Vec<u8>,
) {
    let (mut rng, start) = (Dice::new(seed()).for_random_play(), Instant::now());
    let (mut tried, mut taken, mut findings) = (0, 0, BTreeSet::new());
    while short_or_long(tried < tries, start.elapsed() < SOAK) {
        let mut input = rng.pick(seeds).unwrap().clone();
        (0..=rng.below(3)).for_each(|_| spoil(&mut input, &mut rng));
        tried += 1;
        match catch_unwind(AssertUnwindSafe(|| read(&input))) {
            Ok(is_taken) => taken += u32::from(is_taken),
            Err(_) => {
                let file = format!("{}/{reader}-{tried}", env!("CARGO_TARGET_TMPDIR"));
                std::fs::write(&file, text(input)).unwrap();
                findings.insert(file);
            }
        }
    }
    println!("{reader}: {tried} inputs, {taken} taken, {} findings", findings.len());
    assert!(findings.is_empty() && (1..tried).contains(&taken), "{findings:#?}");
}

fn fuzz_bytes(reader: &str, tries: u32, seeds: &[Vec<u8>], read: impl Fn(&[u8]) -> bool) {
    fuzz(reader, tries, seeds, mutations::of_bytes, |bytes| read(bytes), |bytes| bytes);
}

fn fuzz_text(reader: &str, seeds: &[&str], read: impl Fn(&str) -> bool) {
    let seeds: Vec<Vec<u8>> = seeds.iter().map(|&it| it.into()).collect();
    fuzz_bytes(reader, 5000, &seeds, |bytes| read(&String::from_utf8_lossy(bytes)));
}

fn in_memory() -> App {
    App::with_store(Store::in_memory().unwrap())
}

/// The app catches its own panics, and then says that the fault is its own.
fn send(app: &mut App, request: &Value) -> bool {
    let reply = app.handle_json(&request.to_string());
    let is_an_error = reply.starts_with(r#"{"type":"error""#);
    assert!(
        !is_an_error
            || !["internal", "storage"].iter().any(|it| reply.contains(&format!(r#""code":"{it}""#))),
        "{request:.300} gave {reply}"
    );
    !is_an_error
}

#[test]
fn lengths() {
    let rules = adjutant_firefight::shooting::odds::standard_rules();
    fuzz_text(
        "lengths",
        &[
            "12",
            "12.5 in",
            "12,5cm",
            "12 1/2\"",
            "3¾ in",
            "1,200 mm",
            "4 hexes",
            "150 x 100 mm",
            "6 in × 7.62 cm",
        ],
        |text| {
            let model =
                serde_json::from_value::<adjutant_buildings::Model>(json!({ "name": "House", "size": text }));
            let is_a_size =
                model.is_ok_and(|it| it.measure(&rules.buildings, rules.buildings.base, false).is_ok());
            let step = text
                .parse::<Length>()
                .inspect(|it| drop(it.times(20).to_string()))
                .unwrap_or(rules.range.step);
            is_a_size
                | text
                    .parse::<Measured>()
                    .is_ok_and(|it| it.on_a_tape(step).steps(step).min(it.steps(rules.range.metric_step)) > 0)
        },
    );
}

#[test]
fn dice() {
    fuzz_text("dice", &["3", "D6", "2d6+1", "3 7 0", "10, 1; 00"], |text| {
        let is_an_amount = text
            .parse::<Amount>()
            .inspect(|it| assert!(it.least() <= it.most() && it.to_string().parse() == Ok(*it)))
            .is_ok();
        is_an_amount | parse_faces(text).and_then(|faces| read_faces(&faces, 3, 10)).is_ok()
    });
}

#[test]
fn rosters() {
    let scribe = r#"<?xml version="1.0"?><roster name="Levy"><forces><force><selections><selection name="Line" type="unit" number="2">
        <costs><cost name="pts" value="10.5"/></costs><selections><selection name="5x Militia" type="model" number="5"><selections>
        <selection name="Rifle" type="upgrade" number="5"><profiles><profile name="Rifle" typeName="Weapon"><characteristics>
        <characteristic name="Range">24</characteristic></characteristics></profile></profiles></selection>
        </selections></selection></selections></selection></selections></force></forces></roster>"#;
    let unit = |id, joins: Option<&str>| {
        let loadout = json!([{ "name": "Rifle", "count": 4, "range": 24 }, { "name": "Pack", "count": 1, "content": [{ "name": "Mortar", "count": 1, "range": 30 }] }]);
        json!({ "selectionId": id, "name": "Line", "size": 5, "cost": 100, "quality": 4, "combined": true, "joinToUnit": joins, "loadout": loadout, "selectedUpgrades": [{ "option": { "cost": 5 } }] })
    };
    let forge = format!(
        "{:#}",
        json!({ "name": "Levy", "listPoints": 210, "units": [unit("a", None), unit("b", Some("a"))] })
    );
    let sheet = "My army\nUnit;Figures;Weapon;Quality;Points\nAble;8;Rifle;veteran;12,5\n;2;LMG;;3\nBaker;10;2x SMG, 8 rifles;green;100\n";
    let mut seeds = vec![scribe.into(), forge.into(), sheet.into()];
    seeds.extend(["csv", "json"].map(|ending| sample(&format!("tests/formats/2/roster.{ending}"))));
    fuzz_bytes("rosters", 500, &seeds, |bytes| {
        read_roster(&RosterFile { bytes, ..RosterFile::default() }).is_ok()
    });
}

struct Played<'a>(&'a Scenario);

impl WithGame for Played<'_> {
    type Output = ();

    fn run<G: Game>(self) {
        let (mut game, dice) = (G::set_up(self.0.complete()).unwrap(), Dice::new(1));
        let (mut rng, mut events) =
            (dice.for_random_play(), game.opening(G::Settings::default(), &dice).ok());
        for _ in 0..60 {
            events.iter().flatten().for_each(|event| game.apply(event));
            events = game
                .random_command(&mut rng)
                .and_then(|(seat, command)| game.decide(seat, command, &dice).ok());
        }
        drop((game.view(Seat::Umpire), game.view(Seat::Side(SideId(0))), game.handouts()));
    }
}

#[test]
fn scenarios() {
    let file = |it: &adjutant_app::ScenarioSummary| sample(&format!("scenarios/{}/{}.toml", it.game, it.id));
    let seeds: Vec<_> = scenarios::list().iter().map(file).collect();
    fuzz_bytes("scenarios", 40, &seeds, |bytes| {
        Scenario::read_bundled(bytes, GAMES).inspect(|it| with_game(it.game(), Played(it))).is_ok()
    });
}

const BATTLES: [&str; 5] = [
    "formats/2/battle.json",
    "ogre/1/battle.json",
    "ogre/1/triggers.json",
    "plenary/1/battle.json",
    "campaign/1/solo.json",
];

fn battles() -> Vec<Value> {
    BATTLES.map(|name| serde_json::from_slice(&sample(&format!("tests/{name}"))).unwrap()).into()
}

fn import(file: &Value) -> Value {
    json!({ "type": "import_battle", "file": { "text": file.to_string() } })
}

/// Whatever is imported must then be fit to look at and to play.
#[test]
fn battle_files() {
    let spoil = |file: &mut Value, rng: &mut Stream| {
        let part = if rng.one_in(6) { "/scenario" } else { "/log" };
        // Only the end of a log is spoiled often, since nothing that follows a fault is read.
        if let Some(Value::Array(log)) = file.get_mut("log").filter(|_| rng.one_in(2)) {
            log.truncate(1 + rng.below(log.len() as u32) as usize);
            log.last_mut().into_iter().for_each(|last| mutations::of_json(last, rng));
        } else if let Some(part) = file.pointer_mut(part) {
            mutations::of_json(part, rng);
        }
    };
    let commands = json!([
        { "type": "roll", "result": "app" }, { "type": "solo", "does": { "type": "sees", "enemies": [{ "unit": 0, "range": 3 }] } },
        { "type": "solo", "does": { "type": "go" } }, { "type": "play_card", "card": 4 }, { "type": "end_turn" },
        { "type": "next" }, { "type": "resolve" }, { "type": "publish" },
    ]);
    let read = |file: &Value| {
        let mut app = in_memory();
        let acts = commands.as_array().unwrap().iter().map(|it| json!({ "type": "act", "command": it }));
        let looks = ["view", "log", "export_report", "undo"].map(|kind| json!({ "type": kind }));
        send(&mut app, &import(file))
            && looks[..3].iter().cloned().chain(acts).chain([looks[3].clone()]).all(|mut request| {
                (request["battle"], request["seat"]) = (1.into(), "umpire".into());
                send(&mut app, &request);
                true
            })
    };
    fuzz("battle-files", 40, &battles(), spoil, read, |file| file.to_string().into());
}

/// They pile up in one app for a while, so a finding can depend on those before it.
#[test]
fn requests() {
    let seeds = String::from_utf8(sample("tests/requests.jsonl")).unwrap();
    let seeds: Vec<Value> = seeds.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let mut start = in_memory();
    battles().iter().for_each(|file| assert!(send(&mut start, &import(file))));
    let backup = start.backup().unwrap().0;
    let (mut app, mut sent) = (start, 0);
    let spoil = |request: &mut Value, rng: &mut Stream| {
        if rng.one_in(2) {
            mutations::of_json(request, rng);
        }
    };
    let read = |request: &Value| {
        sent += 1;
        if sent % 300 == 0 {
            app = App::with_store(Store::from_backup(backup.clone()).unwrap());
        }
        send(&mut app, request)
    };
    fuzz("requests", 400, &seeds, spoil, read, |request| request.to_string().into());
}

/// Whatever is imported must then be fit to look at and to fight with.
#[test]
fn campaign_files() {
    let seeds = [serde_json::from_slice::<Value>(&sample("tests/library/1/campaign.json")).unwrap()];
    let side = json!({ "name": "Ours", "force": { "campaign": 1 } });
    let uses = [
        json!({ "type": "campaigns" }),
        json!({ "type": "rest_campaign", "campaign": 1 }),
        json!({ "type": "campaign", "campaign": 1 }),
        json!({ "type": "new_battle", "source": { "quick": [side, side] }, "seed": "1" }),
    ];
    let read = |file: &Value| {
        let mut app = in_memory();
        let import = json!({ "type": "import_campaign", "file": { "text": file.to_string() } });
        send(&mut app, &import) && uses.iter().filter(|request| send(&mut app, request)).count() > 0
    };
    let spoil = |file: &mut Value, rng: &mut Stream| mutations::of_json(&mut file["campaign"], rng);
    fuzz("campaign-files", 100, &seeds, spoil, read, |file| file.to_string().into());
}
