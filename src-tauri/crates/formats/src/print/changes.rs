//! Where a rule's words differ from the standard rule's. Comparing the words means that a new rule needs nothing here.

use std::collections::HashSet;

use adjutant_engine::rulebook::Rule;

/// A rule as the standard rules have it. One that they lack is empty.
#[derive(Default)]
pub(super) struct Standard<'a> {
    sentences: HashSet<&'a str>,
    rows: &'a [Vec<String>],
}

impl<'a> Standard<'a> {
    pub fn of(rule: &'a Rule) -> Standard<'a> {
        let rows = rule.table.as_deref().unwrap_or_default();
        let prose = rule.paragraphs.iter().chain(rows.iter().flatten().filter(|cell| is_prose(cell)));
        Standard { sentences: prose.flat_map(|text| sentences(text)).collect(), rows }
    }

    /// None if the paragraph is standard. Otherwise, for each word, whether it stands in place of another.
    pub fn words_changed(&self, paragraph: &str) -> Option<Vec<bool>> {
        let is_standard = |sentence: &str| self.sentences.contains(sentence);
        if sentences(paragraph).all(is_standard) {
            return None;
        }
        let changed = |sentence: &str| {
            let words: Vec<&str> = sentence.split_whitespace().collect();
            let differences = |other: &&str| {
                let other: Vec<&str> = other.split_whitespace().collect();
                (other.len() == words.len()).then(|| words.iter().zip(other).map(|(a, b)| *a != b).collect())
            };
            let count = |words: &Vec<bool>| words.iter().filter(|&&differs| differs).count();
            let nearest =
                self.sentences.iter().filter_map(differences).min_by_key(|it| (count(it), it.clone()));
            // A sentence that is new has no word to single out.
            nearest.filter(|it| 2 * count(it) <= words.len()).unwrap_or_else(|| vec![false; words.len()])
        };
        Some(sentences(paragraph).flat_map(changed).collect())
    }

    /// The same for a table's row, which is known by its first cell.
    pub fn row_changed(&self, row: &[String]) -> Option<Vec<bool>> {
        if self.rows.iter().any(|it| it == row) {
            return None;
        }
        let same = self.rows.iter().find(|it| it.first() == row.first() && it.len() == row.len());
        let changed = |(place, cell): (usize, &String)| {
            let all = |differs| vec![differs; cell.split_whitespace().count()];
            match is_prose(cell) {
                true => self.words_changed(cell).unwrap_or_else(|| all(false)),
                false => all(same.is_some_and(|it| it[place] != *cell)),
            }
        };
        Some(row.iter().enumerate().flat_map(changed).collect())
    }
}

fn is_prose(cell: &str) -> bool {
    cell.ends_with('.')
}

fn sentences(paragraph: &str) -> impl Iterator<Item = &str> {
    paragraph.split_inclusive(". ").map(str::trim)
}
