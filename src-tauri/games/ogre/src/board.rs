//! Hex numbers as they are printed, on one map or on several laid edge to edge.

use adjutant_engine::table::{Hex, Lower};
use adjutant_engine::words;
use schemars::JsonSchema;
use serde::Deserialize;
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Board {
    /// The columns that are set half a hex lower: even on the G and S maps, odd on the orange Ogre map.
    #[schemars(title = "Lower columns")]
    pub lower: Lower,
    /// Of one map.
    #[schemars(range(min = 1, max = 99))]
    pub columns: u8,
    #[schemars(range(min = 1, max = 99))]
    pub rows: u8,
    /// Needed only if there is more than one.
    #[serde(default)]
    #[schemars(title = "Maps", length(max = 12), skip_serializing, extend("x-item" = "map"))]
    pub maps: Vec<Map>,
}

#[derive(Debug, Clone, Default, PartialEq, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "BoardMap")]
pub struct Map {
    /// What comes before its hex numbers, such as “G1”.
    #[schemars(title = "Name", length(max = 12))]
    pub name: String,
    /// The next G or S map is 22.
    #[serde(default)]
    #[schemars(title = "Columns to the east")]
    pub east: i8,
    #[serde(default)]
    #[schemars(title = "Rows to the south")]
    pub south: i8,
    #[serde(default)]
    #[schemars(title = "Turned round")]
    pub turned: bool,
    /// If it is folded.
    #[schemars(title = "Rows on the table")]
    #[schemars(extend("x-labels" = ["First row", "Last row"], "x-none" = "All", "x-new" = [1, 11]))]
    pub rows: Option<[u8; 2]>,
}

impl Board {
    pub fn is_lower(&self, column: i16) -> bool {
        self.lower.has(column)
    }

    pub fn distance(&self, from: Hex, to: Hex) -> u32 {
        from.distance(to, self.lower)
    }

    fn each_map(&self) -> impl Iterator<Item = &Map> {
        static ONLY: Map = Map { name: String::new(), east: 0, south: 0, turned: false, rows: None };
        self.maps.iter().chain(self.maps.is_empty().then_some(&ONLY))
    }

    /// Where a hex of a map that is turned round lies. Turning it again gives the printed hex.
    fn turn(&self, map: &Map, hex: Hex) -> Hex {
        let row = i16::from(self.rows) + i16::from(!self.is_lower(hex.column)) - hex.row;
        if map.turned { Hex { column: i16::from(self.columns) + 1 - hex.column, row } } else { hex }
    }

    fn holds(&self, map: &Map, printed: Hex) -> bool {
        let [first, last] = map.rows.unwrap_or([1, self.rows]).map(i16::from);
        // A fold cuts the higher columns in half, and falls between two hexes of the lower ones.
        let last = last - i16::from(map.rows.is_some() && self.is_lower(printed.column));
        (1..=self.columns.into()).contains(&printed.column) && (first..=last).contains(&printed.row)
    }

    /// "0306", "306" or "G1-N 0306".
    pub fn hex(&self, label: &str) -> Result<Hex, String> {
        let plain = words::plain(label).replace(' ', "");
        let found = |map: &Map| {
            let digits = match plain.strip_prefix(&words::plain(&map.name).replace(' ', "")) {
                Some(digits) => digits,
                None if self.maps.len() == 1 => &plain,
                None => return None,
            };
            let number: i16 = digits.parse().ok().filter(|_| (3..=4).contains(&digits.len()))?;
            let printed = Some(Hex { column: number / 100, row: number % 100 });
            let hex = self.turn(map, printed.filter(|&hex| self.holds(map, hex))?);
            Some(Hex { column: hex.column + i16::from(map.east), row: hex.row + i16::from(map.south) })
        };
        self.each_map().find_map(found).ok_or_else(|| {
            let maps = match self.maps.len() {
                0 | 1 => String::new(),
                _ => format!(", after {}", words::choice(self.maps.iter().map(|map| &map.name))),
            };
            let (label, columns, rows) = (words::excerpt(label), self.columns, self.rows);
            format!("“{label}” is not a hex of this board: give its column and row, from 0101 to {columns:02}{rows:02}{maps}")
        })
    }

    pub fn label(&self, hex: Hex) -> String {
        let on = |map: &Map| {
            let moved = Hex { column: hex.column - i16::from(map.east), row: hex.row - i16::from(map.south) };
            let printed = Some(self.turn(map, moved)).filter(|&printed| self.holds(map, printed))?;
            let name = if self.maps.len() > 1 { format!("{} ", map.name) } else { String::new() };
            Some(format!("{name}{:02}{:02}", printed.column, printed.row))
        };
        self.each_map().find_map(on).unwrap_or_else(|| "off the map".to_owned())
    }
}
