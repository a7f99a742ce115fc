//! Scores for the side to move, and how the table stores them.

pub const INFINITE: i32 = 31_000;
/// The score of a line completed at the root. Each ply further away takes one off.
pub const WIN: i32 = 30_000;
/// Scores beyond this are wins that the search has seen to the end.
pub const DECIDED: i32 = WIN - 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtMost,
    AtLeast,
    Exactly,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub score: i32,
    pub bound: Bound,
    pub depth: f32,
    pub best: Option<usize>,
}

impl Entry {
    const STEPS_IN_A_PLY: f32 = 4.0;

    /// Wins are stored by their distance from the position, which any path to it shares.
    pub fn pack(self, ply: usize) -> [u8; 8] {
        let [a, b] = (shift(self.score, ply as i32) as i16).to_le_bytes();
        let [c, d] = self.best.map_or(u16::MAX, |cell| cell as u16).to_le_bytes();
        [a, b, c, d, (self.depth * Self::STEPS_IN_A_PLY).ceil() as u8, self.bound as u8, 0, 0]
    }

    pub fn unpack([a, b, c, d, depth, bound, ..]: [u8; 8], ply: usize) -> Self {
        let best = u16::from_le_bytes([c, d]);
        Self {
            score: shift(i16::from_le_bytes([a, b]).into(), -(ply as i32)),
            bound: [Bound::AtMost, Bound::AtLeast, Bound::Exactly][usize::from(bound)],
            depth: f32::from(depth) / Self::STEPS_IN_A_PLY,
            best: (best != u16::MAX).then_some(best.into()),
        }
    }

    /// Whether the true score is known to lie beyond `score`, on the side where the stored one is.
    pub fn is_beyond(self, score: i32) -> bool {
        self.bound != if self.score >= score { Bound::AtMost } else { Bound::AtLeast }
    }
}

fn shift(score: i32, plies: i32) -> i32 {
    if score.abs() > DECIDED { score + score.signum() * plies } else { score }
}
