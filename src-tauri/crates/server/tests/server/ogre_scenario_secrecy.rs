//! For each of the book's scenarios that has secrets, a pair of battles that differ only in one side's. Its
//! opponent, a table screen and a shared device must receive the same bytes in both, and that side must not.

use adjutant_app::{App, scenarios};
use adjutant_catalog::GAMES;
use adjutant_engine::dice::{Dice, DiceMode};
use adjutant_engine::game::Game;
use adjutant_engine::scenario::Scenario;
use adjutant_engine::seat::Seat;
use adjutant_ogre::{Event, Ogre, Settings};
use adjutant_store::Store;

use crate::table::*;

/// Played at random after a case's own.
const COMMANDS: usize = 16;

struct Case {
    scenario: &'static str,
    variants: &'static [&'static str],
    /// The side whose secrets differ, and one that must not see it.
    sides: (u8, u8),
    /// The app deals differently in the two.
    other_seed: bool,
    /// A piece of the file, and what stands for it in each, for a secret that only chance decides.
    dealt: Option<(&'static str, [&'static str; 2])>,
    play: fn(&mut Twin),
}

const PLAIN: Case =
    Case { scenario: "", variants: &[], sides: (1, 0), other_seed: false, dealt: None, play: Twin::begin };

struct Twin {
    is_second: bool,
    table: Table,
    /// The keeper's, the opponent's and the screen.
    phones: [Phone; 3],
    game: Ogre,
    dice: Dice,
}

impl Twin {
    fn new(case: &Case, is_second: bool) -> Twin {
        let path = format!("{}/../../../scenarios/ogre/{}.toml", env!("CARGO_MANIFEST_DIR"), case.scenario);
        let mut text = std::fs::read_to_string(path).unwrap();
        if let Some((piece, instead)) = case.dealt {
            assert!(text.contains(piece));
            text = text.replace(piece, instead[usize::from(is_second)]);
        }
        let seed = 1 + u64::from(is_second && case.other_seed);
        let table = Table::of(App::with_store(Store::in_memory().unwrap()).with_clock(|| 1));
        table.ok(json!({
            "type": "new_battle", "source": { "file": { "text": text } }, "variants": case.variants,
            "seed": seed.to_string(), "settings": { "dice": "faces" },
        }));
        table.ok(json!({ "type": "invite", "battle": 1 }));
        let phones = [side(case.sides.0), side(case.sides.1), json!("screen")].map(|seat| table.seat(seat));
        table.ok(json!({ "type": "sit", "seat": "umpire" }));
        let variants = case.variants.iter().map(|&it| it.to_owned()).collect();
        let scenario =
            scenarios::varied(Scenario::read_bundled(text.as_bytes(), GAMES).unwrap(), Some(variants))
                .unwrap();
        let (mut game, dice) = (Ogre::set_up(scenario.complete()).unwrap(), Dice::new(seed));
        game.opening(Settings { dice: DiceMode::Faces }, &dice)
            .unwrap()
            .iter()
            .for_each(|event| game.apply(event));
        Twin { is_second, table, phones, game, dice }
    }

    fn either<T>(&self, first: T, second: T) -> T {
        if self.is_second { second } else { first }
    }

    fn view(&self) -> Value {
        json!(self.game.view(Seat::Umpire))
    }

    fn decide(&self, command: &Value) -> Option<Vec<Event>> {
        self.game.decide(Seat::Umpire, serde_json::from_value(command.clone()).unwrap(), &self.dice).ok()
    }

    #[track_caller]
    fn act(&mut self, command: Value) {
        self.table.ok(json!({ "type": "act", "battle": 1, "command": command }));
        self.decide(&command).unwrap().iter().for_each(|event| self.game.apply(event));
        self.phones.iter_mut().for_each(Phone::catch_up);
    }

    fn answer(&mut self, value: Value) {
        self.act(json!({ "type": "answer", "value": value }));
    }

    fn muster(&mut self, side: u8, group: Option<&str>, force: Value) {
        self.act(json!({ "type": "muster", "side": side, "group": group, "force": force }));
    }

