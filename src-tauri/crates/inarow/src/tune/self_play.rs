use rand::{Rng, RngExt, seq::IndexedRandom};

use super::game::{Game, Turn};
use crate::{
    Board, Engine, Point, Shape, Weights,
    budget::{Budget, NEVER},
    engine::DECIDED,
    position::{Position, SCORE_UNIT},
};

const MOST_STONES: usize = 160;
/// The chance of a move by appeal alone, which shows the positions that a search meets but does not choose.
const STRAY_CHANCE: f64 = 0.06;
/// The share of games that start in the middle, as people's do. Most of their first stones stray.
const CENTRAL_SHARE: f64 = 0.1;
const CENTRAL_STONES: usize = 5;
/// A lopsided opening teaches little, so most are thrown away.
const LOPSIDED_KEPT: f64 = 0.1;

/// Plays one game of five in a row on 15×15, searching `nodes` for each move.
pub fn self_play(engine: &mut Engine, is_renju: bool, nodes: u64, rng: &mut impl Rng) -> Game {
    let position =
        &mut engine.position(&Board::new(if is_renju { Shape::RENJU } else { Shape::FIVE_IN_A_ROW }));
    let is_central = rng.random_bool(CENTRAL_SHARE);
    if !is_central {
        open(engine, position, nodes / 4, rng);
    }
    let mut turns: Vec<Turn> = position.played_since(0).map(|cell| Turn(cell as u8, None)).collect();
    while turns.len() < MOST_STONES && position.plain_win().is_none() && !position.is_past_blocking() {
        let (cell, search) = match position.block() {
            Some(block) => (block, None),
            None => {
                let cells = position.candidates();
                let Some(choice) = engine.search(position, cells, &mut Budget::nodes(nodes, &NEVER)) else {
                    break;
                };
                let chance = if is_central && turns.len() < CENTRAL_STONES { 0.7 } else { STRAY_CHANCE };
                let strays = choice.score.abs() < DECIDED && rng.random_bool(chance);
                let stray = strays.then(|| stray(engine, position, rng)).flatten();
                (stray.unwrap_or(choice.cell), Some((choice.cell as u8, choice.score as i16)))
            }
        };
        turns.push(Turn(cell as u8, search));
        position.place(cell);
    }
    Game { is_renju, turns }
}

fn open(engine: &mut Engine, position: &mut Position, nodes: u64, rng: &mut impl Rng) {
    loop {
        random_opening(rng).played_cells().for_each(|cell| position.place(cell));
        let choice = engine.search(position, position.candidates(), &mut Budget::nodes(nodes, &NEVER));
        if choice.is_some_and(|choice| choice.score.abs() < SCORE_UNIT) || rng.random_bool(LOPSIDED_KEPT) {
            return;
        }
        (0..position.plies()).for_each(|_| position.undo());
    }
}

fn stray(engine: &mut Engine, position: &Position, rng: &mut impl Rng) -> Option<usize> {
    const LOOSENESS: f32 = 1.5 * Weights::APPEAL_UNIT as f32;
    let ranked = engine.evaluator.ranked(position, position.candidates());
    let top = ranked.first()?.1;
    Some(ranked.choose_weighted(rng, |&(_, appeal)| ((appeal - top) as f32 / LOOSENESS).exp()).ok()?.0)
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
