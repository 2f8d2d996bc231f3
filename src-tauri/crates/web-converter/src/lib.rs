//! The other end of the web app's `SecondModule`.
#![cfg(target_family = "wasm")]

use adjutant_formats::converter::{BuiltIn, Converter};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn convert(job: &str, input: &[u8]) -> Result<String, JsError> {
    let (job, details) = job.split_once(' ').unwrap_or((job, ""));
    Ok(match job {
        "plan" => serde_json::to_string(&BuiltIn.plan(input, serde_json::from_str(details)?)),
        "roster" => serde_json::to_string(&BuiltIn.roster(input, &serde_json::from_str(details)?)),
        "text" => serde_json::to_string(&BuiltIn.text(input)),
        "photo" => serde_json::to_string(&BuiltIn.photo(input)),
        "pdf" => serde_json::to_string(&BuiltIn.pdf(&serde_json::from_slice(input)?)),
        _ => return Err(JsError::new("no such job")),
    }?)
}
