//! What must hold throughout seeded random play, in every bundled scenario and a quick battle.

mod buildings;
mod offers;
mod secrets;
mod wild;

use std::collections::BTreeSet;

use adjutant_engine::dice::{DiceMode, Stream};
use adjutant_engine::game::playout;
use adjutant_engine::scenario::Scenario;
use adjutant_firefight::forces::quick::{self, Squads};
use adjutant_firefight::spec::Quality;
use adjutant_firefight::{Ending, State};
use serde_json::{Value, json};

use crate::GAMES;
use crate::table::*;

const MOST_COMMANDS: u32 = 20_000;

fn scenarios() -> Vec<Value> {
    let folder = std::fs::read_dir("../../../scenarios/firefight").unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
    paths.sort();
    let mut all: Vec<Scenario> =
        paths.iter().map(|path| Scenario::read(&std::fs::read(path).unwrap(), GAMES).unwrap()).collect();
    assert!(!all.is_empty());

    let squads = Squads {
        squads: 10,
        figures: 8,
        quality: Quality::Regular,
        machine_gun: true,
        carriers: 1,
        tanks: 1,
    };
    let force = |name: &str, first| (name.to_owned(), squads.roster(name, first).unwrap());
    all.push(
        Scenario::from_partial(
            quick::scenario(vec![force("Blue", true), force("Red", false)], None).unwrap(),
            GAMES,
        )
        .unwrap(),
    );
    all.push(Scenario::from_partial(sides(&[Some("west"), None, Some("west"), None]), GAMES).unwrap());
    all.iter().map(|scenario| scenario.complete().clone()).collect()
}

struct Battle {
    name: String,
    /// Before the opening events.
    start: Firefight,
    table: Table,
    rng: Stream,
}

/// Twelve seeds in a row give every pair of a dice mode and a draw mode. The options vary with them.
fn battle(scenario: &Value, seed: u64) -> Battle {
    let mut file = scenario.clone();
    let (rules, nth) = (&mut file["rules"], seed as usize);
    rules["specials"] = json!(["deck", "real", "table", "off"][nth % 4]);
    rules["range"]["measure"] = json!(["inches", "centimetres", "hexes"][nth / 4 % 3]);
    rules["move_or_fire"] = json!(nth % 5 == 1);
    rules["damage"]["check"] = json!(nth % 5 != 2);
    rules["damage"]["random_casualties"] = json!(nth % 5 == 3);
    rules["morale"]["enabled"] = json!(nth % 7 != 4);
    let buildings = &mut rules["buildings"];
    buildings["simple"] = json!(nth % 11 == 5);
    buildings["storeys_add_capacity"] = json!(nth % 7 == 2);
    buildings["firer_at_every_opening"] = json!(nth % 7 == 3);
    buildings["attackers"] = json!(["wall", "openings"][nth / 2 % 2]);
    buildings["fire_fighters"] = json!(["capacity", "occupants"][nth % 2]);
    buildings["rain"] = json!(nth % 5 == 4);
    // Random orders seldom leave a squad alone for a whole hour.
    if nth % 4 > 0 {
        buildings["loopholing_minutes"] = json!(5);
    }
    let start = Firefight::set_up(&file).unwrap();
    let table = Table::open(start.clone(), [DiceMode::App, DiceMode::Faces, DiceMode::Totals][nth % 3], seed);
    Battle { name: format!("{}, seed {seed}", file["name"]), start, rng: table.dice.for_random_play(), table }
}

fn battles(seeds: u64) -> impl Iterator<Item = Battle> {
    scenarios().into_iter().flat_map(move |scenario| (0..seeds).map(move |seed| battle(&scenario, seed)))
}

impl Battle {
    /// Plays one random command. False once the battle is over.
    fn advance(&mut self) -> bool {
        let Some((seat, command)) = self.table.game.random_command(&mut self.rng) else {
            assert!(self.table.game.progress().finished, "{}: a dead end", self.name);
            return false;
        };
        assert_eq!(self.table.attempt(seat, command.clone()), Ok(()), "{}: {command:?}", self.name);
        true
    }

