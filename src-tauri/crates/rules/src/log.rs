//! What the log shows of an action, in any game.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::seat::SideId;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Line {
    pub kind: LineKind,
    pub side: Option<SideId>,
    pub text: String,
    pub dice: Vec<ShownDie>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum LineKind {
    Heading,
    Action,
    Roll,
    Outcome,
    Card,
    Correction,
    Note,
    /// An undo, a redo, a rewind or a save.
    History,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct ShownDie {
    pub sides: u32,
    pub face: u32,
    pub mark: DieMark,
    /// The least that succeeds, where dice of one roll differ in it.
    pub need: Option<i32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum DieMark {
    Plain,
    Miss,
    Hit,
    Wound,
    Kill,
}

impl ShownDie {
    pub fn new(sides: u32, face: u32, mark: DieMark) -> ShownDie {
        ShownDie { sides, face, mark, need: None }
    }
}

impl Line {
    pub fn new(kind: LineKind, side: impl Into<Option<SideId>>, text: impl Into<String>) -> Line {
        Line { kind, side: side.into(), text: text.into(), dice: Vec::new() }
    }

    pub fn with_dice(self, dice: impl IntoIterator<Item = ShownDie>) -> Line {
        Line { dice: dice.into_iter().collect(), ..self }
    }
}
