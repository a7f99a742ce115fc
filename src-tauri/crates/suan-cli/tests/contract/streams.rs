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
