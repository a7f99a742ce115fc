//! One position of a reviewed game, judged with the next one already known.

use std::sync::atomic::AtomicBool;

use crate::{
    Board, Ending, Engine, Limit, Value,
    budget::Budget,
    engine::LONGEST_WIN,
    position::{Force, Position, chance},
    prover::Reach,
    solver::Solver,
};

const SEARCH_NODES: u64 = 50_000;
const PROOF_NODES: u64 = 25_000;
/// A line that is only advice stops after this many stones.
const ADVICE_PLIES: usize = 5;
/// Certainty is kept for what is proven.
const MOST_UNPROVEN_CHANCE: f32 = 0.99;

/// For the side to move.
pub struct Verdict {
    /// Only with a proof.
    pub value: Option<Value>,
    pub chance: f32,
    /// The best move, then alternating replies. May be empty if the move played was as good as any.
    pub line: Vec<usize>,
}

impl Verdict {
    fn proven(value: Value, line: Vec<usize>) -> Self {
        Self { value: Some(value), chance: value.chance(), line }
    }
}

pub enum Judge {
    Exact(Solver),
    Searching(Engine),
}

impl Judge {
    pub fn new(board: &Board) -> Self {
        Solver::new(board.shape()).map_or_else(|| Self::Searching(Engine::default()), Self::Exact)
    }

    /// `next` is the move played here, with the verdict on the position after it.
    pub fn judge(
        &mut self,
        board: &Board,
        next: Option<(usize, &Verdict)>,
        cancel: &AtomicBool,
    ) -> Option<Verdict> {
        let budget = &mut Budget::new(Limit::Endless, cancel);
        let verdict = match (board.ending(), self) {
            (Some(Ending::Won { .. }), _) => Verdict::proven(Value::Loss, Vec::new()),
            (Some(Ending::Drawn), _) => Verdict::proven(Value::Draw, Vec::new()),
            (None, Self::Exact(solver)) => {
                let value = solver.value(board, budget)?;
                let plies = match next {
                    Some((_, after)) if after.value == Some(value.reversed()) => 0,
                    _ if value == Value::Win => usize::MAX,
                    _ => 1,
                };
                Verdict::proven(value, solver.line(board, plies, budget)?)
            }
            (None, Self::Searching(engine)) => search(engine, &mut Position::new(board), next, cancel)?,
        };
        budget.still_wanted().map(|()| verdict)
    }
}

fn search(
    engine: &mut Engine,
    position: &mut Position,
    next: Option<(usize, &Verdict)>,
    cancel: &AtomicBool,
) -> Option<Verdict> {
    let proof_budget = || Budget::nodes(PROOF_NODES, cancel);
    if let Some(win) = engine.prover.quick_win(position, LONGEST_WIN, &mut proof_budget()) {
        let line = engine.prover.line(position, win, Reach::Threes, &mut Budget::nodes(SEARCH_NODES, cancel));
        return Some(Verdict::proven(Value::Win, line));
    }
    let choice = engine.search(position, position.candidates(), &mut Budget::nodes(SEARCH_NODES, cancel))?;
    let line = engine.expected_line(position, choice.cell, ADVICE_PLIES);
    if let Some(value) = engine.confirm(position, choice, &mut Budget::nodes(2 * PROOF_NODES, cancel)) {
        return Some(Verdict::proven(value, line));
    }
    let guess = chance(choice.score);
    let (chance, line) = match next {
        Some((played, after)) if after.value == Some(Value::Loss) => {
            return Some(Verdict::proven(Value::Win, vec![played]));
        }
        Some((played, after)) if after.value == Some(Value::Win) && is_only_block(position, played) => {
            return Some(Verdict::proven(Value::Loss, vec![played]));
        }
        // The verdict after the move played has seen further than this search.
        Some((played, after)) if played == choice.cell || 1.0 - after.chance > guess => {
            (1.0 - after.chance, vec![played])
        }
        _ => (guess, line),
    };
    Some(Verdict {
        value: None,
        chance: chance.clamp(1.0 - MOST_UNPROVEN_CHANCE, MOST_UNPROVEN_CHANCE),
        line,
    })
}

fn is_only_block(position: &Position, cell: usize) -> bool {
    position.reaches(position.waiter(), cell, Force::Five)
}
