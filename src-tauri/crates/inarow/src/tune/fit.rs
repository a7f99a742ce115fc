//! Gradient descent on two cross-entropies: of the chance of winning, and of the best move.

use itertools::Itertools;
use rand::{Rng, seq::SliceRandom};

use super::Lesson;
use crate::{
    Weights,
    position::{Crossing, Pattern, Role},
};

const BATCH: usize = 256;
const EPOCHS: usize = 4;
/// One lesson in this many, taken from the end, is kept out of the fit to measure it.
const HELD_OUT: usize = 20;
const WORTH_STEP: f32 = 0.002;
const APPEAL_STEP: f32 = 0.012;
/// Keeps a weight that few lessons touch from moving as fast as the rest.
const DAMPING: f32 = 0.002;

pub struct Fit {
    pub weights: Weights,
    /// Mean cross-entropies on held-out lessons, in nats.
    pub chance_loss: f32,
    pub move_loss: f32,
}

/// A change shared by a group of weights. Most crossings are rare, so they learn mostly through the
/// patterns and the pairs of patterns that they share with others.
#[derive(Default)]
struct Factor {
    places: Vec<usize>,
    step: f32,
    momentum: f32,
    energy: f32,
}

pub fn fit(start: &Weights, lessons: &[Lesson], rng: &mut impl Rng) -> Fit {
    let (taught, held_out) = lessons.split_at(lessons.len() - lessons.len() / HELD_OUT);
    let unit =
        |place| if Weights::is_worth(place) { Weights::WORTH_UNIT } else { Weights::APPEAL_UNIT } as f32;
    let mut logits: Vec<f32> =
        (0..Weights::COUNT).map(|place| start.at(place) as f32 / unit(place)).collect();
    let mut factors = factors(taught);
    let mut order: Vec<&Lesson> = taught.iter().collect();
    let (mut batches, all_batches) = (0, EPOCHS * taught.len().div_ceil(BATCH));
    for _ in 0..EPOCHS {
        order.shuffle(rng);
        for batch in order.chunks(BATCH) {
            let mut slopes = vec![0.0; Weights::COUNT];
            for lesson in batch {
                chance_loss(lesson, &logits, &mut slopes);
                move_loss(lesson, &logits, &mut slopes);
            }
            let pace = 1.0 - batches as f32 / all_batches as f32;
            batches += 1;
            factors.iter_mut().for_each(|factor| factor.descend(&slopes, pace, batches, &mut logits));
        }
    }
    let mean = |loss: fn(&Lesson, &[f32], &mut [f32]) -> Option<f32>| {
        let unused = &mut vec![0.0; Weights::COUNT];
        let losses = held_out.iter().filter_map(|lesson| loss(lesson, &logits, unused)).collect_vec();
        losses.iter().sum::<f32>() / losses.len().max(1) as f32
    };
    Fit {
        weights: Weights(std::array::from_fn(|place| (logits[place] * unit(place)).round() as i16)),
        chance_loss: mean(chance_loss),
        move_loss: mean(move_loss),
    }
}

impl Factor {
    /// One step of Adam.
    fn descend(&mut self, slopes: &[f32], pace: f32, batches: usize, logits: &mut [f32]) {
        let slope = self.places.iter().map(|&place| slopes[place]).sum::<f32>() / BATCH as f32;
        self.momentum += 0.1 * (slope - self.momentum);
        self.energy += (1.0 / batches as f32).max(0.005) * (slope * slope - self.energy);
        let change = pace * self.step * self.momentum / (self.energy.sqrt() + DAMPING);
        self.places.iter().for_each(|&place| logits[place] -= change);
    }
}

fn factors(lessons: &[Lesson]) -> Vec<Factor> {
    let mut groups: Vec<Vec<usize>> = (0..Weights::COUNT).map(|place| vec![place]).collect();
    for place_of in [Weights::worth, Weights::appeal] {
        for role in [Role::Mover, Role::Waiter] {
            let shared = Crossing::all().enumerate().flat_map(|(crossing, patterns)| {
                let singles = patterns.into_iter().map(|pattern| (pattern, None));
                let pairs = patterns.into_iter().tuple_combinations().map(|(a, b)| (a, Some(b)));
                let parts = singles.chain(pairs).filter(|&(weaker, _)| weaker != Pattern::Dead);
                parts.map(move |part| (part, place_of(crossing, role)))
            });
            let by_part = shared.sorted().chunk_by(|&(part, _)| part);
            groups.extend(by_part.into_iter().map(|(_, group)| group.map(|(_, place)| place).collect()));
        }
    }
    // A factor that counts hundreds of times in every position must take far smaller steps.
    let mut usual_counts = vec![0.0; Weights::COUNT];
    for &(place, count) in lessons.iter().flat_map(|lesson| &lesson.terms) {
        usual_counts[usize::from(place)] += f32::from(count) / lessons.len() as f32;
    }
    let factor = |places: Vec<usize>| {
        let count: f32 = places.iter().map(|&place| usual_counts[place]).sum();
        let step = if Weights::is_worth(places[0]) { WORTH_STEP / (1.0 + count / 4.0) } else { APPEAL_STEP };
        Factor { places, step, ..Factor::default() }
    };
    groups.into_iter().map(factor).collect()
}

/// Each loss adds its gradient to `slopes`, and is `None` if the lesson says nothing of it.
fn chance_loss(lesson: &Lesson, logits: &[f32], slopes: &mut [f32]) -> Option<f32> {
    lesson.terms.first()?;
    let terms = || lesson.terms.iter().map(|&(place, count)| (usize::from(place), f32::from(count)));
    let logit: f32 = terms().map(|(place, count)| logits[place] * count).sum();
    let error = 1.0 / (1.0 + (-logit).exp()) - lesson.chance;
    terms().for_each(|(place, count)| slopes[place] += error * count);
    Some(logit.max(0.0) + (-logit.abs()).exp().ln_1p() - logit * lesson.chance)
}

fn move_loss(lesson: &Lesson, logits: &[f32], slopes: &mut [f32]) -> Option<f32> {
    let appeal = |terms: &[u16; 4]| terms.iter().map(|&place| logits[usize::from(place)]).sum::<f32>();
    let best = appeal(lesson.moves.first()?);
    let odds = lesson.moves.iter().map(|terms| (appeal(terms) - best).min(40.0).exp()).collect_vec();
    let total: f32 = odds.iter().sum();
    for (index, (terms, odds)) in lesson.moves.iter().zip(odds).enumerate() {
        let error = odds / total - f32::from(index == 0);
        terms.iter().for_each(|&place| slopes[usize::from(place)] += error);
    }
    Some(total.ln())
}
