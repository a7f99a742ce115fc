//! Plays one lap without search, and makes a sample of each board on the way.

use rand::{RngExt, SeedableRng, rngs::SmallRng};

use super::{Sample, formation::strays};
use crate::{
    late::{
        LateNetwork,
        lap::{Ceilings, Lap},
    },
    packed::{Grid, Packed, TOP_RANK},
    train::FOUR_IN,
};

/// The λ of TD(λ).
const TRACE_DECAY: f32 = 0.6;
/// One move in this many also sets off a short run after careless moves, so that the search and the
/// coach can trust the values of boards that good play avoids.
const DETOUR_ONE_IN: u32 = 100;
const DETOUR_MOVES: usize = 12;
/// Only the last lap, which has no end, takes this long.
const MOST_MOVES: usize = 256;
/// Four slides after a 2 in each cell, and after one 4.
const MOST_BOARDS: usize = 4 * 17;

#[derive(Clone, Copy)]
pub(super) struct Runner<'a> {
    pub grid: &'static Grid,
    pub network: &'a LateNetwork,
    pub ceilings: &'a Ceilings,
    /// The share that is left at a lap's end by each large tile out of order.
    pub after_a_stray: f32,
}

pub(super) struct Run {
    pub samples: Vec<Sample>,
    /// `None` if the game was lost.
    pub end: Option<Packed>,
}

/// What follows a board that awaits its new tile.
struct Step {
    /// The mean over the new tiles of the best slide's share.
    mean: f32,
    /// The best slide after the tile that came, and its share. `None` if there is none.
    played: Option<(Packed, f32)>,
}

impl Runner<'_> {
    pub fn run(&self, start: Packed, seed: u64) -> Run {
        let (rng, mut samples) = (&mut SmallRng::seed_from_u64(seed), Vec::new());
        let end = self.play(start, MOST_MOVES, &mut samples, rng);
        for index in 0..samples.len() {
            if rng.random_ratio(1, DETOUR_ONE_IN) {
                let board = self.after_careless_moves(samples[index].board, rng);
                self.play(board, DETOUR_MOVES, &mut samples, rng);
            }
        }
        Run { samples, end }
    }

    fn play(
        &self,
        start: Packed,
        moves: usize,
        samples: &mut Vec<Sample>,
        rng: &mut SmallRng,
    ) -> Option<Packed> {
        let (lap, mut trail, mut next) = (Lap::of(start), Vec::with_capacity(moves), Some(start));
        while let Some(board) = next.filter(|&board| Lap::of(board) == lap && trail.len() < moves) {
            let step = self.step(board, lap, rng);
            next = step.played.map(|(slid, _)| slid);
            trail.push((board, step));
        }
        // Each mean is corrected by how far the next board's sample is from the share that it was given.
        // So the luck of the tiles drops out, and a sample has little noise.
        let mut later: Option<f32> = None;
        for (board, Step { mean, played }) in trail.into_iter().rev() {
            let td_error = later.zip(played).map_or(0.0, |(sample, (_, share))| sample - share);
            samples.push(Sample { board, share: *later.insert(mean + TRACE_DECAY * td_error) });
        }
        next
    }

    /// Looks at a 2 in every cell, but at a 4 only in the cell that the tile comes to.
    fn step(&self, board: Packed, lap: Lap, rng: &mut SmallRng) -> Step {
        let cells = self.grid.empty_cells(board).count_ones() as usize;
        let chosen = rng.random_range(0..cells);
        let twos = self.grid.new_tiles(board).map(|[two, _]| two);
        let four = self.grid.new_tiles(board).nth(chosen).map(|[_, four]| four);
        // Different cells often slide to the same board, which is valued once.
        let (mut boards, mut count, mut choices) = ([board; MOST_BOARDS], 0, [[MOST_BOARDS; 4]; 17]);
        for (index, dealt) in twos.chain(four).enumerate() {
            for (way, (slid, _)) in self.grid.slides(dealt).into_iter().enumerate() {
                if slid != dealt {
                    boards[count] = slid;
                    let mut earlier = choices[..index].iter().map(|choice| choice[way]);
                    choices[index][way] = earlier.find(|&it| boards.get(it) == Some(&slid)).unwrap_or(count);
                    count += usize::from(choices[index][way] == count);
                }
            }
        }
        let mut shares = [0.0; MOST_BOARDS + 1];
        self.network.shares(&boards[..count], &mut shares);
        for (&slid, share) in boards[..count].iter().zip(&mut shares) {
            *share = self.share_in(lap, slid, *share);
        }

        let best = |index: usize| {
            choices[index]
                .into_iter()
                .fold(MOST_BOARDS, |best, it| if shares[it] > shares[best] { it } else { best })
        };
        let after_twos = (0..cells).map(|index| shares[best(index)]).sum::<f32>() / cells as f32;
        let played = best(if rng.random_ratio(1, FOUR_IN) { cells } else { chosen });
        Step {
            mean: after_twos + (shares[best(cells)] - after_twos) / FOUR_IN as f32,
            played: boards.get(played).map(|&slid| (slid, shares[played])),
        }
    }

    /// The share of `lap`'s ceiling for a board that may have gone on into the next.
    #[inline(always)]
    fn share_in(&self, lap: Lap, slid: Packed, share: f32) -> f32 {
        match Lap::of(slid) {
            // The last lap is won with two tiles that a word cannot merge.
            _ if slid.cells_of_rank(TOP_RANK).count_ones() > 1 => 1.0,
            same if same == lap => share,
            next => {
                let share = self.ceilings.points(lap, next, share) / self.ceilings.points(lap, lap, 1.0);
                (0..strays(slid)).fold(share.min(1.0), |share, _| share * self.after_a_stray)
            }
        }
    }

    fn after_careless_moves(&self, mut board: Packed, rng: &mut SmallRng) -> Packed {
        loop {
            let dealt = self.grid.deal(board, FOUR_IN, rng);
            let (slid, _) = self.grid.slides(dealt)[rng.random_range(0..4)];
            if slid != dealt {
                board = slid;
            }
            if rng.random_ratio(1, 3) {
                return board;
            }
        }
    }
}
