//! A move with its reason: the idea, the stones, and the forced win that it starts or stops.

use std::sync::atomic::AtomicBool;

use serde::Serialize;
use ts_rs::TS;

use super::{ForcedWin, Makes, Ply, Theme, danger::Danger, stones::Stones, theme::threat_idea, wins::Wins};
use crate::{Board, Engine, Idea, Limit, Value, budget::Budget, engine::DECIDED, position::Position};

const NODES: u64 = 300_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "InarowHint")]
pub struct Hint {
    pub theme: Theme,
    pub idea: Idea,
    /// The stones that the theme is about.
    pub cells: Vec<usize>,
    pub best: usize,
    pub makes: Makes,
    /// The win that the move begins, or the one that the other side threatens.
    pub win: Option<ForcedWin>,
    /// The other side's win after the move, where even this one loses.
    pub loss: Option<ForcedWin>,
}

impl Hint {
    /// To play the first move of `win`. If that blocks a four and no more, the hint is about the block.
    pub fn to_win(board: &Board, win: ForcedWin) -> Self {
        let (Ply { cell: best, makes, stones, .. }, position) =
            (win.line[0].clone(), &mut Position::new(board));
        let stops_three = !position.double_fours(position.waiter()).is_empty() && makes > Makes::Four;
        position.pass();
        if let Some(four) = ForcedWin::name(board, position, &[best]).filter(|_| win.moves() > 2) {
            let idea = threat_idea(board.shape(), &four);
            return Self { win: Some(win), ..Self::to_defend(board, four, idea, best) };
        }
        let (theme, cells) = match Theme::of_win(&win) {
            Theme::ByThreats if stops_three => {
                let theirs = Stones::of(board).strongest(
                    win.side.other(),
                    best,
                    position.patterns(position.mover(), best),
                );
                (Theme::BlockAndWin, theirs)
            }
            Theme::ByThreats if makes >= Makes::Block => (Theme::QuietWin, stones),
            theme => (theme, win.stones.clone()),
        };
        Self { theme, idea: win.idea, cells, best, makes, win: Some(win), loss: None }
    }

    /// To play `best`, which is proven to win, though not along a line that can be shown.
    pub fn to_press(board: &Board, best: usize) -> Self {
        let Ply { makes, stones: cells, .. } = ply(board, best);
        let (theme, idea) = match makes {
            _ if board.shape().is_small() => (Theme::ForkLater, Idea::Fork),
            Makes::Block => (Theme::BlockAndWin, Idea::ByThreats),
            Makes::Quiet => (Theme::QuietWin, Idea::ByThreats),
            _ => (Theme::ByThreats, Idea::ByThreats),
        };
        Self { theme, idea, cells, best, makes, win: None, loss: None }
    }

    /// To meet `threat` with `best`, which shows `idea`.
    pub fn to_defend(board: &Board, threat: ForcedWin, idea: Idea, best: usize) -> Self {
        let (theme, cells, makes) = (Theme::of_defence(idea), threat.stones.clone(), ply(board, best).makes);
        Self { theme, idea, cells, best, makes, win: Some(threat), loss: None }
    }
}

fn ply(board: &Board, cell: usize) -> Ply {
    Ply::of(board.shape(), &Stones::of(board), &Position::new(board), cell)
}

/// `None` in a finished game, or if cancelled.
pub fn hint(board: &Board, cancel: &AtomicBool) -> Option<Hint> {
    let mut wins = Wins::new(cancel);
    if let Some(win) = wins.quickest(board) {
        return Some(Hint::to_win(board, win));
    }
    let mut engine = Engine::strongest(NODES);
    let limit = if board.shape().is_solvable() { Limit::Endless } else { Limit::Nodes(NODES) };
    let thought = engine.think(board, limit, cancel)?;
    let mut best = board.shape().index(thought.best)?;
    if thought.value == Some(Value::Win) {
        return wins.hint(board, best);
    }
    let (position, danger) = (&mut Position::new(board), Danger::of(board, &mut wins, best, cancel));
    // The engine may slip in a four first. A learner is better served by the block, if it holds.
    let plainest = danger.plainest(position);
    if !plainest.is_empty() && !plainest.contains(best) {
        let block = engine.search(position, plainest, &mut Budget::nodes(NODES / 3, cancel));
        let is_sound =
            |score| score > -DECIDED || board.shape().is_solvable() || !danger.safe.contains(&best);
        best = block.filter(|block| is_sound(block.score)).map_or(best, |block| block.cell);
    }
    let hint = danger.explain(board, &mut wins, best);
    Budget::new(Limit::Endless, cancel).still_wanted().and(hint)
}

/// Names the idea of a move, and its stones. `None` if the cell cannot be played, or if cancelled.
pub fn explain(board: &Board, cell: usize, cancel: &AtomicBool) -> Option<Hint> {
    board.after(board.shape().point(cell)?).ok()?;
    let mut wins = Wins::new(cancel);
    let hint = match wins.starting_at(board, cell) {
        Some(win) => Some(Hint::to_win(board, win)),
        None => Danger::of(board, &mut wins, cell, cancel).explain(board, &mut wins, cell),
    };
    Budget::new(Limit::Endless, cancel).still_wanted().and(hint)
}
