//! One puzzle on the board of five in a row, whichever mode set it: the tries, the replies and the hints.

mod nudge;
mod reply;
mod step;

use inarow::bank::Goal;
use inarow::{Board, ForcedWin, Idea, Point, Shape, Side};

use self::nudge::{Nudge, PuzzleHint, WHOLE_HINT};
pub(crate) use self::step::{Action, Step};
use super::board::{InarowBoardView, boards, free_cell, position};
use super::review::Played;
use crate::play::*;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "InarowPuzzlePhase")]
pub(crate) enum Phase {
    ToMove,
    Hinting,
    Replying,
    Escaped,
    Doubted,
    Solved,
}

#[derive(Serialize, TS)]
pub(crate) struct InarowAttemptView {
    #[serde(flatten)]
    board: InarowBoardView,
    /// The player's side.
    squares: Side,
    goal: Goal,
    phase: Phase,
    moves_left: u8,
    /// How many stones the puzzle starts with.
    given: usize,
    hint: Option<PuzzleHint>,
    /// What the other side does to the move that was tried, from its reply on.
    refutation: Option<ForcedWin>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Attempt {
    given: usize,
    /// Where the player last stood on a right way.
    sound: Board,
    shown: Board,
    pub goal: Goal,
    phase: Phase,
    moves_left: u8,
    /// Hints and misses.
    pub slips: u32,
    pub detours: u32,
    nudge: Option<Nudge>,
    /// How many steps of a hint have been seen in the sound position.
    hint_steps: u8,
    is_win_shown: bool,
    /// The whole win has been paid for, so later hints are free.
    is_paid: bool,
    refutation: Vec<Point>,
}

impl Attempt {
    pub fn new(moves: &[Point], goal: Goal) -> Result<Self, Mismatch> {
        let play = |board: Board, &point| board.after(point).map_err(|_| Mismatch);
        let sound = moves.iter().try_fold(Board::new(Shape::FIVE_IN_A_ROW), play)?;
        let moves_left = if let Goal::Win { moves } = goal { moves } else { 0 };
        let (given, shown, phase) = (moves.len(), sound.clone(), Phase::ToMove);
        let (slips, detours, nudge, hint_steps, is_win_shown, is_paid, refutation) = Default::default();
        Ok(Self {
            given,
            sound,
            shown,
            goal,
            phase,
            moves_left,
            slips,
            detours,
            nudge,
            hint_steps,
            is_win_shown,
            is_paid,
            refutation,
        })
    }

    pub fn is_solved(&self) -> bool {
        self.phase == Phase::Solved
    }

    /// The last move could be neither proven nor refuted, and may be tried again at no cost.
    pub fn is_doubted(&self) -> bool {
        self.phase == Phase::Doubted
    }

    pub fn is_begun(&self) -> bool {
        self.slips > 0 || self.shown.moves().len() > self.given
    }

    /// The puzzle as it was set.
    pub fn start(&self) -> Option<Board> {
        Self::new(&self.sound.moves()[..self.given], self.goal).ok().map(|start| start.sound)
    }

    /// The idea of the win as the player made it.
    pub fn winning_idea(&self) -> Option<Idea> {
        let line = self.is_solved().then(|| &self.shown.moves()[self.given..])?;
        Some(ForcedWin::of(&self.start()?, self.sound.to_move(), line)?.idea)
    }

    pub fn decide(&self, action: Action) -> Result<Step> {
        match (action, self.phase) {
            (Action::Place { number }, Phase::ToMove | Phase::Hinting) => {
                Ok(Step::Person(free_cell(&self.shown, &number)?))
            }
            (Action::Hint, Phase::ToMove) if self.hint_steps == 0 => Ok(Step::AskForHint),
            (Action::Hint, Phase::ToMove) if self.hint_steps < WHOLE_HINT => Ok(Step::NextHint),
            (Action::ShowWin, _) if self.hint().is_some_and(|hint| hint.has_more) => Ok(Step::ShowWin),
            (Action::Retry, Phase::Escaped | Phase::Doubted) => Ok(Step::Retry),
            _ => Err(Error::IllegalAction),
        }
    }

