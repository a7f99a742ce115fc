//! Several searches of one position at once, each among its own moves. Threads gain far more from this than from
//! sharing one search.

use std::{
    num::NonZeroUsize,
    panic::resume_unwind,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    thread,
};

use super::{Choice, Engine, order::Order, search::Search};
use crate::{
    budget::Budget,
    position::{CellSet, Position},
};

impl Engine {
    /// The best move of each group that has any, after `nodes` on each, in no order.
    pub(crate) fn search_each(
        &self,
        threads: NonZeroUsize,
        position: &Position,
        groups: &[CellSet],
        nodes: u64,
        cancel: &AtomicBool,
    ) -> Vec<Choice> {
        let workers = threads.get().min(groups.len());
        let (margins, next) = (self.margins_for(position), AtomicUsize::new(0));
        let work = || {
            let (position, evaluator) = (&mut position.clone(), &mut self.evaluator.clone());
            let mut choices = Vec::new();
            while let Some(&cells) = groups.get(next.fetch_add(1, Relaxed)) {
                let (budget, order) = (&mut Budget::nodes(nodes, cancel), Order::new(margins.experience));
                let (table, blur) = (&self.table, self.blur);
                let mut search = Search { position, evaluator, margins, table, budget, order, blur };
                choices.extend(search.deepen(cells));
            }
            choices
        };
        thread::scope(|scope| {
            let others =
                Vec::from_iter((1..workers).flat_map(|_| thread::Builder::new().spawn_scoped(scope, work)));
            let theirs = others
                .into_iter()
                .flat_map(|other| other.join().unwrap_or_else(|panic| resume_unwind(panic)));
            work().into_iter().chain(theirs).collect()
        })
    }
}
