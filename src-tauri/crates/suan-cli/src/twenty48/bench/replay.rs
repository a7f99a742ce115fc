//! Plays a claim out again. It shares no code with the coach's own trials, and has other dice.

use anyhow::Result;
use rand::Rng;
use twenty48::{Benefit, Board, Claim, Direction, Effort, Engine};

pub struct Referee {
    pub engine: Engine,
    pub effort: Effort,
    pub four_in: u32,
    pub tries: usize,
}

impl Referee {
    /// The chance of the claim's benefit after `first`.
    pub fn chance(&self, board: &Board, first: Direction, claim: &Claim, dice: &mut impl Rng) -> Result<f32> {
        let mut hits = 0;
        for _ in 0..self.tries {
            hits +=
                usize::from(has_benefit(claim.benefit, board, &self.line(board, first, claim.within, dice)?));
        }
        Ok(hits as f32 / self.tries as f32)
    }

    /// The boards after `first` and after up to `more` moves, each with its new tile.
    fn line(&self, start: &Board, first: Direction, more: usize, dice: &mut impl Rng) -> Result<Vec<Board>> {
        let (mut board, mut next, mut line) = (*start, Some(first), Vec::new());
        while let Some(direction) = next {
            let slid = board.slide(direction).board;
            board = slid.draw_tile(self.four_in, dice).and_then(|tile| slid.with_tile(tile)).unwrap_or(slid);
            line.push(board);
            next = if line.len() > more { None } else { self.engine.best_move(&board, self.effort)? };
        }
        Ok(line)
    }
}

fn has_benefit(benefit: Benefit, start: &Board, line: &[Board]) -> bool {
    let end = line.last().unwrap_or(start);
    let empty = |board: &Board| board.tiles().filter(|&tile| tile == 0).count();
    let choices =
        |board: &Board| Direction::ALL.iter().filter(|&&way| board.slide(way).board != *board).count();
    match benefit {
        Benefit::MakeTile { tile } => {
            // Only making one adds to the sum of the tiles of this size and above.
            let sum = |board: &Board| board.tiles().filter(|&other| other >= tile).sum::<u64>();
            sum(end) > sum(start)
        }
        Benefit::Survive => choices(end) > 0,
        Benefit::HoldCorner { .. } => {
            let (rows, far) = (end.rows(), end.side() - 1);
            choices(end) > 0
                && [rows[0][0], rows[0][far], rows[far][0], rows[far][far]].contains(&end.best_tile())
        }
        Benefit::HaveRoom { free_cells } => empty(end) >= free_cells,
        Benefit::AvoidFullBoard => line.iter().all(|board| empty(board) > 0),
        Benefit::AvoidForcedMove => line.iter().all(|board| choices(board) > 1),
    }
}
