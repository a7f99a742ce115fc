//! What each habit is worth to a pupil.

use std::{panic::resume_unwind, thread};

use anyhow::Result;
use clap::Args;
use itertools::Itertools;
use serde_json::{Value, json};
use twenty48::{
    Board, FOUR_IN, Idea,
    person::{Person, Pupil},
};

use crate::{
    output::{Answer, Status},
    statistics::Estimate,
};

/// Enough games to count how often each habit is broken.
const GAMES_REVIEWED: usize = 200;

#[derive(Args)]
pub struct Options {
    /// How many games with each habit
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(2..))]
    games: u32,
    /// The first game's seed; the others count on from it
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// 1 moves as people do, and 5 is steady
    #[arg(long, default_value_t = 1.0, value_parser = sureness)]
    sureness: f32,
    /// Try only these habits, by their ids
    #[arg(long, value_delimiter = ',', value_parser = idea)]
    only: Vec<Idea>,
}

fn sureness(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|sureness| (0.0..=100.0).contains(sureness)).ok_or("sureness is from 0 to 100")
}

fn idea(id: &str) -> Result<Idea, String> {
    let known = Idea::ALL.into_iter().find(|idea| idea.id() == id);
    known.ok_or_else(|| format!("the ideas are {}", Idea::ALL.map(Idea::id).join(", ")))
}

/// The score of each game, and how many reached 2048.
struct Games {
    scores: Vec<f64>,
    wins: usize,
}

pub fn measure(options: &Options) -> Result<Answer> {
    let (empty, pupil) = (Board::empty(4)?, Pupil::new(Person::typical(), options.sureness));
    let seeds = (0..options.games).map(|game| u64::from(options.seed) + u64::from(game)).collect_vec();
    let untaught = play(&pupil, &empty, &seeds);
    let mean = Estimate::mean(&untaught.scores).value;
    let reviewed =
        seeds.iter().take(GAMES_REVIEWED).map(|&seed| pupil.play(&empty, FOUR_IN, seed)).collect_vec();

    let mut rows = vec![row("none", &untaught, None, None)];
    // Both pupils get the same dice, so their games are alike until the habit first changes a move.
    let gain = |taught: &Games| {
        let gains =
            taught.scores.iter().zip(&untaught.scores).map(|(with, without)| 100.0 * (with - without) / mean);
        Estimate::mean(&gains.collect_vec())
    };
    for &idea in if options.only.is_empty() { &Idea::ALL } else { &options.only[..] } {
        let taught = play(&pupil.taught(&[idea]), &empty, &seeds);
        let moves = reviewed.iter().flat_map(|game| &game.moves);
        let breaks = moves.filter(|(board, played)| idea.is_kept(board, *played) == Some(false)).count();
        let breaks = breaks as f64 / reviewed.len() as f64;
        rows.push(row(idea.id(), &taught, Some(gain(&taught)), Some(breaks)));
    }
    if options.only.is_empty() {
        let taught = play(&pupil.taught(&Idea::ALL), &empty, &seeds);
        rows.push(row("all", &taught, Some(gain(&taught)), None));
    }
    let (lines, rows): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
    Ok(Answer {
        plain: format!(
            "{} games each, at sureness {}\n{}",
            options.games,
            options.sureness,
            lines.join("\n")
        ),
        json: json!({ "games": options.games, "sureness": options.sureness, "habits": rows }),
        status: Status::Done,
    })
}

fn play(pupil: &Pupil, empty: &Board, seeds: &[u64]) -> Games {
    let play = |seeds: &[u64]| {
        let games = seeds.iter().map(|&seed| pupil.play(empty, FOUR_IN, seed));
        games.map(|game| (game.score as f64, game.last.best_tile() >= 2048)).collect_vec()
    };
    let (first, second) = seeds.split_at(seeds.len() / 2);
    let games = thread::scope(|scope| {
        let second = scope.spawn(|| play(second));
        [play(first), second.join().unwrap_or_else(|panic| resume_unwind(panic))].concat()
    });
    Games {
        scores: games.iter().map(|game| game.0).collect(),
        wins: games.iter().filter(|game| game.1).count(),
    }
}

/// `breaks` is how often the untaught pupil breaks the habit in a game.
fn row(name: &str, games: &Games, gain: Option<Estimate>, breaks: Option<f64>) -> (String, Value) {
    let (mean, wins) = (Estimate::mean(&games.scores), Estimate::percent(games.wins, games.scores.len()));
    let mut line = format!("{name}: mean {}, % reaching 2048 {}", mean.plain(0), wins.plain(1));
    line.extend(gain.map(|gain| format!(", % gained {}", gain.plain(1))));
    line.extend(
        gain.zip(breaks)
            .filter(|(_, breaks)| *breaks > 0.0)
            .map(|(gain, breaks)| format!(", {breaks:.1} breaks a game at {:.2}% each", gain.value / breaks)),
    );
    let json = json!({
        "habit": name, "mean": mean.json(), "percent_reaching_2048": wins.json(),
        "percent_gained": gain.map(Estimate::json), "breaks_a_game": breaks,
    });
    (line, json)
}
