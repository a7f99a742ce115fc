//! Chooses a move on any board: by the exact solver if it can, by a proven win, or else by search.

mod evaluator;
mod margins;
mod moves;
mod order;
mod root;
mod score;
mod search;
mod side_by_side;
mod verify;

use std::sync::{Arc, atomic::AtomicBool};

pub use self::margins::Margins;
use self::{
    evaluator::Evaluator,
    order::Order,
    score::{Entry, WIN},
    search::Search,
    verify::Verifier,
};
pub(crate) use self::{root::Choice, score::DECIDED, search::Blur};
use crate::{
    Board, Limit, Network, Point, Shape, Value, Weights,
    budget::Budget,
    position::{CellSet, Force, Position, chance},
    prover::{Prover, Reach},
    solver::Solver,
    table::Table,
};

/// 16 MiB for the search, and a quarter of that for proofs.
const TABLE_BITS: u32 = 20;
/// The longest win, in the winner's moves, that is looked for, unless it is by fours alone.
pub(crate) const LONGEST_WIN: u8 = 40;

/// The engine's answer for the side to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thought {
    pub best: Point,
    /// Only with a proof.
    pub value: Option<Value>,
    /// Of winning, from 0 to 1, with a draw as a half. `None` for an only move, made without thought.
    pub chance: Option<f32>,
    pub depth: u8,
    pub nodes: u64,
}

/// Remembers positions from one call to the next.
pub struct Engine {
    weights: Arc<Weights>,
    pub(crate) evaluator: Evaluator,
    /// For searches with the network.
    margins: Margins,
    table: Table,
    pub(crate) prover: Prover,
    pub(crate) blur: Blur,
}

/// At full strength.
impl Default for Engine {
    fn default() -> Self {
        Self::new(Weights::shipped()).with_network(Network::shipped())
    }
}

impl Engine {
    /// An engine that judges by the patterns' weights alone.
    pub fn new(weights: Arc<Weights>) -> Self {
        Self::with_table(weights, TABLE_BITS)
    }

    /// As [`Self::new`], with no more memory than a search of `nodes` can use.
    pub fn sized_for(weights: Arc<Weights>, nodes: u64) -> Self {
        Self::with_table(weights, nodes.max(1).ilog2().clamp(8, TABLE_BITS))
    }

    /// As [`Self::default`], with no more memory than a search of `nodes` can use.
    pub(crate) fn strongest(nodes: u64) -> Self {
        Self::sized_for(Weights::shipped(), nodes).with_network(Network::shipped())
    }

    fn with_table(weights: Arc<Weights>, bits: u32) -> Self {
        let (evaluator, margins, blur) = Default::default();
        Self { weights, evaluator, margins, table: Table::new(bits), prover: Prover::new(bits - 2), blur }
    }

    /// It judges by the network on the boards that one knows.
    pub fn with_network(self, network: Option<Arc<Network>>) -> Self {
        Self { evaluator: Evaluator::new(network), ..self }
    }

    pub fn with_margins(self, margins: Margins) -> Self {
        Self { margins, ..self }
    }

    pub(crate) fn position(&self, board: &Board) -> Position {
        Position::with_weights(board, self.weights.clone())
    }

    /// `None` in a finished game, or if cancelled.
    pub fn think(&mut self, board: &Board, limit: Limit, cancel: &AtomicBool) -> Option<Thought> {
        if board.ending().is_some() {
            return None;
        }
        let budget = &mut Budget::new(limit, cancel);
        let solved =
            Solver::new(board.shape()).and_then(|mut solver| budget.share(90, |b| solver.best(board, b)));
        let (cell, value, guess) = match solved {
            Some((cell, value)) => (cell, Some(value), None),
            None => self.decide(&mut self.position(board), budget)?,
        };
        budget.still_wanted()?;
        Some(Thought {
            best: board.shape().point(cell)?,
            value,
            chance: value.map(Value::chance).or(guess.map(|choice| chance(choice.score))),
            depth: guess.map_or(0, |choice| choice.depth),
            nodes: budget.spent(),
        })
    }

    /// A move for the owner of `own`, where the stones need not come from a legal game. The last of each
    /// list is the newest. In Renju, the owner is White if it has fewer stones. `None` with nowhere to play,
    /// or if cancelled.
    pub fn reply(
        &mut self,
        shape: Shape,
        [own, other]: [&[Point]; 2],
        limit: Limit,
        cancel: &AtomicBool,
    ) -> Option<Point> {
        let budget = &mut Budget::new(limit, cancel);
        let position = &mut self.position(&Board::new(shape));
        if shape.is_renju() && own.len() < other.len() {
            position.pass();
        }
        for age in (0..own.len().max(other.len())).rev() {
            for stones in [own, other] {
                match stones.iter().rev().nth(age).and_then(|&point| shape.index(point)) {
                    Some(cell) if position.empty().contains(cell) => position.place(cell),
                    _ => position.pass(),
                }
            }
        }
        let (cell, ..) = self.decide(position, budget)?;
        budget.still_wanted().and(shape.point(cell))
    }

