//! The search's guesses: from a network where it has one that knows the board, and else from the patterns' weights.

use std::sync::Arc;

use crate::{
    Network, Weights,
    network::{Accumulator, simd::Simd},
    position::{CellSet, MOST_SCORE, Position, SCORE_UNIT},
};

const NETWORK_COST: u64 = 2;

#[derive(Clone, Default)]
pub struct Evaluator(Option<Accumulator>);

impl Evaluator {
    pub fn new(network: Option<Arc<Network>>) -> Self {
        Self(network.map(|network| Accumulator::new(network, Simd::widest())))
    }

    pub fn has_network_for(&self, position: &Position) -> bool {
        self.0.is_some() && Network::knows(position.shape())
    }

    /// What judging a position adds to a budget of nodes, so that a budget takes about as long with a network.
    #[inline]
    pub fn cost(&self, position: &Position) -> u64 {
        if self.has_network_for(position) { NETWORK_COST } else { 0 }
    }

    /// For the side to move.
    #[inline]
    pub fn score(&mut self, position: &Position) -> i32 {
        match self.network_for(position) {
            Some(network) => {
                ((network.log_odds(position) * SCORE_UNIT as f32) as i32).clamp(-MOST_SCORE, MOST_SCORE)
            }
            None => position.evaluate(),
        }
    }

    /// Shows each cell with its appeal, in [`Weights::APPEAL_UNIT`]s.
    #[inline]
    pub fn appeals(&mut self, position: &Position, cells: CellSet, mut show: impl FnMut(usize, i32)) {
        match self.network_for(position) {
            Some(network) => network.appeals(position, cells, |cell, appeal| {
                show(cell, (appeal * Weights::APPEAL_UNIT as f32) as i32)
            }),
            None => position.appeals(cells).for_each(|(cell, appeal)| show(cell, appeal)),
        }
    }

    /// Each cell with its appeal, the most appealing first.
    pub fn ranked(&mut self, position: &Position, cells: CellSet) -> Vec<(usize, i32)> {
        let mut ranked = Vec::new();
        self.appeals(position, cells, |cell, appeal| ranked.push((cell, appeal)));
        ranked.sort_by_key(|&(_, appeal)| -appeal);
        ranked
    }

    #[inline]
    fn network_for(&mut self, position: &Position) -> Option<&mut Accumulator> {
        self.0.as_mut().filter(|_| Network::knows(position.shape()))
    }
}
