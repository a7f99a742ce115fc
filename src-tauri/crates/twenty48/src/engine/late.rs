//! 4×4 from 4096 up: bitboards, valued by the late network.

use super::{halving::shrunk, model::Model};
use crate::{
    Board,
    late::{CachedNetwork, lap::Lap},
    packed::{Grid, Packed},
};

/// How far a value at first sight may be out: a share of the ceiling, and a share of what it falls short by.
const LEAST_DOUBT: f32 = 0.003;
const DOUBT_OF_RISK: f32 = 0.1;
/// With 1, 2, 3, or more cells free, that counts this many times.
const CROWDED_DOUBT: [f32; 4] = [3.0, 2.0, 1.3, 1.0];
/// A hint's budget on a board that is all but lost.
const MOST_WORK: f32 = 90_000.0;
const LEAST_RISK: f32 = 0.002;

/// Its values spread a game's points evenly over its moves, so a slide's own points add nothing.
pub(super) struct Late<'a> {
    grid: &'static Grid,
    network: &'a CachedNetwork,
    /// The lap that the game is in.
    lap: Lap,
    /// Takes off the points that the lap has scored so far.
    scale: f32,
    ceiling: f32,
}

impl<'a> Late<'a> {
    /// For the games that go on from `board`.
    pub fn new(grid: &'static Grid, network: &'a CachedNetwork, board: &Board) -> Self {
        let (lap, progress) = Lap::with_progress(shrunk(board, board));
        let scale = network.ceilings.unscored(lap, progress);
        Self { grid, network, lap, scale, ceiling: scale * network.ceilings.points(lap, lap, 1.0) }
    }
}

impl Model for Late<'_> {
    type Position = Packed;

    fn position(&self, root: &Board, slid: &Board) -> Packed {
        shrunk(root, slid)
    }

    #[inline(always)]
    fn slides(&self, board: Packed) -> [(Packed, f32); 4] {
        self.grid.slides(board).map(|(slid, _)| (slid, 0.0))
    }

    fn points(&self, _gained: u64) -> f32 {
        0.0
    }

    #[inline(always)]
    fn new_tiles(&self, slid: Packed) -> impl Iterator<Item = [Packed; 2]> {
        self.grid.new_tiles(slid)
    }

    #[inline(always)]
    fn key(board: Packed) -> u64 {
        board.0
    }

    #[inline]
    fn evaluate(&self, slid: &[Packed], values: &mut Vec<f32>) {
        let start = values.len();
        self.network.shares(slid, values);
        for (&board, value) in slid.iter().zip(&mut values[start..]) {
            *value = self.scale * self.network.ceilings.points(self.lap, Lap::of(board), *value);
        }
    }

    #[inline(always)]
    fn least_followed(&self, best: f32, free_cells: usize) -> f32 {
        let doubt = LEAST_DOUBT * self.ceiling + DOUBT_OF_RISK * (self.ceiling - best).max(0.0);
        best - doubt * CROWDED_DOUBT[free_cells.clamp(1, CROWDED_DOUBT.len()) - 1]
    }

    /// It grows as the risk to the power of ¾. Square roots give the same bits on every system.
    fn budget(&self, _board: &Board, best: f32) -> usize {
        let root = ((1.0 - best / self.ceiling).max(0.0) + LEAST_RISK).sqrt();
        (MOST_WORK * root * root.sqrt()) as usize
    }
}
