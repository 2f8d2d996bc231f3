//! The squad firefight.
//!
//! The files here answer questions about a battle and change nothing. `umpire` turns commands into
//! events, `apply` folds events into the state, and `view` builds what a seat is shown.

mod activation;
mod apply;
mod assault;
pub mod campaign;
mod cast;
mod chronicle;
pub mod coach;
mod command;
mod correction;
mod damage;
pub mod duel;
pub mod editing;
mod event;
pub mod forces;
mod hidden;
pub mod ids;
pub mod layout;
mod limits;
pub mod map;
mod markers;
mod morale;
pub mod patrol;
pub mod people;
pub mod playtest;
mod random_play;
mod refusal;
mod rolls;
mod score;
mod script;
mod sentences;
mod setup;
mod shelter;
pub mod shooting;
mod side;
pub mod solo;
pub mod spec;
mod specials;
mod state;
mod support;
mod umpire;
mod unit;
mod vet;
pub mod view;
mod wounded;

use std::sync::{Arc, LazyLock};

use adjutant_buildings::BuildingId;
use adjutant_engine::dice::{Dice, Stream};
use adjutant_engine::game::{Game, History, Progress, Traits};
use adjutant_engine::handouts::Handouts;
use adjutant_engine::log::Line;
use adjutant_engine::report::{Chronicle, Report};
use adjutant_engine::scenario::{self, Colour, Fault};
use adjutant_engine::seat::{Seat, SideId};
use adjutant_engine::text::Name;
use serde_json::{Value, json};

use activation::sequence::Sequence;
use refusal::{Ruling, Thing};
use shelter::BuildingRef;
use shooting::chain::Chain;
use shooting::range::Scale;
use side::SideRef;
use umpire::Umpire;
use unit::UnitRef;

pub use activation::sequence::Drawn;
pub use command::{Aim, Command, Range, RollResult, Setting, Settings, Target, Task};
pub use correction::Correction;
pub use damage::vehicles::{Damage, Harm};
pub use event::Event;
pub use hidden::HiddenEvent;
pub use markers::Place;
pub use morale::Verdict;
pub use refusal::Refusal;
pub use setup::Setup;
pub use state::{Acted, Ending, Health, Morale, Outcome, Shelter, Special, State};
pub use support::AimPoint;
pub use wounded::Fate;
pub use wounded::care::Care;

pub use crate::ids::{AssetId, MarkerId, WeaponId};
pub use adjutant_engine::ids::{CardId, UnitId};

/// What is left out of a stored event, so that a battle that does not use a rule says nothing of it.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Debug, Clone, PartialEq)]
pub struct Firefight {
    setup: Arc<Setup>,
    /// Before any unit was added or revealed.
    first_setup: Arc<Setup>,
    fixtures: Arc<view::Fixtures>,
    survey: Arc<map::Survey>,
    /// In a duel, the sides whose solo opponent is not shown the map, a bit for each.
    mapless: u32,
    state: State,
}

impl Firefight {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    fn rules(&self) -> &spec::HouseRules {
        self.setup.rules()
    }

    fn scale(&self) -> Scale {
        Scale::new(self.state.measure, &self.rules().range)
    }

