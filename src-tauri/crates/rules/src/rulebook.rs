//! A rule in words, with the numbers of the battle in hand.

use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Rule {
    pub id: &'static str,
    pub title: &'static str,
    pub paragraphs: Vec<String>,
}

pub(crate) fn rule(
    id: &'static str,
    title: &'static str,
    paragraphs: impl IntoIterator<Item = String>,
) -> Rule {
    Rule { id, title, paragraphs: paragraphs.into_iter().collect() }
}
