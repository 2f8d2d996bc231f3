//! What an editor says is wrong with a draft, and at which field.

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::Fault;
use super::places::{place_in_words, schema_at, unwrapped};
use crate::words;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Warning {
    /// Keys and places in lists, from the top of the draft.
    pub path: Vec<String>,
    /// The same, as the editor names it.
    pub place: String,
    /// It reads on from the place and a colon.
    pub text: String,
    /// It is a fault: the scenario cannot be played until it is mended.
    pub blocks: bool,
    /// The form has no such key, so all that can be done is to drop it.
    pub is_stray: bool,
}

impl Warning {
    pub(super) fn of(fault: Fault, blocks: bool, file: &Value, schema: &Value) -> Warning {
        let field = fault.path.iter().fold(schema, |it, key| match it["format"].as_str() {
            Some("changes") => schema_at(schema, key),
            _ => schema_at(it, key),
        });
        let is_typed = unwrapped(field)["format"] == "formula" || field.get("x-text").is_some();
        Warning {
            is_stray: fault.message.starts_with("unknown key"),
            place: place_in_words(&fault.path, file, schema),
            text: words::sentence(&for_a_player(fault.message, is_typed)),
            path: fault.path,
            blocks,
        }
    }

    /// A sentence for each that stops play.
    pub fn faults(all: &[Warning]) -> Vec<String> {
        all.iter().filter(|it| it.blocks).map(Warning::sentence).collect()
    }

    pub fn sentence(&self) -> String {
        if self.place.is_empty() {
            words::capital(&self.text)
        } else {
            format!("{}: {}", self.place, self.text)
        }
    }
}

/// A file's author is told which ids there are. A player has a picker, and has never seen an id.
fn for_a_player(message: String, is_typed: bool) -> String {
    let unknown = message.strip_prefix("unknown ").and_then(|rest| rest.split_once(" “"));
    match unknown.and_then(|(what, rest)| Some((what, rest.split_once('”')?))) {
        None => {
            let is_a_key = |word: &&str| word.starts_with('(') && word.ends_with(')') && word.contains('_');
            message.split(' ').filter(|word| !is_a_key(word)).collect::<Vec<_>>().join(" ")
        }
        Some(("key" | "choice", _)) => message,
        Some((what, ("", _))) => format!("choose a {what}"),
        Some((what, (word, rest))) if is_typed || ["name", "word"].contains(&what) => {
            format!("the scenario has nothing called “{word}”{}", if rest.ends_with('?') { rest } else { "" })
        }
        Some((what, _)) => format!("it names a {what} that is not in the scenario"),
    }
}

/// "Blue › Able › Quality: unknown choice…"
pub fn in_words(fault: &Fault, file: &Value, schema: &Value) -> String {
    let (place, message) = (place_in_words(&fault.path, file, schema), words::sentence(&fault.message));
    if place.is_empty() { words::capital(&message) } else { format!("{place}: {message}") }
}
