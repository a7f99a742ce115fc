use std::sync::Arc;

use itertools::Itertools;
use rand::{Rng, RngExt};

use crate::{
    Board, Engine, Point, Shape, Weights,
    budget::{Budget, NEVER},
    engine::DECIDED,
    position::{CellSet, Force, Position, chance},
    strength::Feel,
};

const MOST_STONES: usize = 110;
/// How much of a position's target comes from later in the game, and not from its own search.
const HINDSIGHT: f32 = 0.75;
/// The chance of a move by feel, which keeps the games from all looking alike.
const STRAY_CHANCE: f64 = 0.04;

/// What one position teaches.
pub struct Lesson {
    /// The weights in its evaluation, with how often each counts. Empty if a threat is pending.
    pub(super) terms: Vec<(u16, u16)>,
    pub(super) chance: f32,
    /// The weights in the appeal of each move, the best move first. Empty if all moves lose.
    pub(super) moves: Vec<[u16; 4]>,
}

/// Plays one game of five in a row from a random opening, searching `nodes` for each move.
pub fn self_play(weights: &Arc<Weights>, nodes: u64, rng: &mut impl Rng) -> Vec<Lesson> {
    let position = &mut Position::with_weights(&random_opening(rng), weights.clone());
    let mut engine = Engine::sized_for(weights.clone(), 8 * nodes);
    // Each lesson, with whether the game went on with its best move.
    let mut game: Vec<(Option<Lesson>, bool)> = Vec::new();
    while game.len() < MOST_STONES && position.plain_win().is_none() {
        if let Some(block) = position.first(position.waiter(), Force::Five) {
            position.place(block);
            game.push((None, true));
            continue;
        }
        let cells = position.candidates();
        let Some(choice) = engine.search(position, cells, &mut Budget::nodes(nodes, &NEVER)) else { break };
        let is_open = choice.score.abs() < DECIDED;
        let stray = (is_open && rng.random_bool(STRAY_CHANCE)).then(|| Feel::ALERT.choose(position, rng));
        let cell = stray.flatten().unwrap_or(choice.cell);
        game.push((Some(lesson(position, cells, choice.cell, choice.score)), cell == choice.cell));
        position.place(cell);
    }
    let mut later: Option<f32> = None;
    for (lesson, was_followed) in game.iter_mut().rev() {
        later = later.filter(|_| *was_followed).map(|chance| 1.0 - chance);
        if let Some(lesson) = lesson {
            lesson.chance += HINDSIGHT * later.map_or(0.0, |later| later - lesson.chance);
            later = Some(lesson.chance);
        }
    }
    game.into_iter().filter_map(|(lesson, _)| lesson).collect()
}

fn lesson(position: &Position, cells: CellSet, best: usize, score: i32) -> Lesson {
    let mut lesson = Lesson { terms: Vec::new(), chance: chance(score), moves: Vec::new() };
    if position.answers().is_none() {
        let counted = position.worth_terms().sorted_unstable().dedup_with_count();
        lesson.terms = counted.map(|(count, place)| (place as u16, count as u16)).collect();
    }
    if score > -DECIDED {
        let terms = position.appeal_terms();
        let cells = std::iter::once(best).chain((cells - CellSet::of(best)).iter());
        lesson.moves = cells.map(|cell| terms(cell).map(|place| place as u16)).collect();
    }
    lesson
}

/// Two to six stones scattered about one spot, which may be near an edge.
pub fn random_opening(rng: &mut impl Rng) -> Board {
    let (x, y) = (rng.random_range(2..=12), rng.random_range(2..=12));
    let (stones, spread) = (rng.random_range(2..=6), rng.random_range(2..=3));
    let mut board = Board::new(Shape::FIVE_IN_A_ROW);
    while board.moves().len() < stones {
        let mut near = |centre: u8| rng.random_range(centre.saturating_sub(spread)..=centre + spread);
        board = board.after(Point { x: near(x), y: near(y) }).unwrap_or(board);
    }
    board
}
