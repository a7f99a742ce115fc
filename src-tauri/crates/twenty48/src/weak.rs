//! Players who play like beginners, to train and check the coach on untidy boards.

use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{
    Board, Direction,
    packed::{Grid, Packed},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeakPlayer {
    Random,
    /// Takes the most points now.
    Greedy,
    /// Left or up while it can, then right, and down only if it must.
    CornerHugging,
    /// Keeps its rows and columns in order, but slips one move in ten.
    Noisy,
}

impl WeakPlayer {
    pub const ALL: [Self; 4] = [Self::Random, Self::Greedy, Self::CornerHugging, Self::Noisy];

    /// Plays the 4×4 game that `seed` deals: each board with its move, and then the last board.
    pub fn play(self, seed: u64) -> (Vec<(Board, Direction)>, Board) {
        const FOUR_IN: u32 = 10;
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut board = Board::EMPTY_4X4.dealt(FOUR_IN, &mut rng).dealt(FOUR_IN, &mut rng);
        let mut moves = Vec::new();
        while let Some(direction) = self.choose(&board, &mut rng) {
            moves.push((board, direction));
            board = board.slide(direction).board.dealt(FOUR_IN, &mut rng);
        }
        (moves, board)
    }

    /// `None` if nothing moves, and on 5×5.
    pub(crate) fn choose(self, board: &Board, rng: &mut impl Rng) -> Option<Direction> {
        let (direction, _) = self.slide(Grid::of(board.side())?, Packed::clamped(board), rng)?;
        Some(Direction::ALL[direction])
    }

    /// An index into `Direction::ALL` and the board after that slide. `None` if nothing moves.
    pub(crate) fn slide(self, grid: &Grid, board: Packed, rng: &mut impl Rng) -> Option<(usize, Packed)> {
        let slips = rng.random_ratio(1, 10);
        let legal = grid.slides(board).into_iter().enumerate().filter(|(_, (slid, _))| *slid != board);
        let best = legal.max_by_key(|&(direction, (slid, gained))| {
            let liking = match self {
                Self::Greedy => i64::from(gained),
                Self::CornerHugging => [2, 1, 2, 0][direction],
                Self::Noisy if !slips => -roughness(slid),
                Self::Random | Self::Noisy => 0,
            };
            (liking, rng.random::<u16>())
        });
        best.map(|(direction, (slid, _))| (direction, slid))
    }
}

/// The differences between neighbouring tiles, summed.
fn roughness(board: Packed) -> i64 {
    let tiles = board.ranks().map(|rank| (1i64 << rank) & !1);
    let across = (0..16).filter(|cell| cell % 4 < 3).map(|cell| (tiles[cell] - tiles[cell + 1]).abs());
    across.chain((0..12).map(|cell| (tiles[cell] - tiles[cell + 4]).abs())).sum()
}
