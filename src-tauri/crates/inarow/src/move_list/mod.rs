//! Games as text: `h8 i9 …`, columns from `a` at the left and rows from 1 at the bottom.

mod position;
mod words;

use serde::Serialize;
use ts_rs::TS;

pub(crate) use self::words::pattern;
use self::words::{Word, main_line};
use crate::{Board, MoveError, Point, Shape};

/// Far more than the longest game takes, however it is laid out.
pub(crate) const MOST_CHARACTERS: usize = 20_000;
const MOST_QUOTED_CHARACTERS: usize = 16;
/// What may stand between a cell's column and its row.
const JOINERS: [char; 3] = [' ', ',', '-'];

/// The first move of a list that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[ts(rename = "InarowBadMove")]
#[error("move {number} ({word}) cannot be played: {cause}")]
pub struct BadMove {
    /// From 1.
    pub number: usize,
    pub word: String,
    pub cause: BadMoveCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "InarowBadMoveCause")]
pub enum BadMoveCause {
    #[error("it is neither a cell such as h8 nor x,y")]
    Unreadable,
    #[error("it is off the board")]
    OffBoard,
    #[error("that cell is taken")]
    Taken,
    #[error("the game is already over")]
    Over,
    #[error("the colours do not take turns: list the moves in the order played")]
    Colours,
    #[error("its number was used before: give one game, with any side lines in brackets")]
    Numbers,
    #[error("a list of moves is at most {MOST_CHARACTERS} characters long")]
    TooLong,
}

impl From<MoveError> for BadMoveCause {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::OffBoard => Self::OffBoard,
            MoveError::Taken => Self::Taken,
            MoveError::Over | MoveError::Forbidden(_) => Self::Over,
        }
    }
}

impl Shape {
    /// Such as `h8`. `None` off the board.
    pub fn name(self, point: Point) -> Option<String> {
        self.index(point).map(|_| format!("{}{}", char::from(b'a' + point.x), self.height() - point.y))
    }

    fn names(self, points: impl IntoIterator<Item = Point>) -> String {
        Vec::from_iter(points.into_iter().filter_map(|point| self.name(point))).join(" ")
    }
}

impl Board {
    pub fn move_list(&self) -> String {
        self.shape().names(self.moves().iter().copied())
    }

    /// Reads cell names or `x,y`, in any case and width. Headings, move numbers, colours, results and side
    /// lines in brackets are passed over.
    pub fn from_move_list(shape: Shape, text: &str) -> Result<Self, BadMove> {
        let mut board = Self::new(shape);
        read_moves(shape, text, |point| {
            board = board.after_recorded(point)?;
            Ok(())
        })?;
        Ok(board)
    }
}

/// Hands each move of the main line to `play`.
pub(crate) fn read_moves(
    shape: Shape,
    text: &str,
    mut play: impl FnMut(Point) -> Result<(), BadMoveCause>,
) -> Result<(), BadMove> {
    let refuse = |moves: usize, word: &str, cause| BadMove { number: moves + 1, word: quoted(word), cause };
    let text = narrowed(text)?;
    let (mut colours, mut moves, mut has_ended) = (Colours::default(), 0, false);
    let text = numbered_cells(shape, &text).unwrap_or(text);
    let (words, mut numbers) = (main_line(&text), Numbers::default());
    for &word in &words {
        match word {
            Word::Unreadable(word) => return Err(refuse(moves, word, BadMoveCause::Unreadable)),
            Word::Cell(word) if has_ended => return Err(refuse(moves, word, BadMoveCause::Over)),
            Word::Cell(word) if numbers.went_back => return Err(refuse(moves, word, BadMoveCause::Numbers)),
            Word::Cell(word) if !colours.take_turns() => {
                return Err(refuse(moves, word, BadMoveCause::Colours));
            }
            Word::Cell(word) => {
                point(shape, word).and_then(&mut play).map_err(|cause| refuse(moves, word, cause))?;
                moves += 1;
            }
            Word::Colour { is_black } => colours.named = Some(is_black),
            Word::Number(word) => {
                // In `黑1 H8 白1 I9` each colour counts its own moves.
                if !numbers.admit(word, moves, colours.last.flatten().is_some()) {
                    return Err(refuse(moves, word, BadMoveCause::Unreadable));
                }
            }
            Word::Result => has_ended = true,
        }
    }
    // "h8 i9 / g7 / white" gives each side's stones and who is to move, in no order of play.
    match (text.rsplit_once('/'), words.last()) {
        (Some((_, side)), Some(Word::Colour { .. }))
            if side.contains(char::is_alphabetic) && !side.contains(char::is_numeric) =>
        {
            Err(refuse(moves, side.trim(), BadMoveCause::Colours))
        }
        _ => Ok(()),
    }
}

