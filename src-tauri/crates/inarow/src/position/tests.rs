//! The incremental position against plain versions of itself, on seeded random games.

use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::shape::DIRECTIONS;

const SHAPES: [(u8, u8, u8, bool); 9] = [
    (15, 15, 5, false),
    (9, 8, 5, true),
    (20, 20, 3, false),
    (7, 6, 4, false),
    (6, 7, 4, true),
    (5, 5, 3, true),
    (10, 3, 6, false),
    (9, 9, 6, true),
    (20, 3, 20, true),
];

/// Visits the unfinished positions of games in which moves are also taken back.
fn wander(steps: usize, mut visit: impl FnMut(&Board, &mut Position)) {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    for (width, height, line, exact) in SHAPES {
        let mut boards = vec![Board::new(Shape::new(width, height, line, exact).unwrap())];
        let mut position = Position::new(&boards[0]);
        for _ in 0..steps {
            let board = boards.last().unwrap();
            let cell = position.neighbours().iter().choose(&mut rng).unwrap();
            let next = board.after(board.shape().point(cell).unwrap()).unwrap();
            if next.ending().is_none() && rng.random_bool(0.8) {
                position.place(cell);
                boards.push(next);
            } else if boards.len() > 1 {
                position.undo();
                boards.pop();
            }
            visit(boards.last().unwrap(), &mut position);
        }
    }
}

fn winning_cells(board: &Board, side: crate::Side) -> Vec<usize> {
    let wins = |&cell: &usize| board.winning_line(board.shape().point(cell).unwrap(), side).is_some();
    board.free_cells().filter(wins).collect()
}

#[test]
fn patterns_match_a_plain_reading_of_the_board() {
    wander(80, |board, position| {
        let (shape, sight) = (board.shape(), position.reader.sight as i8);
        for cell in board.free_cells() {
            for (index, direction) in DIRECTIONS.into_iter().enumerate() {
                let stones = |side: usize| -> u64 {
                    let is_set = |&steps: &i8| {
                        let other = shape.step(shape.point(cell).unwrap(), direction, steps);
                        other.is_none_or(|other| {
                            board.cells()[other].is_some_and(|owner| owner as usize == side)
                        })
                    };
                    (-sight..=sight).filter(is_set).map(|steps| 1 << (steps + sight)).sum()
                };
                let [first, second] = [0, 1].map(|side| position.patterns(side, cell)[index] as u8);
                assert_eq!(
                    first | second << 4,
                    position.reader.read_plainly(stones(0), stones(1)),
                    "{board:?}"
                );
            }
        }
    });
}

#[test]
fn the_evaluation_and_the_counts_match_plain_sums() {
    wander(150, |board, position| {
        let worth: i32 = position.worth_terms().map(|place| position.weights[0].at(place)).sum();
        assert_eq!(position.evaluate(), judgement::score(worth));
        assert_eq!(position.key(), Position::new(board).key());
        for (side, force) in
            [(0, Force::OpenThree), (1, Force::Four), (0, Force::DoubleFour), (1, Force::Five)]
        {
            let rank = |cell: usize| position.prospects.cells[cell].crossings[side].rank();
            let cells: Vec<usize> = board.free_cells().filter(|&cell| rank(cell) == force as usize).collect();
            assert_eq!(usize::from(position.count(side, force)), cells.len());
            assert_eq!(position.first(side, force), cells.first().copied());
            let stronger = board.free_cells().filter(|&cell| rank(cell) >= force as usize);
            assert_eq!(position.at_least(side, force), stronger.collect());
        }
    });
}

#[test]
fn fives_and_double_fours_are_those_of_the_rules() {
    wander(60, |board, position| {
        let (me, side) = (position.mover(), board.to_move());
        let wins = winning_cells(board, side);
        assert_eq!(position.at_least(me, Force::Five).iter().collect::<Vec<_>>(), wins);
        if wins.is_empty() {
            for (point, next) in board.successors() {
                let cell = board.shape().index(point).unwrap();
                let made = [Force::Four, Force::DoubleFour].map(|force| position.reaches(me, cell, force));
                let count = winning_cells(&next, side).len();
                assert_eq!(made, [count > 0, count > 1], "{board:?} {point}");
            }
        }
    });
}

#[test]
fn parries_are_exactly_the_moves_that_leave_no_double_four() {
    let mut threats = 0;
    wander(200, |board, position| {
        let other = position.waiter();
        if position.has(other, Force::DoubleFour) && !position.has(other, Force::Five) {
            threats += 1;
            let parries = position.parries();
            for cell in board.free_cells() {
                position.place(cell);
                let is_safe = !position.has(other, Force::DoubleFour);
                position.undo();
                assert_eq!(parries.contains(cell), is_safe, "{board:?} {cell}");
            }
        }
    });
    assert!(threats > 50, "{threats}");
}

#[test]
fn the_shipped_weights_are_the_file_and_not_the_fallback() {
    assert_eq!(Weights::shipped().to_bytes(), include_bytes!("weights.bin"));
}
