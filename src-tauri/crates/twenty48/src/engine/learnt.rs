//! 3×3 and 4×4: bitboards, valued by a network.

use std::{iter, sync::Arc};

use super::model::Model;
use crate::{
    Board,
    network::{
        Network,
        layout::{Features, RUN_UP_SUM},
    },
    packed::{Grid, Packed},
};

/// How many boards' weights are on their way from memory at once.
const LOOK_AHEAD: usize = 4;
/// Closing a gap below this rank would change what the new tiles merge with.
const LOWEST_GAP: u8 = 5;
/// The late stage takes over once the merges that its first sum sets off are done.
const HANDOVER_DELAY: u32 = 96;

#[derive(Clone)]
pub(super) struct Learnt {
    pub grid: &'static Grid,
    pub network: Arc<Network>,
}

impl Model for Learnt {
    type Position = Packed;

    fn position(&self, root: &Board, slid: &Board) -> Packed {
        Packed::clamped(&gaps_to_close(root).into_iter().fold(*slid, close_gap))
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

/// Tiles larger than the network knows are halved, with all others above a rank that the
/// board lacks: 65536, 32768 and 1024 play just like 8192, 4096 and 1024. These are such ranks,
/// from the highest down.
pub(crate) fn gaps_to_close(board: &Board) -> Vec<u8> {
    let highest_known = match board.side() {
        3 => 10,
        4 => 13,
        _ => u8::MAX,
    };
    let (mut shrunk, mut gaps) = (*board, Vec::new());
    for gap in (LOWEST_GAP..board.top_rank()).rev().filter(|rank| !board.cells().contains(rank)) {
        let is_run_up = board.side() == 4
            && shrunk.top_rank() == 14
            && shrunk.tiles().sum::<u64>() >= u64::from(RUN_UP_SUM + HANDOVER_DELAY);
        if shrunk.top_rank() <= highest_known || is_run_up {
            break;
        }
        shrunk = close_gap(shrunk, gap);
        gaps.push(gap);
    }
    gaps
}

fn close_gap(mut board: Board, gap: u8) -> Board {
    board.ranks.iter_mut().for_each(|rank| *rank -= u8::from(*rank > gap));
    board
}
