use std::collections::HashSet;

use inarow::{
    Board, DefenceRuling, ForcedWin, Idea, Ruling, attack_hint,
    bank::{self, Exercise, Goal, exercises},
    defence_hint, rule_on, rule_on_defence,
};
use rand::{RngExt, seq::IndexedRandom};

use crate::{GO_ON, five, point, rng};

/// Turned at random, as the app deals them.
fn sample(count: usize, is_wanted: impl Fn(&Exercise) -> bool) -> Vec<Exercise> {
    let (rng, pool) = (&mut rng(1), Vec::from_iter(exercises().iter().filter(|each| is_wanted(each))));
    Vec::from_iter(pool.sample(rng, count)).into_iter().map(|each| each.turned(rng.random())).collect()
}

fn after(board: &Board, cell: usize) -> Board {
    board.after(board.shape().point(cell).unwrap()).unwrap()
}

#[test]
fn there_are_over_two_thousand_different_puzzles_and_a_third_are_defences() {
    let different: HashSet<_> = exercises().iter().map(Exercise::fingerprint).collect();
    assert!(different.len() >= 2000 && different.len() == exercises().len());
    assert!(3 * exercises().iter().filter(|each| each.goal == Goal::Defend).count() >= exercises().len());
    for idea in Idea::ALL {
        let count = exercises().iter().filter(|each| each.idea == idea).count();
        assert_eq!(count >= 50, bank::has_puzzles(idea), "{idea:?}");
    }
}

#[test]
fn a_turned_or_shifted_puzzle_is_the_same_puzzle() {
    let of = |moves| Exercise { moves: five(moves).moves().to_vec(), idea: Idea::Four, goal: Goal::Defend };
    let puzzle = of("h8 i9 h9 k3");
    assert!((0..8).all(|symmetry| puzzle.turned(symmetry).fingerprint() == puzzle.fingerprint()));
    assert_eq!(of("g9 j3 g8 h9").fingerprint(), puzzle.fingerprint());
    assert_ne!(of("i9 h8 k3 h9").fingerprint(), puzzle.fingerprint());
}

#[test]
fn a_sample_is_proven_again_and_a_wrong_tag_is_not() {
    for exercise in exercises().sample(&mut rng(2), 40) {
        assert!(exercise.prove().is_some(), "{}", exercise.board().move_list());
        assert_eq!(Exercise { idea: Idea::SoundStart, ..exercise.clone() }.prove(), None);
    }
}

#[test]
fn the_hints_of_a_win_solve_it_in_time() {
    for exercise in sample(30, |each| each.goal != Goal::Defend) {
        let (mut board, Goal::Win { moves }) = (exercise.board(), exercise.goal) else { continue };
        for left in (0..moves).rev() {
            board = after(&board, attack_hint(&board, left + 1, &GO_ON).unwrap().best);
            match rule_on(&board, left, &GO_ON) {
                Some(Ruling::Wins(reply)) => board = board.after(reply).unwrap(),
                ruling => assert_eq!((ruling, left), (None, 0), "{}", exercise.board().move_list()),
            }
        }
    }
}

#[test]
fn a_defence_accepts_just_its_answers_and_refuses_the_rest_with_a_win_to_the_last_stone() {
    let defences = Vec::from_iter(exercises().iter().filter(|each| each.goal == Goal::Defend));
    for exercise in defences.sample(&mut rng(3), 10) {
        let (board, answers) = (exercise.board(), exercise.prove().unwrap().answers);
        let hint = defence_hint(&board, &GO_ON).unwrap();
        assert!(hint.idea == exercise.idea && answers.contains(&hint.best));
        for (point, next) in board.successors() {
            let is_refused = match rule_on_defence(&board, point, &GO_ON).unwrap() {
                DefenceRuling::Loses(line) => ForcedWin::of(&next, next.to_move(), &line).is_some(),
                _ => false,
            };
            let is_answer = answers.contains(&board.shape().index(point).unwrap());
            assert_eq!(is_refused, !is_answer, "{} {point}", board.move_list());
        }
    }
}

#[test]
fn a_four_only_puts_off_the_block_of_an_open_three() {
    let board = five("h8 a1 i8 b1 o15 c1 j8");
    let ruling = |name| rule_on_defence(&board, point(name), &GO_ON).unwrap();
    assert_eq!([ruling("g8"), ruling("k8")], [DefenceRuling::Holds(None), DefenceRuling::Holds(None)]);
    assert_eq!(ruling("d1"), DefenceRuling::Delays(point("e1")));
    assert!(matches!(ruling("f8"), DefenceRuling::Loses(line) if line.len() == 3));
}
