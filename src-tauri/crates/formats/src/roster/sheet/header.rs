//! Which column is which.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::roster::list::{DroppedColumn, fit_name};
use crate::roster::stats::Stat;
use crate::roster::words::{Words, folded, load, phrases};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::roster) enum Column {
    Unit,
    Figures,
    Quality,
    Weapons,
    Points,
    Leaders,
    Sappers,
    Vehicle,
    Armour,
    Colour,
    Photo,
    Roster,
    OwnWeapons,
    /// Exported only for a roster that has some.
    OwnStats,
    /// Likewise: the names, roles and medics.
    People,
    /// "Infantry" or "Tank".
    Kind,
}

#[derive(Deserialize)]
pub(super) struct Headings {
    crew: Names,
    columns: HashMap<Column, Names>,
    pub totals: Totals,
}

#[derive(Deserialize)]
pub(super) struct Totals {
    pub words: Names,
    pub with: Names,
}

#[derive(Deserialize)]
#[serde(from = "String")]
pub(super) struct Names {
    first: String,
    /// From each name to its place in the list.
    ranks: HashMap<String, usize>,
}

pub(super) static HEADINGS: LazyLock<Headings> =
    LazyLock::new(|| load(include_str!("../../../../../../assets/rosters/columns.toml")));

impl From<String> for Names {
    fn from(list: String) -> Names {
        let mut ranks = HashMap::new();
        for (rank, name) in phrases(&list).enumerate() {
            ranks.entry(folded(name)).or_insert(rank);
            ranks.entry(skeleton(name)).or_insert(rank);
        }
        Names { first: phrases(&list).next().unwrap_or_default().to_owned(), ranks }
    }
}

impl Names {
    pub fn has(&self, folded: &str) -> bool {
        self.ranks.contains_key(folded)
    }

    fn rank(&self, heading: &Heading) -> Option<usize> {
        self.ranks.get(&heading.folded).or_else(|| self.ranks.get(&heading.skeleton)).copied()
    }
}

/// With a mark for each letter that is not ASCII. So a header is found in the wrong encoding too, and the player gets
/// to a preview in which to pick the right one.
fn skeleton(text: &str) -> String {
    text.trim().chars().map(|c| if c.is_ascii() { c.to_ascii_lowercase() } else { '?' }).collect()
}

#[derive(Debug)]
struct Heading {
    text: String,
    folded: String,
    skeleton: String,
}

impl Heading {
    /// "Points (pts)" is "points".
    fn of(cell: &str) -> Heading {
        let text =
            cell.split(['(', '[']).next().filter(|it| it.len() < 40 && !it.contains(['=', '"', '{', '<']));
        let text = text.unwrap_or_default().trim();
        Heading { text: text.to_owned(), folded: folded(text), skeleton: skeleton(text) }
    }
}

impl Column {
    /// In the export's order.
    pub(super) const EXPORTED: [Column; 13] = {
        use Column::*;
        [
            Unit, Figures, Quality, Weapons, Points, Leaders, Sappers, Vehicle, Armour, Colour, Photo,
            Roster, OwnWeapons,
        ]
    };

    fn all() -> impl Iterator<Item = Column> {
        Column::EXPORTED.into_iter().chain([Column::OwnStats, Column::People, Column::Kind])
    }

    fn names(self) -> &'static Names {
        &HEADINGS.columns[&self]
    }

    pub(super) fn heading(self) -> &'static str {
        &self.names().first
    }

    pub fn named(text: &str) -> Option<Column> {
        let heading =
            Some(text).filter(|text| text.starts_with(|c: char| !c.is_ascii_digit())).map(Heading::of)?;
        Column::all().find(|column| column.names().rank(&heading).is_some())
    }
}

/// The place of each column that a row names.
#[derive(Debug)]
pub(super) struct Header {
    places: HashMap<Column, usize>,
    headings: Vec<Heading>,
    /// "Weapon 2" and "Support weapons".
    pub more_weapons: Vec<usize>,
    /// Each is named for a weapon, and holds how many there are.
    pub weapon_counts: Vec<(usize, String)>,
    pub stats: Vec<(usize, Stat)>,
}

