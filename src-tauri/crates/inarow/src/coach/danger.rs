//! What the other side threatens, and how a move meets that.

use std::sync::atomic::AtomicBool;

use super::{
    ForcedWin, Hint, Makes, Ply, Theme, cell_values,
    defence::{defence_idea, unrefuted},
    quiet::{OPENING_STONES, quiet_theme},
    stones::Stones,
    wins::Wins,
};
use crate::{
    Board, Foul, Idea, Value,
    position::{CellSet, Force, Pattern, Position},
};

pub(super) struct Danger {
    threat: Option<ForcedWin>,
    /// The moves that are not seen to lose.
    pub safe: Vec<usize>,
}

impl Danger {
    /// `likely` is the move to try first.
    pub fn of(board: &Board, wins: &mut Wins, likely: usize, cancel: &AtomicBool) -> Self {
        // So early, "their open two" tells a learner more than the long win behind it.
        let is_far_off =
            |threat: &ForcedWin| threat.idea == Idea::ByThreats && board.stone_count() < OPENING_STONES;
        let Some(threat) = wins.threat(board).filter(|threat| !is_far_off(threat)) else {
            return Self { threat: None, safe: Vec::new() };
        };
        let Some(values) = cell_values(board, cancel) else {
            return Self { safe: unrefuted(board, &threat, likely, cancel), threat: Some(threat) };
        };
        let is_safe = |&cell: &usize| values[cell].is_some_and(|value| value != Value::Loss);
        // A threat that any move stops is none.
        let is_real = values.contains(&Some(Value::Loss));
        Self { threat: is_real.then_some(threat), safe: (0..values.len()).filter(is_safe).collect() }
    }

    /// The safe moves that are easiest to understand: blocks, then other moves that make no four.
    /// Where nothing is safe, the blocks.
    pub fn plainest(&self, position: &Position) -> CellSet {
        let Some(threat) = &self.threat else { return CellSet::default() };
        let (safe, first) = (self.safe.iter().copied().collect::<CellSet>(), CellSet::of(threat.first()));
        let blocks = Some(position.parries()).filter(|blocks| threat.moves() == 2 && !blocks.is_empty());
        let plain = match blocks {
            Some(blocks) => safe & blocks,
            None => safe - position.at_least(position.mover(), Force::Four),
        };
        [plain, safe].into_iter().find(|cells| !cells.is_empty()).or(blocks).unwrap_or(position.legal(first))
    }

    /// The reason for a move that forces no win. `None` if it cannot be played.
    pub fn explain(self, board: &Board, wins: &mut Wins, best: usize) -> Option<Hint> {
        let (shape, position) = (board.shape(), &Position::new(board));
        let ply = Ply::of(shape, &Stones::of(board), position, best);
        let (makes, loss) = (ply.makes, wins.quickest(&board.after(shape.point(best)?).ok()?));
        if let Some(foul) = forbidden_block(board, position) {
            let (theme, idea) = (Theme::BlockForbidden, Idea::Forbidden);
            return Some(Hint { theme, idea, cells: foul.stones, best, makes, win: None, loss });
        }
        let is_forcing = makes < Makes::Block;
        // A move that loses anyway cannot be said to stop a long attack, or to be the right block.
        let safe = if loss.is_some() { &[][..] } else { &self.safe };
        let is_long = |threat: &ForcedWin| {
            threat.moves() > 2
                && matches!(threat.idea, Idea::Fork | Idea::ByFours | Idea::ByThreats | Idea::ForceForbidden)
        };
        let defence = self.threat.filter(|threat| loss.is_none() || !is_long(threat)).and_then(|threat| {
            let is_in_the_way = match threat.moves() {
                1 => position.reaches(position.waiter(), best, Force::Five),
                2 => best == threat.first() || position.parries().contains(best),
                _ => !is_forcing || threat.line.iter().take(3).any(|ply| ply.cell == best),
            };
            let idea = defence_idea(shape, position, &threat, safe);
            let (moves, hint) = (threat.moves(), Hint::to_defend(board, threat, idea, best));
            let theme = match idea {
                Idea::StopFork if moves > 2 => Theme::StopForkEarly,
                Idea::StopFork if is_forcing && !is_in_the_way => Theme::StopForkByThreat,
                Idea::CounterFour if is_forcing => Theme::CounterFour,
                Idea::ByThreats if is_in_the_way => return Some(against_attack(board, position, hint)),
                _ if is_in_the_way => hint.theme,
                // It puts the threat off with one of its own.
                _ => return None,
            };
            Some(Hint { theme, ..hint })
        });
        let hint = defence.or_else(|| {
            let (theme, idea, cells) = quiet_theme(board, position, wins, ply)?;
            Some(Hint { theme, idea, cells, best, makes, win: None, loss: None })
        })?;
        Some(Hint { loss, ..hint })
    }
}

/// The point where White would make five, if Black is to move and has no such point to take.
fn forbidden_block(board: &Board, position: &Position) -> Option<Foul> {
    let blocks = position.at_least(position.waiter(), Force::Five);
    let cell = blocks.first().filter(|_| position.legal(blocks).is_empty())?;
    board.forbidden(board.shape().point(cell)?)
}

/// A long attack is met by blocking a line that it needs, or by building lines to hit back with.
pub(super) fn against_attack(board: &Board, position: &Position, hint: Hint) -> Hint {
    let (stones, side) = (Stones::of(board), board.to_move());
    let making =
        |side, owner, least| stones.making(side, hint.best, position.patterns(owner, hint.best), least);
    let choices = [
        (Theme::StopThreats, making(side.other(), position.waiter(), Pattern::Three)),
        (Theme::HitBack, making(side, position.mover(), Pattern::OpenTwo)),
        (Theme::StopThreats, making(side.other(), position.waiter(), Pattern::Two)),
    ];
    match choices.into_iter().find(|(_, cells)| !cells.is_empty()) {
        Some((theme, cells)) => Hint { theme, cells, ..hint },
        None => hint,
    }
}
