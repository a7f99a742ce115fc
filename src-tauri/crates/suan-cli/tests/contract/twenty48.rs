use serde_json::{Value, json};

use crate::{Run, assert_refused, feed, run};

fn slide(board: &str, direction: &str) -> Run {
    feed(&["2048", "slide", board, direction], b"")
}

#[test]
fn slide_reports_the_board_the_gain_and_whether_it_moved() {
    assert_eq!(
        slide("2 2 4/0 0 0/0 0 4", "left").lines,
        [json!({ "board": [[4, 4, 0], [0, 0, 0], [4, 0, 0]], "gained": 4, "moved": true })]
    );
    let stuck = slide("2 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/131072 0 0 0 0", "left");
    assert_eq!((stuck.code, &stuck.lines[0]["moved"]), (0, &json!(false)));
}

#[test]
fn bad_boards_and_directions_are_refused_with_the_cause() {
    assert_refused(slide("2 2/2 2", "up"), "3 to 5 rows");
    assert_refused(slide("2 2 3/0 0 0/0 0 0", "up"), "\"3\" is not a tile");
    assert_refused(slide("2 2 2/0 0 0/0 0 0", "north"), "left, right, up or down");
}

#[test]
fn best_values_just_the_legal_moves_and_names_the_highest() {
    let run = feed(&["2048", "best", "131072 65536 4 2/0 0 0 4/0 0 0 0/0 0 0 0", "--four-in", "2"], b"");
    let values = run.lines[0]["values"].as_object().unwrap();
    assert_eq!(values.keys().collect::<Vec<_>>(), ["down", "left"]);
    let highest = values.values().filter_map(Value::as_f64).fold(0.0, f64::max);
    assert_eq!(values[run.lines[0]["best"].as_str().unwrap()], highest);
}

#[test]
fn best_answers_a_stream_of_boards_of_any_size() {
    let boards = b"2 4 2/4 2 4/2 4 2\n2 2\n2 4 8 4 2/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0\n";
    let run = feed(&["2048", "best", "-", "--depth", "1"], boards);
    assert_eq!(run.lines[0], json!({ "best": null, "values": {} }));
    assert!(run.lines[1]["error"].is_string());
    assert_eq!(run.lines[2]["best"], "down");
}

#[test]
fn a_seed_deals_the_same_game_on_any_number_of_threads() {
    let games = run("2048 play --size 3 --games 4 --seed 7 --depth 2 --threads 3").lines;
    assert_eq!(games[2..], run("2048 play --size 3 --games 2 --seed 9 --depth 2 --threads 1").lines);
    assert_ne!(games[0]["score"], games[1]["score"]);
    assert!(["score", "max_tile", "moves"].iter().all(|field| games[0][field].as_u64() > Some(0)));
}

#[test]
fn settings_that_make_no_game_are_refused() {
    assert_refused(run("2048 play --size 6"), "3 to 5 rows");
    assert_refused(run("2048 play --depth 0"), "--depth");
    assert_refused(run("2048 play --four-in 0"), "--four-in");
    assert_refused(run("2048 play --weights Cargo.toml"), "not weights");
}

#[test]
fn a_network_learns_across_a_resume_and_plays_once_exported() {
    let folder = tempfile::tempdir().unwrap();
    let [checkpoint, weights] = ["checkpoint", "weights"].map(|name| folder.path().join(name));
    let [checkpoint, weights] = [&checkpoint, &weights].map(|path| path.to_str().unwrap());
    for millions in ["1", "2"] {
        assert_eq!(feed(&["2048", "train", checkpoint, "--size", "3", "--millions", millions], b"").code, 0);
    }
    let export = feed(&["2048", "export", checkpoint, weights, "--size", "3", "--step", "1"], b"");
    assert_eq!(export.lines[0]["moves"], 2_000_000);
    let strength =
        ["2048", "bench", "strength", "--size", "3", "--games", "50", "--depth", "1", "--weights", weights];

    assert!(feed(&strength, b"").lines[0]["mean"]["low"].as_f64() > Some(600.0));
}

/// Left ends the game whatever tile comes, down does not, and nothing else moves.
const ON_THE_EDGE: &str = "16 128 64 32/8 16 32 64/16 32 64 128/0 8 16 32";

fn judge(board: &str, played: &str) -> Run {
    feed(&["2048", "judge", board, played], b"")
}

#[test]
fn judge_gives_a_fault_its_reason_and_a_fine_move_none() {
    let (fault, fine) = (judge(ON_THE_EDGE, "left"), judge(ON_THE_EDGE, "down").lines.remove(0));
    let (verdict, likely) = (&fault.lines[0], &fine["likely"]);
    assert_eq!((fault.code, &verdict["grade"], &verdict["better"]), (0, &json!("blunder"), &json!("down")));
    assert_eq!((&verdict["reason"]["kind"], &verdict["likely"]), (&json!("survive"), likely));
    assert!(likely == "left" || likely == "down");
    assert_eq!(fine, json!({ "grade": "fine", "better": null, "reason": null, "likely": likely }));
}

#[test]
fn a_reason_about_a_tile_has_its_moves_and_both_chances() {
    let reason = judge("2 8 64 4/2 32 128 256/4 16 64 512/0 2 16 32", "down").lines[0]["reason"].take();
    assert_eq!(reason["kind"], "make_tile");
    assert!(reason["tile"].as_u64().unwrap().is_power_of_two() && reason["within"].as_u64() > Some(0));
    assert!(reason["chances"][0].as_f64().unwrap() > reason["chances"][1].as_f64().unwrap() + 0.2);
}

#[test]
fn judge_reads_every_spelling_from_stdin_and_goes_on_after_a_bad_line() {
    let lines = [
        format!("{ON_THE_EDGE}\tLEFT\r"),
        format!("{}\t左", ON_THE_EDGE.replace(' ', "，")),
        format!("{}\tｌｅｆｔ \t", ON_THE_EDGE.replace("/0", "/").replace(' ', "\t")),
        format!("{ON_THE_EDGE}\tup"),
        ON_THE_EDGE.to_owned(),
        format!("{ON_THE_EDGE} ←"),
    ];
    let (run, clean) =
        (feed(&["2048", "judge", "-"], lines.join("\n").as_bytes()), judge(ON_THE_EDGE, "left"));
    assert_eq!([0, 1, 2, 5].map(|line| &run.lines[line]), [&clean.lines[0]; 4]);
    assert!(run.code == 2 && run.lines[3]["error"].is_string() && run.lines[4]["error"].is_string());
}

#[test]
fn judge_refuses_a_move_that_cannot_be_played() {
    assert_refused(judge(ON_THE_EDGE, "up"), "nothing moves up");
    assert_refused(judge("0 0 0/0 0 0/0 0 0", "left"), "nothing moves left");
    assert_refused(judge(ON_THE_EDGE, "north"), "left, right, up or down");
    assert_refused(feed(&["2048", "judge", ON_THE_EDGE], b""), "a board and then a move");
}

#[test]
fn best_gives_the_exact_chances_of_a_crowded_endgame() {
    let board = "16384 8192 4096 2/2048 1024 512 0/256 128 64 2/4 2 2 8";
    let answer = feed(&["2048", "best", board], b"").lines.remove(0);
    let endgame = &answer["endgame"];
    assert_eq!((&answer["best"], &endgame["tile"]), (&json!("left"), &json!(64)));
    assert!((endgame["chances"]["left"].as_f64().unwrap() - 0.818).abs() < 0.001);
    assert!(endgame["chances"]["right"].is_null() && answer["values"]["right"].is_number());
}
