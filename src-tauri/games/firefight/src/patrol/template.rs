//! A patrol's scenario is pieced together from parts, in which `$words` stand for what was rolled.

use adjutant_engine::words::capital;
use serde_json::{Map, Value};

/// Tables are joined key by key, and lists end to end.
pub(super) fn merge(file: &mut Value, part: &Value) {
    match (file, part) {
        (_, Value::Null) => {}
        (Value::Object(file), Value::Object(part)) => {
            part.iter().for_each(|(key, value)| merge(file.entry(key).or_insert(Value::Null), value));
        }
        (Value::Array(file), Value::Array(part)) => file.extend_from_slice(part),
        (file, part) => file.clone_from(part),
    }
}

/// A player's name for something, fit for a story, where braces would quote a figure.
pub(super) fn quotable(name: &str) -> String {
    name.trim().replace('{', "(").replace('}', ")")
}

#[derive(Clone, Default)]
pub(super) struct Words(Map<String, Value>);

impl Words {
    pub fn set(&mut self, word: &str, value: impl Into<Value>) {
        self.0.insert(word.to_owned(), value.into());
    }

    /// `$Word` is `$word` with a capital.
    fn get(&self, word: &str) -> Option<Value> {
        Some(match self.0.get(&word.to_lowercase())? {
            Value::String(text) if word.starts_with(char::is_uppercase) => capital(text).into(),
            value => value.clone(),
        })
    }

    /// In one pass, so that a `$` in a player's own words stays as it is.
    fn fill_text(&self, text: &str) -> String {
        let mut parts = text.split('$');
        let mut filled = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let end = part.find(|it: char| !it.is_ascii_alphabetic() && it != '_').unwrap_or(part.len());
            filled += &match self.get(&part[..end]) {
                Some(Value::String(word)) => word,
                Some(number) => number.to_string(),
                None => format!("${}", &part[..end]),
            };
            filled += &part[end..];
        }
        filled
    }

    /// A word that stands alone keeps its type. If it is null its key goes, and so does an item that had no other.
    pub fn fill(&self, part: &Value) -> Value {
        match part {
            Value::String(text) => {
                let alone = text.strip_prefix('$').and_then(|word| self.get(word));
                alone.unwrap_or_else(|| self.fill_text(text).into())
            }
            Value::Array(items) => {
                let is_kept = |item: &Value| item.as_object().is_none_or(|it| !it.is_empty());
                items.iter().map(|it| self.fill(it)).filter(is_kept).collect()
            }
            Value::Object(table) => {
                table.iter().map(|(key, it)| (key, self.fill(it))).filter(|it| !it.1.is_null()).collect()
            }
            _ => part.clone(),
        }
    }
}
