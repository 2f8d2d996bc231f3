//! Pairs of battles with the same public history, in which Red's secrets and secret commands differ.
//! Every other seat must receive the same bytes in both.

use adjutant_catalog::GAMES;
use adjutant_engine::dice::{Dice, Stream};
use adjutant_engine::game::Game;
use adjutant_engine::scenario::Scenario;
use adjutant_engine::seat::{Seat, SideId};
use adjutant_firefight::{Command, Event, Firefight, Settings};

use crate::table::*;

const RED: SideId = SideId(1);
/// Well within a token's allowance, which would otherwise refuse some by the clock.
const COMMANDS: usize = 22;
const DISTRACTION: u32 = 3;
const AMBUSH: u32 = 6;

#[derive(Clone, Copy, PartialEq)]
enum Leak {
    None,
    /// Something public moves whenever Red does something in secret.
    ThatItActed,
    /// The screen is given a view that has Red's card in it.
    WhatItHolds,
}

/// One of a pair, and the same battle played by the rules alone, to tell which commands would show a secret.
struct Twin {
    table: Table,
    blue: Phone,
    red: Phone,
    screen: Phone,
    umpire: Phone,
    game: Firefight,
    dice: Dice,
    /// What the host's own device, which sits for Blue too, is told.
    host_was_told: Vec<String>,
    leak: Leak,
    secret_commands: usize,
}

impl Twin {
    fn new(seed: u64, leak: Leak, form: Form) -> Twin {
        // The seeds differ, so Red draws differently. All else that is drawn or rolled is done at the table.
        let scenario = skirmish(2, 4, "rules.specials = 'real'\nrules.hand = [1, 2]");
        let (table, dice) = (Table::invited(&scenario, seed).sending(form), Dice::new(seed));
        let mut game =
            Firefight::set_up(Scenario::read(scenario.as_bytes(), GAMES).unwrap().complete()).unwrap();
        game.opening(Settings::default(), &dice).unwrap().iter().for_each(|event| game.apply(event));
        table.ok(json!({ "type": "sit", "seat": side(0) }));
        let screen = json!(if leak == Leak::WhatItHolds { "umpire" } else { "screen" });
        let [blue, red, screen, umpire] =
            [side(0), side(1), screen, json!("umpire")].map(|seat| table.seat(seat));
        let mut twin = Twin {
            table,
            blue,
            red,
            screen,
            umpire,
            game,
            dice,
            host_was_told: Vec::new(),
            leak,
            secret_commands: 0,
        };
        twin.watch();
        twin.play(
            Seat::Umpire,
            &json!({ "type": "set", "setting": { "type": "specials", "side": 1, "mode": "deck" } }),
        );
        for side in [0, 1] {
            twin.play(
                Seat::Umpire,
                &json!({ "type": "set", "setting": { "type": "dice", "side": side, "mode": "faces" } }),
            );
        }
        twin
    }

    fn decide(&self, seat: Seat, command: &Value) -> Option<Vec<Event>> {
        self.game.decide(seat, serde_json::from_value::<Command>(command.clone()).unwrap(), &self.dice).ok()
    }

    /// With which card Red draws left out.
    fn public_outcome(&self, seat: Seat, command: &Value) -> Option<Vec<Event>> {
        let is_reds_draw = |event: &Event| matches!(event, Event::SpecialDrawn { side: RED, .. });
        self.decide(seat, command)
            .map(|events| events.into_iter().filter(|event| !is_reds_draw(event)).collect())
    }

    fn play(&mut self, seat: Seat, command: &Value) {
        self.decide(seat, command).unwrap().iter().for_each(|event| self.game.apply(event));
        let phone = match seat {
            Seat::Side(RED) => &mut self.red,
            Seat::Side(_) => &mut self.blue,
            _ => &mut self.umpire,
        };
        assert_eq!(phone.act(command.clone()), "done", "{command}");
        self.watch();
    }

    /// So that no view is overtaken by the next before it has been sent.
    fn watch(&mut self) {
        if self.leak == Leak::ThatItActed {
            self.table.ok(
                json!({ "type": "rename_battle", "battle": 1, "name": self.secret_commands.to_string() }),
            );
        }
        [&mut self.blue, &mut self.screen].into_iter().for_each(Phone::catch_up);
    }

