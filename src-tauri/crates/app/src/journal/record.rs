//! What an entry of the log says. These are stored and exported: add to them, and never change what one means.

use adjutant_rules::game::Game;
use adjutant_store::Entry;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{Failure, Result};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Record {
    /// An action: a list of its game's events.
    Events(Box<RawValue>),
    Undo(Crossed),
    Redo,
    Rewind {
        line: i64,
        crossed: Crossed,
    },
    /// A save file was made while there were secrets to keep.
    Exported,
}

/// What the players knew that an undo cannot make them forget.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Crossed {
    pub roll: bool,
    pub secret: bool,
}

impl Record {
    pub fn of(entry: &Entry) -> Result<Record> {
        serde_json::from_str(&entry.record).map_err(Failure::damaged)
    }

    pub fn events<G: Game>(&self) -> Result<Vec<G::Event>> {
        match self {
            Record::Events(events) => serde_json::from_str(events.get()).map_err(Failure::damaged),
            _ => Ok(Vec::new()),
        }
    }
}
