//! A search on several threads. The helpers search the same position, and soon drift into other lines. All that
//! they pass on is what they leave in the table.

use std::{
    num::NonZeroUsize,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
};

use super::search::Search;
use crate::{Limit, budget::Budget, engine::Choice, position::CellSet};

/// Stops the helpers however the main search ends, since the scope waits for them.
struct Dismissal<'a>(&'a AtomicBool);

impl Drop for Dismissal<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Search<'_, '_> {
    /// As [`Self::deepen`]. The budget counts the nodes of this thread alone.
    pub fn deepen_on(&mut self, threads: NonZeroUsize, cells: CellSet) -> Option<Choice> {
        let is_done = &AtomicBool::new(false);
        thread::scope(|scope| {
            let _dismissal = Dismissal(is_done);
            for _ in 1..threads.get() {
                let (mut position, mut evaluator) = (self.position.clone(), self.evaluator.clone());
                let (margins, table, order, blur) = (self.margins, self.table, self.order.clone(), self.blur);
                let help = move || {
                    let (position, evaluator) = (&mut position, &mut evaluator);
                    let budget = &mut Budget::new(Limit::Endless, is_done);
                    Search { position, evaluator, margins, table, budget, order, blur }.deepen(cells)
                };
                // Without a helper, the search is only slower.
                thread::Builder::new().spawn_scoped(scope, help).ok();
            }
            self.deepen(cells)
        })
    }
}
