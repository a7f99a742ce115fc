use std::sync::atomic::AtomicBool;

use twenty48::{Board, Direction, Goal, Level, Prospect, levels};

fn after(level: &Level, board: Board, earlier_moves: u32, direction: Direction) -> Option<Board> {
    let slid = Some(board.slide(direction).board).filter(|slid| *slid != board)?;
    slid.with_tile(level.new_tile(earlier_moves, &slid)?)
}

/// Tries every line, with nothing pruned.
fn can_be_won(level: &Level, board: Board, moves: u32) -> bool {
    let wins = |next: Board| level.goal.is_met(&next) || can_be_won(level, next, moves + 1);
    moves < level.star_moves[0]
        && Direction::ALL.into_iter().filter_map(|way| after(level, board, moves, way)).any(wins)
}

#[test]
fn the_solver_wins_from_wherever_a_level_can_be_won_and_knows_when_it_cannot() {
    let mut lost = 0;
    for level in levels() {
        let (mut board, limit) = (level.board, level.star_moves[0]);
        for moves in 0..limit {
            match level.solve(&board, moves, &AtomicBool::new(false)).unwrap() {
                Prospect::Wins(line) => {
                    let end = (moves..)
                        .zip(&line)
                        .try_fold(board, |board, (moves, &way)| after(level, board, moves, way));
                    assert!(level.goal.is_met(&end.unwrap()) && moves + line.len() as u32 <= limit);
                }
                Prospect::Lost => {
                    assert!(limit - moves > 7 || !can_be_won(level, board, moves), "level {}", level.id);
                    lost += 1;
                }
                Prospect::NoWayFound => panic!("level {} after {moves} moves", level.id),
            }
            // A player who goes round the directions, and starts with Left.
            let ways = Direction::ALL.into_iter().cycle().skip(moves as usize).take(4);
            match ways.filter_map(|way| after(level, board, moves, way)).find(|next| !level.goal.is_met(next))
            {
                Some(next) => board = next,
                None => break,
            }
        }
    }
    assert!(lost > 20);
}

#[test]
fn every_level_is_won_with_three_stars_by_its_solution_and_no_sooner() {
    assert!(levels().len() >= 30);
    for level in levels() {
        let mut board = level.board;
        for (earlier_moves, &direction) in (0..).zip(&level.solution) {
            assert!(!level.goal.is_met(&board), "level {}", level.id);
            let slid = board.slide(direction).board;
            assert_ne!(slid, board, "level {}", level.id);
            board = slid.with_tile(level.new_tile(earlier_moves, &slid).unwrap()).unwrap();
        }
        assert!(level.goal.is_met(&board), "level {}", level.id);
        assert_eq!(level.stars(level.solution.len() as u32), 3);
    }
}

#[test]
fn levels_are_numbered_in_order_of_grade_and_lose_stars_with_more_moves() {
    assert!(levels().is_sorted_by_key(|level| level.grade));
    for (id, level) in (1..).zip(levels()) {
        assert_eq!(level.id, id);
        assert_eq!(level.star_moves.map(|most| level.stars(most)), [1, 2, 3]);
        assert_eq!(level.stars(level.star_moves[0] + 1), 0);
    }
}

#[test]
fn a_corner_is_not_rescued_by_losing_the_game() {
    let is_rescued = |board: &str| Goal::RescueCorner.is_met(&board.parse().unwrap());
    assert!(is_rescued("2 4 2/4 2 4/0 4 64"));
    assert!(!is_rescued("2 4 2/4 2 4/0 64 4"));
    assert!(!is_rescued("2 4 2/4 2 4/2 4 64"));
}
