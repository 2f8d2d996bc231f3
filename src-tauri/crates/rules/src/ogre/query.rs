//! What a scenario's formulas can ask about a battle.

use super::Ogre;
use super::spec::ScenarioFile;
use super::state::{Fate, Terrain, Unit};
use crate::ids::TypeId;
use crate::scenario::expression::{Call, Expression, Fraction};
use crate::scenario::unknown;
use crate::seat::SideId;

#[derive(Debug, Clone, PartialEq)]
pub enum Query {
    Turn,
    Score(SideId),
    /// Units of these types, or of any but buildings. Infantry is counted in squads.
    Count(Tally, SideId, Vec<TypeId>),
    RunsCityHall(SideId),
    /// Hexes of the city.
    Rubble,
    Damaged,
    Panic,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tally {
    Left,
    Lost,
    Escaped,
}

const NAMES: [&str; 9] =
    ["turn", "score", "left", "lost", "escaped", "runs_city_hall", "rubble", "damaged", "panic"];

pub fn look_up(file: &ScenarioFile, Call { name, arguments }: &Call) -> Result<Query, String> {
    let side = || file.side_id(arguments.first().ok_or(format!("{name} needs a side, as in {name}(blue)"))?);
    let count = |tally| {
        let types = arguments.iter().skip(1).map(|id| file.type_id(id));
        Ok(Query::Count(tally, side()?, types.collect::<Result<_, _>>()?))
    };
    match name.as_str() {
        "turn" => Ok(Query::Turn),
        "score" => side().map(Query::Score),
        "left" => count(Tally::Left),
        "lost" => count(Tally::Lost),
        "escaped" => count(Tally::Escaped),
        "runs_city_hall" => side().map(Query::RunsCityHall),
        "rubble" => Ok(Query::Rubble),
        "damaged" => Ok(Query::Damaged),
        "panic" => Ok(Query::Panic),
        _ => Err(unknown("name", name, NAMES)),
    }
}

impl Ogre {
    pub(super) fn value(&self, formula: &Expression<Query>) -> Fraction {
        formula.value(&|query| self.reply_to(query))
    }

    pub(super) fn holds(&self, formula: &Expression<Query>) -> bool {
        formula.holds(&|query| self.reply_to(query))
    }

    fn reply_to(&self, query: &Query) -> i64 {
        let city = || self.city_grounds().map(|(_, ground)| ground);
        match query {
            Query::Turn => self.state.flow.turn.into(),
            Query::Score(side) => self.score(*side),
            Query::Count(tally, side, types) => {
                let counts = |unit: &&Unit| match types.is_empty() {
                    true => !self.setup.kind(unit.kind).is_building(),
                    false => types.contains(&unit.kind),
                };
                let units = self.state.units.iter().filter(|unit| unit.side == *side).filter(counts);
                units.map(|unit| self.tally(unit, *tally)).sum()
            }
            Query::RunsCityHall(side) => (self.runs_city_hall() == Some(*side)).into(),
            Query::Rubble => {
                city().filter(|it| matches!(it.terrain, Terrain::Rubble | Terrain::Crater)).count() as i64
            }
            Query::Damaged => city().filter(|it| it.damaged).count() as i64,
            Query::Panic => city().filter(|it| it.is_in_panic()).count() as i64,
        }
    }

    fn tally(&self, unit: &Unit, tally: Tally) -> i64 {
        let is_infantry = self.setup.kind(unit.kind).is_infantry();
        let (now, full) = if is_infantry { (unit.strength.into(), unit.full.into()) } else { (1, 1) };
        match (tally, unit.fate) {
            (Tally::Left, None) | (Tally::Escaped, Some(Fate::Escaped)) => now,
            (Tally::Lost, Some(Fate::Destroyed | Fate::Captured)) => full,
            (Tally::Lost, None | Some(Fate::Escaped)) => full - now,
            _ => 0,
        }
    }
}
