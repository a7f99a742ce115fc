//! A key moment of a game, with the pattern that it turned on.

use std::sync::atomic::AtomicBool;

use serde::Serialize;
use ts_rs::TS;

use super::{ForcedWin, Hint, Theme, danger::against_attack, explain, theme::threat_idea, wins::Wins};
use crate::{
    Board, Foul, Idea,
    position::{Force, Position},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "InarowMoment")]
pub struct Moment {
    /// Of the move, from 0.
    pub index: usize,
    pub kind: MomentKind,
    /// Whether the win that was missed, or the one that was allowed, is proven.
    pub is_proven: bool,
    pub idea: Idea,
    /// The stones of that idea.
    pub cells: Vec<usize>,
    pub better: Hint,
    /// The other player's best answer to the move, where that forces no win.
    pub reply: Option<Hint>,
    /// The other player's forced win after the move.
    pub loss: Option<ForcedWin>,
    /// The move was a four, and the loss begins with the block that it forced.
    pub is_hasty_four: bool,
    /// With [`MomentKind::Forbidden`], the rule that the move broke.
    pub foul: Option<Foul>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "InarowMomentKind")]
pub enum MomentKind {
    MissedWin,
    MissedBlock,
    LosingMove,
    /// A threat was left standing in a game that no move is seen to save. The better move is a block.
    QuickerLoss,
    /// Black played a forbidden point, which ended the game.
    Forbidden,
}

/// A moment that has been found, and not yet explained.
pub(super) struct Fault {
    pub index: usize,
    pub kind: MomentKind,
    pub is_proven: bool,
    pub better: usize,
    /// The best answer to the move played, and whether it is proven to win.
    pub reply: Option<usize>,
    pub is_lost: bool,
}

impl Fault {
    /// `None` if cancelled.
    pub fn explain(self, board: &Board, played: usize, cancel: &AtomicBool) -> Option<Moment> {
        let Self { index, kind, is_proven, .. } = self;
        let (shape, mut wins, position) = (board.shape(), Wins::new(cancel), Position::new(board));
        let moment = |idea, cells, better| Moment {
            index,
            kind,
            is_proven,
            idea,
            cells,
            better,
            reply: None,
            loss: None,
            is_hasty_four: false,
            foul: None,
        };
        if kind == MomentKind::Forbidden {
            let (foul, better) =
                (board.forbidden(shape.point(played)?)?, explain(board, self.better, cancel)?);
            return Some(Moment { foul: Some(foul.clone()), ..moment(Idea::Forbidden, foul.stones, better) });
        }
        let next = board.after(shape.point(played)?).ok()?;
        let loss = wins.quickest(&next).or_else(|| wins.known(&next, self.reply.filter(|_| self.is_lost)?));
        if kind == MomentKind::MissedWin {
            let better = wins.hint(board, self.better)?;
            return Some(Moment { loss, ..moment(better.idea, better.cells.clone(), better) });
        }
        let mut better = explain(board, self.better, cancel)?;
        let is_block = position.is_threatened() && position.parries().contains(played);
        let is_slow = loss.as_ref().is_none_or(|loss| loss.moves() > 1);
        // Beside a move that loses, what matters about the better one is that it does not.
        match better.theme {
            Theme::StopOpenThree | Theme::StopBrokenThree if is_block && is_slow => {
                (better.theme, better.idea) = (Theme::WhichEnd, Idea::WhichEnd)
            }
            Theme::MakeTwo | Theme::Prepare | Theme::StayClose if loss.is_some() => {
                better = against_attack(board, &position, better)
            }
            _ => {}
        }
        let reply = self.reply.filter(|_| loss.is_none()).and_then(|reply| explain(&next, reply, cancel));
        let (idea, mut cells) = match (&loss, &reply) {
            _ if is_block && is_slow && matches!(better.idea, Idea::WhichEnd | Idea::CounterFour) => {
                (better.idea, better.cells.clone())
            }
            (Some(loss), _) => (threat_idea(shape, loss), loss.stones.clone()),
            (None, Some(reply)) => (reply.idea, reply.cells.clone()),
            (None, None) => (better.idea, Vec::new()),
        };
        cells.retain(|&cell| cell != played);
        let cells = if cells.is_empty() { better.cells.clone() } else { cells };
        let is_four = position.reaches(position.mover(), played, Force::Four);
        let is_hasty_four = is_four && !is_block && is_slow && loss.is_some();
        Some(Moment { reply, loss, is_hasty_four, ..moment(idea, cells, better) })
    }
}
