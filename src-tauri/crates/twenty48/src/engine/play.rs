//! Whole games and play-outs, to measure with.

use rand::{Rng, SeedableRng, rngs::SmallRng};
use rand_chacha::ChaCha8Rng;

use super::{Effort, Engine};
use crate::{Board, Direction, EngineError, WeakPlayer};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub board: Board,
    pub score: u64,
    pub moves: u64,
}

impl Engine {
    /// Plays the game that `seed` deals to its end, showing `watch` each board and its move.
    pub fn play(
        &self,
        seed: u64,
        effort: Effort,
        mut watch: impl FnMut(&Board, Direction),
    ) -> Result<Outcome, EngineError> {
        let mut dealer = ChaCha8Rng::seed_from_u64(seed);
        let opening = self.empty_board.dealt(self.four_in, &mut dealer).dealt(self.four_in, &mut dealer);
        let mut outcome = Outcome { board: opening, score: 0, moves: 0 };
        while let Some(direction) = self.best_move(&outcome.board, effort)? {
            watch(&outcome.board, direction);
            let slide = outcome.board.slide(direction);
            outcome.board = slide.board.dealt(self.four_in, &mut dealer);
            outcome.score += slide.gained;
            outcome.moves += 1;
        }
        Ok(outcome)
    }

    /// Of `tries` games that go on from `board` with `first`, how many last `moves` moves more.
    /// They are played by `weak`, which cannot play 5×5, or else by the engine at depth 1.
    pub fn count_survivals(
        &self,
        (board, first): (&Board, Direction),
        weak: Option<WeakPlayer>,
        tries: usize,
        moves: usize,
        rng: &mut impl Rng,
    ) -> Result<usize, EngineError> {
        if board.side() != self.empty_board.side() || (weak.is_some() && self.learnt.is_none()) {
            return Err(EngineError::OtherSide);
        }
        Ok(self.survivals(board, vec![board.slid(first).0; tries], weak, moves, &mut SmallRng::from_rng(rng)))
    }

    /// `games` are boards before their new tile.
    fn survivals(
        &self,
        start: &Board,
        mut games: Vec<Board>,
        weak: Option<WeakPlayer>,
        moves: usize,
        rng: &mut SmallRng,
    ) -> usize {
        self.with_player(start, |player| {
            for _ in 0..moves {
                games.retain_mut(|slid| {
                    let board = slid.dealt(self.four_in, rng);
                    let way = weak.map_or_else(|| player.choose(&board, 1), |weak| weak.choose(&board, rng));
                    way.map(|way| *slid = board.slid(way).0).is_some()
                });
            }
            games.len()
        })
    }
}
