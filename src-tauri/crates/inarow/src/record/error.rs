use std::fmt;

use serde::Serialize;
use ts_rs::TS;

use super::{Format, MOST_COMMENT_CHARACTERS, MOST_DEPTH, MOST_GAMES, MOST_MEGABYTES, MOST_NODES};
use crate::{
    BadMove, BadMoveCause, MoveError,
    move_list::{MOST_CHARACTERS, quoted},
};

/// Why a file, or one game in it, cannot be read. Places count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[ts(rename = "InarowReadError")]
pub struct ReadError {
    /// `None` if the file was refused before its format was known.
    pub format: Option<Format>,
    /// Only in a file of several games.
    pub game: Option<usize>,
    pub line: Option<usize>,
    /// The move's number in its variation.
    pub number: Option<usize>,
    /// The start of what stands there, if that helps.
    pub word: String,
    pub cause: Cause,
    /// The limit that was passed.
    pub limit: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "InarowReadCause")]
pub enum Cause {
    #[error("it has no moves")]
    NoMoves,
    #[error("it is not text in UTF-8, or in UTF-16 with a byte-order mark")]
    NotText,
    #[error("that does not belong there")]
    Syntax,
    #[error("the game is cut short")]
    CutShort,
    #[error("a board is 3 to 20 cells on each side")]
    Size,
    #[error("neither a Piskvorky line nor two names come first, so the cells could count from 0 or from 1")]
    NoHeader,
    #[error("the link carries no moves, and links are never fetched")]
    EmptyLink,
    #[error("it is not a move")]
    Unreadable,
    #[error("{}", BadMoveCause::OffBoard)]
    OffBoard,
    #[error("{}", BadMoveCause::Taken)]
    Taken,
    #[error("{}", BadMoveCause::Over)]
    Over,
    #[error("{}", BadMoveCause::Colours)]
    Colours,
    #[error("{}", BadMoveCause::Numbers)]
    Numbers,
    #[error("{}", BadMoveCause::TooLong)]
    ListTooLong,
    #[error("a file is at most {MOST_MEGABYTES} MB")]
    TooLarge,
    #[error("a file holds at most {MOST_GAMES} games")]
    TooManyGames,
    #[error("a game holds at most {MOST_NODES} moves, with its variations")]
    TooManyNodes,
    #[error("a variation is at most {MOST_DEPTH} moves long")]
    TooDeep,
    #[error("a comment is at most {MOST_COMMENT_CHARACTERS} characters long")]
    CommentTooLong,
}

impl ReadError {
    /// Readers count lines from the start of their game, and the collection adds the rest.
    pub(super) fn on_line(mut self, line: usize) -> Self {
        self.line.get_or_insert(line);
        self
    }

    pub(super) fn at_move(self, number: usize) -> Self {
        Self { number: Some(number), ..self }
    }
}

impl Cause {
    pub(super) fn quoting(self, word: &str) -> ReadError {
        ReadError { word: quoted(word.trim().lines().next().unwrap_or_default()), ..self.into() }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        let limit = match cause {
            Cause::ListTooLong => Some(MOST_CHARACTERS),
            Cause::TooLarge => Some(MOST_MEGABYTES),
            Cause::TooManyGames => Some(MOST_GAMES),
            Cause::TooManyNodes => Some(MOST_NODES),
            Cause::TooDeep => Some(MOST_DEPTH),
            Cause::CommentTooLong => Some(MOST_COMMENT_CHARACTERS),
            _ => None,
        };
        Self { format: None, game: None, line: None, number: None, word: String::new(), cause, limit }
    }
}

impl From<BadMoveCause> for Cause {
    fn from(cause: BadMoveCause) -> Self {
        match cause {
            BadMoveCause::Unreadable => Self::Unreadable,
            BadMoveCause::OffBoard => Self::OffBoard,
            BadMoveCause::Taken => Self::Taken,
            BadMoveCause::Over => Self::Over,
            BadMoveCause::Colours => Self::Colours,
            BadMoveCause::Numbers => Self::Numbers,
            BadMoveCause::TooLong => Self::ListTooLong,
        }
    }
}

impl From<MoveError> for Cause {
    fn from(error: MoveError) -> Self {
        BadMoveCause::from(error).into()
    }
}

impl From<BadMove> for ReadError {
    fn from(bad: BadMove) -> Self {
        match bad.cause.into() {
            Cause::ListTooLong => Cause::ListTooLong.into(),
            cause => cause.quoting(&bad.word).at_move(bad.number),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = [("game", self.game), ("line", self.line), ("move", self.number)];
        let places = places.into_iter().filter_map(|(name, number)| Some(format!("{name} {}", number?)));
        let place = Vec::from_iter(self.format.iter().map(Format::to_string).chain(places)).join(", ");
        match (place.as_str(), self.word.as_str()) {
            ("", _) => write!(f, "{}", self.cause),
            (_, "") => write!(f, "{place}: {}", self.cause),
            (_, word) => write!(f, "{place} ({word}): {}", self.cause),
        }
    }
}
