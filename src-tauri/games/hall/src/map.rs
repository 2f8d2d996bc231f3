//! Flat-topped hexes, lettered from the west and numbered from the north. B, D, F… sit half a hex lower.

use std::fmt;
use std::str::FromStr;

use adjutant_engine::table::{self, Lower};
use adjutant_engine::words;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Ordered as A1, A2… B1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(try_from = "String", into = "String")]
#[ts(rename = "HallHex", type = "string")]
pub struct Hex(table::Hex);

const LOWER: Lower = Lower::Even;

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.0.column as u8 - 1), self.0.row)
    }
}

impl FromStr for Hex {
    type Err = String;

    fn from_str(text: &str) -> Result<Hex, String> {
        let plain = words::narrow(text).replace(' ', "").to_ascii_uppercase();
        let read = || {
            let column = plain.bytes().next().filter(u8::is_ascii_uppercase)? - b'A';
            Some(Hex::at(column, plain[1..].parse::<u8>().ok()?.checked_sub(1)?))
        };
        read().ok_or_else(|| format!("“{}” is not a hex such as D5", words::excerpt(text)))
    }
}

adjutant_engine::scenario::written_as_text!(Hex, "hex");

impl Hex {
    /// Both count from 0.
    fn at(column: u8, row: u8) -> Hex {
        Hex(table::Hex { column: i16::from(column) + 1, row: i16::from(row) + 1 })
    }

    pub fn distance(self, to: Hex) -> u32 {
        self.0.distance(to.0, LOWER)
    }

    pub fn touches(self, other: Hex) -> bool {
        self.distance(other) == 1
    }

    /// From the map's corner, where a hex's side is 1.
    pub fn centre(self) -> [f32; 2] {
        self.0.centre(LOWER)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "HallTerrain")]
pub enum Terrain {
    Land,
    Coast,
    Sea,
}

/// Sorted by hex, to be searched.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Map(Vec<(Hex, Terrain)>);

impl Map {
    /// The fault, if any, comes with the number of its row.
    pub fn read(rows: &[String]) -> Result<Map, (usize, String)> {
        let mut hexes = Vec::new();
        for (text, row) in rows.iter().zip(0..) {
            for (letter, column) in text.trim().chars().zip(0..26) {
                let terrain = match letter {
                    '.' => Terrain::Land,
                    'c' | 'C' => Terrain::Coast,
                    '~' => Terrain::Sea,
                    _ => return Err((row.into(), format!("“{letter}” is no terrain: use . or c or ~"))),
                };
                hexes.push((Hex::at(column, row), terrain));
            }
        }
        hexes.sort_by_key(|(hex, _)| *hex);
        Ok(Map(hexes))
    }

    pub fn all(&self) -> impl Iterator<Item = (Hex, Terrain)> {
        self.0.iter().copied()
    }

    /// Its width and depth, where a hex's side is 1.
    pub fn size(&self) -> [f32; 2] {
        let (centres, margin) = (self.all().map(|(hex, _)| hex.centre()), 3.0_f32.sqrt() / 2.0);
        centres.fold([0.0; 2], |[width, depth], [x, y]| [width.max(x + 1.0), depth.max(y + margin)])
    }

    pub fn terrain(&self, hex: Hex) -> Option<Terrain> {
        self.0.binary_search_by_key(&hex, |(hex, _)| *hex).ok().map(|place| self.0[place].1)
    }

    pub fn is_ashore(&self, hex: Hex) -> bool {
        matches!(self.terrain(hex), Some(Terrain::Land | Terrain::Coast))
    }

    pub fn around(&self, hex: Hex) -> impl Iterator<Item = Hex> {
        hex.0.neighbours(LOWER).map(Hex).filter(|&other| self.terrain(other).is_some())
    }

    /// Where a landing on it comes from: the sea in its own column, if there is any.
    pub fn offshore(&self, coast: Hex) -> Option<Hex> {
        let sea = self.around(coast).filter(|&hex| self.terrain(hex) == Some(Terrain::Sea));
        sea.min_by_key(|hex| hex.0.column != coast.0.column)
            .filter(|_| self.terrain(coast) == Some(Terrain::Coast))
    }
}
