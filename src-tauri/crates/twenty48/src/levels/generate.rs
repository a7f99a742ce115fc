//! Makes levels from tidy games that a beginner has taken over for a while.

use std::{cmp::Reverse, iter};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Goal, Level, guide::is_rescued_within};
use crate::{Board, Direction, Effort, Engine, EngineError, WeakPlayer};

const BEGINNER: WeakPlayer = WeakPlayer::Noisy;
const LEVELS_A_GRADE: usize = 8;
/// Of this many fair drafts, ranked by difficulty, one is kept.
const DRAFTS_A_LEVEL: usize = 3;
const TRIES: u32 = 40;
/// A level must not hang on luck: the engine loses at most this many of `TRIES`.
const FAIR_LOSSES: usize = 10;
const FEWEST_MOVES: usize = 4;
const MOST_MOVES: u32 = 20;

/// The same levels every time, for the same weights.
pub fn generate_levels() -> Result<Vec<Level>, EngineError> {
    let engine = Engine::new(4, Level::FOUR_IN)?;
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut ranked = Vec::new();
    for (tile, cells) in [(128, 6), (256, 6), (512, 6), (1024, 6), (2048, 6)] {
        for (goal, count) in
            [(Goal::MakeTile { tile }, 4), (Goal::RescueCorner, 2), (Goal::MakeRoom { cells }, 2)]
        {
            let drafts = iter::repeat_with(|| draft(&engine, goal, tile, &mut rng)).flatten();
            let mut drafts: Vec<_> = drafts.take(count * DRAFTS_A_LEVEL).collect();
            drafts.sort_by_key(|&(beginner_wins, _)| Reverse(beginner_wins));
            ranked.extend(drafts.into_iter().step_by(DRAFTS_A_LEVEL));
        }
    }
    ranked.sort_by_key(|(beginner_wins, level)| (Reverse(*beginner_wins), level.solution.len()));
    let numbered = ranked.into_iter().enumerate().map(|(index, (_, level))| Level {
        id: index as u32 + 1,
        grade: (index / LEVELS_A_GRADE) as u8 + 1,
        ..level
    });
    Ok(numbered.collect())
}

/// A level on the way to `next_tile`, and how many of `TRIES` a beginner wins. `None` if it is
/// too short, too long or unfair.
fn draft(engine: &Engine, goal: Goal, next_tile: u64, rng: &mut ChaCha8Rng) -> Option<(usize, Level)> {
    let sum = match goal {
        Goal::MakeTile { tile } => tile + rng.random_range(0..40),
        _ => rng.random_range(next_tile * 3 / 4..next_tile),
    };
    let board = spoilt_board(engine, sum, rng)?;
    let is_too_easy = match goal {
        Goal::MakeTile { .. } => goal.is_met(&board),
        Goal::RescueCorner => is_rescued_within(&board, 2),
        Goal::MakeRoom { .. } => board.empty_cells().count() > 2,
    };
    if is_too_easy {
        return None;
    }
    let level = Level {
        id: 0,
        grade: 0,
        board,
        goal,
        star_moves: [MOST_MOVES; 3],
        seed: rng.random(),
        solution: Vec::new(),
    };
    let solution = attempt(&level, |board| goal.next_move(engine, board, Effort::Hint).ok()?)?;
    let par = solution.len() as u32;
    let star_moves = [(2 * par).next_multiple_of(5), par + par.div_ceil(2), par];
    let level = Level { star_moves, solution, ..level };
    let expert = |board: &Board| goal.next_move(engine, board, Effort::Depth(2)).ok()?;
    if level.solution.len() < FEWEST_MOVES
        || tries(&level, expert).filter(|won| !won).nth(FAIR_LOSSES).is_some()
    {
        return None;
    }
    let beginner_wins = tries(&level, |board| BEGINNER.choose(board, rng)).filter(|&won| won).count();
    Some((beginner_wins, level))
}

/// A board whose tiles add up to about `sum`, with the last moves made by a beginner.
fn spoilt_board(engine: &Engine, sum: u64, rng: &mut ChaCha8Rng) -> Option<Board> {
    let handover = sum.saturating_sub(rng.random_range(10..60));
    let mut board = Board::EMPTY_4X4.dealt(Level::FOUR_IN, rng);
    loop {
        let direction = match board.tiles().sum::<u64>() {
            so_far if so_far >= sum => return Some(board),
            so_far if so_far >= handover => BEGINNER.choose(&board, rng)?,
            _ => engine.best_move(&board, Effort::Depth(1)).ok()??,
        };
        board = board.slide(direction).board.dealt(Level::FOUR_IN, rng);
    }
}

/// Whether a player wins each of `TRIES`, each with other new tiles.
fn tries(level: &Level, mut player: impl FnMut(&Board) -> Option<Direction>) -> impl Iterator<Item = bool> {
    (0..TRIES).map(move |seed| attempt(&Level { seed, ..level.clone() }, &mut player).is_some())
}

/// The player's moves, if they meet the goal within the limit.
fn attempt(level: &Level, mut player: impl FnMut(&Board) -> Option<Direction>) -> Option<Vec<Direction>> {
    let (mut board, mut moves) = (level.board, Vec::new());
    for earlier_moves in 0..level.star_moves[0] {
        let direction = player(&board)?;
        let slid = board.slide(direction).board;
        board = slid.with_tile(level.new_tile(earlier_moves, &slid)?)?;
        moves.push(direction);
        if level.goal.is_met(&board) {
            return Some(moves);
        }
    }
    None
}
