//! What the player is shown of a list before it is stored.

use adjutant_engine::points::Points;
use adjutant_engine::words::capital;
use adjutant_firefight::forces::armoury::Weapons;
use adjutant_firefight::forces::roster::BadRoster;
use adjutant_firefight::spec::{MOST_FIGURES, Quality, UnitSpec, VehicleKind};
use indexmap::IndexMap;
use serde::Serialize;
use ts_rs::TS;

use super::armourer::{Issue, Match, Source};
use super::encoding::ReadEncoding;
use super::list::{GuessTopic, quoted};
use super::muster::{Muster, Mustered};
use super::{Armourer, Corrections, List, stats};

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
    /// The notes that no other field carries.
    pub remarks: Vec<String>,
    /// Every weapon that a unit has or may be given.
    #[ts(as = "IndexMap<String, adjutant_firefight::spec::Weapon>")]
    pub weapons: Weapons,
    /// The headings of a sheet's columns that are not read.
    pub dropped_columns: Vec<String>,
    /// Null for a workbook, and for Unicode unless the player picked an encoding.
    pub encoding: Option<ReadEncoding>,
    /// A workbook's sheets that have units.
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    /// Null if the file states none.
    pub total: Option<TotalCheck>,
    /// Why it cannot be imported as it stands.
    pub faults: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
