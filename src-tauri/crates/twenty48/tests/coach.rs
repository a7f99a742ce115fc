use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde_json::json;
use twenty48::{
    Board, Coach, Direction, Direction::*, EngineError, Grade, MomentKind, ReasonKind, Review, WeakPlayer,
};

/// Left loses at once, down opens a run of merges, and nothing else moves.
const ON_THE_BRINK: &str = "512 256 128 64/16 32 64 128/8 16 32 64/0 32 64 16";

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn coach() -> Coach {
    Coach::new(4, 10).unwrap()
}

fn review(moves: &[(Board, Direction)], last: &Board) -> Review {
    coach().review(moves, last, |_| {}, &AtomicBool::new(false)).unwrap()
}

#[test]
fn a_hint_gives_its_move_the_longest_bar_and_an_illegal_move_none() {
    let advice = coach().advise(&board(ON_THE_BRINK), &AtomicBool::new(false)).unwrap().unwrap();
    assert_eq!((advice.best, advice.instead_of), (Down, Some(Left)));
    let [left, right, up, down] = advice.choices.map(|choice| choice.map(|choice| choice.bar));
    assert_eq!((right, up, down), (None, None, Some(1.0)));
    assert!(left.unwrap() < 0.2);
}

#[test]
fn a_lone_move_is_called_so_and_a_lost_game_has_no_hint() {
    let coach = Coach::new(3, 10).unwrap();
    let advise = |text| coach.advise(&board(text), &AtomicBool::new(false)).unwrap();
    let advice = advise("2 4 8/0 0 0/0 0 0").unwrap();
    assert_eq!((advice.best, advice.instead_of, advice.reason.kind), (Down, None, ReasonKind::OnlyMove));
    assert_eq!(advise("2 4 2/4 2 4/2 4 2"), None);
    assert_eq!(coach.best_move(&board("2 4 2/4 2 4/2 4 2")), Ok(None));
}

#[test]
fn a_move_that_loses_at_once_is_a_blunder_with_that_reason() {
    let mut verdict = json!(coach().judge(&board(ON_THE_BRINK), Left).unwrap());
    assert!(verdict["loss"].take().as_f64().unwrap() >= 0.15);
    let reason = json!({ "type": "may_lose_at_once", "chance": 1.0, "cells": [15] });
    assert_eq!(verdict, json!({ "grade": "blunder", "loss": null, "better": "down", "reason": reason }));
}

#[test]
fn what_the_coach_cannot_answer_is_an_error() {
    assert_eq!(Coach::new(6, 10).err(), Some(EngineError::Side(6)));
    assert_eq!(Coach::new(5, 0).err(), Some(EngineError::FourIn));
    assert_eq!(coach().judge(&board(ON_THE_BRINK), Up), Err(EngineError::IllegalMove));
    assert_eq!(coach().best_move(&board("2 0 0/0 0 0/0 0 0")), Err(EngineError::OtherSide));
}

#[test]
fn a_review_agrees_with_the_safety_net_and_picks_a_few_moments() {
    let (moves, last) = WeakPlayer::Greedy.play(1);
    let review = review(&moves, &last);
    for (&(board, played), reviewed) in moves.iter().zip(&review.moves) {
        assert_eq!(coach().judge(&board, played).unwrap(), reviewed.verdict);
    }
    assert_eq!((review.moves.len(), review.graph.len()), (moves.len(), moves.len() + 1));
    assert!(review.graph[0] > 0.9 && review.graph[moves.len()] == 0.0);
    assert!((1..=7).contains(&review.moments.len()));
    assert!(review.accuracy < 70.0);
}

#[test]
fn a_deadly_new_tile_after_the_best_move_is_bad_luck_and_costs_no_accuracy() {
    // Only left and right move, and left is safe unless a 4 comes.
    let before = board("512 256 128 64/64 32 16 8/32 16 4 2/2 2 8 16");
    let review = review(&[(before, Left)], &board("512 256 128 64/64 32 16 8/32 16 4 2/4 8 16 4"));
    assert_eq!((review.moves[0].verdict.grade, review.moments.len()), (Grade::Fine, 1));
    assert_eq!((review.moments[0].kind, review.accuracy), (MomentKind::BadLuck, 100.0));
}

#[test]
fn a_review_reports_progress_and_stops_when_cancelled() {
    let (moves, last) = WeakPlayer::Noisy.play(1);
    let (cancel, mut reports) = (AtomicBool::new(false), Vec::new());
    let progress = |done| {
        reports.push(done);
        cancel.store(true, Relaxed);
    };
    assert_eq!(coach().review(&moves, &last, progress, &cancel), Err(EngineError::Cancelled));
    assert!(matches!(reports[..], [done] if 0 < done && done < moves.len()));
}

#[test]
fn a_game_with_no_moves_has_an_empty_review() {
    let review = review(&[], &board(ON_THE_BRINK));
    assert_eq!((review.accuracy, review.graph.len(), review.moves.len()), (100.0, 1, 0));
}
