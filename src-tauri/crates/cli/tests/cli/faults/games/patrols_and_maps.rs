//! Every mission of the patrols and every bundled firefight, under every bundled rule set, mostly on the map.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use adjutant_app::{patrols, rule_sets, scenarios};
use adjutant_catalog::GAMES;
use adjutant_engine::dice::{Dice, DiceMode, Stream};
use adjutant_engine::game::Game;
use adjutant_engine::scenario::{Draft, Scenario};
use adjutant_engine::seat::Seat;
use adjutant_firefight::editing::RuleSet;
use adjutant_firefight::forces::ready::PERIODS;
use adjutant_firefight::map::MapDeed;
use adjutant_firefight::patrol::{self, TRIALS, Trial, Wishes};
use adjutant_firefight::solo::Temperament;
use adjutant_firefight::view::{Answer, Question};
use adjutant_firefight::{Aim, Command, Firefight, Range, Settings};
use adjutant_fuzz::on_the_map;

use super::{on_every_core, replayed, requests, short_or_long};

enum Source {
    Mission(String),
    Bundled(String),
}

/// The bots' trials take longer than the game, so their results are made up. That also varies the enemy's strength.
fn generated(mission: &str, rules: Option<RuleSet>, seed: u64, rng: &mut Stream) -> Scenario {
    let forces: Vec<_> = PERIODS.iter().flat_map(|it| &it.forces).collect();
    let wishes = Wishes {
        seed,
        mission: Some(mission.to_owned()),
        setting: rng.pick(&patrol::settings()).map(|it| it.0.clone()),
        force: rng.pick(&forces).filter(|_| rng.one_in(2)).map(|&it| it.into()),
        table: rng.one_in(2).then(|| [(); 2].map(|()| format!("{} in", 30 + rng.below(70)).parse().unwrap())),
        buildings: rng.one_in(6).then(Vec::new),
        rules,
    };
    let won = 2 + rng.below(3) as u8;
    let trials = vec![Trial { won, drawn: 0, lost: 6 - won }; TRIALS];
    let file = patrols::generate(wishes, Some(trials)).unwrap().file.unwrap();
    Scenario::read(file.text.as_bytes(), GAMES).unwrap()
}

/// With one of its variants in every other game.
fn bundled(id: &str, rules: Option<RuleSet>, rng: &mut Stream) -> Scenario {
    let scenario = scenarios::bundled(id).unwrap();
    let scenario = rules.map_or_else(|| scenario.clone(), |it| it.beneath(&scenario).unwrap());
    let variants = scenario.complete()["variants"].as_object().into_iter().flat_map(|it| it.keys().cloned());
    let chosen = rng.pick(&Vec::from_iter(variants)).filter(|_| rng.one_in(2)).cloned();
    scenario.with_variants(chosen.as_slice()).unwrap()
}

/// A round has each source under each set of rules. A short run has only so much of one as has each mission.
fn play_games(rounds: usize, play: &(dyn Fn(&str, &Scenario, Settings, u64) -> usize + Sync)) {
    let missions = patrol::missions();
    let firefights = scenarios::list().into_iter().filter(|it| it.game == Firefight::ID);
    let sources = missions.iter().map(|it| Source::Mission(it.0.clone()));
    let sources: Vec<_> = sources.chain(firefights.map(|it| Source::Bundled(it.id))).collect();
    let sets: Vec<_> = rule_sets::list().into_iter().map(|it| Some(it.id)).chain([None]).collect();
    let games = short_or_long(missions.len() + 1, rounds * sources.len() * sets.len());
    let commands = on_every_core(games, &|nth, seed| {
        // Not the stream that the game's own choices come from.
        let rng = &mut Dice::new(!seed).for_random_play();
        let set = sets[(nth % sources.len() + nth / sources.len()) % sets.len()].as_deref();
        let rules = set.map(|id| rule_sets::bundled(id).unwrap());
        let (id, scenario) = match &sources[nth % sources.len()] {
            Source::Mission(id) => (id, generated(id, rules, seed, rng)),
            Source::Bundled(id) => (id, bundled(id, rules, rng)),
        };
        let mut file = scenario.complete().clone();
        if rng.one_in(4) {
            file["rules"]["range"]["measure"] = "hexes".into();
        }
        let temperaments = [Temperament::Steady, Temperament::Cautious, Temperament::Bold];
        let settings = Settings {
            dice: *rng.pick(&[DiceMode::App, DiceMode::Faces, DiceMode::Totals]).unwrap(),
            solo: vec![None, rng.pick(&temperaments).filter(|_| rng.one_in(2)).copied()],
            map: !rng.one_in(6),
            ..Settings::default()
        };
        let which = format!("{id} under {}", set.unwrap_or("the standard rules"));
        play(&which, &Scenario::from_complete(file, GAMES).unwrap(), settings, seed)
    });
    println!("{games} games of {} missions and scenarios, {commands} commands", sources.len());
}

/// Counters placed, moves made on the map, and shots at the map's range.
static DEEDS: [AtomicUsize; 3] = [const { AtomicUsize::new(0) }; 3];

/// The player falls back on a plain command, so the tests would pass even if the map took none.
fn counting(game: &Firefight, rng: &mut Stream) -> Option<(Seat, Command)> {
    let (seat, command) = on_the_map::command(game, rng)?;
    let is_measured = |firer, target, range: &Range| {
        let question = Question::Shot { firer, target, cover: None, range: None, aim: Aim::default() };
        let Ok(Answer::Shot(preview)) = game.ask(seat, question) else { return false };
        preview.measured.is_some_and(|it| *range == Range::Steps(it.steps.into()))
    };
    let kind = match &command {
        Command::Map { does: MapDeed::Place { .. } } => Some(0),
        Command::Map { does: MapDeed::Move { .. } } => Some(1),
        Command::Fire { firer, target, range, .. } if is_measured(*firer, *target, range) => Some(2),
        _ => None,
    };
    kind.inspect(|&it| _ = DEEDS[it].fetch_add(1, Relaxed));
    Some((seat, command))
}

#[test]
fn they_end_and_replay_the_same() {
    play_games(10, &|which, scenario, settings, seed| replayed(which, scenario, settings, counting, seed));
    let [placed, moved, measured] = DEEDS.each_ref().map(|it| it.load(Relaxed));
    println!("{placed} counters placed, {moved} moves on the map, {measured} measured shots");
    assert!(placed > 0 && moved > 0 && measured > 0);
}

#[test]
fn they_go_back_and_forth_by_the_requests_that_the_screens_send() {
    play_games(1, &|which, scenario, settings, seed| {
        requests::play_file(
            which,
            &Draft::of(scenario).to_toml(),
            &settings,
            seed,
            short_or_long(20, usize::MAX),
        )
    });
}
