//! Judges a solver's moves by proof, so that any winning move passes.

use std::sync::atomic::AtomicBool;

use crate::{
    Board, Engine, ForcedWin, Hint, Point, Weights,
    budget::Budget,
    coach::wins::Wins,
    position::{Position, Win, chance},
    prover::{Prover, Reach},
};

const TABLE_BITS: u32 = 18;
/// For wins by fours and threes, and then for those that need quiet moves.
const THREAT_NODES: u64 = 1_000_000;
const QUIET_NODES: u64 = 1_500_000;
/// For showing that there is no win in time, and for asking the engine whether it sees a later one.
const DISPROOF_NODES: u64 = 3_000_000;
const SEARCH_NODES: u64 = 200_000;
const LOOKS_WON: f32 = 0.9;
/// The most moves of a slower win that is looked for.
const LONGEST_DETOUR: u8 = 20;

/// What a solver's move is worth, with the reply to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Wins(Point),
    /// It is proven to win too, but takes this many more moves.
    WinsLater(Point, u8),
    /// After this reply it is proven that no win comes in time, and no later one is in sight.
    Fails(Point),
    /// Neither a win nor its absence could be shown.
    Unproven(Point),
}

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

/// The first move of a win within `within` moves, with its reason. `None` if none is found, or if cancelled.
pub fn attack_hint(board: &Board, within: u8, cancel: &AtomicBool) -> Option<Hint> {
    let mut wins = Wins::new(cancel);
    if let Some(win) = wins.quickest(board).filter(|win| win.moves() <= within.into()) {
        return Some(Hint::to_win(board, win));
    }
    let line = forced_win(board, within, cancel)?;
    match ForcedWin::of(board, board.to_move(), &line) {
        Some(win) => Some(Hint::to_win(board, win)),
        None => wins.hint(board, board.shape().index(line[0])?),
    }
}

/// The reply to a solver who has just moved, and must win within `within` more moves.
/// `None` in a finished game, or if cancelled.
pub fn best_defence(board: &Board, within: u8, cancel: &AtomicBool) -> Option<Defence> {
    if board.ending().is_some() {
        return None;
    }
    let (reply, moves) = Referee::new(cancel).reply(board, within)?;
    Some(if moves.is_some() { Defence::Loses(reply) } else { Defence::Escapes(reply) })
}

/// Judges a solver who has just moved, and should win within `within` more moves.
/// `None` in a finished game, or if cancelled.
pub fn rule_on(board: &Board, within: u8, cancel: &AtomicBool) -> Option<Ruling> {
    if let Defence::Loses(reply) = best_defence(board, within, cancel)? {
        return Some(Ruling::Wins(reply));
    }
    let mut referee = Referee::new(cancel);
    let ruling = match referee.reply(board, LONGEST_DETOUR)? {
        (reply, Some(moves)) if moves <= within => Ruling::Wins(reply),
        (reply, Some(moves)) => Ruling::WinsLater(reply, moves),
        (reply, None) if referee.cannot_win(&board.after(reply).ok()?, within) => Ruling::Fails(reply),
        (reply, None) => Ruling::Unproven(reply),
    };
    referee.threats.still_wanted().map(|()| ruling)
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

    fn cannot_win(&mut self, board: &Board, within: u8) -> bool {
        if board.ending().is_some() {
            return true;
        }
        let position = &mut Position::new(board);
        let choice = Engine::new(Weights::shipped()).search(
            position,
            position.candidates(),
            &mut Budget::nodes(SEARCH_NODES, self.cancel),
        );
        let budget = &mut Budget::nodes(DISPROOF_NODES, self.cancel);
        choice.is_some_and(|choice| chance(choice.score) < LOOKS_WON)
            && self.prover.attack(position, within, Reach::Everything, budget) == Some(None)
    }

    /// The best reply, with the moves that the win then takes if one is found.
    fn reply(&mut self, board: &Board, within: u8) -> Option<(Point, Option<u8>)> {
        let defence = self.defend(&mut Position::new(board), within);
        self.threats.still_wanted()?;
        let (cell, moves) = defence?;
        Some((board.shape().point(cell)?, moves))
    }

    fn defend(&mut self, position: &mut Position, within: u8) -> Option<(usize, Option<u8>)> {
        if let Some(win) = position.plain_win() {
            return Some((win.cell, None));
        }
        let mut replies = position.by_appeal(position.candidates());
        if position.answers().is_none() {
            replies.extend((position.moves() - position.candidates()).iter());
        }
        let mut longest: Option<(usize, u8)> = None;
        for cell in replies {
            // Or hard replies early on would leave nothing to refute an easy one with.
            self.threats = Budget::nodes(THREAT_NODES, self.cancel);
            position.place(cell);
            let win = self.by_threats(position, within).or_else(|| self.by_quiet_moves(position, within));
            position.undo();
            let Some(win) = win else { return Some((cell, None)) };
            if longest.is_none_or(|(_, moves)| win.moves > moves) {
                longest = Some((cell, win.moves));
            }
        }
        longest.map(|(cell, moves)| (cell, Some(moves)))
    }
}
