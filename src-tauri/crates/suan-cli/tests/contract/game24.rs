use serde_json::json;

use crate::{assert_refused, feed, run};

#[test]
fn solve_lists_solutions_and_exits_1_without_any() {
    let solved = run("24 solve 3 3 8 8");
    assert_eq!((solved.code, &solved.lines[0]["solutions"]), (0, &json!(["8/(3-8/3)"])));
    let unsolved = run("24 solve 3 3 8 8 --whole");
    assert_eq!((unsolved.code, &unsolved.lines[0]["solutions"]), (1, &json!([])));
}

#[test]
fn solve_reads_faces_and_other_targets() {
    assert_eq!(run("24 solve A j Q K").lines[0]["cards"], json!([1, 11, 12, 13]));
    assert_eq!(run("24 solve 2 7 --target -5").lines[0]["solutions"], json!(["2-7"]));
}

#[test]
fn bad_hands_are_refused_with_the_cause() {
    assert_refused(run("24 solve 1 2 3 0"), "\"0\" is not a card");
    assert_refused(run("24 solve 1 2 3 -4"), "\"-4\" is not a card");
    assert_refused(run("24 solve 1 2 3 4 5 6 7 8"), "2 to 7 cards");
    assert_refused(run("24 solve 999999999 999999999 999999999 999999999"), "too large");
}

#[test]
fn check_gives_each_reason_and_its_exit_code() {
    let too_long = "1".repeat(201);
    for (expr, reason) in [
        ("-(3-6)*4*2", "not_whole"),
        ("(6-3)*4*2", "ok"),
        ("", "syntax"),
        ("--3", "syntax"),
        ("4*6", "wrong_cards"),
        ("2+3+4+6", "wrong_value"),
        ("4/(6-2*3)", "divide_by_zero"),
        (&too_long, "too_long"),
    ] {
        let run = feed(&["24", "check", expr, "2", "3", "4", "6", "--whole"], b"");
        assert_eq!((&run.lines[0]["reason"], &run.lines[0]["ok"]), (&json!(reason), &json!(reason == "ok")));
        assert_eq!(run.code, i32::from(reason != "ok"));
    }
}
