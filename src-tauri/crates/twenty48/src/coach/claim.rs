//! What can be said of the moves that follow, and which of it is most worth saying.

use serde::Serialize;
use ts_rs::TS;

use super::trial::{Trial, Turn};
use crate::Board;

/// A claim looks this many moves ahead: numbers that are easy to count.
const HORIZONS: [usize; 12] = [0, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30];
pub(super) const SURVEYED_MOVES: usize = 30;
/// A claim that looks this far ahead is half as easy to see.
const HAZY_MOVES: f32 = 25.0;
/// Each survey must see this much of their mean difference.
const LEAST_SHARE_OF_GAP: f32 = 0.6;
/// A claim counts half if the surveys are this far from their mean.
const DOUBTFUL_DISTANCE: f32 = 0.08;
/// The share of lines in which a tile may be on offer and yet not be made.
const MOST_DECLINED: f32 = 0.15;
const SMALLEST_TILE: u64 = 8;
pub(super) const SMALLEST_BIG_TILE: u64 = 32;

/// Something good, which may or may not follow a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "Twenty48Benefit")]
pub enum Benefit {
    /// Two tiles join into this one, on the move itself or after it.
    MakeTile { tile: u64 },
    /// The game has not ended.
    Survive,
    /// At the end, the largest tile is in a corner and the game goes on.
    HoldCorner { big_tile: u64 },
    /// At the end, at least this many cells are empty.
    HaveRoom { free_cells: usize },
    /// No new tile fills the board.
    AvoidFullBoard,
    /// There are always at least two moves to choose from.
    AvoidForcedMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "Twenty48Claim")]
pub struct Claim {
    #[serde(flatten)]
    pub benefit: Benefit,
    /// Moves after the one that is judged.
    pub within: usize,
    /// Of the benefit with good play: after the better move, then after the played one.
    pub chances: [f32; 2],
}

impl Benefit {
    pub(super) fn holds(self, turn: &Turn) -> bool {
        match self {
            Self::MakeTile { tile } => turn.made & tile != 0,
            Self::Survive => !turn.is_over,
            Self::HoldCorner { .. } => !turn.is_over && turn.board.anchor().is_some(),
            Self::HaveRoom { free_cells } => turn.free_cells >= free_cells,
            Self::AvoidFullBoard => !turn.was_full,
            Self::AvoidForcedMove => !turn.was_forced,
        }
    }

    /// The least difference in chances that a player would feel. Nothing is felt like losing.
    fn least_gap(self) -> f32 {
        if self == Self::Survive { 0.1 } else { 0.22 }
    }

    /// How much it means to a player, and how plainly it is seen on the board.
    fn weight(self) -> f32 {
        match self {
            Self::MakeTile { tile } => (0.05 + 0.15 * tile.ilog2() as f32).min(1.1),
            Self::Survive => 2.2,
            Self::HoldCorner { .. } => 0.7,
            Self::HaveRoom { .. } | Self::AvoidFullBoard => 0.45,
            Self::AvoidForcedMove => 0.45,
        }
    }

    fn horizons(self) -> &'static [usize] {
        match self {
            Self::MakeTile { .. } => &HORIZONS[2..],
            Self::Survive => &HORIZONS,
            Self::HoldCorner { .. } => &[5, 10],
            Self::HaveRoom { .. } | Self::AvoidFullBoard => &[3, 5, 8, 10],
            Self::AvoidForcedMove => &[0, 3],
        }
    }

    fn all(board: &Board) -> impl Iterator<Item = Self> {
        let big_tile = board.best_tile();
        let tiles =
            (SMALLEST_TILE.ilog2()..=big_tile.ilog2() + 1).map(|rank| Self::MakeTile { tile: 1 << rank });
        let rooms = (3..=board.cells().len() / 2).map(|free_cells| Self::HaveRoom { free_cells });
        let corner = (big_tile >= SMALLEST_BIG_TILE).then_some(Self::HoldCorner { big_tile });
        tiles.chain(rooms).chain(corner).chain([Self::Survive, Self::AvoidFullBoard, Self::AvoidForcedMove])
    }
}

