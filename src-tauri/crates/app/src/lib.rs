//! The one API. The window, the server and the command line all hand their requests to `App`.

mod backups;
mod battle_file;
mod battles;
mod failure;
mod journal;
mod library;
mod play;
mod printing;
mod recovery;
mod reply;
mod reports;
mod request;

pub mod scenarios;
mod seating;
mod timekeeping;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use adjutant_formats::converter::{BuiltIn, Converter};
use adjutant_formats::print::Printout;
use adjutant_store::{Shelf, Store};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_json::value::RawValue;

pub use backups::Restored;
use battles::OpenBattles;
pub use failure::{Code, Failure};
pub use recovery::{BackupOffer, recover};
use seating::Petition;
pub use seating::{Address, Asking, Greeting, Guest, Invitation, Link, Network, SeatChoice};

pub use library::{CampaignSummary, KeptForce, read_roster};
pub use reply::{
    BattleSummary, BattleView, KeptModel, LogEntry, Named, OwnScenario, Reply, RosterSummary, SavedFile,
    ScenarioSummary,
};
pub use request::{
    Addition, FileBody, Force, QuickSide, ReportFormat, Request, RosterFormat, Source, Subject,
};

type Result<T> = std::result::Result<T, Failure>;

/// `chosen`, or `ADJUTANT_DATA`.
pub fn named_data_folder(chosen: Option<PathBuf>) -> Option<PathBuf> {
    chosen
        .or_else(|| std::env::var_os("ADJUTANT_DATA").filter(|folder| !folder.is_empty()).map(PathBuf::from))
}

/// The one that is named, or else the platform's.
pub fn data_folder(chosen: Option<PathBuf>) -> Result<PathBuf> {
    named_data_folder(chosen)
        .or_else(|| Some(dirs::data_dir()?.join("adjutant")))
        .ok_or_else(|| Failure::new(Code::Storage, "This system has no data folder. Name one with --data."))
}

pub struct App {
    store: Store,
    /// None where the store is not a file of the system's.
    folder: Option<PathBuf>,
    open: OpenBattles,
    /// Milliseconds since 1970.
    clock: Box<dyn Fn() -> i64 + Send>,
    converter: Arc<dyn Converter>,
    network: Option<Box<dyn Network>>,
    /// The latest undo that a side has asked for, and the id of the latest yes.
    petition: Option<Petition>,
    last_consent: Option<String>,
}

impl App {
    pub fn open(folder: &Path) -> Result<App> {
        let store = Store::open(folder).map_err(|why| Failure::unusable(folder, &why))?;
        Ok(App { folder: Some(folder.to_owned()), ..App::with_store(store) })
    }

    /// As `open`, and keeps a backup a day for as long as the process lives.
    pub fn open_for_play(folder: PathBuf) -> Result<App> {
        App::open(&folder).inspect(|_| backups::keep_daily(folder))
    }

    pub fn with_store(store: Store) -> App {
        App::with_converter(store, Arc::new(BuiltIn))
    }

    /// A program that makes its `App` only this way does not carry the converter's libraries.
    pub fn with_converter(store: Store, converter: Arc<dyn Converter>) -> App {
        App {
            store,
            folder: None,
            open: OpenBattles::default(),
            clock: Box::new(system_time),
            converter,
            network: None,
            petition: None,
            last_consent: None,
        }
    }

    pub fn with_clock(self, clock: impl Fn() -> i64 + Send + 'static) -> App {
        App { clock: Box::new(clock), ..self }
    }

    /// Without one, no phone can be invited.
    pub fn with_network(self, network: impl Network + 'static) -> App {
        App { network: Some(Box::new(network)), ..self }
    }

