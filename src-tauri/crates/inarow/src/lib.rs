//! Games of placing stones to make a line, from tic-tac-toe to five in a row.
//! `docs/row-engine.md` explains the searches and what they prove.

pub mod bank;
mod board;
mod budget;
mod coach;
mod engine;
mod idea;
mod move_list;
mod network;
mod opening;
mod opponent;
mod position;
mod prover;
mod puzzle;
pub mod record;
mod renju;
mod shape;
mod solver;
mod strength;
pub mod swap2;
mod table;
pub mod tune;

pub use board::{Board, Ending, MoveError, Side};
pub use budget::Limit;
pub use coach::{
    ForcedWin, Hint, Lines, Makes, Moment, MomentKind, MoveJudge, Ply, Review, Theme, Threat, ThreatKind,
    Try, cell_values, explain, hint, lines, lines_on, quickest_win, review, threats,
};
pub use engine::{Engine, Margins, Thought};
pub use idea::Idea;
pub use move_list::{BadMove, BadMoveCause};
pub use network::Network;
pub use opening::Opening;
pub use opponent::Opponent;
pub use position::Weights;
pub use puzzle::{
    Defence, DefenceRuling, Puzzle, Ruling, attack_hint, best_defence, daily_puzzles, defence_hint,
    forced_win, puzzles, rule_on, rule_on_defence,
};
pub use renju::{Forbidden, Foul};
pub use shape::{Point, Shape, ShapeError};
pub use solver::Value;
pub use strength::Strength;
