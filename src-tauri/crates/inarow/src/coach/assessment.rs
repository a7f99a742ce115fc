//! One position of a reviewed game, judged with the next one already known.

use std::sync::atomic::AtomicBool;

use super::review::is_notable;
use crate::{
    Board, Engine, Limit, Value,
    budget::Budget,
    engine::{Choice, LONGEST_WIN},
    position::{CellSet, Force, Position, chance},
    prover::Reach,
    solver::Solver,
};

const SEARCH_NODES: u64 = 50_000;
const PROOF_NODES: u64 = 25_000;
/// A move that is put forward as the better one is tested this much harder, and at most this many are tried.
const TESTING_NODES: u64 = 100_000;
const MOST_TESTED: usize = 5;
/// A line that is only advice stops after this many stones.
const ADVICE_PLIES: usize = 5;
/// Certainty is kept for what is proven.
const MOST_UNPROVEN_CHANCE: f32 = 0.99;

/// For the side to move.
pub struct Assessment {
    /// Only with a proof.
    pub value: Option<Value>,
    pub chance: f32,
    /// The best move, then alternating replies. May be empty if the move played was as good as any.
    pub line: Vec<usize>,
}

impl Assessment {
    fn proven(value: Value, line: Vec<usize>) -> Self {
        Self { value: Some(value), chance: value.chance(), line }
    }
}

pub enum Judge {
    Exact(Box<Solver>),
    Searching(Box<Engine>),
}

impl Judge {
    pub fn new(board: &Board, engine: fn() -> Engine) -> Self {
        Solver::new(board.shape())
            .map_or_else(|| Self::Searching(engine().into()), |solver| Self::Exact(solver.into()))
    }

    /// `next` is the move played here, with the assessment on the position after it.
    pub fn judge(
        &mut self,
        board: &Board,
        next: Option<(usize, &Assessment)>,
        cancel: &AtomicBool,
    ) -> Option<Assessment> {
        let budget = &mut Budget::new(Limit::Endless, cancel);
        let assessment = match (board.ending(), self) {
            (Some(ending), _) => Assessment::proven(ending.value_for(board.to_move()), Vec::new()),
            (None, Self::Exact(solver)) => {
                let value = solver.value(board, budget)?;
                let plies = match next {
                    Some((_, after)) if after.value == Some(value.reversed()) => 0,
                    _ if value == Value::Win => usize::MAX,
                    _ => 1,
                };
                Assessment::proven(value, solver.line(board, plies, budget)?)
            }
            (None, Self::Searching(engine)) => search(engine, &mut Position::new(board), next, cancel)?,
        };
        budget.still_wanted().map(|()| assessment)
    }
}

fn search(
    engine: &mut Engine,
    position: &mut Position,
    next: Option<(usize, &Assessment)>,
    cancel: &AtomicBool,
) -> Option<Assessment> {
    let proof_budget = || Budget::nodes(PROOF_NODES, cancel);
    if let Some(win) = engine.prover.quick_win(position, LONGEST_WIN, &mut proof_budget()) {
        let line = engine.prover.line(position, win, Reach::Threes, &mut Budget::nodes(SEARCH_NODES, cancel));
        return Some(Assessment::proven(Value::Win, line));
    }
    let choice = engine.search(position, position.candidates(), &mut Budget::nodes(SEARCH_NODES, cancel))?;
    let line = engine.expected_line(position, choice.cell, ADVICE_PLIES);
    if let Some(value) = engine.confirm(position, choice, &mut Budget::nodes(2 * PROOF_NODES, cancel)) {
        return Some(Assessment::proven(value, line));
    }
    // The last position of a review has no move to fault, but a drill's one position has.
    let may_be_advised = next.is_none_or(|(played, after)| {
        after.value == Some(Value::Win)
            || (played != choice.cell && is_notable(chance(choice.score), 1.0 - after.chance))
    });
    let (choice, line) = match may_be_advised.then(|| defence(engine, position, choice, cancel)) {
        Some(Defence::Holds(other)) if other.cell != choice.cell => (other, vec![other.cell]),
        Some(Defence::None { is_proven }) => {
            let line = vec![next.map_or(choice.cell, |(played, _)| played)];
            let guess = Assessment { value: None, chance: 1.0 - MOST_UNPROVEN_CHANCE, line };
            return Some(if is_proven { Assessment::proven(Value::Loss, guess.line) } else { guess });
        }
        _ => (choice, line),
    };
    let guess = chance(choice.score);
    let (chance, line) = match next {
        Some((played, after)) if after.value == Some(Value::Loss) => {
            return Some(Assessment::proven(Value::Win, vec![played]));
        }
        Some((played, after)) if after.value == Some(Value::Win) && is_only_block(position, played) => {
            return Some(Assessment::proven(Value::Loss, vec![played]));
        }
        // The assessment after the move played has seen further than this search.
        Some((played, after)) if played == choice.cell || 1.0 - after.chance > guess => {
            (1.0 - after.chance, vec![played])
        }
        _ => (guess, line),
    };
    Some(Assessment {
        value: None,
        chance: chance.clamp(1.0 - MOST_UNPROVEN_CHANCE, MOST_UNPROVEN_CHANCE),
        line,
    })
}

enum Defence {
    Holds(Choice),
    None { is_proven: bool },
}

/// The best move, from `choice` on, that is not seen to lose by force.
fn defence(engine: &mut Engine, position: &mut Position, mut choice: Choice, cancel: &AtomicBool) -> Defence {
    let budget = || Budget::nodes(TESTING_NODES, cancel);
    // With no threat on the board, the moves far from any stone are never tried.
    let (mut cells, mut is_proven) = (position.candidates(), position.answers().is_some());
    for _ in 0..MOST_TESTED {
        position.place(choice.cell);
        let is_refuted = engine.prover.quick_win(position, LONGEST_WIN, &mut budget()).is_some();
        let reply =
            (!is_refuted).then(|| engine.search(position, position.candidates(), &mut budget())).flatten();
        let winning = reply.filter(|reply| chance(reply.score) > MOST_UNPROVEN_CHANCE);
        is_proven &= winning.is_none_or(|reply| engine.confirm(position, reply, &mut budget()).is_some());
        position.undo();
        if !is_refuted && winning.is_none() {
            return Defence::Holds(choice);
        }
        cells = cells - CellSet::of(choice.cell);
        if cells.is_empty() {
            return Defence::None { is_proven };
        }
        match engine.search(position, cells, &mut Budget::nodes(SEARCH_NODES, cancel)) {
            Some(next) => choice = next,
            None => break,
        }
    }
    Defence::None { is_proven: false }
}

pub fn is_only_block(position: &Position, cell: usize) -> bool {
    position.reaches(position.waiter(), cell, Force::Five)
}
