//! What a scenario's formulas can ask about a firefight.

use std::ops::RangeInclusive;

use adjutant_buildings::BuildingId;
use adjutant_engine::scenario::expression::Call;
use adjutant_engine::scenario::unknown;
use adjutant_engine::seat::SideId;
use adjutant_engine::words::{choice, slug};

use super::Group;
use crate::spec::ScenarioFile;
use crate::{Fate, Firefight, Health, UnitRef, people};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Query {
    Round,
    /// Whether it is this side's turn.
    Turn(SideId),
    /// Units out.
    Out(SideId),
    /// Units still in play.
    Standing(SideId),
    /// Figures dead or wounded.
    Lost(SideId),
    Holds(SideId, usize),
    Counter(usize),
    /// The sum of one of `COUNTS`.
    Count(usize, Group),
    /// What a side has done to civilians or prisoners.
    People(SideId, people::Count),
    /// Units in play in that building.
    Inside(BuildingId, Group),
    /// How often an event has happened.
    Happened(usize),
    /// The total of a script's latest roll on a table. Elsewhere it is 0.
    Roll,
}

type Count = fn(UnitRef) -> u32;

/// What can be counted in each unit of a group.
const COUNTS: &[(&str, Count)] = &[
    ("fit", |unit| unit.fit()),
    ("wounded", |unit| unit.count(Health::Wounded)),
    ("evacuated", |unit| unit.count_fate(Fate::Evacuated)),
    ("left_behind", |unit| unit.count_fate(Fate::LeftBehind)),
    ("dead", |unit| unit.count(Health::Dead)),
    ("units", |unit| (unit.in_play() && !unit.is_blind()).into()),
    ("blinds", |unit| (unit.in_play() && unit.is_blind()).into()),
    ("units_out", |unit| unit.is_out().into()),
    ("indoors", |unit| (unit.in_play() && unit.building().is_some()).into()),
    ("exited", |unit| unit.exited_figures()),
    ("units_exited", |unit| unit.has_exited().into()),
    ("captured", |unit| unit.captured_figures()),
    ("escorted", |unit| if unit.on_table && unit.custody.escort.is_some() { unit.living() } else { 0 }),
];

const FORMS: &[&str] = &[
    "round",
    "turn(side)",
    "out(side)",
    "standing(side)",
    "lost(side)",
    "harmed(side)",
    "rescued(side)",
    "prisoners(side)",
    "prisoners_off(side)",
    "holds(side, objective)",
    "counter(id)",
    "inside(building, units)",
    "happened(event)",
    "roll",
];

impl Query {
    pub(crate) fn look_up(call: &Call, file: &ScenarioFile) -> Result<Query, String> {
        let group = |words: &[String]| Group::of(&mut words.iter().map(String::as_str), file);
        Ok(match (call.name.as_str(), &call.arguments[..]) {
            ("round", []) => Query::Round,
            ("turn", [side]) => Query::Turn(side_named(file, side)?),
            ("out", [side]) => Query::Out(side_named(file, side)?),
            ("standing", [side]) => Query::Standing(side_named(file, side)?),
            ("lost", [side]) => Query::Lost(side_named(file, side)?),
            ("harmed", [side]) => Query::People(side_named(file, side)?, people::Count::Harmed),
            ("rescued", [side]) => Query::People(side_named(file, side)?, people::Count::Rescued),
            ("prisoners", [side]) => Query::People(side_named(file, side)?, people::Count::Prisoners),
            ("prisoners_off", [side]) => Query::People(side_named(file, side)?, people::Count::PrisonersOff),
            ("holds", [side, objective]) => {
                Query::Holds(side_named(file, side)?, objective_named(file, objective)?)
            }
            ("counter", [id]) => Query::Counter(counter_named(file, id)?),
            ("inside", [building, units @ ..]) => {
                let place =
                    slugged("building", building, file.buildings.iter().map(|it| &it.name).collect())?;
                Query::Inside(BuildingId(place as u16), group(units)?)
            }
            ("happened", [event]) => {
                Query::Happened(slugged("event", event, file.events.iter().map(|it| &it.name).collect())?)
            }
            ("roll", []) => Query::Roll,
            (name, units) => match COUNTS.iter().position(|it| it.0 == name) {
                Some(count) => Query::Count(count, group(units)?),
                None => {
                    let counts = COUNTS.iter().map(|it| format!("{}(units)", it.0));
                    let forms = FORMS.iter().map(|&it| it.to_owned()).chain(counts);
                    return Err(format!("“{name}” is not one of {}", choice(forms)));
                }
            },
        })
    }

