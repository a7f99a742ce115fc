//! The numbers behind the evaluation and the order of moves.

use std::sync::{Arc, LazyLock};

use super::{Crossing, Force, Pattern};

/// Whose pattern a weight is about.
#[derive(Clone, Copy)]
pub enum Role {
    Mover,
    Waiter,
}

const FORCES: usize = 4 * Crossing::COUNT;
const DISTANCES: usize = FORCES + 2 * Force::COUNT;
const FAR: usize = 5;

/// One flat list, so that tuning can treat all weights alike. The functions name its places.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights(pub(crate) [i16; Self::COUNT]);

impl Weights {
    pub(crate) const COUNT: usize = DISTANCES + 2 * (FAR + 1) * (FAR + 1);
    /// The sum of worths that multiplies the odds of winning by e.
    pub(crate) const WORTH_UNIT: i32 = 3200;
    /// The difference in appeal that makes one move e times as likely to be best as another.
    pub(crate) const APPEAL_UNIT: i32 = 256;

    /// What an empty cell adds to the evaluation.
    #[inline]
    pub(crate) fn worth(crossing: usize, role: Role) -> usize {
        4 * crossing + role as usize
    }

    /// What it adds to the appeal of moving there.
    #[inline]
    pub(crate) fn appeal(crossing: usize, role: Role) -> usize {
        4 * crossing + 2 + role as usize
    }

    /// What having any move of a force adds to the evaluation. Quiet moves are always there, so their
    /// weight is the worth of the turn.
    #[inline]
    pub(crate) fn presence(rank: usize, role: Role) -> usize {
        FORCES + 2 * rank + role as usize
    }

    /// What the distance from a side's last stone adds to a move's appeal.
    #[inline]
    pub(crate) fn nearness(dx: u8, dy: u8, role: Role) -> usize {
        let (long, short) = (usize::from(dx.max(dy)).min(FAR), usize::from(dx.min(dy)).min(FAR));
        DISTANCES + 2 * (long * (FAR + 1) + short) + role as usize
    }

    /// These weights for Black's patterns in Renju, where a fork that is forbidden is worth little.
    pub(crate) fn without_fouls(&self) -> Self {
        let mut weights = self.clone();
        for role in [Role::Mover, Role::Waiter] {
            for &(foul, harmless) in Crossing::fouls() {
                for place in [Self::worth, Self::appeal] {
                    weights.0[place(foul, role)] = self.0[place(harmless, role)];
                }
            }
            weights.0[Self::presence(Force::DoubleThree as usize, role)] = 0;
        }
        weights
    }

    /// Whether a place belongs to the evaluation, and not to the appeal of moves.
    pub(crate) fn is_worth(place: usize) -> bool {
        if place < FORCES { place % 4 < 2 } else { place < DISTANCES }
    }

    #[inline]
    pub(crate) fn at(&self, place: usize) -> i32 {
        self.0[place].into()
    }

    /// The tuned weights that the app plays with.
    pub fn shipped() -> Arc<Self> {
        static SHIPPED: LazyLock<Arc<Weights>> = LazyLock::new(|| {
            Arc::new(Weights::from_bytes(include_bytes!("weights.bin")).unwrap_or_else(Weights::untuned))
        });
        SHIPPED.clone()
    }

    /// Where tuning starts: longer and more open lines count more, and more again where two cross.
    pub fn untuned() -> Self {
        let size = |pattern: Pattern| [0, 0, 1, 3, 8, 10, 10, 24, 30, 22, 70, 150][pattern as usize];
        let mut weights = [0; Self::COUNT];
        for (crossing, patterns) in Crossing::all().enumerate() {
            let [.., second, best] = patterns.map(size);
            let total: i16 = patterns.map(size).iter().sum::<i16>() + (best * second / 8).min(100);
            weights[Self::worth(crossing, Role::Mover)] = 12 * total;
            weights[Self::worth(crossing, Role::Waiter)] = -8 * total;
            weights[Self::appeal(crossing, Role::Mover)] = 22 * total;
            weights[Self::appeal(crossing, Role::Waiter)] = 16 * total;
        }
        Self(weights)
    }

    /// `None` if the length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (pairs, []) = bytes.as_chunks() else { return None };
        let weights: Vec<i16> = pairs.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        weights.try_into().ok().map(Self)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|weight| weight.to_le_bytes()).collect()
    }
}
