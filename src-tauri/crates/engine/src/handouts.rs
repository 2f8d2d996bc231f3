//! What can be put on paper for a battle, in words and numbers. How it is laid out is not known here.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::TeamCard;
use crate::rulebook::Rule;
use crate::scenario::Colour;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Handouts {
    pub title: String,
    pub sides: Vec<SideHandouts>,
    /// None on a table of hexes.
    pub ruler: Option<Ruler>,
    pub reference: Vec<Rule>,
    /// The reference as the standard rules would have it, so that changes can be marked. With none, none is.
    pub standard: Vec<Rule>,
    pub models: Vec<ModelCard>,
    /// Only the host knows the links, so no game fills these in.
    pub table_cards: Vec<TableCard>,
}

/// A model that stands on the table: a label for it, and its footprint.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ModelCard {
    pub name: String,
    /// As its owner typed it.
    pub size: String,
    pub facts: Vec<String>,
    /// In millimetres, each joined behind the last.
    pub rectangles: Vec<[f32; 2]>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct TableCard {
    pub team: TeamCard,
    pub url: String,
    /// A string for each row, with `#` for a dark module.
    pub qr: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SideHandouts {
    pub name: String,
    pub colour: Colour,
    pub hand: Vec<u32>,
    /// With every copy.
    pub deck: Vec<PrintedCard>,
    pub units: Vec<UnitCard>,
    pub sheets: Vec<RecordSheet>,
}

/// A large unit's parts, or a list of small units, with boxes to cross off.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RecordSheet {
    pub title: String,
    pub note: String,
    pub tracks: Vec<Track>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Track {
    /// With none, it is for the player to fill in.
    pub name: String,
    pub figures: String,
    pub boxes: u32,
    /// How many are crossed off already.
    pub lost: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PrintedCard {
    pub name: String,
    pub effect: String,
    pub story: String,
    pub when: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct UnitCard {
    pub number: u32,
    pub name: String,
    pub colour: Colour,
    /// "Veteran · morale 80 · 120 points".
    pub facts: String,
    pub photo: Option<String>,
    /// Each kind of figure, and how many boxes it has.
    pub figures: Vec<(String, u32)>,
    pub weapons: Vec<String>,
    /// What can befall it, each with a box to tick.
    pub states: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Ruler {
    pub step_mm: f32,
    /// Weapons that need the same rolls share a row.
    pub rows: Vec<String>,
    pub steps: Vec<RulerStep>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RulerStep {
    /// Its far end: "12 in".
    pub distance: String,
    /// For each row, the roll needed in the open and into cover, if one can hit.
    pub needs: Vec<[Option<u32>; 2]>,
}
