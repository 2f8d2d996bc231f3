//! The contract that every game keeps.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use ts_rs::TS;

use crate::dice::{Dice, Stream};
use crate::handouts::Handouts;
use crate::log::Line;
use crate::report::Report;
use crate::scenario::{Colour, Editing, Fault};
use crate::seat::{Seat, SideId};
use crate::seating::Seating;

/// A battle of one game, at one moment.
pub trait Game: Clone + Send + 'static {
    /// Everything that events change. The scenario is not part of it.
    type State: Serialize + DeserializeOwned;
    type Command: DeserializeOwned;
    type Event: Clone + Serialize + DeserializeOwned + Send + Sync;
    type Refusal: Refusal;
    type View: Serialize;
    type Question: DeserializeOwned;
    type Answer: Serialize;
    /// What players choose before the first turn.
    type Settings: DeserializeOwned + Default;

    /// Its name in files, in the database and on the wire, which never changes.
    const ID: &'static str;
    const SEATING: Seating = Seating::TABLE;
    /// Whether its events name units that an undo can take away again. What was undone is then described by the
    /// battle as it was.
    const RECASTS: bool = false;
    /// With none, players cannot write its scenarios in the app.
    const EDITING: Option<Editing> = None;

    /// Fills in the game's defaults where a scenario file is silent.
    fn complete(scenario: &mut Value);

    /// The JSON Schema of a complete scenario.
    fn schema() -> &'static Value;

    /// The table as a complete scenario lays it out, before the opening events.
    fn set_up(scenario: &Value) -> Result<Self, Vec<Fault>>;

    fn opening(&self, settings: Self::Settings, dice: &Dice) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// Turns a command into events, or refuses it. It changes nothing.
    fn decide(
        &self,
        seat: Seat,
        command: Self::Command,
        dice: &Dice,
    ) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// For a game with a clock. Times are milliseconds since 1970.
    fn decide_at(
        &self,
        _now: i64,
        seat: Seat,
        command: Self::Command,
        dice: &Dice,
    ) -> Result<Vec<Self::Event>, Self::Refusal> {
        self.decide(seat, command, dice)
    }

    /// When its clock runs out, if one is running.
    fn deadline(&self) -> Option<i64> {
        None
    }

    /// What happens once the deadline has passed.
    fn time_up(&self, _now: i64, _: &Dice) -> Vec<Self::Event> {
        Vec::new()
    }

    /// Stops the clock as it stood at a time gone by. No seat is told, so that undo passes over it.
    fn halt(&self, _at: i64) -> Vec<Self::Event> {
        Vec::new()
    }

    /// Decides nothing: events carry their outcomes, so old battles replay the same under new rules.
    fn apply(&mut self, event: &Self::Event);

    /// Whether an event from a file can be applied here, and if not, why.
    fn vet(&self, event: &Self::Event) -> Result<(), String>;

    /// All that a seat may know, with a prompt and what it can do now.
    fn view(&self, seat: Seat) -> Self::View;

    /// Previews and rule texts, which a view would be too large to carry.
    fn ask(&self, seat: Seat, question: Self::Question) -> Result<Self::Answer, Self::Refusal>;

    /// What a seat may know of an event, if anything.
    fn describe(&self, event: &Self::Event, seat: Seat) -> Option<Line>;

    fn traits(event: &Self::Event) -> Traits;

    /// Whether it shows a hidden unit, so that even a shared device asks before it is undone.
    fn reveals(_: &Self::Event) -> bool {
        false
    }

    /// Whether any unit has been hidden in this battle. If not, no event of it `reveals`.
    fn has_blinds(&self) -> bool {
        false
    }

    /// Whether it is teaching a player the game.
    fn is_coached(&self) -> bool {
        false
    }

    /// Whether an event of an unseen action can change a seat's view. If not, the host does not make that view again.
    fn touches(&self, _: &Self::Event, _: Seat) -> bool {
        true
    }

    /// Names what the game is waiting for. No secret changes it.
    fn step(&self) -> u32;

    fn progress(&self) -> Progress;

    /// A legal command, never a correction or a concession. `None` once the battle is over.
    fn random_command(&self, rng: &mut Stream) -> Option<(Seat, Self::Command)>;

    /// The name and colour of each side that a player can sit for.
    fn sides(&self) -> Vec<(String, Colour)> {
        Vec::new()
    }

    fn teams(&self) -> Vec<TeamCard> {
        Vec::new()
    }

    /// A side's force, to keep for other battles. None in a game that has no forces.
    fn roster(&self, _: SideId) -> Option<Result<Value, Self::Refusal>> {
        None
    }

    /// All that can be printed for it. Any seat may see it.
    fn handouts(&self) -> Handouts {
        Handouts::default()
    }

    /// None if the seat may not have one yet.
    fn report(_: &History<Self>, _: Seat) -> Option<Report> {
        None
    }

    /// The ids of the photos that a seat's views name.
    fn photos(&self, _: Seat) -> Vec<String> {
        Vec::new()
    }

    fn state(&self) -> &Self::State;

    fn restore(&mut self, state: Self::State);

    /// Equal for equal states, within one release.
    fn digest(&self) -> String {
        crate::fingerprint(serde_json::to_vec(self.state()).expect("a state has only string keys"), 16)
    }
}

