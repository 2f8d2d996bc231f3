//! The full UI and API over HTTP, for a browser on the host's own machine.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, State};
use axum::http::Uri;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Router, middleware};

use crate::hub::Hub;
use crate::{assets, guard};

/// The API has no passwords, so it is never offered beyond this machine.
pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    if !address.ip().is_loopback() {
        let why =
            "it is not a loopback address, and anybody who reached it could read and change every battle";
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, why));
    }
    TcpListener::bind(address)
}

pub(crate) async fn serve(hub: Arc<Hub>, listener: TcpListener) -> io::Result<()> {
    let router = Router::new()
        .route("/api", post(api))
        .route("/news", post(news))
        .fallback(get(async |uri: Uri| assets::respond(uri.path(), "/index.html")))
        // A saved battle has no size limit.
        .layer(DefaultBodyLimit::disable())
        .layer(middleware::from_fn(guard::only_the_hosts_page))
        .with_state(hub);
    listener.set_nonblocking(true)?;
    axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await
}

fn json(body: String) -> impl IntoResponse {
    ([(CONTENT_TYPE, "application/json"), (CACHE_CONTROL, "no-store")], body)
}

async fn api(State(hub): State<Arc<Hub>>, request: String) -> impl IntoResponse {
    json(hub.handle_own(request).await)
}

async fn news(State(hub): State<Arc<Hub>>, since: String) -> impl IntoResponse {
    json(hub.news(since.trim().parse().unwrap_or(0)).await.to_string())
}
