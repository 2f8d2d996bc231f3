//! The squad firefight.
//!
//! The files here answer questions about a battle and change nothing. `umpire` turns commands into
//! events, `apply` folds events into the state, and `view` builds what a seat is shown.

mod activation;
mod apply;
mod assault;
pub mod campaign;
mod chronicle;
mod command;
mod correction;
mod damage;
pub mod duel;
pub mod editing;
mod event;
pub mod forces;
pub mod ids;
pub mod layout;
mod morale;
mod random_play;
mod refusal;
mod rolls;
mod score;
mod script;
mod seating;
mod sentences;
mod setup;
mod shelter;
pub mod shooting;
pub mod solo;
pub mod spec;
mod specials;
mod state;
mod umpire;
mod vet;
pub mod view;

use std::sync::{Arc, LazyLock};

use adjutant_engine::dice::{Dice, Stream};
use adjutant_engine::game::{Game, History, Progress, Traits};
use adjutant_engine::handouts::Handouts;
use adjutant_engine::log::Line;
use adjutant_engine::report::{Chronicle, Report};
use adjutant_engine::scenario::{self, Colour, Fault};
use adjutant_engine::seat::{Seat, SideId};
use adjutant_engine::text::Name;
use serde_json::{Value, json};

use state::{SideState, UnitState};
use umpire::Umpire;

pub use command::{Aim, Command, Range, RollResult, Setting, Settings, Target, Task};
pub use correction::Correction;
pub use damage::vehicles::{Damage, Harm};
pub use event::Event;
pub use morale::Verdict;
pub use refusal::Refusal;
pub use setup::Setup;
pub use state::{Acted, Ending, Health, Morale, Outcome, Shelter, Special, State};

pub use crate::ids::WeaponId;
pub use adjutant_engine::ids::{CardId, UnitId};

#[derive(Debug, Clone, PartialEq)]
pub struct Firefight {
    setup: Arc<Setup>,
    fixtures: Arc<view::Fixtures>,
    state: State,
}

impl Firefight {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    fn rules(&self) -> &spec::HouseRules {
        self.setup.rules()
    }

    fn side(&self, id: SideId) -> &SideState {
        &self.state.sides[id.index()]
    }

    fn unit(&self, id: UnitId) -> &UnitState {
        &self.state.units[id.index()]
    }

    fn side_of(&self, unit: UnitId) -> SideId {
        self.setup.unit(unit).side
    }

    fn side_name(&self, id: SideId) -> Name {
        self.side(id).name.clone()
    }

    fn unit_name(&self, id: UnitId) -> Name {
        self.unit(id).renamed.as_ref().unwrap_or(&self.setup.unit(id).label).clone()
    }

    fn known_side(&self, id: SideId) -> Result<(), Refusal> {
        refusal::known("side", id.0, self.setup.sides.len())
    }

    fn known_unit(&self, id: UnitId) -> Result<(), Refusal> {
        refusal::known("unit", id.0, self.setup.units.len())
    }

    fn known_card(&self, id: CardId) -> Result<(), Refusal> {
        refusal::known("card", id.0, self.setup.file.cards.len())
    }

    fn known_figure(&self, unit: UnitId, figure: u32) -> Result<(), Refusal> {
        self.known_unit(unit)?;
        refusal::known("figure", figure, self.unit(unit).figures.len())
    }
}

impl Game for Firefight {
    type State = State;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type View = view::View;
    type Question = view::Question;
    type Answer = view::Answer;
    type Settings = Settings;

    const ID: &'static str = "firefight";

    fn complete(scenario: &mut Value) {
        spec::complete(scenario);
    }

    fn schema() -> &'static Value {
        static SCHEMA: LazyLock<Value> = LazyLock::new(scenario::schema_of::<spec::ScenarioFile>);
        &SCHEMA
    }

    fn set_up(scenario: &Value) -> Result<Self, Vec<Fault>> {
        let setup = Setup::new(scenario::typed(scenario)?)?;
        let (state, fixtures) = (State::new(&setup), view::Fixtures::of(&setup));
        Ok(Firefight { state, fixtures: Arc::new(fixtures), setup: Arc::new(setup) })
    }

    fn opening(&self, settings: Settings, dice: &Dice) -> Result<Vec<Event>, Refusal> {
        Umpire::new(self, dice).open(settings)
    }

    fn decide(&self, seat: Seat, command: Command, dice: &Dice) -> Result<Vec<Event>, Refusal> {
        Umpire::new(self, dice).rule_on(seat, command)
    }

    fn apply(&mut self, event: &Event) {
        self.state.apply(&self.setup, event);
    }

    fn vet(&self, event: &Event) -> Result<(), String> {
        self.vet_event(event).map_err(|refusal| refusal.to_string())
    }

    fn view(&self, seat: Seat) -> view::View {
        self.view_for(seat)
    }

    fn ask(&self, seat: Seat, question: view::Question) -> Result<view::Answer, Refusal> {
        self.answer_question(seat, question)
    }

    fn describe(&self, event: &Event, seat: Seat) -> Option<Line> {
        self.log_line(event, seat)
    }

    fn traits(event: &Event) -> Traits {
        event.traits()
    }

    fn step(&self) -> u32 {
        self.state.step
    }

    fn progress(&self) -> Progress {
        let State { outcome, round, last_round, .. } = &self.state;
        let status = match outcome {
            Some(outcome) => self.headline(outcome),
            None => format!("Round {round} of {last_round}"),
        };
        Progress { status, finished: outcome.is_some() }
    }

    fn random_command(&self, rng: &mut Stream) -> Option<(Seat, Command)> {
        self.random_move(rng)
    }

    fn sides(&self) -> Vec<(String, Colour)> {
        self.setup.side_ids().map(|id| (self.side_name(id).into(), self.setup.side(id).colour)).collect()
    }

    fn roster(&self, side: SideId) -> Option<Result<Value, Refusal>> {
        Some(self.roster_of(side).map(|force| json!(force)))
    }

    fn handouts(&self) -> Handouts {
        self.printed_matter()
    }

    fn photos(&self) -> Vec<String> {
        let of_units = self.setup.units.iter().filter_map(|unit| unit.photo.clone());
        of_units.chain(self.state.layout.photos.iter().cloned()).collect()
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
