//! The 3×3 game, solved: the points that perfect play still expects from every board that can come up.
//! That takes too long and too much memory for the app, which gets every eighth board and works out the rest.

mod milestones;
mod stretch;

use rustc_hash::FxHashMap;
pub(crate) use stretch::points;

use crate::{
    Board, Direction,
    packed::{Grid, Packed},
};

pub struct PerfectPlay {
    grid: &'static Grid,
    chance_of_four: f32,
    /// Boards before their new tile, one for each symmetry, by half the sum of their tiles.
    layers: Vec<FxHashMap<u64, f32>>,
}

impl PerfectPlay {
    /// For a game in which one new tile in `four_in` is a 4.
    pub fn solve(four_in: u32) -> Option<Self> {
        Self::solve_up_to(u32::MAX, four_in)
    }

    /// As if the game ended once the tiles add up to more than `most_sum`.
    fn solve_up_to(most_sum: u32, four_in: u32) -> Option<Self> {
        let grid = Grid::of(3)?;
        let mut game =
            Self { grid, chance_of_four: 1.0 / four_in as f32, layers: vec![FxHashMap::default(); 3] };
        // A first tile, waiting for the second, is like a board after a slide.
        for first in grid.new_tiles(Packed(0)).flatten() {
            game.layers[layer_of(first)].insert(standard(first), 0.0);
        }
        let mut layer = 1;
        while game.layers[layer..].iter().any(|boards| !boards.is_empty()) && layer as u32 <= most_sum / 2 {
            game.layers.resize_with(layer + 3, FxHashMap::default);
            let (earlier, later) = game.layers.split_at_mut(layer + 1);
            for dealt in earlier[layer].keys().flat_map(|&slid| grid.new_tiles(Packed(slid))) {
                for (board, boards) in dealt.into_iter().zip(&mut *later) {
                    let slides = grid.slides(board).into_iter().filter(|&(slid, _)| slid != board);
                    slides.for_each(|(slid, _)| _ = boards.insert(standard(slid), 0.0));
                }
            }
            layer += 1;
        }
        for layer in (1..layer).rev() {
            let mut boards = std::mem::take(&mut game.layers[layer]);
            let later = |next, layers_on: usize| game.layers[layer + layers_on].get(&standard(next)).copied();
            for (&slid, points) in &mut boards {
                *points = mean_over_new_tiles(grid, Packed(slid), game.chance_of_four, later)?;
            }
            game.layers[layer] = boards;
        }
        Some(game)
    }

    pub fn boards(&self) -> usize {
        self.layers.iter().map(FxHashMap::len).sum()
    }

    /// Of a new game.
    pub fn mean_score(&self) -> f32 {
        let worth = |first: Packed| self.expected(first).unwrap_or(0.0);
        let firsts = self.grid.new_tiles(Packed(0));
        firsts.map(|[two, four]| worth(two) + self.chance_of_four * (worth(four) - worth(two))).sum::<f32>()
            / 9.0
    }

    /// The points still expected after a move, its own included. `None` if nothing moves that way, or if
    /// no game of 3×3 comes to this board.
    pub fn points(&self, board: &Board, direction: Direction) -> Option<f32> {
        let slide =
            Some(board.slide(direction)).filter(|slide| board.side() == 3 && slide.board != *board)?;
        Some(slide.gained as f32 + self.expected(Packed::clamped(&slide.board))?)
    }

    /// Of a board before its new tile.
    fn expected(&self, slid: Packed) -> Option<f32> {
        self.layers.get(layer_of(slid))?.get(&standard(slid)).copied()
    }
}

