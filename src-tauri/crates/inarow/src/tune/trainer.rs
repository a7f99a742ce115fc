//! Fits the network to games, by Adam with weight decay.

use rand::{
    Rng, RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::{
    example::Example,
    game::Game,
    gradient::{Losses, Pass},
};
use crate::{
    Board, Shape,
    network::{
        inputs::CROSSINGS,
        line::{LINES, Lines, RUNS},
        parameters::{CHANNELS, Parameters, Row, STEPS},
        simd::{Simd, add_scaled},
    },
    position::{Crossing, Pattern, Position},
};

const BATCH: usize = 512;
/// Games are unpacked and shuffled this many at a time.
const GAMES_AT_ONCE: usize = 1500;
const ROWS: usize = LINES + 2 * CROSSINGS;
const PAIRS: usize = Pattern::ALL.len().pow(2);
const SHARED_ROWS: usize = 2 * RUNS + 2 * (Crossing::COUNT + PAIRS);
/// Keeps a weight that few positions touch from moving as fast as the rest.
const DAMPING: f32 = 1e-4;
const DECAY: f32 = 0.02;

/// Most lines and crossings are rare, so each row is learnt as the sum of its own part and of two that it
/// shares: for a line, what either side can use of it; for a crossing, its two best patterns, and itself under
/// any rule.
pub struct Trainer {
    /// The rows' own parts, and the head.
    own: Box<Parameters>,
    shared: Vec<Row>,
    /// For each row, its places in `shared`.
    sharing: Vec<[usize; 2]>,
    /// The sums, rounded as a search will round them.
    network: Box<Parameters>,
    /// For `own`, then `shared`.
    optimisers: [Adam; 2],
    boards: [Position; 2],
}

impl Trainer {
    pub fn new(rng: &mut impl Rng) -> Self {
        let (mut own, mut shared) = (Parameters::zeroed(), vec![[0.0; CHANNELS]; SHARED_ROWS]);
        let head = &mut own.head;
        for (weights, spread) in [
            (shared.as_flattened_mut(), 0.08),
            (head.first.as_flattened_mut(), 0.2),
            (head.second.as_flattened_mut(), 0.3),
            (head.odds.as_flattened_mut(), 0.1),
            (&mut head.taste_bias, 0.3),
        ] {
            weights.fill_with(|| rng.random_range(-spread..spread));
        }
        head.facts.as_flattened_mut().fill(0.03);
        Self::of(own, shared)
    }

    /// Goes on from a network's file. `None` if the length is wrong.
    pub fn resume(bytes: &[u8]) -> Option<Self> {
        Some(Self::of(Parameters::from_bytes(bytes)?, vec![[0.0; CHANNELS]; SHARED_ROWS]))
    }

    fn of(own: Box<Parameters>, shared: Vec<Row>) -> Self {
        let optimisers = [own.numbers().len(), SHARED_ROWS * CHANNELS].map(Adam::new);
        let boards = [Shape::FIVE_IN_A_ROW, Shape::RENJU].map(|shape| Position::new(&Board::new(shape)));
        let mut trainer =
            Self { own, shared, sharing: sharing(), network: Parameters::zeroed(), optimisers, boards };
        trainer.add_up();
        trainer
    }

    /// The network's file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.network.file()
    }

    /// Learns from some thousands of positions of `games`, and returns how many.
    pub fn learn(&mut self, games: &[Game], rate: f32, rng: &mut impl Rng) -> usize {
        let mut examples = self.examples(&mut games.sample(rng, GAMES_AT_ONCE));
        examples.shuffle(rng);
        self.learn_from(&examples, rate);
        examples.len()
    }

    /// Not generic, so that it is compiled here, for speed, and not in the caller's crate.
    fn learn_from(&mut self, examples: &[Example], rate: f32) {
        let mut slopes = Parameters::zeroed();
        for batch in examples.chunks(BATCH) {
            Simd::widest().run(
                #[inline(always)]
                || {
                    slopes.numbers_mut().fill(0.0);
                    for example in batch {
                        Pass::new(&self.network, example).add_slopes(&self.network, example, &mut slopes);
                    }
                    self.descend(&slopes, rate);
                },
            );
        }
    }

    pub fn losses(&mut self, games: &[Game]) -> Losses {
        let mut losses = Losses::default();
        for example in &self.examples(&mut games.iter()) {
            Pass::new(&self.network, example).add_losses(example, &mut losses);
        }
        losses
    }

    fn examples(&mut self, games: &mut dyn Iterator<Item = &Game>) -> Vec<Example> {
        let mut examples = Vec::new();
        for game in games {
            game.replay(&mut self.boards[usize::from(game.is_renju)], |position, target| {
                examples.push(Example::new(position, target.chance, target.best));
            });
        }
        examples
    }

    #[inline(always)]
    fn descend(&mut self, slopes: &Parameters, rate: f32) {
        let mut of_shared = vec![[0.0; CHANNELS]; SHARED_ROWS];
        for (slope, places) in slopes.numbers().as_chunks().0.iter().zip(&self.sharing) {
            places.iter().for_each(|&place| add_scaled(&mut of_shared[place], slope, 1.0));
        }
        self.optimisers[0].descend(self.own.numbers_mut(), slopes.numbers(), rate);
        self.optimisers[1].descend(self.shared.as_flattened_mut(), of_shared.as_flattened(), rate);
        self.add_up();
    }

    #[inline(always)]
    fn add_up(&mut self) {
        self.network.numbers_mut().copy_from_slice(self.own.numbers());
        for (row, &[one, other]) in
            self.network.numbers_mut().as_chunks_mut::<CHANNELS>().0.iter_mut().zip(&self.sharing)
        {
            add_scaled(row, &self.shared[one], 1.0);
            add_scaled(row, &self.shared[other], 1.0);
            row.iter_mut().for_each(|weight| *weight = (*weight * STEPS).round_ties_even() / STEPS);
        }
    }
}

