//! The late network, for 4×4 boards with 4096 or more. Each input picks a row of a table, its embedding, and two
//! layers turn the sum of the rows into the board's share of its lap's ceiling.

mod cache;
pub(crate) mod inputs;
pub(crate) mod lap;
pub(crate) mod layers;
pub(crate) mod simd;

use std::io::{self, Read, Write};

use bytemuck::{Pod, Zeroable, bytes_of, bytes_of_mut, cast_slice, cast_slice_mut};
pub(crate) use cache::CachedNetwork;
use inputs::{INPUTS, Inputs, ROWS, inputs};
use lap::{Ceilings, STAGES};
use layers::{Layers, WIDTH};

use crate::{
    network::memory::{prefetch, zeroed_table},
    packed::Packed,
};

/// Boards are late from this rank of tile.
pub(crate) const LATE_RANK: u8 = 12;
/// Steps of a [`Embedding`] in one unit.
pub(crate) const STEPS: f32 = 100.0;
/// How many boards' rows are on their way from memory at once.
const LOOK_AHEAD: usize = 4;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Embedding(pub [i8; WIDTH]);

pub(crate) struct LateNetwork {
    pub rows: Box<[Embedding; ROWS]>,
    pub layers: Layers,
    /// What the ceilings are made from.
    pub good_shares: [f32; STAGES],
}

impl LateNetwork {
    pub fn zeroed() -> Self {
        let rows = zeroed_table(ROWS).try_into().unwrap_or_else(|_| unreachable!("the table has ROWS rows"));
        Self { rows, layers: Layers::zeroed(), good_shares: [0.0; STAGES] }
    }

    pub fn ceilings(&self) -> Ceilings {
        Ceilings::new(&self.good_shares)
    }

    /// For each board before its new tile, its share of its lap's ceiling.
    pub fn shares(&self, boards: &[Packed], shares: &mut [f32]) {
        simd::run(
            #[inline(always)]
            || self.portable_shares(boards, shares),
        );
    }

    pub fn share(&self, board: Packed) -> f32 {
        let mut share = [0.0];
        self.shares(&[board], &mut share);
        share[0]
    }

    #[inline(always)]
    fn portable_shares(&self, boards: &[Packed], shares: &mut [f32]) {
        let mut upcoming = [[0; INPUTS]; LOOK_AHEAD];
        for step in 0..boards.len() + LOOK_AHEAD {
            let rows = &mut upcoming[step % LOOK_AHEAD];
            if let Some(board) = step.checked_sub(LOOK_AHEAD) {
                shares[board] = self.layers.forward(&self.active(rows)).1;
            }
            if let Some(&board) = boards.get(step) {
                *rows = inputs(board);
                prefetch(self.rows.as_slice(), rows);
            }
        }
    }

    #[inline(always)]
    fn active(&self, inputs: &Inputs) -> [f32; WIDTH] {
        let mut sums = [0i16; WIDTH];
        for &row in inputs {
            let Embedding(row) = &self.rows[row as usize];
            for lane in 0..WIDTH {
                sums[lane] = sums[lane].wrapping_add(row[lane].into());
            }
        }
        let mut active = [0.0; WIDTH];
        for lane in 0..WIDTH {
            active[lane] = f32::from(sums[lane].max(0)) * (1.0 / STEPS);
        }
        active
    }

    /// Numbers are as they lie in memory, which is little-endian wherever the app runs. A row for which
    /// `keep` is false is left out, and reads back as 0.
    pub fn write(&self, writer: &mut impl Write, keep: impl Fn(usize) -> bool) -> io::Result<()> {
        writer.write_all(bytes_of(&self.layers))?;
        writer.write_all(cast_slice(&self.good_shares))?;
        writer.write_all(&Vec::from_iter((0..ROWS).map(|row| u8::from(keep(row)))))?;
        (0..ROWS).filter(|&row| keep(row)).try_for_each(|row| writer.write_all(bytes_of(&self.rows[row])))
    }

    pub fn read(reader: &mut impl Read) -> io::Result<Self> {
        let (mut network, mut kept) = (Self::zeroed(), vec![0; ROWS]);
        reader.read_exact(bytes_of_mut(&mut network.layers))?;
        reader.read_exact(cast_slice_mut(&mut network.good_shares))?;
        reader.read_exact(&mut kept)?;
        for (row, _) in network.rows.iter_mut().zip(kept).filter(|&(_, kept)| kept != 0) {
            reader.read_exact(bytes_of_mut(row))?;
        }
        Ok(network)
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::SmallRng};

    use super::*;
    use crate::network::Network;

    #[test]
    fn vector_instructions_and_the_cache_give_the_shares_of_the_portable_path() {
        let network = Network::shipped(4).unwrap();
        let cached = network.late.as_ref().unwrap();
        let mut rng = SmallRng::seed_from_u64(1);
        let boards = Vec::from_iter((0..2000).map(|_| Packed(rng.random::<u64>() & rng.random::<u64>())));
        let (mut portable, mut vector) = (vec![0.0; boards.len()], vec![0.0; boards.len()]);
        cached.network.portable_shares(&boards, &mut portable);
        cached.network.shares(&boards, &mut vector);
        assert_eq!(portable, vector);

        let (mut first, mut again) = (Vec::new(), Vec::new());
        cached.shares(&boards, &mut first);
        cached.shares(&boards, &mut again);
        assert_eq!(first, again);
        assert!(first.iter().zip(portable).all(|(kept, share)| (kept - share).abs() < 1e-5));
    }
}
