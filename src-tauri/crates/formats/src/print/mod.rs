//! PDFs, made here because webviews on phones cannot print.

mod buildings;
mod cards;
mod changes;
mod fonts;
mod page;
mod pdf;
mod records;
mod reference;
mod ruler;
mod table_cards;
mod text;
mod units;

use adjutant_engine::handouts::Handouts;
use base64::prelude::{BASE64_STANDARD, Engine};
use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::photo::Photo;
use fonts::Fonts;
use page::{Mark, Page};

pub(crate) use page::ink;

const MOST_PAGES: usize = 400;
/// No home printer needs more.
const MARGIN: f32 = 10.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    /// Upright, in millimetres.
    fn size(self) -> [f32; 2] {
        match self {
            Paper::A4 => [210.0, 297.0],
            Paper::Letter => [215.9, 279.4],
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Printout {
    /// Each side's activation cards or unit cards, its special deck, and any end cards.
    Cards,
    /// A card or a record sheet for each.
    Units,
    /// A label and a true-size footprint for each.
    Buildings,
    Ruler,
    /// The rules on one page.
    Reference,
    /// In a hall, each team’s code.
    TableCards,
}

impl Printout {
    pub const ALL: [Printout; 6] = [
        Printout::Cards,
        Printout::Units,
        Printout::Buildings,
        Printout::Ruler,
        Printout::Reference,
        Printout::TableCards,
    ];

    fn why_empty(self) -> &'static str {
        match self {
            Printout::Cards => "There are no cards to print.",
            Printout::Units => "There is no unit to print.",
            Printout::Buildings => "There is no building to print.",
            Printout::Ruler => "There is no ruler to print: ranges are in hexes, or nobody can shoot.",
            Printout::Reference => "There are no rules to print.",
            Printout::TableCards => "There are table cards only while phones are invited to a hall.",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum PrintError {
    #[error("{0}")]
    Nothing(&'static str),
    #[error("That would take more than {MOST_PAGES} pages, which is the most.")]
    TooLong,
    #[error("The PDF could not be made: {0}.")]
    Failed(String),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Pdf {
    pub base64: String,
    pub warnings: Vec<String>,
}

/// A printout that the battle has nothing for is left out.
pub fn print(
    handouts: &Handouts,
    wanted: &[Printout],
    photos: &[Photo],
    paper: Paper,
) -> Result<Pdf, PrintError> {
    let fonts = Fonts::new();
    let pages = pages(handouts, wanted, photos, paper, &fonts)?;
    let base64 = BASE64_STANDARD.encode(pdf::write(&handouts.title, &pages, photos, &fonts)?);
    Ok(Pdf { base64, warnings: illegible(&pages, &fonts) })
}

fn illegible(pages: &[Page], fonts: &Fonts) -> Vec<String> {
    let texts = pages.iter().flat_map(|page| &page.marks).filter_map(|mark| match mark {
        Mark::Text { text, .. } if !text.is_ascii() => Some(text.replace(text::is_unseen, "")),
        _ => None,
    });
    let texts = texts.collect::<IndexSet<_>>().into_iter();
    texts
        .filter(|text| !fonts.can_draw(text))
        .map(|text| format!("“{text}” prints with empty boxes: no font on this device has all its letters."))
        .collect()
}

fn pages(
    handouts: &Handouts,
    wanted: &[Printout],
    photos: &[Photo],
    paper: Paper,
    fonts: &Fonts,
) -> Result<Vec<Page>, PrintError> {
    let mut pages = Vec::new();
    for printout in Printout::ALL.into_iter().filter(|printout| wanted.contains(printout)) {
        pages.extend(match printout {
            Printout::Cards => cards::pages(handouts, paper, fonts),
            Printout::Units => {
                [units::pages(&handouts.sides, photos, paper, fonts), records::pages(handouts, paper)]
                    .concat()
            }
            Printout::Buildings => buildings::pages(&handouts.models, paper),
            Printout::Ruler => handouts.ruler.iter().flat_map(|it| ruler::pages(it, paper)).collect(),
            Printout::Reference => reference::pages(handouts, paper, fonts),
            Printout::TableCards => table_cards::pages(&handouts.title, &handouts.table_cards, paper, fonts),
        });
    }
    match (pages.len(), wanted) {
        (0, [only]) => Err(PrintError::Nothing(only.why_empty())),
        (0, _) => Err(PrintError::Nothing("There is nothing to print.")),
        (count, _) if count > MOST_PAGES => Err(PrintError::TooLong),
        _ => Ok(pages),
    }
}

#[cfg(test)]
mod club_tests;
#[cfg(test)]
mod tests;
