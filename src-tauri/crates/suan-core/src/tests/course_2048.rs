//! The 2048 course: the engine, or the rules, confirm each slide that it accepts or refuses.

use itertools::Itertools;
use twenty48::{Board, Direction, Effort, Engine, Idea};

use super::courses::{Turn, assert_sound};
use super::rig::*;
use crate::games::lesson::script::{Page, PageKind};
use crate::games::lesson::{Ruling, Subject, Task};
use crate::games::twenty48::lesson::{Goal, Move, Twenty48Lessons};
use crate::play::Context;

/// As shares of the points that the engine still expects. No slide of a lesson lies between them.
const MOST_ACCEPTED_LOSS: f32 = 0.002;
const LEAST_REFUSED_LOSS: f32 = 0.007;
const RULES_LESSONS: [&str; 4] = ["slide", "join", "grow", "win_or_lose"];

fn legal(board: Board) -> impl Iterator<Item = Direction> {
    Direction::ALL.into_iter().filter(move |&direction| board.slide(direction).board != board)
}

fn pages(lesson: &str) -> &'static [Page<Twenty48Lessons>] {
    Twenty48Lessons::script().pages(lesson).unwrap()
}

fn is_about_the_rules(page: &Page<Twenty48Lessons>) -> bool {
    page.chapter == 1 || RULES_LESSONS.into_iter().flat_map(pages).any(|other| std::ptr::eq(page, other))
}

fn leaves_its_corner(board: Board, direction: Direction) -> bool {
    let is_best_at = |board: Board, cell| board.tiles().nth(cell) == Some(board.best_tile());
    [0, 3, 12, 15]
        .into_iter()
        .any(|cell| is_best_at(board, cell) && !is_best_at(board.slide(direction).board, cell))
}

/// `None` if neither the engine nor the rules are clear about the slide.
fn deserves_accepting(turn: &Turn<Twenty48Lessons>, direction: Direction) -> Option<bool> {
    let (page, board) = (turn.task.page, turn.task.now.board);
    let most_points = legal(board).map(|direction| board.slide(direction).gained).max()?;
    match page.goal {
        Goal::Make(_) => Some(true),
        Goal::Cornered(_) => Some(!leaves_its_corner(board, direction)),
        Goal::ThreeWays(_) => Some(!leaves_its_corner(board, direction) && direction != Direction::Down),
        // With nothing to join, the words name the slide.
        Goal::Line { .. } if is_about_the_rules(page) && most_points == 0 => {
            Some(direction == turn.coachs.direction)
        }
        Goal::Line { .. } if is_about_the_rules(page) => Some(board.slide(direction).gained == most_points),
        Goal::Line { .. } => {
            let values = Engine::new(4, 10).unwrap().values(&board, Effort::Hint, &GO_ON).unwrap();
            let loss = 1.0 - values.of(direction)? / values.best()?.1;
            (!(MOST_ACCEPTED_LOSS..LEAST_REFUSED_LOSS).contains(&loss)).then_some(loss < MOST_ACCEPTED_LOSS)
        }
    }
}

#[test]
fn each_slide_is_accepted_exactly_if_it_deserves_to_be() {
    assert_sound::<Twenty48Lessons>(|turn| {
        let is_accepted = |direction| matches!(turn.rule(&Move::from(direction)), Ruling::Right { .. });
        let doubted =
            legal(turn.task.now.board).filter(|&way| deserves_accepting(turn, way) != Some(is_accepted(way)));
        doubted.map(|direction| format!("{direction:?}")).collect()
    });
}

#[test]
fn each_refused_slide_has_an_answer_and_the_shared_answers_are_true() {
    assert_sound::<Twenty48Lessons>(|turn| {
        let Task { page, played, now } = &turn.task;
        let is_answered = |&direction: &Direction| {
            let Ruling::Wrong { why, .. } = turn.rule(&Move::from(direction)) else { return true };
            let (top_row, slid) = (&now.board.rows()[0], now.board.slide(direction).board);
            match page.answer_to(played, now, &Move::from(direction)).map_or(&why[..], |answer| &answer.why) {
                "another_way" => false,
                "off_corner" => leaves_its_corner(now.board, direction),
                "open_row" => leaves_its_corner(now.board, direction) && top_row.contains(&0),
                "no_down" => direction == Direction::Down,
                "down" => top_row.iter().zip(slid.tiles()).any(|(&old, new)| old >= 16 && new < old),
                _ => true,
            }
        };
        legal(now.board).filter(|direction| !is_answered(direction)).map(|way| format!("{way:?}")).collect()
    });
}

/// So the habit that a review measures, and that the pupil is benchmarked with, is the one that is taught.
#[test]
fn the_tasks_of_an_ideas_lesson_turn_on_that_ideas_rule() {
    for idea in Idea::ALL {
        let is_task = |page: &&Page<_>| page.kind != PageKind::Show && matches!(page.goal, Goal::Line { .. });
        let tasks = pages(idea.id()).iter().filter(is_task);
        let kept = tasks.filter_map(|page| idea.is_kept(&page.from, page.line()[0].direction)).collect_vec();
        assert!(kept.len() >= 3 && !kept.contains(&false), "{idea:?}: {kept:?}");
    }
}

#[test]
fn hints_finish_a_free_page_whatever_was_played_first() {
    let all = Twenty48Lessons::script().lessons().flat_map(|(_, pages)| pages);
    for page in all.filter(|page| !matches!(page.goal, Goal::Line { .. })) {
        for first in legal(page.from) {
            let mut played = Vec::new();
            let is_finished = (0..80).any(|number| {
                let task = Task { page, played: &played, now: page.positions(&played).pop().unwrap() };
                let tried =
                    if number == 0 { Move::from(first) } else { Twenty48Lessons::advise(&task).unwrap() };
                let Ruling::Right { moves, is_done } =
                    Twenty48Lessons::rule(&task, tried, &Context::default()).unwrap()
                else {
                    assert_eq!(number, 0, "a hint is refused");
                    return false;
                };
                played.extend(moves);
                is_done
            });
            assert!(is_finished, "{} after {first:?}", page.from);
        }
    }
}