    fn decide(
        &mut self,
        position: &mut Position,
        budget: &mut Budget,
    ) -> Option<(usize, Option<Value>, Option<Choice>)> {
        // A composed win by fours can fill the board.
        let proven = budget.share(6, |budget| self.prover.quick_win(position, u8::MAX, budget));
        if let Some(win) = position.plain_win().or(proven) {
            return Some((win.cell, Some(Value::Win), None));
        }
        let cells = position.candidates();
        if cells.iter().count() == 1 {
            let cell = cells.first()?;
            return Some((
                cell,
                budget.share(10, |budget| self.judge_only_move(position, cell, budget)),
                None,
            ));
        }
        let choice = self.search(position, cells, budget)?;
        let value = budget.share(90, |budget| self.confirm(position, choice, budget));
        Some((choice.cell, value, Some(choice)))
    }

    fn judge_only_move(
        &mut self,
        position: &mut Position,
        cell: usize,
        budget: &mut Budget,
    ) -> Option<Value> {
        if position.empty() == CellSet::of(cell) {
            return Some(Value::Draw);
        }
        // The centre of an empty board is a habit, not a necessity.
        position.answers()?;
        self.is_lost(position, LONGEST_WIN, budget).then_some(Value::Loss)
    }

    /// Tries to prove the win or loss that the search has seen.
    pub(crate) fn confirm(
        &mut self,
        position: &mut Position,
        choice: Choice,
        budget: &mut Budget,
    ) -> Option<Value> {
        if choice.score.abs() <= DECIDED {
            return None;
        }
        let moves = ((WIN - choice.score.abs()) / 2).min(LONGEST_WIN.into()) as u8;
        let mut is_lost = |position: &mut Position| {
            budget.share(80, |budget| Verifier { engine: self, position, budget }.loss().is_some())
                || self.is_lost(position, moves, budget)
        };
        if choice.score < 0 {
            return is_lost(position).then_some(Value::Loss);
        }
        position.place(choice.cell);
        let wins = is_lost(position);
        position.undo();
        wins.then_some(Value::Win)
    }

    /// Whether the side to move is proven to lose within `moves` of the other side's.
    pub(crate) fn is_lost(&mut self, position: &mut Position, moves: u8, budget: &mut Budget) -> bool {
        [(Reach::Threes, 50), (Reach::TwoQuiet, 100)].into_iter().any(|(reach, percent)| {
            budget.share(percent, |budget| {
                (1..=moves)
                    .map_while(|moves| self.prover.defence_fails(position, moves, reach, budget))
                    .any(|fails| fails)
            })
        })
    }

    /// The best of `cells` by search alone.
    pub(crate) fn search(
        &mut self,
        position: &mut Position,
        cells: CellSet,
        budget: &mut Budget,
    ) -> Option<Choice> {
        self.searcher(position, budget).deepen(cells)
    }

    fn margins_for(&self, position: &Position) -> Margins {
        if self.evaluator.has_network_for(position) { self.margins } else { Margins::PLAIN }
    }

    fn searcher<'a, 'b>(
        &'a mut self,
        position: &'a mut Position,
        budget: &'a mut Budget<'b>,
    ) -> Search<'a, 'b> {
        let margins = self.margins_for(position);
        let (evaluator, order) = (&mut self.evaluator, Order::new(margins.experience));
        Search { position, evaluator, margins, table: &self.table, budget, order, blur: self.blur }
    }

    /// `first`, then the play that the last search expects, for at most `plies` in all.
    pub(crate) fn expected_line(&self, position: &mut Position, first: usize, plies: usize) -> Vec<usize> {
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(cell) = next.filter(|&cell| line.len() < plies && position.empty().contains(cell)) {
            let ends_game = position.reaches(position.mover(), cell, Force::Five);
            position.place(cell);
            line.push(cell);
            let forced = position.plain_win().map(|win| win.cell).or(position.block());
            let remembered = || Entry::unpack(self.table.get(position.key())?, 0).best;
            next = forced.or_else(remembered).filter(|_| !ends_game);
        }
        line.iter().for_each(|_| position.undo());
        line
    }
}
