use super::best_of;
use crate::Direction;

/// The solution of a crowded endgame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Joining {
    /// The smallest of the nine large tiles, which a second one like it must join.
    pub tile: u64,
    /// If the next large tile is twice as large, the join counts only beside it, ready to go on.
    pub beside: Option<u64>,
    pub(super) chances: [Option<f32>; 4],
}

impl Joining {
    /// With perfect play that leaves the seven largest tiles where they are. `None` if the move does not.
    pub fn chance(&self, direction: Direction) -> Option<f32> {
        self.chances[direction as usize]
    }

    /// With its chance. `None` if every move shifts a large tile.
    pub fn best(&self) -> Option<(Direction, f32)> {
        best_of(self.chances)
    }
}
