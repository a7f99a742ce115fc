//! Where the late network's runs start. Each kind of lap keeps the boards on which runs lately reached it,
//! and the kinds that are lost most often are practised most.

use std::io::{self, Read, Write};

use bytemuck::{cast_slice, cast_slice_mut};
use rand::{RngExt, rngs::SmallRng, seq::IndexedRandom};

use super::formation::{rearranged, resized};
use crate::{
    late::{
        LateNetwork,
        lap::{KINDS, Lap},
    },
    packed::Packed,
};

const STARTS_KEPT: usize = 64;
/// Most runs start from the best of this many boards. Without that, a poor formation breeds on for ever.
const RIVALS: usize = 4;
const OTHER_FORMATION_ONE_IN: u32 = 8;
/// By the count of large tiles.
const PRACTICE: [f32; KINDS / 4] = [0.1, 0.4, 0.7, 1.0, 1.5, 1.5, 0.15];
/// A well-placed board is better than this share of those that start its lap.
const GOOD: f32 = 0.95;
/// A board with less than this part of a good share is poorly placed.
const POOR: f32 = 0.96;
/// The chance that a run goes on into the next lap, if poorly placed and if not. The rivals would leave
/// poor boards untried, and so overrated.
const GO_ON: [f64; 2] = [0.8, 0.3];

#[derive(Clone, Copy)]
pub(super) struct Start {
    pub board: Packed,
    /// Whether it is from the kept boards as they were, and so counts towards the loss rate.
    is_usual: bool,
}

pub(super) struct Course {
    pub starts: [Vec<Packed>; KINDS],
    going_on: Vec<Packed>,
    /// Moving averages.
    pub loss_rates: [f32; KINDS],
}

impl Course {
    pub fn new() -> Self {
        // A lone 2 is how a game looks before its second tile.
        let starts = std::array::from_fn(|kind| if kind == 0 { vec![Packed(1)] } else { Vec::new() });
        Self { starts, going_on: Vec::new(), loss_rates: [0.3; KINDS] }
    }

    pub fn next_start(&mut self, network: &LateNetwork, rng: &mut SmallRng) -> Start {
        if let Some(board) = self.going_on.pop() {
            return Start { board, is_usual: false };
        }
        let open = Vec::from_iter((0..KINDS).filter(|&kind| !self.starts[kind].is_empty()));
        let need = |&kind: &usize| PRACTICE[kind / 4] * (0.02 + self.loss_rates[kind].sqrt());
        let starts = &self.starts[open.choose_weighted(rng, need).copied().unwrap_or(0)];
        let rivals = if rng.random_ratio(1, 4) { 1 } else { RIVALS };
        let boards = (0..rivals).map(|_| resized(starts[rng.random_range(0..starts.len())], rng));
        let best = boards.map(|board| (network.share(board), board)).max_by(|a, b| a.0.total_cmp(&b.0));
        let board = best.map_or(starts[0], |(_, board)| board);
        let is_usual = !rng.random_ratio(1, OTHER_FORMATION_ONE_IN);
        Start { board: if is_usual { board } else { rearranged(board, rng) }, is_usual }
    }

    /// Takes note of a run that ended on `end`, or was lost.
    pub fn finish(
        &mut self,
        start: Start,
        end: Option<Packed>,
        network: &mut LateNetwork,
        rng: &mut SmallRng,
    ) {
        if start.is_usual {
            let loss_rate = &mut self.loss_rates[Lap::of(start.board).kind()];
            *loss_rate += (f32::from(end.is_none()) - *loss_rate) / 1000.0;
        }
        let Some(end) = end.filter(|&end| Lap::of(end) != Lap::of(start.board)) else { return };
        let (kind, share) = (Lap::of(end).kind(), network.share(end));
        match self.starts[kind].len() {
            STARTS_KEPT => self.starts[kind][rng.random_range(0..STARTS_KEPT)] = end,
            _ => self.starts[kind].push(end),
        }
        let good = &mut network.good_shares[Lap::of(end).stage()];
        if rng.random_bool(GO_ON[usize::from(share >= *good * POOR)]) {
            self.going_on.push(end);
        }
        let nudge = if share > *good { GOOD } else { GOOD - 1.0 };
        *good = (*good + 0.025 * nudge * *good * (1.0 - *good)).clamp(0.02, 0.99999);
    }

    pub fn write(&self, writer: &mut impl Write) -> io::Result<()> {
        writer.write_all(cast_slice(&self.loss_rates))?;
        self.starts.iter().try_for_each(|starts| {
            let words: [u64; STARTS_KEPT] =
                std::array::from_fn(|index| starts.get(index).map_or(0, |it| it.0));
            writer.write_all(cast_slice(&words))
        })
    }

    pub fn read(&mut self, reader: &mut impl Read) -> io::Result<()> {
        reader.read_exact(cast_slice_mut(&mut self.loss_rates))?;
        // The first kind always starts from a new game.
        for (kind, starts) in self.starts.iter_mut().enumerate() {
            let mut words = [0; STARTS_KEPT];
            reader.read_exact(cast_slice_mut(&mut words))?;
            let boards = words.into_iter().map(Packed);
            let is_start = |board: &Packed| Lap::of(*board).kind() == kind && board.cells_of_rank(0) != 0;
            starts.extend(boards.filter(|board| kind > 0 && is_start(board)));
        }
        Ok(())
    }
}
