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
