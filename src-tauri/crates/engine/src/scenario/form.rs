//! The editor's form, made from a schema, so that a new key needs no new screen.
//!
//! A key's `title` is its label and its doc comment is its hint. docs/architecture.md lists the `x-` keys that refine it.

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::places::{cases, label, marked, unwrapped};
use super::shape::strings;
use crate::text::LONGEST_NAME;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Field {
    pub key: String,
    pub label: String,
    pub hint: String,
    pub input: Input,
    /// What it is called when it is left empty, if it can be.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub none: Option<String>,
    /// What it is when a file leaves it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "unknown")]
    pub usual: Option<Value>,
    /// What it starts as in an editor, if not as usual.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "unknown")]
    pub fresh: Option<Value>,
    /// It applies only while one of these holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, as = "Option<Vec<Proviso>>")]
    pub when: Option<Value>,
    /// It is seldom wanted.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(optional, as = "Option<bool>")]
    pub more: bool,
}

/// `key` is a path from the field's own table, or after a `/` from the rules. This exists for the generated TypeScript alone.
#[derive(TS)]
#[ts(optional_fields)]
pub struct Proviso {
    pub key: String,
    #[ts(optional, type = "unknown[]")]
    pub is: (),
    #[ts(optional, type = "unknown[]")]
    pub not: (),
    pub and: Option<Box<Proviso>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Input {
    Toggle,
    Number {
        least: i64,
        most: i64,
        optional: bool,
        /// It need not be whole.
        fraction: bool,
        /// It is in steps, and can be a length instead.
        distance: bool,
    },
    /// A list of up to `longest`.
    Numbers {
        least: i64,
        most: i64,
        longest: i64,
    },
    /// Each value, and its label.
    Choice {
        options: IndexMap<String, String>,
        hints: IndexMap<String, String>,
    },
    Text {
        longest: u64,
        /// Such as "name" or "hex". A "story" can quote the scenario's figures, and a "message" can hold formulas.
        format: String,
    },
    Group {
        fields: Vec<Field>,
    },
    /// One of the vocabulary's names of a kind, or one of `also`.
    Reference {
        to: String,
        also: IndexMap<String, String>,
        /// Any number of them, with spaces between.
        several: bool,
    },
    Formula {
        condition: bool,
    },
    List {
        item: Box<Field>,
        least: u64,
        most: u64,
        /// Its items have an `id`, which the editor makes up.
        ids: bool,
        /// Of each place, if it has a fixed length.
        labels: Vec<String>,
    },
    /// By id. The editor makes those up, unless they are names of the kind `keys`.
    Table {
        item: Box<Field>,
        most: u64,
        keys: Option<String>,
    },
    /// A table with the key of one of these, or only that key if it has nothing to say.
    Either {
        cases: Vec<Field>,
    },
    Nothing,
    /// A variant's changes to the whole scenario.
    Changes,
}

/// Leaves out the keys that only the app writes.
pub fn fields(schema: &Value) -> Vec<Field> {
    let keys = unwrapped(schema)["properties"].as_object().into_iter().flatten();
    keys.filter(|(_, it)| it["readOnly"] != true).map(|(key, it)| Field::of(key, it)).collect()
}

fn text(value: &Value) -> Option<String> {
    value.as_str().map(|it| it.replace('\n', " "))
}

impl Field {
    pub fn of(key: &str, schema: &Value) -> Field {
        let is_optional = strings(&schema["type"]).contains(&"null") || schema["anyOf"][1]["type"] == "null";
        Field {
            key: key.to_owned(),
            label: label(key, schema),
            hint: text(&schema["description"]).unwrap_or_default(),
            input: Input::of(unwrapped(schema), schema, is_optional),
            none: text(&schema["x-none"]).or(is_optional.then(|| "None".to_owned())),
            usual: schema.get("default").cloned(),
            fresh: schema.get("x-new").cloned(),
            when: schema.get("x-when").cloned(),
            more: schema["x-more"] == true,
        }
    }

    /// Its label is a noun.
    fn item(schema: &Value, of: &Value) -> Box<Field> {
        let label = text(&of["x-item"]).unwrap_or_else(|| "item".to_owned());
        Box::new(Field { label, hint: String::new(), ..Field::of("", schema) })
    }

    fn case(key: &str, case: &Value) -> Field {
        let inner = case["properties"].get(key).map(|it| Field::of(key, it));
        let input = match inner {
            None => Input::Nothing,
            Some(inner) => Input::Group { fields: vec![inner] },
        };
        Field { input, ..Field::of(key, case) }
    }
}

impl Input {
    /// `marks` is where the `x-` keys are, which for an optional value is around its schema.
    fn of(schema: &Value, marks: &Value, optional: bool) -> Input {
        let cases = cases(schema);
        if cases.iter().any(|(_, case)| case.get("properties").is_some()) {
            return Input::Either { cases: cases.iter().map(|(key, case)| Field::case(key, case)).collect() };
        }
        if !cases.is_empty() {
            let hint = |(key, case): &(&str, &Value)| Some(((*key).to_owned(), text(&case["description"])?));
            return Input::Choice {
                options: cases.iter().map(|(key, case)| ((*key).to_owned(), label(key, case))).collect(),
                hints: cases.iter().filter_map(hint).collect(),
            };
        }
        let bound = |key: &str, or: i64| schema[key].as_f64().map_or(or, |it| it as i64);
        let size = |key: &str, or: u64| schema[key].as_u64().unwrap_or(or);
        let format = marks["format"].as_str().or(schema["format"].as_str()).unwrap_or_default();
        let refers = text(&marks["x-refers"]);
        match strings(&schema["type"]).first().copied().unwrap_or_default() {
            "boolean" => Input::Toggle,
            kind @ ("integer" | "number") => Input::Number {
                least: bound("minimum", 0),
                most: bound("maximum", 9999),
                optional,
                fraction: kind == "number",
                distance: format == "distance",
            },
            "array" => {
                let item = Field::item(&marked(&schema["items"], marks), marks);
                let labels: Vec<String> =
                    strings(&marks["x-labels"]).into_iter().map(str::to_owned).collect();
                match item.input {
                    Input::Number { least, most, .. } if labels.is_empty() => {
                        Input::Numbers { least, most, longest: bound("maxItems", 99) }
                    }
                    _ => Input::List {
                        item,
                        least: size("minItems", 0),
                        most: size("maxItems", 200),
                        ids: schema["items"]["properties"].get("id").is_some(),
                        labels,
                    },
                }
            }
            "object" if format == "changes" => Input::Changes,
            "object" if schema["additionalProperties"].is_object() => Input::Table {
                item: Field::item(&schema["additionalProperties"], marks),
                most: size("maxProperties", 200),
                keys: refers,
            },
            "object" => Input::Group { fields: fields(schema) },
            _ if format == "formula" => Input::Formula { condition: marks["x-condition"] == true },
            _ => match refers {
                Some(to) => Input::Reference {
                    to,
                    also: (marks["x-or"].as_object().into_iter().flatten())
                        .filter_map(|(id, name)| Some((id.clone(), text(name)?)))
                        .collect(),
                    several: marks["x-several"] == true,
                },
                None => Input::Text {
                    longest: size(
                        "maxLength",
                        if marks["x-text"] == "message" { 600 } else { LONGEST_NAME as u64 },
                    ),
                    format: marks["x-text"].as_str().unwrap_or(format).to_owned(),
                },
            },
        }
    }
}
