use itertools::Itertools;
use make24::{Merge, Operator, Puzzle, Rules, Table, Technique::*};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use serde_json::json;

fn hand(cards: &[u32]) -> Puzzle {
    Puzzle::new(cards.to_vec(), Rules::default()).unwrap()
}

fn after_one_merge(table: &Table) -> impl Iterator<Item = Table> {
    let pairs = table.places().iter().positions(Option::is_some).permutations(2);
    pairs
        .cartesian_product(Operator::ALL)
        .filter_map(|(pair, operator)| table.merged(Merge { left: pair[0], operator, right: pair[1] }).ok())
}

fn can_win(table: &Table) -> bool {
    table
        .verdict()
        .map_or_else(|| after_one_merge(table).any(|next| can_win(&next)), |verdict| verdict.is_ok())
}

fn hints_win(mut table: Table) -> bool {
    while let Some(hint) = table.hint() {
        assert!(table.puzzle().check(&hint.solution.formula.to_string()).is_ok(), "{hint:?}");
        assert!(hint.solution.steps.iter().any(|step| step.result == hint.step.result), "{hint:?}");
        table = table.merged(hint.merge).unwrap();
        assert_eq!(table.places()[hint.merge.right].as_ref().unwrap().value.to_string(), hint.step.result);
    }
    table.verdict().is_some_and(|verdict| verdict.is_ok())
}

#[test]
fn following_the_hints_solves_every_solvable_hand() {
    for (cards, whole) in (1..=14).combinations_with_replacement(4).cartesian_product([false, true]) {
        let puzzle = Puzzle::new(cards, Rules { target: 24, whole, sums_only: false }).unwrap();
        let table = Table::new(puzzle.clone());
        assert_eq!(table.hint().map(|hint| hint.solution.formula).as_ref(), puzzle.solutions().first());
        assert_eq!(hints_win(table), puzzle.is_solvable(), "{puzzle:?}");
    }
    assert!(hints_win(Table::new(hand(&[2, 3, 5, 7, 11, 13, 13]))));
}

#[test]
fn hints_win_every_hand_from_every_first_merge_that_is_no_dead_end() {
    for cards in (1..=13).combinations_with_replacement(4) {
        for next in after_one_merge(&Table::new(hand(&cards))) {
            assert_eq!(hints_win(next.clone()), can_win(&next), "{next:?}");
        }
    }
}

