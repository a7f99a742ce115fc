use std::collections::HashSet;

use inarow::{Defence, Puzzle, Ruling, best_defence, daily_puzzles, forced_win, puzzles, rule_on};

use crate::{CANCELLED, GO_ON, five, point, rng};

#[test]
fn there_are_over_two_hundred_different_puzzles_in_every_grade_and_in_order() {
    let boards: HashSet<_> = puzzles().iter().map(|puzzle| puzzle.board().cells().to_vec()).collect();
    assert!(boards.len() >= 200 && boards.len() == puzzles().len());
    assert!(puzzles().is_sorted_by_key(|puzzle| puzzle.wins_in));
    assert!((1..=7).all(|grade| puzzles().iter().any(|puzzle| puzzle.wins_in == grade)));
}

#[test]
fn every_puzzle_is_won_in_its_number_of_moves_against_the_best_defence() {
    for puzzle in puzzles().iter().chain(daily_puzzles()) {
        let mut board = puzzle.board();
        for left in (0..puzzle.wins_in).rev() {
            board = board.after(forced_win(&board, left + 1, &GO_ON).unwrap()[0]).unwrap();
            match best_defence(&board, left, &GO_ON) {
                Some(Defence::Loses(reply)) => board = board.after(reply).unwrap(),
                defence => assert_eq!((defence, left), (None, 0), "{}", puzzle.to_row()),
            }
        }
        assert!(board.ending().is_some());
    }
}

#[test]
fn either_winning_move_passes_and_a_slow_one_does_not() {
    let defence = |last: &str| best_defence(&five(&format!("h8 a1 i8 a15 j8 o1 {last}")), 1, &GO_ON).unwrap();
    assert!(matches!([defence("g8"), defence("k8")], [Defence::Loses(_), Defence::Loses(_)]));
    assert_eq!(defence("l8"), Defence::Escapes(point("k8")));
    assert!(matches!(defence("c3"), Defence::Escapes(_)));
}

#[test]
fn a_quiet_move_passes_if_every_reply_still_loses() {
    let two_forks = five("c3 a8 d3 o8 e4 h1 e5 h15 k11 a15 l11 o1 m12 a1 h8 o15 m13");
    assert!(matches!(best_defence(&two_forks, 3, &GO_ON), Some(Defence::Loses(_))));
    assert_eq!(best_defence(&two_forks, 3, &CANCELLED), None);
}

#[test]
fn the_generator_finds_a_win_of_just_the_length_asked() {
    let mut rng = rng(9);
    let board = (0..100).find_map(|_| Puzzle::find(4, &mut rng)).unwrap().board();
    assert_eq!(forced_win(&board, 4, &GO_ON).unwrap().len(), 7);
    assert_eq!(forced_win(&board, 3, &GO_ON), None);
}

#[test]
fn a_move_fails_only_where_that_is_shown() {
    let ruling = |moves: &str, within| rule_on(&five(moves), within, &GO_ON).unwrap();
    assert!(matches!(ruling("h8 a1 i8 a15 j8 o1 k8", 1), Ruling::Wins(_)));
    // Two forks are too many to stop, however slowly they are used.
    let two_forks = "c3 a8 d3 o8 e4 h1 e5 h15 k11 a15 l11 o1 m12 a1 h8 o15 m13";
    assert!(matches!(ruling(two_forks, 0), Ruling::WinsLater(_, 3)));
    assert!(matches!(ruling("h8 h9 i8 i9 a1 j9 a15", 3), Ruling::Fails(_)), "the other side wins first");
    assert!(matches!(ruling("h8 i9 a1", 3), Ruling::Fails(_)), "every line is tried");
    assert!(matches!(ruling("h8 i9 h9", 9), Ruling::Unproven(_)), "there are too many lines to try");
}
