//! Which column is which.

use adjutant_rules::words::plain;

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
    &["points", "pts", "cost", "points cost"],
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
pub(super) struct Header([Option<usize>; NAMES.len()]);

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
        Header(NAMES.map(|names| names.iter().find_map(|name| headings.iter().position(|it| it == name))))
    }

    pub fn place(&self, column: Column) -> Option<usize> {
        self.0[column as usize]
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
        (self.0.iter().flatten().count(), lack)
    }
}
