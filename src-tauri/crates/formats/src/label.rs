//! What each of our own JSON files says of itself. It is read first and alone, so that a newer file is told from a broken one.

use serde::Deserialize;
use serde_json::Value;

/// A kind of file, and the latest format of it.
pub struct Label {
    pub kind: &'static str,
    pub format: u64,
    /// "a battle".
    pub in_words: &'static str,
}

#[derive(Deserialize)]
struct Stated {
    adjutant: Option<Value>,
    format: Option<Value>,
}

/// The kind that a file says it is. One that is broken still tells, if the label comes first.
pub fn kind_of(text: &str) -> Option<String> {
    let start: String = text.chars().take(200).filter(char::is_ascii_graphic).collect();
    match start.split_once(r#"{"adjutant":""#).and_then(|(_, rest)| rest.split_once('"')) {
        Some((kind, _)) => Some(kind.to_owned()),
        None => Some(serde_json::from_str::<Stated>(text).ok()?.adjutant?.as_str()?.to_owned()),
    }
}

impl Label {
    /// The error is the end of a sentence: "it is cut short".
    pub fn check(&self, text: &str) -> Result<(), String> {
        let stranger = format!("it is not {} saved by Adjutant", self.in_words);
        let stated: Stated = serde_json::from_str(text).map_err(|why| match why.is_eof() {
            true if text.trim().is_empty() => "it is empty".to_owned(),
            true => "it is cut short".to_owned(),
            false => format!("{stranger} ({why})"),
        })?;
        match stated.format.and_then(|format| format.as_u64()) {
            _ if stated.adjutant != Some(self.kind.into()) => Err(stranger),
            Some(format) if format > self.format => Err(format!(
                "it is format {format}, from a newer Adjutant; this one reads up to {}",
                self.format
            )),
            _ => Ok(()),
        }
    }
}