/// A game as a value: enough to read its scenarios without knowing its type.
#[derive(Debug, Clone, Copy)]
pub struct GameKind {
    pub id: &'static str,
    pub seating: Seating,
    pub editing: Option<Editing>,
    pub(crate) complete: fn(&mut Value),
    pub(crate) schema: fn() -> &'static Value,
    pub(crate) check: fn(&Value) -> Result<(), Vec<Fault>>,
}

impl GameKind {
    pub const fn of<G: Game>() -> GameKind {
        let check = |scenario: &Value| G::set_up(scenario).map(drop);
        GameKind {
            id: G::ID,
            seating: G::SEATING,
            editing: G::EDITING,
            complete: G::complete,
            schema: G::schema,
            check,
        }
    }

    /// A file with whatever it leaves out filled in.
    pub fn completed(self, mut file: Value) -> Value {
        (self.complete)(&mut file);
        file
    }

    pub fn is<G: Game>(self) -> bool {
        self.id == G::ID
    }
}

impl PartialEq for GameKind {
    fn eq(&self, other: &GameKind) -> bool {
        self.id == other.id
    }
}

/// A battle as it was played, without what was undone.
pub struct History<G: Game> {
    /// Before any event.
    pub table: G,
    pub actions: Vec<Vec<G::Event>>,
    pub now: G,
}

/// Serialises as the rule broken and its numbers; displays as a sentence for players.
pub trait Refusal: std::error::Error + Serialize {}

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "rule", rename = "no_forces")]
#[error("This game has no forces to keep as rosters.")]
pub struct NoForces {}

impl Refusal for NoForces {}

/// What the log and undo need to know about an event.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Traits {
    /// Dice were rolled.
    pub roll: bool,
    /// A secret was drawn, placed or shown.
    pub secret: bool,
    /// Other seats must not learn that anything happened.
    pub unseen: bool,
}

/// What is on a team's table.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct TeamCard {
    pub name: String,
    pub faction: String,
    pub colour: Colour,
    pub duty: String,
    /// One player can hold only teams that are alike in this. None is neutral.
    pub side: Option<SideId>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Progress {
    /// "Round 3 of 12", or the result.
    pub status: String,
    pub finished: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Playout {
    pub finished: bool,
    pub commands: u32,
    pub digest: String,
    pub result: String,
}

/// Far beyond the longest battle that a scenario may describe.
const MOST_COMMANDS: u32 = 1_000_000;

/// Random legal play, from a battle just set up to its end.
pub fn playout<G: Game>(mut game: G, seed: u64) -> Result<Playout, G::Refusal> {
    let dice = Dice::new(seed);
    let mut rng = dice.for_random_play();
    let mut events = game.opening(G::Settings::default(), &dice)?;
    let mut commands = 0;
    loop {
        events.iter().for_each(|event| game.apply(event));
        match game.random_command(&mut rng) {
            Some((seat, command)) if commands < MOST_COMMANDS => {
                events = game.decide(seat, command, &dice)?
            }
            _ => break,
        }
        commands += 1;
    }
    let Progress { status, finished } = game.progress();
    Ok(Playout { finished, commands, digest: game.digest(), result: status })
}