impl Claim {
    /// `trials` are of the better move and the played one, and reach `within` moves.
    pub(super) fn measure(benefit: Benefit, within: usize, trials: &[Trial; 2]) -> Self {
        let chances = trials.each_ref().map(|trial| trial.chance(within, |turn| benefit.holds(turn)));
        Self { benefit, within, chances }
    }

    pub fn gap(&self) -> f32 {
        self.chances[0] - self.chances[1]
    }

    pub(super) fn is_clear(&self) -> bool {
        self.gap() >= self.benefit.least_gap()
    }

    /// How far apart two players' counts of the same claim are.
    pub(super) fn distance(&self, other: &Self) -> f32 {
        (self.chances[0] - other.chances[0]).abs().max((self.chances[1] - other.chances[1]).abs())
    }

    /// The claims that all the surveys suggest, with their mean chances: one for each benefit, the most
    /// telling first.
    pub(super) fn candidates(board: &Board, surveys: &[&[Trial; 2]]) -> Vec<Self> {
        let weighed = |benefit, within| {
            let counts = Vec::from_iter(surveys.iter().map(|survey| Self::measure(benefit, within, survey)));
            let mean =
                |side: usize| counts.iter().map(|it| it.chances[side]).sum::<f32>() / counts.len() as f32;
            let claim = Some(Self { benefit, within, chances: [mean(0), mean(1)] }).filter(Self::is_clear)?;
            let force = |(count, survey): (&Self, &&[Trial; 2])| {
                let is_fair = count.gap() >= claim.gap() * LEAST_SHARE_OF_GAP
                    && !count.is_by_choice(survey)
                    && !count.is_outdone(board, survey);
                let doubt = count.distance(&claim) / DOUBTFUL_DISTANCE;
                is_fair.then(|| count.force(survey) / (1.0 + doubt * doubt))
            };
            Some((counts.iter().zip(surveys).map(force).sum::<Option<f32>>()?, claim))
        };
        let most_telling = |benefit: Benefit| {
            benefit
                .horizons()
                .iter()
                .filter_map(|&within| weighed(benefit, within))
                .max_by(|a, b| a.0.total_cmp(&b.0))
        };
        let mut ranked = Vec::from_iter(Benefit::all(board).filter_map(most_telling));
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked.into_iter().map(|(_, claim)| claim).collect()
    }

    /// Players differ in when they merge, so what counts is the difference that is left if the better
    /// move's benefit comes a little sooner or later, and the played move's too.
    fn force(&self, survey: &[Trial; 2]) -> f32 {
        let slack = 1 + self.within / 4;
        let near =
            [self.within.saturating_sub(slack), self.within, (self.within + slack).min(SURVEYED_MOVES)];
        let [better, played] = survey
            .each_ref()
            .map(|trial| near.map(|within| trial.chance(within, |turn| self.benefit.holds(turn))));
        let firm = match self.benefit {
            Benefit::Survive => self.gap(),
            _ => better.into_iter().fold(1.0, f32::min) - played.into_iter().fold(0.0, f32::max),
        };
        (3.0 * firm.max(0.0) + self.gap()) * self.benefit.weight() / (1.0 + self.within as f32 / HAZY_MOVES)
    }

    /// It would be unfair to miss a tile after the played move only by declining to make it.
    pub(super) fn is_by_choice(&self, trials: &[Trial; 2]) -> bool {
        let Benefit::MakeTile { tile } = self.benefit else { return false };
        trials[1].chance(self.within, |turn| turn.offered & tile != 0) - self.chances[1] > MOST_DECLINED
    }

    /// To praise a small tile would mislead if the played move makes a larger one instead.
    fn is_outdone(&self, board: &Board, survey: &[Trial; 2]) -> bool {
        // Only the risk of losing outweighs a new largest tile.
        let [after_better, after_played] = survey.each_ref().map(|trial| trial.lines[0][0].made);
        if after_played & !after_better >= 2 * board.best_tile() {
            return self.benefit != Benefit::Survive;
        }
        let Benefit::MakeTile { tile } = self.benefit else { return false };
        let mut larger = (tile.ilog2() + 1..=board.best_tile().ilog2() + 1).map(|rank| 1 << rank);
        larger.any(|tile| {
            -Self::measure(Benefit::MakeTile { tile }, self.within, survey).gap() > self.gap() / 2.0
        })
    }
}