/// As much of a word as an error shows.
pub(crate) fn quoted(word: &str) -> String {
    word.chars().take(MOST_QUOTED_CHARACTERS).collect()
}

fn narrowed(text: &str) -> Result<String, BadMove> {
    match text.chars().nth(MOST_CHARACTERS) {
        Some(_) => Err(BadMove { number: 1, word: "…".to_owned(), cause: BadMoveCause::TooLong }),
        None => Ok(text.chars().map(narrow).collect()),
    }
}

/// Tic-tac-toe's cells are also known by the numbers 1 to 9, row by row.
fn numbered_cells(shape: Shape, text: &str) -> Option<String> {
    let cell = |word: &str| {
        let Point { x, y } = shape.point(word.parse::<usize>().ok()?.checked_sub(1)?)?;
        Some(format!("{x},{y} "))
    };
    (shape.cell_count() == 9).then(|| text.split_whitespace().map(cell).collect())?
}

/// Move numbers, which count moves or pairs of them.
#[derive(Default)]
struct Numbers {
    /// With how many moves came before it.
    last: Option<(usize, usize)>,
    went_back: bool,
}

impl Numbers {
    /// False if it is too high to be a move's number, like the `10` of `h8 i9 10 g7`, which has lost its letter.
    fn admit(&mut self, word: &str, moves: usize, may_repeat: bool) -> bool {
        let Ok(number) = word.parse::<usize>() else { return false };
        let last = self.last.replace((number, moves));
        self.went_back |= last.is_some_and(|(last, _)| number < last || (number == last && !may_repeat));
        let (last, earlier) = last.unwrap_or((1, 0));
        moves == 0 || number.saturating_sub(last) <= (moves - earlier).max(1)
    }
}

/// A list that names its first move's colour must name each in turn, or it may be one side's stones and then
/// the other's.
#[derive(Default)]
struct Colours {
    /// Whether Black was named since the last move.
    named: Option<bool>,
    /// What was named for the last move, once there is one.
    last: Option<Option<bool>>,
}

impl Colours {
    fn take_turns(&mut self) -> bool {
        let named = self.named.take();
        match self.last {
            Some(None) => true,
            last => {
                self.last = Some(named);
                last.flatten().is_none_or(|was_black| named == Some(!was_black))
            }
        }
    }
}

pub(crate) fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '\r' | '\n' => '\n',
        '\u{feff}' => ' ',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

/// Whether `word` is a letter and a number, as in `h8` or `H,8`.
pub(crate) fn is_name(word: &str) -> bool {
    let row = word.strip_prefix(|c: char| c.is_ascii_alphabetic()).map(|row| row.trim_start_matches(JOINERS));
    row.is_some_and(|row| !row.is_empty() && row.bytes().all(|byte| byte.is_ascii_digit()))
}

pub(crate) fn named_point(shape: Shape, name: &str) -> Result<Point, BadMoveCause> {
    if is_name(name) { point(shape, name) } else { Err(BadMoveCause::Unreadable) }
}

/// From a cell's name or `x,y`.
fn point(shape: Shape, word: &str) -> Result<Point, BadMoveCause> {
    let number = |text: &str| text.trim_matches(JOINERS).parse::<u8>().map_err(|_| BadMoveCause::OffBoard);
    let point = match (word.as_bytes()[0], word.split_once(',')) {
        (letter, _) if letter.is_ascii_alphabetic() => Point {
            x: letter.to_ascii_lowercase() - b'a',
            y: shape.height().checked_sub(number(&word[1..])?).ok_or(BadMoveCause::OffBoard)?,
        },
        (_, Some((x, y))) if !y.contains(',') => Point { x: number(x)?, y: number(y)? },
        _ => return Err(BadMoveCause::Unreadable),
    };
    shape.index(point).map(|_| point).ok_or(BadMoveCause::OffBoard)
}
