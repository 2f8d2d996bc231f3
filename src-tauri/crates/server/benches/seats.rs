//! From a command to the last seat updated, with 100 seats on loopback and one more that reads nothing.
//! The phones are threads of the host's own process, and share its cores.

#[allow(dead_code)]
#[path = "../tests/server/phone.rs"]
mod phone;
#[allow(dead_code)]
#[path = "../tests/server/table.rs"]
mod table;

use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use adjutant_app::App;
use adjutant_catalog::GAMES;
use adjutant_engine::dice::Dice;
use adjutant_engine::game::Game;
use adjutant_engine::scenario::Scenario;
use adjutant_engine::seat::Seat;
use adjutant_firefight::{Firefight, Settings};
use tungstenite::Message;

use table::*;

const SEATS: usize = 100;
const COMMANDS: usize = 600;
const INTERVAL: Duration = Duration::from_millis(100);
const TARGET_MS: f64 = 100.0;
const SEED: u64 = 7;

/// Random legal play, but for secret commands, which update nobody else.
fn commands(scenario: &str) -> Vec<(Seat, Value)> {
    let dice = Dice::new(SEED);
    let mut game = Firefight::set_up(Scenario::read(scenario.as_bytes(), GAMES).unwrap().complete()).unwrap();
    let (mut events, mut rng, mut commands) =
        (game.opening(Settings::default(), &dice).unwrap(), dice.for_random_play(), Vec::new());
    while commands.len() < COMMANDS {
        events.drain(..).for_each(|event| game.apply(&event));
        let (seat, command) = game.random_command(&mut rng).expect("the battle goes on");
        let outcome = game.decide(seat, command.clone(), &dice).unwrap();
        if !outcome.iter().all(|event| event.traits().unseen) {
            events = outcome;
            commands.push((seat, json!(command)));
        }
    }
    commands
}

/// Says when each view comes, and its line. It parses no more than that, to leave the cores to the host.
fn listen(mut phone: Phone, arrivals: mpsc::Sender<(usize, Instant, usize)>) {
    while let Ok(message) = phone.socket.read() {
        if let Message::Text(text) = message
            && let Some(rest) = text.strip_prefix(r#"{"type":"battle","id":1,"line":"#)
        {
            let line = rest.split(',').next().unwrap().parse().unwrap();
            let _ = arrivals.send((line, Instant::now(), text.len()));
        }
    }
}

/// None where there is no /proc.
fn resident_mb() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(status.split("VmRSS:").nth(1)?.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

fn main() {
    // `cargo test --all-targets` runs a bench too, without this flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let (folder, scenario) =
        (tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap(), skirmish(10, 10, ""));
    let table = Table::of(App::open(folder.path()).unwrap()).invite(&scenario, SEED);
    let (sender, arrivals) = mpsc::channel();
    let mut players = Vec::new();
    for place in 0..SEATS {
        let phone = table.seat([side(0), side(1), json!("screen"), json!("umpire")][place % 4].clone());
        if place < 2 {
            let stream = phone.socket.get_ref().try_clone().unwrap();
            players.push(tungstenite::WebSocket::from_raw_socket(
                stream,
                tungstenite::protocol::Role::Client,
                None,
            ));
        }
        let sender = sender.clone();
        thread::spawn(move || listen(phone, sender));
    }
    // It keeps sending, so the host cannot tell at once that it is gone.
    let mut stalled = table.seat(json!("screen"));
    let first = stalled.view["line"].as_u64().unwrap() as usize + 1;

    let (commands, start, mut sent, mut memory) =
        (commands(&scenario), Instant::now(), Vec::new(), Vec::new());
    for ((seat, command), place) in commands.into_iter().zip(0..) {
        thread::sleep((start + INTERVAL * place).saturating_duration_since(Instant::now()));
        let request =
            json!({ "type": "act", "battle": 1, "id": place.to_string(), "command": command }).to_string();
        let Seat::Side(side) = seat else { unreachable!("random play is by sides") };
        sent.push(Instant::now());
        players[side.index()].send(Message::text(request)).unwrap();
        if place % 10 == 0 {
            let _ = stalled.socket.send(Message::text(r#"{"type":"ping"}"#));
            memory.extend(resident_mb());
        }
    }
    thread::sleep(10 * INTERVAL);

    let (mut updated, mut bytes) = (vec![Vec::new(); COMMANDS], 0);
    for (line, at, length) in arrivals.try_iter().filter(|(line, ..)| *line >= first) {
        updated[line - first].push(at);
        bytes = bytes.max(length);
    }
    // A seat that skipped a view was updated by a later one.
    let last_updated = |place: usize| {
        updated[place..].iter().find(|seats| seats.len() == SEATS).and_then(|seats| seats.iter().max())
    };
    let mut times: Vec<f64> = (0..COMMANDS)
        .map(|place| {
            (*last_updated(place).expect("every seat is updated") - sent[place]).as_secs_f64() * 1000.0
        })
        .collect();
    times.sort_by(f64::total_cmp);
    let at = |share: f64| times[(share * COMMANDS as f64).ceil() as usize - 1];
    println!(
        "{SEATS} seats and one stalled, {COMMANDS} commands at 10 a second, views of up to {} kB",
        bytes / 1000
    );
    println!(
        "to the last seat updated: p50 {:.1} ms, p99 {:.1} ms, most {:.1} ms",
        at(0.5),
        at(0.99),
        at(1.0)
    );
    if let [_, _, _, _, _, early, .., late] = memory[..] {
        println!(
            "resident memory, host and phones together: {early:.0} MB after 5 s, {late:.0} MB at the end"
        );
    }
    println!("target, p99 under {TARGET_MS} ms: {}", if at(0.99) < TARGET_MS { "met" } else { "MISSED" });
}
