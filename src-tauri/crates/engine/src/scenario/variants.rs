//! Named changes to a scenario, which players choose before a battle.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use ts_rs::TS;

use super::draft::pared;
use super::places::schema_at;
use super::{Fault, unknown};

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Variant {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    #[serde(default)]
    #[schemars(title = "What it changes, for the players", length(max = 600), extend("x-text" = "story"))]
    pub text: String,
    /// Of the variants with the same word here, only one is played. One that changes nothing stands for the usual game.
    #[schemars(title = "One of a set", length(max = 40))]
    pub set: Option<String>,
    /// On the screen that starts a battle. A script gets only the variants that it names.
    #[serde(default)]
    #[schemars(title = "Chosen at first")]
    pub ticked: bool,
    /// Whatever is changed here holds only with this variant.
    #[serde(default)]
    #[schemars(title = "The scenario with it", extend("format" = "changes"))]
    pub changes: Map<String, Value>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct VariantView {
    pub id: String,
    pub name: String,
    pub text: String,
    /// Only one of a set is played.
    pub set: Option<String>,
    /// It is what is played if none of its set is chosen.
    pub is_usual: bool,
    /// The screen that starts a battle chooses it at first.
    pub ticked: bool,
}

impl VariantView {
    pub fn new((id, variant): (&String, &Variant)) -> VariantView {
        VariantView {
            id: id.clone(),
            name: variant.name.clone(),
            text: variant.text.clone(),
            set: variant.set.clone(),
            is_usual: variant.set.is_some() && variant.changes.is_empty(),
            ticked: variant.ticked,
        }
    }
}

/// What tells a list's items apart: their `id`, or their `name` if none has one.
fn naming_key(list: &Value) -> &'static str {
    let items = list.as_array().filter(|it| !it.is_empty());
    let is_named = |item: &Value| item["id"].is_null() && item["name"].is_string();
    if items.is_some_and(|it| it.iter().all(is_named)) { "name" } else { "id" }
}

/// A table on a list names the list's items. `false` takes a table or a list away.
fn change(value: &mut Value, changes: &Value) {
    let Value::Object(changes) = changes else { return *value = changes.clone() };
    let by = naming_key(value);
    for (key, new) in changes {
        match value {
            Value::Array(items) => match items.iter().position(|item| item[by] == **key) {
                Some(place) if *new == false => drop(items.remove(place)),
                Some(place) => change(&mut items[place], new),
                None if *new == false => {}
                None => {
                    let mut item = json!({});
                    item[if new["name"].is_string() { "id" } else { by }] = json!(key);
                    change(&mut item, new);
                    items.push(item);
                }
            },
            Value::Object(table) if *new == false && table.get(key).is_some_and(|old| !old.is_boolean()) => {
                table.shift_remove(key);
            }
            Value::Object(table) => change(table.entry(key).or_insert(Value::Null), new),
            _ => *value = json!({ key: new }),
        }
    }
}

/// The changes that make `new` of `old`, if any. What `said` restates is kept, since it can overrule another variant.
pub(super) fn between(old: &Value, new: &Value, said: &Value, schema: &Value) -> Option<Value> {
    let (Some(olds), Some(news)) = (by_id(old), by_id(new)) else {
        let whole = if new.is_null() { json!(false) } else { pared(new, &Value::Null, schema) };
        return (old != new || !said.is_null() && *said == whole).then_some(whole);
    };
    let stays = olds.iter().filter(|(id, _)| news.iter().any(|it| it.0 == *id));
    let is_in_order = stays.zip(&news).all(|(old, new)| old.0 == new.0);
    let by = naming_key(old);
    let is_whole = said.is_array() || !is_in_order || by != naming_key(new);
    if old.is_array() != new.is_array() || new.is_array() && is_whole {
        return Some(pared(new, &Value::Null, schema)).filter(|_| old != new);
    }
    let mut changes = Map::new();
    for (id, _) in olds.iter().filter(|(id, _)| news.iter().all(|it| it.0 != *id)) {
        changes.insert((*id).to_owned(), false.into());
    }
    for (id, new) in news {
        let old = olds.iter().find(|it| it.0 == id).map_or(&Value::Null, |it| it.1);
        let Some(mut changed) = between(old, new, &said[id], schema_at(schema, id)) else { continue };
        if let Some(item) = changed.as_object_mut().filter(|_| by == "name") {
            item.shift_remove(by);
        }
        changes.insert(id.to_owned(), changed);
    }
    (!changes.is_empty()).then_some(Value::Object(changes))
}

/// A table's entries, or those of a list whose items can all be told apart.
fn by_id(value: &Value) -> Option<Vec<(&str, &Value)>> {
    match value {
        Value::Object(table) => Some(table.iter().map(|(key, it)| (key.as_str(), it)).collect()),
        Value::Array(items) if !items.is_empty() => {
            let (by, mut seen) = (naming_key(value), BTreeSet::new());
            items.iter().map(|it| Some((it[by].as_str().filter(|&key| seen.insert(key))?, it))).collect()
        }
        _ => None,
    }
}

/// In the file's order, whatever the order of `chosen`. What comes of it has no variants left to choose.
pub(super) fn applied(scenario: &Value, chosen: &[String]) -> Result<Value, Vec<Fault>> {
    let fault = |message| vec![Fault::at("variants", message)];
    let mut scenario = scenario.clone();
    let all = scenario.as_object_mut().and_then(|file| file.shift_remove("variants"));
    let all = all.as_ref().and_then(Value::as_object).cloned().unwrap_or_default();
    if let Some(id) = chosen.iter().find(|id| !all.contains_key(*id)) {
        return Err(fault(unknown("variant", id, all.keys().map(String::as_str))));
    }
    let mut played: Vec<&Value> = Vec::new();
    for variant in all.iter().filter(|(id, _)| chosen.contains(id)).map(|(_, variant)| variant) {
        if let Some(rival) = played.iter().find(|it| it["set"].is_string() && it["set"] == variant["set"]) {
            return Err(fault(format!(
                "{} and {} cannot be played together",
                rival["name"], variant["name"]
            )));
        }
        if variant["changes"].get("variants").or(variant["changes"].get("game")).is_some() {
            return Err(fault("a variant cannot change the game or the variants".to_owned()));
        }
        change(&mut scenario, variant.get("changes").filter(|it| it.is_object()).unwrap_or(&json!({})));
        played.push(variant);
    }
    let told = |it: &&Value| json!([it["name"], it["text"].as_str().unwrap_or_default()]);
    scenario["played_with"] = played.iter().map(told).collect();
    Ok(scenario)
}