    /// Takes the first thing on offer until nothing is due, with dice that show 3, 4, 3 and so on.
    fn settle(&mut self) {
        for face in [3, 4].into_iter().cycle() {
            let stage = self.view()["stage"].take();
            let wants = &stage["question"]["wants"];
            match (stage["roll"]["dice"].as_u64(), wants["type"].as_str()) {
                (Some(dice), _) => {
                    self.act(json!({ "type": "roll", "result": { "faces": vec![face; dice as usize] } }))
                }
                (_, Some("number")) => self.answer(wants["start"].clone()),
                (_, Some("choice")) => self.answer(wants["options"][0][0].clone()),
                (_, Some(_)) => {
                    self.muster(stage["side"].as_u64().unwrap() as u8, wants["group"].as_str(), Value::Null)
                }
                _ => return,
            }
        }
    }

    /// With the suggested force for all that has not been bought.
    fn get_ready(&mut self) {
        self.settle();
        for (side, it) in (0..).zip(self.view()["sides"].as_array().unwrap()) {
            if it["mustered"] == false {
                self.muster(side, None, Value::Null);
            }
            for reserve in it["reserves"].as_array().unwrap().iter().filter(|it| it["bought"] == false) {
                self.muster(side, reserve["group"].as_str(), Value::Null);
            }
        }
    }

    fn begin(&mut self) {
        self.get_ready();
        self.act(json!({ "type": "next" }));
        self.settle();
    }

    /// It stops as that turn begins.
    fn skip_to(&mut self, turn: u32, side: u8) {
        while (self.game.state().flow.turn, self.game.state().flow.active.0) != (turn, side) {
            self.settle();
            self.act(json!({ "type": "end_turn" }));
        }
    }

    fn conceal(&mut self, side: u8, squads: u8, key: &str, place: Value) {
        self.act(json!({ "type": "conceal", "side": side, "place": 0, "squads": squads, key: place }));
    }

    /// Everything that the opponent can ask, or try, about what is not his.
    fn probe(&mut self, (keeper, us): (u8, u8)) {
        let view = self.phones[1].look()["view"].clone();
        let groups = view["sides"][usize::from(keeper)]["reserves"].as_array().unwrap().iter().take(2);
        let markets =
            groups.map(|it| json!({ "type": "market", "side": keeper, "group": it["group"], "force": null }));
        let hidden: Vec<&Value> =
            view["units"].as_array().unwrap().iter().filter(|it| it["hidden"] == true).take(2).collect();
        let orders = hidden.iter().map(|unit| json!({ "type": "orders", "unit": unit["id"] }));
        for question in markets.chain(orders).chain([json!({ "type": "briefing" })]) {
            self.phones[1].request("ask", json!({ "question": question }));
        }
        self.phones[1].request("report", json!({}));
        assert_ne!(self.phones[1].act(json!({ "type": "uncover", "side": keeper, "place": 0 })), "done");
        for unit in hidden {
            self.phones[1]
                .act(json!({ "type": "declare", "side": us, "trigger": "no_such", "unit": unit["id"] }));
        }
    }
}

#[track_caller]
fn is_kept(case: Case) {
    let mut twins = [false, true].map(|is_second| Twin::new(&case, is_second));
    twins.iter_mut().for_each(case.play);
    twins.iter_mut().for_each(|twin| twin.probe(case.sides));
    let (mut rng, mut played) = (Dice::new(3).for_random_play(), 0);
    for _ in 0..10 * COMMANDS {
        let Some((_, command)) = twins[0].game.random_command(&mut rng).filter(|_| played < COMMANDS) else {
            break;
        };
        let is_quiet = |twin: &Twin| {
            twin.decide(&json!(command)).is_some_and(|it| it.iter().all(|it| !it.traits().secret))
        };
        if twins.iter().all(is_quiet) {
            twins.iter_mut().for_each(|twin| twin.act(json!(command)));
            played += 1;
        }
    }
    let [here, there] = twins.each_ref().map(|twin| {
        twin.table.ok(json!({ "type": "sit", "seat": "shared" }));
        let shared = twin.table.ok(json!({ "type": "view", "battle": 1 })).to_string();
        (
            &twin.phones[0].received,
            [&twin.phones[1].received[..], &twin.phones[2].received, &[shared]].concat(),
        )
    });
    assert!(here.0 != there.0, "the two have the same secrets");
    assert_eq!(here.1.len(), there.1.len());
    for (one, other) in here.1.iter().zip(&there.1) {
        let at = one.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
        let from = one.floor_char_boundary(at.saturating_sub(150));
        assert!(one == other, "{:.300}\n{:.300}", &one[from..], &other[from..]);
    }
}

