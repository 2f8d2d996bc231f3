//! A form for a table of rules, made from its schema, so that a new rule needs no new screen.

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::shape::strings;
use crate::text::LONGEST_NAME;
use crate::words;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Field {
    pub key: String,
    pub label: String,
    pub hint: String,
    pub input: Input,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Input {
    Toggle,
    Number {
        least: i64,
        most: i64,
        optional: bool,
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
    },
    Text {
        longest: u64,
    },
    Group {
        fields: Vec<Field>,
    },
}

/// Lists of anything but numbers are left to the screen, which knows what they refer to.
pub fn fields(schema: &Value) -> Vec<Field> {
    let field = |(key, schema): (&String, &Value)| {
        Some(Field {
            key: key.clone(),
            label: label(key, schema),
            hint: schema["description"].as_str().unwrap_or_default().replace('\n', " "),
            input: input(schema)?,
        })
    };
    schema["properties"].as_object().into_iter().flatten().filter_map(field).collect()
}

pub(super) fn label(key: &str, schema: &Value) -> String {
    schema["title"].as_str().map_or_else(|| words::from_id(key), str::to_owned)
}

fn input(schema: &Value) -> Option<Input> {
    let variants = schema["oneOf"].as_array().map_or(std::slice::from_ref(schema), Vec::as_slice);
    let options = variants.iter().flat_map(|variant| {
        let values = [strings(&variant["enum"]), strings(&variant["const"])].concat();
        let titled = if values.len() == 1 { variant } else { &Value::Null };
        values.into_iter().map(move |value| (value.to_owned(), label(value, titled)))
    });
    let options: IndexMap<String, String> = options.collect();
    let bounds = |schema: &Value| schema["minimum"].as_i64().zip(schema["maximum"].as_i64());
    let kinds = strings(&schema["type"]);
    Some(match kinds.first().copied() {
        _ if !options.is_empty() => Input::Choice { options },
        Some("boolean") => Input::Toggle,
        Some("integer") => {
            let (least, most) = bounds(schema)?;
            Input::Number { least, most, optional: kinds.contains(&"null") }
        }
        Some("array") => {
            let (least, most) = bounds(&schema["items"])?;
            Input::Numbers { least, most, longest: schema["maxItems"].as_i64()? }
        }
        Some("object") => Input::Group { fields: fields(schema) },
        _ => Input::Text { longest: schema["maxLength"].as_u64().unwrap_or(LONGEST_NAME as u64) },
    })
}
