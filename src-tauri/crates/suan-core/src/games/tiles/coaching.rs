//! The coach's searches in a live game. The first one unpacks the weights, on its worker thread.

use std::sync::atomic::Ordering;

use serde::Deserialize;
use serde_json::{Value, to_value};
use ts_rs::TS;
use twenty48::{Board, Coach, Direction, EngineError, Grade};

use super::{Tiles, setup::Setup, step::Step};
use crate::play::{Game, Search, Turn};

/// Saved in one write. Few enough that the board is still seen to move.
const MOVES_A_BATCH: usize = 100;

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "TilesQuestion")]
pub(crate) enum Question {
    /// Answered with advice.
    Hint,
    /// Answered with the verdict on a blunder, and with null for any other move.
    Vet { direction: Direction },
}

/// For a search, which cannot answer with an error. A key that moves nothing is no fault.
pub(super) fn logged<T>(result: Result<T, EngineError>) -> Option<T> {
    if let Err(error) = &result
        && !matches!(error, EngineError::Cancelled | EngineError::IllegalMove)
    {
        log::error!("the 2048 engine failed: {error}");
    }
    result.ok()
}

pub(super) fn answer(board: Board, four_in: u32, question: Question) -> Search<Value> {
    Box::new(move |cancelled| {
        let coach = logged(Coach::new(board.side(), four_in))?;
        match question {
            Question::Hint => to_value(logged(coach.advise(&board, cancelled))??).ok(),
            Question::Vet { direction } => to_value(
                logged(coach.judge(&board, direction)).filter(|verdict| verdict.grade == Grade::Blunder),
            )
            .ok(),
        }
    })
}

/// The coach is shown only the board. The new tiles are drawn after it has chosen.
pub(super) fn play<S: Setup>(mut game: Tiles<S>, turn: Turn, in_a_hurry: bool) -> Search<Vec<Step>> {
    Box::new(move |cancelled| {
        let coach = logged(Coach::new(game.board.side(), game.settings.four_in()))?;
        let (mut steps, wanted) = (Vec::new(), if in_a_hurry { MOVES_A_BATCH } else { 1 });
        while (steps.len() < wanted || game.asks_to_go_on())
            && !game.is_over()
            && !cancelled.load(Ordering::Relaxed)
        {
            let step = if game.asks_to_go_on() {
                Step::KeepGoing
            } else if in_a_hurry {
                game.slide(logged(coach.best_move(&game.board))??, &turn)?
            } else {
                game.slide(logged(coach.advise(&game.board, cancelled))??.best, &turn)?
            };
            game.apply(&step).ok()?;
            steps.push(step);
        }
        Some(steps)
    })
}
