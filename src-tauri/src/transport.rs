//! Carries requests from the page to its session, and events back.

use std::{
    path::PathBuf,
    sync::Arc,
    thread::{self, Thread},
    time::Duration,
};

use serde_json::{Value, value::RawValue};
use suan_core::{
    Error, Result,
    services::Core,
    session::{Event, Session},
};
use tauri::{State, ipc::Channel};

use crate::host::WindowHost;

const TICK: Duration = Duration::from_millis(100);

pub struct Transport {
    session: Arc<Session>,
    host: Arc<WindowHost>,
    ticker: Thread,
}

impl Transport {
    pub fn start(core: Arc<Core>, host: WindowHost) -> Self {
        let host = Arc::new(host);
        let session = Arc::new(Session::new(core.clone(), host.clone()));
        let ticked = session.clone();
        let ticker = thread::spawn(move || {
            // While the window is still being built. A failure comes again with the first request.
            core.open().ok();
            loop {
                if ticked.tick() { thread::sleep(TICK) } else { thread::park() }
            }
        });
        Self { session, host, ticker: ticker.thread().clone() }
    }

    pub fn drop_file(&self, path: PathBuf) {
        self.session.drop_file(path);
    }
}

#[tauri::command]
pub async fn request(transport: State<'_, Transport>, request: Value) -> Result<Box<RawValue>> {
    // The parser's own message could quote a password.
    let (request, session) =
        (serde_json::from_value(request).map_err(|_| Error::Malformed)?, transport.session.clone());
    let reply = tauri::async_runtime::spawn_blocking(move || session.answer(request)).await;
    transport.ticker.unpark();
    reply.map_err(|_| Error::unexpected("a request panicked"))?
}

#[tauri::command]
pub fn listen(transport: State<Transport>, events: Channel<Event>) {
    transport.host.events.lock().map(|mut slot| *slot = Some(events)).ok();
}
