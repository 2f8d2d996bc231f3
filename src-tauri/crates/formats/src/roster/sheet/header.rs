//! Which column is which.

use adjutant_engine::words::plain;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Column {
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
}

/// In the enum's order. An earlier name wins over a later one, and the first is the one that we write.
pub(super) const NAMES: [&[&str]; 13] = [
    &["unit", "unit name", "name", "squad", "squad name", "units", "squads"],
    &[
        "figures",
        "men",
        "models",
        "size",
        "figure count",
        "model count",
        "unit size",
        "squad size",
        "no of figures",
        "number of figures",
        "no of models",
        "number of models",
        "figs",
        "count",
        "qty",
    ],
    &["quality", "experience", "training"],
    &["weapons", "weapon", "armament", "arms"],
    &["points", "pts", "cost", "points cost", "total points", "total pts"],
    &["leaders", "leader"],
    &["sappers", "sapper"],
    &["vehicle"],
    &["armour", "armor"],
    &["colour", "color"],
    &["photo"],
    &["roster"],
    &["own weapons"],
];

/// The place of each column that a row names.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Header {
    places: [Option<usize>; NAMES.len()],
    headings: Vec<String>,
}

impl Header {
    pub fn of(row: &[String]) -> Header {
        // "Points (pts)" is "points".
        let heading = |cell: &String| {
            plain(
                cell.split(['(', '['])
                    .next()
                    .filter(|it| it.len() < 40 && !it.contains(['=', '"', '{', '<']))
                    .unwrap_or_default(),
            )
        };
        let headings: Vec<String> = row.iter().map(heading).collect();
        let places =
            NAMES.map(|names| names.iter().find_map(|name| headings.iter().position(|it| it == name)));
        Header { places, headings }
    }

    pub fn place(&self, column: Column) -> Option<usize> {
        self.places[column as usize]
    }

    pub fn width(&self) -> usize {
        self.headings.iter().rposition(|heading| !heading.is_empty()).map_or(0, |last| last + 1)
    }

    /// It was written here, so it needs no guessing and its text is as it should be.
    pub fn is_ours(&self) -> bool {
        self.place(Column::OwnWeapons).is_some()
    }

    /// The places of columns that are not read, but look as if they matter: "Weapon 2", or a second table.
    pub fn passed_over(&self) -> impl Iterator<Item = usize> {
        let matters = |word: &str| {
            ["quantity", "morale"].contains(&word) || NAMES[..5].iter().any(|names| names.contains(&word))
        };
        let unread = (0..self.headings.len()).filter(|place| !self.places.contains(&Some(*place)));
        unread.filter(move |&place| self.headings[place].split(' ').any(matters))
    }

    pub fn is_complete(&self) -> bool {
        self.place(Column::Unit).is_some() && self.place(Column::Figures).is_some()
    }

    /// For a header that is not complete, what it lacks and how near it comes.
    pub fn lack(&self) -> (usize, &'static str) {
        let lack = match (self.place(Column::Unit), self.place(Column::Figures)) {
            (Some(_), None) => "a column for the number of figures",
            (None, Some(_)) => "a column for the units’ names",
            _ => "those columns’ names",
        };
        (self.places.iter().flatten().count(), lack)
    }
}
