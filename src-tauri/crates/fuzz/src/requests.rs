//! What goes through the app. Each input has an app of its own, so that a finding depends on no other.

use std::sync::LazyLock;

use adjutant_app::App;
use adjutant_store::Store;
use serde_json::{Value, json};

use crate::samples;

fn app_on(store: Store) -> App {
    App::with_store(store).with_clock(|| 1_800_000_000_000)
}

/// Whether it was carried out. The app catches its own panics, and then says that the fault is its own.
fn send_text(app: &mut App, request: &str) -> bool {
    let reply = app.handle_json(request);
    let is_an_error = reply.starts_with(r#"{"type":"error""#);
    let is_ours = || ["internal", "storage"].iter().any(|it| reply.contains(&format!(r#""code":"{it}""#)));
    assert!(!(is_an_error && is_ours()), "{request:.300} gave {reply}");
    !is_an_error
}

fn send(app: &mut App, request: &Value) -> bool {
    send_text(app, &request.to_string())
}

fn import(kind: &str, file: &[u8]) -> Value {
    json!({ "type": kind, "file": { "text": String::from_utf8_lossy(file) } })
}

/// An app that has only this file, if it takes it.
fn app_with(kind: &str, file: &[u8]) -> Option<App> {
    let mut app = app_on(Store::in_memory().unwrap());
    send(&mut app, &import(kind, file)).then_some(app)
}

/// Sends each of a list, whether or not the last was refused.
fn send_all(app: &mut App, requests: &Value) {
    requests.as_array().unwrap().iter().for_each(|request| _ = send(app, request));
}

/// With what would move any of the games on.
fn play_on(app: &mut App, battle: &Value) {
    let commands = json!([
        { "type": "roll", "result": "app" },
        { "type": "solo", "does": { "type": "sees", "enemies": [{ "unit": 0, "range": 3 }] } },
        { "type": "solo", "does": { "type": "go" } },
        { "type": "play_card", "card": 4 },
        { "type": "end_turn" },
        { "type": "next" },
        { "type": "resolve" },
        { "type": "publish" },
    ]);
    for command in commands.as_array().unwrap() {
        send(app, &json!({ "type": "act", "battle": battle, "seat": "umpire", "command": command }));
    }
}

pub fn battle_file(file: &[u8]) -> bool {
    let Some(app) = &mut app_with("import_battle", file) else { return false };
    let as_umpire = |kind| json!({ "type": kind, "battle": 1, "seat": "umpire" });
    send_all(app, &json!(["view", "log", "export_report"].map(as_umpire)));
    play_on(app, &json!(1));
    send(app, &as_umpire("undo"));
    true
}

pub fn campaign_file(file: &[u8]) -> bool {
    let Some(app) = &mut app_with("import_campaign", file) else { return false };
    let sides = ["Ours", "Theirs"].map(|name| json!({ "name": name, "force": { "campaign": 1 } }));
    let uses = json!([
        { "type": "campaigns" },
        { "type": "rest_campaign", "campaign": 1 },
        { "type": "campaign", "campaign": 1 },
        { "type": "new_battle", "source": { "quick": sides }, "seed": "1" },
    ]);
    send_all(app, &uses);
    true
}

pub fn force_file(file: &[u8]) -> bool {
    let Some(app) = &mut app_with("import_force", file) else { return false };
    send_all(app, &json!([{ "type": "forces" }, { "type": "export_force", "force": 1 }]));
    true
}

/// The sample battles, and then what `setting-up.jsonl` adds.
static DATABASE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut app = app_on(Store::in_memory().unwrap());
    let imports = samples::battles().into_iter().map(|file| import("import_battle", &file));
    let more = samples::lines("setting-up.jsonl").into_iter().map(|it| serde_json::from_slice(&it).unwrap());
    imports.chain(more).for_each(|request| assert!(send(&mut app, &request), "{request:.300} is refused"));
    app.backup().unwrap().0
});

/// One request, or a list of them. A battle that has been changed or begun is then played on.
pub fn requests(bytes: &[u8]) -> bool {
    let app = &mut app_on(Store::from_backup(DATABASE.clone()).unwrap());
    let requests = match serde_json::from_slice(bytes) {
        Ok(Value::Array(requests)) => requests,
        Ok(request) => vec![request],
        Err(_) => return send_text(app, &String::from_utf8_lossy(bytes)),
    };
    let Some(last) = requests.iter().take(8).fold(None, |_, it| send(app, it).then_some(it)) else {
        return false;
    };
    match last["type"].as_str() {
        Some("act") => play_on(app, &last["battle"]),
        Some("new_battle") => {
            let resumed: Value = serde_json::from_str(&app.handle_json(r#"{"type":"resume"}"#)).unwrap();
            play_on(app, &resumed["battle"]);
        }
        _ => {}
    }
    true
}
