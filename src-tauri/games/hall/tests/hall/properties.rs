//! What holds all through random play, in both bundled games.

use std::collections::BTreeSet;

use adjutant_engine::game::Game;
use adjutant_hall::{Command, Deed, Phase, Stock};

use super::hall::*;

/// Calls `check` before each command. Gives the finished game.
fn play(toml: &str, seed: u64, mut check: impl FnMut(&Hall, Seat, &Command)) -> Hall {
    let mut hall = Hall::of(toml, seed);
    let mut rng = hall.dice.for_random_play();
    while let Some((seat, command)) = hall.game.random_command(&mut rng) {
        check(&hall, seat, &command);
        hall.take(hall.game.decide(seat, command, &hall.dice).unwrap());
    }
    hall
}

#[test]
fn random_play_ends_and_meets_every_kind_of_outcome() {
    for toml in [FULL, SMALL] {
        let games: Vec<Hall> = (0..30).map(|seed| play(toml, seed, |_, _, _| {})).collect();
        let winners: BTreeSet<String> = games.iter().map(|it| it.game.progress().status).collect();
        assert!(winners.len() > 1, "{winners:?}");
        let told: String = games.iter().map(|it| json!(it.game.state().turns).to_string()).collect();
        for text in [
            ": Win",
            "Indecisive",
            ": Lose",
            "retreats to",
            "follows up",
            "lands at",
            "it refuses",
            "is closed to",
            "is now",
            "Vehicle Bomb on",
        ] {
            assert!(told.contains(text), "{text}");
        }
    }
}

#[test]
fn nothing_is_made_or_lost_by_any_transfer_or_order() {
    for (toml, income, seed) in (0..10).flat_map(|seed| [(FULL, (30, 23), seed), (SMALL, (15, 12), seed)]) {
        let (decks, mut transfers) = (Hall::of(toml, seed).game.state().decks.clone(), 0);
        let all_cards = Stock::default()
            .plus(&Stock { cards: [&decks[0].cards[..], &decks[1].cards].concat(), ..Stock::default() });
        play(toml, seed, |hall, _, command| {
            let state = hall.game.state();
            let held = state.teams.iter().fold(Stock::default(), |sum, team| {
                sum.plus(&team.stock).plus(&Stock { cards: Vec::new(), ..team.spent })
            });
            let unheld = state
                .decks
                .iter()
                .flat_map(|deck| deck.cards.iter().chain(&deck.discards))
                .copied()
                .collect();
            let turns = u16::from(state.flow.turn);
            assert_eq!(
                held.plus(&Stock { cards: unheld, ..Stock::default() }),
                Stock { ap: income.0 * turns, ammo: income.1 * turns, ..all_cards.clone() }
            );
            transfers += u32::from(matches!(command, Command::Team { does: Deed::Pass { .. }, .. }));
        });
        assert!(transfers > 5);
    }
}

#[test]
fn orders_never_conflict_and_their_arrival_never_changes_the_result() {
    let mut compared = 0;
    for (toml, seed) in (0..8).flat_map(|seed| [(FULL, seed), (SMALL, seed)]) {
        play(toml, seed, |hall, _, command| {
            if *command != Command::Resolve {
                return;
            }
            let (mut cleared, mut sent) = (hall.clone(), Vec::new());
            for (team, record) in hall.game.state().teams.iter().enumerate() {
                let by = |does| json!({ "type": "team", "team": team, "does": does });
                cleared.act(by(json!({ "type": "lock", "orders": [] }))).act(by(json!({ "type": "unlock" })));
                sent.extend(record.orders.iter().map(|order| by(json!({ "type": "draft", "order": order }))));
                sent.push(by(json!({ "type": "lock", "orders": record.orders })));
            }
            let outcome =
                |mut hall: Hall| hall.run("resolve").run("publish").let_choices_lapse().game.digest();
            let (expected, mut rng) = (outcome(hall.clone()), hall.dice.for_random_play());
            for _ in 0..3 {
                let mut again = cleared.clone();
                rng.shuffle(&mut sent);
                for command in &sent {
                    // A draft that comes after its own commander's lock is in that lock already.
                    let refusal = again.attempt(Seat::Umpire, command.clone()).err();
                    assert!(refusal.as_ref().is_none_or(|why| why.contains("has locked")), "{refusal:?}");
                }
                assert_eq!(outcome(again), expected);
                compared += sent.len();
            }
        });
    }
    assert!(compared > 3000, "{compared}");
}

#[test]
fn transfers_of_what_is_in_hand_come_to_the_same_in_any_order() {
    let mut start = Hall::with("B1");
    let links = [
        ("expeditionary", "brigade"),
        ("brigade", "expeditionary"),
        ("naval", "expeditionary"),
        ("brigade", "b1"),
        ("b1", "brigade"),
        ("b2", "brigade"),
    ];
    let mut passes: Vec<_> = links.into_iter().zip(1..).collect();
    let mut rng = start.run("next").dice.for_random_play();
    let digests: BTreeSet<String> = (0..20)
        .map(|_| {
            let mut hall = start.clone();
            rng.shuffle(&mut passes);
            for &((from, to), n) in &passes {
                let cards = if n == 1 || n == 3 { vec![n] } else { Vec::new() };
                hall.team(
                    from,
                    json!({ "type": "pass", "to": to, "stock": { "ap": n, "ammo": 7 - n, "cards": cards } }),
                )
                .unwrap();
            }
            hall.game.digest()
        })
        .collect();
    assert_eq!(digests.len(), 1);
}

#[test]
fn no_hex_is_overfull_or_holds_both_sides_and_the_preview_is_what_is_published() {
    for seed in 0..10 {
        play(FULL, seed, |hall, _, _| {
            let state = hall.game.state();
            if state.flow.phase == Phase::Control {
                let previewed =
                    items(&hall.view()["console"]["preview"]["outcomes"]).last().unwrap()["board"].clone();
                assert_eq!(hall.clone().run("publish").let_choices_lapse().view()["board"], previewed);
            }
            let placed: Vec<_> = state
                .board
                .units
                .iter()
                .zip(0..)
                .filter(|(it, _)| it.strength > 0 && it.hex.is_some())
                .collect();
            for (unit, id) in &placed {
                let there: Vec<_> = placed.iter().filter(|(it, _)| it.hex == unit.hex).collect();
                assert!(
                    there.len() <= 2 && there.iter().all(|(_, other)| (*other < 7) == (*id < 7)),
                    "seed {seed}"
                );
            }
        });
    }
}

#[test]
fn an_action_that_does_not_touch_a_seat_leaves_its_view_as_it_was() {
    for (toml, every) in [(SMALL, 1), (FULL, 7)] {
        let (mut played, mut spared) = (0, 0);
        play(toml, 1, |hall, seat, command| {
            played += 1;
            let (before, mut after) = (&hall.game, hall.game.clone());
            let events = before.decide(seat, command.clone(), &hall.dice).unwrap();
            if played % every != 0 || !events.iter().all(|event| event.traits().unseen) {
                return;
            }
            events.iter().for_each(|event| after.apply(event));
            let commanders = (0..before.teams().len())
                .map(|team| json!({ "teams": [{ "team": team, "role": "commander" }] }));
            for seat in commanders.chain([json!({ "side": 0 }), json!("screen"), json!("umpire")]) {
                let seat = serde_json::from_value(seat).unwrap();
                if !events.iter().any(|event| after.touches(event, seat)) {
                    assert_eq!(before.view(seat), after.view(seat), "{command:?}");
                    spared += 1;
                }
            }
        });
        assert!(spared > 100, "{spared}");
    }
}
