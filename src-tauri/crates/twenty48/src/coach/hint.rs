//! What the best move achieves, set against the move that the player was about to make.

use std::sync::atomic::AtomicBool;

use serde::Serialize;
use ts_rs::TS;

use super::{
    Benefit, Coach, Grade, Reason, Remark,
    claim::SMALLEST_BIG_TILE,
    scene::Scene,
    trial::{CHECK, Trial, Turn, ingredients, turn_after},
};
use crate::{Board, Direction, Effort, EngineError, Values, person::Person};

/// The loss at which a bar is half as long as the best move's.
const HALF_BAR_LOSS: f32 = 0.02;
/// The engine cannot tell moves apart that are this close, so the one that the lessons teach is chosen.
const TIED_LOSS: f32 = 0.01;
/// Besides the likeliest move, a hint may answer one that the player makes this often.
const TEMPTING: f32 = 0.3;
const AIMED_MOVES: usize = 6;
const SMALLEST_AIM: u64 = 16;
/// A tile is promised only if it comes this often.
const LIKELY: f32 = 0.75;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "Twenty48Advice")]
pub struct Advice {
    pub best: Direction,
    /// Left, right, up and down. `None` where nothing moves.
    pub choices: [Option<Choice>; 4],
    pub why: Explanation,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "Twenty48Choice")]
pub struct Choice {
    pub direction: Direction,
    /// From 0 to 1, and 1 for the best move. Points differ too little to draw.
    pub bar: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "Twenty48Explanation")]
pub enum Explanation {
    /// The player's move would be faulted.
    Against { worse: Direction, reason: Reason },
    /// `also_fine` is the player's move, if it is another and costs little.
    Alone { aim: Aim, also_fine: Option<Direction> },
}

/// What a move does, and what it leads to.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "Twenty48Aim")]
pub struct Aim {
    #[serde(flatten)]
    pub remark: Remark,
    pub next_tile: Option<NextTile>,
}

/// The largest tile that the moves after this one are likely to make.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "Twenty48NextTile")]
pub struct NextTile {
    pub tile: u64,
    pub within: usize,
    pub chance: f32,
}

impl Coach {
    /// A hint for a player who plays like `person`. `None` if the game is over.
    pub fn advise(
        &self,
        board: &Board,
        person: &Person,
        cancel: &AtomicBool,
    ) -> Result<Option<Advice>, EngineError> {
        let mut liked = Vec::from_iter(Direction::ALL.into_iter().zip(person.chances(board)));
        liked.sort_by(|a, b| b.1.total_cmp(&a.1));
        let count = liked.partition_point(|&(_, chance)| chance >= TEMPTING).max(1);
        self.advise_against(board, &Vec::from_iter(liked[..count].iter().map(|&(way, _)| way)), cancel)
    }

    /// A hint that answers the first of the player's `moves` that is at fault, if any is.
    pub fn advise_against(
        &self,
        board: &Board,
        moves: &[Direction],
        cancel: &AtomicBool,
    ) -> Result<Option<Advice>, EngineError> {
        let values = self.engine.values(board, Effort::Hint, cancel)?;
        let Some(taught) = self.taught_move(board, values, moves.first().copied()) else { return Ok(None) };
        let loss = |direction| Some(self.loss(values, values.of(direction)?));
        let fault = moves.iter().find_map(|&worse| Some((worse, self.evidence(board, worse, values)?)));
        let (best, why) = match fault {
            Some((worse, (better, evidence))) => {
                (better, Explanation::Against { worse, reason: evidence.reason })
            }
            None => {
                let is_fine =
                    |&own: &Direction| own != taught && loss(own).map(Grade::suspected) == Some(Grade::Fine);
                let also_fine = moves.first().copied().filter(is_fine);
                (taught, Explanation::Alone { aim: self.aim(board, taught, also_fine), also_fine })
            }
        };
        let choices = Direction::ALL.map(|direction| {
            let behind = (loss(direction)? - loss(best)?).max(0.0);
            Some(Choice { direction, bar: HALF_BAR_LOSS / (HALF_BAR_LOSS + behind) })
        });
        Ok(Some(Advice { best, choices, why }))
    }

    /// Of the best move and those as good, one that takes the largest tile to a corner or leaves it be,
    /// and then the player's `own`.
    fn taught_move(&self, board: &Board, values: Values, own: Option<Direction>) -> Option<Direction> {
        let tied = values.legal().filter(|&(_, points)| self.loss(values, points) <= TIED_LOSS);
        let liking = |direction| {
            let (slid, top) = (board.slid(direction).0, board.top_rank());
            let stays =
                board.cells().iter().zip(slid.cells()).any(|(&before, &after)| before == top && after >= top);
            let tidiness = (slid.anchor().is_some(), slid.top_rank(), stays);
            ((board.best_tile() >= SMALLEST_BIG_TILE).then_some(tidiness), Some(direction) == own)
        };
        let best = tied.max_by(|a, b| liking(a.0).cmp(&liking(b.0)).then(a.1.total_cmp(&b.1)));
        best.map(|(direction, _)| direction)
    }

    /// What a legal move achieves, whether or not it is the best. What sets it apart from `other` comes first.
    pub fn aim(&self, board: &Board, direction: Direction, other: Option<Direction>) -> Aim {
        let mut trial = Trial::new(board, direction, self.engine.four_in(), CHECK);
        self.engine.with_player(board, |player| trial.play_on(AIMED_MOVES, player));
        Aim::of(board, &trial.lines, other)
    }
}

impl Aim {
    /// Of the first move of a line whose new tiles are known: each move, with the board after its tile.
    pub(crate) fn along(board: &Board, line: impl Iterator<Item = (Direction, Board)>) -> Option<Self> {
        let mut turns: Vec<Turn> = Vec::new();
        for (direction, after) in line.take(AIMED_MOVES + 1) {
            let (_, made) = turns.last().map_or(board, |turn| &turn.board).slid(direction);
            turns.push(Turn::new(turns.last(), direction, after, made));
        }
        (!turns.is_empty()).then(|| Self::of(board, &[turns], None))
    }

    /// `lines` all begin with the same move, and there is at least one.
    fn of(board: &Board, lines: &[Vec<Turn>], other: Option<Direction>) -> Self {
        let first = lines[0][0];
        let making = |tile, within| {
            lines.iter().filter(move |line| Benefit::MakeTile { tile }.holds(turn_after(line, within)))
        };
        let tiles = (SMALLEST_AIM.ilog2()..=board.best_tile().ilog2() + 1).rev().map(|rank| 1 << rank);
        let next_tile = tiles.take_while(|&tile| tile > first.made).find_map(|tile| {
            let chance = |within| making(tile, within).count() as f32 / lines.len() as f32;
            let within = (1..=AIMED_MOVES).find(|&within| chance(within) >= LIKELY)?;
            Some(NextTile { tile, within, chance: chance(within) })
        });
        let parts = next_tile.and_then(|NextTile { tile, within, .. }| {
            Some(ingredients(board, making(tile, within).next()?, tile))
        });
        let scene = Scene::new(board, first.direction);
        let remark = scene.alone(other, &parts.unwrap_or_default()).or_next_move(lines);
        Self { remark: if remark.sign.is_some() { remark } else { scene.alone(other, &[]) }, next_tile }
    }
}
