//! One random game through the app, sent as the screens send it: every change has an id and says what it
//! answers, some are sent twice, and some are undone, redone or rewound. The rules alone play beside it.

use std::collections::BTreeMap;

use adjutant_app::{App, scenarios};
use adjutant_buildings::tracker::Tracker;
use adjutant_catalog::GAMES;
use adjutant_engine::dice::{Dice, Stream};
use adjutant_engine::game::Game;
use adjutant_engine::scenario::Scenario;
use adjutant_firefight::editing::RuleSet;
use adjutant_firefight::{Firefight, Settings};
use adjutant_fuzz::on_the_map::{self, Player};
use adjutant_hall::Hall;
use adjutant_ogre::Ogre;
use adjutant_store::Store;
use serde::Serialize;
use serde_json::{Value, json};

/// After so many, every step back is redone, so that the game ends.
const MOST_SETBACKS: u32 = 10;

/// Gives how many commands it took.
pub fn play(id: &str, scenario: &Scenario, seed: u64, most_commands: usize) -> usize {
    match scenario.game().id {
        Firefight::ID => Table::<Firefight>::new(id, scenario, seed).play(most_commands),
        Tracker::ID => Table::<Tracker>::new(id, scenario, seed).play(most_commands),
        Ogre::ID => Table::<Ogre>::new(id, scenario, seed).play(most_commands),
        Hall::ID => Table::<Hall>::new(id, scenario, seed).play(most_commands),
        other => panic!("{other} is not played here"),
    }
}

/// A firefight, with its report at the end. Gives how many commands it took.
pub fn play_under(id: &str, rule_set: &RuleSet, settings: Value, seed: u64, most_commands: usize) -> usize {
    let scenario = rule_set.beneath(&scenarios::bundled(id).unwrap()).unwrap();
    let mut table = Table::<Firefight>::unopened(&format!("{id} under {}", rule_set.name()), &scenario, seed);
    let stored = table.call(&json!({ "type": "write_rule_set", "draft": rule_set.spelled_out() }));
    table.open(json!({ "source": { "scenario": id }, "rule_set": stored["id"], "settings": settings }), seed);
    table.play_and_report(most_commands)
}

/// A firefight from its file, which may have the map and the solo opponent. Gives how many commands it took.
pub fn play_file(which: &str, text: &str, settings: &Settings, seed: u64, most_commands: usize) -> usize {
    let scenario = Scenario::read(text.as_bytes(), GAMES).unwrap();
    let mut table =
        Table { player: on_the_map::command, ..Table::<Firefight>::unopened(which, &scenario, seed) };
    table.open(json!({ "source": { "file": { "text": text } }, "settings": settings }), seed);
    table.play_and_report(most_commands)
}

struct Table<G: Game> {
    which: String,
    app: App,
    /// The latest `battle` reply.
    shown: Value,
    sent: u32,
    setbacks: u32,
    dice: Dice,
    rng: Stream,
    player: Player<G>,
    /// By the rules alone.
    now: G,
    /// Wherever the game has stood, by its digest and by the line that brought it there.
    positions: BTreeMap<String, G>,
    lines: BTreeMap<i64, G>,
}

/// Going back to a running clock stops it.
fn halted<G: Game>(game: &G) -> G {
    let mut halted = game.clone();
    if game.deadline().is_some() {
        game.halt(0).iter().for_each(|event| halted.apply(event));
    }
    halted
}

impl<G: Game<Command: Serialize>> Table<G> {
    fn new(id: &str, scenario: &Scenario, seed: u64) -> Self {
        let mut table = Table::unopened(id, scenario, seed);
        table.open(json!({ "source": { "scenario": id } }), seed);
        table
    }

    fn unopened(id: &str, scenario: &Scenario, seed: u64) -> Self {
        let (now, dice) = (G::set_up(scenario.complete()).unwrap(), Dice::new(seed));
        Table {
            which: format!("{id}, seed {seed}"),
            app: App::with_store(Store::in_memory().unwrap()).with_clock(|| 0),
            shown: Value::Null,
            sent: 0,
            setbacks: 0,
            rng: dice.for_random_play(),
            player: G::random_command,
            dice,
            now,
            positions: BTreeMap::new(),
            lines: BTreeMap::new(),
        }
    }

