//! PDFs, made here because webviews on phones cannot print.

mod buildings;
mod fonts;
mod page;

use serde::Deserialize;
use ts_rs::TS;

pub use buildings::buildings;

const MOST_PAGES: usize = 200;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, TS)]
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

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum PrintError {
    #[error("There is no building to print.")]
    Nothing,
    #[error("That would take {0} pages, and the most is {MOST_PAGES}.")]
    TooLong(usize),
    #[error("The PDF could not be made: {0}.")]
    Failed(String),
}
