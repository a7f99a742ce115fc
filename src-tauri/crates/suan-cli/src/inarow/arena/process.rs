//! The manager's side of the Piskvork protocol: one engine in a process of its own.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use inarow::{Board, Point, Shape};

use crate::inarow::brain::{EXACTLY_FIVE, RENJU, read_point};

/// An engine that is this much over its time has hung.
const PATIENCE: Duration = Duration::from_secs(20);
/// In effect no limit on a game, for engines that misread 0.
const MATCH_MILLIS: u32 = 100_000_000;

pub struct Process {
    name: String,
    child: Child,
    lines: Receiver<String>,
    turn: Duration,
    /// Some engines drop a command that follows their last answer too closely.
    pause: Duration,
    last_answer: Instant,
    knows_position: bool,
    /// How long each move took.
    pub times: Vec<Duration>,
}

impl Process {
    pub fn spawn(mut command: Command, turn: Duration, pause: Duration) -> Result<Self> {
        let name = command.get_program().display().to_string();
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("cannot run {name}"))?;
        let stdout = BufReader::new(child.stdout.take().context("the engine has no output")?);
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = stdout.split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).trim().to_owned()))
        });
        let (last_answer, times) = (Instant::now(), Vec::new());
        Ok(Self { name, child, lines, turn, pause, last_answer, knows_position: false, times })
    }

    pub fn start(&mut self, shape: Shape) -> Result<()> {
        self.knows_position = false;
        self.ask(&format!("START {}", shape.width()), |line| (line == "OK").then_some(()))?;
        let rule = if shape.is_renju() { RENJU } else { EXACTLY_FIVE * u64::from(shape.is_exact()) };
        let turn = self.turn.as_millis();
        self.send(&format!("INFO timeout_turn {turn}\nINFO timeout_match {MATCH_MILLIS}\nINFO rule {rule}"))
    }

    /// The board after the engine's move.
    pub fn play(&mut self, board: &Board) -> Result<Board> {
        let position = match board.moves().last() {
            None => "BEGIN".to_owned(),
            Some(last) if self.knows_position => format!("TURN {last}"),
            Some(_) => {
                let owner = |index: usize| 1 + (board.moves().len() - index) % 2;
                let stone = |(index, point): (usize, &Point)| format!("{point},{}\n", owner(index));
                format!("BOARD\n{}DONE", board.moves().iter().enumerate().map(stone).collect::<String>())
            }
        };
        self.knows_position = true;
        let question = format!("INFO time_left {MATCH_MILLIS}\n{position}");
        let (point, time) = self.ask(&question, |line| read_point(line).ok())?;
        self.times.push(time);
        board.after_recorded(point).with_context(|| format!("{} played {point}", self.name))
    }

    /// Skips chatter until `read` accepts a line.
    fn ask<T>(&mut self, question: &str, read: impl Fn(&str) -> Option<T>) -> Result<(T, Duration)> {
        thread::sleep(self.pause.saturating_sub(self.last_answer.elapsed()));
        let asked = Instant::now();
        self.send(question)?;
        while let Some(wait) = (self.turn + PATIENCE).checked_sub(asked.elapsed())
            && let Ok(line) = self.lines.recv_timeout(wait)
        {
            if line.starts_with("ERROR") {
                bail!("{} said {line}", self.name);
            }
            if let Some(answer) = read(&line) {
                self.last_answer = Instant::now();
                return Ok((answer, asked.elapsed()));
            }
        }
        bail!("{} gave no answer", self.name)
    }

    /// A plain message, since a broken pipe here must not pass for our own reader leaving.
    fn send(&mut self, text: &str) -> Result<()> {
        let sent =
            self.child.stdin.as_mut().and_then(|stdin| stdin.write_all(format!("{text}\n").as_bytes()).ok());
        sent.with_context(|| format!("{} gave no answer: it has stopped", self.name))
    }
}

impl Drop for Process {
    /// Failures here only mean that the engine has already gone.
    fn drop(&mut self) {
        self.send("END").ok();
        self.lines.recv_timeout(Duration::from_secs(1)).ok();
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
