use inarow::swap2::{Choice, Stage};
use itertools::Itertools;

use super::*;

#[test]
fn the_computers_openings_differ_and_leave_no_colour_clearly_better() {
    for shape in [Shape::FIVE_IN_A_ROW, Shape::RENJU] {
        let empty = Board::new(shape);
        let made = (0..4).map(|seed| Stage::PlaceThree.even_stones(&empty, &mut rng(seed), &GO_ON).unwrap());
        let openings = made.collect_vec();
        assert!(openings.iter().all_unique());
        for stones in openings {
            let board = stones.iter().fold(empty.clone(), |board, &point| board.after(point).unwrap());
            // A deeper search than the one that chose it.
            let thought = inarow::Engine::default().think(&board, inarow::Limit::Nodes(400_000), &GO_ON);
            let chance = thought.unwrap().chance.unwrap();
            assert!(stones.len() == 3 && (0.3..0.7).contains(&chance), "{}: {chance}", board.move_list());
        }
    }
}

#[test]
fn the_better_colour_is_taken() {
    for (stage, stones, choice) in [
        (Stage::FirstChoice, "h8 a1 i8", Choice::Black),
        (Stage::FirstChoice, "a1 h8 o15", Choice::White),
        (Stage::LastChoice, "f8 a1 g8 a15 h8", Choice::Black),
        (Stage::LastChoice, "a1 h8 o15 i8 a15", Choice::White),
    ] {
        assert_eq!(stage.best_choice(&five(stones), &GO_ON), Some(choice), "{stones}");
    }
}

#[test]
fn a_cancelled_search_makes_no_opening() {
    assert_eq!(Stage::PlaceTwo.even_stones(&five("h8 h9 h6"), &mut rng(1), &CANCELLED), None);
}
