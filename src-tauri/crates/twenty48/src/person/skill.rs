//! How well a player has played so far.

use super::{
    Person,
    model::softmax,
    push::Position,
    rules::{BIG, Options},
};
use crate::{Direction, Idea, Values};

/// What a move counts for shrinks by this with each later one, since people tire and learn.
const MEMORY: f32 = 0.9995;
/// A move that gives away more than this share of the points still expected counts as no worse.
const GRAVEST_LOSS: f32 = 0.1;
const SELDOM: f32 = 0.2;
/// Nearly everyone keeps these nearly always, so they would drown the rest.
const PLAIN: [Idea; 2] = [Idea::Corner, Idea::ThreeDirections];

/// One sum over the moves as a share of another.
struct Share {
    part: f32,
    whole: f32,
}

impl Share {
    /// Starts as if `whole` had been seen of an ordinary player.
    fn new(ordinary: f32, whole: f32) -> Self {
        Self { part: ordinary * whole, whole }
    }

    fn add(&mut self, part: f32, whole: f32) {
        (self.part, self.whole) = (self.part * MEMORY + part, self.whole * MEMORY + whole);
    }

    fn value(&self) -> f32 {
        self.part / self.whole
    }
}

pub(super) struct Skill {
    /// What the moves lost by the engine's values, next to what random moves would have.
    loss: Share,
    /// The same where the board was crowded.
    loss_when_crowded: Share,
    /// The same for the square roots of the losses, in which small choices count too.
    small_loss: Share,
    cornered: Share,
    /// The chances of keeping a habit that were taken.
    habits_kept: Share,
    /// How often the move was one that people seldom make.
    odd_moves: Share,
}

impl Default for Skill {
    fn default() -> Self {
        Self {
            loss: Share::new(0.5, 0.02),
            loss_when_crowded: Share::new(0.5, 0.02),
            small_loss: Share::new(0.5, 0.3),
            cornered: Share::new(0.7, 10.0),
            habits_kept: Share::new(0.75, 5.0),
            odd_moves: Share::new(0.1, 10.0),
        }
    }
}

impl Skill {
    pub fn see(&mut self, position: Position, values: Values, played: Direction) {
        let board = position.board;
        let (Some((_, best)), Some(got)) = (values.best(), values.of(played)) else { return };
        let loss = |value: f32| ((best - value) / best.max(1.0)).min(GRAVEST_LOSS);
        let at_random = |cost: fn(f32) -> f32| {
            values.legal().map(|(_, value)| cost(loss(value))).sum::<f32>() / values.legal().count() as f32
        };
        self.loss.add(loss(got), at_random(|loss| loss));
        self.small_loss.add(loss(got).sqrt(), at_random(f32::sqrt));
        if board.free_count() < board.side() {
            self.loss_when_crowded.add(loss(got), at_random(|loss| loss));
        }
        if board.top_rank() >= BIG {
            self.cornered.add(u8::from(board.is_cornered()).into(), 1.0);
        }
        let chance = softmax(Person::typical().likings(&position), 1.0)[played as usize];
        self.odd_moves.add(u8::from(chance < SELDOM).into(), 1.0);
        let options = Options::new(position);
        for is_kept in Idea::ALL
            .into_iter()
            .filter(|idea| !PLAIN.contains(idea))
            .filter_map(|idea| options.is_kept(idea, played))
        {
            self.habits_kept.add(u8::from(is_kept).into(), 1.0);
        }
    }

    /// Scaled to lie between about -1 and 1.
    pub fn measures(&self) -> [f32; 6] {
        let scaled = |loss: &Share| ((loss.value() + 0.03).min(1.3) / 0.3).ln();
        let habits_kept = self.habits_kept.value().max(0.4) * 4.0 - 3.0;
        let odd_moves = self.odd_moves.value().min(0.6).sqrt() * 3.0 - 1.0;
        let cornered = self.cornered.value() * 2.0 - 1.2;
        [
            scaled(&self.loss),
            scaled(&self.loss_when_crowded),
            scaled(&self.small_loss),
            cornered,
            habits_kept,
            odd_moves,
        ]
    }
}
