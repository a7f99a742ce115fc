//! Whole games and play-outs, to measure with.

use rand::{Rng, SeedableRng, rngs::SmallRng};
use rand_chacha::ChaCha8Rng;

use super::{Effort, Engine, learnt::Learnt, model::Model};
use crate::{Board, Direction, EngineError, WeakPlayer, packed::Packed};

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
    /// They are played by `player`, or else by the network at depth 1. Not for 5×5.
    pub fn count_survivals(
        &self,
        (board, first): (&Board, Direction),
        player: Option<WeakPlayer>,
        tries: usize,
        moves: usize,
        rng: &mut impl Rng,
    ) -> Result<usize, EngineError> {
        let learnt = self.learnt.as_ref().filter(|learnt| learnt.network.side == board.side());
        let learnt = learnt.ok_or(EngineError::OtherSide)?;
        let mut rng = SmallRng::from_rng(rng);
        let mut games = vec![learnt.position(board, &board.slide(first).board); tries];
        let mut values = Vec::new();
        for _ in 0..moves {
            games.retain_mut(|slid| {
                let board = learnt.grid.deal(*slid, self.four_in, &mut rng);
                let next = match player {
                    Some(player) => player.slide(learnt.grid, board, &mut rng).map(|(_, slid)| slid),
                    None => greedy_slide(learnt, board, &mut values),
                };
                next.map(|next| *slid = next).is_some()
            });
        }
        Ok(games.len())
    }
}

fn greedy_slide(learnt: &Learnt, board: Packed, values: &mut Vec<f32>) -> Option<Packed> {
    let slides = learnt.slides(board);
    values.clear();
    learnt.evaluate(&slides.map(|(slid, _)| slid), values);
    let legal = slides.into_iter().zip(values.iter()).filter(|((slid, _), _)| *slid != board);
    let valued = legal.map(|((slid, gained), value)| (slid, gained + value));
    valued.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(slid, _)| slid)
}
