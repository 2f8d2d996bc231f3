//! Lays a scenario out as a person would: a section for each part, a line for each unit.

use serde_json::{Map, Value};
use toml_edit::{Array, DocumentMut, InlineTable, Item, Table};

const LONGEST_LINE: usize = 100;

pub(super) fn write(file: &Value) -> String {
    DocumentMut::from(file.as_object().map(|file| section(file, 0)).unwrap_or_default()).to_string()
}

/// Deeper than `[rules.morale]`, or in one of `[[sides]]`, a table fits on a line.
fn section(table: &Map<String, Value>, depth: u8) -> Table {
    let item = |value: &Value| match value {
        Value::Object(table) if depth < 2 && !table.is_empty() => {
            Some(Item::Table(section(table, depth + 1)))
        }
        Value::Array(items) if depth == 0 && is_list_of_tables(items) => Some(Item::ArrayOfTables(
            items.iter().filter_map(Value::as_object).map(|it| section(it, 2)).collect(),
        )),
        Value::Array(items)
            if items.len() > 1 && (is_list_of_tables(items) || value.to_string().len() > LONGEST_LINE) =>
        {
            let mut lines: Array =
                items.iter().filter_map(inline).map(|it| it.decorated("\n  ", "")).collect();
            lines.set_trailing_comma(true);
            lines.set_trailing("\n");
            Some(toml_edit::value(lines))
        }
        _ => inline(value).map(Item::Value),
    };
    let mut section: Table = table.iter().filter_map(|(key, value)| Some((key, item(value)?))).collect();
    section.set_implicit(!section.is_empty());
    section
}

fn is_list_of_tables(items: &[Value]) -> bool {
    !items.is_empty() && items.iter().all(Value::is_object)
}

/// TOML has no null, so such a key is left out.
fn inline(value: &Value) -> Option<toml_edit::Value> {
    Some(match value {
        Value::Null => return None,
        Value::Bool(it) => (*it).into(),
        Value::Number(it) => it.as_i64().map(Into::into).or(it.as_f64().map(Into::into))?,
        Value::String(it) => it.into(),
        Value::Array(items) => items.iter().filter_map(inline).collect::<Array>().into(),
        Value::Object(table) => {
            table.iter().filter_map(|(key, it)| Some((key, inline(it)?))).collect::<InlineTable>().into()
        }
    })
}
