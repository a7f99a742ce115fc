//! Piskvork's .psq and Gomotur's .rec, which both have a line `x,y,milliseconds` for each move.

use std::{fmt::Write, iter::Peekable};

use serde::Serialize;
use ts_rs::TS;

use super::{
    Cause, Change, ReadError, Record,
    draft::Draft,
    format::{after, lines},
    rule::{Assumed, Rule, Stated, usual_line},
};
use crate::{Board, Point};

/// A spreadsheet may have saved the file, with its own separators and quotes.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// Why a game cannot be saved as .psq.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "cause", rename_all = "snake_case")]
#[ts(rename = "InarowPsqError")]
pub enum PsqError {
    #[error("a .psq file cannot hold set-up stones")]
    SetUp,
    #[error("a .psq file cannot hold a pass")]
    Pass,
    #[error("a .psq file cannot say how many in a row win")]
    Line,
}

pub(super) fn is_header(line: &str) -> bool {
    header(line).is_some()
}

pub(super) fn is_timed_move(line: &str) -> bool {
    cell(line).is_some() && fields(line).count() == 3
}

pub(super) fn starts(text: &str) -> impl Iterator<Item = usize> {
    lines(text).filter(|(_, line)| is_header(line)).map(|(at, _)| at)
}

pub(super) fn read_psq(text: &str, assumed: Assumed) -> Result<Draft, ReadError> {
    let mut lines = filled_lines(text).peekable();
    let mut header = fields(lines.next().and_then(|(_, line)| header(line)).unwrap_or_default());
    let (size, second_seat_began) = (header.next(), header.nth(1) == Some("1"));
    let tail =
        Vec::from_iter(lines.clone().map(|(_, line)| line).skip_while(|line| cell(line).is_some()).take(4));
    // Gomocup adds its league after the error code, as in `1,Renju_1`.
    let league = tail.iter().skip_while(|line| !is_code(line)).find_map(|line| line.split_once(','));
    let stated = league.and_then(|(_, name)| Rule::named(name)).map_or(Stated::NOTHING, Stated::Usually);
    let mut draft = Draft::new(assumed.shapes(size, stated).map_err(|error| error.on_line(1))?);
    read_moves(&mut draft, &mut lines, 1)?;
    if let [first, second, rest @ ..] = &tail[..]
        && rest.first().map_or(!is_code(first) && !is_code(second), |code| is_code(code))
    {
        let (black, white) = if second_seat_began { (second, first) } else { (first, second) };
        (draft.about.black, draft.about.white) = (black.to_string(), white.to_string());
    }
    Ok(draft)
}

pub(super) fn read_rec(text: &str, assumed: Assumed) -> Result<Draft, ReadError> {
    let (mut lines, mut names) = (filled_lines(text).peekable(), [None, None]);
    while let Some((_, name)) = lines.next_if(|(_, line)| cell(line).is_none()) {
        names = [names[1], Some(name)];
    }
    let [Some(black), Some(white)] = names else {
        return Err(ReadError { line: lines.peek().map(|(number, _)| *number), ..Cause::NoHeader.into() });
    };
    let mut draft = Draft::new(assumed.shapes(None, Stated::NOTHING)?);
    (draft.about.black, draft.about.white) = (black.to_owned(), white.to_owned());
    read_moves(&mut draft, &mut lines, 0)?;
    Ok(draft)
}

/// Stops at the first line that is no move. Cells count from `origin` at the top left.
fn read_moves<'a>(
    draft: &mut Draft,
    lines: &mut Peekable<impl Iterator<Item = (usize, &'a str)>>,
    origin: i64,
) -> Result<(), ReadError> {
    while let Some((number, line)) = lines.next() {
        let Some((x, y)) = cell(line) else {
            // If the line was one of the moves, stopping would give half a game.
            let goes_on = !is_code(line) && lines.peek().is_some_and(|(_, next)| cell(next).is_some());
            return if goes_on || is_like_a_move(line) {
                Err(draft.refuse_next(Cause::Unreadable, line, Some(number)))
            } else {
                Ok(())
            };
        };
        let from_0 = |at: i64| u8::try_from(at.saturating_sub(origin)).ok();
        let point = from_0(x).zip(from_0(y)).map(|(x, y)| Point { x, y });
        let point = point.filter(|&point| draft.shape().index(point).is_some());
        let point = point.ok_or_else(|| draft.refuse_next(Cause::OffBoard, line, Some(number)))?;
        draft.play(None, Some(point), Some(number))?;
    }
    Ok(())
}

/// With their numbers.
fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().map(bare)).filter(|(_, line)| !line.is_empty())
}

fn bare(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || SEPARATORS.contains(&c) || c == '"' || c == '\u{feff}')
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    bare(line).split(SEPARATORS).map(bare)
}

/// What follows the program's name, which is the board's size first.
fn header(line: &str) -> Option<&str> {
    let rest = after(bare(line), "piskvorky")?;
    let (width, _) = fields(rest).next()?.split_once(['x', 'X', '×'])?;
    width.trim().parse::<u64>().is_ok().then_some(rest)
}

/// Of a line of two or three numbers.
fn cell(line: &str) -> Option<(i64, i64)> {
    let mut fields = fields(line);
    let cell = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    let is_time = |time: &str| time.parse::<f64>().is_ok_and(f64::is_finite);
    (fields.next().is_none_or(is_time) && fields.next().is_none()).then_some(cell)
}

/// Such as `8,8,1,200`, which no name is.
fn is_like_a_move(line: &str) -> bool {
    fields(line).take(2).filter(|field| field.parse::<f64>().is_ok()).count() == 2
}

fn is_code(line: &str) -> bool {
    line.parse::<i64>().is_ok()
}

impl Record {
    /// The main line and the players' names. The format has no place for variations, comments or the rule.
    pub fn to_psq(&self) -> Result<String, PsqError> {
        let (width, height) = (self.shape.width(), self.shape.height());
        if self.shape.line() != usual_line((width, height)) {
            return Err(PsqError::Line);
        }
        let (mut text, empty) = (format!("Piskvorky {width}x{height}, 0:0, 0\r\n"), Board::new(self.shape));
        for node in self.main_line() {
            match node.change {
                Change::Play(Point { x, y }) | Change::PlayOn(Point { x, y }) => {
                    write!(text, "{},{},0\r\n", x + 1, y + 1).ok();
                }
                Change::Pass => return Err(PsqError::Pass),
                ref set_up if node.parent.is_none() && *set_up == Change::set_up(&empty) => {}
                Change::SetUp { .. } => return Err(PsqError::SetUp),
            }
        }
        let about = self.about.clone().tidied();
        if !about.black.is_empty() || !about.white.is_empty() {
            for name in [&about.black, &about.white] {
                let is_safe = !bare(name).is_empty() && !is_like_a_move(name) && !is_header(name);
                write!(text, "{}\r\n", if is_safe { name } else { "?" }).ok();
            }
        }
        Ok(text + "-1\r\n")
    }
}
