//! A rush of orders in a full hall, on loopback. The host is a process of its own, with its database on disk
//! and the umpire's console following it. The phones are threads here, and share its cores.
//! It prints a line of JSON for each size of rush, with its times in milliseconds.

#![allow(dead_code)]

#[path = "../tests/cli/hall.rs"]
mod hall;
#[path = "../../server/tests/server/phone.rs"]
mod phone;
#[path = "../tests/cli/server.rs"]
mod server;
#[path = "../tests/cli/shell.rs"]
mod shell;

use std::net::TcpStream;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use hall::{Player, open_lobby, sit, umpire};
use server::Server;
use shell::*;
use tungstenite::protocol::Role;
use tungstenite::{Message, WebSocket};

const RUSHES: usize = 5;

/// Legal orders for the team's first piece. Each differs from the last, so that each is saved and pushed.
fn orders(server: &Server, team: &Value) -> Vec<Value> {
    let Some(piece) = team["desk"]["pieces"][0].get(1) else { return Vec::new() };
    let ask = |hex: &Value| {
        let question = json!({ "type": "orders", "team": team["id"], "piece": piece, "hex": hex });
        server.ok(json!({ "type": "ask", "battle": 1, "question": question }))["answer"].take()
    };
    let offers = ask(&Value::Null)["reach"]
        .as_array()
        .unwrap()
        .iter()
        .map(|hex| ask(hex)["offers"][0].take())
        .collect::<Vec<_>>();
    offers
        .into_iter()
        .filter(|it| it["fault"].is_null() && it["order"]["type"] != "repair")
        .map(|mut it| it["order"].take())
        .collect()
}

/// Says when each answer comes. It parses nothing, to leave the cores to the host.
fn listen(mut player: Player, place: usize, answers: mpsc::Sender<(usize, Instant, bool)>) {
    while let Ok(message) = player.phone.socket.read() {
        if let Message::Text(text) = message
            && !text.starts_with(r#"{"type":"battle""#)
        {
            let _ = answers.send((place, Instant::now(), text.starts_with(r#"{"type":"done""#)));
        }
    }
}

fn follow_as_the_console_does(server: &Server, is_over: &AtomicBool) {
    let mut since = "0".to_owned();
    while !is_over.load(Ordering::Relaxed) {
        since = server.http("POST /news", &server.host(), &since).1;
        for request in [r#"{"type":"view","battle":1}"#, r#"{"type":"invitation"}"#] {
            server.http("POST /api", &server.host(), request);
        }
    }
}

/// None where there is no /proc.
fn peak_mb(server: &Server) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).ok()?;
    Some(status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

fn measure(phones: usize, rates: &[usize]) {
    let shell = Shell::under(env!("CARGO_TARGET_TMPDIR"));
    let server = Server::start(&shell);
    let cards = open_lobby(&server);
    umpire(&server, json!({ "type": "next" }));
    let view = umpire(&server, json!({ "type": "next" }));
    let orders: Vec<_> = view["teams"].as_array().unwrap().iter().map(|team| orders(&server, team)).collect();

    let (sender, answers) = mpsc::channel();
    let mut senders: Vec<(usize, WebSocket<TcpStream>)> = Vec::new();
    for place in 0..phones {
        let (player, sender, number) = (sit(&cards, place), sender.clone(), senders.len());
        if player.role != "support" && orders[player.team].len() > 1 {
            let stream = player.phone.socket.get_ref().try_clone().unwrap();
            senders.push((player.team, WebSocket::from_raw_socket(stream, Role::Client, None)));
        }
        thread::Builder::new().stack_size(1 << 18).spawn(move || listen(player, number, sender)).unwrap();
    }

    let (is_over, mut drafted, mut sent) = (AtomicBool::new(false), vec![0; cards.len()], 0);
    thread::scope(|scope| {
        scope.spawn(|| follow_as_the_console_does(&server, &is_over));
        for &rate in rates {
            let mut times = Vec::new();
            for _ in 0..RUSHES {
                thread::sleep(Duration::from_secs(1));
                let (start, mut waiting) =
                    (Instant::now(), vec![std::collections::VecDeque::new(); senders.len()]);
                for place in 0..rate {
                    let due = start + Duration::from_secs(1) * place as u32 / rate as u32;
                    thread::sleep(due.saturating_duration_since(Instant::now()));
                    let number = sent % senders.len();
                    let (team, socket) = &mut senders[number];
                    let does = json!({ "type": "draft", "order": orders[*team][drafted[*team] % orders[*team].len()] });
                    let command = json!({ "type": "team", "team": team, "does": does });
                    let request =
                        json!({ "type": "act", "battle": 1, "id": sent.to_string(), "command": command });
                    (sent, drafted[*team]) = (sent + 1, drafted[*team] + 1);
                    // From when it was due, so that a late sender cannot flatter the host.
                    waiting[number].push_back(due);
                    socket.send(Message::text(request.to_string())).unwrap();
                }
                for _ in 0..rate {
                    let (number, at, is_done) =
                        answers.recv_timeout(Duration::from_secs(60)).expect("every order is answered");
                    assert!(is_done, "an order was refused");
                    times.push((at - waiting[number].pop_front().unwrap()).as_secs_f64() * 1000.0);
                }
            }
            times.sort_by(f64::total_cmp);
            let at = |share: f64| times[(share * times.len() as f64).ceil() as usize - 1];
            let (median, p99, mb) = (at(0.5), at(0.99), peak_mb(&server));
            println!("{}", json!({ "phones": phones, "rate": rate, "median": median, "p99": p99, "mb": mb }));
        }
        is_over.store(true, Ordering::Relaxed);
        umpire(&server, json!({ "type": "pause" }));
    });
}

fn main() {
    // `cargo test --all-targets` runs a bench too, without this flag.
    if std::env::args().any(|argument| argument == "--bench") {
        // Each phone has a socket here, and some have two.
        rlimit::increase_nofile_limit(4096).unwrap();
        measure(100, &[100]);
        measure(1000, &[100, 1000]);
    }
}
