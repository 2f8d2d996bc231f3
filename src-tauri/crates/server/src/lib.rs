//! The UI and the API over HTTP, for a browser on the same machine.

mod guard;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::{Arc, Mutex, PoisonError};

use adjutant_app::App;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Router, middleware};

type Shared = Arc<Mutex<App>>;

/// The API has no passwords, so it is never offered beyond this machine.
pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    if !address.ip().is_loopback() {
        let why =
            "it is not a loopback address, and anybody who reached it could read and change every battle";
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, why));
    }
    TcpListener::bind(address)
}

/// Runs until the process ends. Every action is saved before its reply, so there is nothing to shut down.
pub fn serve(app: App, listener: TcpListener) -> io::Result<()> {
    let router = Router::new()
        .route("/api", post(api))
        .fallback(get(asset))
        // A saved battle has no size limit.
        .layer(DefaultBodyLimit::disable())
        .layer(middleware::from_fn(guard::only_our_own_page))
        .with_state(Arc::new(Mutex::new(app)));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await })
}

async fn api(State(app): State<Shared>, request: String) -> Response {
    let handle = move || app.lock().unwrap_or_else(PoisonError::into_inner).handle_json(&request);
    match tokio::task::spawn_blocking(handle).await {
        Ok(reply) => {
            ([(CONTENT_TYPE, "application/json"), (CACHE_CONTROL, "no-store")], reply).into_response()
        }
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

async fn asset(uri: Uri) -> Response {
    let path = if uri.path() == "/" { "/index.html" } else { uri.path() };
    let Some(contents) = adjutant_bundle::file(path) else { return StatusCode::NOT_FOUND.into_response() };
    let kind = mime_guess::from_path(path).first_or_octet_stream();
    // Vite names these after their contents.
    let cache = if path.starts_with("/assets/") { "max-age=31536000, immutable" } else { "no-cache" };
    ([(CONTENT_TYPE, kind.as_ref()), (CACHE_CONTROL, cache)], contents).into_response()
}