    /// Whether it is the count of that name, for a group that has this unit.
    pub(crate) fn counts(&self, name: &str, unit: UnitRef) -> bool {
        matches!(self, Query::Count(count, group) if COUNTS[*count].0 == name && group.has(unit))
    }

    /// A blind counts as a unit in a condition, but may be a dummy, and so never scores.
    pub(crate) fn points(&self, game: &Firefight) -> i64 {
        match *self {
            Query::Standing(side) => game.side(side).strength().standing.into(),
            Query::Count(count, ref group) => {
                group.units(game).filter(|it| !it.is_blind()).map(COUNTS[count].1).sum::<u32>().into()
            }
            _ => self.answer(game),
        }
    }

    /// A round counts as the last of those that it stands for, unless the scenario ends among them.
    pub(crate) fn answer(&self, game: &Firefight) -> i64 {
        let (first, last) = game.scenario_rounds().into_inner();
        self.answer_in(game, game.rules().victory.last_round.clamp(first, last), Some(game.state.active))
    }

    /// `round` is one of the scenario's.
    pub(crate) fn answer_in(&self, game: &Firefight, round: u32, turn: Option<SideId>) -> i64 {
        match *self {
            Query::Round => round.into(),
            Query::Turn(side) => (turn == Some(side)).into(),
            Query::Out(side) => game.side(side).strength().out.into(),
            Query::Standing(side) => self.points(game) + game.side(side).blinds().count() as i64,
            Query::Lost(side) => game.side(side).strength().figures_lost.into(),
            Query::People(side, count) => game.side(side).tally(count).into(),
            Query::Holds(side, objective) => (game.state.holders[objective] == Some(side)).into(),
            Query::Counter(counter) => game.state.counters[counter].into(),
            Query::Count(count, ref group) => group.units(game).map(COUNTS[count].1).sum::<u32>().into(),
            Query::Inside(building, ref group) => {
                group.units(game).filter(|it| it.in_play() && it.building() == Some(building)).count() as i64
            }
            Query::Happened(event) => game.state.scripts.events[event].times.into(),
            Query::Roll => 0,
        }
    }
}

impl Firefight {
    /// The scenario's rounds that this round stands for.
    pub(crate) fn scenario_rounds(&self) -> RangeInclusive<u32> {
        let each = self.rules().activation.scenario_rounds();
        (self.state.round * each).saturating_sub(each - 1)..=self.state.round * each
    }
}

pub(crate) fn side_named(file: &ScenarioFile, id: &str) -> Result<SideId, String> {
    let ids = || file.players().iter().map(|side| side.id.as_str());
    ids().position(|known| known == id).map(|at| SideId(at as u8)).ok_or_else(|| unknown("side", id, ids()))
}

pub(crate) fn counter_named(file: &ScenarioFile, id: &str) -> Result<usize, String> {
    file.counters
        .get_index_of(id)
        .ok_or_else(|| unknown("counter", id, file.counters.keys().map(String::as_str)))
}

pub(crate) fn building_named(file: &ScenarioFile, name: &str) -> Result<BuildingId, String> {
    let names = || file.buildings.iter().map(|model| model.name.trim());
    if names().filter(|&known| known == name.trim()).count() > 1 {
        return Err(format!("more than one building is called “{}”: give each its own name", name.trim()));
    }
    let place = names().position(|known| known == name.trim());
    place.map(|place| BuildingId(place as u16)).ok_or_else(|| unknown("building", name, names()))
}

/// The place of the one name that a formula writes as this word.
fn slugged(kind: &str, word: &str, names: Vec<&String>) -> Result<usize, String> {
    let slugs: Vec<String> = names.into_iter().map(|name| slug(name)).collect();
    if slugs.iter().filter(|it| *it == word).count() > 1 {
        return Err(format!("more than one {kind} is written “{word}”: give each its own name"));
    }
    slugs
        .iter()
        .position(|it| it == word)
        .ok_or_else(|| unknown(kind, word, slugs.iter().map(String::as_str)))
}

pub(crate) fn objective_named(file: &ScenarioFile, id: &str) -> Result<usize, String> {
    let ids = || file.objectives.iter().map(|objective| objective.id.as_deref());
    ids().position(|known| known == Some(id)).ok_or_else(|| unknown("objective", id, ids().flatten()))
}
