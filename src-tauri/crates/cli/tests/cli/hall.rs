//! The full hall game on a real host, with phones spread over every team and role.

use std::thread;
use std::time::Duration;

use crate::phone::Phone;
use crate::server::Server;
use crate::shell::*;

pub const SCENARIO: &str = "the-new-dover-patrol";
pub const SEED: u64 = 5;
pub const ROLES: [&str; 3] = ["commander", "support", "operations"];

pub struct Player {
    pub team: usize,
    pub role: &'static str,
    pub phone: Phone,
}

/// Gives each team's table card.
pub fn open_lobby(server: &Server) -> Vec<Value> {
    server.ok(json!({ "type": "new_battle", "source": { "scenario": SCENARIO }, "seed": SEED.to_string() }));
    server.ok(json!({ "type": "invite", "battle": 1 }));
    serde_json::from_value(server.ok(json!({ "type": "table_cards", "battle": 1 }))["cards"].take()).unwrap()
}

/// Every team has a commander before any has a second player.
pub fn sit(cards: &[Value], place: usize) -> Player {
    let (team, role) = (place % cards.len(), ROLES[place / cards.len() % ROLES.len()]);
    let mut phone = Phone::scan(&cards[team]);
    loop {
        match phone.join(json!({ "teams": [{ "team": team, "role": role }] })) {
            reply if reply["code"] == "too_fast" => thread::sleep(Duration::from_millis(50)),
            reply => break assert_eq!(reply["type"], "seated", "{reply}"),
        }
    }
    Player { team, role, phone }
}

pub fn umpire(server: &Server, command: Value) -> Value {
    server.ok(json!({ "type": "act", "battle": 1, "command": command }))["view"].take()
}
