//! Flat-topped hexes, lettered from the west and numbered from the north. B, D, F… sit half a hex lower.

use std::fmt;
use std::str::FromStr;

use adjutant_engine::words;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Ordered as A1, A2… B1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(try_from = "String", into = "String")]
#[ts(rename = "HallHex", type = "string")]
pub struct Hex {
    column: u8,
    row: u8,
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.column), self.row + 1)
    }
}

impl FromStr for Hex {
    type Err = String;

    fn from_str(text: &str) -> Result<Hex, String> {
        let plain = words::narrow(text).replace(' ', "").to_ascii_uppercase();
        let read = || {
            let column = plain.bytes().next().filter(u8::is_ascii_uppercase)? - b'A';
            Some(Hex { column, row: plain[1..].parse::<u8>().ok()?.checked_sub(1)? })
        };
        read().ok_or_else(|| format!("“{}” is not a hex such as D5", words::excerpt(text)))
    }
}

adjutant_engine::scenario::written_as_text!(Hex, "hex");

impl Hex {
    pub fn distance(self, to: Hex) -> u32 {
        let axial = |hex: Hex| (i32::from(hex.column), i32::from(hex.row) - i32::from(hex.column / 2));
        let (q, r) = (axial(self).0 - axial(to).0, axial(self).1 - axial(to).1);
        q.unsigned_abs().max(r.unsigned_abs()).max((q + r).unsigned_abs())
    }

    pub fn touches(self, other: Hex) -> bool {
        self.distance(other) == 1
    }

    /// From the map's corner, where a hex's side is 1.
    pub fn centre(self) -> [f32; 2] {
        let down = f32::from(self.row) + if self.column % 2 == 1 { 1.0 } else { 0.5 };
        [1.0 + 1.5 * f32::from(self.column), 3.0_f32.sqrt() * down]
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

/// In the order of its hexes.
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
                hexes.push((Hex { column, row }, terrain));
            }
        }
        hexes.sort_by_key(|(hex, _)| *hex);
        Ok(Map(hexes))
    }

    pub fn all(&self) -> impl Iterator<Item = (Hex, Terrain)> {
        self.0.iter().copied()
    }

    pub fn terrain(&self, hex: Hex) -> Option<Terrain> {
        self.0.binary_search_by_key(&hex, |(hex, _)| *hex).ok().map(|place| self.0[place].1)
    }

    pub fn is_ashore(&self, hex: Hex) -> bool {
        matches!(self.terrain(hex), Some(Terrain::Land | Terrain::Coast))
    }

    pub fn around(&self, hex: Hex) -> impl Iterator<Item = Hex> {
        let span = |at: u8| at.saturating_sub(1)..=at.saturating_add(1);
        let block =
            span(hex.column).flat_map(move |column| span(hex.row).map(move |row| Hex { column, row }));
        block.filter(move |&other| hex.touches(other) && self.terrain(other).is_some())
    }

    /// Where a landing on it comes from: the sea in its own column, if there is any.
    pub fn offshore(&self, coast: Hex) -> Option<Hex> {
        let sea = self.around(coast).filter(|&hex| self.terrain(hex) == Some(Terrain::Sea));
        sea.min_by_key(|hex| hex.column != coast.column)
            .filter(|_| self.terrain(coast) == Some(Terrain::Coast))
    }
}
