//! The converter, reached through the worker, which loads it when it is first needed.

use adjutant_formats::converter::{Converted, Converter, PrintOrder, Unconverted};
use adjutant_formats::photo::Photo;
use adjutant_formats::print::Pdf;
use adjutant_formats::roster::{List, Picks};
use adjutant_formats::table_photo::Framing;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Nothing, until the module is loaded. The worker then makes the request again.
    /// It throws if the module panics, as some libraries do on a damaged file.
    #[wasm_bindgen(catch, js_name = adjutantConvert)]
    fn convert(job: &str, input: &[u8]) -> Result<Option<String>, JsValue>;
}

const NOT_LOADED: &str =
    "Imports, photos and printing have not been downloaded yet. Go online once, and try again.";
const DAMAGED: &str = "A file is damaged, and cannot be read. Save it again from the program that made it.";

fn failed(why: serde_json::Error) -> Unconverted {
    Unconverted::Failed(format!("The converter was not understood: {why}."))
}

fn ask<T: DeserializeOwned>(job: &str, input: &[u8]) -> Converted<T> {
    let answer = convert(job, input).map_err(|_| Unconverted::Unfit(DAMAGED.to_owned()))?;
    let answer = answer.ok_or_else(|| Unconverted::Failed(NOT_LOADED.to_owned()))?;
    serde_json::from_str(&answer).map_err(failed)?
}

pub struct SecondModule;

impl Converter for SecondModule {
    fn text(&self, file: &[u8]) -> Converted<String> {
        ask("text", file)
    }

    fn roster(&self, file: &[u8], picks: &Picks) -> Converted<List> {
        ask(&format!("roster {}", serde_json::to_string(picks).map_err(failed)?), file)
    }

    fn photo(&self, file: &[u8]) -> Converted<Photo> {
        ask("photo", file)
    }

    fn plan(&self, file: &[u8], framing: Framing) -> Converted<Photo> {
        ask(&format!("plan {}", serde_json::to_string(&framing).map_err(failed)?), file)
    }

    fn pdf(&self, order: &PrintOrder) -> Converted<Pdf> {
        ask("pdf", &serde_json::to_vec(order).map_err(failed)?)
    }
}
