//! Where each cell lies, worked out once for a shape.

use super::CellSet;
use crate::{Point, Shape, shape::DIRECTIONS};

/// A line's cells start at this bit, which leaves room for the longest sight on either side.
const MARGIN: u8 = Shape::LONGEST_SIDE + 1;
const LINES_IN_A_DIRECTION: u8 = 2 * Shape::LONGEST_SIDE - 1;
pub const LINES: usize = 4 * LINES_IN_A_DIRECTION as usize;

#[derive(Clone, Copy)]
pub struct Place {
    pub point: Point,
    /// For each direction, the line through the cell and the cell's bit in it.
    pub lines: [(u8, u8); 4],
    /// The cells worth trying once a stone is here.
    pub near: CellSet,
    /// The cells that can share a winning line with it.
    pub star: CellSet,
}

impl Place {
    pub fn new(shape: Shape, point: Point) -> Self {
        let Point { x, y } = point;
        let lines = [(y, x), (x, y), (x + Shape::LONGEST_SIDE - 1 - y, x), (x + y, x)];
        let star = |reach: i8| -> CellSet {
            let ray =
                |direction| (-reach..=reach).filter_map(move |steps| shape.step(point, direction, steps));
            DIRECTIONS.into_iter().flat_map(ray).collect()
        };
        let square = (-2..=2).flat_map(|dx| (-2..=2).filter_map(move |dy| shape.step(point, (dx, dy), 1)));
        Self {
            point,
            lines: std::array::from_fn(|direction| {
                let (line, along) = lines[direction];
                (direction as u8 * LINES_IN_A_DIRECTION + line, MARGIN + along)
            }),
            near: star(3) | square.collect(),
            star: star(shape.line() as i8 - 1),
        }
    }
}

/// How far the cell's index moves with each bit along a line.
pub fn strides(shape: Shape) -> [isize; 4] {
    DIRECTIONS.map(|(dx, dy)| isize::from(dx) + isize::from(dy) * isize::from(shape.width()))
}
