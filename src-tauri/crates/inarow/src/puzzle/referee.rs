//! Judges a solver's moves by proof, so that any winning move passes.

use std::sync::atomic::AtomicBool;

use crate::{
    Board, Point,
    budget::Budget,
    position::{Position, Win},
    prover::{Prover, Reach},
};

const TABLE_BITS: u32 = 18;
/// For wins by fours and threes, and then for those that need quiet moves.
const THREAT_NODES: u64 = 1_000_000;
const QUIET_NODES: u64 = 1_500_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defence {
    /// After this reply, no win in time is found.
    Escapes(Point),
    /// Every reply is proven to lose in time, and this one resists longest.
    Loses(Point),
}

/// A proven win for the side to move within `within` of its own moves: its move, then alternating replies.
/// `None` if none is found, or if cancelled.
pub fn forced_win(board: &Board, within: u8, cancel: &AtomicBool) -> Option<Vec<Point>> {
    if board.ending().is_some() {
        return None;
    }
    let (position, mut referee) = (&mut Position::new(board), Referee::new(cancel));
    let (win, reach) = match referee.by_threats(position, within) {
        Some(win) => (win, Reach::Threes),
        None => (referee.by_quiet_moves(position, within)?, Reach::TwoQuiet),
    };
    let budget = &mut Budget::nodes(THREAT_NODES, cancel);
    let line = referee.prover.line(position, win, reach, budget);
    budget.still_wanted()?;
    line.into_iter().map(|cell| board.shape().point(cell)).collect()
}

/// The reply to a solver who has just moved, and must win within `within` more moves.
/// `None` in a finished game, or if cancelled.
pub fn best_defence(board: &Board, within: u8, cancel: &AtomicBool) -> Option<Defence> {
    if board.ending().is_some() {
        return None;
    }
    let (position, mut referee) = (&mut Position::new(board), Referee::new(cancel));
    let defence = referee.defend(position, within);
    referee.threats.still_wanted()?;
    let (cell, escapes) = defence?;
    let point = board.shape().point(cell)?;
    Some(if escapes { Defence::Escapes(point) } else { Defence::Loses(point) })
}

struct Referee<'a> {
    prover: Prover,
    threats: Budget<'a>,
    quiet: Budget<'a>,
    cancel: &'a AtomicBool,
}

impl<'a> Referee<'a> {
    fn new(cancel: &'a AtomicBool) -> Self {
        Self {
            prover: Prover::new(TABLE_BITS),
            threats: Budget::nodes(THREAT_NODES, cancel),
            quiet: Budget::nodes(QUIET_NODES, cancel),
            cancel,
        }
    }

    fn by_threats(&mut self, position: &mut Position, within: u8) -> Option<Win> {
        self.prover.quick_win(position, within, &mut self.threats)
    }

    fn by_quiet_moves(&mut self, position: &mut Position, within: u8) -> Option<Win> {
        [Reach::OneQuiet, Reach::TwoQuiet]
            .into_iter()
            .find_map(|reach| self.prover.shortest(position, within, reach, &mut self.quiet)?)
    }

    /// The best reply, and whether it escapes.
    fn defend(&mut self, position: &mut Position, within: u8) -> Option<(usize, bool)> {
        if let Some(win) = position.plain_win() {
            return Some((win.cell, true));
        }
        let mut replies = position.by_appeal(position.candidates());
        if position.answers().is_none() {
            replies.extend((position.empty() - position.candidates()).iter());
        }
        let mut longest: Option<(usize, u8)> = None;
        for cell in replies {
            // Or hard replies early on would leave nothing to refute an easy one with.
            self.threats = Budget::nodes(THREAT_NODES, self.cancel);
            position.place(cell);
            let win = self.by_threats(position, within).or_else(|| self.by_quiet_moves(position, within));
            position.undo();
            let Some(win) = win else { return Some((cell, true)) };
            if longest.is_none_or(|(_, moves)| win.moves > moves) {
                longest = Some((cell, win.moves));
            }
        }
        longest.map(|(cell, _)| (cell, false))
    }
}
