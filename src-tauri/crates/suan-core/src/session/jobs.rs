//! How work on another thread learns that it is no longer wanted.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use crate::model::*;

/// Work for one purpose never cancels work for another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Purpose {
    ComputerMove,
    Advice,
    Review,
    Lines,
    Practice,
    Findings,
    Import,
}

/// The session's end of its jobs. Dropping one tells its workers to stop.
#[derive(Default)]
pub struct Jobs(HashMap<Purpose, Job>);

#[derive(Default)]
struct Job(Ticket);

/// A worker's end.
#[derive(Clone, Default)]
pub struct Ticket(Arc<AtomicBool>);

impl Jobs {
    /// For work beside any that already goes on for this purpose.
    pub fn join(&mut self, purpose: Purpose) -> Ticket {
        self.0.entry(purpose).or_default().0.clone()
    }

    /// For work in its place.
    pub fn restart(&mut self, purpose: Purpose) -> Ticket {
        self.cancel(&[purpose]);
        self.join(purpose)
    }

    pub fn cancel(&mut self, purposes: &[Purpose]) {
        self.0.retain(|purpose, _| !purposes.contains(purpose));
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
        still_wanted(&self.0)
    }
}
