//! Game records: trees of moves, read from the files and links of other programs, and saved as SGF or .psq.
//! `docs/formats.md` lists the formats.

mod c5;
mod collection;
mod draft;
mod error;
mod format;
mod link;
mod list;
mod piskvork;
mod playok;
mod rif;
mod rule;
mod sgf;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::{
    collection::{Collection, Listing},
    error::{Cause, ReadError},
    format::Format,
    piskvork::PsqError,
};
use crate::{Board, MoveError, Point, Shape, Side};

/// Of a file, in MB of 2²⁰ bytes.
pub const MOST_MEGABYTES: usize = 128;
pub const MOST_BYTES: usize = MOST_MEGABYTES << 20;
pub const MOST_GAMES: usize = 500_000;
/// Of one game, with all its variations.
pub const MOST_NODES: usize = 200_000;
/// How many nodes may follow one another. The largest board is full after 400 moves.
pub const MOST_DEPTH: usize = 2_000;
pub const MOST_COMMENT_CHARACTERS: usize = 10_000;
/// A longer name, title or date is cut here.
pub const MOST_NAME_CHARACTERS: usize = 200;

/// What leads from one position to the next. This is a storage format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Play(Point),
    /// A move that a record has after the game's end, as when a five or a forbidden point went unclaimed.
    PlayOn(Point),
    Pass,
    /// The whole position, not a difference.
    SetUp {
        black: Vec<Point>,
        white: Vec<Point>,
        to_move: Side,
    },
}

impl Change {
    /// The set-up that gives `board`'s stones and side to move.
    pub fn set_up(board: &Board) -> Self {
        let [black, white] = [Side::First, Side::Second].map(|side| board.stones(side).collect());
        Self::SetUp { black, white, to_move: board.to_move() }
    }

    /// Where a stone is played, if this is a move.
    pub fn point(&self) -> Option<Point> {
        match *self {
            Self::Play(point) | Self::PlayOn(point) => Some(point),
            Self::Pass | Self::SetUp { .. } => None,
        }
    }
}

impl Board {
    pub fn changed(&self, change: &Change) -> Result<Self, MoveError> {
        match change {
            Change::Play(point) => self.after_recorded(*point),
            Change::PlayOn(point) => {
                let played = |side| (side == self.to_move()).then_some(*point);
                let [black, white] = [Side::First, Side::Second]
                    .map(|side| Vec::from_iter(self.stones(side).chain(played(side))));
                Self::set_up(self.shape(), &black, &white, self.to_move().other())
            }
            Change::Pass => Ok(self.passed()),
            Change::SetUp { black, white, to_move } => Self::set_up(self.shape(), black, white, *to_move),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub parent: Option<usize>,
    pub change: Change,
    pub comment: String,
}

/// What a record says of its game. Each is empty if unknown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "InarowAbout")]
pub struct About {
    pub title: String,
    pub black: String,
    pub white: String,
    pub event: String,
    pub date: String,
    /// Black's score first: `1-0`, `0-1` or `½-½`. A result in other words is kept as written.
    pub result: String,
}

/// One game with its variations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub shape: Shape,
    pub about: About,
    /// In preorder, so a node's first child follows it, and continues its line. Node 0 is the root, and a set-up.
    pub nodes: Vec<Node>,
}

impl Record {
    /// The game that led to `board`.
    pub fn of(board: &Board) -> Self {
        let moves = board.moves().iter().map(|&point| Change::Play(point));
        let changes = [Change::set_up(&board.start())].into_iter().chain(moves).enumerate();
        let nodes =
            changes.map(|(at, change)| Node { parent: at.checked_sub(1), change, comment: String::new() });
        Self { shape: board.shape(), about: About::default(), nodes: nodes.collect() }
    }

    /// The root, and then the first child at each fork.
    pub fn main_line(&self) -> &[Node] {
        &self.nodes[..main_line_length(self.nodes.iter().map(|node| node.parent))]
    }
}

fn main_line_length(parents: impl Iterator<Item = Option<usize>>) -> usize {
    parents.enumerate().take_while(|&(at, parent)| parent == at.checked_sub(1)).count()
}
