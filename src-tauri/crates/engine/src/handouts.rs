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
    /// What each end card in the deck of units says.
    pub end_cards: Vec<String>,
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
    /// Where units act as their cards come up.
    pub unit_deck: Vec<DeckCard>,
    /// With every copy.
    pub deck: Vec<PrintedCard>,
    pub units: Vec<UnitCard>,
    pub sheets: Vec<RecordSheet>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct DeckCard {
    pub number: u32,
    /// With none, it is for whichever unit has that number.
    pub name: String,
    pub colour: Colour,
    pub in_reserve: bool,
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
    /// "Hits on 4+ · Save 5+". Empty under the standard rules.
    pub stats: String,
    pub photo: Option<String>,
    /// Each kind of figure, and how many boxes it has.
    pub figures: Vec<(String, u32)>,
    /// How those boxes are marked.
    pub key: String,
    /// Each thing that it can have several of, such as a marker, and how many rings that has.
    pub tallies: Vec<(String, u32)>,
    pub weapons: Vec<String>,
    /// What can befall it, each with a box to tick.
    pub states: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Ruler {
    pub step_mm: f32,
    /// Weapons that need the same rolls share a row.
    pub rows: Vec<String>,
    /// The headings of the rolls: "open", "cover".
    pub columns: Vec<String>,
    /// How to read them, if their headings do not say.
    pub key: String,
    pub steps: Vec<RulerStep>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RulerStep {
    /// Its far end: "12 in".
    pub distance: String,
    /// The range band that it lies in, where there are bands.
    pub band: Option<String>,
    /// For each row and column, the roll needed, if one can hit.
    pub rolls: Vec<Vec<Option<String>>>,
}
