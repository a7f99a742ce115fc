//! A proven win, with its name and the stones that it is made from.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::lines::{open_four_stones, stones_through, strongest_stones};
use crate::{
    Board, Idea, Side,
    budget::Budget,
    position::{Force, Pattern, Position, Win},
    prover::{Prover, Reach},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "InarowForcedWin")]
pub struct ForcedWin {
    pub side: Side,
    pub idea: Idea,
    /// The winner's stones that its first move builds on.
    pub stones: Vec<usize>,
    /// The winner's move, then alternating replies, to the winning stone.
    pub line: Vec<usize>,
}

impl ForcedWin {
    /// Names `line`, a win for the side to move in `position`. That is `board`, or `board` after a pass.
    pub(crate) fn name(board: &Board, position: &mut Position, line: Vec<usize>) -> Self {
        let (side, first) = ([Side::First, Side::Second][position.mover()], line[0]);
        let patterns = position.patterns(position.mover(), first);
        let count = |least: Pattern| patterns.iter().filter(|&&pattern| pattern >= least).count();
        let (fours, threes) = (count(Pattern::Four), count(Pattern::OpenThree));
        let through = |gaps| stones_through(board, side, first, gaps);
        let open_four = open_four_stones(board, side, first, patterns);
        let idea = match line.len().div_ceil(2) {
            1 if board.shape().is_small() => Idea::Win,
            _ if board.shape().is_small() => Idea::Fork,
            1 => Idea::Four,
            2 if open_four.is_some() => Idea::OpenFour,
            2 => Idea::DoubleFour,
            3 if fours == 1 && threes > 1 => Idea::FourThree,
            _ if is_all_fours(position, &line) => Idea::ByFours,
            3 if threes > 1 => Idea::DoubleThree,
            _ => Idea::ByThreats,
        };
        let stones = match idea {
            Idea::Win | Idea::Four => through(1),
            Idea::OpenFour => open_four.unwrap_or_default(),
            Idea::DoubleFour => through(2),
            _ => strongest_stones(board, side, first, patterns),
        };
        Self { side, idea, stones, line }
    }

    /// Plays `win` out against stubborn replies. `None` if the budget ends before the last stone.
    pub(crate) fn play_out(
        board: &Board,
        position: &mut Position,
        prover: &mut Prover,
        (win, reach): (Win, Reach),
        budget: &mut Budget,
    ) -> Option<Self> {
        let line = prover.line(position, win, reach, budget);
        ends_in_five(position, &line).then(|| Self::name(board, position, line))
    }

    /// The winner's own moves, the last included.
    pub fn moves(&self) -> usize {
        self.line.len().div_ceil(2)
    }
}

/// What each of the mover's own stones in `line` makes.
fn own_moves(position: &mut Position, line: &[usize], force: Force) -> Vec<bool> {
    let mut reach = Vec::new();
    for &cell in line {
        reach.push(position.reaches(position.mover(), cell, force));
        position.place(cell);
    }
    line.iter().for_each(|_| position.undo());
    reach.into_iter().step_by(2).collect()
}

fn is_all_fours(position: &mut Position, line: &[usize]) -> bool {
    own_moves(position, line, Force::Four).into_iter().all(|is_four| is_four)
}

pub(crate) fn ends_in_five(position: &mut Position, line: &[usize]) -> bool {
    line.len() % 2 == 1 && own_moves(position, line, Force::Five).last() == Some(&true)
}
