//! The building rules on their own, for people who play other rules: no units and no turns, only
//! buildings, fire checks, clocks and a button that advances time.

mod decide;
mod view;

use std::sync::{Arc, LazyLock};

use adjutant_engine::dice::{Dice, DiceMode, Stream};
use adjutant_engine::game::{Game, Progress, Traits};
use adjutant_engine::handouts::Handouts;
use adjutant_engine::log::Line;
use adjutant_engine::scenario::{self, Fault};
use adjutant_engine::seat::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::{
    BuildingId, BuildingRules, Change, DEFAULTS, FireCheck, MOST_BUILDINGS, Model, Village, VillageEvent,
};

pub use decide::{Command, FireResult, Refusal};
pub use view::{Answer, Question, View};

/// Buildings for Adjutant's tracker.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct TrackerFile {
    #[schemars(range(min = 1))]
    format: Option<u32>,
    /// "buildings".
    game: String,
    #[schemars(extend("format" = "name"))]
    name: String,
    rules: Rules,
    #[serde(default)]
    #[schemars(length(max = MOST_BUILDINGS))]
    buildings: Vec<Model>,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Rules {
    buildings: BuildingRules,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Tracker {
    rules: Arc<BuildingRules>,
    state: State,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub village: Village,
    /// Since the start.
    pub minutes: u32,
    pub dice: DiceMode,
    /// The last count that the players gave for each building.
    pub figures: Vec<Figures>,
    /// The fire checks that are waiting for real dice, as each hit's chance.
    pub checks: Option<(BuildingId, Vec<u32>)>,
    /// How many shots have hit, which keys the next one's dice.
    pub shots: u32,
    pub step: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Figures {
    pub building: BuildingId,
    pub inside: u32,
    pub fire_fighters: u32,
}

/// These are stored: add to them, and never change what one means.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Began,
    Village(VillageEvent),
    /// `through` hits fall on the occupants, and `checks` become due.
    Hit {
        building: BuildingId,
        hits: u32,
        heavy: bool,
        shell: bool,
        through: u32,
        checks: Vec<u32>,
    },
    FireChecked(FireCheck),
    Counted(Figures),
    /// Those inside leave a building that has just burnt out. `figures` is None if they were never counted.
    DrivenOut {
        building: BuildingId,
        figures: Option<u32>,
    },
    Dice(DiceMode),
    TimeSet {
        minutes: u32,
    },
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub dice: DiceMode,
}

impl Game for Tracker {
    type State = State;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;
    type Question = Question;
    type Answer = Answer;
    type Settings = Settings;

    const ID: &'static str = "buildings";

    fn complete(scenario: &mut Value) {
        scenario::fill_in(scenario, &DEFAULTS);
    }

    fn schema() -> &'static Value {
        static SCHEMA: LazyLock<Value> = LazyLock::new(scenario::schema_of::<TrackerFile>);
        &SCHEMA
    }

    fn set_up(scenario: &Value) -> Result<Self, Vec<Fault>> {
        let TrackerFile { rules: Rules { buildings: rules }, buildings, .. } = scenario::typed(scenario)?;
        let village = Village::new(&buildings, &rules)?;
        let state = State {
            village,
            minutes: 0,
            dice: DiceMode::App,
            figures: Vec::new(),
            checks: None,
            shots: 0,
            step: 0,
        };
        Ok(Tracker { rules: Arc::new(rules), state })
    }

    fn opening(&self, settings: Settings, _: &Dice) -> Result<Vec<Event>, Refusal> {
        Ok(vec![Event::Began, Event::Dice(settings.dice)])
    }

    fn decide(&self, _: Seat, command: Command, dice: &Dice) -> Result<Vec<Event>, Refusal> {
        self.rule_on(command, dice)
    }

    fn apply(&mut self, event: &Event) {
        let state = &mut self.state;
        match *event {
            Event::Began | Event::DrivenOut { .. } => {}
            Event::Village(ref event) => {
                state.village.apply(event, &self.rules);
                match *event {
                    VillageEvent::TimePassed { minutes, .. } => {
                        state.minutes = state.minutes.saturating_add(minutes)
                    }
                    VillageEvent::Gutted { building, .. }
                    | VillageEvent::ByHand {
                        change: Change::Remove { building } | Change::Gutted { building, gutted: true },
                        ..
                    } => state.figures.retain(|told| told.building != building),
                    VillageEvent::PutOut { building, .. }
                    | VillageEvent::ByHand { change: Change::Burning { building, burning: false }, .. } => {
                        let told = state.figures.iter_mut().filter(|told| told.building == building);
                        told.for_each(|told| told.fire_fighters = 0);
                    }
                    _ => {}
                }
                // Checks have no point once the building is alight or gone.
                let village = &state.village;
                state.checks.take_if(|(building, _)| !village.can_catch(*building, &self.rules));
            }
            Event::Hit { building, ref checks, .. } => {
                state.shots += 1;
                state.await_checks(building, checks.clone());
            }
            Event::FireChecked(ref check) => {
                let (building, checks) = state.checks.take().unwrap_or((check.building, Vec::new()));
                state.await_checks(building, check.remaining(&checks));
            }
            Event::Counted(figures) => {
                state.figures.retain(|told| told.building != figures.building);
                state.figures.push(figures);
            }
            Event::Dice(mode) => state.dice = mode,
            Event::TimeSet { minutes } => state.minutes = minutes,
        }
    }

    fn vet(&self, event: &Event) -> Result<(), String> {
        let village = &self.state.village;
        match event {
            Event::Village(event) => village.vet(event),
            Event::Hit { building, .. }
            | Event::DrivenOut { building, .. }
            | Event::FireChecked(FireCheck { building, .. })
            | Event::Counted(Figures { building, .. }) => village.known(*building).map(drop),
            Event::Began | Event::Dice(_) | Event::TimeSet { .. } => Ok(()),
        }
        .map_err(|fault| fault.to_string())
    }

    fn view(&self, _: Seat) -> View {
        self.public_view()
    }

    fn ask(&self, _: Seat, question: Question) -> Result<Answer, Refusal> {
        self.answer(question)
    }

    fn describe(&self, event: &Event, _: Seat) -> Option<Line> {
        event.line(&self.state.village)
    }

    fn traits(event: &Event) -> Traits {
        Traits { roll: matches!(event, Event::FireChecked(_)), ..Traits::default() }
    }

    fn step(&self) -> u32 {
        self.state.step
    }

    fn progress(&self) -> Progress {
        let buildings = adjutant_engine::words::count(self.state.village.all().count() as u32, "building");
        Progress { status: format!("{buildings}, minute {}", self.state.minutes), finished: false }
    }

    /// It has no end to play to.
    fn random_command(&self, _: &mut Stream) -> Option<(Seat, Command)> {
        None
    }

    fn handouts(&self) -> Handouts {
        Handouts {
            title: "Buildings".to_owned(),
            reference: self.rules.rulebook(),
            standard: crate::standard_rules().rulebook(),
            models: self.state.village.cards(&self.rules),
            ..Handouts::default()
        }
    }

    fn state(&self) -> &State {
        &self.state
    }

    fn restore(&mut self, state: State) {
        self.state = state;
    }
}

impl State {
    fn await_checks(&mut self, building: BuildingId, checks: Vec<u32>) {
        self.checks = (!checks.is_empty()).then_some((building, checks));
        self.step += 1;
    }
}
