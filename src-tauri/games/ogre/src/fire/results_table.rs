//! The combat results table.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub enum Hit {
    #[serde(rename = "NE")]
    NoEffect,
    #[serde(rename = "D")]
    Disabled,
    #[serde(rename = "X")]
    Destroyed,
}

/// What each face of the die does, 1 first.
pub type Faces = [Hit; 6];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Hopeless,
    OneToTwo,
    /// From 1 to 4.
    ToOne(u8),
    Certain,
}

impl Column {
    /// Rounded in the defender's favour. Strengths are halved at most twice, so the arithmetic is exact.
    pub fn of(attack: f64, defence: f64) -> Column {
        match attack {
            ..=0.0 => Column::Hopeless,
            _ if attack >= 5.0 * defence => Column::Certain,
            _ if attack >= defence => Column::ToOne((attack / defence) as u8),
            _ if 2.0 * attack >= defence => Column::OneToTwo,
            _ => Column::Hopeless,
        }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Column::Hopeless => f.write_str("under 1-2"),
            Column::OneToTwo => f.write_str("1-2"),
            Column::ToOne(times) => write!(f, "{times}-1"),
            Column::Certain => f.write_str("5-1"),
        }
    }
}

/// The least faces that have each result. 7 is never.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Needs {
    #[schemars(title = "Disables on", range(min = 1, max = 7))]
    pub disables: u8,
    #[schemars(title = "Destroys on", range(min = 1, max = 7))]
    pub destroys: u8,
}

impl Needs {
    pub fn only(destroys: u8) -> Needs {
        Needs { disables: destroys, destroys }
    }

    /// A modified die stays within 1 to 6, so a result that is certain stays so.
    pub fn faces(self, modifier: i32) -> Faces {
        [1, 2, 3, 4, 5, 6].map(|face: i32| match (face + modifier).clamp(1, 6) as u8 {
            face if face >= self.destroys => Hit::Destroyed,
            face if face >= self.disables => Hit::Disabled,
            _ => Hit::NoEffect,
        })
    }
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Table {
    #[schemars(title = "At 1-2")]
    pub one_to_two: Needs,
    #[schemars(title = "At 1-1")]
    pub one_to_one: Needs,
    #[schemars(title = "At 2-1")]
    pub two_to_one: Needs,
    #[schemars(title = "At 3-1")]
    pub three_to_one: Needs,
    #[schemars(title = "At 4-1")]
    pub four_to_one: Needs,
}

impl Table {
    pub fn needs(&self, column: Column) -> Needs {
        match column {
            Column::Hopeless => Needs::only(7),
            Column::OneToTwo => self.one_to_two,
            Column::ToOne(..=1) => self.one_to_one,
            Column::ToOne(2) => self.two_to_one,
            Column::ToOne(3) => self.three_to_one,
            Column::ToOne(_) => self.four_to_one,
            Column::Certain => Needs::only(1),
        }
    }
}

pub fn chance(faces: &Faces, hit: Hit) -> f64 {
    faces.iter().filter(|&&it| it == hit).count() as f64 / 6.0
}

/// The column of a blast at 1 hex, 2 hexes and so on: "X 4-1 2-1".
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Reach(Vec<Column>);

impl Reach {
    pub fn furthest(&self) -> u32 {
        self.0.len() as u32
    }

    pub fn at(&self, hexes: u32) -> Column {
        let place = (hexes as usize).checked_sub(1);
        place.map_or(Column::Certain, |place| self.0.get(place).copied().unwrap_or(Column::Hopeless))
    }
}

impl FromStr for Reach {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Reach, Self::Err> {
        let column = |word: &str| match word.as_bytes() {
            b"X" | b"x" | b"5-1" => Ok(Column::Certain),
            b"1-2" => Ok(Column::OneToTwo),
            [times @ b'1'..=b'4', b'-', b'1'] => Ok(Column::ToOne(times - b'0')),
            _ => Err("expected columns with spaces between, such as \"X 4-1 1-2\""),
        };
        text.split_whitespace().map(column).collect::<Result<_, _>>().map(Reach)
    }
}

impl fmt::Display for Reach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word =
            |column: &Column| if *column == Column::Certain { "X".to_owned() } else { column.to_string() };
        f.write_str(&self.0.iter().map(word).collect::<Vec<_>>().join(" "))
    }
}

adjutant_engine::scenario::written_as_text!(Reach, "reach");
