//! Which moves meet a threat. A move is refused only with a proof that it loses.

use std::sync::atomic::AtomicBool;

use itertools::Itertools;

use super::{ForcedWin, Makes, theme::threat_idea};
use crate::{
    Board, Idea, Shape,
    budget::Budget,
    position::{CellSet, Force, Position, Win},
    prover::{Prover, Reach},
};

/// A move holds if no win by fours, and none by threats, comes within this many moves.
const LONGEST_BY_FOURS: u8 = 20;
const LONGEST_BY_THREATS: u8 = 7;
/// A hint spends this much on refuting each move, and against a distant threat tries only the likeliest.
const REFUTING_NODES: u64 = 30_000;
const MOST_TRIED: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Holds,
    /// A four, after whose block the threat still stands and can still be met.
    Delays(usize),
    Loses(Win, Reach),
    /// A four, after whose block every move loses.
    LosesAfter(usize),
}

impl Effect {
    pub fn is_safe(self) -> bool {
        matches!(self, Self::Holds | Self::Delays(_))
    }
}

/// Its methods give `None` once the budget has run out.
pub(crate) struct Defender<'a> {
    pub prover: Prover,
    pub budget: Budget<'a>,
}

impl<'a> Defender<'a> {
    pub fn new(budget: Budget<'a>) -> Self {
        Self { prover: Prover::new(16), budget }
    }

    /// The quickest win by fours for the side to move, or else the quickest by threats.
    pub fn win(&mut self, position: &mut Position) -> Option<Option<(Win, Reach)>> {
        if let Some(win) = self.win_by_fours(position)? {
            return Some(Some((win, Reach::Fours)));
        }
        let win = self.prover.shortest(position, LONGEST_BY_THREATS, Reach::Threes, &mut self.budget)?;
        Some(win.map(|win| (win, Reach::Threes)))
    }

    pub fn win_by_fours(&mut self, position: &mut Position) -> Option<Option<Win>> {
        match self.prover.attack(position, LONGEST_BY_FOURS, Reach::Fours, &mut self.budget)? {
            Some(win) => self.prover.shortest(position, win.moves, Reach::Fours, &mut self.budget),
            None => Some(None),
        }
    }

    pub fn play_out(
        &mut self,
        board: &Board,
        position: &mut Position,
        (win, reach): (Win, Reach),
    ) -> Option<ForcedWin> {
        let line = self.prover.line(position, win, reach, &mut self.budget);
        ForcedWin::name(board, position, &line)
    }

    /// The win by fours that the other side would have if the side to move did nothing.
    pub fn threat(&mut self, board: &Board, position: &mut Position) -> Option<Option<ForcedWin>> {
        position.pass();
        let threat = self.win_by_fours(position).and_then(|win| match win {
            Some(win) => self.play_out(board, position, (win, Reach::Fours)).map(Some),
            None => Some(None),
        });
        position.undo();
        threat
    }

    /// What comes of playing `cell`.
    pub fn effect(&mut self, position: &mut Position, cell: usize) -> Option<Effect> {
        if position.reaches(position.mover(), cell, Force::Five) {
            return Some(Effect::Holds);
        }
        position.place(cell);
        let effect = self.effect_of_last(position);
        position.undo();
        effect
    }

    fn effect_of_last(&mut self, position: &mut Position) -> Option<Effect> {
        if let Some((win, reach)) = self.win(position)? {
            return Some(Effect::Loses(win, reach));
        }
        let Some(block) = position.block() else { return Some(Effect::Holds) };
        position.place(block);
        let effect = self.effect_of_four(position, block);
        position.undo();
        effect
    }

    fn effect_of_four(&mut self, position: &mut Position, block: usize) -> Option<Effect> {
        position.pass();
        let threat = self.win_by_fours(position);
        position.undo();
        if threat?.is_none() || position.has(position.mover(), Force::Five) {
            return Some(Effect::Holds);
        }
        Some(self.first_safe(position)?.map_or(Effect::LosesAfter(block), |_| Effect::Delays(block)))
    }

    /// The likeliest move that does not lose, and a four only if no other will do.
    pub fn first_safe(&mut self, position: &mut Position) -> Option<Option<usize>> {
        for cell in tries(position) {
            if self.effect(position, cell)?.is_safe() {
                return Some(Some(cell));
            }
        }
        Some(None)
    }

    /// Every move that does not lose, in the order of [`Self::first_safe`].
    pub fn safe_moves(&mut self, position: &mut Position) -> Option<Vec<usize>> {
        let mut safe = Vec::new();
        for cell in tries(position) {
            if self.effect(position, cell)?.is_safe() {
                safe.push(cell);
            }
        }
        Some(safe)
    }
}

/// The moves that a short search does not refute. Against a win by fours, every move is tried.
pub(super) fn unrefuted(board: &Board, threat: &ForcedWin, likely: usize, cancel: &AtomicBool) -> Vec<usize> {
    let (position, mut defender) = (&mut Position::new(board), Defender::new(Budget::nodes(0, cancel)));
    let cells = [likely].into_iter().chain(tries(position)).unique().collect_vec();
    let mut safe = |cell: &usize| {
        defender.budget = Budget::nodes(REFUTING_NODES, cancel);
        defender.effect(position, *cell).is_none_or(Effect::is_safe)
    };
    if threat.line.iter().step_by(2).all(|ply| ply.makes <= Makes::Four) {
        cells.into_iter().filter(safe).take(MOST_TRIED).collect()
    } else {
        Vec::from_iter(cells.into_iter().take(MOST_TRIED).find(&mut safe))
    }
}

/// The moves that do not lose on sight, fours last.
fn tries(position: &Position) -> Vec<usize> {
    let wins = position.at_least(position.mover(), Force::Five);
    let mut cells = position.by_appeal(position.answers().unwrap_or_else(|| position.moves()) | wins);
    cells.sort_by_key(|&cell| !wins.contains(cell) && position.reaches(position.mover(), cell, Force::Four));
    cells
}

/// The idea of meeting `threat`, given every move that is `safe`.
pub(crate) fn defence_idea(shape: Shape, position: &Position, threat: &ForcedWin, safe: &[usize]) -> Idea {
    let safe_cells: CellSet = safe.iter().copied().collect();
    let blocks = if threat.moves() == 2 { position.parries() } else { CellSet::default() };
    let needs_a_four = !safe.is_empty()
        && !matches!(threat.idea, Idea::DoubleThree | Idea::ByThreats | Idea::ForceForbidden)
        && (safe_cells & blocks).is_empty()
        && safe.iter().all(|&cell| position.reaches(position.mover(), cell, Force::Four));
    match threat.idea {
        Idea::Win | Idea::Fork | Idea::Four => threat_idea(shape, threat),
        _ if needs_a_four => Idea::CounterFour,
        Idea::OpenFour if !safe.is_empty() && !(blocks - safe_cells).is_empty() => Idea::WhichEnd,
        _ => threat_idea(shape, threat),
    }
}
