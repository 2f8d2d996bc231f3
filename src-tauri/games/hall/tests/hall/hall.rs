//! The full game with only some units on the map, played by name.

use adjutant_engine::dice::Dice;
use adjutant_engine::game::Game;
use adjutant_engine::scenario::Scenario;
use adjutant_hall::Event;

use crate::GAMES;
pub use adjutant_engine::seat::Seat;
pub use serde_json::{Value, json};

pub const FULL: &str = include_str!("../../../../../scenarios/plenary/the-new-dover-patrol.toml");
pub const SMALL: &str = include_str!("../../../../../scenarios/plenary/new-dover-for-six.toml");
/// What every team is given by `Hall::with`.
pub const PLENTY: u64 = 30;

#[derive(Clone)]
pub struct Hall {
    pub game: adjutant_hall::Hall,
    pub dice: Dice,
    pub now: i64,
    file: Value,
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

impl Hall {
    pub fn of(toml: &str, seed: u64) -> Hall {
        let file = Scenario::read(toml.as_bytes(), GAMES).unwrap().complete().clone();
        Hall { game: adjutant_hall::Hall::set_up(&file).unwrap(), dice: Dice::new(seed), now: 0, file }
    }

    /// In turn 1. Units are written "B1 F3, BM, R4 E2 2": a hex, or none for afloat, and perhaps a Strength.
    pub fn with(units: &str) -> Hall {
        let mut hall = Hall::of(FULL, 1);
        let named: Vec<Vec<&str>> = units.split(',').map(|it| it.split_whitespace().collect()).collect();
        for unit in items(&hall.file.clone()["units"]).map(|it| it["id"].as_str().unwrap()) {
            let words = named.iter().find(|words| words.first() == Some(&unit));
            let strength = words.map_or(Some(0), |words| words.get(2).map(|it| it.parse::<u8>().unwrap()));
            if let Some(words) = words {
                hall.correct(json!({ "type": "place", "unit": unit, "hex": words.get(1) }));
            }
            if let Some(value) = strength {
                hall.correct(json!({ "type": "strength", "unit": unit, "value": value }));
            }
        }
        hall.begin();
        hall
    }

    /// The next turn, with plenty of everything for everybody.
    pub fn begin(&mut self) -> &mut Hall {
        self.run("next");
        let cards: Vec<usize> = (0..self.file["cards"].as_object().unwrap().len()).collect();
        for team in 0..self.game.state().teams.len() {
            self.correct(json!({ "type": "stock", "team": team, "stock": { "ap": PLENTY, "ammo": PLENTY, "cards": cards } }));
        }
        self
    }

    pub fn id(&self, list: &str, name: &str) -> usize {
        let found = match &self.file[list] {
            Value::Object(table) => table.keys().position(|key| key == name),
            list => items(list).position(|it| it["id"] == name || it["id"].is_null() && it["name"] == name),
        };
        found.unwrap_or_else(|| panic!("{list} has no {name}"))
    }

    /// Puts numbers in place of names, by the key that they are under.
    pub fn numbered(&self, key: &str, value: Value) -> Value {
        let list = match key {
            "team" | "to" | "of" => "teams",
            "unit" | "target" | "against" => "units",
            "card" | "cards" => "cards",
            "site" => "sites",
            "fires" => "fires",
            _ => "",
        };
        match value {
            Value::String(name) if !list.is_empty() => self.id(list, &name).into(),
            Value::Array(all) => all.into_iter().map(|it| self.numbered(key, it)).collect(),
            Value::Object(all) => {
                all.into_iter().map(|(key, it)| (key.clone(), self.numbered(&key, it))).collect()
            }
            other => other,
        }
    }

    pub fn seat(&self, team: &str, role: &str) -> Seat {
        serde_json::from_value(json!({ "teams": [{ "team": self.id("teams", team), "role": role }] }))
            .unwrap()
    }

    pub fn take(&mut self, events: Vec<Event>) {
        for event in events {
            self.game.vet(&event).unwrap();
            self.game.apply(&event);
        }
    }

    pub fn attempt(&mut self, seat: Seat, command: Value) -> Result<(), String> {
        let command = serde_json::from_value(self.numbered("", command)).unwrap();
        let events =
            self.game.decide_at(self.now, seat, command, &self.dice).map_err(|why| why.to_string())?;
        self.take(events);
        Ok(())
    }

    #[track_caller]
    pub fn act(&mut self, command: Value) -> &mut Hall {
        self.attempt(Seat::Umpire, command).unwrap();
        self
    }

    #[track_caller]
    pub fn run(&mut self, kind: &str) -> &mut Hall {
        self.act(json!({ "type": kind }))
    }

    #[track_caller]
    pub fn correct(&mut self, correction: Value) -> &mut Hall {
        self.act(json!({ "type": "correct", "correction": correction }))
    }

    #[track_caller]
    pub fn amend(&mut self, amendment: Value) -> &mut Hall {
        self.act(json!({ "type": "amend", "amendment": amendment }))
    }

    /// By its commander.
    pub fn team(&mut self, team: &str, does: Value) -> Result<(), String> {
        self.attempt(self.seat(team, "commander"), json!({ "type": "team", "team": team, "does": does }))
    }

    pub fn pass(&mut self, from: &str, to: &str, ap: u16, ammo: u16) -> Result<(), String> {
        self.team(from, json!({ "type": "pass", "to": to, "stock": { "ap": ap, "ammo": ammo } }))
    }

