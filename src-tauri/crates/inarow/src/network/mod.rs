//! A small network that judges five in a row: the chance of winning, and which moves to try first.
//!
//! Each empty cell turns its four lines into an *activity*, once as each side sees it. The activities add
//! up to the input of two dense layers, which give the chance. They also say which activity makes a good
//! move. A stone changes only the cells in line with it, so a search updates those alone.

mod accumulator;
pub(crate) mod head;
pub(crate) mod inputs;
pub(crate) mod line;
pub(crate) mod parameters;
pub(crate) mod simd;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

pub(crate) use self::accumulator::Accumulator;
use self::{
    head::Head,
    line::Lines,
    parameters::{CHANNELS, Parameters, STEPS},
};
use crate::Shape;

/// On a smaller board the edges matter more than in any game that it learnt from.
const SHORTEST_SIDE: u8 = 13;

/// Two rows of channels, in whole steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
struct Views([[i16; CHANNELS]; 2]);

/// Trained parameters, laid out for a search.
pub struct Network {
    /// As the first player sees the line, and as the second does.
    lines: Vec<Views>,
    /// For the side that would make the crossing, and for the other.
    crossings: Vec<Views>,
    head: Box<Head>,
}

impl Network {
    /// The network that the app plays with.
    pub fn shipped() -> Option<Arc<Self>> {
        static SHIPPED: LazyLock<Option<Arc<Network>>> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("network.bin")).map(Arc::new));
        SHIPPED.clone()
    }

    /// `None` if the length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        Parameters::from_bytes(bytes).map(|parameters| Self::new(&parameters))
    }

    pub(crate) fn knows(shape: Shape) -> bool {
        shape.line() == 5 && shape.width().min(shape.height()) >= SHORTEST_SIDE
    }

    fn new(parameters: &Parameters) -> Self {
        let views = |rows: [[f32; CHANNELS]; 2]| {
            Views(rows.map(|row| row.map(|weight| (weight * STEPS).round() as i16)))
        };
        let line = |(line, &swapped): (usize, &u16)| {
            views([parameters.lines[line], parameters.lines[usize::from(swapped)]])
        };
        Self {
            lines: Lines::get().swapped.iter().enumerate().map(line).collect(),
            crossings: parameters.crossings.iter().copied().map(views).collect(),
            head: Box::new(parameters.head),
        }
    }
}
