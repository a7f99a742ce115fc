//! A model of a person that plays.

use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Person, model::softmax, push::Position, rules::Options};
use crate::{Board, Direction, Idea};

/// Two rules that speak only of some pairs of moves can, rarely, send the pupil in a circle.
const MOST_CORRECTIONS: usize = 4;

#[derive(Clone, Debug)]
pub struct Pupil {
    person: Person,
    sureness: f32,
    habits: Vec<Idea>,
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
        Self { person: person.clone(), sureness, habits: Vec::new() }
    }

    /// The same pupil, who now thinks again whenever the move that comes to mind breaks one of `habits`.
    pub fn taught(&self, habits: &[Idea]) -> Self {
        Self { habits: habits.to_vec(), ..self.clone() }
    }

    /// `None` if the game is over.
    pub fn choose(&self, board: &Board, rng: &mut impl Rng) -> Option<Direction> {
        let position = Position::of(board);
        let likings = self.person.likings(&position);
        let mut chosen = self.draw(likings, rng)?;
        if !self.habits.is_empty() {
            let options = Options::new(position);
            for _ in 0..MOST_CORRECTIONS {
                let Some(allowed) = options.corrections(&self.habits, chosen) else { break };
                chosen = self.draw(std::array::from_fn(|way| likings[way].filter(|_| allowed[way])), rng)?;
            }
        }
        Some(chosen)
    }

    fn draw(&self, likings: [Option<f32>; 4], rng: &mut impl Rng) -> Option<Direction> {
        let (mut left, mut chosen) = (rng.random::<f32>(), None);
        for (direction, chance) in Direction::ALL.into_iter().zip(softmax(likings, self.sureness)) {
            if chance > 0.0 && left >= 0.0 {
                (left, chosen) = (left - chance, Some(direction));
            }
        }
        chosen
    }

    /// Plays on from `start` to the end. An empty board is first dealt its two tiles.
    pub fn play(&self, start: &Board, four_in: u32, seed: u64) -> PupilGame {
        PupilGame::play(start, four_in, seed, |board, rng| self.choose(board, rng))
    }
}

impl PupilGame {
    /// As [`Pupil::play`], for any player. The game ends when `choose` has no move that slides something.
    pub fn play(
        start: &Board,
        four_in: u32,
        seed: u64,
        mut choose: impl FnMut(&Board, &mut ChaCha8Rng) -> Option<Direction>,
    ) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut game = Self { moves: Vec::new(), last: *start, score: 0 };
        if start.top_rank() == 0 {
            game.last = start.dealt(four_in, &mut rng).dealt(four_in, &mut rng);
        }
        while let Some(push) = choose(&game.last, &mut rng).and_then(|direction| game.last.push(direction)) {
            game.moves.push((game.last, push.direction));
            game.score += push.gained;
            game.last = push.board.dealt(four_in, &mut rng);
        }
        game
    }
}
