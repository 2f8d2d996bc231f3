//! A story quotes its scenario's figures, as in "after {last_turn:turn}", so that they cannot go stale.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::places::each_text;
use super::{Fault, typed};
use crate::script::parts;
use crate::words;

/// An item of a list is named by its id, its type or its place.
fn child<'a>(value: &'a Value, key: &str) -> Option<&'a Value> {
    let Value::Array(items) = value else { return value.get(key) };
    items
        .iter()
        .find(|it| it["id"] == key || it["type"] == key)
        .or_else(|| items.get(key.parse::<usize>().ok()?))
}

/// A list of numbers is given in full, and any other is counted. A noun after a colon agrees with the number.
fn figure(quote: &str, file: &Value) -> Option<String> {
    let (path, noun) = quote.split_once(':').unwrap_or((quote, ""));
    let number = match path.trim().split('.').try_fold(file, child)? {
        Value::Array(items) if items.first().is_some_and(Value::is_number) => {
            return Some(items.iter().map(Value::to_string).collect::<Vec<_>>().join(", "));
        }
        Value::Array(items) => items.len().to_string(),
        Value::Number(number) => number.to_string(),
        Value::String(text) => text.clone(),
        _ => return None,
    };
    Some(match (noun.trim(), number.parse::<u64>()) {
        ("", _) | (_, Err(_)) => number,
        (noun, Ok(number)) => words::count(number, noun),
    })
}

/// Braces that name no figure stay as they are, since older files may have them as plain text.
pub fn with_figures(text: &str, file: &Value) -> String {
    let quoted = |quote| figure(quote, file).unwrap_or_else(|| format!("{{{quote}}}"));
    parts(text).map(|(plain, quote)| [plain, &quote.map(quoted).unwrap_or_default()].concat()).collect()
}

pub(super) fn first_unknown<'a>(text: &'a str, file: &Value) -> Option<&'a str> {
    parts(text).filter_map(|(_, quote)| quote).find(|quote| figure(quote, file).is_none())
}

fn has_braces(value: &Value) -> bool {
    match value {
        Value::String(text) => text.contains('{'),
        Value::Array(items) => items.iter().any(has_braces),
        Value::Object(table) => table.values().any(has_braces),
        _ => false,
    }
}

/// A complete scenario as its game's type, with the figures in its stories filled in.
pub fn typed_with_figures<T: DeserializeOwned>(file: &Value, schema: &Value) -> Result<T, Vec<Fault>> {
    typed(filled(file, schema).as_ref().unwrap_or(file))
}

fn filled(file: &Value, schema: &Value) -> Option<Value> {
    let mut filled = has_braces(file).then(|| file.clone())?;
    each_text(&mut filled, schema, &mut |text, schema| {
        if text.contains('{') && schema["x-text"] == "story" {
            *text = with_figures(text, file);
        }
    });
    Some(filled)
}
