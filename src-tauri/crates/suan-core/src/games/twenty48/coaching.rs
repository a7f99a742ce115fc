//! The coach's searches in a live game. The first one unpacks the weights, on its worker thread.

use std::sync::atomic::Ordering;

use twenty48::{Advice, Coach, Direction, EngineError, Grade, Verdict, person::Person};

use super::Twenty48;
use super::setup::Setup;
use super::step::Step;
use crate::play::*;

/// Saved in one write. Few enough that the board is still seen to move.
const MOVES_A_BATCH: usize = 100;

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "Twenty48Question")]
pub(crate) enum Question {
    Hint,
    /// Quick, so that only these moves need vetting.
    Suspects,
    Vet {
        direction: Direction,
    },
}

#[derive(Serialize, TS)]
#[serde(tag = "type", content = "value", rename_all = "snake_case")]
#[ts(rename = "Twenty48Answer")]
pub(crate) enum Answer {
    Hint(Advice),
    /// The moves that may be blunders.
    Suspects(Vec<Direction>),
    /// `None` unless the move is a blunder.
    Vet(Option<Verdict>),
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

impl<S: Setup> Coached for Twenty48<S> {
    type Question = Question;
    type Answer = Answer;

    fn advise(&self, question: Question) -> Result<Search<Answer>> {
        let (board, four_in, recent) = (self.board, self.settings.four_in(), self.recent.clone());
        Ok(Box::new(move |cancelled| {
            let coach = logged(Coach::new(board.side(), four_in))?;
            Some(match question {
                Question::Hint => {
                    let person = Person::typical().adapted(&recent.to_vec());
                    Answer::Hint(logged(coach.advise(&board, &person, cancelled))??)
                }
                Question::Suspects => Answer::Suspects(logged(coach.suspected_blunders(&board))?),
                Question::Vet { direction } => Answer::Vet(
                    logged(coach.judge(&board, direction)).filter(|it| it.grade == Grade::Blunder),
                ),
            })
        }))
    }
}

impl<S: Setup> Autoplay<Step> for Twenty48<S> {
    /// The coach is shown only the board. The new tiles are drawn after it has chosen.
    fn autoplay(&self, &context: &Context, in_a_hurry: bool) -> Search<Vec<Step>> {
        let mut game = self.clone();
        Box::new(move |cancelled| {
            let coach = logged(Coach::new(game.board.side(), game.settings.four_in()))?;
            let (mut steps, wanted) = (Vec::new(), if in_a_hurry { MOVES_A_BATCH } else { 1 });
            while (steps.len() < wanted || game.asks_to_go_on())
                && !game.is_over()
                && !cancelled.load(Ordering::Relaxed)
            {
                let step = if game.asks_to_go_on() {
                    Step::KeepGoing
                } else {
                    let choose = if in_a_hurry { Coach::best_move } else { Coach::careful_move };
                    let direction = logged(choose(&coach, &game.board))??;
                    Step::CoachSlide(direction, game.tile_after(direction, &context)?)
                };
                game.apply(&step).ok()?;
                steps.push(step);
            }
            Some(steps)
        })
    }
}
