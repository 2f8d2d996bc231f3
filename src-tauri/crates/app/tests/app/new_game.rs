//! A game that lives wholly in this file is saved, undone and seated like any other.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::Path;
use std::sync::LazyLock;

use adjutant_app::{Address, App, Guest, Network, parse};
use adjutant_engine::dice::{Dice, Stream};
use adjutant_engine::game::{Game, Progress, Refusal, Traits};
use adjutant_engine::log::{Line, LineKind};
use adjutant_engine::scenario::{self, Colour, Fault};
use adjutant_engine::seat::{Seat, SideId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::client::*;

/// Two sides take matches from a pile in turn.
#[derive(Clone, Serialize, Deserialize)]
struct Nim {
    pile: u32,
    turn: u32,
}

scenario::with_heading! {
    #[derive(Deserialize, JsonSchema)]
    pub struct NimFile {
        pub pile: u32,
    }
}

#[derive(Debug, Serialize, thiserror::Error)]
#[error("It is not your turn.")]
struct NotYourTurn;

impl Refusal for NotYourTurn {}

impl Game for Nim {
    type State = Nim;
    type Command = u32;
    type Event = u32;
    type Refusal = NotYourTurn;
    type View = Nim;
    type Question = ();
    type Answer = ();
    type Settings = ();

    const ID: &'static str = "nim";

    fn complete(_: &mut Value) {}

    fn schema() -> &'static Value {
        static SCHEMA: LazyLock<Value> = LazyLock::new(scenario::schema_of::<NimFile>);
        &SCHEMA
    }

    fn set_up(file: &Value) -> Result<Nim, Vec<Fault>> {
        Ok(Nim { pile: scenario::typed::<NimFile>(file)?.pile, turn: 0 })
    }

    fn opening(&self, (): (), _: &Dice) -> Result<Vec<u32>, NotYourTurn> {
        Ok(vec![0])
    }

    fn decide(&self, seat: Seat, taken: u32, _: &Dice) -> Result<Vec<u32>, NotYourTurn> {
        seat.acts_for(SideId((self.turn % 2) as u8)).then(|| vec![taken]).ok_or(NotYourTurn)
    }

    fn apply(&mut self, &taken: &u32) {
        (self.pile, self.turn) = (self.pile.saturating_sub(taken), self.turn + taken.min(1));
    }

    fn vet(&self, _: &u32) -> Result<(), String> {
        Ok(())
    }

    fn view(&self, _: Seat) -> Nim {
        self.clone()
    }

    fn ask(&self, _: Seat, (): ()) -> Result<(), NotYourTurn> {
        Ok(())
    }

    fn describe(&self, taken: &u32, _: Seat) -> Option<Line> {
        Some(Line::new(LineKind::Action, None, format!("{taken} taken.")))
    }

    fn traits(_: &u32) -> Traits {
        Traits::default()
    }

    fn step(&self) -> u32 {
        self.turn
    }

    fn progress(&self) -> Progress {
        Progress { status: format!("{} left", self.pile), finished: self.pile == 0 }
    }

    fn random_command(&self, _: &mut Stream) -> Option<(Seat, u32)> {
        (self.pile > 0).then_some((Seat::Shared, 1))
    }

    fn sides(&self) -> Vec<(String, Colour)> {
        vec![("First".to_owned(), Colour::Blue), ("Second".to_owned(), Colour::Red)]
    }

    fn state(&self) -> &Nim {
        self
    }

    fn restore(&mut self, state: Nim) {
        *self = state;
    }
}

/// It opens no socket: the test hands the app what a phone would send.
struct NoWires;

impl Network for NoWires {
    fn addresses(&self) -> Vec<Address> {
        vec![Address { address: Ipv4Addr::LOCALHOST.into(), adapter: "lo".to_owned(), local: true }]
    }

    fn listen(&mut self, _: IpAddr, _: Option<u16>) -> std::io::Result<u16> {
        Ok(1)
    }

    fn listening(&self) -> Option<SocketAddr> {
        Some((Ipv4Addr::LOCALHOST, 1).into())
    }

    fn close(&mut self) {}

    fn is_connected(&self, _: i64) -> bool {
        true
    }
}

fn launch(folder: &Path) -> Client {
    Client { app: App::open(folder).unwrap().with_game::<Nim>().with_network(NoWires), battle: json!(1) }
}

fn begin(folder: &Path) -> Client {
    let (mut client, text) = (launch(folder), "game = 'nim'\nname = 'Nim'\npile = 7");
    client.ok(json!({ "type": "new_battle", "source": { "file": { "text": text } } }));
    client
}

fn pile(reply: &Value) -> u64 {
    reply["view"]["pile"].as_u64().unwrap()
}

#[test]
fn it_is_saved_undone_and_exported() {
    let folder = tempfile::tempdir().unwrap();
    let mut client = begin(folder.path());
    client.act(json!(2));
    assert_eq!(pile(&client.act(json!(1))), 4);
    drop(client);

    let mut client = launch(folder.path());
    assert_eq!(pile(&client.call("view")), 4);
    assert_eq!(pile(&client.call("undo")), 5);
    let file = import(&client.export());
    assert_eq!(client.ok(file)["battle"]["status"], "5 left");
    assert_eq!(client.call("backup")["damaged"], json!([]));
}

#[test]
fn a_phone_takes_a_side_and_plays_only_that() {
    let folder = tempfile::tempdir().unwrap();
    let mut client = begin(folder.path());
    let url = client.call("invite")["invitation"]["link"]["url"].take();
    let code = url.as_str().unwrap().split_once('#').unwrap().1;
    let join = json!({ "type": "join", "code": code, "device": "0123456789abcdef", "seat": { "side": 1 } });
    let phone: Guest =
        client.app.greet(parse("greeting", &join.to_string()).unwrap(), || Ok(())).unwrap().1.unwrap();

    let take = client.about("act", json!({ "id": "a", "command": 3 })).to_string();
    let play = |app: &mut App| app.handle_guest(phone, parse("request", &take).unwrap()).map(drop);
    assert_eq!(play(&mut client.app).unwrap_err().message, "It is not your turn.");
    client.act(json!(1));
    play(&mut client.app).unwrap();
    assert_eq!(pile(&client.call("view")), 3);
}
