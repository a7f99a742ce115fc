//! The activities of one position, kept up with a search. Most moves are never judged, so it catches up
//! only when it is asked.

use std::sync::Arc;

use super::{
    Network, Views,
    head::{HIDDEN, INPUTS, POOLING},
    inputs,
    line::Lines,
    parameters::{CHANNELS, MOST_ACTIVITY, STEPS},
    simd::Simd,
};
use crate::position::{CellSet, Position, SLOTS};

const IDLE: Views = Views([[0; CHANNELS]; 2]);
/// The taste in whole steps.
const TASTE_STEPS: f32 = 1024.0;

/// A cell at one point in the line of play.
#[derive(Clone, Copy)]
struct Version {
    /// As the first player sees it, and as the second does.
    activity: Views,
    lines: [u16; 4],
    cell: u16,
    /// The version that this one replaced.
    previous: u32,
}

/// A position that it has caught up with.
#[derive(Clone, Copy)]
struct Stop {
    plies: usize,
    key: u64,
    versions: usize,
    sums: [[i32; CHANNELS]; 2],
    first_layer: [f32; HIDDEN],
}

#[derive(Clone)]
pub struct Accumulator {
    network: Arc<Network>,
    lines: &'static Lines,
    simd: Simd,
    /// A change adds a version, so taking it back copies nothing. The first stands for every taken cell.
    versions: Vec<Version>,
    current: Box<[u32; SLOTS]>,
    stops: Vec<Stop>,
}

impl Accumulator {
    pub fn new(network: Arc<Network>, simd: Simd) -> Self {
        let versions = vec![Version { activity: IDLE, lines: [0; 4], cell: 0, previous: 0 }];
        Self {
            network,
            lines: Lines::get(),
            simd,
            versions,
            current: Box::new([0; SLOTS]),
            stops: Vec::new(),
        }
    }

    /// Of winning, for the side to move.
    pub fn log_odds(&mut self, position: &Position) -> f32 {
        self.simd.run(
            #[inline(always)]
            || {
                let (first, head) = (self.first_layer(position), &self.network.head);
                head.log_odds(&first, &head.second_layer(&first))
            },
        )
    }

    /// Shows each cell with the log odds, but for a constant, that it is the best move.
    #[inline]
    pub fn appeals(&mut self, position: &Position, cells: CellSet, mut show: impl FnMut(usize, f32)) {
        self.simd.run(
            #[inline(always)]
            || {
                let (first, head) = (self.first_layer(position), &self.network.head);
                let (me, other) = (position.mover(), position.waiter());
                let (wanted, mut taste) = (head.taste(&first), [0; INPUTS]);
                for (role, side) in [me, other].into_iter().enumerate() {
                    for channel in 0..CHANNELS {
                        taste[side % 2 * CHANNELS + channel] = in_steps(wanted[role * CHANNELS + channel]);
                    }
                }
                let distances = inputs::distances(position);
                for cell in cells.iter() {
                    let activity =
                        self.versions[self.current[cell % SLOTS] as usize].activity.0.as_flattened();
                    let liking: i32 =
                        activity.iter().zip(&taste).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum();
                    let crossings =
                        [inputs::crossing(position, me, cell), inputs::crossing(position, other, cell)];
                    show(
                        cell,
                        liking as f32 / (STEPS * TASTE_STEPS) + head.plain_appeal(crossings, distances(cell)),
                    );
                }
            },
        );
    }

