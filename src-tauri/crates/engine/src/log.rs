//! What the log shows of an action, in any game.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::ids::UnitId;
use crate::seat::SideId;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Line {
    pub kind: LineKind,
    pub side: Option<SideId>,
    pub text: String,
    pub dice: Vec<ShownDie>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<TableChange>>")]
    pub table: Vec<TableChange>,
}

/// Something that the players must do to the models, or know before they touch them.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct TableChange {
    /// The screen draws it, and puts together what one action does to it.
    pub unit: Option<UnitId>,
    /// The places in that unit of the figures to pick out.
    pub figures: Vec<u32>,
    /// Whom or what it befalls.
    pub title: String,
    /// A few words, to be read from across the table: "Take off 2."
    pub text: String,
    /// What there is no room for in those.
    pub note: Option<String>,
}

impl TableChange {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> TableChange {
        TableChange { unit: None, figures: Vec::new(), title: title.into(), text: text.into(), note: None }
    }

    pub fn to_unit(self, unit: UnitId) -> TableChange {
        TableChange { unit: Some(unit), ..self }
    }

    pub fn noting(self, note: &str) -> TableChange {
        TableChange { note: (!note.is_empty()).then(|| note.to_owned()), ..self }
    }

    pub fn undone(self) -> TableChange {
        TableChange {
            text: "Undone: put it back.".to_owned(),
            note: Some(format!("It was: {}", self.text)),
            ..self
        }
    }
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
        Line { kind, side: side.into(), text: text.into(), dice: Vec::new(), table: Vec::new() }
    }

    pub fn with_dice(self, dice: impl IntoIterator<Item = ShownDie>) -> Line {
        Line { dice: dice.into_iter().collect(), ..self }
    }

    /// Dice that neither pass nor fail.
    pub fn with_faces(self, sides: u32, faces: &[u32]) -> Line {
        self.with_dice(faces.iter().map(|&face| ShownDie::new(sides, face, DieMark::Plain)))
    }

    pub fn changing(self, table: impl IntoIterator<Item = TableChange>) -> Line {
        Line { table: table.into_iter().collect(), ..self }
    }
}