    /// Lays or arms its card, if it can and feels like it. Refusals are secret commands too.
    fn scheme(&mut self, rng: &mut Stream, keeps_it: bool) {
        let units = if rng.one_in(2) { json!([]) } else { json!([rng.below(2)]) };
        let command = json!({ "type": "play_special", "side": 1, "units": units });
        let before = self.red.look()["log"].clone();
        let events = self.decide(Seat::Side(RED), &command);
        match events {
            _ if rng.one_in(3) => return,
            Some(events) if !events.iter().all(|event| event.traits().unseen) => return,
            Some(events) if keeps_it => events.iter().for_each(|event| self.game.apply(event)),
            // After an undo the battle is not the one that `game` knows, so only what can be nothing but secret is tried.
            _ if !keeps_it
                && !["ambush", "distract"].iter().any(|it| {
                    self.red.view["view"]["sides"][1]["special"]["offers"][0]["card"]["timing"] == *it
                }) =>
            {
                return;
            }
            _ => {}
        }
        self.red.act(command);
        self.secret_commands += usize::from(self.red.view["log"] != before);
        self.watch();
    }

    /// Blue tries everything that might tell it something, and leaves the battle as it was.
    fn probe(&mut self, rng: &mut Stream) {
        let shot = json!({ "type": "shot", "firer": 0, "target": 2, "range": 10 });
        self.blue.request("ask", json!({ "question": shot }));
        self.blue.request("report", json!({}));
        self.blue.request("log", json!({ "before": self.blue.view["line"] }));
        self.blue.act(json!({ "type": "play_special", "side": 1 }));
        let line = self.blue.view["line"].clone();
        self.blue.request("rewind", json!({ "line": line }));
        self.blue.request("undo", json!({}));
        if !self.blue.view["asking"].is_null() {
            self.watch();
            self.umpire.consent(true);
        }
        self.watch();
        if self.blue.view["line"] != line {
            self.scheme(rng, false);
            assert_eq!(self.blue.request("redo", json!({})), "done");
            self.watch();
        }
        for request in [json!({ "type": "view", "battle": 1 }), json!({ "type": "battles" })] {
            self.host_was_told.push(self.table.host.handle_json(&request.to_string()));
        }
    }
}

/// Whether every seat but Red's received the same bytes, and how many secret commands Red got away with.
fn is_kept(seed: u64, leak: Leak, form: Form) -> (bool, usize) {
    let mut twins = [2 * seed, 2 * seed + 1].map(|seed| Twin::new(seed, leak, form));
    let (mut public, mut private) = (Dice::new(seed).for_random_play(), Dice::new(!seed).for_random_play());
    let give = |card: Option<u32>| by_hand(json!({ "type": "special", "side": 1, "card": card }));
    for turn in 0..COMMANDS {
        let (seat, command) =
            twins[0].game.random_command(&mut public).map(|(seat, command)| (seat, json!(command))).unwrap();
        let is_reds_card = seat == Seat::Side(RED) && command["type"] == "play_special";
        match twins.each_ref().map(|twin| twin.public_outcome(seat, &command)) {
            [Some(here), there] if Some(&here) == there.as_ref() && !is_reds_card => {
                twins.iter_mut().for_each(|twin| twin.play(seat, &command))
            }
            // It would show Red's card, so the umpire takes that away first.
            _ if !is_reds_card && command["result"] != "app" => {
                twins.iter_mut().for_each(|twin| twin.play(Seat::Umpire, &give(None)))
            }
            _ => {}
        }
        let deals = twins[0].game.state().active == RED && public.one_in(3);
        for twin in &mut twins {
            if deals {
                twin.play(
                    Seat::Umpire,
                    &give(private.pick(&[AMBUSH, DISTRACTION, AMBUSH, DISTRACTION, 0, 4]).copied()),
                );
            }
            twin.scheme(&mut private, true);
            if turn % 2 == 0 {
                twin.probe(&mut private);
            }
        }
    }
    let [here, there] =
        twins.each_ref().map(|twin| [&twin.blue.received, &twin.screen.received, &twin.host_was_told]);
    assert!(here.iter().all(|received| received.len() >= COMMANDS));
    (here == there, twins.iter().map(|twin| twin.secret_commands).sum())
}

#[test]
fn a_seat_receives_the_same_bytes_whatever_the_other_sides_secrets() {
    for (form, seeds, fewest) in [(Form::Whole, 12, 20), (Form::Patches, 4, 5)] {
        let mut secret_commands = 0;
        for seed in 0..seeds {
            let (kept, commands) = is_kept(seed, Leak::None, form);
            assert!(kept, "seed {seed}, {form:?}");
            secret_commands += commands;
        }
        assert!(secret_commands >= fewest, "{secret_commands}");
    }
}

#[test]
fn a_planted_leak_is_found() {
    for leak in [Leak::ThatItActed, Leak::WhatItHolds] {
        assert!(FORMS.into_iter().all(|form| (0..12).any(|seed| !is_kept(seed, leak, form).0)));
    }
}
