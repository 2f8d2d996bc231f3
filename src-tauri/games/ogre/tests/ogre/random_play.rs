//! What must hold in every battle, over fixed seeds.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use adjutant_engine::dice::Stream;
use adjutant_engine::game::playout;
use adjutant_ogre::Unit;
use serde_json::{Value, json};

use super::board::*;

const BUNDLED: [&str; 3] = [
    include_str!("../../../../../scenarios/ogre/hold-the-post.toml"),
    include_str!("../../../../../scenarios/ogre/open-field.toml"),
    include_str!("../../../../../scenarios/ogre/the-lights-of-varnholm.toml"),
];

static SCENARIOS: LazyLock<Vec<Ogre>> = LazyLock::new(|| {
    let toys = scenario(
        "mark_4, ninja, missile_crawler, gev_pc, marines*3, weapons_team, superheavy",
        "laser, laser_tower, admin, hardened_post, vulcan, infantry*6, gev*2; mines = 4; dummies = 2; camouflage = true; cruise_missiles = 2",
        "last_turn = 6",
    );
    BUNDLED.into_iter().chain([toys.as_str()]).map(set_up).collect()
});

/// Calls `check` with the battle before each command, the command, and its events.
fn play(
    mut game: Ogre,
    seed: u64,
    most: usize,
    mut check: impl FnMut(&Ogre, Seat, &Command, &[Event]),
) -> (Ogre, Vec<Event>) {
    let (dice, mut rng) = (Dice::new(seed), Dice::new(seed).for_random_play());
    let mut log =
        game.opening(Settings { dice: [DiceMode::App, DiceMode::Faces][seed as usize % 2] }, &dice).unwrap();
    log.iter().for_each(|event| game.apply(event));
    for _ in 0..most {
        let Some((seat, command)) = game.random_command(&mut rng) else {
            assert!(game.progress().finished, "seed {seed} is stuck: {:?}", game.view(Seat::Umpire).stage);
            break;
        };
        let events = game.decide(seat, command.clone(), &dice).unwrap();
        check(&game, seat, &command, &events);
        for event in &events {
            game.vet(event).unwrap();
            game.apply(event);
        }
        log.extend(events);
    }
    (game, log)
}

fn after(before: &Ogre, events: &[Event]) -> Ogre {
    let mut after = before.clone();
    events.iter().for_each(|event| after.apply(event));
    after
}

#[test]
fn every_battle_ends_and_either_side_can_win() {
    for game in SCENARIOS.iter().cloned() {
        let results: Vec<_> = (0..12).map(|seed| playout(game.clone(), seed).unwrap()).collect();
        assert!(results.iter().all(|it| it.finished), "{results:?}");
        assert!(results.iter().map(|it| &it.result).collect::<BTreeSet<_>>().len() > 1, "{results:?}");
        assert_eq!(playout(game, 3).unwrap(), results[3]);
    }
}

#[test]
fn a_side_that_is_after_buildings_fires_on_what_shields_one_in_an_overrun() {
    let table = set_up(include_str!("../../../../../scenarios/ogre/mark-o-polo.toml"));
    let mut met_the_case = false;
    // With this seed a Light GEV, which cannot hurt the Ogre's guns, overruns it in a laser's hex.
    let (game, _) = play(table, 1_000_394, 3000, |game, _, _, _| {
        met_the_case |=
            game.state().flow.overrun.as_ref().is_some_and(|it| json!(it.units) == json!([13, 0, 1]));
    });
    assert!(met_the_case && game.progress().finished);
}

#[test]
fn a_stored_log_replays_to_the_same_battle() {
    let mut kinds = BTreeSet::new();
    for (table, seed) in
        SCENARIOS.iter().cloned().flat_map(|table| (0..8).map(move |seed| (table.clone(), seed)))
    {
        let (game, log) = play(table.clone(), seed, usize::MAX, |_, _, command, _| {
            kinds.insert(json!(command)["type"].as_str().unwrap().to_owned());
        });
        let mut again = table.clone();
        serde_json::from_str::<Vec<Event>>(&serde_json::to_string(&log).unwrap())
            .unwrap()
            .iter()
            .for_each(|event| again.apply(event));
        assert_eq!(again, game);
        again.restore(serde_json::from_value(json!(game.state())).unwrap());
        assert_eq!(again.digest(), game.digest());
    }
    for kind in
        "attack ram overrun launch intercept blast partisans calm lay_mine mount dismount split muster roll"
            .split(' ')
    {
        assert!(kinds.contains(kind), "{kind} was never played");
    }
}

#[test]
fn nothing_grows_back_and_the_dead_stay_dead() {
    for (table, seed) in SCENARIOS.iter().cloned().zip(0..) {
        play(table, seed, usize::MAX, |before, _, command, events| {
            let after = after(before, events);
            for (was, is) in before.state().units.iter().zip(&after.state().units) {
                assert!(was.fate.is_none() || was.fate == is.fate, "{command:?}");
                assert!(
                    is.strength <= was.strength || matches!(command, Command::Join { .. }),
                    "{command:?}"
                );
                assert!(is.stores <= was.stores && (was.hidden || !is.hidden), "{command:?}");
                assert!(
                    was.kind != is.kind || was.arms.iter().zip(&is.arms).all(|(was, is)| is.left <= was.left),
                    "{command:?}"
                );
            }
        });
    }
}

