//! A changed byte mostly breaks a file's syntax, and so tries nothing behind the parser. So an input can also be the
//! number of a sample and a few edits to its values. libFuzzer changes those bytes as it does any others.

use std::collections::{BTreeMap, BTreeSet};

use adjutant_engine::dice::{Dice, Stream};
use serde_json::{Value, json};

/// Starts such an input. No text does.
pub const MARK: u8 = 0xfd;
/// The bytes of one edit, which seed its choices. Zeros make none.
pub const SIZE: usize = 4;
const MOST_EDITS: usize = 6;

const NUMBERS: &str = "0 1 2 3 4 5 7 12 20 -1 -99 99 100 255 256 999 1000 65535 999999 2147483647 -2147483648 \
    4294967295 9223372036854775807 18446744073709551615 0.5 0.000001 1e308 999999.999999";
const MARKS: &str = " \n\t\0\"/-+,.;:=*()<>[]{}|x×½第İ😀\u{a0}\u{feff}";

#[derive(Clone, Copy)]
pub enum Syntax {
    /// The whole file is one string.
    Text,
    Toml,
    Json,
}

pub struct Editor {
    syntax: Syntax,
    /// Each sample, with a JSON pointer to every value in it.
    samples: Vec<(Value, Vec<String>)>,
    /// Where else in the samples a key is used, which gives values that might be taken for it.
    uses: BTreeMap<String, Vec<(usize, String)>>,
    numbers: Vec<&'static str>,
    marks: Vec<&'static str>,
    /// All those of the samples.
    words: Vec<String>,
}

fn pointers(value: &Value, pointer: String, all: &mut Vec<String>) {
    match value {
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(nth, it)| pointers(it, format!("{pointer}/{nth}"), all))
        }
        Value::Object(fields) => {
            fields.iter().for_each(|(key, it)| pointers(it, format!("{pointer}/{key}"), all))
        }
        _ => {}
    }
    all.push(pointer);
}

/// "units/" for any of a list of units.
fn key_of(pointer: &str) -> String {
    match pointer.rsplit_once('/') {
        Some((list, nth)) if nth.parse::<usize>().is_ok() => key_of(list) + "/",
        last => last.unwrap_or_default().1.to_owned(),
    }
}

/// TOML has no null.
pub fn to_toml(value: &Value) -> Vec<u8> {
    fn convert(value: &Value) -> Option<toml::Value> {
        Some(match value {
            Value::Array(items) => toml::Value::Array(items.iter().filter_map(convert).collect()),
            Value::Object(fields) => toml::Value::Table(
                fields.iter().filter_map(|(key, it)| Some((key.clone(), convert(it)?))).collect(),
            ),
            _ => toml::Value::try_from(value).ok()?,
        })
    }
    convert(value).and_then(|it| toml::to_string(&it).ok()).unwrap_or_default().into()
}

fn one_of<'a, T>(rng: &mut Stream, items: &'a [T]) -> &'a T {
    rng.pick(items).unwrap()
}

impl Editor {
    pub fn new(syntax: Syntax, files: &[Vec<u8>]) -> Editor {
        let (mut samples, mut uses, mut words) = (Vec::new(), BTreeMap::<_, Vec<_>>::new(), BTreeSet::new());
        for text in files.iter().map(|it| String::from_utf8_lossy(it)) {
            let value = match syntax {
                Syntax::Text => json!(text),
                Syntax::Toml => toml::from_str(&text).unwrap(),
                Syntax::Json => serde_json::from_str(&text).unwrap(),
            };
            let mut places = Vec::new();
            pointers(&value, String::new(), &mut places);
            places
                .iter()
                .for_each(|it| uses.entry(key_of(it)).or_default().push((samples.len(), it.clone())));
            samples.push((value, places));
            let all = text.split(|c: char| !c.is_ascii_alphabetic() && c != '_');
            words.extend(all.filter(|it| (1..30).contains(&it.len())).map(str::to_owned));
        }
        let (numbers, marks) = (NUMBERS.split(' ').collect(), MARKS.split_inclusive(|_| true).collect());
        Editor { syntax, samples, uses, numbers, marks, words: words.into_iter().collect() }
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.numbers.iter().chain(&self.marks).copied().chain(self.words.iter().map(String::as_str))
    }

