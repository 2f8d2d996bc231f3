//! The battle and its rules in words. The rules hand over typed values, and the sentences are made here.
//! Only refusals and a scenario's faults are worded elsewhere.

pub(crate) mod by_hand;
pub(crate) mod campaign;
pub(crate) mod cards;
pub(crate) mod chain;
pub(crate) mod handouts;
pub(crate) mod hidden;
pub(crate) mod log;
pub(crate) mod markers;
pub(crate) mod people;
pub(crate) mod places;
pub(crate) mod prompts;
mod reference;
pub(crate) mod result;
pub(crate) mod roll_form;
pub(crate) mod rulebook;
mod ruler;
pub(crate) mod script;
pub(crate) mod solo;
pub(crate) mod table_changes;
pub(crate) mod tactics;
pub(crate) mod terms;
pub(crate) mod wounded;

use adjutant_engine::log::{Line, LineKind, TableChange};
use adjutant_engine::words::says;

use crate::{SideRef, UnitRef};

impl UnitRef<'_> {
    pub(crate) fn says(self, predicate: &str) -> String {
        says(&self.name(), predicate)
    }

    pub(crate) fn line(self, kind: LineKind, predicate: &str) -> Line {
        Line::new(kind, self.spec.side, self.says(predicate))
    }

    pub(crate) fn table_change(self, text: &str) -> TableChange {
        TableChange::new(self.name(), text).to_unit(self.id)
    }
}

impl SideRef<'_> {
    pub(crate) fn says(self, predicate: &str) -> String {
        says(&self.name, predicate)
    }
}

/// The words of the entries that are true.
fn those_that_hold<const N: usize>(entries: [(bool, &'static str); N]) -> impl Iterator<Item = &'static str> {
    entries.into_iter().filter_map(|(holds, words)| holds.then_some(words))
}

/// The sentences that apply, as one paragraph.
fn paragraph(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// "the souk", but "Old mill" as it is, since that may be a proper name.
fn after_a_word(name: &str) -> String {
    name.strip_prefix("The ").map_or(name.to_owned(), |rest| format!("the {rest}"))
}