#[test]
fn a_preview_shows_the_die_that_is_then_rolled() {
    let mut compared = 0;
    for table in SCENARIOS.iter().cloned() {
        play(table, 1, 600, |before, seat, command, events| {
            let Command::Attack { attack, .. } = command else { return };
            let Ok(Answer::Attack(preview)) = before.ask(seat, Question::Attack { attack: attack.clone() })
            else {
                panic!("{attack:?} has no preview")
            };
            let Some(odds) = preview.odds.first().filter(|odds| odds.chances.len() > 1) else { return };
            if let Some(due) = after(before, events).view(seat).stage.roll.and_then(|roll| roll.odds) {
                assert_eq!((odds.faces, &odds.column), (due.faces, &due.column));
                let sum: f64 = odds.chances.iter().map(|it| it.chance).sum();
                assert!((sum - 1.0).abs() < 1e-12);
                compared += 1;
            }
        });
    }
    assert!(compared > 100, "{compared}");
}

/// Changes one number in it.
fn garble(value: &mut Value, rng: &mut Stream) {
    fn numbers<'a>(value: &'a mut Value, all: &mut Vec<&'a mut Value>) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|it| numbers(it, all)),
            Value::Object(fields) => fields.values_mut().for_each(|it| numbers(it, all)),
            Value::Number(_) => all.push(value),
            _ => {}
        }
    }
    let mut all = Vec::new();
    numbers(value, &mut all);
    let place = rng.below(all.len() as u32) as usize;
    if let Some(number) = all.get_mut(place) {
        **number = json!(rng.pick(&[0, 1, 2, 3, 5, 9, 30, 255, 60_000]));
    }
}

#[test]
fn a_garbled_command_or_event_is_refused_or_harmless() {
    let (mut refused, mut taken) = (0, 0);
    for (table, seed) in SCENARIOS.iter().cloned().cycle().zip(0..8) {
        let mut rng = Dice::new(!seed).for_random_play();
        play(table, seed, 200, |before, seat, command, events| {
            let (mut command, mut garbled) = (json!(command), json!(events));
            garble(&mut command, &mut rng);
            garble(&mut garbled, &mut rng);
            let decided = serde_json::from_value(command)
                .ok()
                .and_then(|it| before.decide(seat, it, &Dice::new(0)).ok());
            for (events, is_ours) in
                [(decided, true), (serde_json::from_value::<Vec<Event>>(garbled).ok(), false)]
            {
                let mut game = before.clone();
                let is_sound =
                    events.iter().flatten().all(|event| game.vet(event).map(|()| game.apply(event)).is_ok());
                assert!(is_sound || !is_ours);
                if is_sound && events.is_some() {
                    game.view(Seat::Umpire);
                    game.random_command(&mut rng)
                        .map(|(seat, command)| game.decide(seat, command, &Dice::new(0)));
                    taken += 1;
                } else {
                    refused += 1;
                }
            }
        });
    }
    assert!(refused > 200 && taken > 200, "{refused} {taken}");
}

#[test]
fn nothing_befalls_a_unit_or_a_hex_without_an_instruction() {
    let mut befallen = 0;
    for (table, seed) in SCENARIOS.iter().cloned().zip(0..) {
        play(table, seed, 400, |before, _, command, events| {
            let after = after(before, events);
            let lines = events.iter().filter_map(|event| after.describe(event, Seat::Screen));
            let told: Vec<_> = lines.flat_map(|line| line.table).collect();
            let (was, is) = (before.state(), after.state());
            for (id, (was, is)) in was.units.iter().zip(&is.units).enumerate() {
                let lost = |it: &Unit| it.arms.iter().map(|arm| arm.left + arm.used).sum::<u8>();
                let model = |it: &Unit| {
                    (
                        it.fate,
                        it.strength,
                        it.hidden,
                        it.is_disabled(),
                        it.hindrances.stuck,
                        it.side,
                        lost(it),
                    )
                };
                let is_regrouping = matches!(command, Command::Split { .. } | Command::Join { .. });
                if model(was) != model(is) && !after.progress().finished {
                    assert!(
                        told.iter().any(|it| is_regrouping || it.unit.is_some_and(|unit| unit.index() == id)),
                        "{command:?} {was:?} {is:?}"
                    );
                    befallen += 1;
                }
            }
            for (hex, is) in &is.hexes {
                let was = was.hexes.get(hex).copied().unwrap_or_default();
                let is_changed =
                    (was.cut, was.damaged, was.is_in_panic()) != (is.cut, is.damaged, is.is_in_panic());
                assert!(!is_changed || told.iter().any(|it| it.unit.is_none()), "{command:?} {was:?} {is:?}");
            }
        });
    }
    assert!(befallen > 60, "{befallen}");
}
