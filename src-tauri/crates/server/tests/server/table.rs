//! A host, on loopback.

use adjutant_app::App;
use adjutant_server::Host;
use adjutant_store::Store;
pub use serde_json::{Value, json};

pub use crate::phone::*;

/// Few hits do harm and few tests fail, so that play goes on for a while.
pub fn skirmish(squads: usize, figures: u32, rules: &str) -> String {
    let side = |name: &str| {
        let units: Vec<String> = (1..=squads)
            .map(|at| format!("{{ name = '{name} {at}', figures = [{{ count = {figures} }}] }}"))
            .collect();
        format!("[[sides]]\nid = '{name}'\nname = '{name}'\nunits = [{}]\n", units.join(", "))
    };
    format!(
        "game = 'firefight'\nname = 'Skirmish'\nrules.victory = {{ break_percent = 100, last_round = 200 }}\n\
         rules.damage = {{ die = 20, dead_up_to = 1, wounded_up_to = 1 }}\nrules.morale = {{ regular = 95, per_tenth_lost = 0 }}\n{rules}\n{}{}",
        side("Blue"),
        side("Red")
    )
}

pub fn side(side: u8) -> Value {
    json!({ "side": side })
}

/// How phones ask to be sent their views.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Form {
    Whole,
    Patches,
}

pub const FORMS: [Form; 2] = [Form::Whole, Form::Patches];

pub struct Table {
    pub host: Host,
    form: Form,
}

impl Table {
    pub fn of(app: App) -> Table {
        Table { host: Host::start(app, Some("127.0.0.1:0".parse().unwrap())).unwrap(), form: Form::Whole }
    }

    pub fn sending(self, form: Form) -> Table {
        Table { form, ..self }
    }

    /// With battle 1 begun and phones invited to it, and a clock that stands still.
    pub fn invited(scenario: &str, seed: u64) -> Table {
        Table::of(App::with_store(Store::in_memory().unwrap()).with_clock(|| 1)).invite(scenario, seed)
    }

    pub fn invite(self, scenario: &str, seed: u64) -> Table {
        self.ok(json!({ "type": "new_battle", "source": { "file": { "text": scenario } }, "seed": seed.to_string() }));
        self.ok(json!({ "type": "invite", "battle": 1 }));
        self
    }

    pub fn send(&self, request: Value) -> Value {
        serde_json::from_str(&self.host.handle_json(&request.to_string())).unwrap()
    }

    #[track_caller]
    pub fn ok(&self, request: Value) -> Value {
        let reply = self.send(request.clone());
        assert_ne!(reply["type"], "error", "{request} gave {reply}");
        reply
    }

    pub fn invitation(&self) -> Value {
        self.ok(json!({ "type": "invitation" }))["invitation"].take()
    }

    /// A phone that has scanned a code of its own for that seat.
    pub fn seat(&self, seat: Value) -> Phone {
        let added = self.ok(json!({ "type": "add_guest", "seat": seat }));
        let guests = added["invitation"]["guests"].as_array().unwrap();
        let mut phone = Phone::scan(&guests[guests.len() - 1]["link"]);
        phone.takes_patches = self.form == Form::Patches;
        assert_eq!(phone.join(Value::Null)["type"], "seated");
        phone
    }
}

pub fn card(card: u32) -> Value {
    json!({ "type": "play_card", "card": card })
}

pub fn by_hand(correction: Value) -> Value {
    json!({ "type": "correct", "correction": correction })
}

pub fn kill_one(unit: usize) -> Value {
    json!({ "type": "casualty", "unit": unit, "dead": true })
}
