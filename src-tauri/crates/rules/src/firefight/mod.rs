//! The squad firefight.
//!
//! The files here answer questions about a battle and change nothing. `umpire` turns commands into
//! events, `apply` folds events into the state, and `view` builds what a seat is shown.

mod activation;
mod aiming;
mod apply;
pub mod armoury;
mod assault;
pub mod campaign;
mod casualties;
mod chronicle;
mod command;
mod correction;
pub mod duel;
pub mod editing;
mod event;
pub mod layout;
mod morale;
pub mod odds;
mod query;
pub mod quick;
mod random_play;
mod range;
mod refusal;
mod roll;
pub mod roster;
mod score;
mod seating;
mod setup;
mod shelter;
mod shot;
pub mod solo;
pub mod spec;
mod special;
mod state;
mod tasks;
mod umpire;
mod vehicles;
mod vet;
pub mod view;

use std::sync::{Arc, LazyLock};

use serde_json::Value;

pub use command::{Aim, Command, Range, RollResult, Setting, Settings, Target, Task};
pub use correction::Correction;
pub use event::Event;
pub use morale::Verdict;
pub use refusal::Refusal;
pub use setup::Setup;
pub use state::{Acted, Ending, Health, Morale, Outcome, Shelter, Special, State};
pub use vehicles::{Damage, Harm};

use crate::dice::{Dice, Stream};
use crate::game::{Game, History, Progress, Traits};
use crate::games::wire::AnyView;
use crate::handouts::Handouts;
pub use crate::ids::{CardId, UnitId, WeaponId};
use crate::log::Line;
use crate::report::{Chronicle, Report};
use crate::scenario::{self, Colour, Fault};
use crate::seat::{Seat, SideId};
use crate::text::Name;
use state::{SideState, UnitState};
use umpire::Umpire;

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
    type Roster = roster::Roster;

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

    fn on_the_wire(view: view::View) -> AnyView {
        AnyView::Firefight(Box::new(view))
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

    fn random_command(&self, whims: &mut Stream) -> Option<(Seat, Command)> {
        self.random_move(whims)
    }

    fn sides(&self) -> Vec<(String, Colour)> {
        self.setup.side_ids().map(|id| (self.side_name(id).into(), self.setup.side(id).colour)).collect()
    }

    fn roster(&self, side: SideId) -> Result<roster::Roster, Refusal> {
        self.roster_of(side)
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
