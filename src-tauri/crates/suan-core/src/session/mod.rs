//! One person at the core: their login, what they have open, and the work being done for them.

mod analysis;
mod classes;
mod files;
mod host;
mod jobs;
mod login;
mod play;
mod protocol;
mod records;
mod review;
mod room;
mod tools;
mod visitor;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::play::*;
use crate::services::open_match::OpenMatch;
use crate::services::transfer::Import;
use crate::services::{Core, Player};

#[cfg(test)]
pub(crate) use self::{files::*, jobs::*, protocol::signatures};
pub use self::{
    host::*,
    protocol::Request,
    visitor::{Door, Visitor},
};

/// Requests may come from several threads at once. Each blocks its own until it is answered.
pub struct Session {
    pub(crate) core: Arc<Core>,
    host: Arc<dyn Host>,
    /// Not held while an engine searches, so that a key does not wait for one.
    state: Arc<Mutex<SessionState>>,
}

#[derive(Default)]
struct SessionState {
    player: Option<Player>,
    open: Option<OpenMatch>,
    review: Option<review::OpenReview>,
    analysis: Option<analysis::OpenAnalysis>,
    /// A file that was dropped on the window, and is still to be read.
    dropped: Option<PathBuf>,
    /// The games of a file, while one is being chosen.
    records: Option<Arc<records::HeldRecords>>,
    room: Option<room::OpenRoom>,
    tools: HashMap<&'static str, Box<dyn SealedTool>>,
    /// A file that waits to be told where it goes.
    import: Option<Arc<Import>>,
    jobs: jobs::Jobs,
    /// Of the latest view or review.
    serial: u64,
}

impl Session {
    pub fn new(core: Arc<Core>, host: Arc<dyn Host>) -> Self {
        Self { core, host, state: Arc::default() }
    }

    /// A fault that the UI met.
    pub(crate) fn log_error(&self, message: &str) -> Result<()> {
        log::error!("window: {message}");
        Ok(())
    }

    pub(crate) fn player(&self) -> Result<Player> {
        self.state.lock().player()
    }
}

impl SessionState {
    fn player(&self) -> Result<Player> {
        self.player.clone().ok_or(Error::NotLoggedIn)
    }
}
