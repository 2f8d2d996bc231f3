//! The score, in a sentence and term by term.

use super::Table;

/// The points of a side and its allies. They are text, since a game may have fractions.
#[derive(Debug, Clone, PartialEq)]
pub struct Tally {
    pub name: String,
    /// What scored, and how much.
    pub terms: Vec<(String, String)>,
    pub total: String,
}

pub(super) fn sentence(tallies: &[Tally]) -> Option<String> {
    let each: Vec<String> = tallies.iter().map(|it| format!("{} for {}", it.total, it.name)).collect();
    (!each.is_empty()).then(|| format!("The score is {}.", crate::words::list(each)))
}

pub(super) fn table(tallies: &[Tally]) -> Option<Table> {
    let rows = tallies.iter().flat_map(|Tally { name, terms, total }| {
        let terms = terms.iter().map(|(label, points)| vec![String::new(), label.clone(), points.clone()]);
        [vec![name.clone(), "In all".to_owned(), total.clone()]].into_iter().chain(terms)
    });
    (!tallies.is_empty()).then(|| Table::new("Score", &["Side", "For", "Points"], rows))
}
