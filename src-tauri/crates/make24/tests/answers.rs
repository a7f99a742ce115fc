use make24::{Fault, Merge, MergeError, Operator, Puzzle, Rules, SyntaxCause, Table};
use proptest::{prelude::*, test_runner::RngSeed};

const WHOLE: Rules = Rules { target: 24, whole: true, sums_only: false };

fn puzzle(cards: &[u32]) -> Puzzle {
    Puzzle::new(cards.to_vec(), Rules::default()).unwrap()
}

#[test]
fn every_typed_answer_gets_its_verdict() {
    let rows: Vec<_> =
        include_str!("typed-answers.tsv").lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(rows.len(), 36);
    for row in rows {
        let [typed, cards, expected] = *row.split('\t').collect::<Vec<_>>() else { panic!("{row}") };
        let cards: Vec<u32> = cards.split(' ').map(|card| card.parse().unwrap()).collect();
        let verdict = match puzzle(&cards).check(typed) {
            Ok(_) => "ok".into(),
            Err(fault) => serde_json::to_value(fault).unwrap()["code"].clone(),
        };
        assert_eq!(verdict, expected, "{typed}");
    }
}

#[test]
fn a_card_left_out_or_used_twice_is_named() {
    let fault = |text| puzzle(&[1, 2, 4, 6]).check(text).unwrap_err();
    assert_eq!(fault("4*6*1"), Fault::WrongCards { unused: vec![2], repeated: vec![], foreign: vec![] });
    assert_eq!(
        fault("4*6*(2-1)*1"),
        Fault::WrongCards { unused: vec![], repeated: vec![1], foreign: vec![] }
    );
    assert_eq!(fault("4*6*(2-9)"), Fault::WrongCards { unused: vec![1], repeated: vec![], foreign: vec![9] });
}

#[test]
fn more_than_24_zero_and_a_near_miss_are_wrong_values_with_the_value() {
    for (cards, text, value) in
        [([5, 5, 7, 8], "5+5+7+8", "25"), ([3; 4], "3+3-3-3", "0"), ([1, 3, 8, 13], "3*8-1/13", "311/13")]
    {
        assert_eq!(puzzle(&cards).check(text), Err(Fault::WrongValue { value: value.into(), target: 24 }));
    }
}

#[test]
fn each_malformed_formula_names_its_cause() {
    for (text, cause) in [
        (" ", SyntaxCause::Empty),
        ("2³*3", SyntaxCause::UnknownSymbol { symbol: '³' }),
        ("1+2*-4", SyntaxCause::MissingNumber),
        ("1 2", SyntaxCause::MissingSign),
        ("(1+2]*4", SyntaxCause::Brackets),
        ("1+2)*4", SyntaxCause::Brackets),
        ("12/1(4-2)", SyntaxCause::AmbiguousDivision),
        ("12/(4-2)1", SyntaxCause::AmbiguousDivision),
        ("12*(4-2)*1=25", SyntaxCause::Equation),
    ] {
        assert_eq!(puzzle(&[1, 2, 4, 12]).check(text), Err(Fault::Syntax { cause }), "{text}");
    }
}

#[test]
fn an_answer_may_be_200_characters_long() {
    assert!(puzzle(&[4, 6]).check(&format!("{:　<200}", "4*6")).is_ok());
    assert_eq!(puzzle(&[4, 6]).check(&format!("{:201}", "4*6")), Err(Fault::TooLong { limit: 200 }));
}

#[test]
fn the_letter_a_is_the_ace_of_the_hand() {
    assert!(puzzle(&[14, 10]).check("A+10").is_ok());
    assert!(puzzle(&[1, 14, 9]).check("A+14+9").is_ok());
}

#[test]
fn whole_numbers_only_refuses_fractions_and_negatives_along_the_way() {
    let check = |cards: &[u32], text| Puzzle::new(cards.to_vec(), WHOLE).unwrap().check(text).map(drop);
    assert_eq!(check(&[3, 3, 8, 8], "8/(3-8/3)"), Err(Fault::NotWhole { value: "8/3".into() }));
    assert_eq!(check(&[1, 2, 12, 13], "1-2+12+13"), Err(Fault::NotWhole { value: "-1".into() }));
    assert_eq!(check(&[1, 1, 4, 6], "1-1+4*6"), Ok(()));
}

#[test]
fn merging_keeps_exact_results_and_judges_the_last_pile() {
    let merge = |table: Table, left, operator, right| table.merged(Merge { left, operator, right }).unwrap();
    let table = merge(Table::new(puzzle(&[3, 3, 8, 8])), 2, Operator::Divide, 0);
    assert_eq!(table.places()[0].as_ref().unwrap().value.to_string(), "8/3");
    assert_eq!(table.verdict(), None);
    let table = merge(merge(table, 1, Operator::Subtract, 0), 3, Operator::Divide, 0);
    assert_eq!(table.verdict().unwrap().unwrap().to_string(), "8/(3-8/3)");
}

#[test]
fn a_merge_needs_two_piles_and_no_division_by_zero() {
    let table = Table::new(puzzle(&[2, 2, 3]))
        .merged(Merge { left: 0, operator: Operator::Subtract, right: 1 })
        .unwrap();
    let divide = |left, right| table.merged(Merge { left, operator: Operator::Divide, right }).unwrap_err();
    assert_eq!(divide(2, 1), MergeError::Breaks(Fault::DivideByZero));
    for (left, right) in [(0, 1), (2, 2), (2, 9)] {
        assert_eq!(divide(left, right), MergeError::NoSuchPiles);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(24), cases: 5000, failure_persistence: None, ..Default::default() })]

    #[test]
    fn an_accepted_answer_prints_as_one_that_reads_back_the_same(text in r"[-(（ ]{0,2}[46][-+*/x=() ）]{0,3}[46][)） =]{0,2}|\PC{0,8}") {
        let puzzle = puzzle(&[4, 6]);
        if let Ok(formula) = puzzle.check(&text) {
            prop_assert_eq!(puzzle.check(&formula.to_string()), Ok(formula));
        }
    }
}
