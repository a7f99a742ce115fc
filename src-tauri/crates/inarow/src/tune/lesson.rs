//! Positions as the patterns' weights see them.

use itertools::Itertools;

use super::game::{Game, Target};
use crate::{
    Board, Shape,
    position::{CellSet, Position},
};

/// What one position teaches.
pub struct Lesson {
    /// The weights in its evaluation, with how often each counts. Empty if a threat is pending.
    pub(super) terms: Vec<(u16, u16)>,
    pub(super) chance: f32,
    /// The weights in the appeal of each move, the best move first. Empty if all moves lose.
    pub(super) moves: Vec<[u16; 4]>,
}

/// `game` is freestyle.
pub fn lessons(game: &Game) -> Vec<Lesson> {
    let mut lessons = Vec::new();
    let position = &mut Position::new(&Board::new(Shape::FIVE_IN_A_ROW));
    game.replay(position, |position, target| lessons.push(lesson(position, target)));
    lessons
}

fn lesson(position: &Position, Target { chance, best }: Target) -> Lesson {
    let mut lesson = Lesson { terms: Vec::new(), chance, moves: Vec::new() };
    if position.answers().is_none() {
        let counted = position.worth_terms().sorted_unstable().dedup_with_count();
        lesson.terms = counted.map(|(count, place)| (place as u16, count as u16)).collect();
    }
    if let Some(best) = best {
        let terms = position.appeal_terms();
        let cells = std::iter::once(best).chain((position.candidates() - CellSet::of(best)).iter());
        lesson.moves = cells.map(|cell| terms(cell).map(|place| place as u16)).collect();
    }
    lesson
}
