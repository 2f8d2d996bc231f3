//! What the app answers.

use adjutant_buildings::Model;
use adjutant_engine::handouts::TableCard;
use adjutant_engine::log::Line;
use adjutant_engine::points::Points;
use adjutant_engine::scenario::{Field, Vocabulary, Warning};
use adjutant_engine::seat::Seat;
use adjutant_engine::words::rejoined;
use adjutant_firefight::editing::Catalogue;
use adjutant_firefight::forces::ready::Period;
use adjutant_firefight::forces::roster::Roster;
use adjutant_formats::roster::Reading;
use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;
use ts_rs::TS;
#[allow(unused_imports, reason = "only the TypeScript derive reads these")]
use {
    adjutant_catalog::wire::{AnyAnswer, AnyView, GameId},
    adjutant_firefight::{editing::RuleSetDraft, spec::ScenarioFile},
};

use crate::{Asking, Failure, Invitation, SeatChoice};

#[derive(Debug, Clone, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Reply {
    Resume {
        battle: Option<i64>,
        #[ts(as = "Option<GameId>")]
        game: Option<&'static str>,
    },
    Scenarios {
        scenarios: Vec<ScenarioSummary>,
    },
    Lessons {
        scenarios: Vec<ScenarioSummary>,
        /// They have been neither played nor dismissed.
        leads: bool,
        /// While they lead, the one that has been begun.
        battle: Option<i64>,
    },
    Battles {
        battles: Vec<BattleSummary>,
        deleted: Vec<BattleSummary>,
    },
    Battle(Box<BattleView>),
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
        warnings: Vec<String>,
    },
    Backup(crate::BackupFile),
    Restored(crate::Restored),
    Recovered {
        backup: String,
        set_aside: String,
        text: String,
    },
    Imported {
        battle: BattleSummary,
    },
    FileKind(crate::FileKind),
    /// Each one's id and name.
    PatrolChoices {
        missions: Vec<(String, String)>,
        settings: Vec<(String, String)>,
    },
    Generated(crate::patrols::Generated),
    /// A rule set or a campaign, from a file.
    Kept {
        id: i64,
        name: String,
        /// False if all that the file holds was here already.
        added: bool,
    },
    Report {
        report: adjutant_engine::report::Report,
    },
    Campaigns {
        campaigns: Vec<crate::CampaignSummary>,
        deleted: Vec<crate::CampaignSummary>,
    },
    Campaign {
        id: i64,
        name: String,
        campaign: adjutant_firefight::campaign::CampaignView,
    },
    Matching(adjutant_firefight::campaign::Matching),
    TableSize(adjutant_firefight::layout::TableSize),
    Forces {
        forces: Vec<crate::KeptForce>,
        deleted: Vec<crate::KeptForce>,
    },
    ReadyForces {
        periods: Vec<Period>,
    },
    Rosters {
        rosters: Vec<RosterSummary>,
        deleted: Vec<RosterSummary>,
    },
    Models {
        models: Vec<KeptModel>,
        deleted: Vec<KeptModel>,
    },
    Catalogue(Box<Catalogue>),
    Roster {
        summary: RosterSummary,
        roster: Roster,
        revision: String,
    },
    Reading(Box<Reading>),
    /// A JPEG.
    Photo {
        photo: String,
        base64: String,
    },
    BundledRuleSets {
        rule_sets: Vec<crate::rule_sets::BundledRuleSet>,
    },
    RuleSets {
        rule_sets: Vec<RuleSetSummary>,
        deleted: Vec<RuleSetSummary>,
    },
    RuleSet {
        id: i64,
        revision: String,
        #[ts(as = "RuleSetDraft")]
        draft: Value,
        faults: Vec<String>,
        warnings: Vec<Warning>,
        vocabulary: Box<Vocabulary>,
    },
    WorkedShot(Box<adjutant_firefight::shooting::worked::WorkedShot>),
    Playtest {
        /// The games so far on each table, to send with the next batch.
        played: Vec<Vec<adjutant_firefight::playtest::GameResult>>,
        summary: Box<adjutant_firefight::playtest::Summary>,
        most_games: usize,
    },
    /// Each one's path in the rules.
    Figures {
        figures: Vec<(String, i64)>,
    },
    OwnScenarios {
        scenarios: Vec<OwnScenario>,
        deleted: Vec<OwnScenario>,
    },
    Scenario {
        /// Null if it is not stored.
        id: Option<i64>,
        revision: Option<String>,
        #[ts(as = "ScenarioFile")]
        draft: Value,
        faults: Vec<String>,
        warnings: Vec<Warning>,
        vocabulary: Box<Vocabulary>,
    },
    Form {
        form: Box<Field>,
        /// The keys that a game has defaults for.
        #[ts(type = "object")]
        standard: Value,
    },
    Invitation {
        invitation: Option<Box<Invitation>>,
    },
    TableCards {
        cards: Vec<TableCard>,
    },
    /// To a phone that has yet to choose.
    Lobby {
        name: String,
        seats: Vec<SeatChoice>,
    },
    Seated {
        token: String,
    },
    /// To a guest, after its view.
    Done,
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

impl SavedFile {
    pub(crate) fn new(title: &str, ending: &str, text: String) -> SavedFile {
        SavedFile { name: SavedFile::name(title, ending), text }
    }

    /// One that every file system takes, and that stays in the folder chosen.
    pub(crate) fn name(title: &str, ending: &str) -> String {
        let stem: String = rejoined(title, "-").chars().take(50).collect();
        format!("{stem}{}{ending}", if stem.is_empty() { "" } else { "-" })
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ScenarioSummary {
    pub id: String,
    #[ts(as = "GameId")]
    pub game: &'static str,
    pub name: String,
    pub setting: String,
    pub summary: String,
    pub minutes: Option<u64>,
    #[ts(as = "Option<adjutant_engine::scenario::Plan>")]
    pub table: Value,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct OwnScenario {
    pub id: i64,
    pub summary: ScenarioSummary,
    /// It has no faults.
    pub playable: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct RuleSetSummary {
    pub id: i64,
    pub name: String,
    /// It has no faults.
    pub playable: bool,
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
    /// The number of the log's last line.
    pub line: i64,
    pub name: String,
    #[ts(as = "GameId")]
    pub game: &'static str,
    pub seat: Seat,
    /// Phones are invited, so it can change at any time.
    pub invited: bool,
    pub step: u32,
    pub can_undo: bool,
    pub can_redo: bool,
    /// An undo would hide a unit again, and no other seat would be asked.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(optional, as = "Option<bool>")]
    pub undo_hides: bool,
    pub asking: Option<Asking>,
    #[ts(as = "AnyView")]
    pub view: Box<RawValue>,
    /// The latest page. In a hall it is empty, and `log` is asked for.
    pub log: Vec<LogEntry>,
}

/// One action, undo or note.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct LogEntry {
    /// A side's secret action shares the number of the entry before it.
    pub line: i64,
    pub at: i64,
    pub lines: Vec<Line>,
    /// Where `lines` tell a secret: what a screen that others can see may show in their place.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub face_up: Option<Vec<Line>>,
    /// An action that is not in force now.
    pub undone: bool,
    pub can_rewind: bool,
    /// It showed a hidden unit.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(optional, as = "Option<bool>")]
    pub reveals: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct RosterSummary {
    pub id: i64,
    pub name: String,
    pub units: u32,
    pub figures: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub points: Option<Points>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct KeptModel {
    pub id: i64,
    pub model: Model,
}
