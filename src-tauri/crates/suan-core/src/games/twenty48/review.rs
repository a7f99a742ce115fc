//! A game of 2048 looked back at.

use twenty48::{Advice, Aim, Coach, Direction, EngineError, Frame, Record, Review as Verdicts};

use super::Twenty48;
use super::drill::Blunder;
use super::findings::blunders;
use super::setup::Setup;
use super::step::Step;
use crate::games::drill::Problem;
use crate::play::*;

#[derive(Serialize, TS)]
pub(crate) struct Twenty48Replay {
    side: usize,
    four_in: u32,
    /// Before each move, and after the last.
    positions: Vec<Twenty48Frame>,
}

#[derive(Serialize, TS)]
pub(crate) struct Twenty48Frame {
    tiles: Vec<u64>,
    score: u64,
    played: Option<Direction>,
    is_by_coach: bool,
    /// Where the new tile landed after the move.
    dealt: Option<usize>,
}

/// What the coach adds when one position is on show.
#[derive(Serialize, TS)]
#[serde(tag = "type", content = "value", rename_all = "snake_case")]
pub(crate) enum Twenty48Insight {
    /// How play goes on from the better move, and from the faulted one.
    Lines([Vec<Frame>; 2]),
    /// `aim` is of the move that was played.
    Advice { advice: Advice, aim: Option<Aim> },
}

pub(crate) struct Played {
    pub four_in: u32,
    pub record: Record,
    pub first_score: u64,
}

impl<S: Setup> Reviewed for Twenty48<S> {
    type Review = Played;

    fn review(log: &Log) -> Result<Played> {
        Ok(Played::of(&log.line::<Self>()?))
    }
}

impl Played {
    pub(super) fn of<S: Setup>(Line { moves, end, .. }: &Line<Twenty48<S>>) -> Self {
        let slide = |(game, step): &(Twenty48<S>, Step)| match *step {
            Step::Slide(direction, _) => Some(((game.board, direction), false)),
            Step::CoachSlide(direction, _) => Some(((game.board, direction), true)),
            _ => None,
        };
        let first_score = moves.first().map_or(end.score, |(game, _)| game.score);
        let (moves, by_coach) = moves.iter().filter_map(slide).unzip();
        Self {
            four_in: end.settings.four_in(),
            record: Record { moves, by_coach, last: end.board },
            first_score,
        }
    }

    pub(super) fn coach(&self) -> Result<Coach> {
        Coach::new(self.record.last.side(), self.four_in).map_err(refusal)
    }
}

impl Review for Played {
    type Replay = Twenty48Replay;
    type Verdicts = Verdicts;
    /// `None` where the game is over.
    type Advice = Option<Twenty48Insight>;

    fn replay(&self) -> Result<Twenty48Replay> {
        let (record, mut score) = (&self.record, self.first_score);
        let frame = |index| {
            let (board, played) =
                (record.board_at(index), record.moves.get(index).map(|&(_, played)| played));
            let (slide, dealt) = (played.map(|direction| board.slide(direction)), record.new_tile(index));
            let dealt = dealt.map(|tile| tile.cell.into());
            let is_by_coach = played.is_some() && !record.is_own(index);
            let frame = Twenty48Frame { tiles: board.tiles().collect(), score, played, is_by_coach, dealt };
            score += slide.map_or(0, |slide| slide.gained);
            frame
        };
        let positions = (0..=record.moves.len()).map(frame).collect();
        Ok(Twenty48Replay { side: record.last.side(), four_in: self.four_in, positions })
    }

    fn judge(&self, progress: &mut OnProgress<Verdicts>, cancelled: &AtomicBool) -> Result<Verdicts> {
        self.coach()?.review(&self.record, progress, cancelled).map_err(refusal)
    }

    fn advise(&self, index: usize, cancelled: &AtomicBool) -> Result<Option<Twenty48Insight>> {
        let (coach, board) = (self.coach()?, self.record.board_at(index));
        if self.record.is_own(index)
            && let Some(lines) = coach.lines(&board, self.record.moves[index].1).map_err(refusal)?
        {
            return Ok(Some(Twenty48Insight::Lines(lines)));
        }
        let aim = self.record.moves.get(index).map(|&(_, played)| coach.aim(&board, played, None));
        let advice = coach.advise_against(&board, &[], cancelled).map_err(refusal)?;
        Ok(advice.map(|advice| Twenty48Insight::Advice { advice, aim }))
    }

    fn document(&self) -> Result<Option<Box<dyn Document>>> {
        self.tree().map(Analysis::boxed).map(Some)
    }

    fn mistakes(&self, _is_second: bool, cancelled: &AtomicBool) -> Result<Vec<MatchSetup>> {
        let found = blunders(&self.record, &self.judge(&mut |_, _| {}, cancelled)?, self.four_in);
        Ok(found.into_iter().map(|(blunder, _)| MatchSetup::new(Blunder::ID, blunder)).collect())
    }
}

fn refusal(error: EngineError) -> Error {
    if error == EngineError::Cancelled { Error::Cancelled } else { Error::unexpected(error) }
}
