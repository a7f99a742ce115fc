use std::collections::HashMap;

use inarow::{Opening, Side};

use super::*;

#[test]
fn well_known_openings_have_their_numbers_however_they_are_turned() {
    let named = |moves| five(moves).opening().map(|it| (it.is_direct, it.number));
    for (moves, opening) in [
        ("h8 h9 h10", (true, 1)),
        ("h8 h9 j10", (true, 3)),
        ("h8 h9 i9", (true, 4)),
        ("h8 g8 g7 a1 o15", (true, 4)),
        ("h8 h9 h6", (true, 11)),
        ("h8 i9 j10", (false, 1)),
        ("h8 i9 i7", (false, 7)),
        ("h8 g7 i7", (false, 7)),
        ("h8 i9 g7", (false, 11)),
        ("h8 g9 j6", (false, 13)),
    ] {
        assert_eq!(named(moves), Some(opening), "{moves}");
    }
    for moves in ["h8 h9", "h8 h10 i9", "h8 h9 k8", "g8 g9 h9"] {
        assert_eq!(named(moves), None, "{moves}");
    }
}

#[test]
fn every_start_within_the_squares_is_one_of_26() {
    let mut counts: HashMap<Opening, usize> = HashMap::new();
    for (_, second) in five("h8").successors() {
        for opening in second.successors().filter_map(|(_, third)| third.opening()) {
            *counts.entry(opening).or_default() += 1;
        }
    }
    assert_eq!((counts.len(), counts.values().sum()), (26, 8 * 23));
    // An opening whose stones lie on one line is its own mirror image.
    assert_eq!(counts.values().filter(|&&count| count == 4).count(), 6);
}

#[test]
fn a_board_that_was_set_up_or_has_no_centre_has_no_opening() {
    let set_up = Board::set_up(Shape::RENJU, &[point("a1")], &[], Side::First).unwrap();
    let played = ["h8", "h9", "i9"].iter().fold(set_up, |board, name| board.after(point(name)).unwrap());
    assert_eq!(played.opening(), None);
    assert_eq!(play_on(shape(20, 20, 5), "10,10 10,9 11,9").opening(), None);
    assert_eq!(play_on(shape(3, 3, 3), "1,1 1,0 2,0").opening(), None);
}
