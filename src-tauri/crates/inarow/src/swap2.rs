//! Swap2, an opening rule that takes away Black's advantage, and the computer's part in it.
//!
//! The opener places three stones: black, white, black. The other player takes Black, takes White, or adds a
//! white and a black stone and leaves the choice to the opener. White then moves.

use std::sync::atomic::AtomicBool;

use itertools::Itertools;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Board, Engine, Limit, Point, Side};

/// How many openings are looked at in each round of the search for an even one, and with how many nodes each.
const ROUNDS: [(usize, u64); 3] = [(48, 2_000), (10, 20_000), (3, JUDGING_NODES)];
const JUDGING_NODES: u64 = 150_000;
/// An opening is even if Black's chance is this close to a half.
const EVEN: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "Swap2Stage")]
pub enum Stage {
    PlaceThree,
    FirstChoice,
    PlaceTwo,
    LastChoice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "Swap2Choice")]
pub enum Choice {
    Black,
    White,
    AddTwo,
}

impl Choice {
    /// The side that the chooser takes.
    pub fn side(self) -> Option<Side> {
        match self {
            Self::Black => Some(Side::First),
            Self::White => Some(Side::Second),
            Self::AddTwo => None,
        }
    }
}

impl Stage {
    /// Who acts. Until the colours are chosen, the opener is the first side.
    pub fn seat(self) -> Side {
        match self {
            Self::PlaceThree | Self::LastChoice => Side::First,
            Self::FirstChoice | Self::PlaceTwo => Side::Second,
        }
    }

    /// How many stones are still to be placed at this stage.
    pub fn stones_due(self, board: &Board) -> usize {
        let wanted: usize = if matches!(self, Self::PlaceThree | Self::FirstChoice) { 3 } else { 5 };
        wanted.saturating_sub(board.moves().len())
    }

    pub fn choices(self) -> &'static [Choice] {
        match self {
            Self::FirstChoice => &[Choice::Black, Choice::White, Choice::AddTwo],
            Self::LastChoice => &[Choice::Black, Choice::White],
            Self::PlaceThree | Self::PlaceTwo => &[],
        }
    }

    /// The stage once a stone has made this board.
    pub fn after_stone(self, board: &Board) -> Self {
        match (self, self.stones_due(board)) {
            (Self::PlaceThree, 0) => Self::FirstChoice,
            (Self::PlaceTwo, 0) => Self::LastChoice,
            _ => self,
        }
    }

    /// The better colour, or two more stones if that is allowed and neither is better. `None` if cancelled.
    pub fn best_choice(self, board: &Board, cancel: &AtomicBool) -> Option<Choice> {
        let lead = black_lead(board, JUDGING_NODES, cancel)?;
        Some(match lead {
            _ if lead.abs() < EVEN && self.choices().contains(&Choice::AddTwo) => Choice::AddTwo,
            0.0.. => Choice::Black,
            _ => Choice::White,
        })
    }

    /// The stones that are due, placed to leave the game as even as the engine can find. `None` if cancelled.
    pub fn even_stones(self, board: &Board, rng: &mut impl Rng, cancel: &AtomicBool) -> Option<Vec<Point>> {
        let scattered = (0..ROUNDS[0].0).map(|_| scatter(board, self.stones_due(board), rng));
        let mut openings = scattered.unique_by(|opening| opening.cells().to_vec()).collect_vec();
        for (count, nodes) in ROUNDS {
            let judge = |opening| Some((black_lead(&opening, nodes, cancel)?.abs(), opening));
            let mut judged: Vec<_> = openings.into_iter().take(count).map(judge).collect::<Option<_>>()?;
            judged.sort_by(|(a, _), (b, _)| a.total_cmp(b));
            openings = judged.into_iter().map(|(_, opening)| opening).collect();
        }
        Some(openings.first()?.moves()[board.moves().len()..].to_vec())
    }
}

/// Black's chance of winning, less a half.
fn black_lead(board: &Board, nodes: u64, cancel: &AtomicBool) -> Option<f32> {
    let thought = Engine::strongest(nodes).think(board, Limit::Nodes(nodes), cancel)?;
    let Some(chance) = thought.chance else {
        // An only move is made without judging the position.
        return black_lead(&board.after(thought.best).ok()?, nodes, cancel);
    };
    Some(if board.to_move() == Side::First { chance - 0.5 } else { 0.5 - chance })
}

/// The board with more stones at random, about its first stone or about any spot.
pub fn scatter(board: &Board, stones: usize, rng: &mut impl Rng) -> Board {
    let (shape, mut opening) = (board.shape(), board.clone());
    let anywhere = Point { x: rng.random_range(0..shape.width()), y: rng.random_range(0..shape.height()) };
    let (spot, spread) = (board.moves().first().copied().unwrap_or(anywhere), rng.random_range(2..=4));
    while opening.moves().len() < board.moves().len() + stones {
        let mut near = |middle: u8| rng.random_range(middle.saturating_sub(spread)..=middle + spread);
        opening = opening.after(Point { x: near(spot.x), y: near(spot.y) }).unwrap_or(opening);
    }
    opening
}
