//! A bundled scenario on a `Board`, with what its tests all need. Sides are named by their places.

use std::collections::BTreeSet;

use adjutant_ogre::Command;

use crate::GAMES;
pub use crate::board::*;

pub const SEEDS: u64 = 50;
/// Far more than any of these battles takes.
const MOST_COMMANDS: u32 = 50_000;

pub fn read(id: &str) -> Scenario {
    let path = format!("{}/../../../scenarios/ogre/{id}.toml", env!("CARGO_MANIFEST_DIR"));
    Scenario::read(&std::fs::read(path).unwrap(), GAMES).unwrap_or_else(|faults| panic!("{id}: {faults}"))
}

pub fn varied(scenario: &Scenario, variants: &[&str]) -> Scenario {
    scenario.with_variants(&variants.iter().map(|&it| it.to_owned()).collect::<Vec<_>>()).unwrap()
}

/// With real dice, at the first thing that it waits for.
pub fn open(id: &str, variants: &[&str]) -> Board {
    Board::of(Ogre::set_up(varied(&read(id), variants).complete()).unwrap())
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

impl Board {
    pub fn stage(&self) -> Value {
        self.view()["stage"].clone()
    }

    /// The turn, and whose it is.
    pub fn turn(&self) -> (u32, usize) {
        let flow = &self.game.state().flow;
        (flow.turn, flow.active.index())
    }

    /// The title of the roll or the question that is due, or else "".
    pub fn due(&self) -> String {
        let stage = self.stage();
        stage["roll"]["title"].as_str().or(stage["question"]["title"].as_str()).unwrap_or_default().to_owned()
    }

    /// Checks that the roll is the one that the test thinks it is.
    #[track_caller]
    pub fn roll_for(&mut self, title: &str, faces: &[u32]) -> &mut Board {
        assert!(self.due().contains(title), "{title} is not due: {}", self.stage());
        self.roll(faces)
    }

    pub fn options(&self) -> Vec<String> {
        let stage = self.stage();
        items(&stage["question"]["wants"]["options"]).map(|it| it[1].as_str().unwrap().to_owned()).collect()
    }

    /// The option with this label, or else the first that starts so.
    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Board {
        let (stage, options) = (self.stage(), self.options());
        let place =
            options.iter().position(|it| it == label).or(options.iter().position(|it| it.starts_with(label)));
        let place = place.unwrap_or_else(|| panic!("{label} is not on offer: {stage}"));
        self.act(json!({ "type": "answer", "value": stage["question"]["wants"]["options"][place][0] }))
    }

    #[track_caller]
    pub fn answer(&mut self, value: i32) -> &mut Board {
        self.act(json!({ "type": "answer", "value": value }))
    }

    /// The command that buys the group that is due. A null force is the suggested one.
    pub fn purchase(&self, force: Value) -> Value {
        let stage = self.stage();
        assert!(stage["question"]["wants"]["group"].is_string(), "nothing is to be bought: {stage}");
        json!({ "type": "muster", "side": stage["side"], "group": stage["question"]["wants"]["group"], "force": force })
    }

    #[track_caller]
    pub fn buy(&mut self, force: Value) -> &mut Board {
        self.act(self.purchase(force))
    }

    /// A side's own force, or a group that is bought early.
    #[track_caller]
    pub fn muster(&mut self, side: usize, group: Option<&str>, force: Value) -> &mut Board {
        self.act(json!({ "type": "muster", "side": side, "group": group, "force": force }))
    }

    /// Buys the suggested force for whatever is still to be bought before the first turn.
    #[track_caller]
    pub fn muster_the_rest(&mut self) -> &mut Board {
        for (place, side) in items(&self.view()["sides"]).enumerate() {
            if side["mustered"] == false {
                self.muster(place, None, Value::Null);
            }
            for reserve in items(&side["reserves"]).filter(|it| it["bought"] == false) {
                self.muster(place, reserve["group"].as_str(), Value::Null);
            }
        }
        self
    }

    /// Until nothing is waited for: every die shows `face`, and every question gets what it offers first.
    #[track_caller]
    pub fn settle(&mut self, face: u32) -> &mut Board {
        for _ in 0..1000 {
            let stage = self.stage();
            let wants = &stage["question"]["wants"];
            match (stage["roll"]["dice"].as_u64(), wants["type"].as_str()) {
                (Some(dice), _) => self.roll(&vec![face; dice as usize]),
                (_, Some("number")) => self.act(json!({ "type": "answer", "value": wants["start"] })),
                (_, Some("choice")) => self.act(json!({ "type": "answer", "value": wants["options"][0][0] })),
                (_, Some("force")) => {
                    let market = json!({ "type": "market", "side": stage["side"], "group": wants["group"], "force": null });
                    self.buy(self.ask(market)["force"].clone())
                }
                _ => return self,
            };
        }
        panic!("it never settles: {}", self.stage())
    }

    /// Ends turns, settling each with `face`. It stops as that turn begins, with whatever is then due.
    #[track_caller]
    pub fn skip_to(&mut self, turn: u32, side: usize, face: u32) -> &mut Board {
        while self.turn() != (turn, side) {
            assert!(self.turn().0 <= turn, "turn {turn} has gone by");
            let stage = self.stage();
            if let Some(dice) = stage["roll"]["dice"].as_u64() {
                self.roll(&vec![face; dice as usize]);
            } else if stage["question"].is_object() {
                self.settle(face);
            } else {
                self.end_turn();
            }
        }
        self
    }

    /// The ids of a side's units in play whose true names start so.
    pub fn units(&self, side: usize, name: &str) -> Vec<u64> {
        let is_it = |it: &&Value| {
            it["side"] == side && it["fate"].is_null() && it["name"].as_str().unwrap().starts_with(name)
        };
        items(&self.view()["units"]).filter(is_it).map(|it| it["id"].as_u64().unwrap()).collect()
    }

    /// The first of those.
    #[track_caller]
    pub fn find(&self, side: usize, name: &str) -> u64 {
        *self.units(side, name).first().unwrap_or_else(|| panic!("side {side} has no {name}"))
    }

    pub fn counter(&self, id: u64) -> Value {
        self.view()["units"][id as usize].clone()
    }

    #[track_caller]
    pub fn declare(&mut self, side: usize, trigger: &str, unit: impl Into<Option<u64>>) -> &mut Board {
        self.act(declaration(side, trigger, unit))
    }

    /// One gun's attack on a unit, or on a weapon of it. `weapon` is a place in a unit's arms.
    #[track_caller]
    pub fn fire(&mut self, (unit, weapon): (u64, u8), target: Value, face: u32) -> &mut Board {
        let guns = json!([{ "unit": unit, "weapon": weapon, "count": 1 }]);
        self.act(json!({ "type": "attack", "attack": { "guns": guns, "target": target, "in_range": true }, "face": face }))
    }

    #[track_caller]
    pub fn escape(&mut self, unit: u64) -> &mut Board {
        self.act(json!({ "type": "escape", "unit": unit }))
    }

    /// A counter that players can see, by id. `side` is whose, if each has its own.
    #[track_caller]
    pub fn gauge(&self, id: &str, side: impl Into<Option<usize>>) -> String {
        let (view, side) = (self.view(), json!(side.into()));
        let gauge = items(&view["mission"]["gauges"]).find(|it| it["counter"] == id && it["side"] == side);
        gauge.unwrap_or_else(|| panic!("{id} is not shown"))["value"].as_str().unwrap().to_owned()
    }

    /// The headline, or "" while the battle goes on.
    pub fn result(&self) -> String {
        self.view()["result"]["headline"].as_str().unwrap_or_default().to_owned()
    }

    pub fn told(&self, text: &str) -> bool {
        self.log(Seat::Umpire).contains(text)
    }
}

pub fn declaration(side: usize, trigger: &str, unit: impl Into<Option<u64>>) -> Value {
    json!({ "type": "declare", "side": side, "trigger": trigger, "unit": unit.into() })
}

pub fn unit(id: u64) -> Value {
    json!({ "type": "unit", "unit": id })
}

pub fn weapon(id: u64, weapon: u8) -> Value {
    json!({ "type": "weapon", "unit": id, "weapon": weapon })
}

/// As `playout` does, but it gives the battle, and checks that nobody concedes, corrects or agrees to stop.
fn play_out(mut game: Ogre, seed: u64) -> Ogre {
    let dice = Dice::new(seed);
    let (mut rng, mut events) = (dice.for_random_play(), game.opening(Settings::default(), &dice).unwrap());
    for _ in 0..MOST_COMMANDS {
        for event in &events {
            game.vet(event).unwrap();
            game.apply(event);
        }
        let Some((seat, command)) = game.random_command(&mut rng) else { break };
        assert!(!matches!(command, Command::Concede { .. } | Command::Finish | Command::Correct { .. }));
        events = game.decide(seat, command, &dice).unwrap();
    }
    assert!(
        game.progress().finished,
        "seed {seed} does not end: {}",
        json!(game.view(Seat::Umpire))["stage"]
    );
    game
}

/// Fifty playouts end, in more than one way, and so does one of each variant. Every trigger of the scenario
/// and of its variants has then fired, there or in one of the `scripted` battles.
#[track_caller]
pub fn plays_out(id: &str, scripted: &[Board]) {
    let scenario = read(id);
    let (mut unfired, mut fired) = (BTreeSet::new(), BTreeSet::new());
    let variants = scenario.complete()["variants"].as_object().into_iter().flatten();
    let changes = variants.filter(|(_, it)| it["changes"].is_object()).map(|(id, _)| vec![id.as_str()]);
    for variant in [Vec::new()].into_iter().chain(changes) {
        let played = varied(&scenario, &variant);
        unfired.extend(items(&played.complete()["triggers"]).map(|it| it["id"].as_str().unwrap().to_owned()));
        let (game, seeds) =
            (Ogre::set_up(played.complete()).unwrap(), if variant.is_empty() { SEEDS } else { 1 });
        let games: Vec<Ogre> = (0..seeds).map(|seed| play_out(game.clone(), seed)).collect();
        let results: BTreeSet<String> = games.iter().map(|game| game.progress().status).collect();
        assert!(seeds == 1 || results.len() > 1, "{id} always ends in {results:?}");
        fired.extend(games.iter().flat_map(Ogre::triggers_fired));
    }
    fired.extend(scripted.iter().flat_map(|board| board.game.triggers_fired()));
    assert_eq!(unfired.difference(&fired).collect::<Vec<_>>(), [] as [&String; 0], "{id}: these never fire");
}
