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
        let (mut offset, mut table, mut array) = (0, Some(document), None::<&toml::de::DeArray>);
        // Matched as text, because an id in quotes may itself hold a dot.
        let path = format!("{}.", self.path.join("."));
        let mut rest = path.as_str();
        loop {
            let found = match (table, array) {
                (Some(table), _) => (table.iter())
                    .filter_map(|(name, value)| {
                        Some((
                            name.span().start,
                            value,
                            rest.strip_prefix(name.get_ref().as_ref())?.strip_prefix('.')?,
                        ))
                    })
                    .min_by_key(|(.., rest)| rest.len()),
                (_, Some(array)) => rest.split_once('.').and_then(|(index, rest)| {
                    let value = array.get(index.parse::<usize>().ok()?)?;
                    Some((value.span().start, value, rest))
                }),
                _ => None,
            };
            let Some((start, value, deeper)) = found else { break };
            rest = deeper;
            offset = start;
            let value: &DeValue = value.get_ref();
            (table, array) = (value.as_table(), value.as_array());
        }
        offset
    }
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
