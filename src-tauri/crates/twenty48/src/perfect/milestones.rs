//! The part of the solution that is shipped: the boards whose tiles add up to a multiple of 32, or 2 more.
//! No game can step over both, so a search as far as the next of them is exact.
//!
//! The file has a Zstandard frame for each such sum, after its length in four bytes. A frame holds the gaps
//! between the boards in order, and their points. Each byte of those is kept with its like.

use std::io;

use super::PerfectPlay;

/// In layers, which are 2 apart.
const SPACING: usize = 16;
const POINTS_A_STEP: f32 = 4.0;
const GAP_BYTES: usize = 6;
const POINT_BYTES: usize = 2;
const COMPRESSION_LEVEL: i32 = 19;

/// The boards of one sum, before their new tile.
pub(super) struct Milestone {
    /// In order, each in its standard form.
    boards: Vec<u64>,
    steps: Vec<u16>,
}

impl Milestone {
    /// The first of the two layers that a game reaches next, or is in.
    pub fn next_from(layer: usize) -> usize {
        layer.saturating_sub(1).next_multiple_of(SPACING).max(SPACING)
    }

    /// `layer` is one of those that are shipped. `None` if no game gets so far.
    pub fn shipped(layer: usize) -> Option<Self> {
        let mut rest = &include_bytes!("../../weights/3x3-milestones.bin")[..];
        let mut frames = std::iter::from_fn(|| {
            let (length, after) = rest.split_first_chunk()?;
            let frame;
            (frame, rest) = after.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            Some(frame)
        });
        let bytes = zstd::decode_all(frames.nth(2 * (layer / SPACING - 1) + layer % SPACING)?).ok()?;
        let count = bytes.len() / (GAP_BYTES + POINT_BYTES);
        let (mut milestone, mut board) = (Self { boards: Vec::new(), steps: Vec::new() }, 0);
        for index in 0..count {
            let entry = u64::from_le_bytes(std::array::from_fn(|plane| bytes[plane * count + index]));
            board += entry >> (8 * POINT_BYTES);
            milestone.boards.push(board);
            milestone.steps.push(entry as u16);
        }
        Some(milestone)
    }

    pub fn points(&self, standard: u64) -> Option<f32> {
        Some(f32::from(self.steps[self.boards.binary_search(&standard).ok()?]) * POINTS_A_STEP)
    }
}

impl PerfectPlay {
    /// The file that is shipped.
    pub fn milestones(&self) -> io::Result<Vec<u8>> {
        let mut file = Vec::new();
        for (_, layer) in
            self.layers.iter().enumerate().skip(SPACING).filter(|(layer, _)| layer % SPACING < 2)
        {
            let mut boards = Vec::from_iter(layer);
            boards.sort_by_key(|&(board, _)| board);
            let mut last = 0;
            let entries = Vec::from_iter(boards.into_iter().map(|(&board, points)| {
                let gap = board - std::mem::replace(&mut last, board);
                (gap << (8 * POINT_BYTES) | (points / POINTS_A_STEP).round() as u64).to_le_bytes()
            }));
            let planes =
                (0..GAP_BYTES + POINT_BYTES).flat_map(|plane| entries.iter().map(move |entry| entry[plane]));
            let frame = zstd::bulk::compress(&Vec::from_iter(planes), COMPRESSION_LEVEL)?;
            file.extend((frame.len() as u32).to_le_bytes());
            file.extend(frame);
        }
        Ok(file)
    }
}
