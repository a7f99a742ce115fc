//! Renju's 26 named openings: Black in the centre, White beside it, and Black again within two points.

use serde::Serialize;
use ts_rs::TS;

use crate::{Board, Point, Side};

/// Right of the centre, and above it.
type Offset = (i16, i16);

/// The second stone, and the third stone of each opening in the order of their numbers.
type Family = (Offset, [Offset; 13]);

#[rustfmt::skip]
const DIRECT: Family = ((0, 1), [
    (0, 2), (1, 2), (2, 2), (1, 1), (2, 1), (1, 0), (2, 0), (0, -1), (1, -1), (2, -1), (0, -2), (1, -2), (2, -2),
]);
#[rustfmt::skip]
const INDIRECT: Family = ((1, 1), [
    (2, 2), (2, 1), (2, 0), (2, -1), (2, -2), (1, 0), (1, -1), (1, -2), (0, -1), (0, -2), (-1, -1), (-1, -2), (-2, -2),
]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
#[ts(rename = "InarowOpening")]
pub struct Opening {
    /// The second stone is straight beside the first. In an indirect opening it is diagonal to it.
    pub is_direct: bool,
    /// From 1 to 13, as in D4 or I7.
    pub number: u8,
}

impl Board {
    /// The opening that the first three moves make, however the board is turned or mirrored.
    /// Players of five in a row use the names under every rule.
    pub fn opening(&self) -> Option<Opening> {
        let (shape, &[first, second, third]) = (self.shape(), self.moves().first_chunk()?);
        let has_centre = shape.width() % 2 == 1 && shape.height() % 2 == 1;
        if shape.line() != 5 || shape.is_small() || !has_centre || first != shape.centre() || self.is_set_up()
        {
            return None;
        }
        let offset = |Point { x, y }| (i16::from(x) - i16::from(first.x), i16::from(first.y) - i16::from(y));
        let mut views = symmetries(offset(second)).into_iter().zip(symmetries(offset(third)));
        views.find_map(|(second, third)| {
            let (_, thirds) = [DIRECT, INDIRECT].into_iter().find(|&(white, _)| white == second)?;
            let place = thirds.iter().position(|&black| black == third)?;
            Some(Opening { is_direct: second == DIRECT.0, number: place as u8 + 1 })
        })
    }

    /// Whether the moves follow anything but an empty board with Black to move.
    pub fn is_set_up(&self) -> bool {
        let start = self.start();
        start.to_move() == Side::Second || start.cells().iter().any(Option::is_some)
    }
}

fn symmetries((x, y): Offset) -> [Offset; 8] {
    [(x, y), (-x, y), (x, -y), (-x, -y), (y, x), (-y, x), (y, -x), (-y, -x)]
}
