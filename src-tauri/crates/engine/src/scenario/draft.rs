//! A scenario in an editor. It may have faults, since half-done work must be kept too.

use serde_json::{Map, Value, json};

use super::places::{schema_at, unwrapped};
use super::reader::game_of;
use super::shape::strings;
use super::{
    Fault, Faults, Field, Scenario, Vocabulary, Warning, figures, fill_in, toml_in, toml_out, variants,
};
use crate::game::GameKind;

/// On the wire, the key for the paths that a draft states though they are as standard.
pub const FIXED: &str = "fixed";
const MOST_WARNINGS: usize = 20;

/// Every key is spelled out, so that a form needs to know no default.
#[derive(Debug, Clone, PartialEq)]
pub struct Draft {
    game: GameKind,
    value: Value,
    /// A figure that is stated holds under any house rules, even if it is the standard one.
    fixed: Vec<Vec<String>>,
}

impl Draft {
    pub fn new(partial: Value, games: &[GameKind]) -> Result<Draft, Vec<Fault>> {
        Ok(Draft::of_game(game_of(&partial, games)?, partial))
    }

    /// None for a game that has no editor.
    pub fn blank(game: GameKind) -> Option<Draft> {
        let sides = (game.editing?.blank_sides)();
        Some(Draft::of_game(game, json!({ "game": game.id, "name": "New scenario", "sides": sides })))
    }

    /// Only the syntax and the game have to be right.
    pub fn read(bytes: &[u8], games: &[GameKind]) -> Result<Draft, Faults> {
        // Through a scenario where it can, which has mended "Veteran" and the like.
        let draft = |value: Value| match Scenario::check(value.clone(), games, true) {
            Ok(scenario) => Ok(Draft::of(&scenario)),
            Err(_) => Ok(Draft::new(value.clone(), games)?.fixing(&value)),
        };
        toml_in::read(bytes, draft)
    }

    pub fn of(scenario: &Scenario) -> Draft {
        Draft::of_game(scenario.game(), scenario.complete().clone()).fixing(scenario.stated())
    }

    pub fn of_game(game: GameKind, mut value: Value) -> Draft {
        let fixed = value.as_object_mut().and_then(|it| it.shift_remove(FIXED));
        (game.complete)(&mut value);
        spell_out(&mut value, (game.schema)());
        Draft { game, value, fixed: fixed.and_then(|it| serde_json::from_value(it).ok()).unwrap_or_default() }
    }

    /// Keeps whatever `file` says that paring down would drop.
    fn fixing(mut self, file: &Value) -> Draft {
        fn find(file: &Value, standard: &Value, kept: &Value, path: &[String], found: &mut Vec<Vec<String>>) {
            for (key, value) in file.as_object().into_iter().flatten() {
                let (Some(standard), path) = (standard.get(key), [path, std::slice::from_ref(key)].concat())
                else {
                    continue;
                };
                if value.is_object() {
                    find(value, standard, &kept[key], &path, found);
                } else if kept.get(key).is_none() && !value.is_null() {
                    found.push(path);
                }
            }
        }
        let mut standard = json!({});
        (self.game.complete)(&mut standard);
        find(file, &standard, &self.stated(), &[], &mut self.fixed);
        self
    }

    /// As an editor has it.
    pub fn sent(&self) -> Value {
        let mut value = self.value.clone();
        if !self.fixed.is_empty() {
            value[FIXED] = json!(self.fixed);
        }
        value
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
        let mut blank = Draft::of_game(self.game, Value::Object(Map::new()));
        for key in self.game.editing.iter().flat_map(|it| it.derived) {
            if let Some((default, own)) = blank.value.pointer_mut(key).zip(self.value.pointer(key)) {
                default.clone_from(own);
            }
        }
        let schema = (self.game.schema)();
        let mut stated =
            Value::Object(Map::from_iter([("format".to_owned(), crate::scenario::FORMAT.into())]));
        let pare_into = |stated: &mut Value, mut defaults: Value| {
            for path in &self.fixed {
                // No figure is equal to this.
                let default = path.iter().try_fold(&mut defaults, |it, key| it.get_mut(key));
                default.into_iter().for_each(|it| *it = json!([null]));
            }
            let mut differences = pared(&self.value, &defaults, schema);
            fill_in(&mut differences, stated);
            *stated = differences;
        };
        pare_into(&mut stated, blank.value);
        // One default can depend on another key, as an attack's last round does.
        let implied = Draft::of_game(self.game, stated.clone());
        pare_into(&mut stated, implied.value);
        stated
    }

