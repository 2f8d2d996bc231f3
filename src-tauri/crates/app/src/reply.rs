//! What the app answers.

use adjutant_rules::buildings::Model;
use adjutant_rules::games::GameKind;
use adjutant_rules::games::wire::{AnyAnswer, AnyView};
use adjutant_rules::log::Line;
use serde::Serialize;
use serde_json::value::RawValue;
use ts_rs::TS;

use crate::Failure;

#[derive(Debug, Clone, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Reply {
    Resume {
        battle: Option<i64>,
    },
    Scenarios {
        scenarios: Vec<ScenarioSummary>,
    },
    Battles {
        battles: Vec<BattleSummary>,
        deleted: Vec<BattleSummary>,
    },
    Battle(BattleView),
    Answer {
        #[ts(as = "AnyAnswer")]
        answer: Box<RawValue>,
    },
    Log {
        entries: Vec<LogEntry>,
    },
    Digest {
        digest: String,
    },
    File(SavedFile),
    Pdf {
        name: String,
        base64: String,
    },
    Imported {
        battle: BattleSummary,
    },
    Rosters {
        rosters: Vec<RosterSummary>,
        deleted: Vec<RosterSummary>,
    },
    Models {
        models: Vec<KeptModel>,
        deleted: Vec<KeptModel>,
    },
    Error(Failure),
}

impl Reply {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a reply has only string keys")
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct SavedFile {
    /// A name to suggest.
    pub name: String,
    pub text: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ScenarioSummary {
    pub id: String,
    pub game: GameKind,
    pub name: String,
    pub setting: String,
    pub summary: String,
    pub minutes: Option<u64>,
    #[ts(as = "Option<adjutant_rules::scenario::Plan>")]
    pub table: serde_json::Value,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct BattleSummary {
    pub id: i64,
    pub name: String,
    pub game: String,
    /// "Round 3 of 12", or the result.
    pub status: String,
    pub finished: bool,
    /// When it last changed, in milliseconds since 1970.
    pub updated: i64,
}

/// A battle as one seat sees it.
#[derive(Debug, Clone, Serialize, TS)]
pub struct BattleView {
    pub id: i64,
    pub name: String,
    pub game: GameKind,
    pub step: u32,
    pub can_undo: bool,
    pub can_redo: bool,
    #[ts(as = "AnyView")]
    pub view: Box<RawValue>,
    /// The latest page.
    pub log: Vec<LogEntry>,
}

/// One action, undo or note.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct LogEntry {
    /// A side's secret action shares the number of the entry before it.
    pub line: i64,
    pub at: i64,
    pub lines: Vec<Line>,
    /// An action that is not in force now.
    pub undone: bool,
    pub can_rewind: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct RosterSummary {
    pub id: i64,
    pub name: String,
    pub units: u32,
    pub figures: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct KeptModel {
    pub id: i64,
    pub model: Model,
}
