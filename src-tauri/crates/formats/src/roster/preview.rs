//! What the player is shown of a list before it is stored.

use adjutant_engine::points::Points;
use adjutant_engine::words::capital;
use adjutant_firefight::spec::{MOST_FIGURES, Quality, VehicleKind};
use indexmap::IndexMap;
use serde::Serialize;
use ts_rs::TS;

use super::list::Entry;
use super::muster::Match;
use super::{Armourer, List};

/// The rest are taken as guessed, and a warning says so.
const MOST_ASKED: usize = 500;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Reading {
    pub name: String,
    /// "BattleScribe".
    pub format: String,
    pub points: Option<Points>,
    pub units: Vec<ReadUnit>,
    /// Entries that seem to be no unit. A count brings one in.
    pub left_out: Vec<ReadUnit>,
    pub unknown_weapons: Vec<UnknownWeapon>,
    /// About the file as a whole.
    pub notes: Vec<String>,
    /// The notes, every entry's doubts, and the weapons that were guessed.
    pub warnings: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ReadUnit {
    /// Its place among all the entries, for a correction.
    pub entry: usize,
    pub name: String,
    /// A vehicle is 1.
    pub figures: u32,
    pub quality: Quality,
    pub points: Option<Points>,
    pub vehicle: Option<VehicleKind>,
    /// Under the file's own names: "7 rifle, 1 Bren".
    pub weapons: String,
    /// What had to be guessed, in sentences.
    pub doubts: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct UnknownWeapon {
    pub name: String,
    /// The id of ours that it is taken for. Null if it is left out.
    pub weapon: Option<String>,
    /// The player chose that in an earlier import.
    pub remembered: bool,
}

impl List {
    pub fn preview(&self, armourer: &Armourer) -> Reading {
        let issue = armourer.issue(self);
        let all: Vec<ReadUnit> = self.entries.iter().enumerate().map(read_unit).collect();
        let mut unknown = IndexMap::new();
        for name in self.entries.iter().flat_map(|entry| &entry.arms).map(|arm| &arm.name) {
            let found = &issue.matches[name];
            if !matches!(found, Match::Exact(_)) {
                unknown.insert(name, found);
            }
        }
        let mut notes = self.warnings.clone();
        let sum = Points::total(all.iter().filter(|unit| unit.figures > 0).map(|unit| unit.points));
        if let Some((stated, sum)) = self.points.zip(sum).filter(|(stated, sum)| stated != sum) {
            notes.push(format!("The file’s total is {stated} points, and its units come to {sum}."));
        }
        if all.iter().all(|unit| unit.figures == 0) {
            notes.push("It has no units.".to_owned());
        }
        if unknown.len() > MOST_ASKED {
            notes.push(format!(
                "It has {} unknown weapons. All after the first {MOST_ASKED} are guessed.",
                unknown.len()
            ));
            unknown.truncate(MOST_ASKED);
        }
        let doubts =
            all.iter().flat_map(|unit| unit.doubts.iter().map(|doubt| format!("{}: {doubt}", unit.name)));
        let guesses = unknown.iter().filter_map(|(name, found)| match found {
            Match::Guessed(id) => {
                Some(format!("Unknown weapon “{name}”: taken for {}.", issue.weapons[id].name))
            }
            _ => None,
        });
        let warnings = notes.iter().cloned().chain(doubts).chain(guesses).collect();
        let (units, left_out) = all.into_iter().partition(|unit| unit.figures > 0);
        let asked = |(name, found): (&String, &Match)| UnknownWeapon {
            name: name.clone(),
            weapon: found.id().map(str::to_owned),
            remembered: matches!(found, Match::Remembered(_)),
        };
        Reading {
            name: self.name.clone(),
            format: self.format.clone(),
            points: self.points.or(sum),
            units,
            left_out,
            unknown_weapons: unknown.into_iter().map(asked).collect(),
            notes,
            warnings,
        }
    }
}

fn read_unit((entry, it): (usize, &Entry)) -> ReadUnit {
    let too_many =
        (it.figures > MOST_FIGURES).then(|| format!("a unit can have at most {MOST_FIGURES} figures"));
    let arms =
        it.arms.iter().map(|arm| arm.count.map_or(arm.name.clone(), |count| format!("{count} {}", arm.name)));
    ReadUnit {
        entry,
        name: it.name.clone(),
        figures: it.figures,
        quality: it.quality,
        points: it.points,
        vehicle: it.vehicle,
        weapons: arms.collect::<Vec<_>>().join(", "),
        doubts: it.doubts.iter().chain(&too_many).map(|doubt| format!("{}.", capital(doubt))).collect(),
    }
}
