//! Fits a person to moves that were played.

use super::{
    Person,
    features::{COUNT, Features, SHARED},
    model::softmax,
    newton::{Slope, minimise},
    push::Position,
};
use crate::{Board, Direction};

/// How firmly the weights are held towards zero in a fit, and towards where they were in adapting.
const FIT_STIFFNESS: f64 = 10.0;
const ADAPTING_STIFFNESS: f64 = 10.0;
/// People change, and this bounds the time that adapting takes.
const MOVES_REMEMBERED: usize = 500;

impl Person {
    /// From the moves of several people. Moves that slide nothing are skipped.
    pub fn fit(moves: &[(Board, Direction)]) -> Self {
        Self { weights: [0.0; COUNT] }.drawn_to(moves, SHARED, FIT_STIFFNESS)
    }

    /// This model, drawn towards one player by the latest of their own moves.
    pub fn adapted(&self, moves: &[(Board, Direction)]) -> Self {
        self.drawn_to(&moves[moves.len().saturating_sub(MOVES_REMEMBERED)..], COUNT, ADAPTING_STIFFNESS)
    }

    /// Makes the moves likeliest by changing the first `free` weights.
    fn drawn_to(&self, moves: &[(Board, Direction)], free: usize, stiffness: f64) -> Self {
        let choices: Vec<([Option<Features>; 4], usize)> = moves
            .iter()
            .map(|(board, played)| (Position::of(board).features(), *played as usize))
            .filter(|(options, played)| options[*played].is_some())
            .collect();
        let with = |weights: &[f64]| Self {
            weights: std::array::from_fn(|i| weights.get(i).map_or(self.weights[i], |&weight| weight as f32)),
        };
        let prior: Vec<f64> = self.weights[..free].iter().map(|&weight| weight.into()).collect();
        with(&minimise(&prior, stiffness, |weights, slope| {
            let person = with(weights);
            choices.iter().for_each(|(options, played)| person.add_surprise(options, *played, slope));
        }))
    }

    fn add_surprise(&self, options: &[Option<Features>; 4], played: usize, slope: &mut Slope) {
        let chances = softmax(options.map(|features| Some(self.liking(&features?))), 1.0);
        let legal = || (0..4).filter_map(|index| Some((index, options[index].as_ref()?)));
        let mean: Features = std::array::from_fn(|i| legal().map(|(index, of)| chances[index] * of[i]).sum());
        slope.loss -= f64::from(chances[played].max(f32::MIN_POSITIVE).ln());
        for (index, features) in legal() {
            let centred: Features = std::array::from_fn(|i| features[i] - mean[i]);
            slope.add(&centred, if index == played { -1.0 } else { 0.0 }, chances[index]);
        }
    }
}
