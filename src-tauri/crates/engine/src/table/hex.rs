//! Flat-topped hexes in columns, with every other column half a hex lower.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Counted from 1, from the west and from the north. Each game has its own way to write one for players.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Hex {
    pub column: i16,
    pub row: i16,
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.column, self.row)
    }
}

impl FromStr for Hex {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Hex, Self::Err> {
        let number = |text: &str| text.parse().ok().filter(|number| (-999..=999).contains(number));
        let hex = |(column, row)| Some(Hex { column: number(column)?, row: number(row)? });
        text.split_once(',').and_then(hex).ok_or("not a column and a row")
    }
}

crate::scenario::written_as_text!(Hex, "hex");

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Lower {
    Even,
    Odd,
}

impl Lower {
    pub fn has(self, column: i16) -> bool {
        (column % 2 == 0) == (self == Lower::Even)
    }
}

impl Hex {
    pub fn distance(self, to: Hex, lower: Lower) -> u32 {
        let axial = |hex: Hex| {
            let q = i32::from(hex.column) - 1;
            (q, i32::from(hex.row) - (q + i32::from(lower == Lower::Odd)).div_euclid(2))
        };
        let (q, r) = (axial(self).0 - axial(to).0, axial(self).1 - axial(to).1);
        q.unsigned_abs().max(r.unsigned_abs()).max((q + r).unsigned_abs())
    }

    /// In order of column, and then of row.
    pub fn neighbours(self, lower: Lower) -> impl Iterator<Item = Hex> {
        let span = |at: i16| at - 1..=at + 1;
        let block =
            span(self.column).flat_map(move |column| span(self.row).map(move |row| Hex { column, row }));
        block.filter(move |&other| self.distance(other, lower) == 1)
    }

    /// From the map's corner, where a hex's side is 1.
    pub fn centre(self, lower: Lower) -> [f32; 2] {
        let down = f32::from(self.row) - if lower.has(self.column) { 0.0 } else { 0.5 };
        [1.5 * f32::from(self.column) - 0.5, 3.0_f32.sqrt() * down]
    }
}
