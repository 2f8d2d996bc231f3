//! Checks a scenario against the JSON Schema of its Rust types.
//!
//! Serde stops at the first fault. This walk finds them all, and mends each as it goes (a number is
//! clamped, a bad key dropped) so that the game's own checks can go on to find the rest.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::Fault;
use super::expression::Formula;
use super::fault::MOST_FAULTS;
use crate::dice::Amount;
use crate::length::Length;
use crate::size::Size;
use crate::{text, words};

/// A schema with no `$ref`, so that it can be walked beside a value.
pub fn schema_of<T: JsonSchema>() -> Value {
    let settings = SchemaSettings::draft2020_12().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().into_root_schema_for::<T>().to_value()
}

pub fn typed<T: DeserializeOwned>(value: &Value) -> Result<T, Vec<Fault>> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let path = error.path().to_string().replace('[', ".").replace(']', "");
        vec![Fault::at(&path, error.inner().to_string())]
    })
}

pub fn check_and_mend(value: &mut Value, schema: &Value) -> Vec<Fault> {
    let mut walk = Walk::default();
    walk.value(value, schema);
    walk.faults
}

#[derive(Default)]
struct Walk {
    path: Vec<String>,
    faults: Vec<Fault>,
}

impl Walk {
    fn fault(&mut self, message: String) {
        self.faults.push(Fault { path: self.path.clone(), message });
    }

    fn within<T>(&mut self, key: impl ToString, work: impl FnOnce(&mut Self) -> T) -> T {
        self.path.push(key.to_string());
        let result = work(self);
        self.path.pop();
        result
    }

    /// False when the value is past mending.
    fn value(&mut self, value: &mut Value, schema: &Value) -> bool {
        if let Some(variants) = schema.get("oneOf").or(schema.get("anyOf")).and_then(Value::as_array) {
            return self.variant(value, variants);
        }
        if schema.get("enum").is_some() || schema.get("const").is_some() {
            return self.variant(value, std::slice::from_ref(schema));
        }
        let allowed = strings(&schema["type"]);
        match value {
            Value::Null if allowed.contains(&"null") => true,
            Value::Bool(_) if allowed.contains(&"boolean") => true,
            Value::Number(_) if allowed.contains(&"number") => self.number(value, schema),
            Value::Number(n) if allowed.contains(&"integer") => match n.as_f64().filter(|n| n.fract() == 0.0)
            {
                Some(whole) => {
                    *value = (whole as i64).into();
                    self.number(value, schema)
                }
                None => self.wrong_type(value, &allowed),
            },
            // `hits = 2` means `hits = "2"`.
            Value::Number(n) if allowed.contains(&"string") && schema.get("format").is_some() => {
                *value = n.to_string().into();
                self.value(value, schema)
            }
            Value::String(text) if allowed.contains(&"string") => self.text(text, schema),
            Value::Array(items) if allowed.contains(&"array") => self.array(items, schema),
            // Checked once they are made.
            Value::Object(_) if schema["format"] == "changes" => true,
            Value::Object(table) if allowed.contains(&"object") => self.table(table, schema),
            _ => self.wrong_type(value, &allowed),
        }
    }

    fn mended(&mut self, value: &mut Value, schema: &Value) -> bool {
        self.value(value, schema) || stand_in(schema).map(|stand_in| *value = stand_in).is_some()
    }

    fn wrong_type(&mut self, value: &Value, allowed: &[&str]) -> bool {
        let expected = match allowed.first().copied() {
            Some("boolean") => "true or false",
            Some("integer") => "a whole number",
            Some("number") => "a number",
            Some("string") => "text in quotes",
            Some("array") => "a list in [ ]",
            _ => "a table",
        };
        self.fault(format!("expected {expected}, found {}", words::excerpt(&value.to_string())));
        false
    }

    fn number(&mut self, value: &mut Value, schema: &Value) -> bool {
        let (least, most, number) = (&schema["minimum"], &schema["maximum"], value.as_f64());
        if least.is_number() && number < least.as_f64() {
            self.fault(format!("{value} is too small: the least is {least}"));
            *value = least.clone();
        } else if most.is_number() && number > most.as_f64() {
            self.fault(format!("{value} is too large: the most is {most}"));
            *value = most.clone();
        }
        true
    }

    fn text(&mut self, text: &mut String, schema: &Value) -> bool {
        *text = text.replace("\r\n", "\n");
        let length = text.chars().count() as u64;
        let fault = match schema["format"].as_str() {
            Some("length" | "distance") => text.parse::<Length>().err().map(|fault| fault.to_string()),
            Some("size" | "base") => text.parse::<Size>().err().map(|fault| fault.to_string()),
            Some("amount") => text.parse::<Amount>().err(),
            Some("formula") => text.parse::<Formula>().err(),
            Some("name") => text::name(text).err().map(|fault| fault.to_string()),
            _ => schema["maxLength"]
                .as_u64()
                .filter(|&most| length > most)
                .map(|most| format!("has {length} characters: the most is {most}")),
        };
        fault.map(|message| self.fault(message)).is_none()
    }

