//! Games as text: `h8 i9 …`, columns from `a` at the left and rows from 1 at the bottom.

use serde::Serialize;
use ts_rs::TS;

use crate::{Board, MoveError, Point, Shape};

/// Far more than the longest game takes, however it is laid out.
const MOST_CHARACTERS: usize = 20_000;
const MOST_QUOTED_CHARACTERS: usize = 16;

/// The first move of a list that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[ts(rename = "RowBadMove")]
#[error("move {number} ({word}) cannot be played: {cause}")]
pub struct BadMove {
    /// From 1.
    pub number: usize,
    pub word: String,
    pub cause: BadMoveCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "RowBadMoveCause")]
pub enum BadMoveCause {
    #[error("it is not a letter and a number")]
    Unreadable,
    #[error("it is off the board")]
    OffBoard,
    #[error("that cell is taken")]
    Taken,
    #[error("the game is already over")]
    Over,
}

impl Board {
    pub fn move_list(&self) -> String {
        let name =
            |point: &Point| format!("{}{}", char::from(b'a' + point.x), self.shape().height() - point.y);
        self.moves().iter().map(name).collect::<Vec<_>>().join(" ")
    }

    /// Takes any case and width of character, with or without spaces, commas or move numbers.
    pub fn from_move_list(shape: Shape, text: &str) -> Result<Self, BadMove> {
        let characters: Vec<char> = text.chars().take(MOST_CHARACTERS).map(narrow).collect();
        let has_numbers = characters.iter().find(|&&c| !is_separator(c)).is_some_and(char::is_ascii_digit);
        let mut rest = characters.as_slice();
        let mut board = Self::new(shape);
        loop {
            rest = skip_to_move(rest);
            let number = board.moves().len() + 1;
            let refuse = |word: &[char], cause| BadMove {
                number,
                word: word.iter().take(MOST_QUOTED_CHARACTERS).collect(),
                cause,
            };
            if rest.is_empty() {
                let is_cut_short = text.chars().nth(MOST_CHARACTERS).is_some();
                return if is_cut_short {
                    Err(refuse(&['…'], BadMoveCause::Unreadable))
                } else {
                    Ok(board)
                };
            }
            let Some(length) = move_length(rest, number, has_numbers) else {
                return Err(refuse(&rest[..count(rest, |c| !is_separator(c))], BadMoveCause::Unreadable));
            };
            let (word, after) = rest.split_at(length);
            board = play(&board, word).map_err(|cause| refuse(word, cause))?;
            rest = after;
        }
    }
}

fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '。' => '.',
        _ => character,
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;.:、()[]\"'-–—→>/|\u{feff}\u{200b}".contains(character)
}

fn count(text: &[char], test: impl Fn(char) -> bool) -> usize {
    text.iter().take_while(|&&character| test(character)).count()
}

/// Passes separators and move numbers. A number that no move follows is left to be refused, so that
/// a list in another notation, such as `7,7 8,8`, is not read as an empty game.
fn skip_to_move(text: &[char]) -> &[char] {
    let text = &text[count(text, is_separator)..];
    let digits = count(text, |c| c.is_ascii_digit());
    let after = &text[digits + count(&text[digits..], is_separator)..];
    let is_number = match after.first() {
        Some(next) => !next.is_ascii_digit(),
        None => text.get(digits) == Some(&'.'),
    };
    if is_number { after } else { text }
}

/// The length of the letter and row at the start of `text`, which holds move `number`.
fn move_length(text: &[char], number: usize, has_numbers: bool) -> Option<usize> {
    let (letter, rest) = text.split_first()?;
    let digits: String = rest.iter().take_while(|c| c.is_ascii_digit()).collect();
    if !letter.is_ascii_alphabetic() || digits.is_empty() {
        return None;
    }
    // In `1.h82.i9` the next move's number, counted by moves or by pairs, touches the row.
    let is_numbered =
        has_numbers && matches!(rest[digits.len()..], ['.', next, ..] if next.is_ascii_alphabetic());
    let labels = [Some(number + 1), number.is_multiple_of(2).then_some(number / 2 + 1)];
    let row = labels.into_iter().flatten().find_map(|label| digits.strip_suffix(&label.to_string()));
    Some(1 + row.filter(|row| is_numbered && !row.is_empty()).unwrap_or(&digits).len())
}

fn play(board: &Board, word: &[char]) -> Result<Board, BadMoveCause> {
    let read = || {
        let (letter, digits) = word.split_first()?;
        let row: u8 = digits.iter().collect::<String>().parse().ok()?;
        Some(Point {
            x: letter.to_ascii_lowercase() as u8 - b'a',
            y: board.shape().height().checked_sub(row)?,
        })
    };
    board.after(read().ok_or(BadMoveCause::OffBoard)?).map_err(|error| match error {
        MoveError::OffBoard => BadMoveCause::OffBoard,
        MoveError::Taken => BadMoveCause::Taken,
        MoveError::Over => BadMoveCause::Over,
    })
}
