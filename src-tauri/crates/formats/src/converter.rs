//! The work that needs large libraries. The web app has it in a second module, so all that goes in and
//! comes out can be JSON.

use adjutant_engine::handouts::Handouts;
use adjutant_engine::text;
use serde::{Deserialize, Serialize};

use crate::photo::Photo;
use crate::print::{self, Paper, Pdf, PrintError, Printout};
use crate::roster::{self, List, Picks};
use crate::table_photo::{self, Framing};

pub trait Converter: Send + Sync {
    fn text(&self, file: &[u8]) -> Converted<String>;

    fn roster(&self, file: &[u8], picks: &Picks) -> Converted<List>;

    fn photo(&self, file: &[u8]) -> Converted<Photo>;

    fn plan(&self, file: &[u8], framing: Framing) -> Converted<Photo>;

    fn pdf(&self, order: &PrintOrder) -> Converted<Pdf>;
}

pub type Converted<T> = Result<T, Unconverted>;

#[derive(Debug, Serialize, Deserialize)]
pub enum Unconverted {
    /// What is wrong with what was given.
    Unfit(String),
    /// What went wrong in the converter.
    Failed(String),
}

#[derive(Serialize, Deserialize)]
pub struct PrintOrder {
    pub handouts: Handouts,
    pub printouts: Vec<Printout>,
    pub photos: Vec<Photo>,
    pub paper: Paper,
}

/// Does the work in the program that calls it.
pub struct BuiltIn;

impl Converter for BuiltIn {
    fn text(&self, file: &[u8]) -> Converted<String> {
        Ok(text::transcode(file).into_owned())
    }

    fn roster(&self, file: &[u8], picks: &Picks) -> Converted<List> {
        roster::read(file, picks).map_err(|why| Unconverted::Unfit(why.to_string()))
    }

    fn photo(&self, file: &[u8]) -> Converted<Photo> {
        Photo::read(file).map_err(|why| Unconverted::Unfit(why.to_string()))
    }

    fn plan(&self, file: &[u8], framing: Framing) -> Converted<Photo> {
        table_photo::straighten(file, framing).map_err(|why| Unconverted::Unfit(why.to_string()))
    }

    fn pdf(&self, PrintOrder { handouts, printouts, photos, paper }: &PrintOrder) -> Converted<Pdf> {
        print::print(handouts, printouts, photos, *paper).map_err(|why| match why {
            PrintError::Failed(_) => Unconverted::Failed(why.to_string()),
            _ => Unconverted::Unfit(why.to_string()),
        })
    }
}
