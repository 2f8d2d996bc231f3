//! Random games of every scenario, by the rules alone and through the app's requests.

#[path = "../../../../../games/firefight/tests/firefight/mixes.rs"]
mod mixes;
mod patrols_and_maps;
mod requests;

use adjutant_app::{rule_sets, scenarios};
use adjutant_catalog::WithGame;
use adjutant_catalog::with_game;
use adjutant_engine::dice::Dice;
use adjutant_engine::game::{Game, History};
use adjutant_engine::scenario::Scenario;
use adjutant_engine::seat::Seat;
use adjutant_firefight::Firefight;
use adjutant_fuzz::on_the_map::Player;
use serde_json::json;

use super::{seed, short_or_long};

/// To its end, and again from what would be stored. Gives how many commands it took.
fn replayed<G: Game>(
    which: &str,
    scenario: &Scenario,
    settings: G::Settings,
    player: Player<G>,
    seed: u64,
) -> usize {
    let (table, dice) = (G::set_up(scenario.complete()).unwrap(), Dice::new(seed));
    let which = format!("{which}, seed {seed}");
    let (mut now, mut rng, mut stored) = (table.clone(), dice.for_random_play(), Vec::new());
    let mut events = now.opening(settings, &dice).unwrap();
    loop {
        events.iter().for_each(|event| now.apply(event));
        stored.push(serde_json::to_string(&events).unwrap());
        let Some((seat, command)) = player(&now, &mut rng) else { break };
        events = now.decide(seat, command, &dice).unwrap_or_else(|why| panic!("{which}: {why}"));
        assert!(stored.len() < 200_000, "{which} never ends");
    }
    assert!(now.progress().finished, "{which} is at a dead end");

    let actions: Vec<Vec<G::Event>> = stored.iter().map(|it| serde_json::from_str(it).unwrap()).collect();
    let mut replay = table.clone();
    for event in actions.iter().flatten() {
        replay.vet(event).unwrap_or_else(|why| panic!("{which}: {why}"));
        replay.apply(event);
    }
    assert_eq!(replay.digest(), now.digest(), "{which}");
    // A report takes as long as all the rest.
    if seed.is_multiple_of(10) {
        assert!(G::report(&History { table, actions, now }, Seat::Umpire).is_some(), "{which}");
    }
    stored.len()
}

struct Replayed<'a>(&'a Scenario, u64);

impl WithGame for Replayed<'_> {
    type Output = usize;

    fn run<G: Game>(self) -> usize {
        replayed::<G>(self.0.name(), self.0, G::Settings::default(), G::random_command, self.1)
    }
}

/// `play` is given a game's number and its seed, and gives how many commands it took. This gives their sum.
fn on_every_core(games: usize, play: &(dyn Fn(usize, u64) -> usize + Sync)) -> usize {
    let first = 1_000_000 * seed();
    adjutant_app::on_every_core(usize::MAX, games, &|nth| play(nth, first + nth as u64)).into_iter().sum()
}

/// `play` is given a scenario's id, the scenario and a seed.
fn play_games(in_a_soak: usize, play: impl Fn(&str, &Scenario, u64) -> usize + Sync) {
    let read = |id: &str| scenarios::varied(scenarios::bundled(id).unwrap(), Some(Vec::new())).unwrap();
    let all: Vec<_> = scenarios::list().into_iter().map(|it| (read(&it.id), it.id)).collect();
    let games = short_or_long(all.len(), in_a_soak);
    let commands = on_every_core(games, &|nth, seed| {
        let (scenario, id) = &all[nth % all.len()];
        play(id, scenario, seed)
    });
    println!("{games} games of {} scenarios, {commands} commands", all.len());
}

#[test]
fn random_games_end_and_replay_the_same() {
    play_games(10_000, |_, scenario, seed| with_game(scenario.game(), Replayed(scenario, seed)));
}

#[test]
fn random_games_go_back_and_forth_by_the_requests_that_the_screens_send() {
    play_games(200, |id, scenario, seed| requests::play(id, scenario, seed, short_or_long(40, usize::MAX)));
}

#[test]
fn so_do_games_under_each_rule_set_and_under_random_mixes_of_the_options() {
    let (mut firefights, sets) = (scenarios::list(), rule_sets::list());
    firefights.retain(|it| it.game == Firefight::ID);
    let (games, commands) = short_or_long((2 * sets.len(), 60), (600, usize::MAX));
    let played = on_every_core(games, &|nth, seed| {
        // In a soak, every set meets every scenario.
        let id = &firefights[(nth + nth / (2 * sets.len())) % firefights.len()].id;
        let dice = ["app", "faces", "totals"][nth / 2 % 3];
        let draws = if nth % 5 < 2 { "real" } else { "app" };
        let rule_set = match sets.get(nth % (2 * sets.len())) {
            Some(set) => rule_sets::bundled(&set.id).unwrap(),
            None => mixes::sound(seed),
        };
        requests::play_under(id, &rule_set, json!({ "dice": dice, "draws": draws }), seed, commands)
    });
    println!("{games} games under {} rule sets and random mixes, {played} commands", sets.len());
}
