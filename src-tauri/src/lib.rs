//! The window: the UI, a command that carries every request to the app, and one that waits for news of the phones.

mod assets;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use adjutant_app::{App, Code, Failure, Reply};
use adjutant_server::Host;
use tauri::Manager;

#[derive(Default)]
pub struct Options {
    pub data_folder: Option<PathBuf>,
    /// Where phones are invited, unless the host chooses another address.
    pub for_phones: Option<SocketAddr>,
}

struct Backend {
    options: Options,
    /// Started by the first request, so that a failure is shown in the window and can be tried again.
    host: Mutex<Option<Arc<Host>>>,
}

impl Backend {
    fn host(&self) -> Result<Arc<Host>, Failure> {
        let mut slot = self.host.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(host) = &*slot {
            return Ok(host.clone());
        }
        let app = App::open_for_play(adjutant_app::data_folder(self.options.data_folder.clone())?)?;
        let host = Host::start(app, self.options.for_phones)
            .map_err(|why| Failure::new(Code::Internal, format!("Adjutant cannot start: {why}.")))?;
        Ok(slot.insert(Arc::new(host)).clone())
    }
}

/// Async and on a blocking thread, because a plain command would wait for the disk on the window's own.
#[tauri::command]
async fn request(handle: tauri::AppHandle, request: String) -> tauri::Result<String> {
    let answer = move || match handle.state::<Backend>().host() {
        Ok(host) => host.handle_json(&request),
        Err(failure) => Reply::Error(failure).to_json(),
    };
    tauri::async_runtime::spawn_blocking(answer).await
}

#[tauri::command]
async fn news(handle: tauri::AppHandle, since: u64) -> Result<u64, String> {
    let waiting = handle
        .state::<Backend>()
        .host
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .as_ref()
        .map(|host| host.news(since));
    Ok(waiting.ok_or("Adjutant has not started.")?.await)
}

pub fn run(options: Options) -> tauri::Result<()> {
    tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .manage(Backend { options, host: Mutex::new(None) })
        .invoke_handler(tauri::generate_handler![request, news])
        .run(tauri::generate_context!(assets = assets::Bundle))
}