/// The points expected of a board before its new tile. `expected` gives the same for a board one move on,
/// which is one layer further, or two.
#[inline(always)]
fn mean_over_new_tiles(
    grid: &Grid,
    slid: Packed,
    chance_of_four: f32,
    mut expected: impl FnMut(Packed, usize) -> Option<f32>,
) -> Option<f32> {
    let (mut sum, mut cells) = (0.0, 0.0);
    for [with_two, with_four] in grid.new_tiles(slid) {
        for (board, layers_on, share) in [(with_two, 1, 1.0 - chance_of_four), (with_four, 2, chance_of_four)]
        {
            let mut best = 0f32;
            for (next, gained) in grid.slides(board).into_iter().filter(|&(next, _)| next != board) {
                best = best.max(gained as f32 + expected(next, layers_on)?);
            }
            sum += share * best;
        }
        cells += 1.0;
    }
    Some(sum / cells)
}

fn layer_of(board: Packed) -> usize {
    board.tile_sum() as usize / 2
}

/// The least of a 3×3 board's eight turns and mirror images.
#[inline(always)]
fn standard(board: Packed) -> u64 {
    const COLUMN: u64 = 0x000f_000f_000f;
    let mirrored = |bits: u64| (bits & COLUMN) << 8 | bits & COLUMN << 4 | bits >> 8 & COLUMN;
    let flipped = |bits: u64| (bits & 0xffff) << 32 | bits & 0xffff_0000 | bits >> 32;
    let least = |bits: u64| bits.min(mirrored(bits)).min(flipped(bits)).min(flipped(mirrored(bits)));
    least(board.0).min(least(board.transposed().0))
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::NewTile;

    const MOST_SUM: u32 = 14;

    fn plain_points(board: &Board, way: Direction, known: &mut HashMap<Board, f32>) -> Option<f32> {
        let slide = Some(board.slide(way)).filter(|slide| slide.board != *board)?;
        if slide.board.tiles().sum::<u64>() <= MOST_SUM.into() && !known.contains_key(&slide.board) {
            let mut sum = 0.0;
            for cell in slide.board.empty_cells() {
                for (is_four, share) in [(false, 0.9), (true, 0.1)] {
                    let dealt = slide.board.with_tile(NewTile { cell: cell as u8, is_four }).unwrap();
                    let points =
                        Direction::ALL.into_iter().filter_map(|way| plain_points(&dealt, way, known));
                    sum += share * points.fold(0.0, f32::max);
                }
            }
            known.insert(slide.board, sum / slide.board.empty_cells().count() as f32);
        }
        Some(slide.gained as f32 + known.get(&slide.board).unwrap_or(&0.0))
    }

    #[test]
    fn the_milestones_lead_back_to_the_published_score_of_perfect_play() {
        let (grid, mut score) = (Grid::of(3).unwrap(), 0.0);
        let tiles = |board| grid.new_tiles(board).flat_map(|dealt| dealt.into_iter().zip([0.9, 0.1]));
        for (first, share) in tiles(Packed(0)) {
            for (second, other_share) in tiles(first) {
                let mut board = Board::empty(3).unwrap();
                (0..9).for_each(|cell| board.ranks[cell] = second.ranks()[cell / 3 * 4 + cell % 3]);
                let best = points(&board, 10).unwrap().0.into_iter().flatten().fold(0.0, f32::max);
                score += share * other_share / 72.0 * best;
            }
        }
        assert!((score - 5468.49).abs() < 2.0, "{score}");
    }

    #[test]
    fn a_short_game_is_solved_as_a_plain_search_solves_it() {
        let (game, known) = (PerfectPlay::solve_up_to(MOST_SUM, 10).unwrap(), &mut HashMap::new());
        for board in ["2 0 0/0 0 2/0 0 0", "0 0 0/0 4 0/0 2 0", "2 0 0/4 0 2/0 0 0"] {
            let board: Board = board.parse().unwrap();
            for way in Direction::ALL {
                let (fast, plain) = (game.points(&board, way), plain_points(&board, way, known));
                assert_eq!(fast.is_some(), plain.is_some());
                assert!((fast.unwrap_or(0.0) - plain.unwrap_or(0.0)).abs() < 1e-3, "{board} {way:?}");
            }
        }
    }
}
