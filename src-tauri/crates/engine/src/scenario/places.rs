//! Going through a scenario beside its schema, and naming its places as the editor does.

use std::borrow::Cow;

use serde_json::Value;

use super::shape::strings;
use crate::words;

/// The schema of an optional value's own type.
pub(super) fn unwrapped(schema: &Value) -> &Value {
    if schema["anyOf"][1]["type"] == "null" { &schema["anyOf"][0] } else { schema }
}

/// An enum's words and keys, each with its own schema if it has one.
pub(super) fn cases(schema: &Value) -> Vec<(&str, &Value)> {
    let Some(variants) = schema["oneOf"].as_array() else {
        return strings(&schema["enum"]).into_iter().map(|word| (word, &Value::Null)).collect();
    };
    let mut cases = Vec::new();
    for variant in variants {
        let keys = ["enum", "const", "required"].map(|key| strings(&variant[key])).concat();
        let own = if keys.len() == 1 { variant } else { &Value::Null };
        cases.extend(keys.into_iter().map(|key| (key, own)));
    }
    cases
}

pub(super) fn schema_at<'a>(schema: &'a Value, key: &str) -> &'a Value {
    let schema = unwrapped(schema);
    let mut tables = [schema].into_iter().chain(schema["oneOf"].as_array().into_iter().flatten());
    let own = tables.find_map(|it| it["properties"].get(key));
    own.or(schema.get("items")).unwrap_or(&schema["additionalProperties"])
}

/// What a list says of its texts holds for each of them.
pub(super) fn marked<'a>(item: &'a Value, list: &Value) -> Cow<'a, Value> {
    let mut item = Cow::Borrowed(item);
    for key in ["x-refers", "x-or", "x-text"] {
        if let Some(mark) = list.get(key).filter(|_| item.is_object()) {
            item.to_mut()[key] = mark.clone();
        }
    }
    item
}

pub(super) fn label(key: &str, schema: &Value) -> String {
    schema["title"].as_str().map_or_else(|| words::from_id(key), str::to_owned)
}

/// Gives every text with its schema, or that of its list.
pub(super) fn each_text(value: &mut Value, schema: &Value, visit: &mut dyn FnMut(&mut String, &Value)) {
    match value {
        Value::String(text) => visit(text, schema),
        Value::Array(items) => {
            let item = if schema["items"]["type"] == "string" { schema } else { &schema["items"] };
            items.iter_mut().for_each(|it| each_text(it, item, visit));
        }
        Value::Object(table) => {
            table.iter_mut().for_each(|(key, it)| each_text(it, schema_at(schema, key), visit));
        }
        _ => {}
    }
}

/// "Blue › Able › It starts in".
pub(super) fn place_in_words(path: &[String], file: &Value, root: &Value) -> String {
    let (mut value, mut schema, mut place) = (file, root, Vec::<String>::new());
    for key in path {
        let index = key.parse::<usize>().ok().filter(|_| value.is_array() || schema.get("items").is_some());
        let is_entry = index.is_some() || schema["additionalProperties"].is_object();
        let noun = words::capital(schema["x-item"].as_str().unwrap_or("no."));
        value = index.map_or(&value[key], |index| &value[index]);
        schema = schema_at(schema, key);
        let said = value.as_str().or(value.as_object().and_then(|it| Some(it.keys().next()?.as_str())));
        let case = cases(schema).into_iter().find(|(key, _)| Some(*key) == said).filter(|_| is_entry);
        match (value["name"].as_str().filter(|name| !name.trim().is_empty()), case, index) {
            // What follows is a place in the scenario as the variant leaves it.
            _ if schema["format"] == "changes" => (value, schema) = (file, root),
            (Some(name), ..) if is_entry => {
                place.pop();
                place.push(words::excerpt(name));
            }
            (_, Some((key, case)), _) => {
                place.pop();
                place.push(label(key, case));
            }
            (.., Some(index)) => {
                place.pop_if(|_| noun != "No.");
                place.push(format!("{noun} {}", index + 1));
            }
            _ if is_entry => {}
            _ => place.push(label(key, schema)),
        }
    }
    place.join(" › ")
}