    pub fn file(&self, sample: u8, edits: &[u8]) -> Vec<u8> {
        let (sample, places) = &self.samples[usize::from(sample) % self.samples.len()];
        let mut value = sample.clone();
        let seeds = edits.chunks(SIZE).map(|it| it.iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte)));
        for seed in seeds.filter(|&it| it > 0).take(MOST_EDITS) {
            let rng = &mut Dice::new(seed).for_random_play();
            self.edit(&mut value, one_of::<String>(rng, places), rng);
        }
        match (self.syntax, value) {
            (Syntax::Text, Value::String(text)) => text.into(),
            (Syntax::Toml, value) => to_toml(&value),
            (_, value) => value.to_string().into(),
        }
    }

    /// None if an earlier edit has taken the place away.
    fn edit(&self, file: &mut Value, pointer: &str, rng: &mut Stream) -> Option<()> {
        // What follows a changed entry of a battle's log seldom fits it, and then the battle is refused.
        let entry = pointer.strip_prefix("/log/").and_then(|it| it.split('/').next()?.parse::<usize>().ok());
        if let Some(entry) = entry.filter(|_| rng.one_in(2)) {
            file.get_mut("log")?.as_array_mut()?.truncate(entry + 1);
        }
        let (sample, place) = one_of(rng, &self.uses[&key_of(pointer)]);
        let other = self.samples[*sample].0.pointer(place)?;
        let number: Value = serde_json::from_str(one_of::<&str>(rng, &self.numbers)).unwrap();
        let kind = if let Syntax::Text = self.syntax { 15 } else { rng.below(16) };
        match (kind, file.pointer_mut(pointer)?) {
            (0, value) => {
                *value = one_of(rng, &[json!(null), json!(""), json!([]), json!({}), number]).clone()
            }
            (1 | 2, _) => {
                let (parent, key) = pointer.rsplit_once('/')?;
                match file.pointer_mut(parent)? {
                    Value::Array(items) => drop(items.remove(key.parse().ok()?)),
                    parent => drop(parent.as_object_mut()?.shift_remove(key)),
                }
            }
            (3..7, value) if value != other => *value = other.clone(),
            (_, Value::Bool(on)) => *on = !*on,
            (_, Value::String(text)) => self.splice(text, rng),
            (_, value @ (Value::Null | Value::Number(_))) => *value = number,
            (_, Value::Array(items)) => {
                let (item, at) = (rng.pick(other.as_array()?)?, rng.below(items.len() as u32 + 1) as usize);
                items.splice(at..at, vec![item.clone(); if kind == 7 { 40 } else { 1 }]);
            }
            (_, Value::Object(fields)) => {
                for (key, value) in other.as_object()? {
                    fields.entry(key).or_insert_with(|| value.clone());
                }
            }
        }
        Some(())
    }

    fn splice(&self, text: &mut String, rng: &mut Stream) {
        let at = text.floor_char_boundary(rng.below(text.len() as u32 + 1) as usize);
        let end = text.floor_char_boundary(at + rng.below(40) as usize);
        let next = |from: usize, is_it: &dyn Fn(char) -> bool| {
            text[from..].find(is_it).map_or(text.len(), |it| from + it)
        };
        let run = |is_it: fn(char) -> bool| next(at, &is_it)..next(next(at, &is_it), &|c| !is_it(c));
        let (range, new) = match rng.below(8) {
            0..3 => (run(|c| c.is_ascii_digit()), one_of(rng, &self.numbers).to_string()),
            3 | 4 => (run(char::is_alphabetic), one_of(rng, &self.words).clone()),
            5 | 6 => (at..at, one_of(rng, &self.marks).to_string()),
            _ => (
                at..end,
                text[at..end].repeat(*one_of(rng, &[0, 0, 2, if text.len() < 20_000 { 300 } else { 1 }])),
            ),
        };
        text.replace_range(range, &new);
    }
}
