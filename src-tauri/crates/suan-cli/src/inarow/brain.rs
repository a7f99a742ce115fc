//! The engine's side of the Piskvork protocol, which Gomocup managers speak.

use std::{
    io::{self, BufRead, Write},
    path::PathBuf,
    sync::atomic::AtomicBool,
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use inarow::{Engine, Limit, Margins, Network, Point, Shape, Weights};

use super::{train::read_network, tune::read_weights};
use crate::output::Status;

const USUAL_TURN_MILLIS: u64 = 1000;
/// A move takes at most this fraction of the time left in the match.
const MOVES_TO_PLAN_FOR: u64 = 20;
/// Left for the answer to reach the manager, along with a twentieth of the turn.
const SPARE_MILLIS: u64 = 10;
/// The bits of `INFO rule` that are played. The others ask for a continuous game or Caro.
pub const EXACTLY_FIVE: u64 = 1;
pub const RENJU: u64 = 4;

#[derive(Args)]
pub struct Brain {
    /// Play with weights from `row tune`, and no network
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Play with a network from `row train`
    #[arg(long, value_name = "FILE", conflicts_with = "weights")]
    network: Option<PathBuf>,
    /// Change some of the search's margins, such as {"doubt": 0.5}
    #[arg(long, value_name = "JSON", conflicts_with = "weights", value_parser = |text: &str| serde_json::from_str::<Margins>(text))]
    margins: Option<Margins>,
    /// Search this many nodes a move, whatever the clock says
    #[arg(long)]
    nodes: Option<u64>,
}

impl Brain {
    pub fn run(self) -> Result<Status> {
        let weights = self.weights.as_deref().map_or_else(|| Ok(Weights::shipped()), read_weights)?;
        let network = match &self.network {
            Some(path) => Some(read_network(path)?),
            None => self.weights.is_none().then(Network::shipped).flatten(),
        };
        let margins = self.margins.unwrap_or_default();
        let new_engine =
            move || Engine::new(weights.clone()).with_network(network.clone()).with_margins(margins);
        let mut session = Session {
            engine: new_engine(),
            new_engine: Box::new(new_engine),
            nodes: self.nodes,
            size: None,
            stones: Default::default(),
            rule: 0,
            turn_millis: USUAL_TURN_MILLIS,
            is_match_timed: true,
            millis_left: None,
        };
        let mut lines = (io::stdin().lock().split(b'\n').map_while(Result::ok))
            .map(|line| String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_uppercase())
            .filter(|line| !line.is_empty());
        while let Some(line) = lines.next().filter(|line| line != "END") {
            let answer =
                session.obey(&line, &mut lines).unwrap_or_else(|error| Some(format!("ERROR {error:#}")));
            if let Some(answer) = answer {
                writeln!(io::stdout(), "{answer}")?;
                io::stdout().flush()?;
            }
        }
        Ok(Status::Done)
    }
}

struct Session {
    engine: Engine,
    new_engine: Box<dyn Fn() -> Engine>,
    nodes: Option<u64>,
    size: Option<(u8, u8)>,
    /// Ours, then the opponent's, oldest first.
    stones: [Vec<Point>; 2],
    rule: u64,
    turn_millis: u64,
    is_match_timed: bool,
    millis_left: Option<u64>,
}

impl Session {
    fn obey(&mut self, line: &str, lines: impl Iterator<Item = String>) -> Result<Option<String>> {
        let (command, rest) = split_word(line);
        Ok(Some(match command {
            "START" => self.start(rest, rest)?,
            "RECTSTART" => {
                let (width, height) = rest.split_once(',').context("write the size as width,height")?;
                self.start(width, height)?
            }
            "RESTART" => self.clear()?,
            "BEGIN" => self.play()?,
            "TURN" => {
                self.add(1, rest)?;
                self.play()?
            }
            "BOARD" => {
                self.set_up(lines)?;
                self.play()?
            }
            "TAKEBACK" => self.take_back(rest)?,
            "INFO" => {
                self.note(rest)?;
                return Ok(None);
            }
            "ABOUT" => {
                format!(r#"name="Suan", version="{}", author="The Suan authors""#, env!("CARGO_PKG_VERSION"))
            }
            _ => "UNKNOWN command".to_owned(),
        }))
    }

    fn shape(&self) -> Result<Shape> {
        let (width, height) = self.size.context("no game has been started")?;
        let shape = Shape::new(width, height, 5, self.rule & EXACTLY_FIVE != 0)?;
        Ok(if self.rule & RENJU != 0 { shape.renju()? } else { shape })
    }

    fn start(&mut self, width: &str, height: &str) -> Result<String> {
        let side =
            |text: &str| text.trim().parse().ok().filter(|side| (5..=Shape::LONGEST_SIDE).contains(side));
        self.size = Some(side(width).zip(side(height)).context("a side is 5 to 20 cells")?);
        self.clear()
    }

    fn clear(&mut self) -> Result<String> {
        self.stones = Default::default();
        self.engine = (self.new_engine)();
        self.warm_up(self.shape()?);
        Ok("OK".to_owned())
    }

    /// Builds the pattern tables now, and not on the first move's clock.
    fn warm_up(&mut self, shape: Shape) {
        self.engine.reply(shape, [&[], &[]], Limit::Nodes(0), &AtomicBool::new(false));
    }

    /// `INFO` has no answer, so what cannot be read is ignored. Only a rule that is not played is refused.
    fn note(&mut self, info: &str) -> Result<()> {
        let (key, value) = split_word(info);
        // A manager sends a negative time once the clock has run out.
        let Ok(value) = value.parse::<i64>().map(|value| value.max(0).unsigned_abs()) else { return Ok(()) };
        match key {
            "TIMEOUT_TURN" => self.turn_millis = value,
            "TIMEOUT_MATCH" => self.is_match_timed = value > 0,
            "TIME_LEFT" => self.millis_left = Some(value),
            "RULE" => {
                self.rule = value;
                self.check_rule()?;
                if let Ok(shape) = self.shape() {
                    self.warm_up(shape);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn check_rule(&self) -> Result<()> {
        ensure!(
            self.rule & !(EXACTLY_FIVE | RENJU) == 0,
            "only freestyle, exactly five and Renju are played"
        );
        Ok(())
    }

    fn add(&mut self, owner: usize, text: &str) -> Result<()> {
        let point = read_point(text)?;
        ensure!(self.shape()?.index(point).is_some(), "{point} is off the board");
        ensure!(self.stones.iter().all(|stones| !stones.contains(&point)), "{point} is taken");
        self.stones[owner].push(point);
        Ok(())
    }

    /// Reads up to `DONE` even after a bad line, so that the rest is not taken for commands.
    fn set_up(&mut self, lines: impl Iterator<Item = String>) -> Result<()> {
        let before = std::mem::take(&mut self.stones);
        let mut result = Ok(());
        for line in lines.take_while(|line| line != "DONE") {
            result = result.and_then(|()| {
                match line.rsplit_once(',').map(|(point, owner)| (point, owner.trim())) {
                    Some((point, "1")) => self.add(0, point),
                    Some((point, "2")) => self.add(1, point),
                    _ => bail!("write each stone as x,y,1 or x,y,2"),
                }
            });
        }
        result.inspect_err(|_| self.stones = before)
    }

    fn take_back(&mut self, text: &str) -> Result<String> {
        let point = read_point(text)?;
        let stones = self.stones.iter_mut().find(|stones| stones.contains(&point));
        stones.with_context(|| format!("{point} is empty"))?.retain(|&stone| stone != point);
        Ok("OK".to_owned())
    }

    fn play(&mut self) -> Result<String> {
        self.check_rule()?;
        let share = self.millis_left.filter(|_| self.is_match_timed).map(|left| left / MOVES_TO_PLAN_FOR);
        let millis = self.turn_millis.min(share.unwrap_or(u64::MAX));
        let time = Duration::from_millis(millis - (millis / 20 + SPARE_MILLIS).min(millis / 2));
        let limit = self.nodes.map_or(Limit::Time(time), Limit::Nodes);
        let (shape, [own, other]) = (self.shape()?, &self.stones);
        let point = self.engine.reply(shape, [own, other], limit, &AtomicBool::new(false));
        let point = point.context("there is nowhere to play")?;
        self.stones[0].push(point);
        Ok(point.to_string())
    }
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

pub fn read_point(text: &str) -> Result<Point> {
    Ok(text.replace(char::is_whitespace, "").parse()?)
}