    fn chain(&self) -> Chain<'_> {
        Chain::of(self.rules())
    }

    fn sequence(&self) -> Sequence<'_> {
        Sequence { game: self }
    }

    fn side(&self, id: SideId) -> SideRef<'_> {
        SideRef { game: self, id, spec: self.setup.side(id), state: &self.state.sides[id.index()] }
    }

    fn active(&self) -> SideRef<'_> {
        self.side(self.state.active)
    }

    fn all_sides(&self) -> impl Iterator<Item = SideRef<'_>> {
        self.setup.side_ids().map(|id| self.side(id))
    }

    fn unit(&self, id: UnitId) -> UnitRef<'_> {
        UnitRef { game: self, id, spec: self.setup.unit(id), state: &self.state.units[id.index()] }
    }

    fn units(&self) -> impl DoubleEndedIterator<Item = UnitRef<'_>> {
        self.setup.unit_ids().map(|id| self.unit(id))
    }

    fn building(&self, id: BuildingId) -> BuildingRef<'_> {
        BuildingRef { game: self, id }
    }

    fn buildings(&self) -> impl Iterator<Item = BuildingRef<'_>> {
        self.state.village.all().map(|(id, _)| self.building(id))
    }

    /// Whether a seat acts for any side, as a screen does not.
    fn is_a_player(&self, seat: Seat) -> bool {
        self.setup.side_ids().any(|side| seat.acts_for(side))
    }

    fn side_name(&self, id: SideId) -> Name {
        self.side(id).name.clone()
    }

    fn unit_name(&self, id: UnitId) -> Name {
        self.unit(id).name()
    }

    fn known_side(&self, id: SideId) -> Ruling {
        Thing::Side.known(id.0, self.setup.side_ids().count())
    }

    fn known_unit(&self, id: UnitId) -> Ruling {
        Thing::Unit.known(id.0, self.setup.units.len())
    }

    fn known_card(&self, id: CardId) -> Ruling {
        Thing::Card.known(id.0, self.setup.file.cards.len())
    }

    fn known_building(&self, id: BuildingId) -> Ruling {
        Ok(self.state.village.known(id).map(drop)?)
    }

    fn known_objective(&self, place: u32) -> Ruling {
        Thing::Objective.known(place, self.state.holders.len())
    }

    fn known_exit(&self, place: u32) -> Ruling {
        Thing::Exit.known(place, self.setup.file.exits.len())
    }

    fn known_figures(&self, unit: UnitId, places: impl IntoIterator<Item = u32>) -> Ruling {
        self.known_unit(unit)?;
        places.into_iter().try_for_each(|place| Thing::Figure.known(place, self.unit(unit).figures.len()))
    }

    /// For an id from outside, which may name no unit at all.
    fn unit_in_play(&self, id: UnitId) -> Result<UnitRef<'_>, Refusal> {
        self.known_unit(id)?;
        self.unit(id).require_in_play().map(|()| self.unit(id))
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
    const RECASTS: bool = true;
    const EDITING: Option<scenario::Editing> = Some(editing::EDITING);

    fn complete(scenario: &mut Value) {
        spec::complete(scenario);
    }

    fn schema() -> &'static Value {
        static SCHEMA: LazyLock<Value> = LazyLock::new(scenario::schema_of::<spec::ScenarioFile>);
        &SCHEMA
    }

    fn set_up(scenario: &Value) -> Result<Self, Vec<Fault>> {
        let setup = Setup::new(scenario::typed_with_figures(scenario, Self::schema())?)?;
        let (state, fixtures) = (State::new(&setup), view::Fixtures::of(&setup));
        let setup = Arc::new(setup);
        Ok(Firefight {
            state,
            survey: Arc::default(),
            mapless: 0,
            fixtures: Arc::new(fixtures),
            first_setup: setup.clone(),
            setup,
        })
    }

    fn opening(&self, settings: Settings, dice: &Dice) -> Result<Vec<Event>, Refusal> {
        Umpire::new(self, dice).open(settings)
    }

    fn decide(&self, seat: Seat, command: Command, dice: &Dice) -> Result<Vec<Event>, Refusal> {
        Umpire::new(self, dice).rule_on(seat, command)
    }

    fn apply(&mut self, event: &Event) {
        self.follow_blinds(event);
        self.follow_recruits(event);
        self.state.apply(&self.setup, event);
        self.apply_to_map(event);
    }

    fn vet(&self, event: &Event) -> Result<(), String> {
        event.vet(self).map_err(|refusal| refusal.to_string())
    }

    fn view(&self, seat: Seat) -> view::View {
        view::View {
            map: view::MapView::new(self),
            coach: coach::CoachView::new(self, seat),
            ..view::View::new(self, seat).with_own_blinds(self, seat)
        }
    }

    fn ask(&self, seat: Seat, question: view::Question) -> Result<view::Answer, Refusal> {
        let unit = question.attacker();
        question.answer(&self.as_known_to(seat, |it| Some(it) == unit))
    }

    fn describe(&self, event: &Event, seat: Seat) -> Option<Line> {
        Some(sentences::log::line(self, event, seat)?.changing(sentences::table_changes::of(self, event)))
    }

    fn traits(event: &Event) -> Traits {
        event.traits()
    }

    fn reveals(event: &Event) -> bool {
        matches!(event, Event::Hidden(event) if event.reveals())
    }

    fn has_blinds(&self) -> bool {
        self.units().any(|unit| unit.state.veil.is_some() || unit.spec.hidden)
    }

    fn is_coached(&self) -> bool {
        self.state.coaching.is_some()
    }

    fn step(&self) -> u32 {
        self.state.step
    }

    fn progress(&self) -> Progress {
        Progress { status: sentences::result::status(self), finished: self.state.outcome.is_some() }
    }

    fn random_command(&self, rng: &mut Stream) -> Option<(Seat, Command)> {
        random_play::command(self, rng)
    }

    fn sides(&self) -> Vec<(String, Colour)> {
        self.all_sides().map(|side| (side.name.to_string(), side.spec.colour)).collect()
    }

    fn roster(&self, side: SideId) -> Option<Result<Value, Refusal>> {
        Some(self.roster_of(side).map(|force| json!(force)))
    }

    fn handouts(&self) -> Handouts {
        sentences::handouts::all(self)
    }

    fn photos(&self, seat: Seat) -> Vec<String> {
        let known = self.as_known_to(seat, |_| true);
        let of_units = known.setup.units.iter().filter_map(|unit| unit.photo.clone());
        of_units.chain(self.state.layout.photos.iter().cloned()).collect()
    }

    fn report(history: &History<Self>, seat: Seat) -> Option<Report> {
        Some(Chronicle::of(history, seat).report())
    }

    fn state(&self) -> &State {
        &self.state
    }

    fn restore(&mut self, state: State) {
        (self.state, self.survey) = (state, Arc::default());
        self.recast();
    }
}
