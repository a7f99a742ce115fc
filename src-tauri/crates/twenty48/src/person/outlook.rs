//! The chance that a player reaches their next tile: a logistic model of the board and of their skill so far.

use std::{
    collections::BTreeMap,
    sync::{LazyLock, atomic::AtomicBool},
};

use serde::Serialize;
use ts_rs::TS;

use super::{newton::minimise, push::Position, skill::Skill};
use crate::{Board, Engine, EngineError, Record};

const MEASURES: usize = 17;
/// Every measure, and every product of two.
const TERMS: usize = MEASURES * (MEASURES + 1) / 2;
const STIFFNESS: f64 = 1.0;

/// What the model knows of one position. The first measure is always 1.
#[derive(Clone, Copy, Debug)]
pub struct Situation([f32; MEASURES]);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "Twenty48Outlook")]
pub struct Outlook {
    /// Twice the largest on the board.
    pub tile: u64,
    /// From 0 to 1, and 0 once the game is over.
    pub chance: f32,
}

impl Outlook {
    /// Before each move and after the last, in a game where one new tile in `four_in` is a 4. Each uses only
    /// what came before it.
    pub fn through(record: &Record, four_in: u32) -> Result<Vec<Self>, EngineError> {
        static SHIPPED: LazyLock<BTreeMap<usize, Vec<f32>>> = LazyLock::new(|| {
            serde_json::from_str(include_str!("outlook.json")).expect("the shipped weights are tested")
        });
        let side = record.last.side();
        let weights = SHIPPED.get(&side).ok_or(EngineError::Side(side))?;
        let situations = Situation::through(record, four_in)?.into_iter().enumerate();
        let outlooks = situations.map(|(index, situation)| Self {
            tile: 2 * record.board_at(index).best_tile(),
            chance: situation.map_or(0.0, |situation| chance(weights, &situation.terms())),
        });
        Ok(outlooks.collect())
    }

    /// The weights for one side of board, from situations and whether the next tile was then reached.
    pub fn fit(examples: &[(Situation, bool)]) -> Vec<f64> {
        minimise(&[0.0; TERMS], STIFFNESS, |weights, slope| {
            let weights: Vec<f32> = weights.iter().map(|&weight| weight as f32).collect();
            for (situation, was_reached) in examples {
                let terms = situation.terms();
                let (chance, outcome) = (chance(&weights, &terms), f32::from(u8::from(*was_reached)));
                slope.loss -= f64::from((1.0 - (chance - outcome).abs()).max(f32::EPSILON).ln());
                slope.add(&terms, chance - outcome, chance * (1.0 - chance));
            }
        })
    }
}

impl Situation {
    /// Before each move and after the last. `None` where nothing moves.
    pub fn through(record: &Record, four_in: u32) -> Result<Vec<Option<Self>>, EngineError> {
        let engine = Engine::new(record.last.side(), four_in)?.on_one_thread();
        let (mut skill, mut situations) = (Skill::default(), Vec::with_capacity(record.moves.len() + 1));
        for index in 0..=record.moves.len() {
            let board = record.board_at(index);
            let values = engine.values(&board, crate::Effort::Depth(1), &AtomicBool::new(false))?;
            let position = Position::of(&board);
            situations.push(values.best().map(|_| Self::of(&position, &skill, four_in)));
            if record.is_own(index) {
                skill.see(position, values, record.moves[index].1);
            }
        }
        Ok(situations)
    }

    /// Each measure is about 0 in the middle of a game, and changes by about 1. Each is bounded, so that a
    /// board unlike any that was fitted gets the answer of the nearest that was.
    fn of(position: &Position, skill: &Skill, four_in: u32) -> Self {
        let (board, lines) = (&position.board, &position.lines);
        let (side, top, cells) = (board.side() as f32, board.top_rank(), board.cells().len() as f32);
        let (top_tile, sum) = (board.best_tile() as f32, board.tiles().sum::<u64>() as f32);
        let [loss, loss_when_crowded, small_loss, cornered, habits_kept, odd_moves] = skill.measures();
        let ready = lines.paired.map(u32::count_ones).into_iter().max().unwrap_or(0) / 2;
        Self([
            1.0,
            loss,
            loss_when_crowded,
            small_loss,
            cornered,
            habits_kept,
            odd_moves,
            ((f32::from(top) - (3.0 * side - 3.5)) / (side - 2.0).max(1.5)).clamp(-2.5, 2.5),
            (sum / top_tile).min(2.5) * 2.0 - 3.0,
            (board.free_count() as f32 + ready as f32 + 1.0).ln() - (cells / 3.0).ln(),
            if board.is_cornered() { 0.5 } else { -0.5 },
            (board.chain_sum() as f32 / sum - 0.5) * 2.0,
            (lines.disorder as f32 / cells).min(2.5) * 2.0 - 1.0,
            (board.walled_in(1).count() as f32).min(4.0) / 2.0 - 0.5,
            (cells_tied_up(board) / cells - 0.4) * 4.0,
            (joins_to_go(board) / side).min(3.0) - 1.5,
            (1.0 / four_in as f32).min(0.5) * 2.0 - 0.4,
        ])
    }

    fn terms(&self) -> [f32; TERMS] {
        let mut products = (0..MEASURES).flat_map(|i| (0..=i).map(move |j| self.0[i] * self.0[j]));
        std::array::from_fn(|_| products.next().unwrap_or(0.0))
    }
}

/// Tiles from 16 up take many moves to clear.
fn cells_tied_up(board: &Board) -> f32 {
    board.cells().iter().filter(|&&rank| rank >= 4).count() as f32
}

/// About how many steps part the board from its next tile: how far down the run of halves from the largest
/// tile one must go to find two equal neighbours. A run that ends without them counts as long.
fn joins_to_go(board: &Board) -> f32 {
    let (side, count) = (board.side(), board.cells().len());
    let touch = |a: usize, b: usize| (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side) == 1;
    let of_rank = |rank| (0..count).filter(move |&cell| board.ranks[cell] == rank);
    let mut steps = 0.0;
    for rank in (1..=board.top_rank()).rev() {
        let is_linked = of_rank(rank).any(|cell| of_rank(rank + 1).any(|above| touch(cell, above)));
        steps += if is_linked || rank == board.top_rank() { 0.5 } else { 2.0 };
        match of_rank(rank).count() {
            0 => return steps + f32::from(rank),
            1 => {}
            _ if of_rank(rank).any(|a| of_rank(rank).any(|b| touch(a, b))) => return steps,
            _ => return steps + 2.0,
        }
    }
    steps
}

fn chance(weights: &[f32], terms: &[f32; TERMS]) -> f32 {
    1.0 / (1.0 + (-weights.iter().zip(terms).map(|(weight, term)| weight * term).sum::<f32>()).exp())
}
