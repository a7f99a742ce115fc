//! Everything in Suan but the window: profiles, matches, the clock, scores and storage.
//!
//! [`App`] is the way in. It answers with codes and numbers, never with sentences.

mod app;
mod calendar;
mod clock;
mod error;
mod games;
mod play;
mod profile;
mod progress;
mod recovery;
mod store;
#[cfg(test)]
mod tests;
mod transfer;

pub use app::{
    App, ClockEvent, Dailies, Home, ImportOffer, ImportTarget, Imported, Lobby, Review, ReviewView, SignedIn,
    Studied, Studying, Thinking, Thought, remove_password,
};
pub use calendar::Period;
pub use clock::{Clock, SystemClock};
pub use error::{Error, Result};
pub use games::{
    cards::{
        level::{LevelSummary, level_summaries},
        solver::{Solver, SolverAction, SolverQuestion, SolverView},
        worksheet::{Worksheet, WorksheetOrder},
    },
    challenge::CodeRules,
    row::{RowRecord, puzzle_source::row_puzzle_lengths},
    tiles::{
        level::{TilesLevelSummary, tiles_level_summaries},
        read_board,
    },
};
pub use play::{Command, MatchView};
pub use profile::Profile;
pub use progress::ProgressPage;
pub use store::{Assignment, Backup, CodeTable, HighScores, PastGames, Tallies};
pub use transfer::{Contest, Export, Exported, Import, Keep, Sheet, SheetWords};