#[test]
fn a_hint_leads_to_a_wanted_idea_even_where_a_merge_makes_two_piles_equal() {
    for cards in [[1, 3, 4, 7], [2, 2, 4, 7], [2, 4, 6, 8]] {
        let puzzle = hand(&cards);
        let ideas = 0..puzzle.solutions().len();
        for (next, idea) in after_one_merge(&Table::new(puzzle.clone())).cartesian_product(ideas) {
            let is_wanted = |formula: &make24::Formula| puzzle.idea_index(formula) == Some(idea);
            let ends = after_one_merge(&next).flat_map(|table| after_one_merge(&table).collect_vec());
            let is_in_reach = ends.into_iter().any(|end| end.verdict().unwrap().is_ok_and(is_wanted));
            assert_eq!(next.hint_towards(is_wanted).is_some(), is_in_reach, "{next:?}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(24), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn hints_win_from_any_first_merge_that_is_no_dead_end(
        cards in vec(prop_oneof![1..=4u32, 1..=14u32], 4),
        target in prop_oneof![Just(24), -2..=2i64, -30..=60i64],
        whole: bool,
    ) {
        let table = Table::new(Puzzle::new(cards, Rules { target, whole, sums_only: false }).unwrap());
        for next in after_one_merge(&table) {
            prop_assert_eq!(hints_win(next.clone()), can_win(&next), "{:?}", next);
        }
    }

    #[test]
    fn hints_win_from_deeper_in_five_cards(
        cards in vec(1..=9u32, 5),
        target in prop_oneof![Just(24), -2..=2i64],
        choices in vec(any::<prop::sample::Index>(), 2),
    ) {
        let mut table = Table::new(Puzzle::new(cards, Rules { target, whole: false, sums_only: false }).unwrap());
        for choice in choices {
            table = choice.get(&after_one_merge(&table).collect_vec()).clone();
        }
        prop_assert_eq!(hints_win(table.clone()), can_win(&table), "{:?}", table);
    }
}

#[test]
fn a_hint_gives_the_idea_the_merge_and_the_solution() {
    let step = |left, operator, right, result| json!({ "left": left, "operator": operator, "right": right, "result": result });
    assert_eq!(
        json!(Table::new(hand(&[3, 10, 2])).hint()),
        json!({
            "idea": {
                "code": "pair",
                "left": { "value": "8", "place": null },
                "operator": "*",
                "right": { "value": "3", "place": 0 },
                "spare": null,
            },
            "merge": { "left": 1, "operator": "-", "right": 2 },
            "step": step("10", "-", "2", "8"),
            "solution": {
                "formula": "(10-2)*3",
                "techniques": ["factor_pair"],
                "steps": [step("10", "-", "2", "8"), step("8", "*", "3", "24")],
            },
        })
    );
}

#[test]
fn a_plain_sum_comes_first() {
    for cards in (1..=13).combinations_with_replacement(4).filter(|cards| cards.iter().sum::<u32>() == 24) {
        let puzzle = hand(&cards);
        assert_eq!(puzzle.explain(&puzzle.solutions()[0]).techniques, [AddThemUp], "{cards:?}");
    }
}

#[test]
fn the_idea_looks_past_spare_cards() {
    let idea = |cards| json!(Table::new(hand(cards)).hint().unwrap().idea);
    assert_eq!(idea(&[3, 5, 5, 11]), json!({ "code": "sum", "subtracts": false }));
    assert_eq!(idea(&[24, 7, 8]), json!({ "code": "keep", "spare": 1 }));
    let pair = idea(&[3, 8, 13, 13]);
    assert_eq!(
        [&pair["left"]["value"], &pair["right"]["value"], &pair["spare"]],
        [&json!("3"), &json!("8"), &json!(0)]
    );
}

#[test]
fn techniques_follow_from_structure() {
    for (cards, text, techniques) in [
        ([3, 6, 7, 8], "3+6+7+8", &[AddThemUp][..]),
        ([2, 8, 9, 9], "9+9+8-2", &[AddAndSubtract]),
        ([1, 2, 3, 5], "(1+2)*(3+5)", &[FactorPair]),
        ([1, 2, 5, 9], "-(2-5)*(9-1)", &[FactorPair]),
        ([1, 2, 3, 7], "3*7+1+2", &[MultiplyThenAdjust]),
        ([2, 8, 10, 10], "10+10+8/2", &[DivideThenAdjust]),
        ([1, 2, 7, 7], "(7*7-1)/2", &[DivideDown]),
        ([1, 6, 7, 11], "11*1+7+6", &[AddThemUp, TimesOne]),
        ([1, 1, 3, 6], "(1*1+3)*6", &[FactorPair, TimesOne]),
        ([3, 4, 5, 8], "3*8*(5-4)", &[FactorPair, MakeOne]),
        ([5, 5, 11, 12], "11+12+5/5", &[AddThemUp, MakeOne]),
        ([4, 6, 7, 7], "4*6+7-7", &[FactorPair, MakeZero]),
        ([2, 5, 8, 8], "5*8-2*8", &[MultiplyThenAdjust, CommonFactor]),
        ([6, 11, 12, 12], "(11*12+12)/6", &[DivideDown, CommonFactor, BigNumbers]),
        ([1, 5, 5, 5], "(5-1/5)*5", &[Fractions]),
    ] {
        let puzzle = hand(&cards);
        assert_eq!(puzzle.explain(&puzzle.check(text).unwrap()).techniques, techniques, "{text}");
    }
}

#[test]
fn every_solution_has_a_technique_and_ends_on_the_target() {
    for puzzle in (1..=13).combinations_with_replacement(4).map(|cards| hand(&cards)) {
        for solution in puzzle.solutions().iter().map(|formula| puzzle.explain(formula)) {
            assert!(!solution.techniques.is_empty(), "{solution:?}");
            assert_eq!((solution.steps.len(), solution.steps[2].result.as_str()), (3, "24"));
        }
    }
}

#[test]
fn a_formula_of_another_hand_is_not_explained() {
    let solution = hand(&[3, 8]).explain(&hand(&[4, 6]).solutions()[0]);
    assert_eq!((solution.steps.len(), solution.techniques.len()), (0, 0));
}