    fn array(&mut self, items: &mut [Value], schema: &Value) -> bool {
        let length = items.len() as u64;
        if let Some(least) = schema["minItems"].as_u64().filter(|&least| length < least) {
            self.fault(match (length, least) {
                (0, 1) => "it has none yet".to_owned(),
                _ => format!("has {}: the least is {least}", words::count(length, "item")),
            });
            return false;
        }
        if let Some(most) = schema["maxItems"].as_u64().filter(|&most| length > most) {
            self.fault(format!("has {length} items: the most is {most}"));
            return false;
        }
        let mut sound = true;
        for (index, item) in items.iter_mut().enumerate() {
            sound &= self.within(index, |walk| walk.mended(item, &schema["items"]));
        }
        sound
    }

    fn table(&mut self, table: &mut Map<String, Value>, schema: &Value) -> bool {
        if let Some(most) = schema["maxProperties"].as_u64().filter(|&most| table.len() as u64 > most) {
            self.fault(format!("has {} entries: the most is {most}", table.len()));
            return false;
        }
        let required = strings(&schema["required"]);
        let known = || schema["properties"].as_object().into_iter().flat_map(Map::keys).map(String::as_str);
        for &key in &required {
            if !table.contains_key(key) {
                self.fault(format!("“{key}” is missing"));
                table.extend(stand_in(&schema["properties"][key]).map(|value| (key.to_owned(), value)));
            }
        }
        table.retain(|key, value| {
            let open = Some(&schema["additionalProperties"]).filter(|rest| rest.is_object());
            self.within(key, |walk| match schema["properties"].get(key).or(open) {
                Some(schema) => walk.mended(value, schema),
                None if walk.faults.len() > MOST_FAULTS => false,
                None => {
                    walk.fault(unknown("key", key, known()));
                    false
                }
            })
        });
        required.iter().all(|key| table.contains_key(*key))
    }

    /// Enums are a word, or a table with one key; an optional value is its type or null.
    fn variant(&mut self, value: &mut Value, variants: &[Value]) -> bool {
        if let [some, none] = variants
            && none["type"] == "null"
        {
            return value.is_null() || self.value(value, some);
        }
        let bare: Vec<&str> =
            variants.iter().flat_map(|v| [strings(&v["enum"]), strings(&v["const"])].concat()).collect();
        let keyed: Vec<&str> = variants.iter().flat_map(|variant| strings(&variant["required"])).collect();
        let word = match value {
            Value::Null if variants.iter().any(|v| strings(&v["type"]).contains(&"null")) => return true,
            Value::String(word) => match bare.iter().find(|known| known.eq_ignore_ascii_case(word.trim())) {
                Some(known) => {
                    *word = (*known).to_owned();
                    return true;
                }
                None => word.clone(),
            },
            Value::Object(table) if table.len() == 1 => table.keys().cloned().collect(),
            _ => value.to_string(),
        };
        match variants.iter().find(|variant| strings(&variant["required"]) == [word.as_str()]) {
            Some(variant) => self.value(value, variant),
            None => {
                self.fault(unknown("choice", &word, bare.into_iter().chain(keyed)));
                false
            }
        }
    }
}

/// Something harmless to put in place of a bad or missing value.
fn stand_in(schema: &Value) -> Option<Value> {
    match schema["format"].as_str() {
        Some("name") => Some("?".into()),
        Some("formula" | "amount") => Some("1".into()),
        Some("length") => Some("1 in".into()),
        // The largest building and the smallest base, so that neither makes a fault of who is inside.
        Some("size") => Some("3000 mm".into()),
        Some("base") => Some("1 mm".into()),
        _ if schema["type"] == "integer" => schema.get("minimum").cloned(),
        _ if schema["type"] == "boolean" => Some(false.into()),
        _ => match schema["oneOf"].as_array() {
            Some(words) if words.iter().all(|word| word["type"] == "string") => {
                words.iter().find_map(stand_in)
            }
            _ => schema.get("const").or(schema["enum"].get(0)).cloned(),
        },
    }
}

pub(super) fn strings(value: &Value) -> Vec<&str> {
    match value {
        Value::Array(items) => items.iter().filter_map(Value::as_str).collect(),
        _ => value.as_str().into_iter().collect(),
    }
}

/// "unknown weapon “rifel”: did you mean “rifle”?"
pub fn unknown<'a>(what: &str, word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    let word = words::excerpt(word);
    let distance = |candidate: &str| strsim::damerau_levenshtein(&word.to_lowercase(), candidate);
    match known.iter().min_by_key(|candidate| distance(candidate)) {
        Some(near) if distance(near) <= 2 && distance(near) < near.len() => {
            format!("unknown {what} “{word}”: did you mean “{near}”?")
        }
        Some(_) if known.len() <= 20 => format!("unknown {what} “{word}”: use {}", words::choice(known)),
        _ => format!("unknown {what} “{word}”"),
    }
}
