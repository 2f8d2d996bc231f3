//! One row of a sheet, as a unit.

use adjutant_engine::points::{MOST_POINTS, Points};
use adjutant_engine::words::{count, excerpt, plain};

use super::cells;
use super::export::{OwnStats, exported_arms};
use super::header::{Column, Header};
use crate::roster::list::{Arm, Entry, GuessTopic, Person, fit_name};
use crate::roster::names::{MOST_IN_TROOP, is_vehicle_name};
use crate::roster::stats::Stat;
use crate::roster::words::{Body, Words};
use crate::roster::{army_forge, phrase};

const IGNORED: &str = "which is ignored";

pub(super) struct Row<'a> {
    pub number: u64,
    pub header: &'a Header,
    pub cells: &'a [String],
}

pub(super) fn points(cell: &str) -> Option<Points> {
    cells::number(cell).filter(|points| points.abs() <= MOST_POINTS).map(Points::from)
}

impl Row<'_> {
    pub fn cell(&self, column: Column) -> &str {
        match self.header.place(column) {
            Some(place) if column == Column::Unit => self.cells.get(place).map_or("", String::as_str),
            Some(place) => self.cell_at(place),
            None => "",
        }
    }

    fn cell_at(&self, place: usize) -> &str {
        self.cells.get(place).map(String::as_str).filter(|cell| !phrase::is_blank(cell)).unwrap_or_default()
    }

    /// A cell that says something unreadable is a doubt, never a silent default.
    fn read<T>(
        &self,
        column: Column,
        entry: &mut Entry,
        instead: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let cell = Some(self.cell(column)).filter(|cell| !cell.is_empty())?;
        let value = Some(cell).filter(|cell| cell.len() < 100).and_then(read);
        if value.is_none() {
            let about = match column {
                Column::Figures => GuessTopic::Figures,
                Column::Quality => GuessTopic::Quality,
                Column::Points => GuessTopic::Points,
                Column::Vehicle => GuessTopic::Kind,
                _ => GuessTopic::Other,
            };
            let (row, cell) = (self.number, fit_name(&excerpt(cell)));
            entry.doubt(about, format!("row {row} has “{cell}” for {}, {instead}", column.heading()));
        }
        value
    }

    /// All but its type and its figures.
    pub fn entry(&self) -> Entry {
        let mut entry = Entry {
            name: cells::unmarked(self.cell(Column::Unit)).to_owned(),
            photo: Some(cells::unmarked(self.cell(Column::Photo)).to_owned())
                .filter(|id| (1..=64).contains(&id.len())),
            arms: self.arms(),
            is_ours: self.header.is_ours(),
            ..Entry::default()
        };
        let (it, named_or_counted) = (&mut entry, |cell: &str| cells::tally(cell).or(Some(1)));
        self.read_stats(it);
        it.quality = it
            .quality
            .or_else(|| self.read(Column::Quality, it, "which is taken for regular", cells::quality));
        it.points = self.read(Column::Points, it, IGNORED, points);
        it.vehicle = self
            .read(Column::Vehicle, it, "which is not truck, carrier or tank", |cell| {
                let none = (cells::tally(cell) == Some(0)).then_some(None);
                Words::of(cell).vehicle().map(|(kind, _)| Some(kind)).or(none)
            })
            .flatten();
        it.colour =
            self.read(Column::Colour, it, IGNORED, |cell| serde_json::from_value(plain(cell).into()).ok());
        it.leaders = self.read(Column::Leaders, it, IGNORED, named_or_counted);
        it.sappers = self.read(Column::Sappers, it, IGNORED, named_or_counted).unwrap_or(0);
        let groups = it.arms.len();
        let people =
            self.read(Column::People, it, "which does not fit its weapons, and is ignored", |cell| {
                serde_json::from_str::<Vec<Person>>(cell).ok().filter(|people| people.len() == groups)
            });
        it.arms.iter_mut().zip(people.unwrap_or_default()).for_each(|(arm, person)| arm.person = person);
        if entry.name.is_empty() {
            entry.doubt(GuessTopic::Name, format!("row {} has no name", self.number));
        }
        entry
    }

    fn read_stats(&self, entry: &mut Entry) {
        let quality = self.cell(Column::Quality);
        if quality.ends_with('+') && Stat::Hit.fill(&mut entry.stats, quality) {
            entry.quality = entry.stats.hit.map(|roll| army_forge::quality(roll.into()));
        }
        let mut unread = Vec::new();
        match self.cell(Column::OwnStats) {
            "" => {}
            cell => match serde_json::from_str(cell) {
                Ok(OwnStats { own_quality, stats }) => {
                    (entry.own_quality, entry.stats) = (own_quality, stats)
                }
                Err(_) => unread.push((cell, Column::OwnStats.heading())),
            },
        }
        for &(place, stat) in &self.header.stats {
            let cell = self.cell_at(place);
            if !cell.is_empty() && !stat.fill(&mut entry.stats, cell) {
                unread.push((cell, self.header.heading_at(place)));
            }
        }
        for (cell, heading) in unread {
            let (row, cell) = (self.number, fit_name(&excerpt(cell)));
            entry.doubt(GuessTopic::Other, format!("row {row} has “{cell}” for {heading}, {IGNORED}"));
        }
    }

    fn arms(&self) -> Vec<Arm> {
        let cell = self.cell(Column::Weapons);
        if let Some(arms) = self.header.is_ours().then(|| exported_arms(cell)).flatten() {
            return arms;
        }
        let more = self.header.more_weapons.iter().map(|&place| self.cell_at(place));
        let mut arms: Vec<Arm> = [cell].into_iter().chain(more).flat_map(phrase::arms).take(1000).collect();
        for (place, weapon) in &self.header.weapon_counts {
            match cells::tally(self.cell_at(*place)) {
                Some(0) => {}
                Some(count) => arms.push(Arm::new(weapon, count)),
                // "MG 42", under "LMG".
                None => arms.extend(phrase::arms(self.cell_at(*place)).take(100)),
            }
        }
        arms
    }

    /// Whether its type said anything.
    pub fn read_kind(&self, entry: &mut Entry) -> bool {
        let (cell, before) = (self.cell(Column::Kind), entry.clone());
        let words = Words::of(cell);
        let is_few = self.figures().is_none_or(|figures| figures <= MOST_IN_TROOP);
        if entry.vehicle.is_some() && self.figures().is_some_and(|figures| figures > 1) {
            // Most likely the squad's ride.
            (entry.vehicle, entry.on_foot) = (None, !is_vehicle_name(&Words::of(&entry.name)));
            if entry.on_foot {
                let why = "it is taken for a squad: a vehicle needs a row of its own, with 1 for its figures";
                entry.doubt(GuessTopic::Kind, why);
            }
        } else if let Some((kind, fit)) =
            words.vehicle().filter(|_| entry.vehicle.is_none() && is_vehicle_name(&words))
        {
            if is_few {
                entry.take_for_vehicle(kind, fit);
            } else {
                entry.doubt(
                    GuessTopic::Kind,
                    format!("its type is “{}”, but so many figures are taken for men", excerpt(cell)),
                );
            }
        } else if entry.arms.is_empty() && words.real_weapon().is_some() {
            entry.arms.push(Arm { name: fit_name(cell), ..Arm::default() });
        }
        entry.on_foot |= words.role().is_some()
            || words.body().is_some_and(|body| body != Body::Headquarters && body <= Body::Squad);
        entry.quality = entry.quality.or_else(|| words.named_quality());
        !cell.is_empty() && *entry != before
    }

    fn figures(&self) -> Option<u32> {
        Some(self.cell(Column::Figures)).filter(|cell| cell.len() < 100).and_then(figures)
    }

    pub fn count_figures(&self, entry: &mut Entry) {
        let (row, cell) = (self.number, self.cell(Column::Figures));
        let rough = cells::rough_count(cell).filter(|_| self.figures().is_none());
        let instead =
            rough.map_or("which is no count".to_owned(), |rough| format!("which is taken for {rough}"));
        let stated = self.read(Column::Figures, entry, &instead, figures).or(rough);
        let armed = entry.arms.iter().fold(0_u32, |sum, arm| sum.saturating_add(arm.count.unwrap_or(1)));
        let all_counted = armed > 0 && entry.arms.iter().all(|arm| arm.count.is_some());
        let is_alone = self.cells.iter().filter(|cell| !cell.is_empty()).count() == 1;
        entry.figures = stated.unwrap_or(u32::from(!is_alone));
        if !entry.is_ours {
            entry.read_name();
        }
        match stated {
            Some(0) => {
                entry.doubt(GuessTopic::Figures, format!("row {row} has 0 figures, so it is left out"))
            }
            _ if entry.vehicle.is_some() => self.count_vehicles(entry),
            Some(figures) if !all_counted || armed == figures => {}
            Some(figures) => {
                let rest = if armed < figures { "" } else { ", so each keeps only one" };
                let (figures, armed) = (count(figures, "figure"), count(armed, "weapon"));
                entry.doubt(GuessTopic::Weapons, format!("it has {figures} and {armed}{rest}"));
            }
            None if is_alone => {
                entry.doubt(
                    GuessTopic::Figures,
                    format!("row {row} looks like a heading or a note, so it is left out"),
                );
            }
            None if all_counted || entry.arms.iter().any(|arm| arm.count > Some(1)) => {
                entry.figures = armed;
                entry.doubt(
                    GuessTopic::Figures,
                    format!("{} is a guess from its weapons", count(armed, "figure")),
                );
            }
            None => entry.guess_size(&format!("row {row} gives no number of figures")),
        }
    }

    fn count_vehicles(&self, entry: &mut Entry) {
        let armour =
            |cell: &str| cells::count(cell).filter(|armour| *armour <= 20).map(|armour| armour as i32);
        entry.armour = self.read(Column::Armour, entry, IGNORED, armour);
        let is_troop = Words::of(&entry.name).body().is_some_and(|body| body >= Body::Platoon);
        match entry.figures {
            0 | 1 => {}
            _ if is_troop || entry.is_ours => {}
            men if self.header.counts_men() => {
                entry.doubt(
                    GuessTopic::Figures,
                    format!("its {men} men are taken for the crew of one vehicle"),
                );
                entry.figures = 1;
            }
            many => {
                entry.doubt(GuessTopic::Figures, format!("its {many} figures are taken for as many vehicles"))
            }
        }
    }
}

fn figures(cell: &str) -> Option<u32> {
    cells::count(cell)
        .or_else(|| phrase::men(cell))
        .or_else(|| phrase::men(&format!("{cell} men")).filter(|_| cell.chars().all(char::is_alphabetic)))
}
