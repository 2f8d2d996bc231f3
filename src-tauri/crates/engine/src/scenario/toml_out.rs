//! Writes a scenario as TOML, laid out as a person would: a section for each part, a line for each unit.

use serde_json::{Map, Value};

pub(super) fn write(file: &Value) -> String {
    let mut text = String::new();
    if let Value::Object(file) = file {
        section(&mut text, "", file);
    }
    text.trim_start().to_owned()
}

fn section(text: &mut String, path: &str, table: &Map<String, Value>) {
    let is_list_of_tables = |items: &[Value]| !items.is_empty() && items.iter().all(Value::is_object);
    let has_own_section = |value: &Value| match value {
        // Deeper than [rules.morale] or [cards.barrage], a table fits on a line.
        Value::Object(table) => !table.is_empty() && !path.contains('.') && !path.starts_with('['),
        Value::Array(items) => path.is_empty() && is_list_of_tables(items),
        _ => false,
    };
    let (parts, lines): (Vec<_>, Vec<_>) =
        table.iter().filter(|(_, value)| !value.is_null()).partition(|(_, value)| has_own_section(value));
    if !path.is_empty() && (!lines.is_empty() || parts.is_empty()) {
        *text += &format!("\n[{path}]\n");
    }
    for (name, value) in lines {
        let value = match value {
            Value::Array(items)
                if items.len() > 1 && (is_list_of_tables(items) || inline(value).len() > 100) =>
            {
                format!(
                    "[\n{}]",
                    items.iter().map(|item| format!("  {},\n", inline(item))).collect::<String>()
                )
            }
            _ => inline(value),
        };
        *text += &format!("{} = {value}\n", key(name));
    }
    for (name, part) in parts {
        match part {
            Value::Object(table) if path.is_empty() => section(text, &key(name), table),
            Value::Object(table) => section(text, &format!("{path}.{}", key(name)), table),
            _ => {
                let tables = part.as_array().into_iter().flatten().filter_map(Value::as_object);
                tables.for_each(|table| section(text, &format!("[{}]", key(name)), table));
            }
        }
    }
}

fn key(name: &str) -> String {
    let is_bare = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
    // JSON's escapes are all TOML's too, but for the delete character.
    if is_bare { name.to_owned() } else { Value::from(name).to_string().replace('\u{7f}', "\\u007F") }
}

fn inline(value: &Value) -> String {
    match value {
        Value::String(text) => toml::Value::from(text.as_str()).to_string(),
        Value::Array(items) => {
            format!(
                "[{}]",
                items.iter().filter(|item| !item.is_null()).map(inline).collect::<Vec<_>>().join(", ")
            )
        }
        Value::Object(table) => {
            let pairs = table.iter().filter(|(_, value)| !value.is_null());
            match pairs.map(|(name, value)| format!("{} = {}", key(name), inline(value))).collect::<Vec<_>>()
            {
                pairs if pairs.is_empty() => "{}".to_owned(),
                pairs => format!("{{ {} }}", pairs.join(", ")),
            }
        }
        _ => value.to_string(),
    }
}
