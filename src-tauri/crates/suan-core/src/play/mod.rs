//! A match is a log. This layer gives every game its saving, undo, clock and fair score.

mod game;
mod open_match;
mod rules;
mod timeline;
mod view;

pub(crate) use game::{Game, Levels, Mismatch, Occasion, Score, Search, Timer, Turn, Verdict};
pub use open_match::Command;
pub(crate) use open_match::OpenMatch;
pub(crate) use rules::{Cause, Kind, Rules};
pub(crate) use timeline::Line;
pub use view::MatchView;
