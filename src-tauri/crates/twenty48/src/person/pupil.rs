//! A model of a person that plays.

use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Person, model::softmax, push::Position};
use crate::{Board, Direction};

#[derive(Clone, Debug)]
pub struct Pupil {
    person: Person,
    sureness: f32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PupilGame {
    /// Each board with the move that was made on it.
    pub moves: Vec<(Board, Direction)>,
    pub last: Board,
    pub score: u64,
}

impl Pupil {
    /// At a sureness of 0 it moves at random, at 1 as the model predicts, and above that it takes its
    /// likeliest move ever more often.
    pub fn new(person: &Person, sureness: f32) -> Self {
        Self { person: person.clone(), sureness }
    }

    /// `None` if the game is over.
    pub fn choose(&self, board: &Board, rng: &mut impl Rng) -> Option<Direction> {
        let chances = softmax(self.person.likings(&Position::of(board)), self.sureness);
        let (mut left, mut chosen) = (rng.random::<f32>(), None);
        for (direction, chance) in Direction::ALL.into_iter().zip(chances) {
            if chance > 0.0 && left >= 0.0 {
                (left, chosen) = (left - chance, Some(direction));
            }
        }
        chosen
    }

    /// Plays on from `start` to the end. An empty board is first dealt its two tiles.
    pub fn play(&self, start: &Board, four_in: u32, seed: u64) -> PupilGame {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut game = PupilGame { moves: Vec::new(), last: *start, score: 0 };
        if start.top_rank() == 0 {
            game.last = start.dealt(four_in, &mut rng).dealt(four_in, &mut rng);
        }
        while let Some(push) =
            self.choose(&game.last, &mut rng).and_then(|direction| game.last.push(direction))
        {
            game.moves.push((game.last, push.direction));
            game.score += push.gained;
            game.last = push.board.dealt(four_in, &mut rng);
        }
        game
    }
}
