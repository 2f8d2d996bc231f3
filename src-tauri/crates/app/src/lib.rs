//! The one API. The window, the server and the command line all hand their requests to `App`.

mod battle_file;
mod battles;
mod failure;
mod journal;
mod models;
mod printing;
mod reply;
mod request;
mod rosters;
pub mod scenarios;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use adjutant_store::Store;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;

pub use failure::{Code, Failure};
use journal::{Change, OpenBattle};
pub use reply::{
    BattleSummary, BattleView, KeptModel, LogEntry, Reply, RosterSummary, SavedFile, ScenarioSummary,
};
pub use request::{FileBody, Force, QuickSide, Request, Source};

type Result<T> = std::result::Result<T, Failure>;

/// `chosen`, or `ADJUTANT_DATA`, or the platform's data folder.
pub fn data_folder(chosen: Option<PathBuf>) -> Result<PathBuf> {
    chosen
        .or_else(|| std::env::var_os("ADJUTANT_DATA").filter(|folder| !folder.is_empty()).map(PathBuf::from))
        .or_else(|| Some(dirs::data_dir()?.join("adjutant")))
        .ok_or_else(|| Failure::new(Code::Storage, "This system has no data folder. Name one with --data."))
}

pub struct App {
    store: Store,
    /// The battle last used, kept in memory.
    open: Option<(i64, Box<dyn OpenBattle>)>,
}

impl App {
    pub fn open(folder: &Path) -> Result<App> {
        let unusable = |why| Failure::new(Code::Storage, format!("Cannot open {}: {why}.", folder.display()));
        Ok(App::with_store(Store::open(folder).map_err(unusable)?))
    }

    pub fn with_store(store: Store) -> App {
        App { store, open: None }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// One JSON request in, one JSON reply out, whatever goes wrong.
    pub fn handle_json(&mut self, request: &str) -> String {
        let request = serde_json::from_str(request.trim_start_matches('\u{feff}'))
            .map_err(|why| Failure::new(Code::BadRequest, format!("The request is not JSON: {why}.")))
            .and_then(|request: Value| understand("request", &request));
        request.and_then(|request| self.handle(request)).unwrap_or_else(Reply::Error).to_json()
    }

    pub fn handle(&mut self, request: Request) -> Result<Reply> {
        let writes = request.writes();
        let result = catch_unwind(AssertUnwindSafe(|| self.dispatch(request))).unwrap_or_else(|_| {
            Err(Failure::new(
                Code::Internal,
                "Adjutant met a fault of its own. All that it had shown is saved.",
            ))
        });
        result.map_err(|failure| {
            if matches!(failure.code, Code::Storage | Code::Internal) {
                // What is in memory may be ahead of a transaction that was rolled back.
                self.open = None;
            }
            if writes { failure.unsaved() } else { failure }
        })
    }

    fn dispatch(&mut self, request: Request) -> Result<Reply> {
        match request {
            Request::Resume => self.resume(),
            Request::Scenarios => Ok(Reply::Scenarios { scenarios: scenarios::list() }),
            Request::AskScenario { source, rules, question } => {
                Ok(Reply::Answer { answer: scenarios::ask(&self.scenario(source, rules)?, &question)? })
            }
            Request::NewBattle { source, rules, settings, name, seed } => {
                self.new_battle(&self.scenario(source, rules)?, settings, name, seed)
            }
            Request::Battles => self.list_battles(),
            Request::OpenBattle { battle, seat } => self.open_battle(battle, seat),
            Request::View { battle, seat } => self.view(battle, seat),
            Request::Act { battle, seat, id, step, command } => {
                self.change(battle, seat, id, Change::Act { seat, step, command })
            }
            Request::Undo { battle, seat, id } => self.change(battle, seat, id, Change::Undo),
            Request::Redo { battle, seat, id } => self.change(battle, seat, id, Change::Redo),
            Request::Rewind { battle, seat, id, line } => {
                self.change(battle, seat, id, Change::Rewind { line })
            }
            Request::Ask { battle, seat, question } => {
                Ok(Reply::Answer { answer: self.reach(battle)?.1.ask(seat, &question)? })
            }
            Request::Log { battle, seat, before } => {
                let (store, open) = self.reach(battle)?;
                Ok(Reply::Log { entries: open.log(store, seat, before)? })
            }
            Request::Digest { battle } => Ok(Reply::Digest { digest: self.digest(battle)? }),
            Request::RenameBattle { battle, name } => self.rename_battle(battle, &name),
            Request::DeleteBattle { battle } => self.set_battle_deleted(battle, true),
            Request::RestoreBattle { battle } => self.set_battle_deleted(battle, false),
            Request::ExportBattle { battle } => self.export_battle(battle).map(Reply::File),
            Request::ImportBattle { file } => {
                Ok(Reply::Imported { battle: self.import_battle(&file.bytes()?)? })
            }
            Request::PrintBuildings { battle, paper } => self.print_buildings(battle, paper),
            Request::Models => self.models(),
            Request::SaveModel { model } => self.save_model(model),
            Request::DeleteModel { model } => self.set_model_deleted(model, true),
            Request::RestoreModel { model } => self.set_model_deleted(model, false),
            Request::Rosters => self.rosters(),
            Request::SaveRoster { battle, side, name } => self.save_roster(battle, side, &name),
            Request::DeleteRoster { roster } => self.set_roster_deleted(roster, true),
            Request::RestoreRoster { roster } => self.set_roster_deleted(roster, false),
        }
    }
}

/// Reads part of a request, naming the field at fault.
fn understand<T: DeserializeOwned>(what: &str, value: &Value) -> Result<T> {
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
fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}