    /// Plays to the end, with a look before the first command and after each.
    fn play_out(&mut self, mut look: impl FnMut(&mut Battle)) {
        for _ in 0..MOST_COMMANDS {
            look(self);
            if !self.advance() {
                return;
            }
        }
        panic!("{} never ends", self.name);
    }
}

#[test]
fn figures_are_conserved_and_the_dead_stay_dead() {
    for mut battle in battles(12) {
        let mut before = battle.start.state().clone();
        battle.play_out(|Battle { name, table, .. }| {
            for (was, is) in before.units.iter().zip(&table.game.state().units) {
                assert_eq!(was.figures.len(), is.figures.len(), "{name}");
                let risen = |(was, is): (&Health, &Health)| *was == Health::Dead && *is != Health::Dead;
                assert!(!was.figures.iter().zip(&is.figures).any(risen), "{name}");
            }
            before.clone_from(table.game.state());
        });
        let fell = battle.table.events.iter().map(|event| match event {
            Event::Casualties { figures, .. } => figures.iter().filter(|(_, is)| *is == Health::Dead).count(),
            _ => 0,
        });
        let shown = battle.table.view().units.into_iter().flat_map(|unit| unit.figures);
        let dead = shown.filter(|figure| figure.health == Health::Dead).count();
        assert_eq!(fell.sum::<usize>(), dead, "{}", battle.name);
    }
}

#[test]
fn a_replay_of_the_saved_events_is_the_live_state() {
    for mut battle in battles(12) {
        let (mut replay, mut replayed) = (battle.start.clone(), 0);
        battle.play_out(|Battle { name, table, rng, .. }| {
            let saved = serde_json::to_string(&table.events[replayed..]).unwrap();
            serde_json::from_str::<Vec<Event>>(&saved).unwrap().iter().for_each(|event| replay.apply(event));
            replayed = table.events.len();
            if rng.one_in(50) {
                let checkpoint = serde_json::to_string(replay.state()).unwrap();
                replay.restore(serde_json::from_str::<State>(&checkpoint).unwrap());
            }
            assert_eq!(replay.state(), table.game.state(), "{name}");
        });
    }
}

#[test]
fn every_game_ends_by_its_own_rules_with_every_card_played_and_every_side_winning() {
    for scenario in scenarios() {
        let game = Firefight::set_up(&scenario).unwrap();
        let mut yet_to_win: BTreeSet<SideId> = game.setup().side_ids().collect();
        let mut unplayed: BTreeSet<CardId> =
            game.setup().sides.iter().flat_map(|side| side.deck.clone()).collect();
        for seed in 0..96 {
            let mut battle = battle(&scenario, seed);
            battle.play_out(|_| ());
            for event in &battle.table.events {
                assert!(!matches!(event, Event::Corrected(_) | Event::Conceded { .. }), "{}", battle.name);
                if let Event::SpecialUsed { card, .. } = event {
                    unplayed.remove(card);
                }
            }
            let state = battle.table.game.state();
            let outcome = state.outcome.as_ref().unwrap();
            assert!(
                state.round == state.last_round || outcome.ending == Ending::BreakPoint,
                "{}",
                battle.name
            );
            yet_to_win.retain(|side| !outcome.winners.contains(side));
        }
        assert!(
            yet_to_win.is_empty() && unplayed.is_empty(),
            "{}: {yet_to_win:?} {unplayed:?}",
            scenario["name"]
        );
    }
}

#[test]
fn a_playout_follows_from_its_seed() {
    for scenario in scenarios() {
        let played = |seed| playout(Firefight::set_up(&scenario).unwrap(), seed).unwrap();
        assert!(played(7).finished);
        assert_eq!(played(7), played(7));
        assert_ne!(played(7).digest, played(8).digest);
    }
}
