//! 3×3 and 4×4: bitboards, valued by a network.

use std::{iter, sync::Arc};

use super::model::Model;
use crate::{
    Board,
    network::{Network, layout::Features},
    packed::{Grid, Packed},
};

/// How many boards' weights are on their way from memory at once.
const LOOK_AHEAD: usize = 4;
/// Closing a gap below this rank would change what the new tiles merge with.
const LOWEST_GAP: u8 = 5;

#[derive(Clone)]
pub(super) struct Learnt {
    pub grid: &'static Grid,
    pub network: Arc<Network>,
}

impl Model for Learnt {
    type Position = Packed;

    /// Tiles larger than the network knows are halved, with all others above the highest rank
    /// that `root` lacks: 65536, 32768 and 1024 play just like 16384, 8192 and 1024.
    fn position(&self, root: &Board, slid: &Board) -> Packed {
        let highest_known = if root.side() == 3 { 10 } else { 14 };
        let top = root.top_rank();
        let gaps = (LOWEST_GAP..top).rev().filter(|rank| !root.cells().contains(rank));
        let mut shrunk = *slid;
        for gap in gaps.take(top.saturating_sub(highest_known).into()) {
            shrunk.ranks.iter_mut().for_each(|rank| *rank -= u8::from(*rank > gap));
        }
        Packed::clamped(&shrunk)
    }

    #[inline(always)]
    fn slides(&self, board: Packed) -> [(Packed, f32); 4] {
        self.grid.slides(board).map(|(slid, gained)| (slid, gained as f32))
    }

    #[inline(always)]
    fn new_tiles(&self, slid: Packed) -> impl Iterator<Item = [Packed; 2]> {
        let mut empty = self.grid.empty_cells(slid);
        iter::from_fn(move || {
            let cell = empty & empty.wrapping_neg();
            empty ^= cell;
            (cell != 0).then(|| [slid.with_tile(cell, false), slid.with_tile(cell, true)])
        })
    }

    #[inline(always)]
    fn key(board: Packed) -> u64 {
        board.0
    }

    #[inline]
    fn evaluate(&self, slid: &[Packed], values: &mut Vec<f32>) {
        let mut upcoming = [Features::default(); LOOK_AHEAD];
        for step in 0..slid.len() + LOOK_AHEAD {
            let features = &mut upcoming[step % LOOK_AHEAD];
            if step >= LOOK_AHEAD {
                values.push(self.network.value(features));
            }
            if let Some(&board) = slid.get(step) {
                self.network.layout.find(board, features);
                self.network.prepare_to_read(features);
            }
        }
    }
}
