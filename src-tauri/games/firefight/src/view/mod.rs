//! What a seat is shown. Each type here is built up from what that seat may know, never cut down from the state.

pub(crate) mod briefing;
pub(crate) mod fixtures;
pub(crate) mod forces;

use std::sync::Arc;

use adjutant_buildings::{Face, Measures, Model, VillageView};
use adjutant_engine::rulebook::Rule;
use adjutant_engine::scenario::Plan;
use adjutant_engine::seat::{Seat, SideId};
use adjutant_engine::table::Point;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::hidden::spotting::Spotting;
use crate::layout::LayoutView;
use crate::score::Score;
use crate::sentences::{result, rulebook, solo};
use crate::shooting::aiming::Aiming;
use crate::solo::view::SoloView;
use crate::spec::{Measure, UnitSpec};
use crate::state::Firers;
use crate::{Aim, Firefight, Range, Refusal, Target, UnitId, is_default};

pub use crate::activation::options::Options;
pub use crate::activation::view::ActivationView;
pub use crate::assault::preview::{AssaultPreview, FightView};
pub use crate::hidden::spotting::SpotPreview;
pub use crate::hidden::view::{HiddenView, Hiding};
pub use crate::map::questions::{AssaultReach, ReachView, RouteView, SightView, Sighted};
pub use crate::map::survey::{Landmark, PlanSurvey};
pub use crate::map::view::{CounterPlace, MapView};
pub use crate::markers::Mark;
pub use crate::markers::view::MarkerView;
pub use crate::people::view::{Errand, PeopleView};
pub use crate::rolls::view::{Counted, RollView, Totals};
pub use crate::shelter::offers::Offer;
pub use crate::shooting::preview::{Band, ChainStep, Preview, ShotTest, ShotView};
pub use crate::specials::view::{SpecialOffer, SpecialView};
pub use crate::support::view::{AssetView, LandingView};
pub use crate::wounded::offers::CareOffer;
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
    /// What one plus or minus is worth on the morale dice.
    pub morale_step: i32,
    /// Whether the wounded can be evacuated or left behind.
    pub evacuation: bool,
    pub activation: ActivationView,
    /// The kinds of marker, by id.
    pub markers: Vec<MarkerView>,
    /// Where they lie.
    pub marks: Vec<Mark>,
    pub sides: Vec<SideView>,
    /// If there are civilians, their units have this as their side.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub civilians: Option<SideView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub people: Option<PeopleView>,
    pub units: Vec<UnitView>,
    pub weapons: Arc<Vec<WeaponView>>,
    pub village: VillageView,
    /// Who has fired from which face in this turn.
    pub firers: Vec<Firers>,
    pub objectives: Vec<ObjectiveView>,
    pub support: Vec<AssetView>,
    pub landing: Option<LandingView>,
    pub counters: Vec<CounterView>,
    /// What secret tables have brought the sides whose secrets this seat sees, if the scenario has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub secret_results: Option<Vec<(SideId, String)>>,
    pub scores: Vec<Score>,
    pub result: Option<ResultView>,
    pub options: Options,
    pub solo: Option<SoloView>,
    /// The label of a button, while the solo opponent could be told that its units on watch see an enemy.
    pub solo_watch: Option<String>,
    pub layout: Option<LayoutView>,
    /// Only while the live map is on.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub map: Option<MapView>,
    /// Only in a battle that has hidden units.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub hidden: Option<HiddenView>,
    /// Only while a lesson is due, and for a seat that plays the coached side.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub coach: Option<crate::coach::CoachView>,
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
        #[serde(default, skip_serializing_if = "is_default")]
        #[ts(optional, as = "Option<i32>")]
        modifier: i32,
    },
    Spot {
        unit: UnitId,
        blind: UnitId,
        #[ts(optional)]
        cover: Option<bool>,
    },
    /// What a unit could do about each building and vehicle.
    Orders {
        unit: UnitId,
    },
    /// What a unit could do for the wounded.
    Wounded {
        unit: UnitId,
    },
    /// On the map: what it cannot see, and its range and chance to each target.
    Sight {
        unit: UnitId,
    },
    /// On the map: where its move can take it.
    Reach {
        unit: UnitId,
    },
    /// On the map: the way that a move would go.
    Route {
        unit: UnitId,
        to: Point,
        #[serde(default)]
        #[ts(optional, as = "Option<bool>")]
        run: bool,
    },
    /// What a plan would come to, with `more` besides the battle's own buildings and objectives.
    Survey {
        plan: Box<Plan>,
        more: Vec<Landmark>,
    },
    /// A plan made up from a seed, with these buildings on it.
    Countryside {
        seed: u32,
        more: Vec<Landmark>,
    },
    /// What a building would come to in this battle.
    Building {
        model: Model,
    },
    /// The rules with this battle's numbers.
    Rules,
    /// The units that one added by hand can start from.
    Recruits,
    Briefing,
    /// What a side will have under its blinds. Only a battle that has yet to begin answers it.
    Hidden {
        side: SideId,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Answer {
    Shot(Preview),
    Assault(AssaultPreview),
    Spot(SpotPreview),
    Orders {
        offers: Vec<Offer>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        #[ts(optional, as = "Option<Vec<Errand>>")]
        errands: Vec<Errand>,
    },
    Wounded {
        offers: Vec<CareOffer>,
    },
    Sight(SightView),
    Reach(ReachView),
    Route(RouteView),
    Survey(PlanSurvey),
    Countryside {
        plan: Plan,
    },
    Building(Measures),
    Recruits {
        units: Vec<UnitSpec>,
    },
    Rules {
        rules: Vec<Rule>,
        cards: Vec<Arc<CardView>>,
    },
    Briefing(Briefing),
    Hidden {
        units: Vec<String>,
    },
}

impl View {
    pub(crate) fn new(game: &Firefight, seat: Seat) -> View {
        let (state, file) = (&game.state, &game.setup.file);
        let objectives = file.objectives.iter().zip(&state.holders);
        let counters = file.counters.values().zip(&state.counters);
        View {
            round: state.round,
            last_round: state.last_round,
            active: state.active,
            measure: state.measure,
            morale: file.rules.morale.enabled,
            morale_step: file.rules.morale.modifier_step(),
            evacuation: file.rules.wounded.evacuation,
            activation: ActivationView::new(game),
            markers: MarkerView::all(game),
            marks: Mark::shown(game),
            sides: game.all_sides().map(|side| SideView::new(side, seat)).collect(),
            civilians: game
                .setup
                .civilians
                .map(|id| SideView { ours: true, ..SideView::new(game.side(id), seat) }),
            people: PeopleView::new(game),
            units: UnitView::all(game.units()),
            weapons: game.weapons_in_sight(),
            village: state.village.view(&file.rules.buildings, game),
            firers: state.firers.clone(),
            support: AssetView::all(game, seat),
            landing: LandingView::new(game),
            objectives: objectives
                .map(|(spec, &holder)| ObjectiveView { name: spec.name.clone(), points: spec.points, holder })
                .collect(),
            counters: counters.map(|(spec, &value)| CounterView { name: spec.name.clone(), value }).collect(),
            secret_results: game.secret_results(seat),
            scores: Score::all(game),
            result: state.outcome.as_ref().map(|outcome| ResultView {
                winners: outcome.winners.clone(),
                headline: result::headline(game, outcome),
                reason: result::reason(game, outcome),
            }),
            options: Options::new(game, seat),
            solo: SoloView::new(game),
            solo_watch: solo::watch_offer(game),
            layout: LayoutView::new(game),
            map: None,
            hidden: None,
            coach: None,
        }
    }
}

impl Question {
    /// Its owner may ask this of a unit that is still hidden.
    pub(crate) fn attacker(&self) -> Option<UnitId> {
        match *self {
            Question::Shot { firer: unit, .. }
            | Question::Assault { unit, .. }
            | Question::Spot { unit, .. }
            | Question::Sight { unit } => Some(unit),
            _ => None,
        }
    }

    pub(crate) fn answer(self, game: &Firefight) -> Result<Answer, Refusal> {
        Ok(match self {
            Question::Shot { firer, target, cover, range, aim } => Answer::Shot(
                Aiming::new(game.unit_in_play(firer)?, target, cover, &aim)?.preview(range.as_ref()),
            ),
            Question::Assault { unit, target, faces, modifier } => {
                Answer::Assault(AssaultPreview::new(game.unit_in_play(unit)?, target, &faces, modifier)?)
            }
            Question::Spot { unit, blind, cover } => {
                Answer::Spot(Spotting::new(game.unit_in_play(unit)?, blind, cover)?.preview())
            }
            Question::Orders { unit } => {
                let unit = game.unit_in_play(unit)?;
                Answer::Orders { offers: Offer::all_for(unit), errands: Errand::all_for(unit) }
            }
            Question::Wounded { unit } => {
                Answer::Wounded { offers: CareOffer::all_for(game.unit_in_play(unit)?) }
            }
            Question::Sight { unit } => Answer::Sight(SightView::new(game.unit_in_play(unit)?)?),
            Question::Reach { unit } => Answer::Reach(ReachView::new(game.unit_in_play(unit)?)?),
            Question::Route { unit, to, run } => {
                Answer::Route(RouteView::new(game.unit_in_play(unit)?, to, run)?)
            }
            Question::Survey { plan, more } => Answer::Survey(PlanSurvey::new(game, *plan, &more)?),
            Question::Countryside { seed, more } => {
                Answer::Countryside { plan: crate::map::countryside::plan(game, seed, &more)? }
            }
            Question::Building { model } => {
                Answer::Building(game.state.village.measure(&model, &game.rules().buildings)?)
            }
            Question::Rules => {
                Answer::Rules { rules: rulebook::all(game), cards: game.fixtures.cards_in_use(&game.setup) }
            }
            Question::Recruits => Answer::Recruits { units: game.recruits() },
            Question::Hidden { side } => Answer::Hidden { units: game.to_unpack(side)? },
            Question::Briefing => Answer::Briefing(Briefing::new(game)),
        })
    }
}
