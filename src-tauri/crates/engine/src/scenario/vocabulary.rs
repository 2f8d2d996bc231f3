//! A scenario's own words, so that a player can write it without knowing an id or a formula's syntax.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::expression::{self, Call};
use super::places::{each_text, place_in_words, unwrapped};
use super::{Fault, with_figures};
use crate::words;

/// By kind, such as "side": each one's id and name.
pub type Names = BTreeMap<String, Vec<(String, String)>>;

/// The kind of the words that pick out units. A query takes any number of them, after its other arguments.
pub const UNITS: &str = "units";

/// What a game tells the editor, besides its schema. Each function takes a draft, which can have any shape.
#[derive(Debug, Clone, Copy)]
pub struct Editing {
    /// The sides of a scenario that is begun from nothing.
    pub blank_sides: fn() -> Value,
    pub names: fn(&Value) -> Names,
    /// Each query's name and its meaning, with the kind of each argument in braces. A `?` ends one that is true or false.
    pub queries: &'static [(&'static str, &'static str)],
    /// The paths of the figures that a story is offered.
    pub figures: &'static [&'static str],
    /// The JSON pointers of the keys whose default depends on another key.
    pub derived: &'static [&'static str],
    /// What is probably a slip, though it can be played.
    pub advice: fn(&Value) -> Vec<Fault>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct Vocabulary {
    #[ts(type = "Record<string, [string, string][]>")]
    pub names: Names,
    /// All that its formulas can ask.
    pub queries: Vec<Phrase>,
    /// What its stories can quote, and where each is.
    pub figures: Vec<(String, String)>,
    /// Each of its formulas in words, and each story with its figures.
    pub readings: BTreeMap<String, String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Phrase {
    pub name: String,
    pub arguments: Vec<String>,
    pub label: String,
    /// Words that pick out units follow its arguments.
    pub takes_units: bool,
    /// It is true or false.
    pub is_test: bool,
}

/// The id and name of each item of a table or a list. One that has no id goes by its name.
pub fn named(items: &Value) -> Vec<(String, String)> {
    let keyed = items.as_object().into_iter().flatten().map(|(id, it)| (Some(id.as_str()), it));
    let listed = items.as_array().into_iter().flatten().map(|it| (it["id"].as_str(), it));
    let name = |(id, item): (Option<&str>, &Value)| {
        let name = item["name"].as_str().filter(|it| !it.trim().is_empty());
        Some((id.or(name)?.to_owned(), name.or(id)?.to_owned()))
    };
    keyed.chain(listed).filter_map(name).collect()
}

pub(super) fn kinds(meaning: &str) -> Vec<&str> {
    crate::script::parts(meaning).filter_map(|(_, kind)| kind).collect()
}

impl Vocabulary {
    pub(super) fn of(file: &Value, schema: &Value, editing: &Editing) -> Vocabulary {
        let mut all = Vocabulary { names: (editing.names)(file), ..Vocabulary::default() };
        all.queries =
            editing.queries.iter().flat_map(|&(name, meaning)| all.phrases(name, meaning)).collect();
        for pattern in editing.figures {
            all.add_figures(&pattern.split('.').collect::<Vec<_>>(), file, schema);
        }
        let mut readings = BTreeMap::new();
        each_text(&mut file.clone(), schema, &mut |text, schema| {
            let reading = match &schema["x-text"] {
                _ if unwrapped(schema)["format"] == "formula" => {
                    expression::in_words(text, &|call| all.meaning(call, editing))
                }
                kind if kind == "story" && text.contains('{') => Some(with_figures(text, file)),
                _ => None,
            };
            readings.extend(reading.map(|it| (text.clone(), it)));
        });
        Vocabulary { readings, ..all }
    }

    fn of_kind(&self, kind: &str) -> &[(String, String)] {
        self.names.get(kind).map_or(&[], Vec::as_slice)
    }

    /// One for each way to fill in its arguments.
    fn phrases(&self, name: &str, meaning: &str) -> Vec<Phrase> {
        let bare = Phrase {
            name: name.to_owned(),
            arguments: Vec::new(),
            label: meaning.trim_end_matches('?').replace("{units}", "…"),
            takes_units: kinds(meaning).contains(&UNITS),
            is_test: meaning.ends_with('?'),
        };
        let mut phrases = vec![bare];
        for kind in kinds(meaning).into_iter().filter(|&kind| kind != UNITS) {
            for phrase in std::mem::take(&mut phrases) {
                phrases.extend(self.of_kind(kind).iter().map(|(id, name)| Phrase {
                    arguments: [&phrase.arguments[..], std::slice::from_ref(id)].concat(),
                    label: words::capital(&phrase.label.replacen(&format!("{{{kind}}}"), name, 1)),
                    ..phrase.clone()
                }));
            }
        }
        phrases
    }

    fn meaning(&self, Call { name, arguments }: &Call, editing: &Editing) -> Option<String> {
        let name_of = |kind: &str, id: &str| Some(self.of_kind(kind).iter().find(|it| it.0 == id)?.1.clone());
        let unit_word = |word: &String| match word.strip_prefix("not_") {
            Some(word) => Some(format!("not {}", name_of(UNITS, word)?)),
            None => name_of(UNITS, word),
        };
        editing.queries.iter().filter(|(known, _)| known == name).find_map(|(_, meaning)| {
            let (mut said, mut arguments) = (String::new(), arguments.iter());
            for (plain, kind) in crate::script::parts(meaning.trim_end_matches('?')) {
                said += plain;
                said += &match kind {
                    None => String::new(),
                    Some(UNITS) if arguments.len() == 0 => "any".to_owned(),
                    Some(UNITS) => arguments.by_ref().map(unit_word).collect::<Option<Vec<_>>>()?.join(", "),
                    Some(kind) => name_of(kind, arguments.next()?)?,
                };
            }
            (arguments.len() == 0).then_some(said)
        })
    }

    /// A figure that is nothing is not worth quoting.
    fn add_figures(&mut self, pattern: &[&str], file: &Value, schema: &Value) {
        let mut found = vec![(file, Vec::<String>::new(), Vec::<String>::new())];
        for step in pattern {
            for (value, path, quote) in std::mem::take(&mut found) {
                let keyed = value.as_object().into_iter().flatten().map(|(key, it)| (key.clone(), it));
                let listed = (0..).zip(value.as_array().into_iter().flatten());
                for (key, it) in keyed.chain(listed.map(|(at, it): (u32, _)| (at.to_string(), it))) {
                    let id = it["id"].as_str().or(it["type"].as_str()).filter(|_| value.is_array());
                    if step.split('|').any(|it| it == "*" || it == key) {
                        let quote = [&quote[..], &[id.unwrap_or(&key).to_owned()]].concat();
                        found.push((it, [&path[..], &[key]].concat(), quote));
                    }
                }
            }
        }
        for (_, path, quote) in found.into_iter().filter(|(it, ..)| !it.is_null() && **it != 0) {
            self.figures.push((format!("{{{}}}", quote.join(".")), place_in_words(&path, file, schema)));
        }
    }
}
