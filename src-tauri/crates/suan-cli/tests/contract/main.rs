//! The command-line contract, checked on the real binary.

mod inarow;
mod make24;
mod pupil;
mod read;
mod streams;
mod twenty48;

use assert_cmd::Command;
use serde_json::Value;

struct Run {
    code: i32,
    lines: Vec<Value>,
    stderr: String,
}

fn feed(arguments: &[&str], stdin: &[u8]) -> Run {
    let output = Command::new(env!("CARGO_BIN_EXE_suan-cli"))
        .args(arguments)
        .arg("--json")
        .write_stdin(stdin)
        .output()
        .unwrap();
    Run {
        code: output.status.code().unwrap(),
        lines: String::from_utf8(output.stdout)
            .unwrap()
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Runs a command whose arguments hold no spaces.
fn run(command: &str) -> Run {
    feed(&command.split(' ').collect::<Vec<_>>(), b"")
}

fn assert_refused(run: Run, cause: &str) {
    assert_eq!((run.code, run.lines.len()), (2, 0));
    assert!(run.stderr.contains(cause), "{}", run.stderr);
}
