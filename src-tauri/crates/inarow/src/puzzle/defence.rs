//! Judges the answers to "stop the threat" by proof, so that any move that holds passes.

use std::sync::atomic::AtomicBool;

use crate::{
    Board, ForcedWin, Hint, Point,
    budget::Budget,
    coach::{
        defence::{Defender, Effect, defence_idea},
        wins::Wins,
    },
    position::Position,
};

const NODES: u64 = 2_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DefenceRuling {
    /// No forced win is found against it. If it was a four, this is the block.
    Holds(Option<Point>),
    /// A four. After this block the threat still stands, and can still be met.
    Delays(Point),
    /// The other side's proven win, from its reply to the last stone.
    Loses(Vec<Point>),
}

/// Judges playing `point`. `None` if it cannot be played, or if cancelled.
pub fn rule_on_defence(board: &Board, point: Point, cancel: &AtomicBool) -> Option<DefenceRuling> {
    let (shape, next) = (board.shape(), board.after(point).ok()?);
    let mut defender = Defender::new(Budget::nodes(NODES, cancel));
    let effect = defender.effect(&mut Position::new(board), shape.index(point)?);
    let position = &mut Position::new(&next);
    defender.budget = Budget::nodes(NODES, cancel);
    let ruling = match effect {
        None | Some(Effect::Holds) => {
            let block = position.block().filter(|_| next.ending().is_none());
            DefenceRuling::Holds(block.and_then(|cell| shape.point(cell)))
        }
        Some(Effect::Delays(block)) => DefenceRuling::Delays(shape.point(block)?),
        Some(Effect::Loses(win, reach)) => {
            let line = defender.prover.line(position, win, reach, &mut defender.budget);
            DefenceRuling::Loses(line.into_iter().filter_map(|cell| shape.point(cell)).collect())
        }
        Some(Effect::LosesAfter(block)) => {
            let win = Wins::new(cancel).known(&next, block);
            DefenceRuling::Loses(win.map_or(vec![shape.point(block)?], |win| win.points(shape)))
        }
    };
    defender.budget.still_wanted().map(|()| ruling)
}

/// A move that [`rule_on_defence`] accepts, with the threat that it meets. `None` if there is none, or if cancelled.
pub fn defence_hint(board: &Board, cancel: &AtomicBool) -> Option<Hint> {
    let (position, mut defender) = (&mut Position::new(board), Defender::new(Budget::nodes(NODES, cancel)));
    let threat: ForcedWin = defender.threat(board, position)??;
    let safe = defender.safe_moves(position).or_else(|| {
        defender.budget = Budget::nodes(NODES, cancel);
        Some(Vec::from_iter(defender.first_safe(position)?))
    })?;
    let idea = defence_idea(board.shape(), position, &threat, &safe);
    Some(Hint::to_defend(board, threat, idea, *safe.first()?))
}
