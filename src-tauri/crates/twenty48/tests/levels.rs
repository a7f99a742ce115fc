use twenty48::{Goal, levels};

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
