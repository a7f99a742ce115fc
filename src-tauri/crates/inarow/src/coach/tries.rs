//! Where in a game an idea was called for, and whether the player found it.

use std::sync::atomic::AtomicBool;

use super::{
    ForcedWin, Moment, assessment::Assessment, quiet::OPENING_STONES, stones::distance, theme::threat_idea,
    wins::Wins,
};
use crate::{Board, Idea, Value, position::Position};

/// A sound start keeps each stone this near to another, and the first this near to the centre.
const NEAR: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Try {
    /// Of the move, from 0.
    pub index: usize,
    pub idea: Idea,
    pub is_success: bool,
}

/// A key moment is a failure. A win that is kept, and a four or a three that is met, are successes.
/// `boards` and `assessments` are from before each move and after the last.
pub(super) fn tries(
    boards: &[Board],
    assessments: &[Assessment],
    moments: &[Moment],
    cancel: &AtomicBool,
) -> Vec<Try> {
    let (mut tries, mut wins) = (Vec::<Try>::new(), Wins::new(cancel));
    for (index, (board, after)) in boards.iter().zip(assessments.iter().skip(1)).enumerate() {
        let (before, position) = (&assessments[index], &mut Position::new(board));
        let mut add = |idea, is_success| tries.push(Try { index, idea, is_success });
        if let Some(moment) = moments.iter().find(|moment| moment.index == index) {
            add(moment.idea, false);
        } else if before.value == Some(Value::Win) && after.value == Some(Value::Loss) {
            let played = boards[index + 1].played_cells().last();
            let win =
                ForcedWin::name(board, position, &before.line).filter(|win| Some(win.first()) == played);
            let win = win.or_else(|| wins.starting_at(board, played?));
            // A long win is one try, and not one at each of its moves.
            let goes_on = |idea| tries.iter().any(|last| (last.index + 2, last.idea) == (index, idea));
            let was_won = index >= 2 && assessments[index - 2].value == Some(Value::Win);
            let is_long = |idea| matches!(idea, Idea::ByFours | Idea::ByThreats | Idea::ForceForbidden);
            let idea = win.map(|win| win.idea).filter(|&idea| !(goes_on(idea) || (was_won && is_long(idea))));
            tries.extend(idea.map(|idea| Try { index, idea, is_success: true }));
        } else if after.value != Some(Value::Win)
            && position.answers().is_some()
            && let Some(threat) = wins.threat(board)
        {
            add(threat_idea(board.shape(), &threat), true);
        }
    }
    let has_a_start = |board: &&Board| !board.shape().is_small() && boards[0] == Board::new(board.shape());
    if let Some(opening) = boards.get(OPENING_STONES).filter(has_a_start) {
        tries.extend([0, 1].map(|side| start(opening, side, moments)));
    }
    tries
}

fn start(opening: &Board, side: usize, moments: &[Moment]) -> Try {
    let (shape, cells) = (opening.shape(), Vec::from_iter(opening.played_cells()));
    let is_sound = |index: usize| {
        let centre = shape.index(shape.centre()).filter(|_| index == 0);
        cells[..index].iter().copied().chain(centre).any(|cell| distance(shape, cell, cells[index]) <= NEAR)
            && moments.iter().all(|moment| moment.index != index)
    };
    let is_success = (side..cells.len()).step_by(2).all(is_sound);
    Try { index: cells.len() - 2 + side, idea: Idea::SoundStart, is_success }
}
