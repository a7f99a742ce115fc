//! The rated puzzles of five in a row: wins and defences, each tagged with its idea.

mod generate;
mod proof;

use std::sync::LazyLock;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::{
    generate::{generate, planned},
    proof::Proof,
};
use crate::{Board, Idea, Point, Shape};

const SHAPE: Shape = Shape::FIVE_IN_A_ROW;

/// What the side to move must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "InarowGoal")]
pub enum Goal {
    /// In this many of its own moves, the last included.
    Win { moves: u8 },
    /// Stop the win that the other side threatens.
    Defend,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub moves: Vec<Point>,
    pub idea: Idea,
    pub goal: Goal,
}

impl Exercise {
    pub fn board(&self) -> Board {
        self.moves.iter().fold(Board::new(SHAPE), |board, &point| board.after(point).unwrap_or(board))
    }

    /// One of its eight turns and mirror images, by the low three bits of `symmetry`.
    pub fn turned(&self, symmetry: u8) -> Self {
        let turn = |&Point { x, y }: &Point| {
            let flip =
                |bit: u8, place: u8| if symmetry & bit == 0 { place } else { SHAPE.width() - 1 - place };
            let (x, y) = (flip(1, x), flip(2, y));
            if symmetry & 4 == 0 { Point { x, y } } else { Point { x: y, y: x } }
        };
        Self { moves: self.moves.iter().map(turn).collect(), ..*self }
    }

    /// The same for all puzzles whose stones differ only by a turn, a mirror, a shift or their order.
    pub fn fingerprint(&self) -> Vec<(u8, u8, bool)> {
        let stones = |symmetry| {
            let moves = self.turned(symmetry).moves;
            let left = moves.iter().map(|point| point.x).min().unwrap_or(0);
            let top = moves.iter().map(|point| point.y).min().unwrap_or(0);
            let stones = moves.iter().rev().enumerate();
            stones.map(|(age, point)| (point.x - left, point.y - top, age % 2 == 0)).sorted().collect()
        };
        (0..8).map(stones).min().unwrap_or_default()
    }
}

/// A puzzle is its idea, its moves to win or 0 for a defence, its number of stones, and a byte for each stone.
pub fn to_bytes(exercises: &[Exercise]) -> Vec<u8> {
    let bytes = |exercise: &Exercise| {
        let moves = if let Goal::Win { moves } = exercise.goal { moves } else { 0 };
        let cells = exercise.moves.iter().map(|point| point.y * SHAPE.width() + point.x);
        [exercise.idea as u8, moves, exercise.moves.len() as u8].into_iter().chain(cells).collect_vec()
    };
    exercises.iter().flat_map(bytes).collect()
}

fn from_bytes(mut bytes: &[u8]) -> Option<Vec<Exercise>> {
    let mut exercises = Vec::new();
    while let Some((&[idea, moves, stones], rest)) = bytes.split_first_chunk() {
        let (cells, rest) = rest.split_at_checked(stones.into())?;
        exercises.push(Exercise {
            moves: cells.iter().map(|&cell| SHAPE.point(cell.into())).collect::<Option<_>>()?,
            idea: *Idea::ALL.get(usize::from(idea))?,
            goal: if moves == 0 { Goal::Defend } else { Goal::Win { moves } },
        });
        bytes = rest;
    }
    Some(exercises)
}

/// Easiest first. `suan-cli row bank make` writes the file.
pub fn exercises() -> &'static [Exercise] {
    static BANK: LazyLock<Vec<Exercise>> =
        LazyLock::new(|| from_bytes(include_bytes!("bank.bin")).unwrap_or_default());
    &BANK
}

pub fn has_puzzles(idea: Idea) -> bool {
    generate::PLAN.iter().any(|&(planned, ..)| planned == idea)
}
