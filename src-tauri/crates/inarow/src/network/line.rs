//! Numbers what an empty cell can see along one direction: four cells each way, or as far as the edge.
//! A line and its mirror image share a number.

use std::sync::LazyLock;

use itertools::Itertools;

use crate::position::WINDOW_REACH;

/// The ways to fill up to four cells, each empty or with a stone of either side.
const HALVES: usize = 1 + 3 + 9 + 27 + 81;
pub const LINES: usize = pairs(HALVES);
/// The lines without a stone come first.
const BARE_LINES: u16 = pairs(WINDOW_REACH as usize + 1) as u16;
/// The ways for one side's stones to lie before the first obstacle, in both halves.
pub const RUNS: usize = pairs(1 + 2 + 4 + 8 + 16);

/// From the middle outwards: 0 for an empty cell, 1 for the first player's stone and 2 for the second's.
type Half = Vec<u8>;

pub struct Lines {
    /// By [`crate::position::Position::window`].
    numbers: Box<[u16; 1 << 16]>,
    /// Each line with the colours exchanged.
    pub swapped: Vec<u16>,
    /// For each line, what the first player can use of it. Many lines share a run.
    pub runs: Vec<u16>,
}

impl Lines {
    pub fn get() -> &'static Self {
        static LINES: LazyLock<Lines> = LazyLock::new(Lines::new);
        &LINES
    }

    #[inline(always)]
    pub fn number(&self, window: u16) -> u16 {
        self.numbers[usize::from(window)]
    }

    /// A cell that sees no stone has no activity, so the size of the board does not matter.
    #[inline(always)]
    pub fn are_bare(lines: [u16; 4]) -> bool {
        lines[0].max(lines[1]).max(lines[2].max(lines[3])) < BARE_LINES
    }

    fn new() -> Self {
        let fillings = |length| (0..length).map(|_| 0..3).multi_cartesian_product();
        let mut halves: Vec<Half> = (0..=WINDOW_REACH).flat_map(fillings).collect();
        halves.sort_by_key(|half| half.iter().any(|&cell| cell != 0));
        let place = |half: Half| halves.iter().position(|known| *known == half).unwrap_or(0);
        let read = |bits: usize, outwards: [usize; 4]| {
            let cells = outwards.map(|bit| (bits >> bit & 1 | (bits >> (4 + bit) & 1) << 1) as u8);
            place(cells.into_iter().take_while(|&cell| cell != 3).collect())
        };
        let [before, after] = [[3, 2, 1, 0], [0, 1, 2, 3]]
            .map(|outwards| (0..256).map(|bits| read(bits, outwards)).collect_vec());
        let mut numbers = Box::new([0; 1 << 16]);
        for (window, number) in numbers.iter_mut().enumerate() {
            let half = |shift: usize| window >> shift & 15 | (window >> (8 + shift) & 15) << 4;
            *number = pair(before[half(0)], after[half(4)]);
        }
        let by_line = |of_half: Vec<usize>| {
            let both = (0..HALVES).flat_map(|larger| (0..=larger).map(move |smaller| (larger, smaller)));
            both.map(|(larger, smaller)| pair(of_half[larger], of_half[smaller])).collect()
        };
        let swap = |half: &Half| place(half.iter().map(|&cell| (3 - cell) % 3).collect());
        let run = |half: &Half| {
            half.iter().take_while(|&&cell| cell != 2).fold(1, |bits, &cell| bits << 1 | usize::from(cell))
                - 1
        };
        Self {
            numbers,
            swapped: by_line(halves.iter().map(swap).collect()),
            runs: by_line(halves.iter().map(run).collect()),
        }
    }
}

/// The ways to choose two of `count` things, with repeats.
const fn pairs(count: usize) -> usize {
    count * (count + 1) / 2
}

fn pair(one: usize, other: usize) -> u16 {
    (pairs(one.max(other)) + one.min(other)) as u16
}
