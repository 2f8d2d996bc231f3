//! What a seat is shown. Each type here is built up from what that seat may know, never cut down from the state.

pub(crate) mod briefing;
pub(crate) mod fixtures;
pub(crate) mod forces;
pub(crate) mod handouts;

use std::sync::Arc;

use adjutant_buildings::{Face, Measures, Model, VillageView};
use adjutant_engine::rulebook::Rule;
use adjutant_engine::seat::{Seat, SideId};
use adjutant_engine::words::{list, says};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::command::{Aim, Range, Target};
use crate::layout::LayoutView;
use crate::score::Score;
use crate::solo::view::SoloView;
use crate::spec::Measure;
use crate::state::Firers;
use crate::{Ending, Firefight, Outcome, Refusal, UnitId};

pub use crate::activation::options::Options;
pub use crate::assault::preview::{AssaultPreview, FightView};
pub use crate::rolls::view::{RollView, Totals};
pub use crate::shelter::offers::Offer;
pub use crate::shooting::preview::{Band, Preview, ShotView};
pub use crate::specials::view::{SpecialOffer, SpecialView};
pub use briefing::Briefing;
pub(crate) use fixtures::Fixtures;
pub use fixtures::{CardView, WeaponView};
pub use forces::{FigureView, SideView, UnitView};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct View {
    pub round: u32,
    pub last_round: u32,
    pub active: SideId,
    pub measure: Measure,
    /// Whether the battle is played with morale.
    pub morale: bool,
    pub sides: Vec<SideView>,
    pub units: Vec<UnitView>,
    pub weapons: Arc<Vec<WeaponView>>,
    pub village: VillageView,
    /// Who has fired from which face in this turn.
    pub firers: Vec<Firers>,
    pub objectives: Vec<ObjectiveView>,
    pub counters: Vec<CounterView>,
    pub scores: Vec<Score>,
    pub result: Option<ResultView>,
    pub options: Options,
    pub solo: Option<SoloView>,
    pub layout: Option<LayoutView>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ObjectiveView {
    pub name: String,
    pub points: i32,
    pub holder: Option<SideId>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct CounterView {
    pub name: String,
    pub value: i32,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ResultView {
    pub winners: Vec<SideId>,
    pub headline: String,
    pub reason: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Question {
    /// The range bands of a shot and, given a range, its dice and odds.
    Shot {
        firer: UnitId,
        target: Target,
        #[ts(optional)]
        cover: Option<bool>,
        #[ts(optional)]
        range: Option<Range>,
        #[serde(default)]
        #[ts(optional, as = "Option<Aim>")]
        aim: Aim,
    },
    Assault {
        unit: UnitId,
        target: UnitId,
        #[serde(default)]
        faces: Vec<Face>,
    },
    /// What a unit could do about each building and vehicle.
    Orders {
        unit: UnitId,
    },
    /// What a building would come to in this battle.
    Building {
        model: Model,
    },
    /// The rules with this battle's numbers.
    Rules,
    Briefing,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Answer {
    Shot(Preview),
    Assault(AssaultPreview),
    Orders { offers: Vec<Offer> },
    Building(Measures),
    Rules { rules: Vec<Rule>, cards: Vec<Arc<CardView>> },
    Briefing(Briefing),
}

impl Firefight {
    pub(crate) fn view_for(&self, seat: Seat) -> View {
        let (state, file) = (&self.state, &self.setup.file);
        let objectives = file.objectives.iter().zip(&state.holders);
        let counters = file.counters.values().zip(&state.counters);
        View {
            round: state.round,
            last_round: state.last_round,
            active: state.active,
            measure: state.measure,
            morale: file.rules.morale.enabled,
            sides: self.setup.side_ids().map(|side| self.side_view(side, seat)).collect(),
            units: self.unit_views(self.setup.unit_ids()),
            weapons: self.fixtures.weapons.clone(),
            village: state.village.view(&file.rules.buildings, self),
            firers: state.firers.clone(),
            objectives: objectives
                .map(|(spec, &holder)| ObjectiveView { name: spec.name.clone(), points: spec.points, holder })
                .collect(),
            counters: counters.map(|(spec, &value)| CounterView { name: spec.name.clone(), value }).collect(),
            scores: self.scores(),
            result: state.outcome.as_ref().map(|outcome| ResultView {
                winners: outcome.winners.clone(),
                headline: self.headline(outcome),
                reason: self.reason(outcome),
            }),
            options: self.options(seat),
            solo: self.solo_view(),
            layout: self.layout_view(),
        }
    }

    /// It names the losers, since they read it too.
    pub(crate) fn reason(&self, outcome: &Outcome) -> String {
        let losers = self.setup.side_ids().filter(|&side| self.side(side).beaten);
        let losers: Vec<_> = losers.map(|side| self.side_name(side)).collect();
        let they = |deed: &str| match &losers[..] {
            [only] => says(only, &format!("has {deed}.")),
            _ => format!("{} are beaten.", list(&losers)),
        };
        match (outcome.ending, outcome.winners.is_empty()) {
            (Ending::BreakPoint, true) => "All sides broke together.".to_owned(),
            (Ending::BreakPoint, false) => they("broken"),
            (Ending::LastRound, true) => "The score is level after the last round.".to_owned(),
            (Ending::LastRound, false) => "Ahead on points after the last round.".to_owned(),
            (Ending::Concession, _) => they("conceded"),
        }
    }

    pub(crate) fn answer_question(&self, _: Seat, question: Question) -> Result<Answer, Refusal> {
        Ok(match question {
            Question::Shot { firer, target, cover, range, aim } => {
                Answer::Shot(self.preview(firer, target, cover, range.as_ref(), &aim)?)
            }
            Question::Assault { unit, target, faces } => {
                Answer::Assault(self.assault_preview(unit, target, &faces)?)
            }
            Question::Orders { unit } => Answer::Orders { offers: self.offers(unit)? },
            Question::Building { model } => {
                let village = &self.state.village;
                Answer::Building(model.measure(&self.rules().buildings, village.base, village.rain)?)
            }
            Question::Rules => Answer::Rules { rules: self.rulebook(), cards: self.all_cards() },
            Question::Briefing => Answer::Briefing(self.briefing()),
        })
    }
}