    fn owner(&self, order: &Value) -> String {
        let (list, name) =
            if order["fires"].is_string() { ("fires", &order["fires"]) } else { ("units", &order["unit"]) };
        self.file[list][self.id(list, name.as_str().unwrap())]["team"].as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn order_by(&mut self, team: &str, order: Value) -> &mut Hall {
        self.team(team, json!({ "type": "draft", "order": order })).unwrap();
        self
    }

    /// By the team whose unit or fires it is.
    #[track_caller]
    pub fn order(&mut self, order: Value) -> &mut Hall {
        self.order_by(&self.owner(&order), order)
    }

    #[track_caller]
    pub fn refuses_from(&mut self, team: &str, order: Value, why: &str) -> &mut Hall {
        let refusal = self.team(team, json!({ "type": "draft", "order": order })).unwrap_err();
        assert!(refusal.contains(why), "{refusal}");
        self
    }

    #[track_caller]
    pub fn refuses(&mut self, order: Value, why: &str) -> &mut Hall {
        self.refuses_from(&self.owner(&order), order, why)
    }

    pub fn wait(&mut self, seconds: i64) -> &mut Hall {
        self.now += 1000 * seconds;
        if self.game.deadline().is_some_and(|deadline| deadline <= self.now) {
            self.take(self.game.time_up(self.now, &self.dice));
        }
        self
    }

    /// With every reliability die showing this.
    pub fn resolve(&mut self, face: u8) -> &mut Hall {
        self.run("resolve");
        for unit in 0..self.game.state().faces.len() {
            self.amend(json!({ "type": "roll", "unit": unit, "face": face }));
        }
        self
    }

    /// Every test of reliability is passed if it can be, and no choice is answered.
    pub fn play(&mut self) -> &mut Hall {
        self.resolve(1).run("publish").let_choices_lapse()
    }

    pub fn let_choices_lapse(&mut self) -> &mut Hall {
        while self.view()["phase"] == "choosing" {
            self.wait(20);
        }
        self
    }

    #[track_caller]
    pub fn choose(&mut self, unit: &str, hex: Option<&str>) -> &mut Hall {
        let seat = self.seat(&self.owner(&json!({ "unit": unit })), "operations");
        self.attempt(seat, json!({ "type": "choose", "unit": unit, "hex": hex })).unwrap();
        self
    }

    pub fn seen_by(&self, seat: Seat) -> Value {
        json!(self.game.view(seat))
    }

    pub fn view(&self) -> Value {
        self.seen_by(Seat::Umpire)
    }

    pub fn ask(&self, seat: Seat, question: Value) -> Result<Value, String> {
        let answer = self.game.ask(seat, serde_json::from_value(self.numbered("", question)).unwrap());
        answer.map(|answer| json!(answer)).map_err(|why| why.to_string())
    }

    /// "G3 2", "afloat 6" or "removed".
    pub fn unit(&self, name: &str) -> String {
        let unit = &self.view()["board"]["units"][self.id("units", name)];
        match unit["removed"] == true {
            true => "removed".to_owned(),
            false => format!("{} {}", unit["hex"].as_str().unwrap_or("afloat"), unit["strength"]),
        }
    }

    pub fn site(&self, name: &str) -> Value {
        self.view()["board"]["sites"][self.id("sites", name)]["state"].take()
    }

    pub fn support(&self) -> [u8; 2] {
        self.game.state().board.support
    }

    pub fn stock(&self, team: &str) -> (u16, u16) {
        let stock = &self.game.state().teams[self.id("teams", team)].stock;
        (stock.ap, stock.ammo)
    }

    pub fn holds(&self, team: &str, card: &str) -> bool {
        let cards = &self.game.state().teams[self.id("teams", team)].stock.cards;
        cards.iter().any(|it| it.index() == self.id("cards", card))
    }

    /// The AP and Ammo that a side has paid.
    pub fn paid(&self, side: &str) -> (u16, u16) {
        let teams = self.game.state().teams.iter().zip(items(&self.file["teams"]));
        teams
            .filter(|(_, it)| it["side"] == side)
            .fold((0, 0), |sum, (it, _)| (sum.0 + it.spent.ap, sum.1 + it.spent.ammo))
    }

    pub fn told_to(&self, seat: Seat) -> String {
        self.ask(seat, json!({ "type": "turn", "turn": self.game.state().turns.len() })).unwrap().to_string()
    }

    #[track_caller]
    pub fn says(&mut self, text: &str) -> &mut Hall {
        let turn: Value = serde_json::from_str(&self.told_to(Seat::Umpire)).unwrap();
        let said: Vec<String> =
            items(&turn["outcomes"]).map(|it| format!("{} {}", it["headline"], it["notes"])).collect();
        assert!(said.concat().contains(text), "{said:#?}");
        self
    }

    #[track_caller]
    pub fn scores(&mut self, attack: u8, defence: u8) -> &mut Hall {
        self.says(&format!("The scores are {attack} against {defence}."))
    }
}

pub fn attack(unit: &str, target: &str, ammo: u8) -> Value {
    json!({ "type": "attack", "unit": unit, "target": target, "ammo": ammo })
}

pub fn defend(unit: &str, ammo: u8) -> Value {
    json!({ "type": "defend", "unit": unit, "ammo": ammo })
}

pub fn fire(fires: &str, target: &str) -> Value {
    json!({ "type": "fire", "fires": fires, "target": target })
}

pub fn go(unit: &str, hex: &str) -> Value {
    json!({ "type": "move", "unit": unit, "hex": hex })
}

/// Cards are written "ied, cyber B1", where B1 is the attacker that it names.
pub fn with(mut order: Value, cards: &str) -> Value {
    let played = |text: &str| {
        let mut words = text.split_whitespace();
        json!({ "card": words.next(), "against": words.next() })
    };
    order["cards"] = cards.split(',').map(played).collect();
    order
}
