//! Hands out a node's moves, the most promising first.

use super::evaluator::Evaluator;
use crate::position::{CellSet, Position, Weights};

pub const MOST_PLIES: usize = 120;
const CELLS: usize = 512;
const KILLER_BONUS: i32 = Weights::APPEAL_UNIT * 3 / 2;
const MOST_HISTORY: i32 = Weights::APPEAL_UNIT * 3 / 2;

pub struct Order {
    /// The moves still to try at every node of the current line, each as `appeal * CELLS + cell`.
    stack: Vec<i32>,
    /// The last move to refute another at each ply.
    killers: [Option<usize>; MOST_PLIES],
    /// How well each cell has done for each side.
    history: [[i32; CELLS]; 2],
    /// How far those two count, in 256ths.
    experience: i32,
}

impl Order {
    pub fn new(experience: f32) -> Self {
        let experience = (experience * 256.0) as i32;
        Self { stack: Vec::new(), killers: [None; MOST_PLIES], history: [[0; CELLS]; 2], experience }
    }

    /// Where the next node's moves will start.
    pub fn mark(&self) -> usize {
        self.stack.len()
    }

    pub fn release(&mut self, mark: usize) {
        self.stack.truncate(mark);
    }

    pub fn add(&mut self, evaluator: &mut Evaluator, position: &Position, cells: CellSet, ply: usize) {
        let (history, killer) = (&self.history[position.mover()], self.killers[ply]);
        evaluator.appeals(position, cells, |cell, appeal| {
            let bonus = history[cell] + if killer == Some(cell) { KILLER_BONUS } else { 0 };
            self.stack.push((appeal + bonus * self.experience / 256) * CELLS as i32 + cell as i32);
        });
    }

    /// Takes the best move since `mark`, with its appeal. Few are ever taken, so nothing is sorted.
    pub fn take(&mut self, mark: usize) -> Option<(usize, i32)> {
        let moves = &self.stack[mark..];
        let best = moves.iter().copied().max()?;
        let index = moves.iter().position(|&packed| packed == best)?;
        self.stack.swap_remove(mark + index);
        Some((best.rem_euclid(CELLS as i32) as usize, best.div_euclid(CELLS as i32)))
    }

    pub fn reward(&mut self, side: usize, best: usize, tried: CellSet, depth: f32, ply: usize) {
        self.killers[ply] = Some(best);
        let step = (depth as i32 * 4).clamp(0, 48);
        for cell in tried.iter() {
            let history = &mut self.history[side][cell];
            *history += if cell == best { step } else { -step / 2 } - *history * step / MOST_HISTORY;
        }
    }
}
