//! The solver against a plain search, and its rules of what is one idea.

use std::collections::BTreeSet;

use itertools::Itertools;
use make24::{Merge, Operator, Puzzle, Rules, Table};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

fn puzzle(cards: &[u32], target: i64) -> Puzzle {
    Puzzle::new(cards.to_vec(), Rules { target, whole: false, sums_only: false }).unwrap()
}

/// The plain version: every table that some sequence of merges ends on.
fn endings(table: Table) -> Vec<Table> {
    if table.verdict().is_some() {
        return vec![table];
    }
    let pairs = table.places().iter().positions(Option::is_some).permutations(2);
    pairs
        .cartesian_product(Operator::ALL)
        .filter_map(|(pair, operator)| table.merged(Merge { left: pair[0], operator, right: pair[1] }).ok())
        .flat_map(endings)
        .collect()
}

fn assert_agrees_with_plain_search(puzzle: &Puzzle) {
    let solutions = puzzle.solutions();
    let endings = endings(Table::new(puzzle.clone()));
    let wins = endings.iter().filter_map(|table| table.verdict()?.ok()).unique();
    let ideas: BTreeSet<_> = wins.map(|win| puzzle.idea_index(win)).collect();
    assert_eq!(ideas, (0..solutions.len()).map(Some).collect(), "{puzzle:?}");
    assert_lists_each_idea_once(puzzle);
}

fn assert_lists_each_idea_once(puzzle: &Puzzle) {
    let (solutions, unranked) = (puzzle.solutions(), puzzle.unranked_solutions());
    assert_eq!(solutions.len(), unranked.len(), "{puzzle:?}");
    assert_eq!(puzzle.is_solvable(), !solutions.is_empty());
    assert_eq!(puzzle.difficulty().is_some(), !solutions.is_empty());
    for solution in solutions.iter().chain(&unranked) {
        let text = solution.to_string();
        assert!(puzzle.check(&text).is_ok(), "{text} for {puzzle:?}");
        assert!(!text.starts_with('-') && !text.contains("(-"), "{text}");
    }
    for (index, solution) in solutions.iter().enumerate().take(5) {
        assert_eq!(puzzle.idea_index(solution), Some(index), "{solution} for {puzzle:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(24), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_winning_sequence_of_merges_is_one_listed_idea(
        cards in vec(prop_oneof![1..=4u32, 1..=14u32], 2..=4),
        target in prop_oneof![-2..=3i64, -30..=60i64],
        whole: bool,
    ) {
        assert_agrees_with_plain_search(&Puzzle::new(cards, Rules { target, whole, sums_only: false }).unwrap());
    }

    #[test]
    fn five_cards_list_each_idea_once(cards in vec(1..=13u32, 5), target in -5..=30i64, whole: bool) {
        assert_lists_each_idea_once(&Puzzle::new(cards, Rules { target, whole, sums_only: false }).unwrap());
    }
}

#[test]
fn large_cards_and_targets_stay_exact() {
    let billion = 1_000_000_000;
    for target in [0, 1, 2, -1, 999_999_998_000_000_002, i64::MAX, i64::MIN] {
        assert_agrees_with_plain_search(&puzzle(&[billion, billion - 1, billion - 1, 1], target));
    }
    assert!(puzzle(&[billion, billion - 1, 1], 999_999_999_000_000_001).is_solvable());
    assert!(!puzzle(&[billion, billion - 1, 1], 999_999_999_000_000_002).is_solvable());
}

#[test]
fn six_and_seven_cards_list_each_idea_once() {
    assert_lists_each_idea_once(&puzzle(&[2, 3, 5, 7, 11, 13], 24));
    assert_lists_each_idea_once(&puzzle(&[1, 1, 2, 2, 3, 3], -1));
    assert_lists_each_idea_once(&puzzle(&[1, 1, 1, 1, 1, 2, 13], 24));
    assert_lists_each_idea_once(&puzzle(&[9001, 9002, 9003, 9004, 9005, 9006, 9007], 63_028));
}

#[test]
fn order_grouping_signs_and_idle_cards_make_no_new_idea() {
    for (cards, wordings) in [
        ([3, 6, 7, 8], &["3+6+7+8", "(8+3)+(7+6)"][..]),
        ([1, 2, 5, 9], &["(5-2)*(9-1)", "(2-5)*(1-9)", "-(2-5)*(9-1)"]),
        ([1, 3, 3, 11], &["(11-3)*3*1", "(11/1-3)*3", "3/(1/(11-3))"]),
        ([4, 6, 13, 13], &["4*6+13-13", "(4+13-13)*6", "4*6*13/13", "4/13*(13*6)"]),
    ] {
        let puzzle = puzzle(&cards, 24);
        let idea = |text: &&str| puzzle.idea_index(&puzzle.check(text).unwrap()).unwrap();
        assert!(wordings.iter().map(idea).all_equal(), "{wordings:?}");
    }
}

#[test]
fn a_wrong_answer_is_no_idea() {
    let formula = &puzzle(&[4, 6], 10).solutions()[0];
    assert_eq!(puzzle(&[4, 6], 24).idea_index(formula), None);
    assert_eq!(puzzle(&[3, 7], 10).idea_index(formula), None);
}

#[test]
fn a_saved_puzzle_cannot_pass_the_limits() {
    let mut saved = serde_json::json!(puzzle(&[4, 6], 24));
    assert!(serde_json::from_value::<Puzzle>(saved.clone()).is_ok());
    saved["cards"] = vec![1; 8].into();
    assert!(serde_json::from_value::<Puzzle>(saved).is_err());
}
