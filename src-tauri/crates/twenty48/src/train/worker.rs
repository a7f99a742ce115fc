//! One thread's share of training: play greedily, then learn backwards from each run's end.

use rand::{SeedableRng, rngs::SmallRng};

use super::{
    FOUR_IN, Settings,
    course::{Course, Run},
    weights::Weights,
};
use crate::{
    network::layout::Features,
    packed::{Grid, Packed},
};

/// Games take turns, so that one's weights arrive from memory while the others move.
const GAMES_AT_ONCE: usize = 3;
const LEARNING_LOOK_AHEAD: usize = 4;
/// The λ of TD(λ).
const TRACE_DECAY: f32 = 0.5;

#[derive(Default)]
struct Game {
    run: Run,
    /// The board after each slide so far, and the points that the slide gained.
    trail: Vec<(Packed, u32)>,
    choices: [(Packed, u32, Features); 4],
    choice_count: usize,
}

pub(super) struct Worker {
    grid: &'static Grid,
    pub course: Course,
    rng: SmallRng,
}

impl Worker {
    pub fn new(grid: &'static Grid, has_stretches: bool, seed: u64) -> Self {
        Self { grid, course: Course::new(grid, has_stretches), rng: SmallRng::seed_from_u64(seed) }
    }

    pub fn train(&mut self, weights: &Weights, settings: Settings, moves: u64) {
        let mut games: [Game; GAMES_AT_ONCE] = Default::default();
        for game in &mut games {
            game.run = self.course.next_run(&mut self.rng);
            self.list_choices(game, weights);
        }
        for _ in 0..moves.div_ceil(GAMES_AT_ONCE as u64) {
            for game in &mut games {
                if let Some(final_value) = self.advance(game, weights) {
                    self.course.finish(game.run, game.choice_count == 0, &mut self.rng);
                    learn_backwards(weights, &game.trail, final_value, settings.rate);
                    game.trail.clear();
                    game.run = self.course.next_run(&mut self.rng);
                }
                self.list_choices(game, weights);
            }
        }
    }

    fn list_choices(&self, game: &mut Game, weights: &Weights) {
        game.choice_count = 0;
        for (slid, gained) in self.grid.slides(game.run.board) {
            if slid != game.run.board {
                let choice = &mut game.choices[game.choice_count];
                (choice.0, choice.1) = (slid, gained);
                weights.layout.find(slid, &mut choice.2);
                weights.prepare_to_read(&choice.2);
                game.choice_count += 1;
            }
        }
    }

    /// Plays the best move, or returns the value of the board if the run ends on it.
    fn advance(&mut self, game: &mut Game, weights: &Weights) -> Option<f32> {
        let valued = game.choices[..game.choice_count]
            .iter()
            .map(|(slid, gained, features)| (*gained as f32 + weights.value(features), *slid, *gained));
        let Some((value, slid, gained)) =
            valued.reduce(|best, next| if next.0 > best.0 { next } else { best })
        else {
            return Some(0.0);
        };
        if game.trail.len() >= game.run.most_moves || slid.has_16384() {
            return Some(value);
        }
        game.trail.push((slid, gained));
        game.run.board = self.grid.deal(slid, FOUR_IN, &mut self.rng);
        None
    }
}

fn learn_backwards(weights: &Weights, trail: &[(Packed, u32)], final_value: f32, rate: f32) {
    let mut upcoming = [Features::default(); LEARNING_LOOK_AHEAD];
    let mut target = final_value;
    for step in (0..trail.len() + LEARNING_LOOK_AHEAD).rev() {
        let features = &mut upcoming[step % LEARNING_LOOK_AHEAD];
        if let Some(&(_, gained)) = trail.get(step) {
            let value = weights.learn(features, target, rate);
            target = gained as f32 + TRACE_DECAY * target + (1.0 - TRACE_DECAY) * value;
        }
        if let Some(earlier) = step.checked_sub(LEARNING_LOOK_AHEAD) {
            weights.layout.find(trail[earlier].0, features);
            weights.prepare_to_learn(features);
        }
    }
}
