//! The top of the search: which moves are looked at how deeply, and on which thread.

use std::{cell::RefCell, sync::atomic::Ordering::Relaxed, thread};

use super::{
    DEEPEST, Effort,
    model::Model,
    table::Table,
    tree::{Terms, Tree},
};
use crate::{Board, Direction, EngineError};

/// At hint strength every move is searched this deep, so that a poor one has a fair value too.
const DEPTH_FOR_ALL: u8 = 3;
/// They all go deeper while the work is below this, as it is on the crowded boards where blunders are.
const WORK_FOR_ALL: usize = 1000;
/// The share by which a move may trail the best and still be searched deeper. It shrinks with depth.
const FIRST_MARGIN: f32 = 0.02;
const MARGIN_DECAY: f32 = 0.7;
/// A thread costs more than it saves on a search that has evaluated fewer positions so far.
const WORK_FOR_THREADS: usize = 3000;

thread_local! {
    /// A table for each direction: threads share nothing, so their timing never changes a value.
    static TABLES: RefCell<[Table; 4]> = RefCell::new(std::array::from_fn(|_| Table::new()));
}

struct Candidate<'a, M: Model> {
    direction: Direction,
    slid: M::Position,
    gained: f32,
    tree: Tree<'a, M>,
    value: f32,
}

/// The value of each of `Direction::ALL`, where it moves anything.
pub(super) fn search<M: Model>(
    model: &M,
    board: &Board,
    effort: Effort,
    terms: Terms,
    may_spawn: bool,
) -> Result<[Option<f32>; 4], EngineError> {
    let values = TABLES.with_borrow_mut(|tables| {
        let candidates = Direction::ALL.into_iter().zip(tables).filter_map(|(direction, table)| {
            let slide = board.slide(direction);
            (slide.board != *board).then(|| Candidate {
                direction,
                slid: model.position(board, &slide.board),
                gained: model.points(slide.gained),
                tree: Tree::new(model, terms, table),
                value: 0.0,
            })
        });
        let mut candidates: Vec<_> = candidates.collect();
        match effort {
            Effort::Depth(depth) => value_all(&mut candidates, depth, may_spawn && depth > DEPTH_FOR_ALL),
            Effort::Hint | Effort::Network => {
                deepen(&mut candidates, |best| model.budget(board, best), may_spawn)
            }
        }
        let mut values = [None; 4];
        candidates.iter().for_each(|candidate| values[candidate.direction as usize] = Some(candidate.value));
        values
    });
    if terms.cancel.load(Relaxed) { Err(EngineError::Cancelled) } else { Ok(values) }
}

/// Searches ever deeper, each time only the moves that are still close to the best.
fn deepen<M: Model>(candidates: &mut [Candidate<M>], budget: impl Fn(f32) -> usize, may_spawn: bool) {
    value_all(candidates, DEPTH_FOR_ALL, false);
    let mut contenders = candidates.len();
    let mut margin = FIRST_MARGIN;
    for depth in DEPTH_FOR_ALL + 1..=DEEPEST {
        let work: usize = candidates.iter().map(|candidate| candidate.tree.work).sum();
        candidates[..contenders].sort_by(|a, b| b.value.total_cmp(&a.value));
        let best = best_value(candidates);
        if work >= WORK_FOR_ALL {
            contenders =
                candidates[..contenders].partition_point(|rival| rival.value >= best * (1.0 - margin));
            margin *= MARGIN_DECAY;
        }
        if contenders < 2 || work > budget(best) {
            return;
        }
        let (searched, dropped) = candidates.split_at_mut(contenders);
        value_all(searched, depth, may_spawn && work > WORK_FOR_THREADS);
        // Depth shifts every value. A dropped move keeps its share of the best, and so its place.
        let shift = best_value(searched) / best.max(f32::MIN_POSITIVE);
        dropped.iter_mut().for_each(|candidate| candidate.value *= shift);
    }
}

fn best_value<M: Model>(candidates: &[Candidate<M>]) -> f32 {
    candidates.iter().map(|candidate| candidate.value).fold(0.0, f32::max)
}

fn value_all<M: Model>(candidates: &mut [Candidate<M>], depth: u8, in_parallel: bool) {
    let value = |candidates: &mut [Candidate<M>]| {
        for candidate in candidates {
            candidate.value = candidate.gained + candidate.tree.expected(candidate.slid, depth - 1);
        }
    };
    if in_parallel && candidates.len() > 1 {
        let (ours, theirs) = candidates.split_at_mut(candidates.len() / 2);
        thread::scope(|scope| {
            scope.spawn(|| value(theirs));
            value(ours);
        });
    } else {
        value(candidates);
    }
}
