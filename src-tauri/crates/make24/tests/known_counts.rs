use std::ops::RangeInclusive;

use itertools::Itertools;
use make24::{Puzzle, Rules};

fn hands(values: RangeInclusive<u32>, whole: bool) -> impl Iterator<Item = Puzzle> {
    values
        .combinations_with_replacement(4)
        .map(move |cards| Puzzle::new(cards, Rules { target: 24, whole, sums_only: false }).unwrap())
}

#[test]
fn solvable_hands_match_the_published_counts() {
    for (values, all, solvable, solvable_whole) in
        [(1..=13, 1820, 1362, 1346), (2..=14, 1820, 1335, 1322), (1..=10, 715, 566, 556)]
    {
        assert_eq!(hands(values.clone(), false).count(), all);
        assert_eq!(hands(values.clone(), false).filter(Puzzle::is_solvable).count(), solvable);
        assert_eq!(hands(values, true).filter(Puzzle::is_solvable).count(), solvable_whole);
    }
}

#[test]
fn four_in_five_deals_from_a_deck_are_solvable() {
    let ways_to_pick_suits = [1, 4, 6, 4, 1];
    let deals =
        |hand: Puzzle| hand.cards().iter().counts().values().map(|&n| ways_to_pick_suits[n]).product::<u32>();
    let solvable: u32 = hands(1..=13, false).filter(Puzzle::is_solvable).map(deals).sum();
    let all: u32 = hands(1..=13, false).map(deals).sum();
    assert_eq!(format!("{:.3}", 100.0 * f64::from(solvable) / f64::from(all)), "80.457");
}

#[test]
fn every_solution_passes_the_checker_under_its_own_rules() {
    for hand in hands(1..=13, false).chain(hands(1..=13, true)) {
        let solutions = hand.solutions();
        assert_eq!(hand.is_solvable(), !solutions.is_empty());
        for solution in solutions {
            assert!(hand.check(&solution.to_string()).is_ok(), "{solution} for {hand:?}");
        }
    }
}

#[test]
fn exact_fractions_solve_3_3_8_8() {
    let solutions = Puzzle::new(vec![3, 3, 8, 8], Rules::default()).unwrap().solutions();
    assert_eq!(solutions.iter().join(" "), "8/(3-8/3)");
}

#[test]
fn distinct_solutions_match_the_published_counts() {
    for solve in [Puzzle::solutions, Puzzle::unranked_solutions] {
        let counts =
            hands(1..=13, false).map(|hand| (solve(&hand).len(), hand.cards().to_vec())).collect_vec();
        assert_eq!(counts.iter().map(|(count, _)| count).sum::<usize>(), 3017);
        assert_eq!(counts.iter().filter(|(count, _)| *count == 1).count(), 515);
        assert_eq!(counts.into_iter().max(), Some((11, vec![2, 4, 8, 10])));
    }
}

#[test]
fn with_only_plus_and_minus_a_hand_is_solvable_if_some_choice_of_signs_makes_the_target() {
    for (cards, target) in (1..=10u32).combinations_with_replacement(4).cartesian_product([7, 24]) {
        let total = |signs: u32| {
            (0..)
                .zip(&cards)
                .map(|(n, &card)| i64::from(card) * (1 - 2 * i64::from(signs >> n & 1)))
                .sum::<i64>()
        };
        let puzzle = Puzzle::new(cards.clone(), Rules { target, whole: true, sums_only: true }).unwrap();
        let ways = puzzle.solutions();
        let is_solvable = (0..16).any(|signs| total(signs) == target);
        assert_eq!((puzzle.is_solvable(), !ways.is_empty()), (is_solvable, is_solvable), "{cards:?}");
        assert!(ways.iter().all(|way| puzzle.check(&way.to_string()).is_ok()), "{cards:?}");
    }
}
