//! The one API. The window, the server and the command line all hand their requests to `App`.

mod backups;
mod battle_file;
mod battles;
mod cores;
mod dispatch;
mod exports;
mod failure;
mod games;
mod journal;
mod lessons;
mod library;
pub mod patrols;
mod play;
mod playtest;
mod printing;
mod recovery;
mod reply;
mod reports;
mod request;
mod restore;
pub mod rule_sets;
pub mod scenarios;
mod seating;
mod soundness;
mod timekeeping;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use adjutant_formats::converter::{BuiltIn, Converter};
use adjutant_store::Store;
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_json::value::RawValue;

pub use adjutant_store::{database_files, is_own_file};
pub use backups::{BackupFile, Damage};
use battles::OpenBattles;
pub use cores::on_every_core;
pub use exports::Export;
pub use failure::{Code, Failure};
use failure::{bad_request, forbidden, not_found, refused};
use games::Games;
pub use playtest::Batch;
pub use recovery::{BackupOffer, recover};
pub use restore::Restored;
use seating::Petition;
pub use seating::{Address, Asking, Greeting, Guest, Invitation, Link, Moment, Network, SeatChoice};

pub use library::{CampaignSummary, FileKind, KeptForce, RosterFile, read_roster};
pub use reply::{
    BattleSummary, BattleView, KeptModel, LogEntry, OwnScenario, Reply, RosterSummary, RuleSetSummary,
    SavedFile, ScenarioSummary,
};
pub use request::{
    Addition, FileBody, Force, QuickSide, ReportFormat, Request, RosterFormat, RuleSetId, Source, Subject,
};

type Result<T> = std::result::Result<T, Failure>;
type Stored<T> = std::result::Result<T, adjutant_store::StoreError>;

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
    games: Games,
    open: OpenBattles,
    /// Milliseconds since 1970.
    clock: Box<dyn Fn() -> i64 + Send>,
    pace: timekeeping::Pace,
    converter: Arc<dyn Converter>,
    network: Option<Box<dyn Network>>,
    /// The latest undo that a side has asked for, and the id of the latest yes.
    petition: Option<Petition>,
    last_consent: Option<String>,
}

impl App {
    pub fn open(folder: &Path) -> Result<App> {
        Ok(App::in_folder(Store::open(folder).map_err(|why| Failure::unusable(folder, why))?, folder))
    }

    /// As `open`, but a database that is empty or gone is no fault, since a backup is to be added to it.
    pub fn open_to_restore(folder: &Path) -> Result<App> {
        let store = Store::open_even_if_lost(folder).map_err(|why| Failure::unusable(folder, why))?;
        Ok(App::in_folder(store, folder))
    }

    fn in_folder(store: Store, folder: &Path) -> App {
        App { folder: Some(folder.to_owned()), ..App::with_store(store) }
    }

    /// Leaves everything in the database's own file. Every later request fails.
    pub fn close(&mut self) -> Result<()> {
        self.open.forget();
        Ok(self.store.close()?)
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
            games: Games::default(),
            open: OpenBattles::default(),
            clock: Box::new(system_time),
            pace: timekeeping::Pace::of_the_system(),
            converter,
            network: None,
            petition: None,
            last_consent: None,
        }
    }

    pub fn with_clock(self, clock: impl Fn() -> i64 + Send + 'static) -> App {
        App { clock: Box::new(clock), pace: timekeeping::Pace::default(), ..self }
    }

    /// Milliseconds that nobody can set, by which a change of the other clock is noticed.
    pub fn with_steady_clock(self, steady: impl Fn() -> i64 + Send + 'static) -> App {
        App { pace: timekeeping::Pace::by(steady), ..self }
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
        // Recovery is for files that are not as they should be.
        self.guarded(request.writes() && !matches!(request, Request::Recover), |app| app.dispatch(request))
            .map_err(|failure| self.folder.iter().fold(failure, |failure, folder| failure.offering(folder)))
    }

    /// Neither a panic nor a failed write leaves the app in a state that it has not stored.
    fn guarded<T>(&mut self, writes: bool, work: impl FnOnce(&mut App) -> Result<T>) -> Result<T> {
        let work = || {
            if writes {
                self.watching_the_files(work)
            } else {
                self.store.still_ours().map_err(Failure::from).and_then(|()| work(self))
            }
        };
        let result = catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Failure::internal()));
        result.map_err(|failure| {
            if matches!(failure.code, Code::Storage | Code::Internal) {
                self.open.forget();
            }
            if writes { failure.unsaved() } else { failure }
        })
    }

    /// A change is answered only once it is in the files that the next launch will open.
    fn watching_the_files<T>(&mut self, work: impl FnOnce(&mut App) -> Result<T>) -> Result<T> {
        if self.store.watch_files()? {
            self.open.forget();
        }
        let result = work(self);
        self.store.confirm_files()?;
        self.mark_pace();
        result
    }
}

/// A request or a greeting from its JSON.
pub fn parse<T: serde::de::DeserializeOwned>(what: &str, json: &str) -> Result<T> {
    // Text with escapes is gathered in a buffer that doubles, and then copied.
    Failure::unless_room(&format!("This {what}"), json.len(), if json.contains('\\') { 3 } else { 1 }, "")?;
    let value: Value = serde_json::from_str(json.trim_start_matches('\u{feff}'))
        .map_err(|why| bad_request(format!("The {what} is not JSON: {why}.")))?;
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
        let why = error.inner().to_string();
        bad_request(out_of_range(&why).unwrap_or(format!("Bad {what}{place}: {why}.")))
    })
}

/// A player can type a number that its field's type cannot hold, and should not be told of `u8`.
fn out_of_range(why: &str) -> Option<String> {
    let (number, expected) = why.strip_prefix("invalid value: integer `")?.split_once("`, expected ")?;
    let is_a_number =
        expected.starts_with(['u', 'i']) && expected[1..].starts_with(|it: char| it.is_ascii_digit());
    is_a_number
        .then(|| format!("{number} is too {} here.", if number.starts_with('-') { "small" } else { "large" }))
}

/// By way of a `Value`. A reader that goes straight from text is larger for each type, and the web app has no room.
fn from_json<T: serde::de::DeserializeOwned>(json: &str) -> serde_json::Result<T> {
    T::deserialize(&serde_json::from_str::<Value>(json)?)
}

fn from_stored<T: serde::de::DeserializeOwned>(json: &str) -> Result<T> {
    from_json(json).map_err(Failure::damaged)
}

fn random<const BYTES: usize>(what: &str) -> Result<[u8; BYTES]> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes)
        .map_err(|why| Failure::new(Code::Internal, format!("No random {what}: {why}.")))?;
    Ok(bytes)
}

fn raw(value: &impl serde::Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(value).expect("our types have only string keys")
}

/// Milliseconds since 1970.
pub fn system_time() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}
