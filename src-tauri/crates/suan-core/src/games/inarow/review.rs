//! A game in a row looked back at, whether it was played here or is a line of an analysis.

use inarow::{Board, MomentKind, MoveJudge, Review as Verdicts, Side};

use super::board::{InarowBoardView, Record, boards};
use super::drill::MissedMove;
use super::{Inarow, LEVEL, Setup};
use crate::games::drill::Problem;
use crate::play::*;

const MOST_MISSED_MOVES_KEPT: usize = 2;

#[derive(Serialize, TS)]
pub(crate) struct InarowReplay {
    board: InarowBoardView,
    squares: Side,
    resigned: Option<Side>,
    out_of_time: Option<Side>,
}

pub(crate) struct Played {
    pub(super) board: Board,
    pub(super) squares: Side,
    /// How many moves were made before play began.
    pub(super) given: usize,
    pub(super) resigned: Option<Side>,
    pub(super) out_of_time: Option<Side>,
}

impl<S: Setup> Reviewed for Inarow<S> {
    type Review = Played;

    fn review(log: &Log) -> Result<Played> {
        let given = Self::new(log.settings::<Self>()?)?.board.moves().len();
        let end = log.line::<Self>()?.end;
        let given = end.swap2.map_or(given, |swap2| swap2.stones(&end.board));
        // A game that ended during Swap2 was lost by neither colour.
        let [resigned, out_of_time] =
            [end.resigned, end.out_of_time].map(|side| side.filter(|_| end.stage().is_none()));
        Ok(Played { board: end.board, squares: end.terms.squares, given, resigned, out_of_time })
    }
}

impl<S: Setup> Measured for Inarow<S> {
    fn notes(log: &Log, _from: u32) -> Result<Vec<Finding>, Mismatch> {
        let Line { end, helped_from, .. } = log.line::<Self>()?;
        let reached = end.level().filter(|_| helped_from.is_none()).unwrap_or(0);
        let track = end.track().filter(|_| end.table().is_some() && end.status().has_progress);
        Ok(Vec::from_iter(
            track.map(|track| Finding::measure(log.end(), format!("{LEVEL}.{track}"), reached)),
        ))
    }
}

impl<S: Setup> Analysed for Inarow<S> {
    fn analyse(log: &Log, cancelled: &AtomicBool) -> Option<Vec<Finding>> {
        let Line { moves, end, helped_from } = log.line::<Self>().ok()?;
        let (played, person) = (Self::review(log).ok()?, end.terms.person);
        let review = inarow::review(&played.board, |_| {}, cancelled)?;
        let helped = helped_from.and_then(|first| moves.get(first)).map_or(&end, |(before, _)| before);
        // With nothing at stake a hint leaves no mark, so no move is known to be the player's own.
        let unhelped = played.given..end.terms.stakes.as_ref().map_or(0, |_| helped.board.moves().len());
        let tries = (review.tries.iter())
            .filter(|each| unhelped.contains(&each.index) && (each.index % 2 == 0) == (person == Side::First))
            .map(|each| {
                Finding::idea(Place { entry: each.index as u32, ..log.end() }, each.idea, each.is_success)
            });
        let missed = played.missed_moves(&review, person, MOST_MISSED_MOVES_KEPT, cancelled)?.into_iter();
        let drills = missed.map(|missed| Finding::attempt(log.end(), MissedMove::ID, missed, Recall::Missed));
        Some(tries.chain(drills).collect())
    }
}

impl Played {
    /// A line that was not played here.
    pub(super) fn of(board: Board, squares: Side) -> Self {
        Self { board, squares, given: 0, resigned: None, out_of_time: None }
    }

    /// The last wins and blocks that `person` missed. `None` if cancelled.
    fn missed_moves(
        &self,
        review: &Verdicts,
        person: Side,
        most: usize,
        cancelled: &AtomicBool,
    ) -> Option<Vec<MissedMove>> {
        let (shape, moves, mut found) = (self.board.shape(), self.board.moves(), Vec::new());
        for moment in review.moments.iter().rev() {
            let (before, played) =
                (boards(&self.board).nth(moment.index)?, shape.index(moves[moment.index])?);
            let is_wanted = matches!(moment.kind, MomentKind::MissedWin | MomentKind::MissedBlock)
                && moment.index >= self.given
                && before.to_move() == person
                && found.len() < most;
            // A review knows how the game went on. A drill does not, and must still see the fault.
            if is_wanted && !MoveJudge::new(&before, cancelled)?.accepts(played, cancelled)? {
                let wins = moment.kind == MomentKind::MissedWin;
                found.push(MissedMove { from: Some(Record::of(&before)), played, wins });
            }
        }
        Some(found)
    }
}

impl Review for Played {
    type Replay = InarowReplay;
    type Verdicts = Verdicts;
    type Advice = ();

    fn replay(&self) -> Result<InarowReplay> {
        let Self { squares, resigned, out_of_time, .. } = *self;
        Ok(InarowReplay { board: InarowBoardView::of(&self.board), squares, resigned, out_of_time })
    }

    fn judge(&self, progress: &mut OnProgress<Verdicts>, cancelled: &AtomicBool) -> Result<Verdicts> {
        let mut review =
            inarow::review(&self.board, |done| progress(done, None), cancelled).ok_or(Error::Cancelled)?;
        review.moments.retain(|moment| moment.index >= self.given);
        Ok(review)
    }

    fn document(&self) -> Result<Option<Box<dyn Document>>> {
        self.tree().map(Analysis::boxed).map(Some)
    }

    fn mistakes(&self, is_second: bool, cancelled: &AtomicBool) -> Result<Vec<MatchSetup>> {
        let (review, side) =
            (self.judge(&mut |_, _| {}, cancelled)?, if is_second { Side::Second } else { Side::First });
        let missed = self.missed_moves(&review, side, usize::MAX, cancelled).ok_or(Error::Cancelled)?;
        Ok(missed.into_iter().map(|missed| MatchSetup::new(MissedMove::ID, missed)).collect())
    }
}
