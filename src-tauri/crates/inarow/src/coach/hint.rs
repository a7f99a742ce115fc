use std::sync::atomic::AtomicBool;

use serde::Serialize;
use ts_rs::TS;

use super::lines::stones_through;
use crate::{
    Board, Engine, Limit, Value, Weights,
    budget::Budget,
    engine::DECIDED,
    position::{Force, Pattern, Position},
};

const NODES: u64 = 300_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "InarowHint")]
pub struct Hint {
    pub theme: Theme,
    /// The stones that the theme is about.
    pub cells: Vec<usize>,
    pub best: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "InarowTheme")]
pub enum Theme {
    WinNow,
    BlockWin,
    /// Proven.
    ForcedWin,
    /// The other side is one move from a threat that cannot be stopped: an open four, or a fork.
    StopOpenThree,
    /// The move threatens along two lines at once.
    MakeDoubleThreat,
    /// Proven.
    HoldDraw,
    Build,
}

/// `None` in a finished game, or if cancelled.
pub fn hint(board: &Board, cancel: &AtomicBool) -> Option<Hint> {
    let mut engine = Engine::sized_for(Weights::shipped(), NODES);
    let limit = if board.shape().is_solvable() { Limit::Endless } else { Limit::Nodes(NODES) };
    let thought = engine.think(board, limit, cancel)?;
    let mut best = board.shape().index(thought.best)?;
    let position = &mut Position::new(board);
    let (me, other) = (position.mover(), position.waiter());
    let (side, wins) = (board.to_move(), thought.value == Some(Value::Win));
    let hint = |theme, cells, best| Some(Hint { theme, cells, best });

    if position.reaches(me, best, Force::Five) {
        return hint(Theme::WinNow, stones_through(board, side, best, 1), best);
    }
    if let Some(five) = position.first(other, Force::Five) {
        let block = if position.reaches(other, best, Force::Five) { best } else { five };
        return hint(Theme::BlockWin, stones_through(board, side.other(), block, 1), block);
    }
    if !wins && let Some(threat) = position.first(other, Force::DoubleFour) {
        // The engine may slip in a four first. A learner is better served by the block, if it holds.
        if !board.shape().is_solvable() && !position.parries().contains(best) {
            let budget = &mut Budget::nodes(NODES / 3, cancel);
            let block = engine.search(position, position.parries(), budget);
            budget.still_wanted()?;
            best = block.filter(|block| block.score > -DECIDED).map_or(best, |block| block.cell);
        }
        return hint(Theme::StopOpenThree, stones_through(board, side.other(), threat, 2), best);
    }
    let least = if board.shape().is_solvable() { Pattern::Four } else { Pattern::OpenThree };
    let is_double = position.patterns(me, best).iter().filter(|&&pattern| pattern >= least).count() > 1;
    let theme = match thought.value {
        _ if is_double && (wins || thought.value.is_none()) => Theme::MakeDoubleThreat,
        Some(Value::Win) => Theme::ForcedWin,
        Some(Value::Draw) => Theme::HoldDraw,
        _ => Theme::Build,
    };
    let mut longest_first = (if is_double { 3 } else { 2 })..usize::from(board.shape().line()).max(4);
    let stones = longest_first
        .find_map(|gaps| Some(stones_through(board, side, best, gaps)).filter(|s| !s.is_empty()));
    hint(theme, stones.unwrap_or_default(), best)
}
