//! What is wrong with a scenario, and where.

use std::fmt;

use serde::Serialize;
use toml::de::{DeTable, DeValue};
use ts_rs::TS;

/// No more are reported.
pub(super) const MOST_FAULTS: usize = 200;

/// A fault at a path of keys and indexes, such as `sides`, `0`, `name`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault {
    pub path: Vec<String>,
    pub message: String,
}

impl Fault {
    /// `path` is dotted: "sides.0.name".
    pub fn at(path: &str, message: impl Into<String>) -> Fault {
        let path = path.split('.').filter(|key| !key.is_empty()).map(str::to_owned).collect();
        Fault { path, message: message.into() }
    }

    /// The byte offset of the deepest part of the path that the file holds.
    pub(super) fn offset_in(&self, document: &DeTable) -> usize {
        // Matched as text, because an id in quotes may itself hold a dot.
        offset_in_table(document, &format!("{}.", self.path.join("."))).unwrap_or(0)
    }
}

fn offset_in_table(table: &DeTable, path: &str) -> Option<usize> {
    let after = |key: &str| path.strip_prefix(key)?.strip_prefix('.');
    let matching = table.iter().filter_map(|(key, value)| Some((key, value, after(key.get_ref())?)));
    let (key, value, rest) = matching.min_by_key(|(.., rest)| rest.len())?;
    offset_in_value(value.get_ref(), rest).or(Some(key.span().start))
}

fn offset_in_value(value: &DeValue, path: &str) -> Option<usize> {
    let DeValue::Array(items) = value else { return offset_in_table(value.as_table()?, path) };
    let (index, rest) = path.split_once('.')?;
    let item = items.get(index.parse::<usize>().ok()?)?;
    offset_in_value(item.get_ref(), rest).or(Some(item.span().start))
}

/// A fault as its author is told of it. A scenario that came from no file has no line.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Located {
    pub line: Option<u32>,
    pub column: Option<u32>,
    pub path: String,
    pub message: String,
}

impl Located {
    pub(super) fn new(fault: Fault, place: Option<(&str, usize)>) -> Located {
        let before = place.and_then(|(text, offset)| text.get(..offset));
        Located {
            line: before.map(|before| before.matches('\n').count() as u32 + 1),
            column: before.map(|before| before.chars().rev().take_while(|&c| c != '\n').count() as u32 + 1),
            path: fault.path.join("."),
            message: fault.message,
        }
    }
}

impl fmt::Display for Located {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let (Some(line), Some(column)) = (self.line, self.column) {
            write!(f, "line {line}, column {column}: ")?;
        }
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path)?;
        }
        f.write_str(&self.message)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.iter().map(Located::to_string).collect::<Vec<_>>().join("\n"))]
pub struct Faults(pub Vec<Located>);

impl From<Vec<Fault>> for Faults {
    fn from(faults: Vec<Fault>) -> Faults {
        Faults(faults.into_iter().map(|fault| Located::new(fault, None)).collect())
    }
}
