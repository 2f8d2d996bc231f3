//! What must hold throughout seeded random play, in every bundled scenario and a quick battle.

mod buildings;
mod offers;
mod secrets;
mod solo;
pub mod wild;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use adjutant_engine::dice::{DiceMode, Stream};
use adjutant_engine::game::playout;
use adjutant_engine::scenario::Scenario;
use adjutant_firefight::editing::RuleSet;
use adjutant_firefight::forces::quick::{self, Squads};
use adjutant_firefight::spec::{Draws, Quality};
use adjutant_firefight::{Ending, State};
use serde_json::{Value, json};

use crate::GAMES;
use crate::mixes;
use crate::table::*;

const MOST_COMMANDS: u32 = 20_000;

pub fn files_in(folder: &str) -> Vec<String> {
    let folder = std::fs::read_dir(format!("../../../{folder}")).unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
    paths.sort();
    assert!(!paths.is_empty());
    paths.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

fn scenarios() -> Vec<Value> {
    SCENARIOS.iter().map(|scenario| scenario.complete().clone()).collect()
}

static SCENARIOS: LazyLock<Vec<Scenario>> = LazyLock::new(|| {
    let read = |text: &String| Scenario::read(text.as_bytes(), GAMES).unwrap();
    let mut all: Vec<Scenario> = files_in("scenarios/firefight").iter().map(read).collect();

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
    all
});

/// A soak has this many times the games under a club's rules, and its own seeds.
static SOAK: LazyLock<(u64, u64)> = LazyLock::new(|| match std::env::var("SOAK") {
    Ok(seed) => (40, 1_000_000 * seed.parse::<u64>().expect("SOAK is a seed")),
    Err(_) => (1, 0),
});

/// Every bundled rule set on every scenario, and then as many random mixes of the options.
static UNDER_CLUB_RULES: LazyLock<Vec<(String, Firefight)>> = LazyLock::new(|| {
    let under = |rule_set: &RuleSet, scenario: &Scenario| {
        let played =
            rule_set.beneath(scenario).unwrap_or_else(|why| panic!("{}: {why:?}", rule_set.to_toml()));
        (
            format!("{} under {}", scenario.name(), rule_set.name()),
            Firefight::set_up(played.complete()).unwrap(),
        )
    };
    let (times, first_seed) = *SOAK;
    let mut bundled = Vec::new();
    for text in files_in("assets/firefight/rule-sets") {
        let rule_set = RuleSet::read(&text).unwrap();
        bundled.extend(SCENARIOS.iter().map(|scenario| under(&rule_set, scenario)));
    }
    let count = bundled.len() * times as usize;
    let mixed = SCENARIOS.iter().cycle().zip(first_seed..).map(|(it, seed)| under(&mixes::sound(seed), it));
    bundled.iter().cloned().cycle().take(count).chain(mixed.take(count)).collect()
});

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

/// With real dice in two of three, and real draws in every other.
fn club_battles() -> impl Iterator<Item = Battle> {
    UNDER_CLUB_RULES.iter().zip(SOAK.1..).map(|((name, start), seed)| {
        let mode = [DiceMode::App, DiceMode::Faces, DiceMode::Totals][seed as usize % 3];
        let mut table = Table::open(start.clone(), mode, seed);
        if seed / 3 % 2 == 1 {
            table.play([set(Setting::Draws { draws: Draws::Real })]);
        }
        Battle {
            name: format!("{name}, seed {seed}"),
            start: start.clone(),
            rng: table.dice.for_random_play(),
            table,
        }
    })
}

/// So many of each scenario under the standard procedures, and then those under a club's.
fn battles(seeds: u64) -> impl Iterator<Item = Battle> {
    let standard = move |scenario| (0..seeds).map(move |seed| battle(&scenario, seed));
    scenarios().into_iter().flat_map(standard).chain(club_battles())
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
        let (mut before, has_blinds) = (battle.start.state().clone(), battle.table.view().hidden.is_some());
        battle.play_out(|Battle { name, table, .. }| {
            for (was, is) in before.units.iter().zip(&table.game.state().units) {
                // A blind has no figures until it is revealed.
                assert!(
                    was.figures.len() == is.figures.len() || has_blinds && was.figures.is_empty(),
                    "{name}"
                );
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
                state.round == state.last_round
                    || matches!(outcome.ending, Ending::BreakPoint | Ending::Withdrawal),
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
fn random_play_under_a_clubs_rules_comes_to_every_event_of_theirs() {
    let mut unseen = vec![
        r#""drawn":"real""#,
        r#""drawn":"app""#,
        "end_card_drawn",
        r#""run":true"#,
        r#""reaction":true"#,
        r#""by_hand":true"#,
        r#""note":"Note"#,
        "watched",
        "act_rolled",
        "roll_changed",
        "saves_rolled",
        r#""hurt""#,
        "overwhelmed",
    ];
    for mut battle in club_battles() {
        battle.play_out(|_| ());
        let stored = serde_json::to_string(&battle.table.events).unwrap();
        unseen.retain(|event| !stored.contains(event));
    }
    assert!(unseen.is_empty(), "{unseen:?}");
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
