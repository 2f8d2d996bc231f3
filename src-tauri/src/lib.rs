//! The window: the UI, and one command that carries every request to the app.

mod assets;

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use adjutant_app::{App, Reply};
use tauri::Manager;

struct Backend {
    chosen_folder: Option<PathBuf>,
    /// Opened by the first request, so that a failure is shown in the window and can be tried again.
    app: Mutex<Option<App>>,
}

impl Backend {
    fn handle(&self, request: &str) -> String {
        let mut slot = self.app.lock().unwrap_or_else(PoisonError::into_inner);
        let open = || App::open(&adjutant_app::data_folder(self.chosen_folder.clone())?);
        match slot.take().map_or_else(open, Ok) {
            Ok(app) => slot.insert(app).handle_json(request),
            Err(failure) => Reply::Error(failure).to_json(),
        }
    }
}

/// Async and on a blocking thread, because a plain command would wait for the disk on the window's own.
#[tauri::command]
async fn request(handle: tauri::AppHandle, request: String) -> tauri::Result<String> {
    tauri::async_runtime::spawn_blocking(move || handle.state::<Backend>().handle(&request)).await
}

pub fn run(data_folder: Option<PathBuf>) -> tauri::Result<()> {
    tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .manage(Backend { chosen_folder: data_folder, app: Mutex::new(None) })
        .invoke_handler(tauri::generate_handler![request])
        .run(tauri::generate_context!(assets = assets::Bundle))
}
