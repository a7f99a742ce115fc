//! 2048 on square boards of side 3 to 5: the rules, an engine, a coach and levels.

mod board;
mod coach;
mod direction;
mod engine;
mod error;
mod idea;
mod late;
mod levels;
mod network;
mod notation;
mod packed;
mod perfect;
pub mod person;
mod recent;
mod record;
mod replay;
mod slide;
pub mod train;
mod weak;

pub use board::{Board, CHANCES_OF_A_FOUR, FOUR_IN, NewTile};
pub use coach::{
    Advice, Aim, Benefit, Choice, Claim, Coach, Explanation, Frame, Grade, Moment, MomentKind, NextTile,
    Reason, Remark, Review, ReviewedMove, Side, Sign, Verdict,
};
pub use direction::Direction;
pub use engine::{Effort, Engine, Joining, Outcome, Values};
pub use error::EngineError;
pub use idea::Idea;
pub use levels::{Goal, Level, Prospect, generate_levels, levels};
pub use notation::BoardError;
pub use perfect::PerfectPlay;
pub use record::Record;
pub use replay::{MOST_REPLAY_BYTES, MOST_REPLAY_MOVES, ReplayError, read_replay};
pub use slide::{Motion, Slide};
pub use weak::WeakPlayer;
