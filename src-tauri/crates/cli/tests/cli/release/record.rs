//! Makes a release's recording. `tests/release/README.md` says when and how.

use std::path::{Path, PathBuf};
use std::process::Command;

use adjutant_buildings::tracker::Tracker;
use adjutant_engine::dice::Dice;
use adjutant_engine::game::Game;
use adjutant_firefight::Firefight;
use adjutant_hall::Hall;
use adjutant_ogre::Ogre;
use serde::Serialize;

use super::releases;
use super::transcript::{self, Exchange, Rpc};
use crate::shell::*;

/// One run of the release's program, with all that it is asked and answers.
struct Tape {
    name: &'static str,
    recording: PathBuf,
    rpc: Rpc,
    exchanges: Vec<Exchange>,
}

impl Tape {
    fn start(name: &'static str, data: &Path, recording: &Path) -> Tape {
        let mut command = Command::new(std::env::var_os("RELEASED_CLI").expect("RELEASED_CLI is not set"));
        command.arg("rpc").arg("--data").arg(data);
        Tape {
            name,
            recording: recording.to_owned(),
            rpc: Rpc::start(command, recording),
            exchanges: Vec::new(),
        }
    }

    fn send(&mut self, request: Value) -> Value {
        let reply = self.rpc.send(&request);
        let mut kept = reply.clone();
        if let Some(bytes) = kept.get_mut("base64") {
            *bytes = json!("");
        }
        self.exchanges.push(Exchange { request, reply: kept });
        reply
    }

    fn must(&mut self, request: Value) -> Value {
        let reply = self.send(request.clone());
        assert_ne!(reply["type"], "error", "{request}: {reply}");
        reply
    }

    /// With an id, as the screens send it.
    fn change(&mut self, kind: &str, battle: &Value, mut fields: Value) -> Value {
        (fields["type"], fields["battle"]) = (json!(kind), battle.clone());
        fields["id"] = json!(format!("{} {}", self.name, self.exchanges.len()));
        self.must(fields)
    }

    fn keep(self) {
        transcript::write(&self.recording.join(format!("{}.jsonl.gz", self.name)), &self.exchanges);
    }
}

/// A copy of a battle, kept in step with the release's, from which legal commands are chosen.
#[derive(Clone)]
struct Shadow<G> {
    id: Value,
    game: G,
    dice: Dice,
}

impl<G: Game<Command: Serialize>> Shadow<G> {
    fn begin(tape: &mut Tape, mut start: Value) -> Shadow<G> {
        (start["type"], start["seed"]) = (json!("new_battle"), json!("7"));
        let id = tape.must(start.clone())["id"].take();
        let file = tape.must(json!({ "type": "export_battle", "battle": id }));
        let file: Value = serde_json::from_str(file["text"].as_str().unwrap()).unwrap();
        let (mut game, dice) = (G::set_up(&file["scenario"]).unwrap(), Dice::new(7));
        let settings = serde_json::from_value(start["settings"].take()).unwrap_or_default();
        game.opening(settings, &dice).unwrap().iter().for_each(|event| game.apply(event));
        Shadow { id, game, dice }
    }

    fn act(&mut self, tape: &mut Tape, seat: Value, command: Value) {
        tape.change("act", &self.id, json!({ "seat": seat, "step": self.game.step(), "command": command }));
        let (seat, command) =
            (serde_json::from_value(seat).unwrap(), serde_json::from_value(command).unwrap());
        self.game.decide(seat, command, &self.dice).unwrap().iter().for_each(|event| self.game.apply(event));
    }

    fn play(&mut self, tape: &mut Tape, commands: u32) {
        let mut choices = Dice::new(tape.exchanges.len() as u64).for_random_play();
        for _ in 0..commands {
            let Some((seat, command)) = self.game.random_command(&mut choices) else { return };
            self.act(tape, json!(seat), json!(command));
        }
    }

