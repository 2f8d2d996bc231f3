//! What a file says, in the same terms whichever program wrote it.

use adjutant_engine::limits::MOST_UNITS;
use adjutant_engine::points::Points;
use adjutant_engine::scenario::Colour;
use adjutant_engine::text::LONGEST_NAME;
use adjutant_firefight::forces::armoury::Weapons;
use adjutant_firefight::spec::{Quality, VehicleKind};
use serde::{Deserialize, Serialize};

use super::{BadList, Result};
use crate::photo::Photo;

/// Elements or objects in one file. A builder's file of 20 MB has about half as many.
pub(super) const MOST_PARTS: usize = 300_000;
const MOST_ARMS: usize = 100;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct List {
    /// Empty if the file gives none.
    pub name: String,
    pub photos: Vec<Photo>,
    pub(super) format: String,
    /// The file's own total.
    pub(super) points: Option<Points>,
    pub(super) entries: Vec<Entry>,
    /// Those that our own files describe.
    pub(super) weapons: Weapons,
    pub(super) warnings: Vec<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Entry {
    pub name: String,
    /// At 0 it is left out, unless the player says otherwise. A vehicle is 1.
    pub figures: u32,
    pub quality: Quality,
    pub points: Option<Points>,
    pub vehicle: Option<VehicleKind>,
    pub armour: Option<i32>,
    pub colour: Option<Colour>,
    pub photo: Option<String>,
    pub arms: Vec<Arm>,
    /// The file lists hand weapons, so a figure with nothing else is not given a rifle.
    pub melee: bool,
    /// One, in a squad, if the file does not say.
    pub leaders: Option<u32>,
    pub sappers: u32,
    /// What had to be guessed.
    pub doubts: Vec<String>,
}

/// Weapons of one kind, under the file's name for them.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Arm {
    pub name: String,
    pub count: Option<u32>,
    pub leader: bool,
    pub sapper: bool,
}

impl List {
    pub(super) fn new(format: &str, name: &str) -> List {
        List { format: format.to_owned(), name: fit_name(name), ..List::default() }
    }

    pub(super) fn add(&mut self, mut entry: Entry) -> Result<()> {
        let name = fit_name(&entry.name);
        if name.ends_with('…') && !entry.name.trim().ends_with('…') {
            entry.doubts.push(format!("its name is cut to {LONGEST_NAME} characters"));
        }
        entry.name = if name.is_empty() { format!("Unit {}", self.entries.len() + 1) } else { name };
        if entry.arms.len() > MOST_ARMS {
            entry.arms.truncate(MOST_ARMS);
            entry.doubts.push(format!("only its first {MOST_ARMS} weapons are read"));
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
    /// Adds to the weapons of that name.
    pub fn arm(&mut self, name: &str, count: u32) {
        let (name, has_room) = (fit_name(name), self.arms.len() <= MOST_ARMS);
        match self.arms.iter_mut().find(|arm| arm.name == name) {
            Some(arm) => arm.count = arm.count.map(|more| more.saturating_add(count)),
            None if has_room && !name.is_empty() => {
                self.arms.push(Arm { name, count: Some(count), ..Arm::default() })
            }
            None => {}
        }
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
