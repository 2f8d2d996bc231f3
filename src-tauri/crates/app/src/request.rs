//! What can be asked of the app. docs/api.md is the promise; this is its one implementation.

use adjutant_formats::print::Paper;
use adjutant_rules::buildings::Model;
use adjutant_rules::firefight;
use adjutant_rules::firefight::quick::Squads;
use adjutant_rules::games::wire::{AnyCommand, AnyQuestion};
use adjutant_rules::seat::{Seat, SideId};
use base64::Engine;
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use crate::{Code, Failure, Result};

/// Commands, questions and settings stay JSON here, because only the battle knows its game.
#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Request {
    /// The battle to land in on launch.
    Resume,
    Scenarios,
    /// A question about a scenario that has not been started.
    AskScenario {
        source: Source,
        #[ts(optional, type = "object")]
        rules: Option<Value>,
        #[ts(as = "AnyQuestion")]
        question: Value,
    },
    NewBattle {
        source: Source,
        /// Laid over the scenario's own `rules`.
        #[ts(optional, type = "object")]
        rules: Option<Value>,
        #[ts(optional, as = "Option<firefight::Settings>")]
        settings: Option<Value>,
        #[ts(optional)]
        name: Option<String>,
        /// A whole number in quotes, because JavaScript cannot hold 64 bits.
        #[ts(optional)]
        seed: Option<String>,
    },
    Battles,
    /// `view`, and the next launch lands here.
    OpenBattle {
        battle: i64,
        #[serde(default)]
        #[ts(optional, as = "Option<Seat>")]
        seat: Seat,
    },
    View {
        battle: i64,
        #[serde(default)]
        #[ts(optional, as = "Option<Seat>")]
        seat: Seat,
    },
    Act {
        battle: i64,
        #[serde(default)]
        #[ts(optional, as = "Option<Seat>")]
        seat: Seat,
        /// Makes a resend harmless.
        #[ts(optional)]
        id: Option<String>,
        /// The step of the view that this answers.
        #[ts(optional)]
        step: Option<u32>,
        #[ts(as = "AnyCommand")]
        command: Value,
    },
    Undo {
        battle: i64,
        #[serde(default)]
        #[ts(optional, as = "Option<Seat>")]
        seat: Seat,
        #[ts(optional)]
        id: Option<String>,
    },
    Redo {
        battle: i64,
        #[serde(default)]
        #[ts(optional, as = "Option<Seat>")]
        seat: Seat,
        #[ts(optional)]
        id: Option<String>,
    },
    /// Goes back to just after a line of the log.
    Rewind {
        battle: i64,
        #[serde(default)]
        #[ts(optional, as = "Option<Seat>")]
        seat: Seat,
        #[ts(optional)]
        id: Option<String>,
        line: i64,
    },
    Ask {
        battle: i64,
        #[serde(default)]
        #[ts(optional, as = "Option<Seat>")]
        seat: Seat,
        #[ts(as = "AnyQuestion")]
        question: Value,
    },
    /// A page of the log, ending just before a line.
    Log {
        battle: i64,
        #[serde(default)]
        #[ts(optional, as = "Option<Seat>")]
        seat: Seat,
        #[ts(optional)]
        before: Option<i64>,
    },
    /// A fingerprint of the whole state, secrets and all, to compare two copies of a battle.
    Digest {
        battle: i64,
    },
    RenameBattle {
        battle: i64,
        name: String,
    },
    DeleteBattle {
        battle: i64,
    },
    RestoreBattle {
        battle: i64,
    },
    ExportBattle {
        battle: i64,
    },
    ImportBattle {
        file: FileBody,
    },
    /// A label and a true-size footprint for each.
    PrintBuildings {
        battle: i64,
        #[serde(default)]
        paper: Paper,
    },
    /// The player's own model buildings.
    Models,
    SaveModel {
        model: Model,
    },
    DeleteModel {
        model: i64,
    },
    RestoreModel {
        model: i64,
    },
    Rosters,
    /// Keeps a side's force for later battles.
    SaveRoster {
        battle: i64,
        side: SideId,
        name: String,
    },
    DeleteRoster {
        roster: i64,
    },
    RestoreRoster {
        roster: i64,
    },
}

impl Request {
    pub(crate) fn writes(&self) -> bool {
        use Request::*;
        !matches!(
            self,
            Resume
                | Scenarios
                | AskScenario { .. }
                | Battles
                | OpenBattle { .. }
                | View { .. }
                | Ask { .. }
                | Log { .. }
                | Digest { .. }
                | ExportBattle { .. }
                | PrintBuildings { .. }
                | Models
                | Rosters
        )
    }
}

/// Where a battle's scenario comes from.
#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// The id of a bundled scenario.
    Scenario(String),
    File(FileBody),
    Quick(Vec<QuickSide>),
    /// The building rules on their own, with an empty table.
    Buildings,
}

#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct QuickSide {
    pub name: String,
    pub force: Force,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Force {
    Squads(Squads),
    Roster(i64),
}

/// A file's bytes go as base64, so that its encoding is worked out here and not by each caller.
#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum FileBody {
    Text(String),
    Base64(String),
}

impl FileBody {
    pub(crate) fn bytes(self) -> Result<Vec<u8>> {
        match self {
            FileBody::Text(text) => Ok(text.into_bytes()),
            FileBody::Base64(text) => (base64::prelude::BASE64_STANDARD.decode(text))
                .map_err(|why| Failure::new(Code::BadRequest, format!("The file is not base64: {why}"))),
        }
    }
}
