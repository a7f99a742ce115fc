use std::fs;

use crate::{Run, assert_refused, feed, run};

fn on_file(command: &str, text: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mei.tsv");
    fs::write(&path, text).unwrap();
    feed(&["2048", "pupil", command, path.to_str().unwrap()], b"")
}

#[test]
fn a_file_of_moves_is_read_without_its_comments_and_idle_moves() {
    let text = "\u{feff}# Two games\r\n0 4 4 0 0 0 0 0 0\tLeft\t1\r\n8 0 0 2 0 0 0 0 0\tup\r\n\r\n0 2 2 0 0 0 0 0 0\tleft\r\n";
    assert_eq!(on_file("predict", text).lines[0]["players"][0]["moves"], 2);
    assert_eq!(on_file("review", text).lines[0]["games"].as_array().unwrap().len(), 2);
    assert!(on_file("fit", text).lines[0]["points"].as_f64() > Some(0.0));
}

#[test]
fn bad_files_and_options_are_refused_with_the_cause() {
    assert_refused(on_file("fit", "# nothing"), "it has no moves");
    assert_refused(on_file("fit", "# a comment\n0 4 4 0 0 0 0 0 0\tnorth"), "line 2: a direction is");
    assert_refused(on_file("predict", "0 4 4 0 0 0 0 0 0 left"), "a board, a tab and a move");
    assert_refused(run("2048 pupil fit no-such-file"), "cannot read no-such-file");
    assert_refused(run("2048 pupil habits --only luck"), "the ideas are corner");
    assert_refused(run("2048 pupil habits --sureness NaN"), "from 0 to 100");
}

#[test]
fn a_habit_is_measured_against_the_untaught_pupil() {
    let run = run("2048 pupil habits --games 150 --sureness 1 --only room");
    let [untaught, taught] = [0, 1].map(|row| &run.lines[0]["habits"][row]);
    assert!(taught["mean"]["value"].as_f64() > untaught["mean"]["high"].as_f64());
    assert!(taught["percent_gained"]["low"].as_f64() > Some(0.0));
}
