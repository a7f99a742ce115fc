use itertools::Itertools;
use make24::{Puzzle, Rules, fit};

fn puzzle(cards: &[u32], target: i64) -> Puzzle {
    Puzzle::new(cards.to_vec(), Rules { target, whole: false, sums_only: false }).unwrap()
}

fn seconds(cards: &[u32], target: i64) -> f64 {
    puzzle(cards, target).difficulty().unwrap().seconds
}

#[test]
fn stars_run_from_a_plain_sum_to_fractions() {
    assert_eq!(puzzle(&[6, 6, 6, 6], 24).difficulty().unwrap().stars, 1);
    assert_eq!(puzzle(&[1, 3, 4, 6], 24).difficulty().unwrap().stars, 5);
    assert_eq!(puzzle(&[1, 1, 1, 1], 24).difficulty(), None);
}

#[test]
fn the_order_of_the_cards_does_not_matter() {
    assert!([2, 4, 8, 10].into_iter().permutations(4).map(|cards| seconds(&cards, 24)).all_equal());
}

#[test]
fn estimates_beyond_the_data_keep_their_sense() {
    assert!(seconds(&[4, 6], 24) < seconds(&[1, 2, 3, 5], 24));
    assert!(seconds(&[1, 1, 10, 14], 24) < seconds(&[2, 3, 7, 14], 24));
    assert!(seconds(&[1, 2, 3, 4], 10) < seconds(&[3, 6, 25, 50, 75, 100], 952));
}

#[test]
fn the_plainest_solution_comes_first_and_fractions_last() {
    let puzzle = puzzle(&[3, 5, 7, 9], 24);
    let solutions = puzzle.solutions().iter().map(ToString::to_string).collect_vec();
    assert!(!solutions[0].contains(['-', '*', '/']), "{solutions:?}");
    assert_eq!(solutions.last().unwrap(), "(5-7/3)*9");
}

#[test]
fn the_fit_learns_a_pattern_and_not_noise() {
    let hands = (1..=8).combinations_with_replacement(4).map(|cards| puzzle(&cards, 24));
    let hands = hands.filter(Puzzle::is_solvable).collect_vec();
    let patterned = hands.iter().map(|hand| (hand.clone(), hand.difficulty().unwrap().seconds));
    assert!(fit(&patterned.collect_vec()).unwrap().cross_validated > 0.85);
    let noise = hands.into_iter().zip(1u32..).map(|(hand, n)| (hand, f64::from(5 + n * n * n * 7919 % 101)));
    let noise = fit(&noise.take(80).collect_vec()).unwrap();
    assert!(noise.cross_validated < 0.3 && noise.in_sample > 0.5);
}
