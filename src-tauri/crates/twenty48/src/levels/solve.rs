//! Wins a level from any position. Its tiles are fixed, so a line of moves either wins or does not.

use std::{
    collections::HashSet,
    sync::atomic::{AtomicBool, Ordering},
};

use super::{Goal, Level};
use crate::{Board, Direction, EngineError};

/// How many boards are kept after each move. A wider search runs only if the one before dropped some.
const WIDTHS: [usize; 3] = [2_000, 20_000, 200_000];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// These moves meet the goal in time.
    Wins(Vec<Direction>),
    /// Every line was tried.
    Lost,
    /// There were too many lines to try them all, and none of the likely ones wins.
    NoWayFound,
}

/// A board with the moves that led to it, two bits each.
type Node = (Board, u128);

impl Level {
    /// From `board`, after `moves` moves. The win is as short as the search can find.
    pub fn solve(&self, board: &Board, moves: u32, cancel: &AtomicBool) -> Result<Prospect, EngineError> {
        for width in WIDTHS {
            match self.search(board, moves, width, cancel)? {
                Prospect::NoWayFound => {}
                certain => return Ok(certain),
            }
        }
        Ok(Prospect::NoWayFound)
    }

    /// Whether the goal is certainly out of reach after `direction`. It searches only briefly, so a
    /// move that it passes may still lose.
    pub fn is_lost_by(
        &self,
        board: &Board,
        moves: u32,
        direction: Direction,
        cancel: &AtomicBool,
    ) -> Result<bool, EngineError> {
        let after = self.after(board, moves, direction).ok_or(EngineError::IllegalMove)?;
        Ok(!self.goal.is_met(&after) && self.search(&after, moves + 1, WIDTHS[0], cancel)? == Prospect::Lost)
    }

    fn search(
        &self,
        board: &Board,
        moves: u32,
        width: usize,
        cancel: &AtomicBool,
    ) -> Result<Prospect, EngineError> {
        let limit = self.star_moves[0].min(moves.saturating_add(u128::BITS / 2));
        let deals = Vec::from_iter((moves..limit).map(|earlier| self.deal(earlier)));
        let coming = Vec::from_iter(deals.iter().map(|deal| deal.is_four));
        let (mut nodes, mut is_whole): (Vec<Node>, _) = (vec![(*board, 0)], limit == self.star_moves[0]);
        for (depth, deal) in deals.iter().enumerate() {
            let (mut seen, mut next) = (HashSet::new(), Vec::new());
            for &(board, line) in &nodes {
                if cancel.load(Ordering::Relaxed) {
                    return Err(EngineError::Cancelled);
                }
                for (number, direction) in (0..).zip(Direction::ALL) {
                    let slid = Some(board.slide(direction).board).filter(|slid| *slid != board);
                    let Some(after) = slid.and_then(|slid| slid.with_tile(deal.on(&slid)?)) else { continue };
                    let line = line | number << (2 * depth);
                    if self.goal.is_met(&after) {
                        let direction = |step| Direction::ALL[(line >> (2 * step)) as usize % 4];
                        return Ok(Prospect::Wins((0..=depth).map(direction).collect()));
                    }
                    if seen.insert(after) && self.goal.is_in_reach(&after, &coming[depth + 1..]) {
                        next.push((after, line));
                    }
                }
            }
            if next.len() > width {
                next.sort_by_cached_key(|(board, _)| self.goal.disorder(board));
                next.truncate(width);
                is_whole = false;
            }
            nodes = next;
        }
        Ok(if is_whole { Prospect::Lost } else { Prospect::NoWayFound })
    }
}

impl Goal {
    /// Whether the goal could be met if every two equal tiles joined at each move, wherever they lay.
    /// `coming` says of each tile still to come whether it is a 4.
    fn is_in_reach(self, board: &Board, coming: &[bool]) -> bool {
        let mut counts = [0_u8; 64];
        board.cells().iter().for_each(|&rank| counts[usize::from(rank)] += 1);
        let top = usize::from(board.top_rank()) + 5;
        coming.iter().any(|&is_four| {
            for rank in (1..top).rev() {
                counts[rank + 1] += counts[rank] / 2;
                counts[rank] %= 2;
            }
            counts[1 + usize::from(is_four)] += 1;
            match self {
                Self::MakeTile { tile } => (1..=top).any(|rank| counts[rank] > 0 && 1 << rank >= tile),
                Self::MakeRoom { cells } => {
                    usize::from(counts[1..=top].iter().sum::<u8>()) + cells <= board.cells().len()
                }
                Self::RescueCorner => true,
            }
        })
    }

    /// Low for a board with few tiles, each beside one of nearly its size.
    fn disorder(self, board: &Board) -> u32 {
        let (side, cells) = (board.side(), board.cells());
        let distance = |a: usize, b: usize| (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side);
        let cost = |cell: usize| {
            let rank = cells[cell];
            let partners =
                (0..cells.len()).filter(|&other| other != cell && [rank, rank + 1].contains(&cells[other]));
            let apart = partners.map(|other| distance(cell, other) - 1).min().unwrap_or(0);
            u32::from(rank) * (2 + apart as u32)
        };
        let tiles = (0..cells.len()).filter(|&cell| cells[cell] > 0);
        let cornered = |cell: usize| {
            [0, side - 1, cells.len() - side, cells.len() - 1].map(|corner| distance(cell, corner))
        };
        let from_corner =
            tiles.clone().filter(|&cell| cells[cell] == board.top_rank()).flat_map(cornered).min();
        tiles.map(cost).sum::<u32>()
            + if self == Self::RescueCorner { 20 * from_corner.unwrap_or(0) as u32 } else { 0 }
    }
}
