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

#[test]
fn solve_lists_each_idea_once_with_a_predicted_time() {
    let solve = |cards: &str| run(&format!("24 solve {cards}")).lines.remove(0);
    assert_eq!(solve("2 4 8 10")["solutions"].as_array().unwrap().len(), 11);
    let seconds = |cards| solve(cards)["seconds"].as_f64();
    assert!(seconds("6 6 6 6").unwrap() < seconds("3 3 8 8").unwrap());
    assert_eq!(seconds("1 1 1 1"), None);
}

#[test]
fn bench_counts_the_solutions_it_times() {
    let bench = run("24 bench --rounds 1");
    assert_eq!((bench.code, &bench.lines[0]["solutions"]), (0, &json!(3017)));
}

#[test]
fn fit_writes_weights_and_names_a_bad_line() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (times, weights) = (folder.join("24-times.csv"), folder.join("24-weights.json"));
    let fit = |rows: &str| {
        std::fs::write(&times, format!("cards,median_seconds\r\n{rows}")).unwrap();
        feed(&["24", "fit", times.to_str().unwrap(), "--out", weights.to_str().unwrap()], b"")
    };
    let rows: String = (1..=13).map(|card| format!("4 6 {card} {card},{}\r\n", 4 + card)).collect();
    assert_eq!(fit(&rows).lines[0]["hands"], 13);
    assert!(std::fs::read_to_string(&weights).unwrap().contains(r#"["hand","#));
    assert_refused(fit("1 2 3 4,5\n1 1 1 1,5"), "line 3");
    assert_refused(fit("1 2 3 4,soon"), "not a time");
    assert_refused(fit("1 2 3 4,5"), "too few");
}

#[test]
fn a_hand_may_be_one_argument_and_a_wrong_step_is_named() {
    assert_eq!(run("24 solve 3♠,3♥,8♦,8♣").lines[0]["cards"], json!([3, 3, 8, 8]));
    assert_eq!(run("24 check 4+8=12,6-4=2,2×12=24 4,4,6,8").code, 0);
    let wrong = run("24 check 4+8=12,6-4=3,8*3=24 4 4 6 8");
    let message = "in the step 6-4=3, the result is really 2";
    assert_eq!(wrong.lines, [json!({ "ok": false, "reason": "wrong_value", "message": message })]);
    assert_eq!(run("24 check 4+8=12*(6-4)=24 4 4 6 8").lines[0]["reason"], "wrong_value");
}
