//! Principal-variation search. It prunes by guesswork, so nothing that it finds counts as a proof.

use super::{
    Margins,
    evaluator::Evaluator,
    moves::{Move, Moves},
    order::{MOST_PLIES, Order},
    score::{Bound, DECIDED, Entry, INFINITE, WIN},
};
use crate::{
    budget::Budget,
    position::{CellSet, Force, Position, SCORE_UNIT},
    table::{Table, scramble},
};

/// The longest run of fours that a leaf looks for.
const LEAF_FOURS: u8 = 10;
/// The score when every block loses, but fours that were not searched might still save the game.
const DESPERATE: i32 = -6 * SCORE_UNIT;

/// A steady error in the evaluation, which makes play differ from game to game.
#[derive(Clone, Copy, Default)]
pub struct Blur {
    pub seed: u64,
    pub width: u32,
}

pub struct Search<'a, 'b> {
    pub position: &'a mut Position,
    pub evaluator: &'a mut Evaluator,
    pub margins: Margins,
    pub table: &'a Table,
    pub budget: &'a mut Budget<'b>,
    pub order: Order,
    pub blur: Blur,
}

/// What a node knows when it turns to its moves.
#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: f32,
    pub ply: usize,
    pub estimate: i32,
    pub is_threatened: bool,
    pub remembered: Option<usize>,
}

impl Search<'_, '_> {
    /// The score of a move for the side that makes it.
    pub fn try_move(&mut self, cell: usize, alpha: i32, beta: i32, depth: f32, ply: usize) -> Option<i32> {
        self.position.place(cell);
        let score = self.score(-beta, -alpha, depth, ply + 1);
        self.position.undo();
        Some(-score?)
    }

    /// The score of a move that is expected to fail: a shallow look, and a full one only if it does not.
    pub fn try_late_move(
        &mut self,
        cell: usize,
        (alpha, beta): (i32, i32),
        depth: f32,
        reduction: f32,
        ply: usize,
    ) -> Option<i32> {
        self.position.place(cell);
        let mut look = || {
            let mut score = -self.score(-alpha - 1, -alpha, depth - reduction, ply + 1)?;
            if score > alpha && reduction > 0.0 && depth > 0.0 {
                score = -self.score(-alpha - 1, -alpha, depth, ply + 1)?;
            }
            if score > alpha && score < beta {
                score = -self.score(-beta, -alpha, depth, ply + 1)?;
            }
            Some(score)
        };
        let score = look();
        self.position.undo();
        score
    }

    fn score(&mut self, alpha: i32, beta: i32, mut depth: f32, ply: usize) -> Option<i32> {
        self.budget.spend(self.position.cost() + self.evaluator.cost(self.position))?;
        let other = self.position.waiter();
        if let Some(win) = self.position.plain_win() {
            return Some(win_in(win.moves, ply));
        }
        if self.position.is_past_blocking() {
            return Some(-win_in(1, ply + 1));
        }
        if self.position.is_stuck() {
            return Some(0);
        }
        if ply >= MOST_PLIES {
            return Some(self.evaluate());
        }
        if let Some(block) = self.position.first(other, Force::Five) {
            return self.try_move(block, alpha, beta, depth, ply);
        }
        if alpha >= win_in(3, ply) {
            return Some(alpha);
        }
        let is_threatened = self.position.is_threatened();
        if depth <= 0.0 {
            return if is_threatened { self.parry(alpha, beta, ply) } else { self.leaf(beta, ply) };
        }

        let is_principal = beta - alpha > 1;
        let entry = self.table.get(self.position.key()).map(|data| Entry::unpack(data, ply));
        if let Some(entry) = entry.filter(|entry| entry.depth >= depth || entry.score.abs() > DECIDED)
            && !is_principal
            && entry.is_beyond(beta)
        {
            return Some(entry.score);
        }
        let guess = self.evaluate();
        let better = entry.filter(|entry| entry.score.abs() < DECIDED && entry.is_beyond(guess));
        let estimate = better.map_or(guess, |entry| entry.score);
        if !is_principal
            && !is_threatened
            && beta.abs() < DECIDED
            && let Some(score) = self.shortcut(beta, estimate, depth, ply)?
        {
            return Some(score);
        }
        let remembered = entry.and_then(|entry| entry.best);
        if remembered.is_none() && depth >= 4.0 {
            depth -= 1.0;
        }

        let mark = self.order.mark();
        let result = self.try_moves(Node { alpha, beta, depth, ply, estimate, is_threatened, remembered });
        self.order.release(mark);
        let (score, best) = result?;
        let bound = match best {
            None => Bound::AtMost,
            Some(_) if score >= beta => Bound::AtLeast,
            Some(_) => Bound::Exactly,
        };
        if bound == Bound::Exactly || score.abs() > DECIDED || entry.is_none_or(|old| old.depth < depth + 3.0)
        {
            self.table
                .put(self.position.key(), Entry { score, bound, depth, best: best.or(remembered) }.pack(ply));
        }
        Some(score)
    }

