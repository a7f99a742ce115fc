//! What a stone would make along one direction.
//!
//! The names are those of five in a row. With any other length, a "four" is a line that lacks one stone,
//! a "three" one that lacks two, and so on.

use std::sync::OnceLock;

use crate::{Shape, Side};

/// The furthest sight for which every neighbourhood is worked out beforehand.
const MOST_TABULATED_SIGHT: u32 = 5;
/// Read in place of a pattern where one line is enough for Renju to forbid Black a point: an overline,
/// or two fours.
pub const FOUL: u8 = Pattern::ALL.len() as u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    /// No line fits here.
    Dead,
    One,
    RoomyOne,
    Two,
    /// Can become an open three.
    OpenTwo,
    /// Can become an open three in three ways or more.
    WideTwo,
    Three,
    /// Can become an open four.
    OpenThree,
    /// Can become an open four in two ways or more.
    WideThree,
    Four,
    /// Leaves two cells that win.
    OpenFour,
    Five,
}

impl Pattern {
    pub const ALL: [Self; 12] = [
        Self::Dead,
        Self::One,
        Self::RoomyOne,
        Self::Two,
        Self::OpenTwo,
        Self::WideTwo,
        Self::Three,
        Self::OpenThree,
        Self::WideThree,
        Self::Four,
        Self::OpenFour,
        Self::Five,
    ];
}

/// What a longer line means for one side.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Overline {
    Wins,
    Fails,
    Forbidden,
}

/// Reads neighbourhoods: `2 * sight + 1` cells as bits, with the cell in question in the middle.
#[derive(Clone, Copy)]
pub struct Reader {
    line: u32,
    overlines: [Overline; 2],
    /// How far away a stone can change a pattern.
    pub sight: u32,
    /// Empty when the line is too long to tabulate.
    table: &'static [u8],
}

impl Reader {
    pub fn new(shape: Shape) -> Self {
        static TABLES: [[OnceLock<Vec<u8>>; 3]; MOST_TABULATED_SIGHT as usize + 1] =
            [const { [const { OnceLock::new() }; 3] }; _];
        let overlines = [Side::First, Side::Second].map(|side| match shape.is_exact_for(side) {
            false => Overline::Wins,
            true if shape.is_renju() => Overline::Forbidden,
            true => Overline::Fails,
        });
        let line = u32::from(shape.line());
        let plain =
            Self { line, overlines, sight: line - u32::from(overlines[0] == Overline::Wins), table: &[] };
        match TABLES.get(plain.sight as usize) {
            Some(tables) => {
                Self { table: tables[overlines[0] as usize].get_or_init(|| plain.tabulate()), ..plain }
            }
            None => plain,
        }
    }

    /// Roughly how many times slower than a table this reader makes a move.
    pub fn cost(&self) -> u64 {
        if self.table.is_empty() { 3 * u64::from(self.line) } else { 1 }
    }

    pub fn mask(&self) -> u64 {
        (1 << (2 * self.sight + 1)) - 1
    }

    /// Both sides' patterns at an empty cell, the first side's in the low four bits.
    /// A cell beyond the edge is set in both `first` and `second`.
    #[inline]
    pub fn read(&self, first: u64, second: u64) -> u8 {
        if self.table.is_empty() {
            return self.read_plainly(first, second);
        }
        self.table[(second << (2 * self.sight + 1) | first) as usize]
    }

    #[inline(never)]
    pub fn read_plainly(&self, first: u64, second: u64) -> u8 {
        let code = |side, own: u64, other: u64| self.code(side, own & !other | 1 << self.sight, other);
        code(0, first, second) | code(1, second, first) << 4
    }

    /// The cells that would complete a line through the middle, which `own` includes.
    pub fn completions(&self, side: usize, own: u64, blocked: u64) -> u64 {
        self.gaps(side, own, blocked).filter(|gap| gap.is_power_of_two()).fold(0, |cells, gap| cells | gap)
    }

    /// The empty cells of each line through the middle that can still be made.
    fn gaps(&self, side: usize, own: u64, blocked: u64) -> impl Iterator<Item = u64> {
        let is_exact = self.overlines[side] != Overline::Wins;
        let run = (1 << self.line) - 1;
        (self.sight + 1 - self.line..=self.sight).filter_map(move |start| {
            let window: u64 = run << start;
            let flanks = if is_exact { (window << 1 | window >> 1) & !window } else { 0 };
            (window & blocked == 0 && flanks & own == 0).then_some(window & !own)
        })
    }

    fn code(&self, side: usize, own: u64, blocked: u64) -> u8 {
        if self.is_foul(side, own, blocked) { FOUL } else { self.classify(side, own, blocked) as u8 }
    }

    fn is_foul(&self, side: usize, own: u64, blocked: u64) -> bool {
        if self.overlines[side] != Overline::Forbidden {
            return false;
        }
        let row = (own >> self.sight).trailing_ones() + (own << (64 - self.sight)).leading_ones();
        // Two ways to five are one open four only if the stones between them are four in a row.
        row > self.line || (row != self.line - 1 && self.completions(side, own, blocked).count_ones() > 1)
    }

    fn classify(&self, side: usize, own: u64, blocked: u64) -> Pattern {
        let gaps = || self.gaps(side, own, blocked);
        let Some(lacking) = gaps().map(u64::count_ones).min() else { return Pattern::Dead };
        let ways_to = |goal: Pattern| {
            let nearest = gaps().filter(|gap| gap.count_ones() == lacking);
            let cells = nearest.fold(0, |cells, gap| cells | gap);
            let stones = (0..=2 * self.sight).map(|bit| 1 << bit).filter(|stone| cells & stone != 0);
            stones.filter(|stone| (goal as u8..FOUL).contains(&self.code(side, own | stone, blocked))).count()
        };
        match lacking {
            0 => Pattern::Five,
            1 if self.completions(side, own, blocked).count_ones() > 1 => Pattern::OpenFour,
            1 => Pattern::Four,
            2 => match ways_to(Pattern::OpenFour) {
                0 => Pattern::Three,
                1 => Pattern::OpenThree,
                _ => Pattern::WideThree,
            },
            3 => match ways_to(Pattern::OpenThree) {
                0 => Pattern::Two,
                1 | 2 => Pattern::OpenTwo,
                _ => Pattern::WideTwo,
            },
            _ if gaps().count() > 2 => Pattern::RoomyOne,
            _ => Pattern::One,
        }
    }

    fn tabulate(&self) -> Vec<u8> {
        let (width, middle) = (2 * self.sight + 1, 1 << self.sight);
        let neighbourhoods = || (0..=self.mask()).filter(move |cells| cells & middle == 0);
        // Nothing behind the nearest obstacle matters, which leaves few neighbourhoods to classify.
        let mut known = vec![[None; 3]; (self.sight as usize + 1).pow(2) << width];
        let mut code = |side: usize, own: u64, blocked: u64| {
            let low = 64 - (blocked & (middle - 1)).leading_zeros();
            let high = (blocked >> (self.sight + 1)).trailing_zeros().min(self.sight);
            let free = (2 << (self.sight + high)) - (1 << low);
            let place = u64::from(low * (self.sight + 1) + high) << width | own & free;
            *known[place as usize][self.overlines[side] as usize]
                .get_or_insert_with(|| self.code(side, own & free | middle, !free))
        };
        let mut table = vec![0; 1 << (2 * width)];
        for second in neighbourhoods() {
            for first in neighbourhoods() {
                table[(second << width | first) as usize] =
                    code(0, first, second) | code(1, second, first) << 4;
            }
        }
        table
    }
}
