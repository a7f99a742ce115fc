//! The computer's moves, which are searched for away from the app's lock.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use crate::{App, Error, MatchView, Result, play::Search};

/// Replacing this tells the search that holds its flag to stop.
#[derive(Default)]
pub(super) struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// A search to run on a worker thread.
pub struct Thinking {
    position: (i64, u32),
    search: Search<String>,
    cancelled: Arc<AtomicBool>,
}

/// A search's answer, with the position it belongs to.
pub struct Thought {
    position: (i64, u32),
    entry: Option<String>,
}

impl Thinking {
    pub fn run(self) -> Thought {
        Thought { position: self.position, entry: (self.search)(&self.cancelled) }
    }
}

impl App {
    pub fn start_thinking(&mut self) -> Result<Thinking> {
        let open = self.open.as_ref().ok_or(Error::NotNow)?;
        let search = open.search().ok_or(Error::NotNow)?;
        self.search = CancelOnDrop::default();
        Ok(Thinking { position: open.position(), search, cancelled: self.search.0.clone() })
    }

    /// Plays the answer, unless the position has changed since it was asked for.
    pub fn finish_thinking(&mut self, thought: Thought) -> Result<MatchView> {
        let now = self.now();
        let open =
            self.open.as_mut().filter(|open| open.position() == thought.position).ok_or(Error::NotNow)?;
        open.commit(&mut self.store, &[thought.entry.ok_or(Error::NotNow)?], now)?;
        self.view()
    }
}
