//! What only a desktop has: one window however often it is launched, its place remembered, and the screen kept on.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use tauri::{AppHandle, Builder, Manager, State, Window, WindowEvent, Wry};
use tauri_plugin_window_state::{AppHandleExt, StateFlags};

use crate::Options;

const BETWEEN_NOTES: Duration = Duration::from_secs(1);

pub fn builder(options: &Options) -> Builder<Wry> {
    let mut builder = Builder::default();
    // Whoever names a data folder wants that one, not the window that is open on another.
    if adjutant_app::named_data_folder(options.data_folder.clone()).is_none() {
        builder = builder.plugin(tauri_plugin_single_instance::init(|app, _, _| drop(raise(app))));
    }
    let remember = tauri_plugin_window_state::Builder::new().build();
    builder.plugin(remember).on_window_event(note_place).manage(Watch::start())
}

/// The plugin saves only on a clean exit, which a shutdown is not.
fn note_place(window: &Window, event: &WindowEvent) {
    static NOTING: AtomicBool = AtomicBool::new(false);
    if matches!(event, WindowEvent::Moved(_) | WindowEvent::Resized(_)) && !NOTING.swap(true, SeqCst) {
        let app = window.app_handle().clone();
        std::thread::spawn(move || {
            std::thread::sleep(BETWEEN_NOTES);
            NOTING.store(false, SeqCst);
            app.clone().run_on_main_thread(move || drop(app.save_window_state(StateFlags::all())))
        });
    }
}

fn raise(app: &AppHandle) -> tauri::Result<()> {
    app.webview_windows()
        .values()
        .try_for_each(|window| window.unminimize().and_then(|()| window.set_focus()))
}

/// A thread of its own, because Windows keeps the screen on for the thread that asked.
pub struct Watch(Sender<bool>);

impl Watch {
    fn start() -> Watch {
        let (sender, wishes) = mpsc::channel();
        std::thread::spawn(move || {
            let mut held = None;
            for wanted in wishes {
                held = if wanted { held.or_else(hold_screen) } else { None };
            }
        });
        Watch(sender)
    }
}

/// A desktop with no screen saver has nothing to hold off.
fn hold_screen() -> Option<keepawake::KeepAwake> {
    let mut wish = keepawake::Builder::default();
    wish.display(true).app_name("Adjutant").app_reverse_domain("Adjutant").reason("A battle is open");
    wish.create().ok()
}

#[tauri::command]
pub fn stay_awake(watch: State<Watch>, wanted: bool) {
    let _ = watch.0.send(wanted);
}
