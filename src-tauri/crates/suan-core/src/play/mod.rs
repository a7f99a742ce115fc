//! A match is a log. This layer gives every game its saving, undo, clock and fair score.

mod finding;
mod game;
mod log;
mod open_match;
mod replay;
mod replayed;
mod rules;
mod timeline;
mod view;
pub(crate) mod ways;

pub(crate) use finding::{Finding, Went};
pub(crate) use game::{Analysis, Game, Levels, Mismatch, Occasion, Score, Search, Timer, Turn, Verdict};
pub use open_match::Command;
pub(crate) use open_match::OpenMatch;
pub(crate) use replay::{Progress, Replay};
pub(crate) use replayed::{Catalogue, Replayed};
pub(crate) use rules::{Cause, Kind, Rules, Standing};
pub use view::MatchView;

pub(crate) use self::log::{Line, Log, Place};
