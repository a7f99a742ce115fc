//! Answers one question exactly: does the attacker win within so many moves of its own?

use std::{cmp::Reverse, ops::Range};

use super::needs::{FULL, Menace, Need, bits, can_be_paired};
use crate::{
    Board, Shape, Side,
    budget::Budget,
    table::{Table, scramble},
};

/// Who is to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Attacker,
    Defender,
}

/// The ranges are places in [`Search::needs`].
struct Node {
    mover: Range<usize>,
    waiter: Range<usize>,
    empty: u32,
    is_attacking: bool,
}

pub struct Search {
    windows: Vec<Need>,
    /// Under the exact rule a stone can harm its owner, so no move may be dropped as a lesser copy.
    can_overshoot: bool,
    /// A stack that holds the needs of every node on the current line.
    needs: Vec<Need>,
    table: Table,
}

impl Search {
    pub fn new(shape: Shape) -> Self {
        let mask = |cells: &[usize]| cells.iter().fold(0, |mask, cell| mask | 1 << cell);
        let windows: Vec<Need> = shape
            .windows(Side::First)
            .map(|window| Need {
                cells: mask(&window.cells),
                flanks: mask(&window.flanks),
                count: shape.line(),
            })
            .collect();
        Self {
            can_overshoot: windows.iter().any(|window| window.flanks != 0),
            windows,
            needs: Vec::new(),
            table: Table::new(shape.cell_count() as u32 * 2 / 3),
        }
    }

    /// `board` is unfinished.
    pub fn attacker_wins(
        &mut self,
        board: &Board,
        turn: Turn,
        moves: u8,
        budget: &mut Budget,
    ) -> Option<bool> {
        let root = self.root(board, turn);
        self.wins(&root, moves, budget)
    }

    pub fn cells_by_promise(&mut self, board: &Board) -> Vec<usize> {
        let root = self.root(board, Turn::Attacker);
        let (promise, _) = self.survey(&root, u8::MAX);
        let mut cells: Vec<usize> = board.free_cells().collect();
        cells.sort_by_key(|&cell| Reverse(promise[cell]));
        cells
    }

    fn root(&mut self, board: &Board, turn: Turn) -> Node {
        self.needs.clear();
        let mut needs_of = |side: Side| {
            let start = self.needs.len();
            self.needs.extend(self.windows.iter().filter_map(|&window| {
                board.held_cells().try_fold(window, |need, cell| {
                    let is_own = board.cells()[cell] == Some(side);
                    if is_own { need.after_own(1 << cell) } else { need.after_other(1 << cell) }
                })
            }));
            start..self.needs.len()
        };
        Node {
            mover: needs_of(board.to_move()),
            waiter: needs_of(board.to_move().other()),
            empty: board.free_cells().fold(0, |mask, cell| mask | 1 << cell),
            is_attacking: turn == Turn::Attacker,
        }
    }

    fn child(&mut self, node: &Node, cell: u32) -> Node {
        let start = self.needs.len();
        for index in node.waiter.clone() {
            self.needs.extend(self.needs[index].after_other(cell));
        }
        let middle = self.needs.len();
        for index in node.mover.clone() {
            self.needs.extend(self.needs[index].after_own(cell));
        }
        Node {
            mover: start..middle,
            waiter: middle..self.needs.len(),
            empty: node.empty & !cell,
            is_attacking: !node.is_attacking,
        }
    }

    fn wins(&mut self, node: &Node, moves: u8, budget: &mut Budget) -> Option<bool> {
        budget.spend(1)?;
        let moves = moves.min((node.empty.count_ones() as u8 + u8::from(node.is_attacking)) / 2);
        let mut cells = match self.choices(node, moves) {
            Ok(cells) => cells,
            Err(attacker_wins) => return Some(attacker_wins),
        };
        let key = self.key(node);
        let [mut won_in, mut safe_for, ..] = self.table.get(key).unwrap_or([u8::MAX, 0, 0, 0, 0, 0, 0, 0]);
        if moves >= won_in || moves <= safe_for {
            return Some(moves >= won_in);
        }
        if node.is_attacking && can_be_paired(&self.needs[node.mover.clone()], moves) {
            return Some(false);
        }
        let (promise, companions) = self.survey(node, moves);
        if !self.can_overshoot {
            // A cell is never better than one that lies on all of its lines.
            for cell in bits(cells) {
                if companions[cell] & cells & !(1 << cell) != 0 {
                    cells &= !(1 << cell);
                }
            }
        }
        let mut attacker_wins = !node.is_attacking;
        while let Some(cell) = bits(cells).max_by_key(|&cell| promise[cell]) {
            cells &= !(1 << cell);
            let child = self.child(node, 1 << cell);
            attacker_wins = self.wins(&child, moves - u8::from(node.is_attacking), budget)?;
            self.needs.truncate(child.mover.start);
            if attacker_wins == node.is_attacking {
                break;
            }
        }
        *(if attacker_wins { &mut won_in } else { &mut safe_for }) = moves;
        self.table.put(key, [won_in, safe_for, 0, 0, 0, 0, 0, 0]);
        Some(attacker_wins)
    }

    /// The moves that do not lose at once, or else whether the attacker wins, if that needs no search.
    fn choices(&self, node: &Node, moves: u8) -> Result<u32, bool> {
        let (own, other) = (&self.needs[node.mover.clone()], &self.needs[node.waiter.clone()]);
        // Erdős and Selfridge: below this weight, always taking the heaviest cell blocks every line.
        let (attack, enough) = if node.is_attacking { (own, FULL / 2) } else { (other, FULL) };
        let weight: u32 =
            attack.iter().filter(|need| need.count <= moves).map(|need| FULL >> need.count).sum();
        if weight < enough {
            return Err(false);
        }
        let (mine, theirs) = (Menace::of(own), Menace::of(other));
        if mine.wins != 0 {
            Err(node.is_attacking)
        } else if theirs.wins.count_ones() > 1 {
            Err(!node.is_attacking)
        } else if moves == 1 {
            Err(false)
        } else if theirs.wins != 0 {
            Ok(theirs.wins)
        } else if mine.forks != 0 {
            Err(node.is_attacking)
        } else {
            Ok(node.empty & (theirs.parries(other) | mine.checks))
        }
    }

    /// Positions that differ only in stones that no longer matter share a key.
    fn key(&self, node: &Node) -> u64 {
        let sum = |range: &Range<usize>| {
            self.needs[range.clone()].iter().fold(0, |sum: u64, need| sum.wrapping_add(need.key()))
        };
        let tempo = u64::from(node.empty.count_ones()) * 2 + u64::from(node.is_attacking);
        sum(&node.mover) ^ scramble(sum(&node.waiter) ^ tempo)
    }

    /// For each cell, the weight of the lines through it, and the cells that all of them share.
    fn survey(&self, node: &Node, moves: u8) -> ([u32; 32], [u32; 32]) {
        let (mut promise, mut companions) = ([0; 32], [u32::MAX; 32]);
        for (range, is_attack) in [(&node.mover, node.is_attacking), (&node.waiter, !node.is_attacking)] {
            for need in self.needs[range.clone()].iter().filter(|need| need.count <= moves) {
                for cell in bits(need.cells) {
                    promise[cell] += (FULL >> need.count) * if is_attack { 3 } else { 2 };
                    companions[cell] &= need.cells;
                }
            }
        }
        (promise, companions)
    }
}
