//! A game is cut into laps by the sum of its tiles. Laps of one kind play alike, whatever the large tiles are.

use crate::packed::Packed;

pub(crate) const LAP_SUM: u32 = 256;
/// Laps end a little after a round sum, once the merges that it sets off are done.
const OVERHANG: u32 = 64;
/// Four quarters for each count of large tiles, from none to six.
pub(crate) const KINDS: usize = 28;
/// From none to six large tiles that the next 1024 will join in turn.
const CHAINS: usize = 7;
pub(crate) const STAGES: usize = KINDS * CHAINS;
/// About what a lap scores in a long game.
const POINTS_A_LAP: f32 = 3400.0;
/// About what a game scores after its 65536.
const POINTS_AFTER_THE_LAST: f32 = 300_000.0;

/// Its bits are the tiles from 256 to 32768 that a tidy board would have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lap(pub u8);

impl Lap {
    #[inline(always)]
    pub fn of(board: Packed) -> Self {
        Self::with_progress(board).0
    }

    /// With how much of the lap's sum is made.
    #[inline(always)]
    pub fn with_progress(board: Packed) -> (Self, u32) {
        let sum = board.tile_sum().saturating_sub(OVERHANG);
        (Self((sum / LAP_SUM).min(u8::MAX.into()) as u8), sum % LAP_SUM)
    }

    /// A bit for each tile from 1024 up.
    #[inline(always)]
    pub fn large_tiles(self) -> u8 {
        self.0 >> 2
    }

    #[inline(always)]
    pub fn kind(self) -> usize {
        self.large_tiles().count_ones() as usize * 4 + usize::from(self.0 & 3)
    }

    /// The kind, and the length of the chain of merges that lies ahead. The network knows no more of a lap.
    #[inline(always)]
    pub fn stage(self) -> usize {
        self.kind() * CHAINS + self.large_tiles().trailing_ones() as usize
    }
}

/// For each lap, the points expected by a well-placed board that is sure to get through it. The network
/// gives a share of this, so all its range goes to what is at stake now.
#[derive(Clone)]
pub(crate) struct Ceilings([f32; 256]);

impl Ceilings {
    /// From the share that a well-placed board has at the start of each stage.
    pub fn new(good_shares: &[f32; STAGES]) -> Self {
        let (mut ceilings, mut after) = ([0.0; 256], POINTS_AFTER_THE_LAST);
        for lap in (0..=u8::MAX).rev() {
            ceilings[usize::from(lap)] = POINTS_A_LAP + after;
            after = good_shares[Lap(lap).stage()] * (POINTS_A_LAP + after);
        }
        Self(ceilings)
    }

    /// What a board in `lap` with this share is worth, to a game that is now in the lap `from`.
    #[inline(always)]
    pub fn points(&self, from: Lap, lap: Lap, share: f32) -> f32 {
        POINTS_A_LAP * f32::from(lap.0.saturating_sub(from.0)) + share * self.0[usize::from(lap.0)]
    }

    /// The part of a lap's ceiling that is not yet scored, once `progress` of its sum is made.
    pub fn unscored(&self, lap: Lap, progress: u32) -> f32 {
        1.0 - POINTS_A_LAP * progress as f32 / LAP_SUM as f32 / self.0[usize::from(lap.0)]
    }
}
