//! The umpired game for a hall: teams in a chain of command give simultaneous orders against the clock.
//!
//! The files here answer questions about a game and change nothing. `umpire` carries out commands on a copy,
//! `resolution` works out what comes of a turn's orders, and `view` builds what a seat is shown.

mod access;
mod board;
mod clock;
mod command;
mod correction;
mod event;
pub mod ids;
mod legality;
pub mod map;
mod order;
mod random_play;
mod refusal;
mod resolution;
mod setup;
pub mod spec;
mod state;
mod stock;
mod umpire;
pub mod view;

use std::sync::{Arc, LazyLock};

use adjutant_engine::dice::{Dice, Stream};
use adjutant_engine::game::{Game, History, Progress, TeamCard, Traits};
use adjutant_engine::handouts::Handouts;
use adjutant_engine::ids::{CardId, TeamId, UnitId};
use adjutant_engine::log::Line;
use adjutant_engine::report::Report;
use adjutant_engine::scenario::{self, Colour, Fault};
use adjutant_engine::seat::Seat;
use adjutant_engine::seating::{Entry, Seating, Undo};
use serde::Deserialize;
use serde_json::Value;

use refusal::known;
use setup::Setup;
use umpire::Umpire;

pub use command::{Command, Deed};
pub use correction::{MOST_CARDS, MOST_STOCK};
pub use event::Event;
pub use order::Order;
pub use refusal::Refusal;
pub use state::{Phase, State};
pub use stock::Stock;
pub use umpire::by_hand::LONGEST_ANNOUNCEMENT;

#[derive(Debug, Clone, PartialEq)]
pub struct Hall {
    setup: Arc<Setup>,
    state: State,
}

/// There is nothing to choose.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
pub struct Settings {}

impl Hall {
    fn known_team(&self, team: TeamId) -> Result<(), Refusal> {
        known("team", team.index(), self.state.teams.len())
    }

    fn known_unit(&self, unit: UnitId) -> Result<(), Refusal> {
        known("unit", unit.index(), self.state.board.units.len())
    }

    fn known_cards(&self, cards: &[CardId]) -> Result<(), Refusal> {
        cards.iter().try_for_each(|card| known("card", card.index(), self.setup.file.cards.len()))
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
        self.vet_event(event).map_err(|refusal| refusal.to_string())
    }

    fn view(&self, seat: Seat) -> view::View {
        self.view_for(seat)
    }

    fn ask(&self, seat: Seat, question: view::Question) -> Result<view::Answer, Refusal> {
        self.answer(seat, question)
    }

    fn describe(&self, event: &Event, seat: Seat) -> Option<Line> {
        let Event::Told { kind, side, text, to } = event else { return None };
        self.hears(seat, *to).then(|| Line::new(*kind, *side, text))
    }

    fn traits(event: &Event) -> Traits {
        event.traits()
    }

    fn step(&self) -> u32 {
        self.state.flow.step
    }

    fn progress(&self) -> Progress {
        let state::Flow { turn, last_turn, verdict, .. } = &self.state.flow;
        let status = match (verdict, turn) {
            (Some(verdict), _) => verdict.headline.clone(),
            (_, 0) => "In the lobby".to_owned(),
            _ => format!("Turn {turn} of {last_turn}"),
        };
        Progress { status, finished: verdict.is_some() }
    }

    fn random_command(&self, rng: &mut Stream) -> Option<(Seat, Command)> {
        self.random_move(rng)
    }

    fn sides(&self) -> Vec<(String, Colour)> {
        self.setup.file.sides.iter().map(|side| (side.name.clone(), side.colour)).collect()
    }

    fn teams(&self) -> Vec<TeamCard> {
        let card = |team| TeamCard {
            name: self.setup.team(team).name.clone(),
            faction: self.setup.faction(team).to_owned(),
            colour: self.setup.colour(team),
            duty: self.setup.team(team).duty.clone(),
            side: self.setup.camp_of(team),
        };
        self.setup.teams().map(card).collect()
    }

    fn handouts(&self) -> Handouts {
        Handouts { title: self.setup.file.name.clone(), reference: self.rulebook(), ..Handouts::default() }
    }

    fn report(history: &History<Self>, seat: Seat) -> Option<Report> {
        history.now.debrief(seat).ok()
    }

    fn state(&self) -> &State {
        &self.state
    }

    fn restore(&mut self, state: State) {
        self.state = state;
    }
}
