//! Keeps other web pages, open in the same browser, away from the host and from a guest's seat.

use std::net::IpAddr;

use axum::extract::Request;
use axum::http::header::{CONTENT_SECURITY_POLICY, HOST, ORIGIN, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

/// The name that the request came to, unless it came from a page of another.
fn own_name(headers: &HeaderMap) -> Option<Authority> {
    let header = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    // It goes into the policy, so it must be only a name.
    let host = header(HOST)
        .filter(|host| host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-:[]".contains(&byte)))?;
    // Scripts send no Origin; browsers always do on a POST or a WebSocket.
    host.parse()
        .ok()
        .filter(|_| header(ORIGIN).is_none_or(|origin| origin.strip_prefix("http://") == Some(host)))
}

/// Any other name may be a stranger's, pointed at loopback after its page has loaded.
fn is_this_machine(authority: &Authority) -> bool {
    let name = authority.host().trim_matches(['[', ']']);
    name.eq_ignore_ascii_case("localhost") || name.parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback())
}

pub(crate) async fn only_the_hosts_page(request: Request, next: Next) -> Response {
    admit(own_name(request.headers()).filter(is_this_machine), request, next).await
}

/// By any name, since a guest has nothing until it shows a token.
pub(crate) async fn only_a_guests_page(request: Request, next: Next) -> Response {
    admit(own_name(request.headers()), request, next).await
}

async fn admit(name: Option<Authority>, request: Request, next: Next) -> Response {
    // Older Safari does not count a WebSocket as 'self'.
    let policy = name.map(|name| {
        format!(
            "default-src 'self'; img-src 'self' data: blob:; connect-src 'self' ws://{name}; object-src 'none'; \
             base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
    });
    let Some(Ok(policy)) = policy.map(HeaderValue::try_from) else {
        return (StatusCode::FORBIDDEN, "Adjutant answers only its own page.").into_response();
    };
    let mut response = next.run(request).await;
    response.headers_mut().extend([
        (CONTENT_SECURITY_POLICY, policy),
        (X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
        (REFERRER_POLICY, HeaderValue::from_static("same-origin")),
    ]);
    response
}
