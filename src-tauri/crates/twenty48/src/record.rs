use std::ops::Range;

use crate::{Board, Direction, NewTile};

/// A game as it was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Each with the board that it was played on.
    pub moves: Vec<(Board, Direction)>,
    /// For each move, whether the coach played it. Those beyond its end are the player's.
    pub by_coach: Vec<bool>,
    pub last: Board,
}

impl Record {
    /// Of a game in which the player made every move.
    pub fn new(moves: Vec<(Board, Direction)>, last: Board) -> Self {
        Self { moves, by_coach: Vec::new(), last }
    }

    /// The board before a move, or the last one.
    pub fn board_at(&self, index: usize) -> Board {
        self.moves.get(index).map_or(self.last, |&(board, _)| board)
    }

    /// The points that its merges made.
    pub fn score(&self) -> u64 {
        self.moves.iter().map(|(board, direction)| board.slide(*direction).gained).sum()
    }

    /// The tile that came after a move.
    pub fn new_tile(&self, index: usize) -> Option<NewTile> {
        let &(board, direction) = self.moves.get(index)?;
        let (slid, next) = (board.slid(direction).0, self.board_at(index + 1));
        let (cell, (_, tile)) = (0..).zip(slid.tiles().zip(next.tiles())).find(|(_, (was, is))| was != is)?;
        Some(NewTile { cell, is_four: tile == 4 })
    }

    /// Whether there is such a move, and the player made it.
    pub fn is_own(&self, index: usize) -> bool {
        index < self.moves.len() && self.by_coach.get(index) != Some(&true)
    }

    /// Those of the moves that there are, as a game of their own.
    pub fn part(&self, moves: Range<usize>) -> Self {
        let range = moves.start.min(self.moves.len())..moves.end.min(self.moves.len());
        let by_coach = range.clone().map(|index| !self.is_own(index)).collect();
        Self { last: self.board_at(range.end), moves: self.moves[range].to_vec(), by_coach }
    }
}
