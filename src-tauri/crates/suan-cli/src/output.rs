//! How every command prints, streams and exits.

use std::{
    io::{self, BufRead, Write},
    process::ExitCode,
};

use anyhow::{Result, anyhow};
use serde_json::{Value, json};

/// The exit code, ordered so that a stream reports its worst line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    No = 1,
    BadInput = 2,
}

/// One result, for a person and for a program.
pub struct Answer {
    pub plain: String,
    pub json: Value,
    pub status: Status,
}

#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    pub fn print(self, answer: &Answer) -> Result<Status> {
        let mut stdout = io::stdout().lock();
        if self.json {
            writeln!(stdout, "{}", answer.json)?;
        } else {
            writeln!(stdout, "{}", answer.plain)?;
        }
        stdout.flush()?;
        Ok(answer.status)
    }

    /// Answers the position in `words`, or each line of stdin if that is `-`.
    pub fn answer_each(
        self,
        words: &[String],
        mut answer: impl FnMut(&str) -> Result<Answer>,
    ) -> Result<Status> {
        if words != ["-"] {
            return self.print(&answer(&words.join(" "))?);
        }
        let mut status = Status::Done;
        for (number, line) in (1..).zip(io::stdin().lock().split(b'\n')) {
            let reply = String::from_utf8(line?)
                .map_err(|_| anyhow!("the line is not UTF-8 text"))
                .and_then(|line| answer(line.trim_start_matches('\u{feff}').trim()))
                .unwrap_or_else(|error| {
                    eprintln!("error: line {number}: {error:#}");
                    let cause = format!("{error:#}");
                    Answer {
                        plain: format!("error: {cause}"),
                        json: json!({ "error": cause }),
                        status: Status::BadInput,
                    }
                });
            status = status.max(self.print(&reply)?);
        }
        Ok(status)
    }
}

pub fn exit_code(result: Result<Status>) -> ExitCode {
    let status = result.unwrap_or_else(|error| {
        // A reader such as `head` that has seen enough is no fault.
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return Status::Done;
        }
        eprintln!("error: {error:#}");
        Status::BadInput
    });
    ExitCode::from(status as u8)
}