    fn script(&mut self, tape: &mut Tape, plan: &Value) {
        for step in plan.as_array().into_iter().flatten() {
            match step {
                Value::Number(commands) => self.play(tape, commands.as_u64().unwrap() as u32),
                Value::String(kind) => drop(tape.change(kind, &self.id, json!({ "seat": "umpire" }))),
                _ if step["line"].is_number() => drop(tape.change("rewind", &self.id, step.clone())),
                _ if step["question"].is_object() => {
                    tape.send(json!({ "type": "ask", "battle": self.id, "question": step["question"] }));
                }
                _ => self.act(tape, json!("umpire"), step.clone()),
            }
        }
    }
}

fn look_at(tape: &mut Tape, battle: &Value, seats: &Value) {
    for seat in seats.as_array().unwrap() {
        for kind in ["view", "log", "report"] {
            tape.send(json!({ "type": kind, "battle": battle, "seat": seat }));
        }
    }
    tape.send(json!({ "type": "log", "battle": battle, "before": 21, "seat": "umpire" }));
}

fn record<G: Game<Command: Serialize>>(recording: &Path, plan: &Value) {
    let list = |key: &str| plan[key].as_array().cloned().unwrap_or_default();
    let shell = Shell::new();
    std::fs::create_dir_all(recording).unwrap();
    std::fs::write(recording.join("corrections.json"), "[]\n").unwrap();

    let mut tape = Tape::start("played", &shell.path("data"), recording);
    list("before").into_iter().for_each(|request| drop(tape.must(request)));
    let mut battles = Vec::new();
    for battle in list("battles") {
        let mut shadow = Shadow::<G>::begin(&mut tape, battle["start"].clone());
        shadow.script(&mut tape, &battle["play"]);
        // A clock would have run out by the time of the test.
        if shadow.game.deadline().is_some() {
            shadow.act(&mut tape, json!("umpire"), json!({ "type": "pause" }));
        }
        let file = tape.must(json!({ "type": "export_battle", "battle": shadow.id }));
        let name = format!("battle-{}.json.gz", shadow.id);
        transcript::zip(&recording.join(&name), file["text"].as_str().unwrap().as_bytes());
        battles.push((shadow, name, battle["then"].clone()));
    }
    list("after").into_iter().for_each(|request| drop(tape.send(request)));
    // What these do follows from the times in a log, so only the database keeps it.
    list("dated").iter().for_each(|request| assert_ne!(tape.rpc.send(request)["type"], "error"));
    tape.keep();
    transcript::zip(
        &recording.join("adjutant.db.gz"),
        &std::fs::read(shell.path("data/adjutant.db")).unwrap(),
    );

    let mut tape = Tape::start("reopened", &shell.path("data"), recording);
    list("reopened").into_iter().for_each(|request| drop(tape.must(request)));
    for (shadow, _, then) in &battles {
        look_at(&mut tape, &shadow.id, &plan["seats"]);
        shadow.clone().script(&mut tape, then);
    }
    list("last").into_iter().for_each(|request| drop(tape.send(request)));
    tape.keep();

    let mut tape = Tape::start("imported", &shell.path("empty"), recording);
    for (mut shadow, name, then) in battles {
        shadow.id = tape.must(json!({ "type": "import_battle", "file": name }))["battle"]["id"].take();
        look_at(&mut tape, &shadow.id, &plan["seats"]);
        shadow.script(&mut tape, &then);
    }
    tape.keep();
}

#[test]
#[ignore = "it is run once for each release"]
fn a_release() {
    let release = releases().join(std::env::var_os("RELEASE").expect("RELEASE is not set"));
    assert!(!release.exists(), "a recording is never made again");
    let plans: Value =
        serde_json::from_slice(&std::fs::read(releases().join("plans.json")).unwrap()).unwrap();
    record::<Firefight>(&release.join("firefight"), &plans["firefight"]);
    record::<Tracker>(&release.join("buildings"), &plans["buildings"]);
    record::<Ogre>(&release.join("ogre"), &plans["ogre"]);
    record::<Hall>(&release.join("plenary"), &plans["plenary"]);
}
