//! What can be asked of the app. docs/api.md is the promise; this is its one implementation.

mod parts;

use std::net::IpAddr;

use adjutant_buildings::Model;
use adjutant_engine::seat::{Seat, SideId};
use adjutant_firefight::editing::Edit;
use adjutant_firefight::forces::roster::Roster;
use adjutant_formats::print::{Paper, Printout};
use adjutant_formats::roster::Corrections;
use adjutant_ogre as ogre;
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;
#[allow(unused_imports, reason = "only the TypeScript derive reads these")]
use {
    adjutant_catalog::wire::{AnyCommand, AnyQuestion},
    adjutant_firefight::{self as firefight, editing::RuleSetDraft, spec::ScenarioFile},
};

pub use parts::{
    Addition, FileBody, Force, QuickSide, ReportFormat, RosterFormat, RuleSetId, Source, Subject,
};

/// Commands, questions and settings stay JSON here, because only the battle knows its game.
#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[ts(optional_fields)]
pub enum Request {
    /// The battle to land in on launch.
    Resume,
    Scenarios,
    /// The bundled scenarios that have lessons.
    Lessons,
    /// The home screen no longer leads with them.
    DismissLessons,
    /// A question about a scenario that has not been started.
    AskScenario {
        source: Source,
        rule_set: Option<RuleSetId>,
        #[ts(optional, type = "object")]
        rules: Option<Value>,
        /// With none given, the scenario still has its variants to choose from.
        variants: Option<Vec<String>>,
        #[ts(as = "AnyQuestion")]
        question: Value,
    },
    NewBattle {
        source: Source,
        /// Applies wherever the scenario is silent.
        rule_set: Option<RuleSetId>,
        /// Laid over the scenario's own `rules`.
        #[ts(optional, type = "object")]
        rules: Option<Value>,
        /// The ids of the scenario's variants to play.
        variants: Option<Vec<String>>,
        #[ts(as = "Option<firefight::Settings>")]
        settings: Option<Value>,
        name: Option<String>,
        /// A whole number in quotes, because JavaScript cannot hold 64 bits.
        seed: Option<String>,
    },
    Battles,
    /// `view`, and the next launch lands here.
    OpenBattle {
        battle: i64,
        #[serde(default)]
        #[ts(as = "Option<Seat>")]
        seat: Seat,
    },
    View {
        battle: i64,
        #[serde(default)]
        #[ts(as = "Option<Seat>")]
        seat: Seat,
    },
    Act {
        battle: i64,
        #[serde(default)]
        #[ts(as = "Option<Seat>")]
        seat: Seat,
        /// Makes a resend harmless.
        id: Option<String>,
        /// The step of the view that this answers.
        step: Option<u32>,
        #[ts(as = "AnyCommand")]
        command: Value,
    },
    Undo {
        battle: i64,
        #[serde(default)]
        #[ts(as = "Option<Seat>")]
        seat: Seat,
        id: Option<String>,
        /// The `line` of the view that this answers.
        after: Option<i64>,
    },
    Redo {
        battle: i64,
        #[serde(default)]
        #[ts(as = "Option<Seat>")]
        seat: Seat,
        id: Option<String>,
        after: Option<i64>,
    },
    /// Goes back to just after a line of the log.
    Rewind {
        battle: i64,
        #[serde(default)]
        #[ts(as = "Option<Seat>")]
        seat: Seat,
        id: Option<String>,
        after: Option<i64>,
        line: i64,
    },
    /// Answers what another side is `asking`, or withdraws one's own.
    Consent {
        battle: i64,
        #[serde(default)]
        #[ts(as = "Option<Seat>")]
        seat: Seat,
        id: Option<String>,
        number: u32,
        yes: bool,
    },
    Ask {
        battle: i64,
        #[serde(default)]
        #[ts(as = "Option<Seat>")]
        seat: Seat,
        #[ts(as = "AnyQuestion")]
        question: Value,
    },
    /// A page of the log, ending just before a line.
    Log {
        battle: i64,
        #[serde(default)]
        #[ts(as = "Option<Seat>")]
        seat: Seat,
        before: Option<i64>,
    },
    /// A fingerprint of the whole state, secrets and all, to compare two copies of a battle.
    Digest {
        battle: i64,
    },
    Invitation,
    /// Ends any invitation to another battle.
    Invite {
        battle: i64,
        address: Option<IpAddr>,
    },
    /// In a hall that phones are invited to, each team's link.
    TableCards {
        battle: i64,
    },
    /// To another network, where every phone has to scan again.
    MoveInvitation {
        address: IpAddr,
    },
    RevokeInvitation,
    /// The host's own device takes a seat.
    Sit {
        seat: Seat,
    },
    /// Makes a code that lets one phone into a seat.
    AddGuest {
        seat: Seat,
    },
    FreeSeat {
        guest: i64,
    },
    /// Frees a seat, and makes a code for the next phone.
    HandOver {
        guest: i64,
    },
    /// A guest gives up its seat.
    Leave,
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
    /// What the seat may know of the battle so far.
    Report {
        battle: i64,
        #[serde(default)]
        #[ts(as = "Option<Seat>")]
        seat: Seat,
    },
    ExportReport {
        battle: i64,
        #[serde(default)]
        #[ts(as = "Option<Seat>")]
        seat: Seat,
        format: Option<ReportFormat>,
    },
    /// Straightens a photo of the table, and keeps the plan.
    AddTablePhoto {
        file: FileBody,
        /// Round the table from the ends of its near edge, as shares of the photo's width and height.
        corners: [[f64; 2]; 4],
        /// Lengths as typed, with their units.
        width: String,
        depth: String,
    },
    /// The size to offer for a photo of the table or, given a width and a depth as typed, how they are read.
    TableSize {
        battle: i64,
        size: Option<[String; 2]>,
    },
    /// With a battle, each says whether it has a side in that one.
    Campaigns {
        battle: Option<i64>,
    },
    Campaign {
        campaign: i64,
    },
    StartCampaign {
        roster: i64,
        name: Option<String>,
    },
    CountBattle {
        campaign: i64,
        battle: i64,
        side: Option<SideId>,
        /// For each of the side's units, its place among the campaign's. As `match_battle` has them, if left out.
        places: Option<Vec<Option<u32>>>,
    },
    MatchBattle {
        campaign: i64,
        battle: i64,
    },
    RestCampaign {
        campaign: i64,
    },
    RenameCampaign {
        campaign: i64,
        name: String,
    },
    TakeBattleOut {
        campaign: i64,
        mark: String,
    },
    DeleteCampaign {
        campaign: i64,
    },
    RestoreCampaign {
        campaign: i64,
    },
    ExportCampaign {
        campaign: i64,
    },
    ImportCampaign {
        file: FileBody,
    },
    /// It stores nothing.
    IdentifyFile {
        file: FileBody,
    },
    ImportBattle {
        file: FileBody,
    },
    Backup,
    /// Sets aside a database that cannot be read, and starts again from the last daily backup.
    Recover,
    Restore {
        file: FileBody,
    },
    /// A label and a true-size footprint for each.
    PrintBuildings {
        battle: i64,
        #[serde(default)]
        paper: Paper,
    },
    Print {
        subject: Subject,
        printouts: Vec<Printout>,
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
    /// All that the editors offer.
    Catalogue,
    Rosters,
    /// The forces that come with the app.
    ReadyForces,
    Roster {
        roster: i64,
    },
    /// In place of `roster`, or else as a new one.
    WriteRoster {
        roster: Option<i64>,
        /// As it was last read or written. If it has another by now, the write is `stale`.
        revision: Option<String>,
        name: String,
        draft: Roster,
    },
    /// Keeps a side's force for later battles.
    SaveRoster {
        battle: i64,
        side: SideId,
        name: String,
    },
    /// Ogre's rosters.
    Forces,
    KeepForce {
        name: String,
        #[ts(type = "Record<string, number>")]
        force: ogre::spec::Force,
    },
    DeleteForce {
        force: i64,
    },
    RestoreForce {
        force: i64,
    },
    ExportForce {
        force: i64,
    },
    ImportForce {
        file: FileBody,
    },
    DeleteRoster {
        roster: i64,
    },
    RestoreRoster {
        roster: i64,
    },
    /// The preview of an import. It stores nothing.
    ReadRoster {
        file: FileBody,
        /// Names a roster that has no name of its own.
        file_name: Option<String>,
        /// Of a text file that is not Unicode: "windows-1250".
        encoding: Option<String>,
        /// Of a workbook.
        sheet: Option<String>,
        corrections: Option<Corrections>,
    },
    ImportRoster {
        file: FileBody,
        file_name: Option<String>,
        encoding: Option<String>,
        sheet: Option<String>,
        name: Option<String>,
        corrections: Option<Corrections>,
    },
    ExportRoster {
        roster: i64,
        format: RosterFormat,
    },
    AddPhoto {
        file: FileBody,
    },
    Photo {
        photo: String,
    },
    BundledRuleSets,
    RuleSets,
    RuleSet {
        rule_set: i64,
    },
    ExportRuleSet {
        rule_set: i64,
    },
    ImportRuleSet {
        file: FileBody,
        /// One with faults is stored too.
        unfinished: Option<bool>,
    },
    WriteRuleSet {
        rule_set: Option<i64>,
        revision: Option<String>,
        #[ts(as = "RuleSetDraft")]
        draft: Value,
    },
    DeleteRuleSet {
        rule_set: i64,
    },
    RestoreRuleSet {
        rule_set: i64,
    },
    /// One shot under the rules and weapons of a rule set's draft, or of a scenario's.
    WorkedShot {
        #[ts(type = "object")]
        draft: Value,
        example: Option<adjutant_firefight::shooting::worked::Example>,
    },
    Playtest(crate::Batch),
    /// The standard morale figures, scaled to the dice of a draft's `rules`.
    FitMorale {
        #[ts(type = "object")]
        rules: Value,
    },
    /// The missions and settings of tonight's patrol.
    PatrolChoices,
    /// Makes a patrol. It stores no scenario.
    GenerateScenario(crate::patrols::PatrolOrder),
    OwnScenarios,
    /// A scenario to edit, or a blank one. It stores nothing.
    DraftScenario {
        source: Option<Source>,
        /// Of a blank one.
        game: Option<String>,
    },
    /// The editor's form for a game's scenarios.
    Form {
        game: String,
    },
    /// It stores nothing.
    VaryScenario {
        #[ts(as = "ScenarioFile")]
        draft: Value,
        variant: String,
        #[ts(optional, type = "object")]
        played: Option<Value>,
    },
    /// It stores nothing.
    EditScenario {
        #[ts(as = "ScenarioFile")]
        draft: Value,
        edit: Edit,
    },
    /// It stores nothing.
    AddToScenario {
        #[ts(as = "ScenarioFile")]
        draft: Value,
        add: Addition,
    },
    WriteScenario {
        scenario: Option<i64>,
        revision: Option<String>,
        #[ts(as = "ScenarioFile")]
        draft: Value,
        add: Option<Addition>,
    },
    ImportScenario {
        file: FileBody,
        /// One with faults is stored too, as a draft.
        unfinished: Option<bool>,
    },
    ExportScenario {
        scenario: i64,
    },
    /// The file of a scenario that comes with the app, comments and all.
    ExportBundled {
        scenario: String,
    },
    DeleteScenario {
        scenario: i64,
    },
    RestoreScenario {
        scenario: i64,
    },
}

impl Request {
    pub fn writes(&self) -> bool {
        use Request::*;
        !matches!(
            self,
            Resume
                | Scenarios
                | Lessons
                | AskScenario { .. }
                | Battles
                | OpenBattle { .. }
                | View { .. }
                | Ask { .. }
                | Log { .. }
                | Digest { .. }
                | Invitation
                | TableCards { .. }
                | Report { .. }
                | ExportReport { .. }
                | Campaigns { .. }
                | Campaign { .. }
                | MatchBattle { .. }
                | TableSize { .. }
                | ExportBundled { .. }
                | ExportBattle { .. }
                | Backup
                | PrintBuildings { .. }
                | Print { .. }
                | Models
                | PatrolChoices
                | Catalogue
                | Rosters
                | ReadyForces
                | Forces
                | ExportForce { .. }
                | Roster { .. }
                | ReadRoster { .. }
                | ExportRoster { .. }
                | Photo { .. }
                | BundledRuleSets
                | RuleSets
                | RuleSet { .. }
                | OwnScenarios
                | DraftScenario { .. }
                | Form { .. }
                | WorkedShot { .. }
                | Playtest(_)
                | FitMorale { .. }
                | VaryScenario { .. }
                | EditScenario { .. }
                | AddToScenario { .. }
                | ExportRuleSet { .. }
                | ExportCampaign { .. }
                | IdentifyFile { .. }
                | ExportScenario { .. }
        )
    }
}
