//! Eight turns with a hundred phones. Each turn a third of them lose their link with a command unanswered, and
//! in one the host is killed while all are giving orders. The game must be the one that the rules alone play.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use adjutant_engine::dice::{Dice, Stream};
use adjutant_engine::game::Game;
use adjutant_engine::seat::Seat;
use adjutant_hall::Hall;
use tungstenite::Message;

use crate::hall::{self, Player, SEED, open_lobby, sit};
use crate::phone::{Phone, try_to_connect};
use crate::server::Server;
use crate::shell::*;

const PHONES: usize = 100;
const FATAL_TURN: usize = 4;

/// The same game with no host.
struct Shadow {
    game: Hall,
    dice: Dice,
}

impl Shadow {
    fn play(&mut self, command: &Value) {
        let command = serde_json::from_value(command.clone()).unwrap();
        let events = self.game.decide(Seat::Umpire, command, &self.dice).unwrap();
        events.iter().for_each(|event| self.game.apply(event));
    }

    /// A turn of random play: its transfers, and then its drafts and locks.
    fn plan(&self, rng: &mut Stream) -> [Vec<Value>; 2] {
        let (mut scratch, mut planned) =
            (Shadow { game: self.game.clone(), dice: Dice::new(SEED) }, [vec![], vec![]]);
        loop {
            let command = json!(scratch.game.random_command(rng).unwrap().1);
            match command["does"]["type"].as_str() {
                None => return planned,
                // What it sees depends on when it looks.
                Some("reconnoitre") => continue,
                Some(deed) => planned[usize::from(deed != "pass")].push(command.clone()),
            }
            scratch.play(&command);
        }
    }
}

/// What does not depend on the time, or on how often the clock was stopped.
fn untimed(mut view: Value) -> Value {
    view["clock"].take();
    view
}

fn ask(phone: &mut Phone, message: &Value) -> Value {
    phone.socket.send(Message::text(message.to_string())).map_or(Value::Null, |()| phone.reply())
}

/// As the guests' page does: back with its token, and then the same request again, until it is answered.
fn persist(phone: &mut Phone, request: &Value) -> Value {
    for _ in 0..2000 {
        match ask(phone, request) {
            Value::Null => {}
            reply => return reply,
        }
        thread::sleep(Duration::from_millis(30));
        if let Some(socket) = try_to_connect(phone.address) {
            phone.socket = socket;
            let reply = ask(phone, &json!({ "type": "hello", "token": phone.token }));
            assert!(reply.is_null() || reply["type"] == "seated", "{reply}");
        }
    }
    panic!("the host never came back");
}

fn drop_out(phone: &mut Phone) {
    let _ = phone.socket.get_ref().shutdown(std::net::Shutdown::Both);
}

/// By the player whose job it is.
fn send(team: &mut [&mut Player], (id, command): (String, &Value), drops: bool) {
    let role = match command["does"]["type"].as_str() {
        Some("pass") => "support",
        Some("draft") => "operations",
        _ => "commander",
    };
    let phone = &mut team.iter_mut().rfind(|it| it.role == role).unwrap().phone;
    let request = json!({ "type": "act", "battle": 1, "id": id, "command": command });
    if drops {
        let _ = phone.socket.send(Message::text(request.to_string()));
        drop_out(phone);
    }
    assert_eq!(persist(phone, &request)["type"], "done", "{request}");
}

#[test]
fn nothing_is_lost_in_eight_turns_with_dropouts_and_a_killed_host() {
    let shell = Shell::new();
    let mut server = Server::start(&shell);
    let cards = open_lobby(&server);
    let mut players: Vec<Player> = (0..PHONES).map(|place| sit(&cards, place)).collect();
    let scenario = adjutant_app::scenarios::bundled(hall::SCENARIO).unwrap();
    let mut shadow = Shadow { game: Hall::set_up(scenario.complete()).unwrap(), dice: Dice::new(SEED) };
    let (mut rng, mut commands) = (shadow.dice.for_random_play(), 0);
    let umpire = |server: &Server, shadow: &mut Shadow, command: Value| {
        shadow.play(&command);
        let view = hall::umpire(server, command);
        assert_eq!(untimed(view.clone()), untimed(json!(shadow.game.view(Seat::Umpire))));
        view
    };

    for turn in 1..=8 {
        umpire(&server, &mut shadow, json!({ "type": "next" }));
        // So that neither side collapses before the last turn.
        for side in 0..2 {
            let correction = json!({ "type": "support", "side": side, "value": 20 - turn });
            umpire(&server, &mut shadow, json!({ "type": "correct", "correction": correction }));
        }
        umpire(&server, &mut shadow, json!({ "type": "next" }));
        let [passes, orders] = shadow.plan(&mut rng);
        passes.iter().chain(&orders).for_each(|command| shadow.play(command));
        commands += passes.len() + orders.len();

        players.iter_mut().skip(turn % 3).step_by(3).for_each(|player| drop_out(&mut player.phone));
        let mut teams: Vec<Vec<&mut Player>> = cards.iter().map(|_| Vec::new()).collect();
        players.iter_mut().for_each(|player| teams[player.team].push(player));
        for (place, pass) in passes.iter().enumerate() {
            let team = &mut teams[pass["team"].as_u64().unwrap() as usize];
            send(team, (format!("pass {turn} {place}"), pass), place % 3 == 0);
        }
        let answered = AtomicUsize::new(0);
        server = thread::scope(|scope| {
            let mut sending = Vec::new();
            for (id, mut team) in teams.into_iter().enumerate() {
                let (orders, answered) = (&orders, &answered);
                sending.push(scope.spawn(move || {
                    for (place, order) in orders.iter().enumerate().filter(|(_, it)| it["team"] == id) {
                        send(&mut team, (format!("order {turn} {place}"), order), place % 3 == 0);
                        answered.fetch_add(1, Ordering::Relaxed);
                    }
                }));
            }
            if turn != FATAL_TURN {
                return server;
            }
            while answered.load(Ordering::Relaxed) < orders.len() / 3
                && sending.iter().any(|it| !it.is_finished())
            {
                thread::yield_now();
            }
            drop(server);
            Server::start(&shell)
        });

        let clock = server.ok(json!({ "type": "view", "battle": 1 }))["view"]["clock"].take();
        assert_eq!(clock["state"], if turn == FATAL_TURN { "paused" } else { "running" });
        umpire(&server, &mut shadow, json!({ "type": "resolve" }));
        let mut view = umpire(&server, &mut shadow, json!({ "type": "publish" }));
        while view["phase"] == "choosing" {
            let choice = json!(shadow.game.random_command(&mut rng).unwrap().1);
            view = umpire(&server, &mut shadow, choice);
        }
        assert_eq!((&view["published"], view["phase"] == "over"), (&json!(turn), turn == 8));

        thread::scope(|scope| {
            for Player { team, role, phone } in &mut players {
                let seat =
                    serde_json::from_value(json!({ "teams": [{ "team": team, "role": role }] })).unwrap();
                let expected = untimed(json!(shadow.game.view(seat)));
                scope.spawn(move || {
                    assert_eq!(persist(phone, &json!({ "type": "ping" }))["type"], "pong");
                    assert_eq!(untimed(phone.view["view"].clone()), expected);
                    phone.received.clear();
                });
            }
        });
    }
    assert!(commands > 400, "{commands}");
}
