//! A battle between Blue and Red, driven by JSON as the UI drives it.

use crate::GAMES;
pub use adjutant_engine::dice::{Dice, DiceMode};
pub use adjutant_engine::game::Game;
pub use adjutant_engine::scenario::Scenario;
pub use adjutant_engine::seat::{Seat, SideId};
pub use adjutant_ogre::{Event, Ogre, Settings};
pub use serde_json::{Value, json};

pub const BLUE: Seat = Seat::Side(SideId(0));
pub const RED: Seat = Seat::Side(SideId(1));

#[derive(Clone)]
pub struct Board {
    pub game: Ogre,
    pub events: Vec<Event>,
}

pub fn set_up(toml: &str) -> Ogre {
    Ogre::set_up(Scenario::read(toml.as_bytes(), GAMES).unwrap().complete()).unwrap()
}

/// Units are written "heavy_tank, infantry*2 0304 town". Each side ends with a truck far away, so that no
/// test ends the battle by accident. `red` may go on, after a semicolon, with that side's other keys.
pub fn scenario(blue: &str, red: &str, more: &str) -> String {
    let unit = |text: &str| {
        let mut words = text.split_whitespace();
        let first = words.next().unwrap();
        let (kind, count) = first.split_once('*').unwrap_or((first, "1"));
        let key = |word: &str| {
            format!(", {} = '{word}'", if word.as_bytes()[0].is_ascii_digit() { "hex" } else { "terrain" })
        };
        format!("{{ type = '{kind}', count = {count}{} }}", words.map(key).collect::<String>())
    };
    let side = |id: &str, name: &str, text: &str| {
        let (units, keys) = text.split_once(';').unwrap_or((text, ""));
        let units: Vec<String> = units.split(',').chain(["truck"]).map(unit).collect();
        format!(
            "[[sides]]\nid = '{id}'\nname = '{name}'\nunits = [{}]\n{}\n",
            units.join(", "),
            keys.replace(';', "\n")
        )
    };
    format!("game = 'ogre'\nname = 'Test'\n{more}\n{}{}", side("blue", "Blue", blue), side("red", "Red", red))
}

impl Board {
    pub fn setting_up(toml: &str) -> Board {
        Board::of(set_up(toml))
    }

    pub fn of(game: Ogre) -> Board {
        let opening = game.opening(Settings { dice: DiceMode::Faces }, &Dice::new(1)).unwrap();
        let mut board = Board { game, events: Vec::new() };
        board.take(opening);
        board
    }

    /// In Blue's first movement phase.
    pub fn moving(blue: &str, red: &str, more: &str) -> Board {
        let mut board = Board::setting_up(&scenario(blue, red, more));
        board.next();
        board
    }

    pub fn firing(blue: &str, red: &str, more: &str) -> Board {
        let mut board = Board::moving(blue, red, more);
        board.next();
        board
    }

    fn take(&mut self, events: Vec<Event>) {
        for event in events {
            self.game.vet(&event).unwrap();
            self.game.apply(&event);
            self.events.push(event);
        }
    }

    /// A unit is named "b1" or "r2", by its side and number, anywhere in the JSON.
    fn with_ids(&self, value: Value) -> Value {
        match value {
            Value::Array(items) => items.into_iter().map(|it| self.with_ids(it)).collect(),
            Value::Object(fields) => fields.into_iter().map(|(key, it)| (key, self.with_ids(it))).collect(),
            Value::String(ref name) if name.starts_with(['b', 'r']) && name[1..].parse::<u32>().is_ok() => {
                self.unit(name)["id"].clone()
            }
            other => other,
        }
    }

    pub fn attempt(&mut self, seat: Seat, command: Value) -> Result<(), String> {
        let command = serde_json::from_value(self.with_ids(command)).unwrap();
        let events = self.game.decide(seat, command, &Dice::new(1)).map_err(|why| why.to_string())?;
        self.take(events);
        Ok(())
    }

    #[track_caller]
    pub fn act(&mut self, command: Value) -> &mut Board {
        self.attempt(Seat::Umpire, command).unwrap();
        self
    }

    #[track_caller]
    pub fn refuses(&mut self, command: Value, why: &str) -> &mut Board {
        let refusal = self.attempt(Seat::Umpire, command).unwrap_err();
        assert!(refusal.contains(why), "{refusal}");
        self
    }

    #[track_caller]
    pub fn next(&mut self) -> &mut Board {
        self.act(json!({ "type": "next" }))
    }

    #[track_caller]
    pub fn end_turn(&mut self) -> &mut Board {
        self.act(json!({ "type": "end_turn" }))
    }

