//! Keeps other web sites out. A page from the internet can make a pupil's browser call this server, but not hide that.

use std::net::SocketAddrV4;

use axum::extract::Request;
use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

pub async fn check(request: Request, next: Next) -> Response {
    if is_ours(request.headers()) { next.run(request).await } else { StatusCode::FORBIDDEN.into_response() }
}

/// The host must be a bare address, because a name could be another site's, pointed here.
fn is_ours(headers: &HeaderMap) -> bool {
    let host = headers
        .get(HOST)
        .and_then(|host| host.to_str().ok())
        .filter(|host| host.parse::<SocketAddrV4>().is_ok());
    host.is_some_and(|host| headers.get(ORIGIN).is_none_or(|origin| *origin == format!("http://{host}")))
}
