//! Sums over one side's empty cells, packed so that a move updates them without a branch.

use super::{Crossing, Force, Role, Weights};

/// Forces below this are not counted. The seven from here up fit in one word.
pub const LEAST_COUNTED: Force = Force::OpenThree;
const COUNT_BITS: usize = 9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    /// The worth as the mover, plus the worth as the waiter shifted up by 32 bits.
    worths: i64,
    counts: i64,
}

impl Census {
    /// What one cell adds, by the index of its crossing.
    pub fn table(weights: &Weights) -> Box<[Self; Crossing::INDEXES]> {
        let mut table = Box::new([Self::default(); Crossing::INDEXES]);
        for (index, force) in Crossing::forces().iter().enumerate() {
            let worth = |role| i64::from(weights.at(Weights::worth(index, role)));
            let counts = if *force >= LEAST_COUNTED { 1 << shift(*force as usize) } else { 0 };
            table[index] = Self { worths: worth(Role::Mover) + (worth(Role::Waiter) << 32), counts };
        }
        // Taken cells have this crossing too, and must add nothing.
        table[Crossing::default().index()] = Self::default();
        table
    }

    #[inline]
    pub fn exchange(&mut self, old: Self, new: Self) {
        self.worths += new.worths - old.worths;
        self.counts += new.counts - old.counts;
    }

    #[inline]
    pub fn worth(self, role: Role) -> i32 {
        let as_mover = self.worths as i32;
        match role {
            Role::Mover => as_mover,
            Role::Waiter => ((self.worths - i64::from(as_mover)) >> 32) as i32,
        }
    }

    /// The cells whose force has this number.
    #[inline]
    pub fn count(self, rank: usize) -> u16 {
        (self.counts >> shift(rank)) as u16 % (1 << COUNT_BITS)
    }

    #[inline]
    pub fn has_at_least(self, force: Force) -> bool {
        self.counts >> shift(force as usize) != 0
    }
}

fn shift(rank: usize) -> usize {
    COUNT_BITS * (rank - LEAST_COUNTED as usize)
}
