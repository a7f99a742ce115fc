//! The computer's part in a puzzle.

use inarow::bank::Goal;
use inarow::{Board, DefenceRuling, Point, Ruling};

use super::{Attempt, Nudge, Phase, Step};
use crate::play::*;

impl Attempt {
    /// The reply or the hint that is due.
    pub fn search(&self) -> Option<Search<Vec<Step>>> {
        let (sound, goal, moves_left) = (self.sound.clone(), self.goal, self.moves_left);
        let lacks_reason = self.phase == Phase::ToMove && self.hint_steps > 0 && self.nudge.is_none();
        if self.phase == Phase::Hinting || lacks_reason {
            return Some(Box::new(move |cancelled| {
                Some(vec![Step::Nudge(Nudge::find(&sound, goal, moves_left, cancelled)?)])
            }));
        }
        let (shown, tried) = (self.shown.clone(), *self.shown.moves().last()?);
        (self.phase == Phase::Replying).then_some(Box::new(move |cancelled| match goal {
            Goal::Win { .. } => answer_attack(&shown, moves_left.saturating_sub(1), cancelled),
            Goal::Defend => Some(match inarow::rule_on_defence(&sound, tried, cancelled)? {
                DefenceRuling::Holds(block) => vec![Step::Held(block)],
                DefenceRuling::Delays(block) => vec![Step::Reply(block)],
                DefenceRuling::Loses(line) => refute(line)?,
            }),
        }))
    }
}

fn answer_attack(board: &Board, moves_left: u8, cancelled: &AtomicBool) -> Option<Vec<Step>> {
    if let Some(win) = inarow::quickest_win(board, cancelled) {
        return refute(win.points(board.shape()));
    }
    Some(vec![match inarow::rule_on(board, moves_left, cancelled)? {
        Ruling::Wins(point) => Step::Reply(point),
        Ruling::WinsLater(point, moves) => Step::LongerWay(point, moves),
        Ruling::Fails(point) => Step::Escape(point),
        Ruling::Unproven(point) => Step::Doubt(point),
    }])
}

fn refute(line: Vec<Point>) -> Option<Vec<Step>> {
    Some(vec![Step::Escape(*line.first()?), Step::Refutation(line)])
}
