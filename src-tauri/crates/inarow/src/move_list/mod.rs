//! Games as text: `h8 i9 …`, columns from `a` at the left and rows from 1 at the bottom.

mod words;

use serde::Serialize;
use ts_rs::TS;

use self::words::{Word, main_line};
use crate::{Board, MoveError, Point, Shape};

/// Far more than the longest game takes, however it is laid out.
const MOST_CHARACTERS: usize = 20_000;
const MOST_QUOTED_CHARACTERS: usize = 16;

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

impl Board {
    pub fn move_list(&self) -> String {
        let name =
            |point: &Point| format!("{}{}", char::from(b'a' + point.x), self.shape().height() - point.y);
        self.moves().iter().map(name).collect::<Vec<_>>().join(" ")
    }

    /// Reads cell names or `x,y`, in any case and width. Headings, move numbers, colours, results and side
    /// lines in brackets are passed over.
    pub fn from_move_list(shape: Shape, text: &str) -> Result<Self, BadMove> {
        let refuse = |board: &Self, word: &str, cause| BadMove {
            number: board.moves().len() + 1,
            word: word.chars().take(MOST_QUOTED_CHARACTERS).collect(),
            cause,
        };
        let mut board = Self::new(shape);
        if text.chars().nth(MOST_CHARACTERS).is_some() {
            return Err(refuse(&board, "…", BadMoveCause::TooLong));
        }
        let text: String = text.chars().map(narrow).collect();
        let (mut colours, mut has_ended) = (Colours::default(), false);
        let text = numbered_cells(shape, &text).unwrap_or(text);
        let (words, mut numbers) = (main_line(&text), Numbers::default());
        for &word in &words {
            match word {
                Word::Unreadable(word) => return Err(refuse(&board, word, BadMoveCause::Unreadable)),
                Word::Cell(word) if has_ended => return Err(refuse(&board, word, BadMoveCause::Over)),
                Word::Cell(word) if numbers.went_back => {
                    return Err(refuse(&board, word, BadMoveCause::Numbers));
                }
                Word::Cell(word) if !colours.take_turns() => {
                    return Err(refuse(&board, word, BadMoveCause::Colours));
                }
                Word::Cell(word) => {
                    board = play(&board, word).map_err(|cause| refuse(&board, word, cause))?
                }
                Word::Colour { is_black } => colours.named = Some(is_black),
                Word::Number(word) => {
                    // In `黑1 H8 白1 I9` each colour counts its own moves.
                    if !numbers.admit(word, board.moves().len(), colours.last.flatten().is_some()) {
                        return Err(refuse(&board, word, BadMoveCause::Unreadable));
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
                Err(refuse(&board, side.trim(), BadMoveCause::Colours))
            }
            _ => Ok(board),
        }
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

fn narrow(character: char) -> char {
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

fn play(board: &Board, word: &str) -> Result<Board, BadMoveCause> {
    let number =
        |text: &str| text.trim_matches([' ', ',', '-']).parse::<u8>().map_err(|_| BadMoveCause::OffBoard);
    let point = match (word.as_bytes()[0], word.split_once(',')) {
        (letter, _) if letter.is_ascii_alphabetic() => Point {
            x: letter.to_ascii_lowercase() - b'a',
            y: board.shape().height().checked_sub(number(&word[1..])?).ok_or(BadMoveCause::OffBoard)?,
        },
        (_, Some((x, y))) if !y.contains(',') => Point { x: number(x)?, y: number(y)? },
        _ => return Err(BadMoveCause::Unreadable),
    };
    board.after_recorded(point).map_err(|error| match error {
        MoveError::OffBoard => BadMoveCause::OffBoard,
        MoveError::Taken => BadMoveCause::Taken,
        MoveError::Over | MoveError::Forbidden(_) => BadMoveCause::Over,
    })
}
