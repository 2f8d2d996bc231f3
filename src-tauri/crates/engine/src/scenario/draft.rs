//! A scenario in an editor. It may have faults, since half-done work must be kept too.

use serde_json::{Map, Value};

use super::form::label;
use super::reader::game_of;
use super::shape::strings;
use super::{Fault, Faults, Scenario, fill_in, toml_in, toml_out};
use crate::game::GameKind;
use crate::words;

/// Every key is spelled out, so that a form needs to know no default.
#[derive(Debug, Clone, PartialEq)]
pub struct Draft {
    game: GameKind,
    value: Value,
}

impl Draft {
    pub fn new(partial: Value, games: &[GameKind]) -> Result<Draft, Vec<Fault>> {
        Ok(Draft::of_game(game_of(&partial, games)?, partial))
    }

    /// Only the syntax and the game have to be right.
    pub fn read(bytes: &[u8], games: &[GameKind]) -> Result<Draft, Faults> {
        // Through a scenario where it can, which has mended "Veteran" and the like.
        let draft = |value: Value| {
            Scenario::from_partial(value.clone(), games)
                .map(|it| Draft::of(&it))
                .or_else(|_| Draft::new(value, games))
        };
        toml_in::read(bytes, draft)
    }

    pub fn of(scenario: &Scenario) -> Draft {
        Draft::of_game(scenario.game(), scenario.complete().clone())
    }

    pub fn of_game(game: GameKind, mut value: Value) -> Draft {
        (game.complete)(&mut value);
        spell_out(&mut value, (game.schema)());
        Draft { game, value }
    }

    pub fn game(&self) -> GameKind {
        self.game
    }

    pub fn value(&self) -> &Value {
        &self.value
    }

    pub fn name(&self) -> &str {
        self.value["name"].as_str().unwrap_or_default()
    }

    /// Only how it differs from the defaults.
    pub fn stated(&self) -> Value {
        let blank = Draft::of_game(self.game, Value::Object(Map::new()));
        let schema = (self.game.schema)();
        let mut stated =
            Value::Object(Map::from_iter([("format".to_owned(), crate::scenario::FORMAT.into())]));
        let pare_into = |stated: &mut Value, defaults: &Value| {
            let mut differences = pared(&self.value, defaults, schema);
            fill_in(&mut differences, stated);
            *stated = differences;
        };
        pare_into(&mut stated, &blank.value);
        // One default can depend on another key, as an attack's last round does.
        let implied = Draft::of_game(self.game, stated.clone());
        pare_into(&mut stated, &implied.value);
        stated
    }

    pub fn to_toml(&self) -> String {
        toml_out::write(&self.stated())
    }

    /// A sentence for each, which names its place as the editor does.
    pub fn faults(&self) -> Vec<String> {
        let schema = (self.game.schema)();
        let faults = Scenario::from_complete(self.value.clone(), &[self.game]).err().unwrap_or_default();
        faults.iter().take(20).map(|fault| in_words(fault, &self.value, schema)).collect()
    }
}

/// The values at a path such as `events|cards/*/effects`, where `*` is any key or place. A draft can have any shape.
pub fn each<'a>(file: &'a mut Value, path: &str) -> Vec<&'a mut Value> {
    path.split('/').fold(vec![file], |found, step| {
        let children = found.into_iter().flat_map(|value| match value {
            Value::Array(items) => {
                items.iter_mut().enumerate().map(|(at, it)| (at.to_string(), it)).collect()
            }
            Value::Object(table) => table.iter_mut().map(|(key, it)| (key.clone(), it)).collect(),
            _ => Vec::new(),
        });
        children
            .filter(|(key, _)| step.split('|').any(|it| it == "*" || it == key))
            .map(|(_, it)| it)
            .collect()
    })
}

fn schema_at<'a>(schema: &'a Value, key: &str) -> &'a Value {
    schema["properties"].get(key).or(schema.get("items")).unwrap_or(&schema["additionalProperties"])
}

/// What a key is taken for when it is left out.
fn default_of(schema: &Value) -> Value {
    match (schema.get("default"), &strings(&schema["type"])[..]) {
        (Some(default), _) => default.clone(),
        (None, ["array"]) => Value::Array(Vec::new()),
        (None, ["object"]) => Value::Object(Map::new()),
        _ => Value::Null,
    }
}

fn optional_keys(schema: &Value) -> impl Iterator<Item = (&String, &Value)> {
    let required = strings(&schema["required"]);
    schema["properties"]
        .as_object()
        .into_iter()
        .flatten()
        .filter(move |(key, _)| !required.contains(&key.as_str()))
}

pub fn spell_out(value: &mut Value, schema: &Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| spell_out(item, &schema["items"])),
        Value::Object(table) => {
            for (key, schema) in optional_keys(schema) {
                table.entry(key).or_insert_with(|| default_of(schema));
            }
            table.iter_mut().for_each(|(key, value)| spell_out(value, schema_at(schema, key)));
        }
        _ => {}
    }
}

/// Leaves out whatever `defaults` says too or, where that is silent, whatever the schema does.
fn pared(value: &Value, defaults: &Value, schema: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(|item| pared(item, &Value::Null, &schema["items"])).collect(),
        Value::Object(table) => {
            let is_default = |key: &String, value: &Value| match defaults.get(key) {
                Some(default) => default == value,
                None => {
                    optional_keys(schema).any(|(known, schema)| known == key && default_of(schema) == *value)
                }
            };
            let mut kept: Vec<_> = table.iter().filter(|(key, value)| !is_default(key, value)).collect();
            // In the manual's order. Ids keep their own, which is their order in play.
            let known = schema["properties"].as_object();
            kept.sort_by_key(|(key, _)| known.and_then(|known| known.keys().position(|it| it == *key)));
            kept.into_iter()
                .map(|(key, value)| (key, pared(value, &defaults[key], schema_at(schema, key))))
                .collect()
        }
        _ => value.clone(),
    }
}

/// "Blue › Able › Inside: unknown building…"
pub fn in_words(fault: &Fault, mut value: &Value, mut schema: &Value) -> String {
    let mut place: Vec<String> = Vec::new();
    for key in &fault.path {
        let index = key.parse::<usize>().ok().filter(|_| value.is_array());
        let is_entry = index.is_some() || schema["additionalProperties"].is_object();
        value = index.map_or(&value[key], |index| &value[index]);
        schema = schema_at(schema, key);
        match (value["name"].as_str().filter(|name| !name.trim().is_empty()), index) {
            (Some(name), _) if is_entry => {
                place.pop();
                place.push(words::excerpt(name));
            }
            (_, Some(index)) => place.push(format!("no. {}", index + 1)),
            _ => place.push(label(key, schema)),
        }
    }
    let message = words::sentence(&fault.message);
    if place.is_empty() { words::capital(&message) } else { format!("{}: {message}", place.join(" › ")) }
}
