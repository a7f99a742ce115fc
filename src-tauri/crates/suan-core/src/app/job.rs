//! How work on another thread learns that it is no longer wanted.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use crate::{Error, Result};

/// The app's end of a job. Dropping or replacing it tells the job to stop.
#[derive(Default)]
pub(super) struct Job(Ticket);

/// The worker's end.
#[derive(Clone, Default)]
pub(super) struct Ticket(Arc<AtomicBool>);

impl Job {
    pub fn ticket(&self) -> Ticket {
        self.0.clone()
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.0.cancelled().store(true, Ordering::Relaxed);
    }
}

impl Ticket {
    /// For a solver to watch.
    pub fn cancelled(&self) -> &AtomicBool {
        &self.0
    }

    pub fn still_wanted(&self) -> Result<()> {
        if self.0.load(Ordering::Relaxed) { Err(Error::NotNow) } else { Ok(()) }
    }
}
