use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use serde_json::json;

use crate::feed;

#[test]
fn a_bad_line_gets_an_error_and_the_rest_go_on() {
    let run = feed(&["24", "solve", "-"], b"\xef\xbb\xbf4 6\r\nfour\n\xff\n\n1 1 1 1");
    let errors: Vec<bool> = run.lines.iter().map(|line| line["error"].is_string()).collect();
    assert_eq!(errors, [false, true, true, true, false]);
    assert_eq!((run.code, &run.lines[4]["solutions"]), (2, &json!([])));
}

#[test]
fn each_line_is_answered_before_the_next_is_read() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_suan-cli"))
        .args(["--json", "row", "best", "--size", "3x3", "--win", "3", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    writeln!(child.stdin.as_mut().unwrap(), "0,0").unwrap();
    let mut line = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    assert_eq!(line.trim(), r#"{"best":"1,1","value":"draw"}"#);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_line_may_be_as_long_as_the_limit_however_it_ends() {
    for (length, ending) in itertools::iproduct!(99_999..100_004, ["\n", "\r\n"]) {
        let line = format!("{}4 6", " ".repeat(length - 3));
        let run = feed(&["24", "solve", "-"], format!("{line}{ending}4 6{ending}{line}").as_bytes());
        let errors: Vec<bool> = run.lines.iter().map(|line| line["error"].is_string()).collect();
        assert_eq!(errors, [length > 100_000, false, length > 100_000], "{length} {ending:?}");
    }
}

#[test]
fn a_very_long_bad_word_is_not_echoed() {
    let long = "z".repeat(5_000_000);
    for command in
        [&["24", "solve", "-"][..], &["2048", "best", "-"], &["row", "best", "--size=3x3", "--win=3", "-"]]
    {
        let run = feed(command, format!("{long}\n{}\n", &long[..9_000]).as_bytes());
        assert_eq!((run.code, run.lines.len()), (2, 2));
        assert!(run.stderr.len() + json!(run.lines).to_string().len() < 1_000, "{command:?}");
    }
    assert!(feed(&["2048", "slide", "-", &long[..30_000]], b"").stderr.len() < 3_000);
}

#[test]
fn a_reader_that_closes_both_outputs_causes_no_panic() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut child = Command::new(env!("CARGO_BIN_EXE_suan-cli"))
        .args(["24", "solve", "-"])
        .stdin(Stdio::piped())
        .stdout(writer.try_clone().unwrap())
        .stderr(writer)
        .spawn()
        .unwrap();
    writeln!(child.stdin.take().unwrap(), "bad").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[test]
fn a_deep_search_says_that_it_is_still_going() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_suan-cli"))
        .args(["2048", "best", "--depth", "10", "2 0 0 0/0 4 0 0/0 0 8 0/0 0 0 16"])
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut line = String::new();
    BufReader::new(child.stderr.take().unwrap()).read_line(&mut line).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(line.contains("still searching to depth 10"), "{line}");
}
