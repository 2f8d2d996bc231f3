//! What a file says, in the same terms whichever program wrote it.

use adjutant_engine::limits::MOST_UNITS;
use adjutant_engine::points::Points;
use adjutant_engine::scenario::Colour;
use adjutant_engine::text::LONGEST_NAME;
use adjutant_firefight::forces::armoury::Weapons;
use adjutant_firefight::spec::{FigureSpec, Quality, Stats, VehicleKind};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::encoding::ReadEncoding;
use super::{BadList, Result};
use crate::photo::Photo;

/// Elements or objects in one file. A builder's file of 20 MB has about half as many.
pub(super) const MOST_PARTS: usize = 300_000;
pub(super) const MOST_ARMS: usize = 100;
const MOST_DOUBTS: usize = 10;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct List {
    /// Empty if the file gives none.
    pub name: String,
    pub photos: Vec<Photo>,
    pub(super) format: String,
    /// The file's own total.
    pub(super) points: Option<Points>,
    /// What a sheet's row of totals says, which is only a check.
    pub(super) footing: Option<Points>,
    pub(super) entries: Vec<Entry>,
    /// Those that our own files describe.
    pub(super) weapons: Weapons,
    pub(super) warnings: Vec<String>,
    pub(super) dropped_columns: Vec<DroppedColumn>,
    pub(super) encoding: Option<ReadEncoding>,
    /// Those of a workbook that have units, and the one that this is.
    pub(super) sheets: Vec<String>,
    pub(super) sheet: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct DroppedColumn {
    pub heading: String,
    /// It looks like one that is read, as a second table's do.
    pub matters: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Entry {
    pub name: String,
    /// Men, or vehicles. At 0 it is left out, unless the player says otherwise.
    pub figures: u32,
    pub quality: Option<Quality>,
    /// One of a rule set's own, which only our files name.
    pub own_quality: Option<String>,
    pub stats: Stats,
    pub points: Option<Points>,
    pub vehicle: Option<VehicleKind>,
    /// The file says that it is no vehicle, whatever its name.
    pub on_foot: bool,
    pub armour: Option<i32>,
    pub colour: Option<Colour>,
    pub photo: Option<String>,
    pub arms: Vec<Arm>,
    /// The file lists hand weapons, so a figure with nothing else is not given a rifle.
    pub melee: bool,
    /// Its options are named like hand weapons, and none like a firearm.
    pub seems_melee: bool,
    /// One, in a squad, if the file does not say.
    pub leaders: Option<u32>,
    pub sappers: u32,
    /// It was written here, so nothing is read into its name or its silences.
    pub is_ours: bool,
    pub doubts: Vec<Doubt>,
}

/// Weapons of one kind, under the file's name for them.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Arm {
    pub name: String,
    pub count: Option<u32>,
    pub leader: bool,
    pub sapper: bool,
    /// Which of a unit's vehicles has them, if the vehicles differ.
    pub mount: Option<u32>,
    /// In place of that of the weapon that it counts as.
    pub penetration: Option<u32>,
    #[serde(default)]
    pub person: Person,
}

/// Who a figure is, which only our own files say.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Person {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub medic: bool,
}

impl Person {
    pub fn of(figure: &FigureSpec) -> Person {
        Person { name: figure.name.clone(), role: figure.role.clone(), medic: figure.medic }
    }

    /// A name is for one figure, and a cell may have been edited since it was written.
    pub fn given_to(&self, figure: FigureSpec) -> FigureSpec {
        let fit = |text: &Option<String>| text.as_deref().map(fit_name).filter(|it| !it.is_empty());
        let name = fit(&self.name).filter(|_| figure.count == 1);
        FigureSpec { name, role: fit(&self.role), medic: self.medic, ..figure }
    }
}

/// What a reader had to guess, as a clause.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Doubt {
    pub about: GuessTopic,
    pub text: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum GuessTopic {
    Figures,
    Weapons,
    Quality,
    Kind,
    Name,
    Points,
    Other,
}

impl List {
    pub(super) fn new(format: &str, name: &str) -> List {
        List { format: format.to_owned(), name: fit_name(name), ..List::default() }
    }

    pub(super) fn add(&mut self, mut entry: Entry) -> Result<()> {
        let name = fit_name(&entry.name);
        if name.ends_with('…') && !entry.name.trim().ends_with('…') {
            entry.doubt(GuessTopic::Name, format!("its name is cut to {LONGEST_NAME} characters"));
        }
        entry.name = if name.is_empty() { format!("Unit {}", self.entries.len() + 1) } else { name };
        if entry.arms.len() > MOST_ARMS {
            entry.arms.truncate(MOST_ARMS);
            entry.doubt(GuessTopic::Weapons, format!("only its first {MOST_ARMS} weapons are read"));
        }
        if !entry.is_ours {
            entry.read_name();
        }
        self.entries.push(entry);
        // Headings and notes that are left out do not count, within reason.
        let units = || self.entries.iter().filter(|entry| entry.figures > 0).count();
        match self.entries.len() {
            count if count > 2 * MOST_UNITS || count > MOST_UNITS && units() > MOST_UNITS => {
                Err(BadList::TooManyUnits)
            }
            _ => Ok(()),
        }
    }
}

impl Entry {
    pub fn doubt(&mut self, about: GuessTopic, text: impl Into<String>) {
        let doubt = Doubt { about, text: text.into() };
        if self.doubts.len() < MOST_DOUBTS && !self.doubts.contains(&doubt) {
            self.doubts.push(doubt);
        }
    }

    /// Adds to the weapons that are alike.
    pub fn arm(&mut self, arm: Arm) {
        let (arm, has_room) = (Arm { name: fit_name(&arm.name), ..arm }, self.arms.len() <= MOST_ARMS);
        let marks = |it: &Arm| (it.leader, it.sapper, it.mount, it.penetration);
        match self.arms.iter_mut().find(|it| it.name == arm.name && marks(it) == marks(&arm)) {
            Some(alike) => {
                alike.count = Some(alike.count.unwrap_or(1).saturating_add(arm.count.unwrap_or(1)))
            }
            None if has_room && !arm.name.is_empty() => self.arms.push(arm),
            None => {}
        }
    }
}

impl Arm {
    pub fn new(name: &str, count: u32) -> Arm {
        Arm { name: name.to_owned(), count: Some(count), ..Arm::default() }
    }
}

/// On one line, and short enough to be a name.
pub(super) fn fit_name(text: &str) -> String {
    let lines = text.trim().split(char::is_control).filter(|line| !line.is_empty());
    let letters = lines.flat_map(|line| std::iter::once(' ').chain(line.chars())).skip(1);
    let name: Vec<char> = letters.take(LONGEST_NAME + 1).collect();
    match name.len() {
        length if length > LONGEST_NAME => name[..LONGEST_NAME - 1].iter().chain(&['…']).collect(),
        _ => name.into_iter().collect::<String>().trim().to_owned(),
    }
}

/// "Tactical Squad “Ravens”", since the player's own name alone would not say what it is.
pub(super) fn with_custom_name(name: &str, custom: &str) -> String {
    if custom.is_empty() || custom == name { name.to_owned() } else { format!("{name} “{custom}”") }
}

/// "“Able”, “Baker” and 3 more".
pub(super) fn quoted<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    let mut names = names.into_iter();
    let first: Vec<String> = names.by_ref().take(8).map(|name| format!("“{name}”")).collect();
    match names.count() {
        0 => first.join(", "),
        more => format!("{} and {more} more", first.join(", ")),
    }
}
