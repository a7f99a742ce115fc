//! Stores answers. Those that come at the same instant share one write, since each write waits for the disk.

use std::sync::mpsc::{Sender, channel};

use parking_lot::Mutex;

use crate::model::*;
use crate::services::Core;
use crate::store::runs::{self, Answer};

#[derive(Default)]
pub(super) struct Writer(Mutex<Vec<(Answer, Sender<Result<()>>)>>);

impl Writer {
    /// Returns once the answer is on disk, whichever thread wrote it.
    pub fn save(&self, core: &Core, run: i64, answer: Answer) -> Result<()> {
        let (done, outcome) = channel();
        self.0.lock().push((answer, done));
        let store = core.store();
        let waiting = std::mem::take(&mut *self.0.lock());
        if !waiting.is_empty() {
            let put_all =
                |db: &_| waiting.iter().try_for_each(|(answer, _)| runs::put_answer(db, run, answer));
            let written = store.and_then(|mut store| store.write_move(put_all));
            waiting.iter().for_each(|(_, done)| _ = done.send(written.clone()));
        } else {
            drop(store);
        }
        outcome.recv().map_err(Error::unexpected)?
    }
}
