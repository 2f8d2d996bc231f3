//! The window on a desktop, and the app on Android and iOS.

mod assets;
mod backend;
#[cfg(desktop)]
mod desktop;

use std::net::SocketAddr;
use std::path::PathBuf;

use backend::Backend;
use tauri::{Builder, Manager, RunEvent, Wry};

#[derive(Default)]
pub struct Options {
    pub data_folder: Option<PathBuf>,
    /// Where phones are invited, unless the host chooses another address.
    pub for_phones: Option<SocketAddr>,
}

#[cfg(desktop)]
pub fn run(options: Options) -> tauri::Result<()> {
    launch(desktop::builder(&options).manage(Backend::new(options)))
}

#[cfg(mobile)]
#[tauri::mobile_entry_point]
pub fn run() {
    let builder = Builder::default().setup(|app| {
        // Only the system knows which folder a phone's app may write to.
        let data_folder = Some(app.path().app_data_dir()?);
        app.manage(Backend::new(Options { data_folder, for_phones: None }));
        Ok(())
    });
    launch(builder).expect("the app starts");
}

fn launch(builder: Builder<Wry>) -> tauri::Result<()> {
    let app = builder
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .invoke_handler(tauri::generate_handler![
            backend::request,
            backend::news,
            #[cfg(desktop)]
            desktop::stay_awake
        ])
        .build(tauri::generate_context!(assets = assets::Bundle))?;
    #[cfg(desktop)]
    {
        let handle = app.handle().clone();
        adjutant_server::on_stop(move || handle.exit(0))?;
    }
    app.run(|handle, event| {
        // The process then ends without dropping anything.
        if let (RunEvent::Exit, Some(backend)) = (event, handle.try_state::<Backend>()) {
            backend.close();
        }
    });
    Ok(())
}
