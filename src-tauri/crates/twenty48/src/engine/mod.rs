//! Finds the value of each move. It knows the chances of the new tiles, never the tiles themselves.

mod endgame;
mod halving;
mod joining;
mod late;
mod learnt;
mod model;
mod play;
mod player;
mod roomy;
mod root;
mod solved;
mod table;
#[cfg(test)]
mod tests;
mod tree;

use std::sync::{Arc, atomic::AtomicBool};

use endgame::Formation;
use halving::gaps_to_close;
pub use joining::Joining;
use late::Late;
use learnt::Learnt;
pub use play::Outcome;
pub(crate) use player::Player;
use roomy::Roomy;
use tree::Terms;

use crate::{
    Board, Direction, EngineError,
    network::{self, Network},
    packed::Grid,
    perfect,
};

pub(crate) const DEEPEST: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Every line of this many of the player's moves. 1 takes no look at new tiles.
    Depth(u8),
    /// Follows the likely lines, and goes deep where the choice is close and the board crowded.
    /// A crowded endgame is solved exactly, and 3×3 follows its solution.
    Hint,
    /// A hint by the network alone, with nothing solved.
    Network,
}

/// The points still expected after each direction, the slide's own included, as the network for the board plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Values {
    points: [Option<f32>; 4],
    pub(crate) basis: Basis,
}

/// Where values come from. Those of two boards compare only if they come from the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    /// With a bit for each rank whose gap was closed.
    Search(u64),
    /// The same by the late network.
    Late(u64),
    /// With the milestone that the search stopped at, unless the values are exact.
    Perfect(Option<usize>),
    Endgame(Formation),
}

impl Values {
    /// `None` if nothing moves that way.
    pub fn of(&self, direction: Direction) -> Option<f32> {
        self.points[direction as usize]
    }

    /// The legal moves, in the order of `Direction::ALL`.
    pub fn legal(self) -> impl Iterator<Item = (Direction, f32)> {
        Direction::ALL.into_iter().filter_map(move |direction| Some((direction, self.of(direction)?)))
    }

    /// `None` if the game is over.
    pub fn best(&self) -> Option<(Direction, f32)> {
        best_of(self.points)
    }

    /// What is expected once a slide that scores `gained` is made.
    pub(crate) fn after(self, direction: Direction, gained: u64) -> f32 {
        let is_counted = matches!(self.basis, Basis::Search(_) | Basis::Perfect(_));
        self.of(direction).unwrap_or(0.0) - if is_counted { gained as f32 } else { 0.0 }
    }

    /// 0 if the game is over.
    pub(crate) fn best_points(self) -> f32 {
        self.best().map_or(0.0, |(_, points)| points)
    }
}

/// Of a value for each of `Direction::ALL`. The first wins a tie.
fn best_of(values: [Option<f32>; 4]) -> Option<(Direction, f32)> {
    let known =
        Direction::ALL.into_iter().zip(values).filter_map(|(direction, value)| Some((direction, value?)));
    known.reduce(|best, next| if next.1 > best.1 { next } else { best })
}

/// Cheap to clone. Its answers depend on the board alone, whatever the machine or its load.
#[derive(Clone)]
pub struct Engine {
    empty_board: Board,
    four_in: u32,
    /// `None` on 5×5.
    learnt: Option<Learnt>,
    may_spawn: bool,
}

impl Engine {
    /// For a game in which one new tile in `four_in` is a 4. The first engine for a side unpacks
    /// its weights, which takes a moment.
    pub fn new(side: usize, four_in: u32) -> Result<Self, EngineError> {
        let network = Grid::of(side).map(|_| Network::shipped(side)).transpose()?;
        Self::with_network(side, four_in, network)
    }

    /// With weights from `Trainer::export` in place of the shipped ones.
    pub fn with_weights(side: usize, four_in: u32, weights: &[u8]) -> Result<Self, EngineError> {
        let network = network::file::read(weights).map_err(|_| EngineError::Weights)?;
        if network.side != side {
            return Err(EngineError::OtherSide);
        }
        Self::with_network(side, four_in, Some(Arc::new(network)))
    }

    fn with_network(side: usize, four_in: u32, network: Option<Arc<Network>>) -> Result<Self, EngineError> {
        let empty_board = Board::empty(side).map_err(|_| EngineError::Side(side))?;
        if four_in == 0 {
            return Err(EngineError::FourIn);
        }
        let learnt = Grid::of(side).zip(network).map(|(grid, network)| Learnt { grid, network });
        Ok(Self { empty_board, four_in, learnt, may_spawn: true })
    }

    /// A copy that searches on the caller's thread alone, for callers that keep the cores busy.
    pub fn on_one_thread(&self) -> Self {
        Self { may_spawn: false, ..self.clone() }
    }

    /// Returns soon after `cancel` is set.
    pub fn values(&self, board: &Board, effort: Effort, cancel: &AtomicBool) -> Result<Values, EngineError> {
        if board.side() != self.empty_board.side() {
            return Err(EngineError::OtherSide);
        }
        if matches!(effort, Effort::Depth(depth) if !(1..=DEEPEST).contains(&depth)) {
            return Err(EngineError::Depth);
        }
        if effort == Effort::Hint
            && let Some((points, horizon)) = perfect::points(board, self.four_in)
        {
            return Ok(Values { points, basis: Basis::Perfect(horizon) });
        }
        let is_selective = !matches!(effort, Effort::Depth(_));
        let terms = Terms { chance_of_four: self.chance_of_four(), is_selective, cancel };
        let late = self.late(board);
        let points = match (&late, &self.learnt) {
            (Some(late), _) => root::search(late, board, effort, terms, self.may_spawn),
            (_, Some(learnt)) => root::search(learnt, board, effort, terms, self.may_spawn),
            _ => root::search(&Roomy, board, effort, terms, self.may_spawn),
        }?;
        let gaps = gaps_to_close(board).fold(0, |gaps, rank| gaps | 1 << rank);
        let basis = if late.is_some() { Basis::Late(gaps) } else { Basis::Search(gaps) };
        let searched = Values { points, basis };
        if effort == Effort::Hint { self.solved_values(board, searched, cancel) } else { Ok(searched) }
    }

    fn late(&self, board: &Board) -> Option<Late<'_>> {
        self.learnt.as_ref()?.late(board)
    }

    /// `None` if the game is over.
    pub fn best_move(&self, board: &Board, effort: Effort) -> Result<Option<Direction>, EngineError> {
        Ok(self.values(board, effort, &AtomicBool::new(false))?.best().map(|(direction, _)| direction))
    }

    pub(crate) fn four_in(&self) -> u32 {
        self.four_in
    }

    pub(crate) fn chance_of_four(&self) -> f32 {
        1.0 / self.four_in as f32
    }
}
