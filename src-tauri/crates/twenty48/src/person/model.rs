//! The chance that a person makes each move: a softmax over weighted features of the move.

use std::{collections::BTreeMap, sync::LazyLock};

use super::{
    features::{self, COUNT, Features, NAMES, SHARED},
    push::Position,
};
use crate::{Board, Direction};

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub(super) weights: Features,
}

impl Person {
    /// The shipped model, which `suan-cli 2048 pupil fit` wrote.
    pub fn typical() -> &'static Self {
        static TYPICAL: LazyLock<Person> = LazyLock::new(|| {
            let named: BTreeMap<&str, f32> =
                serde_json::from_str(include_str!("person.json")).expect("the shipped weights are tested");
            Person { weights: NAMES.map(|name| named.get(name).copied().unwrap_or(0.0)) }
        });
        &TYPICAL
    }

    /// The weights that people share, by name.
    pub fn weights(&self) -> impl Iterator<Item = (&'static str, f32)> {
        NAMES.into_iter().zip(self.weights).take(SHARED)
    }

    /// In the order of `Direction::ALL`, and 0 where nothing moves.
    pub fn chances(&self, board: &Board) -> [f32; 4] {
        softmax(self.likings(&Position::of(board)), 1.0)
    }

    /// `None` if the game is over.
    ///
    /// ```
    /// use twenty48::{Direction, person::Person};
    /// let board = "0 0 0 0/0 0 0 0/2 0 0 4/0 8 64 64".parse()?;
    /// assert_eq!(Person::typical().likely(&board), Some(Direction::Right));
    /// # Ok::<(), twenty48::BoardError>(())
    /// ```
    pub fn likely(&self, board: &Board) -> Option<Direction> {
        let chances = Direction::ALL.into_iter().zip(self.chances(board)).filter(|&(_, chance)| chance > 0.0);
        chances.rev().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(direction, _)| direction)
    }

    pub(super) fn likings(&self, position: &Position) -> [Option<f32>; 4] {
        position.features().map(|features| Some(self.liking(&features?)))
    }

    pub(super) fn liking(&self, features: &Features) -> f32 {
        (0..COUNT).map(|index| self.weights[index] * features[index]).sum()
    }
}

impl Position {
    pub(super) fn features(&self) -> [Option<Features>; 4] {
        let of = |key| Some(features::of(&self.board, &self.lines, self.pushes[key as usize].as_ref()?, key));
        Direction::ALL.map(of)
    }
}

pub(super) fn softmax(likings: [Option<f32>; 4], sureness: f32) -> [f32; 4] {
    let most = likings.into_iter().flatten().fold(f32::MIN, f32::max);
    let odds = likings.map(|liking| liking.map_or(0.0, |liking| (sureness * (liking - most)).exp()));
    // The favourite has odds of 1, so the sum is less only when nothing moves.
    let sum = odds.iter().sum::<f32>().max(1.0);
    odds.map(|odds| odds / sum)
}
