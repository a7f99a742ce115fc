//! Iterative deepening over the moves of the real position.

use super::{
    score::{DECIDED, INFINITE},
    search::{Search, win_in},
};
use crate::position::CellSet;

const MOST_DEPTH: u8 = 60;
const FIRST_MARGIN: i32 = 40;
/// Further rounds after a win is seen, which often find a faster one.
const ROUNDS_AFTER_DECIDED: u8 = 2;
const PERCENT_AFTER_WIN: u32 = 30;

#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub cell: usize,
    pub score: i32,
    pub depth: u8,
}

impl Search<'_, '_> {
    /// The best of `cells` that the budget shows; `None` only if there are none.
    pub fn deepen(&mut self, cells: CellSet) -> Option<Choice> {
        self.deepen_beyond(cells, ROUNDS_AFTER_DECIDED)
    }

    /// Like [`Self::deepen`], but content with the first win that it sees.
    pub fn until_decided(&mut self, cells: CellSet) -> Option<Choice> {
        self.deepen_beyond(cells, 0)
    }

    fn deepen_beyond(&mut self, cells: CellSet, rounds_after_decided: u8) -> Option<Choice> {
        if let Some(win) = self.position.plain_win() {
            return Some(Choice { cell: win.cell, score: win_in(win.moves, 0), depth: 0 });
        }
        let mut moves =
            Vec::from_iter(self.evaluator.ranked(self.position, cells).into_iter().map(|(cell, _)| cell));
        let mut choice =
            Choice { cell: *moves.first()?, score: self.evaluator.score(self.position), depth: 0 };
        let mut decided_rounds = 0;
        for depth in 1..=MOST_DEPTH {
            // Looking for a faster win must leave time to prove one.
            let whole = (choice.score > DECIDED).then(|| self.budget.narrow(PERCENT_AFTER_WIN));
            let finished = self.aspire(&mut moves, depth, &mut choice);
            if let Some(whole) = whole {
                self.budget.restore(whole);
            }
            decided_rounds += u8::from(choice.score.abs() > DECIDED);
            if finished.is_none() || decided_rounds > rounds_after_decided {
                break;
            }
        }
        Some(choice)
    }

    /// Searches a narrow range about the last score, and widens it until the score falls inside.
    fn aspire(&mut self, moves: &mut [usize], depth: u8, choice: &mut Choice) -> Option<()> {
        let mut margin = if depth < 4 || choice.score.abs() > DECIDED { 2 * INFINITE } else { FIRST_MARGIN };
        let (mut alpha, mut beta) = (choice.score - margin, choice.score + margin);
        loop {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            let score = self.round(moves, (alpha, beta), depth, choice)?;
            margin = (margin * 2).min(INFINITE);
            if score <= alpha {
                alpha = score - margin;
            } else if score >= beta {
                beta = score + margin;
            } else {
                return Some(());
            }
        }
    }

    /// Moves each new best move to the front, so that an unfinished round still counts.
    fn round(
        &mut self,
        moves: &mut [usize],
        (mut alpha, beta): (i32, i32),
        depth: u8,
        choice: &mut Choice,
    ) -> Option<i32> {
        let (next, mut best) = (f32::from(depth - 1), -INFINITE);
        for index in 0..moves.len() {
            if best > -DECIDED && index > 8 + 2 * usize::from(depth) {
                break;
            }
            let cell = moves[index];
            let score = if index == 0 {
                self.try_move(cell, alpha, beta, next, 0)?
            } else {
                let lateness = self.margins.root_lateness * f32::from(depth).ln() * (index as f32).ln();
                self.try_late_move(cell, (alpha, beta), next, lateness.min(next - 0.5).max(0.0), 0)?
            };
            best = best.max(score);
            if score > alpha {
                alpha = score;
                moves[..=index].rotate_right(1);
                // A loss is believed only once the round has found nothing better.
                if score > -DECIDED {
                    *choice = Choice { cell, score, depth };
                }
            }
            if score >= beta {
                break;
            }
        }
        if best == alpha && best < -DECIDED {
            *choice = Choice { cell: moves[0], score: best, depth };
        }
        Some(best)
    }
}