impl Header {
    pub fn of(row: &[String]) -> Header {
        let headings: Vec<Heading> = row.iter().map(|cell| Heading::of(cell)).collect();
        let mut free: Vec<usize> = (0..row.len()).filter(|&at| !headings[at].folded.is_empty()).collect();
        let mut places = HashMap::new();
        for column in Column::all() {
            let ranked = free.iter().filter_map(|&at| Some((column.names().rank(&headings[at])?, at)));
            if let Some((_, place)) = ranked.min() {
                places.insert(column, place);
                free.retain(|&at| at != place);
            }
        }
        let (mut more_weapons, mut weapon_counts, mut stats) = (Vec::new(), Vec::new(), Vec::new());
        // A second table beside the first has weapons of its own.
        let second_table = free.iter().find(|&&at| {
            Column::Unit.names().rank(&headings[at]).is_some()
                && places
                    .get(&Column::Unit)
                    .is_some_and(|&first| headings[first].folded == headings[at].folded)
        });
        let end = second_table.copied().unwrap_or(row.len());
        for at in free.into_iter().filter(|&at| at < end && places.contains_key(&Column::Unit)) {
            let Heading { text, folded, .. } = &headings[at];
            let noun = folded.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ').rsplit(' ').next();
            if noun.is_some_and(|noun| Column::Weapons.names().has(noun)) {
                more_weapons.push(at);
            } else if let Some(stat) = Stat::named(text) {
                stats.push((at, stat));
            } else if Words::of(text).real_weapon().is_some() && !mentions_column(folded, &[Column::Points]) {
                weapon_counts.push((at, text.clone()));
            }
        }
        Header { places, headings, more_weapons, weapon_counts, stats }
    }

    pub fn place(&self, column: Column) -> Option<usize> {
        self.places.get(&column).copied()
    }

    /// As the sheet has it.
    pub fn heading(&self, column: Column) -> Option<String> {
        self.place(column).map(|place| self.heading_at(place).to_owned())
    }

    pub fn heading_at(&self, place: usize) -> &str {
        &self.headings[place].text
    }

    pub fn width(&self) -> usize {
        self.headings.iter().rposition(|heading| !heading.folded.is_empty()).map_or(0, |last| last + 1)
    }

    /// It was written here, so it needs no guessing and its text is as it should be.
    pub fn is_ours(&self) -> bool {
        self.place(Column::OwnWeapons).is_some()
    }

    /// Its figures are men, and never vehicles.
    pub fn counts_men(&self) -> bool {
        self.place(Column::Figures).is_some_and(|place| HEADINGS.crew.rank(&self.headings[place]).is_some())
    }

    /// `row` is the one that it was made from.
    pub fn dropped(&self, row: &[String]) -> impl Iterator<Item = DroppedColumn> {
        let counts = self
            .weapon_counts
            .iter()
            .map(|(place, _)| place)
            .chain(self.stats.iter().map(|(place, _)| place));
        let read: Vec<usize> =
            self.places.values().chain(&self.more_weapons).chain(counts).copied().collect();
        let unread = row
            .iter()
            .zip(&self.headings)
            .enumerate()
            .filter(move |(at, (cell, _))| !cell.is_empty() && !read.contains(at));
        unread.map(|(_, (cell, heading))| DroppedColumn {
            heading: fit_name(cell),
            matters: heading.folded == "morale" || mentions_column(&heading.folded, &Column::EXPORTED[..5]),
        })
    }

    pub fn is_complete(&self) -> bool {
        self.place(Column::Unit).is_some() && self.place(Column::Figures).is_some()
    }

    /// With no column of figures, their weapons can be counted.
    pub fn counts_weapons(&self) -> bool {
        self.place(Column::Unit).is_some()
            && (self.place(Column::Weapons).is_some() || self.weapon_counts.len() > 1)
    }

    /// For a header that is not complete, what it lacks and how near it comes.
    pub fn lack(&self) -> (usize, &'static str) {
        let lack = match (self.place(Column::Unit), self.place(Column::Figures)) {
            (Some(_), None) => "a column for the number of figures",
            (None, Some(_)) => "a column for the units’ names",
            _ => "those columns’ names",
        };
        (self.places.len(), lack)
    }
}

fn mentions_column(folded: &str, columns: &[Column]) -> bool {
    folded.split(' ').any(|word| columns.iter().any(|column| column.names().has(word)))
}
