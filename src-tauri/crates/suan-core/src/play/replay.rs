use std::sync::atomic::AtomicBool;

use serde_json::Value;

use crate::{Error, Result};

/// A game opened to look back at. Each game answers with JSON of its own.
pub(crate) trait Replay: Send + Sync {
    /// The positions, which need no search.
    fn view(&self) -> Result<Value>;

    /// The positions that it could give away, named as in [`super::Game::secrets`].
    fn asks_about(&self) -> Vec<String> {
        Vec::new()
    }

    /// The coach's verdicts. `progress` hears how many moves are done, and now and then the verdicts so far.
    fn analyse(&self, progress: &mut Progress, cancelled: &AtomicBool) -> Result<Value>;

    /// What the coach would play in one position.
    fn advise(&self, _index: usize, _cancelled: &AtomicBool) -> Result<Value> {
        Err(Error::NotNow)
    }
}

pub(crate) type Progress<'a> = dyn FnMut(usize, Option<Value>) + 'a;