    fn open(&mut self, mut request: Value, seed: u64) {
        (request["type"], request["seed"]) = ("new_battle".into(), seed.to_string().into());
        self.shown = self.call(&request);
        let settings = serde_json::from_value::<Option<G::Settings>>(request["settings"].take()).unwrap();
        self.keep_up(&self.now.opening(settings.unwrap_or_default(), &self.dice).unwrap());
    }

    fn play_and_report(&mut self, most_commands: usize) -> usize {
        let commands = self.play(most_commands);
        self.call(&json!({ "type": "report", "battle": 1 }));
        commands
    }

    fn play(&mut self, most_commands: usize) -> usize {
        let mut commands = 0;
        while commands < most_commands {
            let Some((seat, command)) = (self.player)(&self.now, &mut self.rng) else { break };
            self.change(
                json!({ "type": "act", "seat": seat, "step": self.shown["step"], "command": command }),
            );
            self.keep_up(&self.now.decide(seat, command, &self.dice).unwrap());
            if self.rng.one_in(6) {
                self.go_back();
            }
            commands += 1;
            assert!(commands < 200_000, "{} never ends", self.which);
        }
        let file = self.call(&json!({ "type": "export_battle", "battle": 1 }))["text"].take();
        self.call(&json!({ "type": "import_battle", "file": { "text": file } }));
        assert_eq!(self.app.digest(2).unwrap(), self.now.digest(), "{}, from its file", self.which);
        commands
    }

    fn call(&mut self, request: &Value) -> Value {
        let reply: Value = serde_json::from_str(&self.app.handle_json(&request.to_string())).unwrap();
        assert_ne!(reply["type"], "error", "{}: {request:.300} gave {reply}", self.which);
        reply
    }

    fn change(&mut self, mut request: Value) {
        self.sent += 1;
        (request["battle"], request["id"]) = (1.into(), self.sent.to_string().into());
        self.shown = self.call(&request);
        if self.rng.one_in(8) {
            assert!(self.call(&request) == self.shown, "{}: {request} counted twice", self.which);
        }
    }

    fn keep_up(&mut self, events: &[G::Event]) {
        events.iter().for_each(|event| self.now.apply(event));
        assert_eq!(self.app.digest(1).unwrap(), self.now.digest(), "{}", self.which);
        for game in [halted(&self.now), self.now.clone()] {
            self.positions.insert(game.digest(), game);
        }
        self.lines.entry(self.shown["line"].as_i64().unwrap()).or_insert_with(|| self.now.clone());
    }

    /// By whatever the shared device offers.
    fn go_back(&mut self) {
        let before = self.now.clone();
        self.shown = self.call(&json!({ "type": "view", "battle": 1 }));
        if self.shown["can_undo"] == true && !self.rng.one_in(3) {
            self.retreat(json!({ "type": "undo" }), None);
        } else {
            let log = self.call(&json!({ "type": "log", "battle": 1 }));
            let offered = log["entries"].as_array().unwrap().iter().filter(|it| it["can_rewind"] == true);
            let lines: Vec<i64> = offered.map(|it| it["line"].as_i64().unwrap()).collect();
            let Some(&line) = self.rng.pick(&lines) else { return };
            self.retreat(json!({ "type": "rewind", "line": line }), Some(self.lines[&line].clone()));
        }
        if self.setbacks < MOST_SETBACKS && self.rng.one_in(2) {
            self.setbacks += 1;
        } else {
            self.retreat(json!({ "type": "redo" }), Some(before));
        }
    }

    /// It must land where the game has stood, and on `expected` if that is known.
    fn retreat(&mut self, mut request: Value, expected: Option<G>) {
        let which = format!("{}: {request}", self.which);
        request["after"] = self.shown["line"].clone();
        self.change(request);
        let landed = self.positions.get(&self.app.digest(1).unwrap());
        self.now = landed.unwrap_or_else(|| panic!("{which} lands where the game has never stood")).clone();
        if let Some(expected) = expected {
            assert_eq!(halted(&self.now).digest(), halted(&expected).digest(), "{which}");
        }
    }
}
