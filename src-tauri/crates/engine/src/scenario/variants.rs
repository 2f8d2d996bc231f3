//! Named changes to a scenario, which players choose before a battle.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{Fault, unknown};

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Variant {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    #[serde(default)]
    #[schemars(length(max = 600))]
    pub text: String,
    /// Of the variants that have the same set, only one is played.
    #[schemars(length(max = 40))]
    pub set: Option<String>,
    /// Keys of the scenario, as they are with it. With none, it names what is played when its set is left alone.
    #[serde(default)]
    #[schemars(extend("format" = "changes"))]
    pub changes: Map<String, Value>,
}

/// A table on a list names the list's items by their `id`. `false` takes a table or a list away.
fn change(value: &mut Value, changes: &Value) {
    let Value::Object(changes) = changes else { return *value = changes.clone() };
    for (key, new) in changes {
        match value {
            Value::Array(items) => match items.iter().position(|item| item["id"] == **key) {
                Some(place) if *new == false => drop(items.remove(place)),
                Some(place) => change(&mut items[place], new),
                None if *new == false => {}
                None => {
                    let mut item = json!({ "id": key });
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
