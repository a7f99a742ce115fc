//! Finds the forced wins that the coach shows, each played to its last stone.

use std::sync::atomic::AtomicBool;

use super::{ForcedWin, Hint};
use crate::{
    Board, Engine, Limit, Value, Weights,
    budget::Budget,
    engine::LONGEST_WIN,
    position::{Force, Position, Win},
    prover::{Prover, Reach},
    solver::Solver,
};

const PROOF_NODES: u64 = 60_000;
const LINE_NODES: u64 = 600_000;
/// A longer win that waits on a pass is too far off to be called a threat.
const LONGEST_THREAT: u8 = 6;
/// How many of the winner's moves the engine chooses, at most, before the prover can finish a line.
const MOST_ENGINE_MOVES: usize = 6;
const ENGINE_NODES: u64 = 100_000;

/// Its methods give `None` if no win is found, or if cancelled.
pub(crate) struct Wins<'a> {
    prover: Prover,
    cancel: &'a AtomicBool,
}

impl<'a> Wins<'a> {
    pub fn new(cancel: &'a AtomicBool) -> Self {
        Self { prover: Prover::new(16), cancel }
    }

    /// For the side to move. On a solvable board, none is missed.
    pub fn quickest(&mut self, board: &Board) -> Option<ForcedWin> {
        if board.ending().is_some() {
            return None;
        }
        match Solver::new(board.shape()) {
            Some(solver) => self.solve(solver, board, None),
            None => self.prove(board, &mut Position::new(board), LONGEST_WIN),
        }
    }

    /// One that begins on `cell`.
    pub fn starting_at(&mut self, board: &Board, cell: usize) -> Option<ForcedWin> {
        let position = &mut Position::new(board);
        if let Some(win) = ForcedWin::name(board, position, &[cell]) {
            return Some(win);
        }
        if let Some(solver) = Solver::new(board.shape()) {
            return self.solve(solver, board, Some(cell));
        }
        if let Some(win) = self.prove(board, position, LONGEST_WIN).filter(|win| win.first() == cell) {
            return Some(win);
        }
        position.place(cell);
        let budget = &mut self.budget(PROOF_NODES);
        let fails = |moves| self.prover.defence_fails(position, moves, Reach::Threes, budget);
        let more = (1..LONGEST_WIN).map_while(fails).position(|fails| fails);
        position.undo();
        self.play_out(board, position, Win { cell, moves: more? as u8 + 2 }, Reach::Threes)
    }

    /// Shows a win that is already proven to begin on `cell`. Where it needs quiet moves, the engine plays both
    /// sides until the prover can finish.
    pub fn known(&mut self, board: &Board, cell: usize) -> Option<ForcedWin> {
        if let Some(win) = self.starting_at(board, cell) {
            return Some(win);
        }
        let mut engine = Engine::sized_for(Weights::shipped(), ENGINE_NODES);
        let mut later = board.after(board.shape().point(cell)?).ok()?;
        for _ in 0..2 * MOST_ENGINE_MOVES {
            later = later.after(engine.think(&later, Limit::Nodes(ENGINE_NODES), self.cancel)?.best).ok()?;
            if later.to_move() == board.to_move()
                && let Some(rest) = self.quickest(&later)
            {
                let line = [&later.moves()[board.moves().len()..], &rest.points(board.shape())].concat();
                return ForcedWin::of(board, board.to_move(), &line);
            }
        }
        None
    }

    /// To play `cell`, which is already proven to win. `None` only if cancelled.
    pub fn hint(&mut self, board: &Board, cell: usize) -> Option<Hint> {
        let hint = self
            .known(board, cell)
            .map_or_else(|| Hint::to_press(board, cell), |win| Hint::to_win(board, win));
        self.budget(0).still_wanted().map(|()| hint)
    }

    /// What the other side would do if the side to move did nothing.
    pub fn threat(&mut self, board: &Board) -> Option<ForcedWin> {
        let position = &mut Position::new(board);
        position.pass();
        if !board.shape().is_solvable() {
            return self.prove(board, position, LONGEST_THREAT);
        }
        let budget = &mut self.budget(PROOF_NODES);
        let win = self.prover.shortest(position, LONGEST_THREAT, Reach::Everything, budget)??;
        self.play_out(board, position, win, Reach::Everything)
    }

    fn prove(&mut self, board: &Board, position: &mut Position, within: u8) -> Option<ForcedWin> {
        let win = self.prover.quick_win(position, within, &mut Budget::nodes(PROOF_NODES, self.cancel))?;
        // Of two wins as short, the one by fours is easier to follow.
        match self.prover.attack(
            position,
            win.moves,
            Reach::Fours,
            &mut Budget::nodes(PROOF_NODES, self.cancel),
        ) {
            Some(Some(by_fours)) => self.play_out(board, position, by_fours, Reach::Fours),
            _ => None,
        }
        .or_else(|| self.play_out(board, position, win, Reach::Threes))
    }

    fn play_out(
        &mut self,
        board: &Board,
        position: &mut Position,
        win: Win,
        reach: Reach,
    ) -> Option<ForcedWin> {
        let budget = &mut self.budget(LINE_NODES);
        let line = self.prover.line(position, win, reach, budget);
        ForcedWin::name(board, position, &line)
    }

    fn solve(&self, mut solver: Solver, board: &Board, first: Option<usize>) -> Option<ForcedWin> {
        let budget = &mut Budget::new(Limit::Endless, self.cancel);
        let play = |board: &Board, cell| board.after(board.shape().point(cell)?).ok();
        let (mut later, value) = match first {
            Some(cell) => (play(board, cell)?, Value::Loss),
            None => (board.clone(), Value::Win),
        };
        solver.value(&later, budget).filter(|&solved| solved == value)?;
        while later.ending().is_none() {
            // Against a fork every move loses as fast, but only a block shows why.
            let position = Position::new(&later);
            let block =
                position.first(position.waiter(), Force::Five).filter(|_| later.to_move() != board.to_move());
            later = play(&later, block.or_else(|| Some(solver.best(&later, budget)?.0))?)?;
        }
        ForcedWin::of(board, board.to_move(), &later.moves()[board.moves().len()..])
    }

    fn budget(&self, nodes: u64) -> Budget<'a> {
        Budget::nodes(nodes, self.cancel)
    }
}
