//! Which of the network's rows a position uses, besides those of its lines.

use crate::position::{BLACK, Crossing, Force, Position, Role};

/// Black's crossings mean something else in Renju, so they have rows of their own.
pub const CROSSINGS: usize = 2 * Crossing::COUNT;

const COUNTED: [Force; 6] =
    [Force::OpenThree, Force::DoubleThree, Force::Four, Force::FourPlus, Force::FourThree, Force::DoubleFour];
/// None, one, two, or more.
const COUNTS: usize = 4;
/// The same rule for both sides, Black in Renju, or White in Renju.
const SEATS: usize = 3;
pub const FACTS: usize = SEATS + 2 * COUNTED.len() * COUNTS;
pub type Facts = [u8; 1 + 2 * COUNTED.len()];

const FAR: u8 = 6;
pub const DISTANCES: usize = (FAR as usize + 1).pow(2);

#[inline(always)]
pub fn crossing(position: &Position, side: usize, cell: usize) -> usize {
    let has_own_rows = side == BLACK && position.shape().is_renju();
    position.crossing(side, cell).index() + if has_own_rows { Crossing::COUNT } else { 0 }
}

/// The mover's seat, and how many moves of each force either side has.
#[inline(always)]
pub fn facts(position: &Position) -> Facts {
    let mut facts = Facts::default();
    facts[0] = if position.shape().is_renju() { 1 + position.mover() as u8 } else { 0 };
    for (index, fact) in facts[1..].iter_mut().enumerate() {
        let count = position.count(position.mover() ^ (index % 2), COUNTED[index / 2]);
        *fact = (SEATS + index * COUNTS + usize::from(count).min(COUNTS - 1)) as u8;
    }
    facts
}

/// A function from a cell to its distances from the last stone of each [`Role`].
#[inline(always)]
pub fn distances(position: &Position) -> impl Fn(usize) -> [usize; 2] {
    let last = |role: Role| position.played(1 - role as usize).map(|cell| position.point(cell));
    let (own, other) = (last(Role::Mover), last(Role::Waiter));
    move |cell| {
        let point = position.point(cell);
        let from = |last: Option<crate::Point>| {
            last.map_or(0, |last| {
                let (dx, dy) = (last.x.abs_diff(point.x).min(FAR), last.y.abs_diff(point.y).min(FAR));
                usize::from(dx.max(dy) * (FAR + 1) + dx.min(dy))
            })
        };
        [from(own), from(other)]
    }
}