    pub fn apply(&mut self, step: &Step) -> Result<(), Mismatch> {
        self.phase = match *step {
            Step::Plan { ref moves, wins_in } => {
                *self = Self::new(moves, Goal::Win { moves: wins_in })?;
                Phase::ToMove
            }
            Step::Person(point) => {
                self.play(point)?;
                if self.shown.ending().is_some() { Phase::Solved } else { Phase::Replying }
            }
            Step::Reply(point) if self.goal == Goal::Defend => self.go_on(point, 0)?,
            Step::Reply(point) => self.go_on(point, self.moves_left.checked_sub(1).ok_or(Mismatch)?)?,
            Step::LongerWay(point, moves) => {
                self.detours += 1;
                self.go_on(point, moves)?
            }
            Step::Escape(point) => {
                self.slips += 1;
                self.play(point).map(|()| Phase::Escaped)?
            }
            Step::Refutation(ref line) => {
                self.refutation.clone_from(line);
                self.phase
            }
            Step::Doubt(point) => self.play(point).map(|()| Phase::Doubted)?,
            Step::Held(block) => block.map_or(Ok(()), |point| self.play(point)).map(|()| Phase::Solved)?,
            Step::Retry => {
                (self.shown, self.refutation) = (self.sound.clone(), Vec::new());
                Phase::ToMove
            }
            Step::AskForHint => Phase::Hinting,
            Step::Hint(_) => {
                (self.hint_steps, self.slips) = (WHOLE_HINT, self.slips + 1);
                Phase::ToMove
            }
            Step::Nudge(ref nudge) => {
                self.slips += u32::from(self.hint_steps == 0 && !self.is_paid);
                (self.nudge, self.hint_steps) = (Some(nudge.clone()), self.hint_steps.max(1));
                Phase::ToMove
            }
            Step::NextHint => {
                self.hint_steps = WHOLE_HINT.min(self.hint_steps + 1);
                self.phase
            }
            // It gives away as much as a hint at each later move would.
            Step::ShowWin => {
                self.slips += if self.is_paid { 0 } else { self.moves_left.saturating_sub(1).into() };
                (self.is_win_shown, self.is_paid) = (true, true);
                self.phase
            }
        };
        Ok(())
    }

    fn play(&mut self, point: Point) -> Result<(), Mismatch> {
        self.shown = self.shown.after(point).map_err(|_| Mismatch)?;
        Ok(())
    }

    fn go_on(&mut self, reply: Point, moves_left: u8) -> Result<Phase, Mismatch> {
        self.play(reply)?;
        (self.sound, self.moves_left) = (self.shown.clone(), moves_left);
        (self.nudge, self.hint_steps, self.is_win_shown) = (None, 0, false);
        Ok(Phase::ToMove)
    }

    fn hint(&self) -> Option<PuzzleHint> {
        let nudge = self.nudge.as_ref().filter(|_| self.phase == Phase::ToMove)?;
        nudge.view(&self.sound, self.hint_steps, self.is_win_shown)
    }

    pub fn view(&self) -> InarowAttemptView {
        let (Self { goal, phase, moves_left, given, .. }, squares) = (self, self.sound.to_move());
        let tried =
            self.shown.moves().get(self.sound.moves().len()).and_then(|&point| self.sound.after(point).ok());
        let tried = tried.filter(|_| !self.refutation.is_empty());
        InarowAttemptView {
            board: InarowBoardView::of(&self.shown),
            squares,
            goal: *goal,
            phase: *phase,
            moves_left: *moves_left,
            given: *given,
            hint: self.hint(),
            refutation: tried.and_then(|tried| ForcedWin::of(&tried, squares.other(), &self.refutation)),
        }
    }

    pub fn positions(&self) -> Vec<Position> {
        boards(&self.sound).skip(self.given).map(|board| position(&board)).collect()
    }

    pub fn played(self) -> Played {
        Played {
            squares: self.sound.to_move(),
            given: self.given,
            board: self.shown,
            resigned: None,
            out_of_time: None,
        }
    }
}