pub struct TotalCheck {
    pub stated: Points,
    /// What the units that are kept come to.
    pub counted: Points,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ReadUnit {
    /// Its place among all the entries, for a correction.
    pub entry: usize,
    pub name: String,
    /// A vehicle is 1.
    pub figures: u32,
    pub quality: Quality,
    /// "Hits on 3+, saves on 4+". Empty if the file gives none.
    pub stats: String,
    pub points: Option<Points>,
    pub vehicle: Option<VehicleKind>,
    /// Under the file's own names: "7 rifle, 1 Bren".
    pub weapons: String,
    /// What was unclear in the file, in sentences.
    pub doubts: Vec<String>,
    /// One squad, or a unit for each vehicle.
    pub stored: Vec<UnitSpec>,
    /// The doubts, and what was guessed in arming it.
    pub guesses: Vec<Guess>,
    /// The file's names of the weapons that nobody in it ends up with.
    pub dropped_weapons: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Guess {
    pub about: GuessTopic,
    pub text: String,
    /// The file's name for it, if it is about one of the unknown weapons.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub weapon: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct UnknownWeapon {
    pub name: String,
    /// The id of ours that it is taken for. Null if it is left out.
    pub weapon: Option<String>,
    /// The player chose that in an earlier import.
    pub remembered: bool,
    /// It is in the word lists, and so is no guess.
    pub recognised: bool,
}

impl List {
    /// Refuses only a correction that names something that is not there.
    pub fn preview(&self, armourer: &Armourer, corrections: &Corrections) -> Result<Reading, BadRoster> {
        let Muster { issue, entries, faults } = self.corrected(armourer, corrections)?;
        let names = self.entries.iter().flat_map(|entry| &entry.arms).map(|arm| &arm.name);
        let mut unknown: IndexMap<&String, &Match> = names.map(|name| (name, &issue.matches[name])).collect();
        unknown.retain(|_, found| found.source != Source::OurName);
        let unarmed = entries.iter().filter(|it| it.arming.guess.is_some()).map(|it| &it.entry.name);
        let unarmed = Some(quoted(unarmed)).filter(|names| !names.is_empty());
        let all: Vec<ReadUnit> = entries.into_iter().enumerate().map(|it| read_unit(&issue, it)).collect();

        let mut remarks = self.warnings.clone();
        if all.iter().all(|unit| unit.figures == 0) {
            remarks.push("It has no units.".to_owned());
        }
        if unknown.len() > MOST_ASKED {
            let many = unknown.len();
            remarks.push(format!(
                "It has {many} unknown weapons. All after the first {MOST_ASKED} are guessed."
            ));
            unknown.truncate(MOST_ASKED);
        }
        let sum = Points::total(all.iter().filter(|unit| unit.figures > 0).map(|unit| unit.points));
        let total =
            self.points.or(self.footing).zip(sum).map(|(stated, counted)| TotalCheck { stated, counted });
        let notes: Vec<String> = self.notes(total).chain(remarks.iter().cloned()).collect();
        let doubts =
            all.iter().flat_map(|unit| unit.doubts.iter().map(|doubt| format!("{}: {doubt}", unit.name)));
        let guessed = unknown.keys().filter_map(|name| {
            Some(format!("Unknown weapon “{name}”: taken for {}.", issue.guess_for(name)?))
        });
        let unarmed =
            unarmed.map(|names| format!("Weapons are missing from the file, and are guessed, for {names}."));
        let warnings = notes.iter().cloned().chain(doubts).chain(guessed).chain(unarmed).collect();

        let (units, left_out) = all.into_iter().partition(|unit| unit.figures > 0);
        let asked = |(name, found): (&String, &Match)| UnknownWeapon {
            name: name.clone(),
            weapon: found.id.clone(),
            remembered: found.source == Source::Remembered,
            recognised: found.source == Source::Recognised,
        };
        Ok(Reading {
            name: self.name.clone(),
            format: self.format.clone(),
            points: self.points.or(sum),
            units,
            left_out,
            unknown_weapons: unknown.into_iter().map(asked).collect(),
            notes,
            warnings,
            remarks,
            dropped_columns: self.dropped_columns.iter().map(|column| column.heading.clone()).collect(),
            encoding: self.encoding.clone(),
            sheets: self.sheets.clone(),
            sheet: self.sheet.clone(),
            total,
            faults,
            weapons: issue.weapons,
        })
    }

    /// In sentences, what other fields of the reading say too.
    fn notes(&self, total: Option<TotalCheck>) -> impl Iterator<Item = String> {
        let encoding = self.encoding.as_ref().filter(|encoding| encoding.assumed).map(|ReadEncoding { name, .. }| {
            format!("It is not Unicode, so the encoding {name} is assumed. If a name looks wrong, pick another.")
        });
        let sheets = self.sheets.iter().filter(|&name| Some(name) != self.sheet.as_ref());
        let sheets = sheets.map(|name| format!("The sheet “{name}” has units too, which are not read."));
        let columns =
            self.dropped_columns.iter().filter(|column| column.matters).map(|column| &column.heading);
        let columns = Some(quoted(columns)).filter(|columns| !columns.is_empty());
        let total =
            total.filter(|total| total.stated != total.counted).map(|TotalCheck { stated, counted }| {
                format!("The file’s total is {stated} points, and its units come to {counted}.")
            });
        let columns = columns.map(|columns| format!("These columns are not read: {columns}."));
        encoding.into_iter().chain(sheets).chain(columns).chain(total)
    }
}

impl Issue {
    /// What a name of the file's is taken for, if that is a guess.
    fn guess_for(&self, name: &str) -> Option<&str> {
        let found = self.matches.get(name).filter(|found| found.source == Source::Guessed)?;
        Some(&self.weapons[found.id.as_ref()?].name)
    }
}

fn read_unit(issue: &Issue, (entry, Mustered { entry: it, units, arming }): (usize, Mustered)) -> ReadUnit {
    let guess = |about, clause: &str| Guess { about, text: format!("{}.", capital(clause)), weapon: None };
    let mut guesses: Vec<Guess> = it.doubts.iter().map(|doubt| guess(doubt.about, &doubt.text)).collect();
    if it.figures > MOST_FIGURES {
        guesses.push(guess(GuessTopic::Figures, &format!("a unit can have at most {MOST_FIGURES} figures")));
    }
    let doubts = guesses.iter().map(|guess| guess.text.clone()).collect();
    guesses.extend(arming.guess.map(|clause| guess(GuessTopic::Weapons, &clause)));
    guesses.extend(arming.carried.into_iter().filter_map(|name| {
        let clause = format!("“{name}” is taken for {}", issue.guess_for(&name)?);
        Some(Guess { weapon: Some(name), ..guess(GuessTopic::Weapons, &clause) })
    }));
    let mut arms: IndexMap<&str, Option<u32>> = IndexMap::new();
    for arm in &it.arms {
        let more = |count: &mut Option<u32>| {
            *count = Some(count.unwrap_or(1).saturating_add(arm.count.unwrap_or(1)))
        };
        arms.entry(&arm.name).and_modify(more).or_insert(arm.count);
    }
    let arms = arms
        .into_iter()
        .map(|(name, count)| count.map_or(name.to_owned(), |count| format!("{count} {name}")));
    ReadUnit {
        entry,
        weapons: arms.collect::<Vec<_>>().join(", "),
        name: it.name,
        figures: it.figures,
        quality: it.quality.unwrap_or_default(),
        stats: units.first().map(stats::in_words).unwrap_or_default(),
        points: it.points,
        vehicle: it.vehicle,
        doubts,
        stored: units,
        guesses,
        dropped_weapons: arming.dropped,
    }
}
