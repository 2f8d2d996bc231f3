//! A caller of the API, with one battle in hand.

use std::path::Path;

use adjutant_app::App;
use adjutant_catalog::GAMES;
use adjutant_engine::dice::{Dice, Stream};
use adjutant_engine::game::Game;
use adjutant_engine::scenario::Scenario;
use adjutant_firefight::{Firefight, Settings};
use adjutant_store::Store;

pub use serde_json::{Value, json};

pub const AWKWARD_NAME: &str = "<b>O'Neil</b> 第一";

/// Few hits do harm and few tests fail, so that random play goes on for a while.
pub const SKIRMISH: &str = r#"
game = "firefight"
name = "Skirmish"
rules.victory.break_percent = 100
rules.damage = { die = 20, dead_up_to = 1, wounded_up_to = 2 }
rules.morale = { regular = 90, per_tenth_lost = 0 }
weapons.pike = { name = "Pike", dice = 2, modifier = -3 }
counters = { wagons.name = "Wagons", barrels.name = "Barrels" }
objectives = [{ name = "Hill", points = 5 }]
events = [{ name = "Dawn", when = "round > 1", effects = [{ add = { counter = "wagons", amount = 1 } }] }]

[[sides]]
id = "blue"
name = "Blue"
units = [
  { name = "Able", figures = [{ leader = true }, { count = 20 }] },
  { name = "Baker", quality = "veteran", figures = [{ weapon = "pike" }, { count = 20 }] },
]

[[sides]]
id = "red"
name = "Red"
units = [{ name = "Yankee", figures = [{ count = 20 }] }, { name = "Zulu", figures = [{ count = 20 }] }]
"#;

pub struct Client {
    pub app: App,
    pub battle: Value,
}

impl Client {
    pub fn in_memory() -> Client {
        Client { app: App::with_store(Store::in_memory().unwrap()), battle: Value::Null }
    }

    /// In the battle that a launch lands in.
    pub fn launch(folder: &Path) -> Client {
        let mut client = Client { app: App::open(folder).unwrap(), battle: Value::Null };
        client.battle = client.ok(json!({ "type": "resume" }))["battle"].take();
        client
    }

    pub fn start(mut self, seed: u64) -> Client {
        let source = json!({ "file": { "text": SKIRMISH } });
        self.battle =
            self.ok(json!({ "type": "new_battle", "source": source, "seed": seed.to_string() }))["id"].take();
        self
    }

    pub fn send(&mut self, request: &Value) -> Value {
        serde_json::from_str(&self.app.handle_json(&request.to_string())).unwrap()
    }

    #[track_caller]
    pub fn ok(&mut self, request: Value) -> Value {
        let reply = self.send(&request);
        assert_ne!(reply["type"], "error", "{request} gave {reply}");
        reply
    }

    /// The failure's message.
    #[track_caller]
    pub fn fails(&mut self, request: Value, code: &str) -> String {
        let reply = self.send(&request);
        assert_eq!(reply["code"], code, "{request:.200} gave {}", reply["message"]);
        reply["message"].as_str().unwrap().to_owned()
    }

    /// A request about the battle in hand.
    pub fn about(&self, kind: &str, mut fields: Value) -> Value {
        fields["type"] = kind.into();
        fields["battle"] = self.battle.clone();
        fields
    }

    #[track_caller]
    pub fn call(&mut self, kind: &str) -> Value {
        self.call_with(kind, json!({}))
    }

    #[track_caller]
    pub fn call_with(&mut self, kind: &str, fields: Value) -> Value {
        self.ok(self.about(kind, fields))
    }

    #[track_caller]
    pub fn act(&mut self, command: Value) -> Value {
        self.call_with("act", json!({ "command": command }))
    }

    #[track_caller]
    pub fn digest(&mut self) -> String {
        self.call("digest")["digest"].as_str().unwrap().to_owned()
    }

    /// Every page, the oldest entry first.
    pub fn log(&mut self, seat: &Value) -> Vec<Value> {
        let mut log: Vec<Value> = Vec::new();
        loop {
            let before = log.first().map(|entry| &entry["line"]);
            let reply = self.call_with("log", json!({ "seat": seat, "before": before }));
            match reply["entries"].as_array().unwrap() {
                page if page.is_empty() => return log,
                page => drop(log.splice(..0, page.clone())),
            }
        }
    }

    /// The preview of a shot into cover.
    #[track_caller]
    pub fn shot(&mut self, firer: u32, target: u32) -> Value {
        let question = json!({ "type": "shot", "firer": firer, "target": target, "range": 2, "cover": true });
        self.call_with("ask", json!({ "question": question }))["answer"]["shot"].take()
    }

    /// It is then the battle in hand.
    #[track_caller]
    pub fn import(&mut self, file: &str) {
        self.battle = self.ok(import(file))["battle"]["id"].take();
    }

    pub fn export(&mut self) -> String {
        self.call("export_battle")["text"].as_str().unwrap().to_owned()
    }
}

/// A quick battle between two rosters.
pub fn duel(first: i64, second: i64) -> Value {
    let sides = [("A", first), ("B", second)]
        .map(|(name, roster)| json!({ "name": name, "force": { "roster": roster } }));
    json!({ "type": "new_battle", "source": { "quick": sides } })
}

pub fn card(card: u32) -> Value {
    json!({ "type": "play_card", "card": card })
}

pub fn fire(range: u32) -> Value {
    json!({ "type": "fire", "firer": 0, "target": 2, "range": range })
}

pub fn by_hand(correction: Value) -> Value {
    json!({ "type": "correct", "correction": correction })
}

pub fn import(text: &str) -> Value {
    json!({ "type": "import_battle", "file": { "text": text } })
}

pub fn seats() -> [Value; 3] {
    [json!("shared"), json!({ "side": 0 }), json!({ "side": 1 })]
}

/// The first line of the latest entry in a reply's log.
pub fn latest(reply: &Value) -> &str {
    reply["log"].as_array().unwrap().last().unwrap()["lines"][0]["text"].as_str().unwrap()
}

/// The same battle played by the rules alone, with no store, to choose commands and check the app by.
pub struct Shadow {
    /// After each action in force.
    pub positions: Vec<Firefight>,
    pub rng: Stream,
    dice: Dice,
}

impl Shadow {
    pub fn new(seed: u64) -> Shadow {
        let dice = Dice::new(seed);
        let mut game =
            Firefight::set_up(Scenario::read(SKIRMISH.as_bytes(), GAMES).unwrap().complete()).unwrap();
        game.opening(Settings::default(), &dice).unwrap().iter().for_each(|event| game.apply(event));
        Shadow { positions: vec![game], rng: dice.for_random_play(), dice }
    }

    pub fn digest(&self) -> String {
        self.positions.last().unwrap().digest()
    }

    /// Plays random commands in both.
    pub fn play(&mut self, client: &mut Client, commands: u32) {
        for _ in 0..commands {
            let mut game = self.positions.last().unwrap().clone();
            let (seat, command) = game.random_command(&mut self.rng).expect("the battle goes on");
            client.call_with("act", json!({ "seat": seat, "step": game.step(), "command": command }));
            game.decide(seat, command, &self.dice).unwrap().iter().for_each(|event| game.apply(event));
            self.positions.push(game);
        }
    }
}
