//! `row read` and `2048 read` on the files of other programs.

use serde_json::json;
use tempfile::NamedTempFile;

use crate::{Run, assert_refused, feed, run};

fn read(game: &str, text: &str, options: &[&str]) -> Run {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    feed(&[&[game, "read", file.path().to_str().unwrap()], options].concat(), b"")
}

#[test]
fn the_board_is_the_records_or_else_the_one_asked_for_or_else_the_usual_one() {
    let game = |side: u8, corner: &str| [json!({ "width": side, "height": side, "moves": [corner] })];
    assert_eq!(read("row", "(;B[aa])", &[]).lines, game(15, "a15"));
    assert_eq!(read("row", "(;B[aa])", &["--size", "19x19"]).lines, game(19, "a19"));
    assert_eq!(read("row", "Piskvorky 20x20, 0:0, 0\n1,1,5\n-1", &["--size", "9x9"]).lines, game(20, "a20"));
    assert_eq!(read("row", "Mei\nBo\n0,0,5", &["--exact"]).lines, game(20, "a20"));
}

#[test]
fn set_up_stones_are_given_apart_from_the_moves() {
    let line = &read("row", "(;AB[hh][ii]AW[aa];W[jj];B[];W[kk](;B[ll])(;B[mm]))", &[]).lines[0];
    assert_eq!([&line["start"], &line["moves"]], [&json!("h8 i7 / a15 / white"), &json!(["j6", "k5", "l4"])]);
}

#[test]
fn each_game_has_a_line_and_a_bad_one_stops_no_other() {
    let run = read("row", "(;B[hh])\n(;B[hh];W[hh])\n(;B[aa])", &[]);
    let cause = "SGF, game 2, line 2, move 2 (h8): that cell is taken";
    assert_eq!((run.code, run.lines.len(), &run.lines[1]), (2, 3, &json!({ "error": cause })));
    assert_eq!(run.lines[2]["moves"], json!(["a15"]));
    assert!(run.stderr.contains(cause));
    assert_refused(read("row", "(;B[hh];W[", &[]), "SGF, line 1: the game is cut short");
}

#[test]
fn a_replay_gives_its_length_its_score_and_its_last_board() {
    let board = [[4, 2, 0], [0, 0, 0], [0, 0, 0]];
    assert_eq!(
        read("2048", "3x3-1_00000g00i", &[]).lines,
        [json!({ "moves": 1, "score": 4, "board": board })]
    );
    assert_refused(
        read("2048", "3x3-1_00000g000", &[]),
        "2048verse replay, move 1: that slide moves nothing",
    );
    assert_refused(run("2048 read no-such-file"), "no-such-file");
}

#[test]
fn a_file_past_the_limit_is_refused_with_the_limit() {
    let file = NamedTempFile::new().unwrap();
    file.as_file().set_len(129 << 20).unwrap();
    for (game, limit) in [("row", "at most 128 MB"), ("2048", "at most 2 MB")] {
        assert_refused(feed(&[game, "read", file.path().to_str().unwrap()], b""), limit);
    }
}

#[test]
fn the_benchmark_compares_a_file_with_a_tenth_of_it() {
    let lines = run("row read-bench rif --games 50").lines;
    assert_eq!([&lines[0]["games"], &lines[1]["games"]], [5, 50]);
}
