//! A command that carries every request to the app, and one that waits for news of the phones.

use std::sync::{Arc, Mutex, PoisonError};

use adjutant_app::{App, Code, Failure, Reply, Request};
use adjutant_server::Host;
use tauri::Manager;
use tauri_plugin_fs::FsExt;

use crate::Options;

pub struct Backend {
    options: Options,
    /// Started by the first request, so that a failure is shown in the window and can be tried again.
    host: Mutex<Option<Arc<Host>>>,
}

impl Backend {
    pub fn new(options: Options) -> Backend {
        Backend { options, host: Mutex::new(None) }
    }

    fn host(&self, handle: &tauri::AppHandle) -> Result<Arc<Host>, Failure> {
        let mut slot = self.host.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(host) = &*slot {
            return Ok(host.clone());
        }
        let folder = adjutant_app::data_folder(self.options.data_folder.clone())?;
        let app = App::open_for_play(folder.clone())?;
        // The page saves files wherever the player says, which must not be over the database.
        for file in adjutant_app::database_files(&folder.canonicalize().unwrap_or(folder)) {
            let _ = handle.fs_scope().forbid_file(file);
        }
        let host = Host::start(app, self.options.for_phones)
            .map_err(|why| Failure::new(Code::Internal, format!("Adjutant cannot start: {why}.")))?;
        Ok(slot.insert(Arc::new(host)).clone())
    }

    pub fn close(&self) {
        if let Some(Err(why)) =
            self.host.lock().unwrap_or_else(PoisonError::into_inner).as_deref().map(Host::close)
        {
            eprintln!("{why}");
        }
    }

    /// A database that cannot be opened can still be recovered.
    fn without_a_host(&self, request: &str, failure: Failure) -> Reply {
        let folder = adjutant_app::data_folder(self.options.data_folder.clone());
        match adjutant_app::parse("request", request) {
            Ok(Request::Recover) => {
                folder.and_then(|it| adjutant_app::recover(&it)).unwrap_or_else(Reply::Error)
            }
            _ => Reply::Error(failure),
        }
    }
}

/// Async and on a blocking thread, because a plain command would wait for the disk on the window's own.
#[tauri::command]
pub async fn request(handle: tauri::AppHandle, request: String) -> tauri::Result<String> {
    let answer = move || match handle.state::<Backend>().host(&handle) {
        Ok(host) => host.handle_json(&request),
        Err(failure) => handle.state::<Backend>().without_a_host(&request, failure).to_json(),
    };
    tauri::async_runtime::spawn_blocking(answer).await
}

#[tauri::command]
pub async fn news(handle: tauri::AppHandle, since: u64) -> Result<u64, String> {
    let waiting = handle
        .state::<Backend>()
        .host
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .as_ref()
        .map(|host| host.news(since));
    Ok(waiting.ok_or("Adjutant has not started.")?.await)
}
