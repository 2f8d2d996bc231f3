//! The umpired game for a hall: teams in a chain of command give simultaneous orders against the clock.
//!
//! `umpire` carries out commands on a copy of the state, `resolution` works out what comes of a turn's orders,
//! `view` builds what a seat is shown, and `sentences` has the words for all three.

mod access;
mod board;
mod bounds;
mod clock;
mod command;
mod event;
pub mod ids;
pub mod map;
mod order;
mod random_play;
mod resolution;
mod sentences;
mod setup;
pub mod spec;
mod staff;
mod state;
mod stock;
mod umpire;
pub mod view;

use std::sync::{Arc, LazyLock};

use adjutant_engine::dice::{Dice, Stream};
use adjutant_engine::game::{Game, History, Progress, TeamCard, Traits};
use adjutant_engine::handouts::Handouts;
use adjutant_engine::log::Line;
use adjutant_engine::report::Report;
use adjutant_engine::scenario::{self, Colour, Fault};
use adjutant_engine::seat::Seat;
use adjutant_engine::seating::{Entry, Seating, Undo};
use serde::Deserialize;
use serde_json::Value;

use access::Access;
use board::Board;
use bounds::Bounds;
use clock::Clock;
use map::Hex;
use sentences::Narrator;
use setup::Setup;
use staff::Staff;
use umpire::Umpire;
use view::Viewer;

pub use bounds::{MOST_CARDS, MOST_STOCK};
pub use command::{Amendment, Command, Correction, Deed};
pub use event::Event;
pub use order::{Order, Played};
pub use sentences::{Illegal, Officer, Refusal, Timing, Work};
pub use state::{Phase, State};
pub use stock::Stock;
pub use umpire::LONGEST_ANNOUNCEMENT;

#[derive(Debug, Clone, PartialEq)]
pub struct Hall {
    setup: Arc<Setup>,
    state: State,
}

/// There is nothing to choose.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
pub struct Settings {}

impl Hall {
    fn access(&self, seat: Seat) -> Access<'_> {
        Access { setup: &self.setup, seat, phase: self.state.flow.phase }
    }
}

impl Game for Hall {
    type State = State;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type View = view::View;
    type Question = view::Question;
    type Answer = view::Answer;
    type Settings = Settings;

    const ID: &'static str = "plenary";
    const SEATING: Seating = Seating {
        host: Seat::Umpire,
        entry: Entry::TeamCards,
        undo: Undo::UmpireOnly,
        log_in_views: false,
        screen: "Projector",
    };

    fn complete(file: &mut Value) {
        scenario::fill_in(file, &spec::DEFAULTS);
    }

    fn schema() -> &'static Value {
        static SCHEMA: LazyLock<Value> = LazyLock::new(scenario::schema_of::<spec::ScenarioFile>);
        &SCHEMA
    }

    fn set_up(file: &Value) -> Result<Self, Vec<Fault>> {
        let setup = Setup::new(scenario::typed(file)?)?;
        Ok(Hall { state: State::new(&setup), setup: Arc::new(setup) })
    }

    fn opening(&self, _: Settings, dice: &Dice) -> Result<Vec<Event>, Refusal> {
        Ok(Umpire::new(self, Seat::Umpire, 0, dice).open())
    }

    /// With the time standing still.
    fn decide(&self, seat: Seat, command: Command, dice: &Dice) -> Result<Vec<Event>, Refusal> {
        self.decide_at(0, seat, command, dice)
    }

    fn decide_at(&self, now: i64, seat: Seat, command: Command, dice: &Dice) -> Result<Vec<Event>, Refusal> {
        Umpire::new(self, seat, now, dice).rule_on(command)
    }

    fn deadline(&self) -> Option<i64> {
        self.state.flow.clock.deadline()
    }

    fn time_up(&self, now: i64, dice: &Dice) -> Vec<Event> {
        Umpire::new(self, Seat::Umpire, now, dice).time_up()
    }

    fn halt(&self, at: i64) -> Vec<Event> {
        vec![Event::Flow(self.state.flow.paused(at))]
    }

    fn apply(&mut self, event: &Event) {
        event.apply_to(&mut self.state);
    }

    fn vet(&self, event: &Event) -> Result<(), String> {
        Bounds(&self.setup).event(event, &self.state).map_err(|refusal| refusal.to_string())
    }

    fn view(&self, seat: Seat) -> view::View {
        Viewer::new(self, seat).view()
    }

    fn ask(&self, seat: Seat, question: view::Question) -> Result<view::Answer, Refusal> {
        Viewer::new(self, seat).answer(question)
    }

    fn describe(&self, event: &Event, seat: Seat) -> Option<Line> {
        let Event::Told { kind, side, text, to } = event else { return None };
        self.access(seat).hears(*to).then(|| Line::new(*kind, *side, text))
    }

    fn traits(event: &Event) -> Traits {
        event.traits()
    }

    fn touches(&self, event: &Event, seat: Seat) -> bool {
        let access = self.access(seat);
        match *event {
            // A view has no log, but the umpire's says whether there is anything to undo.
            Event::Told { .. } => access.is_umpire(),
            Event::Team(team, _) => access.sees_some_of(team),
            _ => true,
        }
    }

    fn step(&self) -> u32 {
        self.state.flow.step
    }

    fn progress(&self) -> Progress {
        Progress { status: sentences::status(&self.state.flow), finished: self.state.flow.verdict.is_some() }
    }

    fn random_command(&self, rng: &mut Stream) -> Option<(Seat, Command)> {
        random_play::command(&self.setup, &self.state, rng)
    }

    fn sides(&self) -> Vec<(String, Colour)> {
        self.setup.side_colours()
    }

    fn teams(&self) -> Vec<TeamCard> {
        self.setup.teams().map(|team| self.setup.team_card(team)).collect()
    }

    fn handouts(&self) -> Handouts {
        let reference = Narrator { setup: &self.setup, state: &self.state }.rulebook();
        Handouts { title: self.setup.file.name.clone(), reference, ..Handouts::default() }
    }

    fn report(history: &History<Self>, seat: Seat) -> Option<Report> {
        Viewer::new(&history.now, seat).debrief().ok()
    }

    fn state(&self) -> &State {
        &self.state
    }

    fn restore(&mut self, state: State) {
        self.state = state;
    }
}
