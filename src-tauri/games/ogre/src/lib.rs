//! Ogre, for people who play it on their own board.
//!
//! The rules belong to small types that borrow the battle and change nothing, such as `UnitRef`, `GunRef` and `Ram`.
//! The `Umpire` carries out commands on a copy, `sentences` words what happens, and `view` builds what a seat is shown.

mod battle;
pub mod board;
mod city;
mod command;
mod editing;
mod event;
pub mod fire;
pub mod forces;
pub mod ids;
mod missiles;
mod movement;
mod prelude;
mod random_play;
pub mod refusal;
mod rolls;
mod script;
mod sentences;
mod setup;
pub mod spec;
mod state;
mod turns;
mod umpire;
pub mod view;

use std::sync::{Arc, LazyLock};

use adjutant_engine::dice::{Dice, Stream};
use adjutant_engine::game::{Game, History, Progress, Traits};
use adjutant_engine::handouts::Handouts;
use adjutant_engine::log::Line;
use adjutant_engine::report::{Chronicle, Report};
use adjutant_engine::scenario::{self, Colour, Editing, Fault};
use adjutant_engine::seat::{Seat, SideId};
use serde_json::{Value, json};

use random_play::RandomPlayer;
use setup::Setup;
use umpire::Umpire;
use view::Viewer;

pub use command::{Attack, Blast, Command, Condition, Correction, Feature, RollResult, Settings, Target};
pub use event::Event;
pub use refusal::Refusal;
pub use state::{Fate, Gun, Phase, State, Terrain, Unit};

#[derive(Debug, Clone, PartialEq)]
pub struct Ogre {
    setup: Arc<Setup>,
    state: State,
}

/// The combat results table as the game has it, with no scenario.
pub fn standard_table() -> fire::results_table::Table {
    scenario::typed(&spec::DEFAULTS["rules"]["table"]).expect("the bundled defaults are sound")
}

impl Game for Ogre {
    type State = State;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type View = view::View;
    type Question = view::Question;
    type Answer = view::Answer;
    type Settings = Settings;

    const ID: &'static str = "ogre";
    const EDITING: Option<Editing> = Some(editing::EDITING);

    fn complete(file: &mut Value) {
        scenario::fill_in(file, &spec::DEFAULTS);
    }

    fn schema() -> &'static Value {
        static SCHEMA: LazyLock<Value> = LazyLock::new(scenario::schema_of::<spec::ScenarioFile>);
        &SCHEMA
    }

    fn set_up(file: &Value) -> Result<Self, Vec<Fault>> {
        let setup = Setup::new(scenario::typed_with_figures(file, Self::schema())?)?;
        Ok(Ogre { state: State::new(&setup), setup: Arc::new(setup) })
    }

    fn opening(&self, settings: Settings, dice: &Dice) -> Result<Vec<Event>, Refusal> {
        Umpire::new(self, Seat::Shared, dice).open(settings)
    }

    fn decide(&self, seat: Seat, command: Command, dice: &Dice) -> Result<Vec<Event>, Refusal> {
        Umpire::new(self, self.swapped_seat(seat), dice).rule_on(command)
    }

    fn apply(&mut self, event: &Event) {
        if let Event::Changed(changes) = event {
            changes.apply_to(&mut self.state);
        }
    }

    fn vet(&self, event: &Event) -> Result<(), String> {
        event.vet(&self.setup, &self.state)
    }

    fn view(&self, seat: Seat) -> view::View {
        Viewer::new(self, seat).view()
    }

    fn ask(&self, seat: Seat, question: view::Question) -> Result<view::Answer, Refusal> {
        Viewer::new(self, seat).answer(question)
    }

    fn describe(&self, event: &Event, seat: Seat) -> Option<Line> {
        let Event::Told(told) = event else { return None };
        told.line(self, self.swapped_seat(seat))
    }

    fn traits(event: &Event) -> Traits {
        event.traits()
    }

    fn step(&self) -> u32 {
        self.state.flow.step
    }

    fn progress(&self) -> Progress {
        let state::Flow { outcome, turn, .. } = &self.state.flow;
        let status = match (outcome, turn, self.last_turn()) {
            (Some(outcome), ..) => outcome.headline.clone(),
            (_, 0, _) => "Setting up".to_owned(),
            (.., Some(last)) => format!("Turn {turn} of {last}"),
            _ => format!("Turn {turn}"),
        };
        Progress { status, finished: outcome.is_some() }
    }

    fn random_command(&self, rng: &mut Stream) -> Option<(Seat, Command)> {
        RandomPlayer { game: self, rng }.command()
    }

    fn sides(&self) -> Vec<(String, Colour)> {
        let sides = self.setup.file.players().map(|side| self.swapped(side));
        sides.map(|side| (self.side(side).name(), self.setup.colour(side))).collect()
    }

    fn roster(&self, side: SideId) -> Option<Result<Value, Refusal>> {
        Some(self.known_side(side).map(|side| json!(side.roster())))
    }

    fn handouts(&self) -> Handouts {
        view::handouts::all(self)
    }

    fn report(history: &History<Self>, seat: Seat) -> Option<Report> {
        Some(Chronicle::of(history, seat).report())
    }

    fn state(&self) -> &State {
        &self.state
    }

    fn restore(&mut self, state: State) {
        self.state = state;
    }
}
