//! The app in a browser's worker, with its database in the origin's private file system.
#![cfg(target_family = "wasm")]

mod second_module;

use std::path::Path;
use std::sync::Arc;

use adjutant_app::{App, Failure, Reply};
use adjutant_store::{FILE_NAME, Store};
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_rs::vfs::VfsFilesManager;
use sqlite_wasm_vfs::sahpool::{self, OpfsSAHError, OpfsSAHPoolCfgBuilder};
use wasm_bindgen::prelude::*;

/// Where players' battles are. It must never change.
const FOLDER: &str = "adjutant";
/// The pool cannot grow while SQLite works, which may then need a copy from before an upgrade, and journals.
const SPARE_FILES: usize = 4;

#[wasm_bindgen]
pub struct Adjutant(App);

/// The browser's own exception where there is one, since its name tells the cause.
fn thrown(error: OpfsSAHError) -> JsValue {
    match error {
        OpfsSAHError::Opfs { value, .. } => value,
        error => JsError::from(error).into(),
    }
}

#[wasm_bindgen]
impl Adjutant {
    pub async fn open() -> Result<Adjutant, JsValue> {
        let pool = OpfsSAHPoolCfgBuilder::new().directory(FOLDER).build();
        let pool = sahpool::install::<WasmOsCallback>(&pool, true).await.map_err(thrown)?;
        // With no room for more, what is stored can still be read and rescued.
        let _ = pool.ensure_capacity(pool.len().unwrap_or(0) + SPARE_FILES).await;
        let store =
            Store::open_file(Path::new(FILE_NAME)).map_err(|why| JsError::from(Failure::from(why)))?;
        let app = App::with_converter(store, Arc::new(second_module::SecondModule));
        let app = app.with_clock(|| js_sys::Date::now() as i64);
        // What cannot be tidied now will be at the next start.
        let _ = app.tidy();
        Ok(Adjutant(app))
    }

    pub fn handle(&mut self, request: &str) -> String {
        self.0.handle_json(request)
    }

    /// The reply to a request that panics. That cannot be caught here, so the worker asks beforehand.
    pub fn fault() -> String {
        Reply::Error(Failure::internal()).to_json()
    }
}
