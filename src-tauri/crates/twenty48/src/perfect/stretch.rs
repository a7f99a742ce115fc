//! Perfect play in the app: every line is followed as far as the next milestone.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::{layer_of, mean_over_new_tiles, milestones::Milestone, standard};
use crate::{
    Board, FOUR_IN,
    packed::{Grid, Packed},
    recent::Recent,
};

/// The moves up to one milestone. What one of them has searched serves the next.
struct Stretch {
    grid: &'static Grid,
    chance_of_four: f32,
    last_layer: usize,
    milestones: [Milestone; 2],
    known: FxHashMap<u64, f32>,
}

/// The points still expected after each of `Direction::ALL`. They are exact with one 4 in ten; with another
/// chance, only as far as the milestone, which is then given too.
/// `None` unless a game of 3×3 can come to boards like this one.
pub(crate) fn points(board: &Board, four_in: u32) -> Option<([Option<f32>; 4], Option<usize>)> {
    static STRETCHES: Recent<(usize, u32), Option<Mutex<Stretch>>> = Recent::new();
    let grid = Grid::of(3).filter(|_| board.side() == 3 && board.best_tile() <= 1024)?;
    let board = Packed::clamped(board);
    let last_layer = Milestone::next_from(layer_of(board));
    let stretch: Arc<_> = STRETCHES.get((last_layer, four_in), || {
        let milestones = [Milestone::shipped(last_layer)?, Milestone::shipped(last_layer + 1)?];
        let (chance_of_four, known) = (1.0 / four_in as f32, FxHashMap::default());
        Some(Mutex::new(Stretch { grid, chance_of_four, last_layer, milestones, known }))
    });
    let mut stretch = stretch.as_ref().as_ref()?.lock().unwrap_or_else(PoisonError::into_inner);
    let mut points = [None; 4];
    for (points, (slid, gained)) in points.iter_mut().zip(grid.slides(board)) {
        if slid != board {
            *points = Some(gained as f32 + stretch.expected(slid, layer_of(board))?);
        }
    }
    Some((points, (four_in != FOUR_IN).then_some(last_layer)))
}

impl Stretch {
    fn expected(&mut self, slid: Packed, layer: usize) -> Option<f32> {
        let standard = standard(slid);
        if let Some(&points) = self.known.get(&standard) {
            return Some(points);
        }
        let points = match layer.checked_sub(self.last_layer) {
            Some(beyond) => self.milestones[beyond].points(standard)?,
            None => {
                mean_over_new_tiles(self.grid, Packed(standard), self.chance_of_four, |next, layers_on| {
                    self.expected(next, layer + layers_on)
                })?
            }
        };
        self.known.insert(standard, points);
        Some(points)
    }
}