const TARGET: &str = r#"pick_at_random = "city""#;

/// As many tokens in both, and nothing else the same.
fn hide_the_defence(twin: &mut Twin) {
    let (armour, hex) = twin.either(("gev", "G1-N 0202"), ("heavy_tank", "G1-N 2010"));
    twin.settle();
    twin.muster(1, None, json!({ armour: 8, "infantry": twin.either(3, 6) }));
    (0..twin.either(1, 2)).for_each(|_| twin.conceal(1, 3, "hex", json!(hex)));
    for (group, count) in "a b c d e f g h".split(' ').zip([3, 3, 2, 2, 1, 1, 1, 1]) {
        twin.muster(1, Some(group), json!({ armour: count }));
    }
    twin.begin();
}

#[test]
fn mark_o_polo_keeps_the_sites_tokens_and_infantry_from_the_ogre() {
    let dealt = Some((TARGET, [r#"pick_at_random = "reactor""#; 2]));
    is_kept(Case { scenario: "mark-o-polo", other_seed: true, dealt, play: hide_the_defence, ..PLAIN });
}

#[test]
fn mark_o_polo_keeps_what_a_reserve_group_is_as_it_arrives() {
    let play = |twin: &mut Twin| {
        hide_the_defence(twin);
        twin.skip_to(5, 1);
        twin.settle();
    };
    is_kept(Case { scenario: "mark-o-polo", play, ..PLAIN });
}

#[test]
fn mark_o_polo_keeps_the_target_from_the_defender() {
    let dealt = Some((TARGET, [r#"pick_at_random = "reactor""#, r#"pick_at_random = "admin_10""#]));
    let play = |twin: &mut Twin| {
        twin.settle();
        twin.muster(1, None, json!({ "gev": 8 }));
        twin.begin();
    };
    is_kept(Case { scenario: "mark-o-polo", sides: (0, 1), dealt, play, ..PLAIN });
}

#[test]
fn sheffield_keeps_what_the_factory_is_building() {
    let play = |twin: &mut Twin| {
        [0, 1].into_iter().for_each(|side| twin.muster(side, None, json!({ "infantry": 3 })));
        twin.begin();
        twin.skip_to(17, 1);
        twin.answer(json!(twin.either(3, 4)));
    };
    is_kept(Case { scenario: "battle-for-sheffield", variants: &["spawning"], play, ..PLAIN });
}

#[test]
fn two_nations_keeps_each_army_until_the_screen_is_lifted() {
    let play = |twin: &mut Twin| {
        twin.muster(1, Some("black_army"), twin.either(json!({ "gev": 14 }), json!({ "infantry": 9 })));
        twin.get_ready();
    };
    is_kept(Case { scenario: "two-nations-one-war", play, ..PLAIN });
}

#[test]
fn the_dragon_keeps_which_ogre_is_the_command_post() {
    let play = |twin: &mut Twin| {
        twin.settle();
        [0, 1].into_iter().for_each(|side| twin.muster(side, None, json!({ "mark_1": 2 })));
        twin.get_ready();
        twin.act(json!({ "type": "next" }));
        twin.answer(json!(1));
        twin.answer(twin.view()["stage"]["question"]["wants"]["options"][twin.either(0, 1)][0].clone());
        twin.settle();
    };
    is_kept(Case { scenario: "the-dragon-of-magdeburg", sides: (0, 1), play, ..PLAIN });
}

#[test]
fn the_hidden_lab_keeps_the_lab_and_which_guns_are_real() {
    let play = |twin: &mut Twin| {
        twin.muster(1, Some("guns"), twin.either(json!({ "missile_tank": 6 }), json!({ "howitzer": 3 })));
        twin.muster(
            1,
            Some("plywood"),
            twin.either(json!({ "dummy_gun": 9 }), json!({ "dummy_gun": 6, "dummy_tank": 6 })),
        );
        twin.muster(1, Some("garrison"), json!({ "missile_tank": 2, "infantry": 18 }));
        twin.begin();
    };
    is_kept(Case { scenario: "the-hidden-lab", other_seed: true, play, ..PLAIN });
}

#[test]
fn the_hidden_lab_keeps_the_waves_that_have_not_entered() {
    let play = |twin: &mut Twin| {
        twin.settle();
        for wave in ["assault", "cleanup"] {
            twin.muster(
                0,
                Some(wave),
                twin.either(json!({ "gev": 8 }), json!({ "heavy_tank": 2, "infantry": 12 })),
            );
        }
        twin.begin();
    };
    is_kept(Case { scenario: "the-hidden-lab", sides: (0, 1), play, ..PLAIN });
}

#[test]
fn uncivil_engineers_keeps_the_camouflaged_line() {
    let play = |twin: &mut Twin| {
        twin.muster(
            1,
            None,
            twin.either(json!({ "gev": 6, "infantry": 6 }), json!({ "howitzer": 2, "infantry": 18 })),
        );
        twin.begin();
    };
    is_kept(Case { scenario: "uncivil-engineers", other_seed: true, play, ..PLAIN });
}

fn stow(twin: &mut Twin, trucks: [usize; 2]) {
    twin.get_ready();
    let carriers = twin.view()["sides"][0]["secrets"]["concealed"][0]["carriers"].take();
    trucks.into_iter().for_each(|truck| twin.conceal(0, 1, "on", carriers[truck].clone()));
}

#[test]
fn counterattack_keeps_the_riders_even_of_a_truck_that_is_destroyed() {
    let play = |twin: &mut Twin| {
        stow(twin, twin.either([0, 0], [1, 2]));
        let truck =
            twin.view()["units"].as_array().unwrap().iter().position(|it| it["record"]["code"] == "HT");
        twin.begin();
        twin.skip_to(1, 1);
        twin.settle();
        twin.act(json!({ "type": "next" }));
        let guns = json!([{ "unit": twin.game.state().units.len() - 1 }]);
        twin.act(json!({ "type": "attack", "attack": { "guns": guns, "target": { "type": "unit", "unit": truck } } }));
        assert_eq!(twin.view()["units"][truck.unwrap()]["fate"], "destroyed");
    };
    is_kept(Case { scenario: "counterattack", sides: (0, 1), play, ..PLAIN });
}

#[test]
fn counterattack_keeps_the_waves_that_have_not_come() {
    let play = |twin: &mut Twin| {
        twin.muster(1, Some("third"), twin.either(json!({ "gev": 7 }), json!({ "full_pc": 2 })));
        stow(twin, [0, 1]);
        twin.begin();
    };
    is_kept(Case { scenario: "counterattack", play, ..PLAIN });
}

#[test]
fn amsterdam_keeps_the_first_bid_until_the_second_is_in() {
    let play = |twin: &mut Twin| twin.answer(json!(twin.either(62, 80)));
    is_kept(Case {
        scenario: "assault-on-amsterdam",
        variants: &["bid_total"],
        sides: (0, 1),
        play,
        ..PLAIN
    });
}

#[test]
fn holidays_keeps_which_marker_is_the_gun() {
    is_kept(Case { scenario: "holidays", other_seed: true, ..PLAIN });
}

/// A scenario that gains a secret needs a case above. The city's are in the test beside this one.
#[test]
fn no_scenario_has_a_secret_that_is_not_tested() {
    let keeps_secrets = |id: &&str| {
        let scenario = scenarios::bundled(id).unwrap();
        let variants = scenario.complete()["variants"].as_object().into_iter().flatten();
        variants.map(|(id, _)| vec![id.clone()]).chain([Vec::new()]).any(|variant| {
            let game = Ogre::set_up(scenario.with_variants(&variant).unwrap().complete()).unwrap();
            json!(game.view(Seat::Umpire))["sides"]
                .as_array()
                .unwrap()
                .iter()
                .any(|it| it["has_secrets"] == true)
        })
    };
    let (all, tests) = (scenarios::list(), include_str!("ogre_scenario_secrecy.rs"));
    let ids = all.iter().filter(|it| it.game == Ogre::ID).map(|it| it.id.as_str());
    let untested: Vec<&str> =
        ids.filter(|id| !tests.contains(&format!("scenario: \"{id}\""))).filter(keeps_secrets).collect();
    assert_eq!(untested, ["the-lights-of-varnholm"]);
}
