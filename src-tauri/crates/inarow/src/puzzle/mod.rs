//! "Win in N" puzzles on the 15×15 freestyle board.

mod defence;
pub(crate) mod generate;
mod referee;

use std::sync::LazyLock;

pub use self::{
    defence::{DefenceRuling, defence_hint, rule_on_defence},
    referee::{Defence, Ruling, attack_hint, best_defence, forced_win, rule_on},
};
use crate::{Board, Point, Shape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The side to move after these wins.
    pub moves: Vec<Point>,
    /// The winner's own moves, the last included.
    pub wins_in: u8,
}

impl Puzzle {
    pub const LONGEST: u8 = 7;

    pub fn board(&self) -> Board {
        let empty = Board::new(Shape::FIVE_IN_A_ROW);
        self.moves.iter().fold(empty, |board, &point| board.after(point).unwrap_or(board))
    }

    /// Its line in the puzzle file.
    pub fn to_row(&self) -> String {
        format!("{}\t{}", self.wins_in, self.board().move_list())
    }

    fn from_row(row: &str) -> Option<Self> {
        let (wins_in, moves) = row.split_once('\t')?;
        let board = Board::from_move_list(Shape::FIVE_IN_A_ROW, moves).ok()?;
        Some(Self { moves: board.moves().to_vec(), wins_in: wins_in.parse().ok()? })
    }
}

/// Shortest first. `suan-cli row puzzles` writes the file.
pub fn puzzles() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| include_str!("puzzles.tsv").lines().filter_map(Puzzle::from_row).collect());
    &PUZZLES
}

/// Every copy of Suan must give a day the same puzzle, so this list never changes.
pub fn daily_puzzles() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| include_str!("daily.tsv").lines().filter_map(Puzzle::from_row).collect());
    &PUZZLES
}
