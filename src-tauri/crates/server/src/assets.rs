//! The UI's files, from the binary and never from the disk.

use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};

/// `page` is what stands at the root.
pub(crate) fn respond(path: &str, page: &str) -> Response {
    let (path, cache) = match path {
        "/" => (page, "no-cache"),
        // Vite names these after their contents.
        _ if path.starts_with("/assets/") => (path, "max-age=31536000, immutable"),
        _ if path == page => (page, "no-cache"),
        _ => return StatusCode::NOT_FOUND.into_response(),
    };
    let Some(contents) = adjutant_bundle::file(path) else { return StatusCode::NOT_FOUND.into_response() };
    let kind = mime_guess::from_path(path).first_or_octet_stream();
    ([(CONTENT_TYPE, kind.as_ref()), (CACHE_CONTROL, cache)], contents).into_response()
}
