//! A battle looked back on, in words and numbers. How it is drawn is not known here.

mod chronicle;
mod scene;
mod score;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::ids::UnitId;
use crate::scenario::Colour;

pub use chronicle::{Chronicle, Chronicled, Deed, Standing};
pub use scene::{Scene, SceneChange, SceneCounter, Scenery, Trail};
pub use score::Tally;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Report {
    pub title: String,
    pub headline: String,
    pub summary: String,
    pub charts: Vec<Chart>,
    pub tables: Vec<Table>,
    /// As they began, by id. A passage has the changes to them.
    pub units: Vec<ReportUnit>,
    pub chapters: Vec<Chapter>,
    /// To put to the players.
    pub questions: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Chart {
    pub title: String,
    pub note: String,
    /// Bars, one group for each label; or else lines, with the labels along the bottom.
    pub bars: bool,
    pub labels: Vec<String>,
    /// The top of its scale.
    pub most: u32,
    pub series: Vec<Series>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Series {
    pub name: String,
    pub colour: Colour,
    pub values: Vec<u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "ReportTable")]
pub struct Table {
    pub title: String,
    pub head: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

/// A turn or a round.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Chapter {
    pub title: String,
    pub summary: String,
    pub map: Option<Picture>,
    pub photo: Option<Snapshot>,
    pub passages: Vec<Passage>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Passage {
    pub colour: Option<Colour>,
    pub headline: String,
    pub lines: Vec<String>,
    /// A unit, what it now has left, and of how much.
    pub changes: Vec<(UnitId, u32, u32)>,
    /// None while the battle has no map.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub map: Option<SceneChange>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct ReportUnit {
    pub name: String,
    pub colour: Colour,
    pub left: u32,
    /// 0 until it is in the battle.
    pub full: u32,
    pub photo: Option<String>,
}

/// The table's photo, with the units where they stood.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Snapshot {
    pub photo: String,
    pub markers: Vec<Marker>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Marker {
    pub label: String,
    pub colour: Colour,
    /// Shares of the photo's width and height.
    pub at: [f32; 2],
}

/// A map of flat-topped hexes whose side is 1.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Picture {
    pub size: [f32; 2],
    pub cells: Vec<Cell>,
    pub arrows: Vec<Stroke>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Cell {
    pub centre: [f32; 2],
    pub label: String,
    pub water: bool,
    /// A place's name, and its holder's colour.
    pub place: Option<(String, Option<Colour>)>,
    /// 0 for none, 1 for damage and 2 for ruin.
    pub harm: u8,
    /// Each counter's label, colour and strength.
    pub counters: Vec<(String, Colour, u8)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Stroke {
    pub from: [f32; 2],
    pub to: [f32; 2],
    pub colour: Colour,
    pub dashed: bool,
}

impl Report {
    /// The ids of its photos.
    pub fn photos(&self) -> impl Iterator<Item = &str> {
        let of_the_table = self.chapters.iter().filter_map(|it| Some(it.photo.as_ref()?.photo.as_str()));
        of_the_table.chain(self.units.iter().filter_map(|it| it.photo.as_deref()))
    }
}

impl Table {
    pub fn new(title: &str, head: &[&str], rows: impl Iterator<Item = Vec<String>>) -> Table {
        Table {
            title: title.to_owned(),
            head: head.iter().map(|&it| it.to_owned()).collect(),
            rows: rows.collect(),
        }
    }
}

impl Chart {
    pub fn new(title: &str, note: &str, labels: Vec<String>, series: Vec<Series>) -> Chart {
        // Even, so that the line across the middle has a whole number.
        let most = series
            .iter()
            .flat_map(|it| &it.values)
            .fold(2, |most, value| value.next_multiple_of(2).max(most));
        Chart { title: title.to_owned(), note: note.to_owned(), bars: false, labels, most, series }
    }
}
