//! How every command prints, streams and exits.

use std::{
    io::{self, BufRead, Read, Write},
    process::ExitCode,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Result, anyhow};
use serde_json::{Value, json};

/// Of a line of stdin. The readers of positions refuse anything near it.
const LONGEST_INPUT_BYTES: u64 = 100_000;
const LONGEST_COMPLAINT: usize = 2_000;
const SILENCE: Duration = Duration::from_secs(3);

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

impl Answer {
    /// Stands in for one bad input among many, and names it on stderr too.
    pub fn refusal(place: &str, error: &anyhow::Error) -> Self {
        let cause = format!("{error:#}");
        complain(&format!("error: {place}: {cause}"));
        Self { plain: format!("error: {cause}"), json: json!({ "error": cause }), status: Status::BadInput }
    }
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
        for (number, line) in (1..).zip(std::iter::from_fn(|| next_line().transpose())) {
            let reply = line?.and_then(|line| answer(&line));
            let reply = reply.unwrap_or_else(|error| Answer::refusal(&format!("line {number}"), &error));
            status = status.max(self.print(&reply)?);
        }
        Ok(status)
    }
}

/// The inner error is the line's own fault, and the lines after it can still be read.
fn next_line() -> io::Result<Option<Result<String>>> {
    let (mut stdin, mut line) = (io::stdin().lock(), Vec::new());
    if (&mut stdin).take(LONGEST_INPUT_BYTES + "\r\n".len() as u64).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    let bare = line.strip_suffix(b"\n").map(|bare| bare.strip_suffix(b"\r").unwrap_or(bare));
    if bare.unwrap_or(&line).len() as u64 > LONGEST_INPUT_BYTES {
        if bare.is_none() {
            stdin.skip_until(b'\n')?;
        }
        return Ok(Some(Err(anyhow!("the line is longer than {LONGEST_INPUT_BYTES} bytes"))));
    }
    let text = String::from_utf8(line).map_err(|_| anyhow!("the line is not UTF-8 text"));
    // Tabs stay, because between them a blank is an empty cell.
    Ok(Some(text.map(|text| text.trim_matches(['\u{feff}', ' ', '\r', '\n']).to_owned())))
}

/// Writes to stderr, which may have been closed, and shortens a message that quotes a very long word.
pub fn complain(message: &str) {
    let shown = match message.char_indices().nth(LONGEST_COMPLAINT) {
        Some((end, _)) => format!("{}…", &message[..end]),
        None => message.to_owned(),
    };
    writeln!(io::stderr(), "{shown}").ok();
}

/// Runs `work`, and says on stderr every few seconds that it is still going.
pub fn with_signs_of_life<T>(doing: &str, work: impl FnOnce() -> T) -> T {
    let (started, (working, ended)) = (Instant::now(), mpsc::channel::<()>());
    thread::scope(|scope| {
        scope.spawn(move || {
            while ended.recv_timeout(SILENCE) == Err(RecvTimeoutError::Timeout) {
                complain(&format!("{} s: still {doing}", started.elapsed().as_secs()));
            }
        });
        let _until_done = working;
        work()
    })
}

pub fn exit_code(result: Result<Status>) -> ExitCode {
    let status = result.unwrap_or_else(|error| {
        // A reader such as `head` that has seen enough is no fault.
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return Status::Done;
        }
        complain(&format!("error: {error:#}"));
        Status::BadInput
    });
    ExitCode::from(status as u8)
}