/// In the order of the rows in [`Parameters`].
fn sharing() -> Vec<[usize; 2]> {
    let Lines { runs, swapped, .. } = Lines::get();
    let mut sharing = Vec::with_capacity(ROWS);
    sharing.extend(
        (0..LINES).map(|line| [runs[line].into(), RUNS + usize::from(runs[usize::from(swapped[line])])]),
    );
    for (crossing, [.., second, best]) in Crossing::all().enumerate().chain(Crossing::all().enumerate()) {
        let pair = Crossing::COUNT + best as usize * Pattern::ALL.len() + second as usize;
        sharing.extend([0, 1].map(|role| [crossing, pair].map(|part| 2 * RUNS + 2 * part + role)));
    }
    sharing
}

struct Adam {
    momenta: Vec<f32>,
    energies: Vec<f32>,
    steps: f32,
}

impl Adam {
    fn new(count: usize) -> Self {
        Self { momenta: vec![0.0; count], energies: vec![0.0; count], steps: 0.0 }
    }

    /// `slopes` are sums over a batch.
    #[inline(always)]
    fn descend(&mut self, weights: &mut [f32], slopes: &[f32], rate: f32) {
        /// Keeps an idle weight's averages clear of subnormal numbers, which are slow.
        const TRACE: f32 = 1e-12;
        self.steps += 1.0;
        let freshness = self.steps.recip().max(0.002);
        let averages = self.momenta.iter_mut().zip(&mut self.energies);
        for ((weight, slope), (momentum, energy)) in weights.iter_mut().zip(slopes).zip(averages) {
            let slope = slope / BATCH as f32 + TRACE;
            *momentum += 0.1 * (slope - *momentum);
            *energy += freshness * (slope * slope - *energy);
            *weight -= rate * (*momentum / (energy.sqrt() + DAMPING) + DECAY * *weight);
        }
    }
}
