//! What an entry of the log says. These are stored and exported: add to them, and never change what one means.

use adjutant_engine::game::Traits;
use adjutant_engine::seat::Seat;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{Failure, Result};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Record {
    /// An action: a list of its game's events.
    Events(Box<RawValue>),
    Undo(Undone),
    Redo,
    Rewind {
        line: i64,
        crossed: Crossed,
    },
    /// A save file was made while there were secrets to keep.
    Exported,
    /// A device has taken a seat that shows secrets.
    Seated {
        seat: Seat,
        host: bool,
    },
}

impl Record {
    /// Its events stay the text that they were stored as.
    pub fn read(stored: &str) -> Result<Record> {
        serde_json::from_str(stored).map_err(Failure::damaged)
    }
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Undone {
    pub roll: bool,
    pub secret: bool,
    /// How many later actions went with it.
    #[serde(default)]
    pub further: u32,
}

/// What the players knew that an undo cannot make them forget.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Crossed {
    pub roll: bool,
    pub secret: bool,
}

impl Crossed {
    pub fn and(self, traits: Traits) -> Crossed {
        Crossed { roll: self.roll || traits.roll, secret: self.secret || traits.secret }
    }

    pub fn in_words(self) -> &'static str {
        match (self.roll, self.secret) {
            (false, false) => "",
            (true, false) => ", across a roll",
            (false, true) => ", across a secret",
            (true, true) => ", across a roll and a secret",
        }
    }
}