    #[track_caller]
    pub fn roll(&mut self, faces: &[u32]) -> &mut Board {
        self.act(json!({ "type": "roll", "result": { "faces": faces } }))
    }

    #[track_caller]
    pub fn correct(&mut self, correction: Value) -> &mut Board {
        self.act(json!({ "type": "correct", "correction": correction }))
    }

    pub fn ask(&self, question: Value) -> Value {
        json!(self.game.ask(Seat::Umpire, serde_json::from_value(self.with_ids(question)).unwrap()).unwrap())
    }

    pub fn preview(&self, command: &Value) -> Value {
        self.ask(json!({ "type": "attack", "attack": command["attack"] }))
    }

    /// "1-1 NE NE D D X X".
    #[track_caller]
    pub fn column(&self, command: &Value) -> String {
        let preview = self.preview(command);
        assert_eq!(preview["refusal"], Value::Null);
        in_words(&preview["odds"][0])
    }

    pub fn seen_by(&self, seat: Seat) -> Value {
        json!(self.game.view(seat))
    }

    pub fn view(&self) -> Value {
        self.seen_by(Seat::Umpire)
    }

    pub fn unit(&self, name: &str) -> Value {
        let (side, number) = (usize::from(name.starts_with('r')), name[1..].parse::<u32>().unwrap());
        let view = self.view();
        view["units"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["side"] == side && it["number"] == number)
            .unwrap()
            .clone()
    }

    /// Its fate if it has one, or else its condition.
    pub fn state(&self, name: &str) -> String {
        let unit = self.unit(name);
        unit["fate"].as_str().or(unit["condition"].as_str()).unwrap().to_owned()
    }

    pub fn strength(&self, name: &str) -> u64 {
        self.unit(name)["record"]["strength"].as_u64().unwrap()
    }

    /// How many are left of each of its weapons.
    pub fn arms(&self, name: &str) -> Vec<u64> {
        self.unit(name)["record"]["arms"]
            .as_array()
            .unwrap()
            .iter()
            .map(|arm| arm["left"].as_u64().unwrap())
            .collect()
    }

    pub fn prompt(&self) -> String {
        self.view()["stage"]["prompt"].as_str().unwrap().to_owned()
    }

    pub fn score(&self, side: usize) -> i64 {
        self.view()["sides"][side]["score"].as_i64().unwrap()
    }

    pub fn log(&self, seat: Seat) -> String {
        self.events
            .iter()
            .filter_map(|event| self.game.describe(event, seat))
            .map(|line| line.text + " ")
            .collect()
    }
}

pub fn in_words(odds: &Value) -> String {
    let faces = odds["faces"].as_array().unwrap().iter().map(|face| face.as_str().unwrap());
    format!("{} {}", odds["column"].as_str().unwrap(), faces.collect::<Vec<_>>().join(" "))
}

/// Guns are written "b1 b2.1*2": a unit, then its weapon's place and a count if need be. So is the target.
pub fn attack(guns: &str, target: &str) -> Value {
    let gun = |text: &str| {
        let (gun, count) = text.split_once('*').unwrap_or((text, "1"));
        let (unit, weapon) = gun.split_once('.').unwrap_or((gun, "0"));
        json!({ "unit": unit, "weapon": weapon.parse::<u8>().unwrap(), "count": count.parse::<u8>().unwrap() })
    };
    let target = match target.split_once('.') {
        Some((unit, weapon)) => {
            json!({ "type": "weapon", "unit": unit, "weapon": weapon.parse::<u8>().unwrap() })
        }
        None => json!({ "type": "unit", "unit": target }),
    };
    json!({ "type": "attack", "attack": { "guns": guns.split(' ').map(gun).collect::<Vec<_>>(), "target": target } })
}

pub fn with(mut command: Value, key: &str, value: Value) -> Value {
    command["attack"][key] = value;
    command
}

pub fn at_hex(guns: &str, feature: &str, hex: &str) -> Value {
    with(attack(guns, "r1"), "target", json!({ "type": "hex", "feature": feature, "hex": hex }))
}

pub fn go(unit: &str, hex: &str) -> Value {
    json!({ "type": "move", "unit": unit, "hex": hex })
}

pub fn enter(unit: &str, terrain: &str) -> Value {
    json!({ "type": "move", "unit": unit, "terrain": terrain })
}

pub fn overrun(attacker: &str, defender: &str) -> Value {
    json!({ "type": "overrun", "attackers": [attacker], "defenders": [defender] })
}

pub fn ram(unit: &str, target: &str) -> Value {
    json!({ "type": "ram", "unit": unit, "target": target })
}
