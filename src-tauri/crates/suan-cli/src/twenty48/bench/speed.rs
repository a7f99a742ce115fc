//! How long hints and reviews take.

use std::{env, sync::atomic::AtomicBool, time::Instant};

use anyhow::Result;
use clap::Args;
use cpu_time::ProcessTime;
use indicatif::ProgressIterator;
use serde_json::{Map, Value, json};
use twenty48::{Board, Coach, Direction, Effort, Engine, WeakPlayer};

use super::peer;
use crate::output::{Answer, Status};
use crate::statistics::{Estimate, quantile};

const FOUR_IN: u32 = 10;
const REVIEWED_MOVES: usize = 1000;

#[derive(Args)]
pub struct HintOptions {
    /// How many positions to time, spread evenly over four games at depth 2
    #[arg(long, default_value_t = 3000, value_parser = clap::value_parser!(u32).range(1..))]
    positions: u32,
    /// The peer, being slow, gets one position in this many
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    peer_every: u32,
}

pub fn hints(options: &HintOptions) -> Result<Answer> {
    let (coach, load) = timed(|| Ok(Coach::new(4, FOUR_IN)?))?;
    let moves = (1..=4).map(engine_game).collect::<Result<Vec<_>>>()?.concat();
    let count = moves.len().min(options.positions as usize);
    let boards: Vec<Board> = (0..count).map(|index| moves[index * moves.len() / count].0).collect();
    let (mut wall, mut cpu) = (Vec::new(), Vec::new());
    for board in boards.iter().progress() {
        let (_, time) = timed(|| Ok(coach.advise(board, &AtomicBool::new(false))?))?;
        wall.push(time.wall_ms);
        cpu.push(time.cpu_ms);
    }
    let (p99, longest, cpu_p99) = (quantile(&wall, 0.99), quantile(&wall, 1.0), quantile(&cpu, 0.99));
    let mut plain = format!(
        "weights unpacked in {:.0} ms of CPU\n{count} hints: p99 {p99:.1} ms, longest {longest:.1} ms, \
         p99 of CPU {cpu_p99:.1} ms",
        load.cpu_ms
    );
    let mut json = json!({
        "load_cpu_ms": load.cpu_ms, "hints": count, "p99_ms": p99, "longest_ms": longest, "p99_cpu_ms": cpu_p99,
    });

    if let Some(path) = env::var_os("SUAN_2048_PEER") {
        let every = options.peer_every as usize;
        let theirs = peer::time_moves(&path, boards.into_iter().step_by(every).progress())?;
        let ours: Vec<f64> = cpu.into_iter().step_by(every).collect();
        let (shared, ours, theirs) = (ours.len(), Estimate::mean(&ours), Estimate::mean(&theirs));
        plain += &format!(
            "\nms of CPU a move on the same {shared} positions: ours {}, the peer's {}, {:.1} times as long",
            ours.plain(2),
            theirs.plain(1),
            theirs.value / ours.value
        );
        json["side_by_side"] =
            json!({ "positions": shared, "cpu_ms": ours.json(), "peer_cpu_ms": theirs.json() });
    } else {
        plain += "\nno peer timed: SUAN_2048_PEER is not set";
    }
    Ok(Answer { plain, json, status: Status::Done })
}

pub fn reviews() -> Result<Answer> {
    let coach = Coach::new(4, FOUR_IN)?;
    let review = |moves: &[(Board, Direction)], last: &Board| {
        Ok(coach.review(moves, last, |_| {}, &AtomicBool::new(false))?)
    };
    let game = engine_game(1)?;
    let length = REVIEWED_MOVES.min(game.len() - 1);
    let (mut lines, mut json) = (Vec::new(), Map::new());
    for (name, start) in [("first", 0), ("last", game.len() - 1 - length)] {
        let (review, time) = timed(|| review(&game[start..start + length], &game[start + length].0))?;
        let Time { wall_ms, cpu_ms } = time;
        let accuracy = review.accuracy;
        lines.push(format!(
            "the {name} {length} moves at depth 2: {wall_ms:.0} ms, {cpu_ms:.0} ms of CPU, accuracy {accuracy:.0}"
        ));
        json.insert(
            name.into(),
            json!({ "moves": length, "ms": wall_ms, "cpu_ms": cpu_ms, "accuracy": accuracy }),
        );
    }
    for player in WeakPlayer::ALL {
        let games = (1..=10).map(|seed| player.play(seed));
        let accuracies = games.map(|(moves, last)| Ok(review(&moves, &last)?.accuracy.into()));
        let accuracy = Estimate::mean(&accuracies.collect::<Result<Vec<f64>>>()?);
        lines.push(format!("accuracy of {player:?}: {}", accuracy.plain(0)));
        json.insert(format!("{player:?}"), json!({ "accuracy": accuracy.json() }));
    }
    Ok(Answer { plain: lines.join("\n"), json: Value::Object(json), status: Status::Done })
}

fn engine_game(seed: u64) -> Result<Vec<(Board, Direction)>> {
    let mut moves = Vec::new();
    Engine::new(4, FOUR_IN)?
        .play(seed, Effort::Depth(2), |board, direction| moves.push((*board, direction)))?;
    Ok(moves)
}

struct Time {
    wall_ms: f64,
    /// Of all threads together.
    cpu_ms: f64,
}

fn timed<T>(work: impl FnOnce() -> Result<T>) -> Result<(T, Time)> {
    let (wall, cpu) = (Instant::now(), ProcessTime::try_now()?);
    let result = work()?;
    let [wall_ms, cpu_ms] = [wall.elapsed(), cpu.try_elapsed()?].map(|time| time.as_secs_f64() * 1000.0);
    Ok((result, Time { wall_ms, cpu_ms }))
}
