//! Which moves a node tries, and in what order.

use super::{
    score::DECIDED,
    search::{Node, Search},
};
use crate::position::{CellSet, Force, Weights};

#[derive(Clone, Copy)]
pub struct Move {
    pub cell: usize,
    /// From 1.
    pub rank: u16,
    /// How far its appeal trails the best, in log odds.
    pub doubt: f32,
}

pub struct Moves {
    node: Node,
    /// Where its moves start in the [`super::order::Order`].
    mark: usize,
    remembered: Option<usize>,
    unranked: CellSet,
    top_appeal: Option<i32>,
    count: u16,
}

impl Moves {
    #[inline(always)]
    pub fn new(search: &Search, node: Node) -> Self {
        let cells = search.position.answers().unwrap_or_else(|| search.position.neighbours());
        let remembered = node.remembered.filter(|&cell| cells.contains(cell));
        let (mark, unranked) = (search.order.mark(), cells - remembered.into_iter().collect());
        Self { node, mark, remembered, unranked, top_appeal: None, count: 0 }
    }

    #[inline(always)]
    pub fn next(&mut self, search: &mut Search, best_score: i32) -> Option<Move> {
        let Node { alpha, depth, estimate, is_threatened, .. } = self.node;
        let margins = &search.margins;
        let most_moves = margins.breadth.0 + depth * (margins.breadth.1 + depth * margins.breadth.2);
        let most_doubt = margins.most_doubt.0 + margins.most_doubt.1 * depth;
        let is_futile = estimate + (margins.futile.0 + margins.futile.1 * depth) as i32 <= alpha;
        loop {
            let next = self.next_by_appeal(search, best_score)?;
            let reaches = |force| search.position.reaches(search.position.mover(), next.cell, force);
            // While every move so far loses, the rest are all tried. So is every block of a threat.
            if best_score <= -DECIDED || (is_threatened && !reaches(Force::Four)) {
                return Some(next);
            }
            let is_late = f32::from(next.rank) > most_moves || next.doubt > most_doubt;
            if is_late && !is_threatened {
                return None;
            }
            if !is_late && (!is_futile || reaches(Force::OpenThree)) {
                return Some(next);
            }
        }
    }

    #[inline(always)]
    fn next_by_appeal(&mut self, search: &mut Search, best_score: i32) -> Option<Move> {
        self.count += 1;
        if let Some(cell) = self.remembered.take() {
            return Some(Move { cell, rank: 1, doubt: 0.0 });
        }
        if self.top_appeal.is_none() {
            self.rank(search, self.unranked & self.likely(search));
        }
        if search.order.mark() == self.mark && best_score < -DECIDED {
            self.rank(search, self.unranked);
        }
        let (cell, appeal) = search.order.take(self.mark)?;
        let gap = (*self.top_appeal.get_or_insert(appeal) - appeal).max(0);
        Some(Move { cell, rank: self.count, doubt: gap as f32 / Weights::APPEAL_UNIT as f32 })
    }

    #[inline(always)]
    fn rank(&mut self, search: &mut Search, cells: CellSet) {
        if !cells.is_empty() {
            search.order.add(search.evaluator, search.position, cells, self.node.ply);
            self.unranked = self.unranked - cells;
        }
    }

    /// Near the leaves, ranking every cell would cost more than searching the few that matter.
    #[inline(always)]
    fn likely(&self, Search { position, margins, .. }: &Search) -> CellSet {
        if self.node.is_threatened || self.node.depth > margins.narrow_depth {
            return CellSet::ALL;
        }
        position.at_least(position.mover(), Force::OpenTwo)
            | position.at_least(position.waiter(), Force::Three)
    }
}