    pub fn to_toml(&self) -> String {
        toml_out::write(&self.stated())
    }

    /// Its faults, and then what is only unwise.
    pub fn warnings(&self) -> Vec<Warning> {
        let schema = (self.game.schema)();
        let faults = Scenario::from_complete(self.value.clone(), &[self.game]).err().unwrap_or_default();
        let mut advice = self.game.editing.map(|it| (it.advice)(&self.value)).unwrap_or_default();
        stale_quotes(&self.value, schema, &self.value, &mut Vec::new(), &mut advice);
        let all = faults.into_iter().map(|it| (it, true)).chain(advice.into_iter().map(|it| (it, false)));
        all.take(MOST_WARNINGS).map(|(it, blocks)| Warning::of(it, blocks, &self.value, schema)).collect()
    }

    /// A sentence for each, which names its place as the editor does.
    pub fn faults(&self) -> Vec<String> {
        Warning::faults(&self.warnings())
    }

    pub fn form(&self) -> Field {
        Field::of("", (self.game.schema)())
    }

    pub fn vocabulary(&self) -> Vocabulary {
        let of = |editing| Vocabulary::of(&self.value, (self.game.schema)(), &editing);
        self.game.editing.map(of).unwrap_or_default()
    }

    /// As it is played with one of its variants.
    pub fn varied(&self, variant: &str) -> Result<Draft, Vec<Fault>> {
        let mut value = variants::applied(&self.value, &[variant.to_owned()])?;
        spell_out(&mut value, (self.game.schema)());
        Ok(Draft { value, ..self.clone() })
    }

    /// Makes a variant's changes those that give `played`. None if there is no such variant.
    pub fn vary(&mut self, variant: &str, mut played: Value) -> Option<()> {
        let schema = (self.game.schema)();
        spell_out(&mut played, schema);
        played.as_object_mut()?.shift_remove(FIXED);
        for key in ["game", "variants", "played_with"] {
            played.as_object_mut()?.insert(key.to_owned(), self.value.get(key)?.clone());
        }
        let changes =
            variants::between(&self.value, &played, &self.value["variants"][variant]["changes"], schema);
        let variant = self.value["variants"].get_mut(variant)?.as_object_mut()?;
        variant.insert("changes".to_owned(), changes.unwrap_or_else(|| json!({})));
        Some(())
    }
}

fn stale_quotes(value: &Value, schema: &Value, file: &Value, path: &mut Vec<String>, found: &mut Vec<Fault>) {
    let mut within = |key: String, value: &Value| {
        let inner = if schema.get("x-text").is_some() { schema } else { schema_at(schema, &key) };
        path.push(key);
        stale_quotes(value, inner, file, path, found);
        path.pop();
    };
    match value {
        Value::Array(items) => items.iter().enumerate().for_each(|(at, it)| within(at.to_string(), it)),
        Value::Object(table) => table.iter().for_each(|(key, it)| within(key.clone(), it)),
        Value::String(text) if schema["x-text"] == "story" => {
            found.extend(figures::first_unknown(text, file).map(|quote| Fault {
                path: path.clone(),
                message: format!(
                    "the scenario has no figure for {{{quote}}}, so players would read just that"
                ),
            }));
        }
        _ => {}
    }
}

/// None unless it is a list. A draft can have any shape.
pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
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
    let schema = unwrapped(schema);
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
            // A form needs a list to add to.
            let known = unwrapped(schema)["properties"].as_object().into_iter().flatten();
            for (key, _) in known.filter(|(_, it)| it["type"] == "array") {
                table.entry(key).or_insert_with(|| json!([]));
            }
            table.iter_mut().for_each(|(key, value)| spell_out(value, schema_at(schema, key)));
        }
        _ => {}
    }
}

/// Leaves out whatever `defaults` says too or, where that is silent, whatever the schema does.
pub(super) fn pared(value: &Value, defaults: &Value, schema: &Value) -> Value {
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