    /// A score for a position so far from `beta` that its moves need not be searched.
    fn shortcut(&mut self, beta: i32, estimate: i32, depth: f32, ply: usize) -> Option<Option<i32>> {
        let Margins { ahead, behind, pass_depth, .. } = self.margins;
        if estimate - (ahead.0 + ahead.1 * depth) as i32 >= beta {
            return Some(Some((estimate + beta) / 2));
        }
        if estimate + (behind.0 + behind.1 * depth * depth) as i32 <= beta {
            return Some(Some(self.run_of_fours(CellSet::ALL, LEAF_FOURS, ply)?.unwrap_or(estimate)));
        }
        if depth >= pass_depth && estimate >= beta && self.position.played(0).is_some() {
            self.position.pass();
            let score = self.score(-beta, 1 - beta, depth * 0.7 - 2.5, ply + 1);
            self.position.undo();
            return Some((-score? >= beta).then_some(beta));
        }
        Some(None)
    }

    /// The best score, and its move if it beats alpha.
    fn try_moves(&mut self, node: Node) -> Option<(i32, Option<usize>)> {
        let Node { mut alpha, beta, depth, ply, is_threatened, .. } = node;
        let (mut moves, mut tried) = (Moves::new(self, node), CellSet::default());
        let credit = if beta - alpha > 1 { self.margins.principal } else { 0.0 };
        let (mut best_score, mut best) = (-win_in(2, ply + 1), None);
        while let Some(Move { cell, rank, doubt }) = moves.next(self, best_score) {
            tried.toggle(cell);
            let next = depth - self.depth_used_by(cell, is_threatened);
            if next > 0.0 {
                self.table.prefetch(self.position.key_with(cell));
            }
            let score = if rank == 1 {
                self.try_move(cell, alpha, beta, next, ply)?
            } else {
                let lateness = self.margins.lateness * depth.max(1.0).ln() * f32::from(rank).ln()
                    + self.margins.doubt * doubt;
                let reduction = (lateness - credit).min(next - 0.5);
                self.try_late_move(
                    cell,
                    (alpha, beta),
                    next,
                    if reduction < 0.5 { 0.0 } else { reduction },
                    ply,
                )?
            };
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(cell));
            }
            if score >= beta {
                if !is_threatened {
                    self.order.reward(self.position.mover(), cell, tried, depth, ply);
                }
                break;
            }
        }
        Some((best_score, best))
    }

    /// A threat and its answer have few alternatives, so they use up little depth.
    fn depth_used_by(&self, cell: usize, is_threatened: bool) -> f32 {
        let reaches = |force| self.position.reaches(self.position.mover(), cell, force);
        match () {
            () if reaches(Force::Four) => self.margins.four_depth,
            () if is_threatened => self.margins.answer_depth,
            () if reaches(Force::OpenThree) => self.margins.three_depth,
            () => 1.0,
        }
    }

    fn evaluate(&mut self) -> i32 {
        let Blur { seed, width } = self.blur;
        let error = ((scramble(self.position.key() ^ seed) >> 32) * u64::from(width)) >> 32;
        self.evaluator.score(self.position) + error as i32 - width as i32 / 2
    }

    fn leaf(&mut self, beta: i32, ply: usize) -> Option<i32> {
        let estimate = self.evaluate();
        if estimate >= beta {
            return Some(estimate);
        }
        Some(self.run_of_fours(CellSet::ALL, LEAF_FOURS, ply)?.unwrap_or(estimate))
    }

    /// A leaf that faces an open three: the evaluation only knows calm positions, so block it first.
    fn parry(&mut self, alpha: i32, beta: i32, ply: usize) -> Option<i32> {
        let has_fours = self.position.has_at_least(self.position.mover(), Force::Four);
        let mut best = if has_fours { DESPERATE } else { -INFINITE }.max(-win_in(2, ply + 1));
        let mark = self.order.mark();
        self.order.add(self.evaluator, self.position, self.position.parries(), ply);
        while let Some((cell, _)) = self.order.take(mark).filter(|_| best < beta) {
            best = best.max(self.try_move(cell, alpha.max(best), beta, 0.0, ply)?);
        }
        self.order.release(mark);
        if best >= beta {
            return Some(best);
        }
        Some(self.run_of_fours(CellSet::ALL, LEAF_FOURS, ply)?.unwrap_or(best))
    }

    /// The score of a win by fours alone, each in line with the one before and the first in `zone`.
    fn run_of_fours(&mut self, zone: CellSet, fours: u8, ply: usize) -> Option<Option<i32>> {
        let (me, other) = (self.position.mover(), self.position.waiter());
        if let Some(win) = self.position.plain_win() {
            return Some(Some(win_in(win.moves, ply)));
        }
        let cells = match self.position.count(other, Force::Five) {
            _ if fours == 0 => return Some(None),
            0 if self.position.has_at_least(me, Force::FourPlus) => {
                zone & self.position.at_least(me, Force::FourPlus)
            }
            1 => self.position.at_least(other, Force::Five) & self.position.at_least(me, Force::Four),
            _ => return Some(None),
        };
        for cell in self.position.legal(cells).iter() {
            self.budget.spend(2 * self.position.cost())?;
            self.position.place(cell);
            let mut score = Some(None);
            if let Some(block) = self.position.first(me, Force::Five) {
                self.position.place(block);
                score = self.run_of_fours(self.position.star(cell), fours - 1, ply + 2);
                self.position.undo();
            }
            self.position.undo();
            if score?.is_some() {
                return score;
            }
        }
        Some(None)
    }
}

/// The score of winning with the `moves`-th own move from `ply`.
pub fn win_in(moves: u8, ply: usize) -> i32 {
    WIN - ply as i32 - (2 * i32::from(moves) - 1)
}
