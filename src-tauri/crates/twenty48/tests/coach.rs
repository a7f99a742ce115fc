use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde_json::json;
use twenty48::{
    Advice, Board, Coach, Direction, Direction::*, EngineError, Explanation, Grade, Idea, MomentKind, Record,
    Review, Sign, WeakPlayer, person::Person,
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
    coach().review(&Record::new(moves.to_vec(), *last), |_, _| {}, &AtomicBool::new(false)).unwrap()
}

fn hint_against(text: &str, moves: &[Direction]) -> Advice {
    coach().advise_against(&board(text), moves, &AtomicBool::new(false)).unwrap().unwrap()
}

#[test]
fn a_hint_gives_its_move_the_longest_bar_and_an_illegal_move_none() {
    let advice = hint_against(ON_THE_BRINK, &[Left]);
    assert!(matches!((advice.best, advice.why), (Down, Explanation::Against { worse: Left, .. })));
    let [left, right, up, down] = advice.choices.map(|choice| choice.map(|choice| choice.bar));
    assert_eq!((right, up, down), (None, None, Some(1.0)));
    assert!(left.unwrap() < 0.2);
}

#[test]
fn a_hint_is_set_only_against_a_likely_move_that_is_at_fault() {
    let (coach, person, mut contrasts) = (coach(), Person::typical(), 0);
    for (board, _) in WeakPlayer::Noisy.play(3).0 {
        let advice = coach.advise(&board, person, &AtomicBool::new(false)).unwrap().unwrap();
        let likely = person.likely(&board).unwrap();
        assert_eq!(coach.judge(&board, advice.best).unwrap().grade, Grade::Fine);
        match advice.why {
            Explanation::Against { worse, reason } => {
                assert!(worse == likely || person.chances(&board)[worse as usize] >= 0.3);
                assert_eq!(coach.judge(&board, worse).unwrap().reason, Some(reason));
                contrasts += 1;
            }
            Explanation::Alone { .. } => assert_eq!(coach.judge(&board, likely).unwrap().grade, Grade::Fine),
        }
    }
    assert!(contrasts > 0);
}

#[test]
fn a_hint_with_nothing_to_warn_of_says_what_its_move_achieves() {
    let advice = hint_against("0 0 0 0/256 64 8 2/16 8 4 0/4 2 0 0", &[]);
    let Explanation::Alone { aim, .. } = advice.why else { panic!("{advice:?}") };
    assert_eq!((advice.best, aim.remark.sign), (Up, Some(Sign::RegainsCorner { tile: 256 })));
    assert_eq!((aim.remark.idea, aim.remark.cells), (Some(Idea::CornerBack), vec![4]));
}

#[test]
fn a_lone_move_is_called_so_and_a_lost_game_has_no_hint() {
    let coach = Coach::new(3, 10).unwrap();
    let advise = |text| coach.advise(&board(text), Person::typical(), &AtomicBool::new(false)).unwrap();
    let advice = advise("2 4 8/0 0 0/0 0 0").unwrap();
    assert!(matches!(advice.why, Explanation::Alone { aim, .. } if aim.remark.sign == Some(Sign::OnlyMove)));
    assert_eq!(advise("2 4 2/4 2 4/2 4 2"), None);
    assert_eq!(coach.best_move(&board("2 4 2/4 2 4/2 4 2")), Ok(None));
}

#[test]
fn a_move_that_loses_at_once_is_a_blunder_with_that_reason() {
    let verdict = json!(coach().judge(&board(ON_THE_BRINK), Left).unwrap());
    assert_eq!(
        [&verdict["grade"], &verdict["better"], &verdict["reason"]["kind"]],
        ["blunder", "down", "survive"]
    );
    assert_eq!(
        [&verdict["reason"]["within"], &verdict["reason"]["chances"]],
        [&json!(0), &json!([1.0, 0.0])]
    );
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
        assert_eq!(coach().judge(&board, played).unwrap(), reviewed.as_ref().unwrap().verdict);
    }
    assert_eq!((review.moves.len(), review.outlook.len()), (moves.len(), moves.len() + 1));
    assert!(review.outlook[0].chance > 0.9 && review.outlook[moves.len()].chance == 0.0);
    assert!((1..=7).contains(&review.moments.len()));
    assert!(review.accuracy.unwrap() < 70.0);
}

#[test]
fn the_coachs_moves_are_not_graded_and_leave_the_others_as_they_were() {
    let (moves, last) = WeakPlayer::Greedy.play(1);
    let by_coach = Vec::from_iter((0..moves.len()).map(|index| index % 3 > 0));
    let whole = review(&moves, &last);
    let shared =
        coach().review(&Record { moves, by_coach, last }, |_, _| {}, &AtomicBool::new(false)).unwrap();
    for (index, reviewed) in shared.moves.iter().enumerate() {
        assert_eq!(reviewed.as_ref(), whole.moves[index].as_ref().filter(|_| index % 3 == 0));
    }
}

#[test]
fn a_deadly_new_tile_after_the_best_move_is_bad_luck_and_costs_no_accuracy() {
    // Only left and right move, and left is safe unless a 4 comes.
    let before = board("512 256 128 64/64 32 16 8/32 16 4 2/2 2 8 16");
    let review = review(&[(before, Left)], &board("512 256 128 64/64 32 16 8/32 16 4 2/4 8 16 4"));
    assert_eq!((review.moves[0].as_ref().unwrap().verdict.grade, review.moments.len()), (Grade::Fine, 1));
    assert_eq!((review.moments[0].kind, review.accuracy), (MomentKind::BadLuck, Some(100.0)));
}

#[test]
fn a_review_reports_progress_and_stops_when_cancelled() {
    let (moves, last) = WeakPlayer::Noisy.play(1);
    let (cancel, mut reports) = (AtomicBool::new(false), Vec::new());
    let progress = |done, _| {
        reports.push(done);
        cancel.store(true, Relaxed);
    };
    assert_eq!(
        coach().review(&Record::new(moves.clone(), last), progress, &cancel),
        Err(EngineError::Cancelled)
    );
    assert!(matches!(reports[..], [done] if 0 < done && done < moves.len()));
}

#[test]
fn a_game_with_no_moves_has_an_empty_review() {
    let review = review(&[], &board(ON_THE_BRINK));
    assert_eq!((review.accuracy, review.outlook.len(), review.moves.len()), (None, 1, 0));
}
