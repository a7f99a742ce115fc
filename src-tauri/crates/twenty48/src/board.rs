use std::ops::RangeInclusive;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::BoardError;

pub(crate) const SIDES: RangeInclusive<usize> = 3..=5;
/// In the usual game, one new tile in this many is a 4.
pub const FOUR_IN: u32 = 10;
/// The same, for each game that the app offers.
pub const CHANCES_OF_A_FOUR: [u32; 3] = [FOUR_IN, 6, 2];
const MOST_CELLS: usize = 25;

/// A square grid of tiles. Cells are numbered from 0, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Board {
    side: u8,
    /// A tile of 2ⁿ is held as n, and an empty cell as 0.
    pub(crate) ranks: [u8; MOST_CELLS],
}

/// The tile that chance adds after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewTile {
    pub cell: u8,
    pub is_four: bool,
}

impl Board {
    pub(crate) const EMPTY_4X4: Self = Self { side: 4, ranks: [0; MOST_CELLS] };

    pub fn empty(side: usize) -> Result<Self, BoardError> {
        if !SIDES.contains(&side) {
            return Err(BoardError::Side { rows: side });
        }
        Ok(Self { side: side as u8, ranks: [0; MOST_CELLS] })
    }

    pub fn side(&self) -> usize {
        self.side.into()
    }

    /// The number in each cell, 0 where it is empty.
    pub fn tiles(&self) -> impl Iterator<Item = u64> + '_ {
        self.cells().iter().map(|&rank| if rank == 0 { 0 } else { 1 << rank })
    }

    pub fn rows(&self) -> Vec<Vec<u64>> {
        self.tiles().collect::<Vec<_>>().chunks(self.side()).map(Vec::from).collect()
    }

    pub fn best_tile(&self) -> u64 {
        self.tiles().max().unwrap_or(0)
    }

    pub fn can_move(&self) -> bool {
        self.legal_moves().contains(&true)
    }

    /// Picks an empty cell and its tile, a 4 once in `four_in` times. `None` on a full board.
    pub fn draw_tile(&self, four_in: u32, rng: &mut impl Rng) -> Option<NewTile> {
        let empty = self.empty_cells().count();
        if empty == 0 {
            return None;
        }
        let is_four = rng.random_range(0..four_in.max(1)) == 0;
        Some(NewTile { cell: self.empty_cells().nth(rng.random_range(0..empty))? as u8, is_four })
    }

    /// `None` if the tile's cell is taken or off the board.
    pub fn with_tile(mut self, tile: NewTile) -> Option<Self> {
        let cell = usize::from(tile.cell);
        if self.cells().get(cell) != Some(&0) {
            return None;
        }
        self.ranks[cell] = if tile.is_four { 2 } else { 1 };
        Some(self)
    }

    /// With a random new tile, if there is room.
    pub fn dealt(self, four_in: u32, rng: &mut impl Rng) -> Self {
        self.draw_tile(four_in, rng).and_then(|tile| self.with_tile(tile)).unwrap_or(self)
    }

    pub(crate) fn top_rank(&self) -> u8 {
        self.cells().iter().copied().max().unwrap_or(0)
    }

    pub(crate) fn cells(&self) -> &[u8] {
        &self.ranks[..self.side() * self.side()]
    }
}
