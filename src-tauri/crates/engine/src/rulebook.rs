//! A rule in words, with the numbers of the battle in hand.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Rule {
    pub id: String,
    pub title: String,
    pub paragraphs: Vec<String>,
}

pub fn rule(id: &'static str, title: &'static str, paragraphs: impl IntoIterator<Item = String>) -> Rule {
    Rule { id: id.to_owned(), title: title.to_owned(), paragraphs: paragraphs.into_iter().collect() }
}
