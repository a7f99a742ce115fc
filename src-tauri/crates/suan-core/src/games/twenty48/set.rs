//! A class's set of 2048: one game, on the same tiles for everyone.

use rand::RngExt;
use rand::rngs::StdRng;
use twenty48::{Board, Direction, FOUR_IN, Motion, NewTile};

use super::game::fixed_tile;
use super::step::Step;
use crate::play::*;

#[derive(Clone)]
pub(super) struct SetGame {
    seed: u32,
    board: Board,
    score: u64,
    moves: u32,
    motions: Vec<Motion>,
}

#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(default)]
pub(super) struct Twenty48Recipe {
    side: usize,
    minutes: u16,
}

impl Default for Twenty48Recipe {
    fn default() -> Self {
        Self { side: 4, minutes: 5 }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Item {
    side: usize,
    seed: u32,
}

#[derive(Serialize, TS)]
pub(super) struct Twenty48Task {
    side: usize,
    tiles: Vec<u64>,
    score: u64,
    moves: u32,
    /// How the last slide moved the tiles of the board before it.
    motions: Vec<Motion>,
}

impl SetGame {
    fn tile(&self, board: &Board, draw: u32) -> Option<NewTile> {
        fixed_tile(board, FOUR_IN, &mut Dice::new(&format!("set.{}", self.seed), draw))
    }
}

impl Task for SetGame {
    type Recipe = Twenty48Recipe;
    type Item = Item;
    /// The opening board.
    type Sheet = Twenty48Task;
    type Action = Direction;
    type Step = Step;
    type View = Twenty48Task;
    type Work = Twenty48Task;

    fn ideas() -> Vec<IdeaEntry> {
        Vec::new()
    }

    fn deal(
        Twenty48Recipe { side, minutes }: Twenty48Recipe,
        chance: &mut StdRng,
    ) -> Result<(Vec<Item>, Option<u32>)> {
        Ok((vec![Item { side, seed: chance.random() }], Some(u32::from(minutes) * 60)))
    }

    fn begin(&Item { side, seed }: &Item) -> Result<Self, Mismatch> {
        let board = Board::empty(side).map_err(|_| Mismatch)?;
        let empty = Self { seed, board, score: 0, moves: 0, motions: Vec::new() };
        let board =
            [0, 1].into_iter().try_fold(board, |board, draw| board.with_tile(empty.tile(&board, draw)?));
        Ok(Self { board: board.ok_or(Mismatch)?, ..empty })
    }

    fn sheet(item: &Item) -> Result<(Twenty48Task, Option<IdeaEntry>), Mismatch> {
        Ok((Self::begin(item)?.view(), None))
    }

    fn decide(&self, direction: Direction) -> Result<Vec<Step>> {
        let slid = Some(self.board.slide(direction).board).filter(|slid| *slid != self.board);
        let tile = slid.and_then(|slid| self.tile(&slid, self.moves + 2));
        Ok(Vec::from_iter(tile.map(|tile| Step::Slide(direction, tile))))
    }

    fn apply(&mut self, step: &Step) -> Result<(), Mismatch> {
        let (direction, tile) = step.slide().ok_or(Mismatch)?;
        let slide =
            Some(self.board.slide(direction)).filter(|slide| slide.board != self.board).ok_or(Mismatch)?;
        self.board = slide.board.with_tile(tile).ok_or(Mismatch)?;
        (self.score, self.moves, self.motions) = (self.score + slide.gained, self.moves + 1, slide.motions);
        Ok(())
    }

    fn outcome(&self) -> ItemOutcome {
        if self.board.can_move() { ItemOutcome::Open } else { ItemOutcome::Played }
    }

    fn score(&self) -> Option<u32> {
        Some(self.score.try_into().unwrap_or(u32::MAX))
    }

    fn view(&self) -> Twenty48Task {
        let Self { board, score, moves, .. } = *self;
        Twenty48Task {
            side: board.side(),
            tiles: board.tiles().collect(),
            score,
            moves,
            motions: self.motions.clone(),
        }
    }

    fn work(item: &Item, steps: &[Step]) -> Result<Twenty48Task, Mismatch> {
        let mut game = Self::begin(item)?;
        steps.iter().try_for_each(|step| game.apply(step)).map(|()| game.view())
    }
}