    #[inline(always)]
    fn first_layer(&mut self, position: &Position) -> [f32; HIDDEN] {
        while self.stops.pop_if(|stop| position.key_after(stop.plies) != Some(stop.key)).is_some() {}
        let last = self.stops.last().copied();
        for version in self.versions.drain(last.map_or(1, |stop| stop.versions)..).rev() {
            self.current[usize::from(version.cell) % SLOTS] = version.previous;
        }
        let mut sums = last.map_or([[0; CHANNELS]; 2], |stop| stop.sums);
        match last {
            Some(stop) if stop.plies == position.plies() => return stop.first_layer,
            Some(stop) => {
                for stone in position.played_since(stop.plies) {
                    widen(&mut sums, &self.place(position, stone));
                }
            }
            None => {
                for cell in position.empty().iter() {
                    let lines =
                        [0, 1, 2, 3].map(|direction| self.lines.number(position.window(cell, direction)));
                    let mut change = IDLE;
                    self.replace(cell, lines, self.activity(position, cell, lines), &mut change);
                    widen(&mut sums, &change);
                }
            }
        }
        let mut inputs = [0.0; INPUTS];
        for (role, inputs) in inputs.as_chunks_mut::<CHANNELS>().0.iter_mut().enumerate() {
            for (input, &sum) in inputs.iter_mut().zip(&sums[(position.mover() ^ role) % 2]) {
                *input = sum as f32 * (POOLING / STEPS);
            }
        }
        let first_layer = self.network.head.first_layer(&inputs, &inputs::facts(position));
        let (plies, key, versions) = (position.plies(), position.key(), self.versions.len());
        self.stops.push(Stop { plies, key, versions, sums, first_layer });
        first_layer
    }

    /// What a stone changes in the sums. Later stones may be on the board already.
    #[inline(always)]
    fn place(&mut self, position: &Position, stone: usize) -> Views {
        let mut change = IDLE;
        self.replace(stone, [0; 4], IDLE, &mut change);
        for direction in 0..4 {
            for (cell, window) in position.onlookers(stone, direction) {
                let (old, new) =
                    (self.versions[self.current[cell % SLOTS] as usize].lines, self.lines.number(window));
                // Writing one of the four in memory would stall the read of them all.
                let lines = std::array::from_fn(|line| if line == direction { new } else { old[line] });
                self.replace(cell, lines, self.activity(position, cell, lines), &mut change);
            }
        }
        change
    }

    #[inline(always)]
    fn activity(&self, position: &Position, cell: usize, lines: [u16; 4]) -> Views {
        if Lines::are_bare(lines) {
            return IDLE;
        }
        let network = &*self.network;
        let line = |direction: usize| &network.lines[usize::from(lines[direction])].0;
        let crossing = |side| &network.crossings[inputs::crossing(position, side, cell)].0;
        let ([a, b, c, d], crossings) = ([line(0), line(1), line(2), line(3)], [crossing(0), crossing(1)]);
        let mut activity = IDLE;
        for (side, activity) in activity.0.iter_mut().enumerate() {
            let (own, other) = (&crossings[side][0], &crossings[1 - side][1]);
            for (channel, activity) in activity.iter_mut().enumerate() {
                // No row of a file is over 4,096 steps, so six of them fit.
                let sum = (a[side][channel].wrapping_add(b[side][channel]))
                    .wrapping_add(c[side][channel].wrapping_add(d[side][channel]))
                    .wrapping_add(own[channel].wrapping_add(other[channel]));
                *activity = sum.clamp(0, MOST_ACTIVITY);
            }
        }
        activity
    }

    #[inline(always)]
    fn replace(&mut self, cell: usize, lines: [u16; 4], activity: Views, change: &mut Views) {
        let previous = std::mem::replace(&mut self.current[cell % SLOTS], self.versions.len() as u32);
        let old = self.versions[previous as usize].activity.0.as_flattened();
        for ((change, new), old) in
            change.0.as_flattened_mut().iter_mut().zip(activity.0.as_flattened()).zip(old)
        {
            *change = change.wrapping_add(new.wrapping_sub(*old));
        }
        self.versions.push(Version { activity, lines, cell: cell as u16, previous });
    }
}

#[inline(always)]
fn widen(sums: &mut [[i32; CHANNELS]; 2], change: &Views) {
    for (sum, &change) in sums.as_flattened_mut().iter_mut().zip(change.0.as_flattened()) {
        *sum += i32::from(change);
    }
}

/// Rounds a weight of the taste. A saturating cast would not become vector instructions.
#[inline(always)]
fn in_steps(weight: f32) -> i16 {
    /// Adding this leaves the nearest whole number in a float's low bits.
    const ROUNDER: f32 = 12_582_912.0;
    ((weight * TASTE_STEPS).clamp(-32_000.0, 32_000.0) + ROUNDER).to_bits() as i16
}
