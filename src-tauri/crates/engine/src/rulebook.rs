//! A rule in words, with the numbers of the battle in hand.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Rule {
    pub id: String,
    pub title: String,
    pub paragraphs: Vec<String>,
    /// Rows that follow the paragraphs. The first has the headings.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub table: Option<Vec<Vec<String>>>,
}

pub fn rule(id: &'static str, title: &'static str, paragraphs: impl IntoIterator<Item = String>) -> Rule {
    let paragraphs = paragraphs.into_iter().collect();
    Rule { id: id.to_owned(), title: title.to_owned(), paragraphs, table: None }
}

impl Rule {
    pub fn with_table(self, headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Rule {
        let headings = headings.iter().map(|&heading| heading.to_owned()).collect();
        Rule { table: Some([headings].into_iter().chain(rows).collect()), ..self }
    }
}