    fn now(&self) -> i64 {
        (self.clock)()
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// One JSON request in, one JSON reply out, whatever goes wrong.
    pub fn handle_json(&mut self, request: &str) -> String {
        parse("request", request)
            .and_then(|request| self.handle(request))
            .unwrap_or_else(Reply::Error)
            .to_json()
    }

    pub fn handle(&mut self, request: Request) -> Result<Reply> {
        self.guarded(request.writes(), |app| app.dispatch(request))
            .map_err(|failure| self.folder.iter().fold(failure, |failure, folder| failure.offering(folder)))
    }

    /// Neither a panic nor a failed write leaves the app in a state that it has not stored.
    fn guarded<T>(&mut self, writes: bool, work: impl FnOnce(&mut App) -> Result<T>) -> Result<T> {
        let result =
            catch_unwind(AssertUnwindSafe(|| work(self))).unwrap_or_else(|_| Err(Failure::internal()));
        result.map_err(|failure| {
            if matches!(failure.code, Code::Storage | Code::Internal) {
                self.open.forget();
            }
            if writes { failure.unsaved() } else { failure }
        })
    }

    fn dispatch(&mut self, request: Request) -> Result<Reply> {
        match request {
            Request::Resume => self.resume(),
            Request::Scenarios => Ok(Reply::Scenarios { scenarios: scenarios::list() }),
            Request::AskScenario { source, rule_set, rules, variants, question } => Ok(Reply::Answer {
                answer: scenarios::ask(
                    &scenarios::varied(self.scenario(source, rule_set, rules)?, variants)?,
                    &question,
                )?,
            }),
            Request::NewBattle { source, rule_set, rules, variants, settings, name, seed } => {
                let scenario = scenarios::varied(
                    self.scenario(source, rule_set, rules)?,
                    variants.or(Some(Vec::new())),
                )?;
                self.new_battle(&scenario, settings, name, seed)
            }
            Request::Battles => self.list_battles(),
            Request::OpenBattle { battle, seat } => self.open_battle(battle, seat),
            Request::View { .. }
            | Request::Act { .. }
            | Request::Undo { .. }
            | Request::Redo { .. }
            | Request::Rewind { .. }
            | Request::Consent { .. }
            | Request::Ask { .. }
            | Request::Report { .. }
            | Request::ExportReport { .. }
            | Request::Log { .. } => {
                let (battle, seat, play) = request.at_the_table().expect("these are made from a seat");
                let caller = self.host_as(battle, seat)?;
                self.play(battle, caller, None, play)?.map_or_else(|| self.view(battle, caller), Ok)
            }
            Request::Digest { battle } => {
                self.host_sees_all(battle).and_then(|()| Ok(Reply::Digest { digest: self.digest(battle)? }))
            }
            Request::Invitation => self.invitation(),
            Request::TableCards { battle } => Ok(Reply::TableCards { cards: self.table_cards(battle)? }),
            Request::AddTablePhoto { file, corners, width, depth } => {
                self.add_table_photo(&file.bytes()?, corners, [&width, &depth])
            }
            Request::Campaigns { battle } => self.campaigns(battle),
            Request::Campaign { campaign } => self.open_campaign(campaign),
            Request::StartCampaign { roster, name } => self.start_campaign(roster, name.as_deref()),
            Request::CountBattle { campaign, battle, side } => self.count_battle(campaign, battle, side),
            Request::TakeBattleOut { campaign, mark } => self.take_battle_out(campaign, &mark),
            Request::DeleteCampaign { campaign } => self.set_campaign_deleted(campaign, true),
            Request::RestoreCampaign { campaign } => self.set_campaign_deleted(campaign, false),
            Request::ExportBundled { scenario } => scenarios::export(&scenario).map(Reply::File),
            Request::Invite { battle, address } => self.invite(battle, address),
            Request::RevokeInvitation => self.revoke_invitation(),
            Request::Sit { seat } => self.sit(seat),
            Request::AddGuest { seat } => self.add_guest(seat),
            Request::FreeSeat { guest } => self.free_seat(guest, false),
            Request::HandOver { guest } => self.free_seat(guest, true),
            Request::Leave => Err(Failure::new(Code::BadRequest, "Only a guest can leave.")),
            Request::RenameBattle { battle, name } => self.rename_battle(battle, &name),
            Request::DeleteBattle { battle } => self.set_battle_deleted(battle, true),
            Request::RestoreBattle { battle } => self.set_battle_deleted(battle, false),
            Request::ExportBattle { battle } => self.export_battle(battle).map(Reply::File),
            Request::ImportBattle { file } => {
                Ok(Reply::Imported { battle: self.import_battle(&file.bytes()?)? })
            }
            Request::Backup => self
                .backup()
                .map(|(name, bytes)| Reply::Backup { name, base64: BASE64_STANDARD.encode(bytes) }),
            Request::Recover => self.recover(),
            Request::Restore { file } => self.restore(file.bytes()?).map(Reply::Restored),
            Request::PrintBuildings { battle, paper } => {
                self.print(Subject::Battle(battle), &[Printout::Buildings], paper)
            }
            Request::Print { subject, printouts, paper } => self.print(subject, &printouts, paper),
            Request::Models => self.models(),
            Request::SaveModel { model } => self.save_model(model),
            Request::DeleteModel { model } => self.set_deleted(Shelf::Models, model, true),
            Request::RestoreModel { model } => self.set_deleted(Shelf::Models, model, false),
            Request::Catalogue => Ok(Reply::Catalogue(Box::new(self.catalogue()?))),
            Request::Rosters => self.list_rosters(),
            Request::Roster { roster } => self.open_roster(roster),
            Request::WriteRoster { roster, name, draft } => {
                self.open_roster(self.write_roster(roster, &name, draft)?.id)
            }
            Request::SaveRoster { battle, side, name } => self.save_roster(battle, side, &name),
            Request::Forces => self.forces(),
            Request::KeepForce { name, force } => self.keep_force(&name, force),
            Request::DeleteForce { force } => self.set_force_deleted(force, true),
            Request::RestoreForce { force } => self.set_force_deleted(force, false),
            Request::ExportForce { force } => self.export_force(force).map(Reply::File),
            Request::ImportForce { file } => self.import_force(&file.bytes()?),
            Request::DeleteRoster { roster } => self.set_deleted(Shelf::Rosters, roster, true),
            Request::RestoreRoster { roster } => self.set_deleted(Shelf::Rosters, roster, false),
            Request::ReadRoster { file, file_name } => {
                self.read_roster(&file.bytes()?, &file_name.unwrap_or_default()).map(Reply::Reading)
            }
            Request::ImportRoster { file, file_name, name, corrections } => {
                let (file_name, corrections) =
                    (file_name.unwrap_or_default(), corrections.unwrap_or_default());
                self.open_roster(
                    self.import_roster(&file.bytes()?, &file_name, name.as_deref(), &corrections)?.0.id,
                )
            }
            Request::ExportRoster { roster, format } => self.export_roster(roster, format).map(Reply::File),
            Request::AddPhoto { file } => self.add_photo(&file.bytes()?),
            Request::Photo { photo } => self.photo(&photo),
            Request::RuleSets => self.rule_sets(),
            Request::RuleSet { rule_set } => self.open_rule_set(rule_set),
            Request::WriteRuleSet { rule_set, draft } => self.write_rule_set(rule_set, &draft),
            Request::DeleteRuleSet { rule_set } => self.set_deleted(Shelf::RuleSets, rule_set, true),
            Request::RestoreRuleSet { rule_set } => self.set_deleted(Shelf::RuleSets, rule_set, false),
            Request::OwnScenarios => self.own_scenarios(),
            Request::DraftScenario { source } => self.draft_scenario(source),
            Request::WriteScenario { scenario, draft, add } => self.write_scenario(scenario, draft, add),
            Request::ImportScenario { file } => self.import_scenario(&file.bytes()?),
            Request::ExportScenario { scenario } => self.export_scenario(scenario).map(Reply::File),
            Request::DeleteScenario { scenario } => self.set_deleted(Shelf::Scenarios, scenario, true),
            Request::RestoreScenario { scenario } => self.set_deleted(Shelf::Scenarios, scenario, false),
        }
    }
}

/// A request or a greeting from its JSON.
pub fn parse<T: serde::de::DeserializeOwned>(what: &str, json: &str) -> Result<T> {
    let value: Value = serde_json::from_str(json.trim_start_matches('\u{feff}'))
        .map_err(|why| Failure::new(Code::BadRequest, format!("The {what} is not JSON: {why}.")))?;
    understand(what, value)
}

/// Reads part of a request, naming the field at fault.
fn understand<'de, T: Deserialize<'de>>(what: &str, value: impl Deserializer<'de>) -> Result<T> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let place = if error.path().iter().next().is_some() {
            format!(" at {}", error.path())
        } else {
            String::new()
        };
        Failure::new(Code::BadRequest, format!("Bad {what}{place}: {}.", error.inner()))
    })
}

fn raw(value: &impl serde::Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(value).expect("our types have only string keys")
}

/// Milliseconds since 1970.
pub fn system_time() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}
