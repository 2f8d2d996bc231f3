//! Sides and units may be given one name. A battle then calls each by a name of its own.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use adjutant_engine::seat::SideId;
use adjutant_engine::words::excerpt;

use super::Setup;

/// Names that differ only in case or spacing count as the same.
fn spoken(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    spoken(one) == spoken(other)
}

/// The names that are in use.
#[derive(Default)]
pub struct Names(BTreeSet<String>);

impl Names {
    pub fn of<T: AsRef<str>>(taken: impl IntoIterator<Item = T>) -> Names {
        Names(taken.into_iter().map(|name| spoken(name.as_ref())).collect())
    }

    /// "Red", and then "Red II". Not "Red 2", which may be one of Red's squads.
    pub fn for_side(&mut self, name: &str) -> String {
        let numerals = ["II", "III", "IV", "V", "VI", "VII", "VIII"].map(str::to_owned);
        self.first_free(name, numerals.into_iter().chain((9..).map(|number| number.to_string())))
    }

    /// "Able", and then "Able (2)".
    pub fn for_unit(&mut self, name: &str) -> String {
        self.first_free(name, (2..).map(|number| format!("({number})")))
    }

    fn first_free(&mut self, name: &str, endings: impl Iterator<Item = String>) -> String {
        let name = name.trim();
        let others = endings.map(|ending| format!("{} {ending}", excerpt(name)));
        [name.to_owned()].into_iter().chain(others).find(|it| self.0.insert(spoken(it))).unwrap_or_default()
    }
}

impl Setup {
    /// The first of a name keeps it. A later one on the same side takes its marker's number, and one on a later
    /// side takes that side's name.
    pub(super) fn tell_twins_apart(&mut self) {
        let mut names = Names::default();
        self.file.sides.iter_mut().for_each(|side| side.name = names.for_side(&side.name));

        // A scenario and a rule set may each bring a marker of one name.
        let mut names = Names::default();
        self.file.rules.markers.values_mut().for_each(|marker| marker.name = names.for_unit(&marker.name));

        let mut names = Names::of(self.units.iter().map(|unit| &unit.name));
        let mut bearers: BTreeMap<String, BTreeSet<SideId>> = BTreeMap::new();
        for unit in &mut self.units {
            let (sides, mut label) = (bearers.entry(spoken(&unit.name)).or_default(), unit.name.to_string());
            if !sides.insert(unit.side) {
                label += &format!(" #{}", unit.number);
            }
            if sides.len() > 1 {
                label += &format!(" ({})", self.file.sides[unit.side.index()].name);
            }
            if label != unit.name {
                Arc::make_mut(unit).label = names.for_unit(&label).into();
            }
        }
    }
}
