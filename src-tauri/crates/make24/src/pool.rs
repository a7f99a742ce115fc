use std::sync::LazyLock;

use itertools::Itertools;

use crate::{Card, Difficulty, Puzzle, Rules};

/// Every hand of four playing cards that makes 24, easiest first. Worked out on first use.
pub fn solvable_hands() -> &'static [(Puzzle, Difficulty)] {
    static HANDS: LazyLock<Vec<(Puzzle, Difficulty)>> = LazyLock::new(|| {
        let hands = (1..=Card::KING.into()).combinations_with_replacement(4);
        let puzzles = hands.filter_map(|cards| Puzzle::new(cards, Rules::default()).ok());
        let solvable =
            puzzles.filter_map(|puzzle| puzzle.difficulty().map(|difficulty| (puzzle, difficulty)));
        solvable.sorted_by(|a, b| a.1.seconds.total_cmp(&b.1.seconds)).collect()
    });
    &HANDS
}
