//! How long hints and reviews take.

use std::{env, path::PathBuf, sync::atomic::AtomicBool, time::Instant};

use anyhow::Result;
use clap::Args;
use cpu_time::ProcessTime;
use indicatif::ProgressIterator;
use serde_json::{Map, Value, json};
use twenty48::{Board, Coach, Direction, Effort, Engine, Record, WeakPlayer, person::Person};

use super::{FOUR_IN, peer, pupil_game};
use crate::output::{Answer, Status};
use crate::statistics::{Estimate, quantile};
use crate::twenty48::pupil::records;

const REVIEWED_MOVES: usize = 1000;

type Moves = Vec<(Board, Direction)>;

#[derive(Args)]
pub struct HintOptions {
    /// Files of moves that people played, as for `pupil fit`
    files: Vec<PathBuf>,
    /// How many positions to time for each kind of player, spread evenly over its games
    #[arg(long, default_value_t = 3000, value_parser = clap::value_parser!(u32).range(1..))]
    positions: u32,
    /// The peer, being slow, gets one position in this many
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    peer_every: u32,
}

#[derive(Args)]
pub struct ReviewOptions {
    /// Files of moves that people played, as for `pupil fit`
    files: Vec<PathBuf>,
}

pub fn hints(options: &HintOptions) -> Result<Answer> {
    let (coach, load) = timed(|| Ok(Coach::new(4, FOUR_IN)?))?;
    let time_hints = |moves: &[(Board, Direction)]| -> Result<(Vec<Board>, Vec<Time>)> {
        let count = moves.len().min(options.positions as usize);
        let indices = Vec::from_iter((0..count).map(|place| place * moves.len() / count));
        // As in the app, each hint first fits the model of a person to the moves before it.
        let hint = |index: usize| {
            let person = Person::typical().adapted(&moves[..index]);
            Ok(coach.advise(&moves[index].0, &person, &AtomicBool::new(false))?)
        };
        let times = indices.iter().progress().map(|&index| Ok(timed(|| hint(index))?.1));
        Ok((indices.iter().map(|&index| moves[index].0).collect(), times.collect::<Result<_>>()?))
    };
    let (boards, times) = time_hints(&(1..=4).map(engine_game).collect::<Result<Vec<_>>>()?.concat())?;
    let (figures, mut json) = hint_figures(&times);
    let mut plain =
        format!("weights unpacked in {:.0} ms of CPU\nthe engine's games: {figures}", load.cpu_ms);
    json["load_cpu_ms"] = json!(load.cpu_ms);
    for (name, moves) in weaker_players(&options.files, options.positions as usize)? {
        let (figures, as_json) = hint_figures(&time_hints(&moves)?.1);
        plain += &format!("\n{name}: {figures}");
        json[name] = as_json;
    }

    if let Some(path) = env::var_os("SUAN_2048_PEER") {
        let every = options.peer_every as usize;
        let theirs = peer::time_moves(&path, boards.iter().copied().step_by(every).progress())?;
        let choose = |board| Ok(timed(|| Ok(coach.careful_move(board)?))?.1.cpu_ms);
        let ours = boards.iter().step_by(every).map(choose).collect::<Result<Vec<f64>>>()?;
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

fn hint_figures(times: &[Time]) -> (String, Value) {
    let (wall, cpu): (Vec<f64>, Vec<f64>) = times.iter().map(|time| (time.wall_ms, time.cpu_ms)).unzip();
    let (count, p99, longest, cpu_p99) =
        (times.len(), quantile(&wall, 0.99), quantile(&wall, 1.0), quantile(&cpu, 0.99));
    (
        format!("{count} hints, p99 {p99:.1} ms, longest {longest:.1} ms, p99 of CPU {cpu_p99:.1} ms"),
        json!({ "hints": count, "p99_ms": p99, "longest_ms": longest, "p99_cpu_ms": cpu_p99 }),
    )
}

pub fn reviews(options: &ReviewOptions) -> Result<Answer> {
    let coach = Coach::new(4, FOUR_IN)?;
    let accuracy_of = |game: &Record| {
        Ok(coach.review(game, |_, _| {}, &AtomicBool::new(false))?.accuracy.map_or(f64::NAN, f64::from))
    };
    let game = engine_game(1)?;
    let ending = game[game.len().saturating_sub(REVIEWED_MOVES + 1)..].to_vec();
    let players = [("first".to_owned(), game), ("last".to_owned(), ending)];
    let (mut lines, mut json) = (Vec::new(), Map::new());
    for (name, moves) in players.into_iter().chain(weaker_players(&options.files, REVIEWED_MOVES + 1)?) {
        let length = REVIEWED_MOVES.min(moves.len() - 1);
        let game = Record::new(moves[..length].to_vec(), moves[length].0);
        let (accuracy, Time { wall_ms, cpu_ms }) = timed(|| accuracy_of(&game))?;
        lines.push(format!(
            "{name}, {length} moves: {wall_ms:.0} ms, {cpu_ms:.0} ms of CPU, accuracy {accuracy:.0}"
        ));
        json.insert(name, json!({ "moves": length, "ms": wall_ms, "cpu_ms": cpu_ms, "accuracy": accuracy }));
    }
    for player in WeakPlayer::ALL {
        let games = (1..=10).map(|seed| player.play(seed));
        let accuracies = games.map(|(moves, last)| accuracy_of(&Record::new(moves, last)));
        let accuracy = Estimate::mean(&accuracies.collect::<Result<Vec<f64>>>()?);
        lines.push(format!("accuracy of {player:?}: {}", accuracy.plain(0)));
        json.insert(format!("{player:?}"), json!({ "accuracy": accuracy.json() }));
    }
    Ok(Answer { plain: lines.join("\n"), json: Value::Object(json), status: Status::Done })
}

/// The model pupil, with its games end to end until they have `least` moves, and each person. Their
/// faults take the time, and the engine's own games have none.
fn weaker_players(files: &[PathBuf], least: usize) -> Result<Vec<(String, Moves)>> {
    let (mut pupil, mut seed) = (Vec::new(), 0);
    while pupil.len() < least {
        seed += 1;
        pupil.extend(pupil_game(seed)?.moves);
    }
    let people = records::read(files)?.into_iter().map(|player| (player.name, player.moves));
    Ok([("pupil".to_owned(), pupil)].into_iter().chain(people).collect())
}

fn engine_game(seed: u64) -> Result<Moves> {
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
