//! Pairs of Ogre battles in which Red's hidden units, mines and partisans differ. Blue and a table screen must
//! receive the same bytes in both, for as long as nothing in the rules has shown them a difference.

use adjutant_catalog::GAMES;
use adjutant_engine::dice::{Dice, DiceMode};
use adjutant_engine::game::Game;
use adjutant_engine::scenario::Scenario;
use adjutant_engine::seat::{Seat, SideId};
use adjutant_ogre::{Event, Ogre, Settings};

use crate::table::*;

const RED: Seat = Seat::Side(SideId(1));
/// Well within a token's allowance.
const COMMANDS: usize = 24;
const SCENARIO: &str = r#"game = "ogre"
name = "Secrets"
sides = [
  { id = "blue", name = "Blue", units = [{ type = "heavy_tank", count = 2 }, { type = "mark_5" }, { type = "missile_crawler" }] },
  { id = "red", name = "Red", budget = { armour = 9 }, camouflage = true, dummies = 1, mines = 2 },
]
city = { friendly = "red", hall = "0505", hexes = ["0404", "0405", "0406", "0504", "0505", "0506", "0604", "0605", "0606", "0705"] }
"#;

struct Twin {
    table: Table,
    /// Blue's, Red's and the screen.
    phones: [Phone; 3],
    game: Ogre,
    dice: Dice,
}

impl Twin {
    /// A leak gives the screen the umpire's view.
    fn new(seed: u64, force: Value, mines: &[&str], leaks: bool, form: Form) -> Twin {
        let (table, dice) = (Table::invited(SCENARIO, seed).sending(form), Dice::new(seed));
        let mut game = Ogre::set_up(Scenario::read(SCENARIO.as_bytes(), GAMES).unwrap().complete()).unwrap();
        game.opening(Settings { dice: DiceMode::App }, &dice)
            .unwrap()
            .iter()
            .for_each(|event| game.apply(event));
        table.ok(json!({ "type": "sit", "seat": side(0) }));
        let phones =
            [side(0), side(1), json!(if leaks { "umpire" } else { "screen" })].map(|seat| table.seat(seat));
        let mut twin = Twin { table, phones, game, dice };
        for side in [0, 1] {
            twin.play(Seat::Side(SideId(side)), &json!({ "type": "dice", "side": side, "mode": "faces" }));
        }
        twin.play(RED, &json!({ "type": "muster", "side": 1, "force": force }));
        mines.iter().for_each(|hex| twin.play(RED, &json!({ "type": "lay_mine", "side": 1, "hex": hex })));
        twin
    }

    fn decide(&self, seat: Seat, command: &Value) -> Option<Vec<Event>> {
        self.game.decide(seat, serde_json::from_value(command.clone()).unwrap(), &self.dice).ok()
    }

    /// Refused in one twin and not the other, which Red knows and Blue must not, or else it brings a secret out.
    fn would_show_a_secret(&self, seat: Seat, command: &Value) -> bool {
        let Some(events) = self.decide(seat, command) else { return seat == RED };
        let mut after = self.game.clone();
        events.iter().for_each(|event| after.apply(event));
        let finds_a_mine = json!(after.state().flow.tasks).to_string().contains("mine");
        finds_a_mine || events.iter().any(|event| event.traits().secret) && command["type"] != "partisans"
    }

    fn play(&mut self, seat: Seat, command: &Value) {
        let events = self.decide(seat, command);
        events.iter().flatten().for_each(|event| self.game.apply(event));
        assert_eq!(
            self.phones[usize::from(seat == RED)].act(command.clone()) == "done",
            events.is_some(),
            "{command}"
        );
        self.phones.iter_mut().for_each(Phone::catch_up);
    }

    /// Blue asks all that it can about one of Red's hidden units.
    fn probe(&mut self, unit: u32) {
        let attack = |target: Value| json!({ "type": "attack", "attack": { "guns": [{ "unit": 2, "weapon": 3 }], "target": target } });
        for question in [
            attack(json!({ "type": "unit", "unit": unit })),
            attack(json!({ "type": "weapon", "unit": unit, "weapon": 1 })),
            json!({ "type": "attack", "attack": { "guns": [{ "unit": unit, "weapon": 1 }], "target": { "type": "unit", "unit": 0 } } }),
            json!({ "type": "ram", "unit": 2, "target": unit }),
            json!({ "type": "orders", "unit": unit }),
        ] {
            self.phones[0].request("ask", json!({ "question": question }));
        }
        self.phones[0].request("report", json!({}));
        self.phones[0].act(json!({ "type": "mount", "unit": 0, "on": unit }));
    }
}

/// Whether the bytes were the same, and how many commands were played.
fn is_kept(seed: u64, leaks: bool, form: Form) -> (bool, usize) {
    let mut twins = [
        Twin::new(2 * seed, json!({ "gev": 2, "infantry": 3 }), &["0404", "0606"], leaks, form),
        Twin::new(
            2 * seed + 1,
            json!({ "howitzer": 1, "superheavy": 1, "light_tank": 1 }),
            &["0705"],
            leaks,
            form,
        ),
    ];
    let (mut rng, mut played) = (Dice::new(seed).for_random_play(), 0);
    for _ in 0..20 * COMMANDS {
        let (seat, command) =
            twins[0].game.random_command(&mut rng).map(|(seat, command)| (seat, json!(command))).unwrap();
        if played < COMMANDS && !twins.iter().any(|twin| twin.would_show_a_secret(seat, &command)) {
            let unit = 5 + rng.below(4);
            for twin in &mut twins {
                twin.play(seat, &command);
                if played % 4 == 0 {
                    twin.probe(unit);
                }
            }
            played += 1;
        }
    }
    let host = |twin: &Twin| twin.table.send(json!({ "type": "view", "battle": 1 }));
    let [here, there] =
        twins.each_ref().map(|twin| (&twin.phones[0].received, &twin.phones[2].received, host(twin)));
    (here == there, played)
}

#[test]
fn a_seat_receives_the_same_bytes_whatever_is_hidden() {
    for (seed, form) in (0..4).map(|seed| (seed, Form::Whole)).chain([(0, Form::Patches)]) {
        assert_eq!(is_kept(seed, false, form), (true, COMMANDS), "seed {seed}");
    }
}

#[test]
fn a_planted_leak_is_found() {
    assert!(FORMS.into_iter().all(|form| !is_kept(0, true, form).0));
}
