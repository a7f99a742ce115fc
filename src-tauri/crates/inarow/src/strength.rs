//! The seven opponents for five in a row.

use std::sync::atomic::AtomicBool;

use rand::{Rng, RngExt, seq::IndexedRandom};

use crate::{
    Board, Engine, Limit, Point, Weights,
    budget::Budget,
    engine::Blur,
    position::{Force, Position},
};

/// Until the board holds this many stones, levels 4 to 6 play by feel, for variety.
const OPENING_STONES: usize = 3;

/// About a second.
const FULL_NODES: u64 = 1_500_000;
/// Too little to weaken it, but a game that beat it once cannot be played again by heart.
const FULL_BLUR: u32 = 4;

/// A player who does not look ahead.
#[derive(Clone, Copy)]
pub(crate) struct Feel {
    /// The chances of noticing the other side's four, and its lesser lines.
    sees_fours: f64,
    sees_lines: f64,
    /// At 1, moves are chosen as often as they tend to be best. Higher is looser.
    looseness: f32,
}

enum Style {
    Feel(Feel),
    /// By the patterns' weights.
    Search {
        nodes: u64,
        blur: u32,
    },
    /// By the network, from the first stone.
    Full,
}

const STYLES: [Style; 7] = [
    Style::Feel(Feel { sees_fours: 0.5, sees_lines: 0.2, looseness: 1.6 }),
    Style::Feel(Feel { sees_fours: 0.94, sees_lines: 0.73, looseness: 0.95 }),
    Style::Feel(Feel { sees_fours: 1.0, sees_lines: 1.0, looseness: 0.3 }),
    Style::Search { nodes: 250, blur: 350 },
    Style::Search { nodes: 1_500, blur: 150 },
    Style::Search { nodes: 40_000, blur: 20 },
    Style::Full,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(u8);

impl Strength {
    /// The strongest that answers at once.
    pub const STRONG: Self = Self(6);

    /// From 1, the weakest, to 7.
    pub fn new(level: u8) -> Option<Self> {
        (1..=STYLES.len()).contains(&level.into()).then_some(Self(level))
    }

    pub const fn level(self) -> u8 {
        self.0
    }

    /// `None` in a finished game, or if cancelled.
    pub fn choose(self, board: &Board, rng: &mut impl Rng, cancel: &AtomicBool) -> Option<Point> {
        Budget::new(Limit::Endless, cancel).still_wanted().filter(|()| board.ending().is_none())?;
        let is_opening = board.stone_count() < OPENING_STONES && board.shape().line() >= 5;
        let mut search = |mut engine: Engine, nodes, width| {
            engine.blur = Blur { seed: rng.random(), width };
            Some(engine.think(board, Limit::Nodes(nodes), cancel)?.best)
        };
        let feel = match STYLES[usize::from(self.0 - 1)] {
            Style::Feel(feel) => feel,
            Style::Search { .. } if is_opening => Feel::ALERT,
            Style::Search { nodes, blur } => {
                return search(Engine::sized_for(Weights::shipped(), nodes), nodes, blur);
            }
            Style::Full => return search(Engine::default(), FULL_NODES, FULL_BLUR),
        };
        board.shape().point(feel.choose(&Position::new(board), rng)?)
    }
}

impl Feel {
    pub(crate) const ALERT: Self = Self { sees_fours: 1.0, sees_lines: 1.0, looseness: 0.8 };
    /// Now and then leaves a four or an open three standing.
    pub(crate) const CARELESS: Self = Self { sees_fours: 0.7, sees_lines: 0.85, looseness: 0.7 };

    pub(crate) fn choose(self, position: &Position, rng: &mut impl Rng) -> Option<usize> {
        if let Some(win) = position.first(position.mover(), Force::Five) {
            return Some(win);
        }
        let faces_four = position.has(position.waiter(), Force::Five);
        let is_watching = rng.random_bool(if faces_four { self.sees_fours } else { self.sees_lines });
        let appeals: Vec<(usize, i32)> = match position.plain_win() {
            Some(win) if is_watching && win.moves == 2 => return Some(win.cell),
            _ if is_watching => position.appeals(position.candidates()).collect(),
            _ => position.selfish_appeals().collect(),
        };
        let top = appeals.iter().map(|&(_, appeal)| appeal).max()?;
        let scale = self.looseness * Weights::APPEAL_UNIT as f32;
        let chosen = appeals.choose_weighted(rng, |&(_, appeal)| ((appeal - top) as f32 / scale).exp());
        chosen.ok().map(|&(cell, _)| cell)
    }
}
