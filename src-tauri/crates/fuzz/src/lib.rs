//! The fuzz targets. A reader may refuse an input, but neither it nor what follows may panic.

mod edits;
mod files;
pub mod on_the_map;
mod requests;
mod samples;
mod typed;

use std::borrow::Cow;

use edits::{Editor, Syntax};
pub use samples::files_in;

pub struct Target {
    pub name: &'static str,
    syntax: Syntax,
    /// Good inputs, from the project's own files.
    samples: fn() -> Vec<Vec<u8>>,
    /// Reads an input, uses it if it is taken, and says whether it was.
    takes: fn(&[u8]) -> bool,
}

const fn target(
    name: &'static str,
    syntax: Syntax,
    samples: fn() -> Vec<Vec<u8>>,
    takes: fn(&[u8]) -> bool,
) -> Target {
    Target { name, syntax, samples, takes }
}

pub const TARGETS: [Target; 11] = [
    target("lengths", Syntax::Text, || samples::lines("lengths.txt"), typed::length),
    target("dice", Syntax::Text, || samples::lines("dice.txt"), typed::dice),
    target("formulas", Syntax::Text, || samples::lines("formulas.txt"), typed::formula),
    target("rosters", Syntax::Text, samples::rosters, files::roster),
    target("pasted-lists", Syntax::Text, || files_in("tests/fuzz/pasted-lists"), files::roster),
    target("scenarios", Syntax::Toml, samples::scenarios, files::scenario),
    target("rule-sets", Syntax::Toml, samples::rule_sets, files::rule_set),
    target("battle-files", Syntax::Json, samples::battles, requests::battle_file),
    target("campaign-files", Syntax::Json, samples::campaigns, requests::campaign_file),
    target("force-files", Syntax::Json, samples::forces, requests::force_file),
    target("requests", Syntax::Json, || samples::lines("requests.jsonl"), requests::requests),
];

/// A target with its samples loaded.
pub struct Reader {
    pub samples: Vec<Vec<u8>>,
    takes: fn(&[u8]) -> bool,
    editor: Editor,
}

impl Reader {
    pub fn named(name: &str) -> Option<Reader> {
        let target = TARGETS.iter().find(|it| it.name == name)?;
        let samples = (target.samples)();
        Some(Reader { editor: Editor::new(target.syntax, &samples), samples, takes: target.takes })
    }

    /// Each sample as it is, unless it is too long for changes of bytes to get far, and as a start for edits.
    pub fn seeds(&self) -> Vec<Vec<u8>> {
        let whole = self.samples.iter().filter(|it| it.len() < 4096).cloned();
        whole
            .chain((0..self.samples.len()).map(|nth| Reader::edited(nth as u8, &[0; 2 * edits::SIZE])))
            .collect()
    }

    /// In libFuzzer's format.
    pub fn dictionary(&self) -> String {
        let escaped = |word: &str| word.bytes().map(|byte| format!("\\x{byte:02x}")).collect::<String>();
        self.editor.words().map(|word| format!("\"{}\"\n", escaped(word))).collect()
    }

    /// The input that stands for a sample with edits. Any bytes will do for those.
    pub fn edited(sample: u8, edits: &[u8]) -> Vec<u8> {
        [&[edits::MARK, sample], edits].concat()
    }

    /// What the reader is given for an input.
    pub fn file<'a>(&self, input: &'a [u8]) -> Cow<'a, [u8]> {
        match input {
            [edits::MARK, sample, edits @ ..] => self.editor.file(*sample, edits).into(),
            _ => input.into(),
        }
    }

    pub fn takes(&self, file: &[u8]) -> bool {
        (self.takes)(file)
    }
}
