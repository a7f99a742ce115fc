use itertools::Itertools;
use serde::Serialize;
use ts_rs::TS;

use super::stones::{OpenLine, Stones};
use crate::{Board, Side, renju::foul};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "InarowThreat")]
pub struct Threat {
    pub side: Side,
    pub kind: ThreatKind,
    pub stones: Vec<usize>,
    /// The empty cells that win, or that make an open three unstoppable.
    pub cells: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "InarowThreatKind")]
pub enum ThreatKind {
    OneToWin,
    /// An open three: one more stone leaves two cells that win.
    TwoToWin,
}

/// Both sides' threats, the urgent ones first. None in a finished game.
pub fn threats(board: &Board) -> Vec<Threat> {
    let mut threats: Vec<Threat> = Vec::new();
    if board.ending().is_some() {
        return threats;
    }
    for side in [Side::First, Side::Second] {
        let lines = Stones::of(board).open_lines(side);
        let lacking = |count: usize| lines.iter().filter(move |line| line.gaps.len() == count);
        let mut add = |kind, stones: &[usize], cell: usize| match threats
            .iter_mut()
            .find(|threat| threat.stones == stones)
        {
            Some(threat) if threat.cells.contains(&cell) => {}
            Some(threat) => threat.cells.push(cell),
            None => threats.push(Threat { side, kind, stones: stones.to_vec(), cells: vec![cell] }),
        };
        lacking(1).for_each(|line| add(ThreatKind::OneToWin, &line.stones, line.gaps[0]));
        let is_in_a_four = |line: &OpenLine| lacking(1).any(|four| line.gaps.contains(&four.gaps[0]));
        let threes: Vec<&OpenLine> = lacking(2).filter(|line| !is_in_a_four(line)).collect();
        for (one, other) in threes.iter().tuple_combinations() {
            // Lines that share a stone and a gap run in the same direction.
            if let Ok(&cell) = one.gaps.iter().filter(|gap| other.gaps.contains(gap)).exactly_one()
                && one.stones.iter().any(|stone| other.stones.contains(stone))
                && (side == Side::Second || foul(board.shape(), board.cells(), cell).is_none())
            {
                let stones = one.stones.iter().chain(&other.stones).copied().sorted().dedup().collect_vec();
                add(ThreatKind::TwoToWin, &stones, cell);
            }
        }
    }
    threats.iter_mut().for_each(|threat| threat.cells.sort_unstable());
    threats.sort_by_key(|threat| threat.kind == ThreatKind::TwoToWin);
    threats
}
