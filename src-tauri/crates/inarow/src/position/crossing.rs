//! What a stone would make in all four directions together.

use std::sync::LazyLock;

use super::{Pattern, pattern::FOUL};

/// How hard a move presses, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Force {
    Quiet,
    OpenTwo,
    Three,
    OpenThree,
    DoubleThree,
    Four,
    /// A four that also builds a three or an open two, so that more fours may follow.
    FourPlus,
    FourThree,
    /// An open four, or two fours: it leaves two cells that win.
    DoubleFour,
    Five,
}

impl Force {
    pub const COUNT: usize = Self::Five as usize + 1;

    fn of(patterns: [Pattern; 4]) -> Self {
        use Pattern::*;
        let [.., second, best] = patterns;
        match (best, second) {
            (Five, _) => Self::Five,
            (OpenFour, _) | (Four, Four) => Self::DoubleFour,
            (Four, OpenThree | WideThree) => Self::FourThree,
            (Four, OpenTwo | WideTwo | Three) => Self::FourPlus,
            (Four, _) => Self::Four,
            (_, OpenThree | WideThree) => Self::DoubleThree,
            (OpenThree | WideThree, _) => Self::OpenThree,
            (Three, _) => Self::Three,
            (OpenTwo | WideTwo, _) => Self::OpenTwo,
            _ => Self::Quiet,
        }
    }
}

/// Four patterns in any order, with their force. The default is four dead lines, as at a taken cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crossing(u16);

impl Crossing {
    /// The ways to choose four of twelve patterns, with repeats.
    pub const COUNT: usize = 1365;
    const INDEX_BITS: u32 = 11;
    /// A table of this length needs no bounds check.
    pub const INDEXES: usize = 1 << Self::INDEX_BITS;

    /// The place in [`Self::all`].
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % Self::INDEXES
    }

    /// Its [`Force`], as a number.
    #[inline]
    pub fn rank(self) -> usize {
        usize::from(self.0 >> Self::INDEX_BITS)
    }

    /// The patterns of each crossing, weakest first.
    pub fn all() -> impl Iterator<Item = [Pattern; 4]> {
        (0..=u16::MAX).filter_map(unpack).filter(|patterns| patterns.is_sorted())
    }

    /// The force of each crossing.
    pub fn forces() -> &'static [Force] {
        static FORCES: LazyLock<Vec<Force>> = LazyLock::new(|| Crossing::all().map(Force::of).collect());
        &FORCES
    }

    /// The crossing of each four patterns, packed four bits to a direction.
    pub fn table() -> &'static [Self; 1 << 16] {
        static TABLE: LazyLock<[Crossing; 1 << 16]> = LazyLock::new(|| {
            let all: Vec<[Pattern; 4]> = Crossing::all().collect();
            let crossing = |code: usize| {
                let mut patterns = unpack(code as u16).or_else(|| foul(code as u16))?;
                patterns.sort();
                let index = all.binary_search(&patterns).ok()? as u16;
                Some(Crossing((Force::of(patterns) as u16) << Crossing::INDEX_BITS | index))
            };
            std::array::from_fn(|code| crossing(code).unwrap_or_default())
        });
        &TABLE
    }

    /// The indexes of the crossings that Renju forbids if their threes count, each with that of the same
    /// crossing made harmless.
    pub fn fouls() -> &'static [(usize, usize)] {
        static FOULS: LazyLock<Vec<(usize, usize)>> = LazyLock::new(|| {
            let harmless = |(index, patterns): (usize, [Pattern; 4])| {
                let count = |kinds: [Pattern; 2]| patterns.iter().filter(|line| kinds.contains(line)).count();
                let threats = [[Pattern::OpenThree, Pattern::WideThree], [Pattern::Four, Pattern::OpenFour]];
                let is_foul =
                    patterns[3] != Pattern::Five && threats.into_iter().any(|kinds| count(kinds) > 1);
                let code = patterns.iter().fold(0, |code, &line| code << 4 | line.min(Pattern::Two) as usize);
                is_foul.then(|| (index, Crossing::table()[code].index()))
            };
            Crossing::all().enumerate().filter_map(harmless).collect()
        });
        &FOULS
    }
}

/// A foul along one line counts as two fours, unless another line makes five.
fn foul(code: u16) -> Option<[Pattern; 4]> {
    let codes = [0, 4, 8, 12].map(|shift| (code >> shift & 15) as u8);
    let best = if codes.contains(&(Pattern::Five as u8)) { Pattern::Five } else { Pattern::Four };
    codes.contains(&FOUL).then_some([Pattern::Dead, Pattern::Dead, Pattern::Four, best])
}

fn unpack(code: u16) -> Option<[Pattern; 4]> {
    let pattern = |shift: u32| Pattern::ALL.get(usize::from(code >> shift & 15)).copied();
    Some([pattern(12)?, pattern(8)?, pattern(4)?, pattern(0)?])
}
