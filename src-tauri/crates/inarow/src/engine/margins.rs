//! How boldly the search prunes. Scores are in the units of the evaluation, and depths in plies.

use serde::Deserialize;

/// A pair is a constant, and what each ply of depth adds to it.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Margins {
    /// A position this far above beta is not searched.
    pub ahead: (f32, f32),
    /// This far below, it is searched only for fours. Here the depth is squared.
    pub behind: (f32, f32),
    /// This far below alpha, only threats are tried.
    pub futile: (f32, f32),
    /// A pass is tried from this depth.
    pub pass_depth: f32,
    /// How many moves are tried. The last part goes with the depth squared.
    pub breadth: (f32, f32, f32),
    /// A move whose appeal trails the best by more than this, in log odds, is not tried.
    pub most_doubt: (f32, f32),
    /// The depth that a move loses for coming late, and for each unit of doubt.
    pub lateness: f32,
    pub doubt: f32,
    pub root_lateness: f32,
    /// The depth that it gets back on the principal line.
    pub principal: f32,
    /// The depth that these moves use up, where others use a ply.
    pub answer_depth: f32,
    pub three_depth: f32,
    pub four_depth: f32,
    /// Up to this depth, moves that neither build nor block are tried only if all others lose.
    pub narrow_depth: f32,
    /// The share of their usual bonus that killer moves and history get.
    pub experience: f32,
}

impl Margins {
    /// For the patterns' weights.
    pub(super) const PLAIN: Self = Self {
        ahead: (40.0, 55.0),
        behind: (120.0, 90.0),
        futile: (60.0, 90.0),
        pass_depth: 4.0,
        breadth: (3.0, 1.5, 0.2),
        most_doubt: (2.0, 0.5),
        lateness: 0.5,
        doubt: 0.3,
        root_lateness: 0.6,
        principal: 0.75,
        answer_depth: 0.5,
        three_depth: 1.0,
        four_depth: 1.0,
        narrow_depth: 4.0,
        experience: 1.0,
    };
}

/// For the network.
impl Default for Margins {
    fn default() -> Self {
        Self {
            ahead: (15.0, 45.0),
            behind: (170.0, 85.0),
            futile: (65.0, 65.0),
            pass_depth: 6.0,
            breadth: (2.0, 1.5, 0.2),
            most_doubt: (2.6, 0.8),
            lateness: 0.55,
            doubt: 0.4,
            root_lateness: 0.6,
            principal: 1.1,
            answer_depth: 0.35,
            three_depth: 0.7,
            four_depth: 0.7,
            narrow_depth: 5.0,
            experience: 0.3,
        }
    }
}
