//! When a search must stop.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

/// For work that nobody cancels.
pub(crate) static NEVER: AtomicBool = AtomicBool::new(false);

const NODES_BETWEEN_CLOCK_READINGS: u64 = 256;

/// How long to think. A count of nodes gives the same answer on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Nodes(u64),
    Time(Duration),
    Endless,
}

/// Searches return `None` once this runs out.
pub(crate) struct Budget<'a> {
    cancel: &'a AtomicBool,
    spent: u64,
    most: u64,
    deadline: Option<Instant>,
    next_reading: u64,
}

/// What a budget was before it was narrowed.
#[must_use]
pub(crate) struct Whole {
    most: u64,
    deadline: Option<Instant>,
}

impl<'a> Budget<'a> {
    pub fn new(limit: Limit, cancel: &'a AtomicBool) -> Self {
        let (most, deadline) = match limit {
            Limit::Nodes(nodes) => (nodes, None),
            Limit::Time(time) => (u64::MAX, Instant::now().checked_add(time)),
            Limit::Endless => (u64::MAX, None),
        };
        Self { cancel, spent: 0, most, deadline, next_reading: NODES_BETWEEN_CLOCK_READINGS }
    }

    pub fn nodes(nodes: u64, cancel: &'a AtomicBool) -> Self {
        Self::new(Limit::Nodes(nodes), cancel)
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// `None` if the caller gave up, as opposed to the budget running out.
    pub fn still_wanted(&self) -> Option<()> {
        (!self.cancel.load(Ordering::Relaxed)).then_some(())
    }

    #[inline]
    pub fn spend(&mut self, nodes: u64) -> Option<()> {
        self.spent += nodes;
        if self.spent >= self.next_reading {
            if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return None;
            }
            self.next_reading = self.spent + NODES_BETWEEN_CLOCK_READINGS;
        }
        self.still_wanted().filter(|()| self.spent <= self.most)
    }

    /// Runs `work` on no more than `nodes` of what is left.
    pub fn at_most<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let most = self.most;
        self.most = most.min(self.spent + nodes);
        let result = work(self);
        self.most = most;
        result
    }

    /// Runs `work` on a part of what is left.
    pub fn share<T>(&mut self, percent: u32, work: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.narrow(percent);
        let result = work(self);
        self.restore(whole);
        result
    }

    /// Keeps to a part of what is left, until [`Self::restore`].
    pub fn narrow(&mut self, percent: u32) -> Whole {
        let (most, deadline) = (self.most, self.deadline);
        let left = u128::from(most.saturating_sub(self.spent));
        self.most = self.spent + (left * u128::from(percent) / 100) as u64;
        let now = Instant::now();
        self.deadline = deadline.map(|end| now + end.saturating_duration_since(now) / 100 * percent);
        Whole { most, deadline }
    }

    pub fn restore(&mut self, Whole { most, deadline }: Whole) {
        (self.most, self.deadline) = (most, deadline);
    }
}
