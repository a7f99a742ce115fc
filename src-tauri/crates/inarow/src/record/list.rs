//! Text in no other format: a list of moves, or a position.

use super::{
    Cause, Format, ReadError,
    draft::{Draft, Edit},
    rule::{Assumed, Stated},
};
use crate::{Board, Side};

/// Unlike a program's record, a list with a move after the end is refused: by hand, that is more likely a slip.
pub(super) fn read(text: &str, assumed: Assumed) -> Result<Draft, ReadError> {
    if text.split_whitespace().nth(1).is_none() && (text.contains("://") || text.trim().starts_with("www.")) {
        return Err(ReadError { format: Some(Format::Link), ..Cause::EmptyLink.into() });
    }
    let shapes = assumed.shapes(None, Stated::NOTHING)?;
    let board = Board::from_text(shapes[0], text)
        .or_else(|bad| shapes[1..].iter().find_map(|&shape| Board::from_text(shape, text).ok()).ok_or(bad))?;
    let (mut draft, start) = (Draft::new(vec![board.shape()]), board.start());
    let stones = |side| start.stones(side).map(move |point| (point, Some(side)));
    let cells = stones(Side::First).chain(stones(Side::Second)).collect();
    draft.start_from(Edit { cells, to_move: Some(start.to_move()) });
    board.moves().iter().try_for_each(|&point| draft.play(None, Some(point), None))?;
    Ok(draft)
}
