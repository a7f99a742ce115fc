//! A puzzle's hint, as it is stored, and as much of it as the player has asked for.

use inarow::bank::Goal;
use inarow::{Board, ForcedWin, Hint, Idea, Makes, Point, Side, Theme};

use crate::play::*;

/// The idea, then the stones, then the move.
pub(super) const WHOLE_HINT: u8 = 3;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Nudge {
    idea: Idea,
    best: Point,
    /// The forced win that the move begins or stops, and whose it is.
    line: Vec<Point>,
    side: Side,
}

#[derive(Serialize, TS)]
#[ts(rename = "InarowPuzzleHint")]
pub(crate) struct PuzzleHint {
    theme: Theme,
    idea: Idea,
    steps: u8,
    /// From the second step on.
    cells: Vec<usize>,
    makes: Option<Makes>,
    /// From the third step on.
    best: Option<usize>,
    win: Option<ForcedWin>,
    /// The player's own win can be asked for.
    pub has_more: bool,
}

impl Nudge {
    /// `None` if cancelled.
    pub(super) fn find(board: &Board, goal: Goal, moves_left: u8, cancelled: &AtomicBool) -> Option<Self> {
        let Hint { idea, best, win, .. } = match goal {
            Goal::Win { .. } => inarow::attack_hint(board, moves_left, cancelled)?,
            Goal::Defend => {
                inarow::defence_hint(board, cancelled).or_else(|| inarow::hint(board, cancelled))?
            }
        };
        let (side, line) =
            win.map_or((board.to_move(), Vec::new()), |win| (win.side, win.points(board.shape())));
        Some(Self { idea, best: board.shape().point(best)?, line, side })
    }

    pub(super) fn view(&self, board: &Board, steps: u8, is_win_shown: bool) -> Option<PuzzleHint> {
        let (best, is_own) = (
            board.shape().index(self.best).filter(|&cell| board.cells()[cell].is_none())?,
            self.side == board.to_move(),
        );
        let Hint { theme, idea, cells, makes, win, .. } = match ForcedWin::of(board, self.side, &self.line) {
            Some(win) if is_own => Hint::to_win(board, win),
            Some(threat) => Hint::to_defend(board, threat, self.idea, best),
            None => Hint::to_press(board, best),
        };
        let (is_whole, is_hidden) = (steps >= WHOLE_HINT, is_own && !is_win_shown);
        Some(PuzzleHint {
            theme,
            idea,
            steps,
            cells: if steps > 1 { cells } else { Vec::new() },
            makes: (steps > 1).then_some(makes),
            best: is_whole.then_some(best),
            has_more: is_whole && is_hidden && win.as_ref().is_some_and(|win| win.moves() > 1),
            win: win.filter(|_| is_whole && !is_hidden),
        })
    }
}
