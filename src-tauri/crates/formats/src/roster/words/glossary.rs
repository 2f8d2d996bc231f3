//! Finds known phrases in a name, however it is spaced or hyphenated.

use std::collections::HashMap;

use adjutant_engine::words::plain;
use serde::Deserialize;

/// The rest of a name is not looked at.
const MOST_LETTERS: usize = 160;
/// The most pieces in a phrase: "Sd.Kfz. 251" has three, and "M1903A4" four.
const LONGEST_PHRASE: usize = 6;

/// In lower case with single spaces, and without accents.
pub fn folded(text: &str) -> String {
    const ACCENTED: [(&str, &str); 12] = [
        ("àáâãäåą", "a"),
        ("çćč", "c"),
        ("èéêëę", "e"),
        ("ìíîï", "i"),
        ("ł", "l"),
        ("ñń", "n"),
        ("òóôõöø", "o"),
        ("śš", "s"),
        ("ß", "ss"),
        ("ùúûü", "u"),
        ("źżž", "z"),
        ("œ", "oe"),
    ];
    if text.len() <= MOST_LETTERS && text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return text.to_ascii_lowercase();
    }
    let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    let text = plain(&text.chars().take(MOST_LETTERS).filter(|c| !is_accent(c)).collect::<String>());
    if text.is_ascii() {
        return text;
    }
    let mut bare = String::new();
    for letter in text.chars() {
        match ACCENTED.iter().find(|(accented, _)| accented.contains(letter)) {
            Some((_, letters)) => bare += letters,
            None => bare.push(letter),
        }
    }
    bare
}

/// A name in pieces, cut at spaces and where letters meet digits. So "MP 40", "MP-40" and "MP40" are the same.
pub struct Pieces {
    joined: String,
    /// Where each piece starts, and where the last ends.
    bounds: Vec<usize>,
}

impl Pieces {
    pub fn of(text: &str) -> Pieces {
        let (mut joined, mut bounds) = (String::new(), Vec::new());
        let (mut was_digit, mut is_new) = (false, true);
        for letter in folded(text).chars() {
            if letter == ' ' {
                is_new = true;
                continue;
            }
            let is_digit = letter.is_ascii_digit();
            if is_new || is_digit != was_digit {
                bounds.push(joined.len());
            }
            // "7.5 cm" is not "75 cm".
            if is_new && is_digit && was_digit {
                joined.push('.');
            }
            joined.push(letter);
            (was_digit, is_new) = (is_digit, false);
        }
        bounds.push(joined.len());
        Pieces { joined, bounds }
    }

    fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    fn run(&self, start: usize, end: usize) -> &str {
        self.joined[self.bounds[start]..self.bounds[end]].trim_start_matches('.')
    }
}

/// Phrases that all mean one thing.
#[derive(Deserialize)]
pub struct Group<T> {
    #[serde(flatten)]
    sense: T,
    words: String,
}

/// The phrases of a list in the assets, which commas part.
pub fn phrases(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|phrase| !phrase.is_empty())
}

#[derive(Deserialize)]
#[serde(from = "Vec<Group<T>>")]
pub struct Glossary<T> {
    senses: Vec<T>,
    /// To the place of its sense.
    whole: HashMap<String, usize>,
    partial: Vec<Partial>,
}

/// A word with a star.
struct Partial {
    letters: String,
    more_before: bool,
    more_after: bool,
    sense: usize,
}

impl Partial {
    fn fits(&self, piece: &str) -> bool {
        match (self.more_before, self.more_after) {
            (true, true) => piece.contains(&self.letters),
            (true, false) => piece.ends_with(&self.letters),
            (false, _) => piece.starts_with(&self.letters),
        }
    }
}

/// A phrase that was found, from one piece up to another.
#[derive(Clone, Copy)]
struct Hit {
    start: usize,
    end: usize,
    sense: usize,
}

impl<T> From<Vec<Group<T>>> for Glossary<T> {
    fn from(groups: Vec<Group<T>>) -> Glossary<T> {
        let mut glossary = Glossary { senses: Vec::new(), whole: HashMap::new(), partial: Vec::new() };
        for (sense, group) in groups.into_iter().enumerate() {
            for phrase in phrases(&group.words) {
                let letters = Pieces::of(phrase).joined;
                let (more_before, more_after) = (phrase.starts_with('*'), phrase.ends_with('*'));
                if more_before || more_after {
                    glossary.partial.push(Partial { letters, more_before, more_after, sense });
                } else {
                    glossary.whole.entry(letters).or_insert(sense);
                }
            }
            glossary.senses.push(group.sense);
        }
        glossary
    }
}

impl<T> Glossary<T> {
    fn sense_of(&self, words: &Pieces, start: usize, end: usize) -> Option<usize> {
        let run = words.run(start, end);
        let singular = || self.whole.get(run.strip_suffix('s').filter(|singular| singular.len() > 1)?);
        let partial = || self.partial.iter().find(|partial| partial.fits(run)).map(|partial| partial.sense);
        self.whole.get(run).or_else(singular).copied().or_else(|| (end == start + 1).then(partial)?)
    }

    /// Less those that lie inside a longer one.
    fn hits(&self, words: &Pieces) -> Vec<Hit> {
        let mut hits: Vec<Hit> = Vec::new();
        for start in 0..words.len() {
            let covered = hits.last().map_or(start, |hit| hit.end.max(start));
            let mut ends = (covered + 1..=words.len().min(start + LONGEST_PHRASE)).rev();
            hits.extend(
                ends.find_map(|end| Some(Hit { start, end, sense: self.sense_of(words, start, end)? })),
            );
        }
        hits
    }

    /// Of the phrase in it whose group comes first.
    pub fn find(&self, words: &Pieces) -> Option<&T> {
        self.hits(words).iter().map(|hit| hit.sense).min().map(|sense| &self.senses[sense])
    }

    /// Of the phrase that it ends in.
    pub fn ending(&self, words: &Pieces) -> Option<&T> {
        self.hits(words).last().filter(|hit| hit.end == words.len()).map(|hit| &self.senses[hit.sense])
    }

    /// If it is one phrase and nothing more.
    pub fn whole(&self, words: &Pieces) -> Option<&T> {
        let is_whole = |hit: &&Hit| hit.start == 0 && hit.end == words.len();
        self.hits(words).first().filter(is_whole).map(|hit| &self.senses[hit.sense])
    }

    #[cfg(test)]
    pub fn senses(&self) -> &[T] {
        &self.senses
    }
}
