//! Everything in Suan but the window: profiles, matches, the clock, scores and storage.
//!
//! [`App`] is the way in. It answers with codes and numbers, never with sentences.

mod app;
mod clock;
mod error;
mod games;
mod play;
mod profile;
mod store;
#[cfg(test)]
mod tests;

pub use app::{App, ClockEvent, Home, Lobby, SignedIn, Thinking, Thought};
pub use clock::{Clock, SystemClock};
pub use error::{Error, Result};
pub use games::cards::{
    level::{LevelSummary, level_summaries},
    solver::{Solver, SolverAction, SolverQuestion, SolverView},
    worksheet::{Worksheet, WorksheetOrder},
};
pub use games::row::{
    puzzle::row_puzzle_lengths,
    replay::{RowRecord, RowReplay, RowReplayView, RowReview},
};
pub use games::tiles::{
    level::{TilesLevelSummary, tiles_level_summaries},
    replay::{Replay, ReplayView, TilesAdvice, TilesReview},
};
pub use play::{Command, MatchView};
pub use profile::Profile;
pub use store::{HighScores, PastGames, Tallies};
