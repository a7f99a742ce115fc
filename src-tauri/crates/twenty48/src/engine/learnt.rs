//! 3×3 and 4×4: bitboards, valued by an n-tuple network.

use std::sync::Arc;

use super::{halving::shrunk, late::Late, model::Model};
use crate::{
    Board,
    late::LATE_RANK,
    network::{Network, layout::Features},
    packed::{Grid, Packed},
};

/// How many boards' weights are on their way from memory at once.
const LOOK_AHEAD: usize = 4;

#[derive(Clone)]
pub(super) struct Learnt {
    pub grid: &'static Grid,
    pub network: Arc<Network>,
}

impl Learnt {
    /// The model that takes over on this board, if one does.
    pub fn late(&self, board: &Board) -> Option<Late<'_>> {
        let network = self.network.late.as_ref().filter(|_| board.top_rank() >= LATE_RANK)?;
        Some(Late::new(self.grid, network, board))
    }
}

impl Model for Learnt {
    type Position = Packed;

    fn position(&self, root: &Board, slid: &Board) -> Packed {
        shrunk(root, slid)
    }

    #[inline(always)]
    fn slides(&self, board: Packed) -> [(Packed, f32); 4] {
        self.grid.slides(board).map(|(slid, gained)| (slid, gained as f32))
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
