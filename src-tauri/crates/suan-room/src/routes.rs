use std::collections::HashMap;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::connect_info::IntoMakeServiceWithConnectInfo;
use axum::extract::{ConnectInfo, State, WebSocketUpgrade};
use axum::http::header::*;
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Router, middleware};
use suan_core::session::Door;

use crate::listener::Peer;
use crate::{Files, guard, socket};

const PUPILS_PAGE: &str = "pupil.html";

struct Site {
    door: Door,
    files: HashMap<String, Bytes>,
}

pub fn router(door: Door, files: Files) -> IntoMakeServiceWithConnectInfo<Router, Peer> {
    // The window's own page would only show errors here.
    let served = files.into_iter().filter(|(path, _)| path == PUPILS_PAGE || !path.ends_with(".html"));
    let site = Site { door, files: served.map(|(path, bytes)| (path, bytes.into())).collect() };
    (Router::new().route("/socket", get(upgrade)).fallback(get(file)))
        .layer(middleware::from_fn(guard::check))
        .with_state(Arc::new(site))
        .into_make_service_with_connect_info()
}

async fn upgrade(
    State(site): State<Arc<Site>>,
    ConnectInfo(Peer(peer)): ConnectInfo<Peer>,
    headers: HeaderMap,
    request: WebSocketUpgrade,
) -> Response {
    // The guard has checked one that is there.
    if !headers.contains_key(ORIGIN) {
        return StatusCode::FORBIDDEN.into_response();
    }
    let limit = socket::MOST_MESSAGE_BYTES;
    let request =
        request.max_message_size(limit).max_frame_size(limit).read_buffer_size(limit).write_buffer_size(0);
    request.on_upgrade(move |socket| socket::talk(socket, site.door.clone(), peer))
}

async fn file(State(site): State<Arc<Site>>, uri: Uri, headers: HeaderMap) -> Response {
    let path =
        Some(uri.path().trim_start_matches('/')).filter(|path| !path.is_empty()).unwrap_or(PUPILS_PAGE);
    let Some(bytes) = site.files.get(path) else { return StatusCode::NOT_FOUND.into_response() };
    // Safari 15 does not count a socket as `'self'`.
    let host = headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let policy = format!("default-src 'self'; connect-src 'self' ws://{host}; frame-ancestors 'none'");
    let kind = mime_guess::from_path(path).first_or_text_plain();
    let headers = [
        (CONTENT_TYPE, format!("{kind}; charset=utf-8")),
        (CONTENT_SECURITY_POLICY, policy),
        (X_CONTENT_TYPE_OPTIONS, "nosniff".into()),
        // Tomorrow the same address may serve another version.
        (CACHE_CONTROL, "no-cache".into()),
    ];
    (headers, bytes.clone()).into_response()
}
