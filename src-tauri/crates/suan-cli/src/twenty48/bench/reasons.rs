//! How many of the moves that the engine suspects get a reason, and how many reasons hold.

use std::{collections::BTreeMap, path::PathBuf};

use anyhow::Result;
use clap::Args;
use indicatif::ProgressIterator;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::{Map, Value, json};
use twenty48::{Board, Coach, Direction, Effort, Engine, Grade};

use super::{FOUR_IN, pupil_game, replay::Referee};
use crate::output::{Answer, Status};
use crate::statistics::Estimate;
use crate::twenty48::pupil::records;

/// A claim holds if both of its chances are met this nearly, and at least half of their difference is.
const TOLERANCE: f32 = 0.15;

#[derive(Args)]
pub struct Options {
    /// Files of moves that people played, as for `pupil fit`
    files: Vec<PathBuf>,
    /// Games of the model pupil, on seeds from 1
    #[arg(long, default_value_t = 20)]
    games: u64,
    /// The depth of the engine that plays the claims out
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=10))]
    depth: u8,
    /// How often it plays each move on
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..))]
    tries: u32,
}

#[derive(Default)]
struct Tally {
    moves: usize,
    /// Of blunders and of mistakes: how many the engine suspects, and how many are faulted.
    suspected: [usize; 2],
    faulted: [usize; 2],
    /// The claims of whose difference at least half was found again.
    borne_out: usize,
    with_sign: usize,
    with_idea: usize,
    /// By kind: how many claims were made, and how many held.
    claims: BTreeMap<String, [usize; 2]>,
}

pub fn measure(options: &Options) -> Result<Answer> {
    let (coach, engine) = (Coach::new(4, FOUR_IN)?, Engine::new(4, FOUR_IN)?.on_one_thread());
    let effort = Effort::Depth(options.depth);
    let referee = Referee { engine, effort, four_in: FOUR_IN, tries: options.tries as usize };
    let people = records::read(&options.files)?.into_iter().flat_map(|player| player.moves).collect();
    let pupil =
        (1..=options.games).map(|seed| Ok(pupil_game(seed)?.moves)).collect::<Result<Vec<_>>>()?.concat();
    let (mut lines, mut json) = (Vec::new(), Map::new());
    for (name, moves) in [("people", people), ("pupil", pupil)] {
        if !moves.is_empty() {
            let (plain, figures) = Tally::of(&moves, &coach, &referee)?.report();
            lines.push(format!("{name}: {plain}"));
            json.insert(name.into(), figures);
        }
    }
    Ok(Answer { plain: lines.join("\n"), json: Value::Object(json), status: Status::Done })
}

impl Tally {
    fn of(moves: &[(Board, Direction)], coach: &Coach, referee: &Referee) -> Result<Self> {
        let (mut tally, mut dice) =
            (Self { moves: moves.len(), ..Self::default() }, ChaCha8Rng::seed_from_u64(1));
        for (board, played) in moves.iter().progress() {
            let verdict = coach.judge(board, *played)?;
            let row = match Grade::suspected(verdict.loss) {
                Grade::Blunder => 0,
                Grade::Mistake => 1,
                Grade::Fine => continue,
            };
            tally.suspected[row] += 1;
            let Some((better, reason)) = verdict.better.zip(verdict.reason) else { continue };
            tally.faulted[row] += 1;
            tally.with_sign += usize::from(reason.remark.sign.is_some());
            tally.with_idea += usize::from(reason.remark.idea.is_some());

            let claim = reason.claim;
            let mut replay = |first| referee.chance(board, first, &claim, &mut dice);
            let (high, low) = (replay(better)?, replay(*played)?);
            let is_near = (high - claim.chances[0]).abs().max((low - claim.chances[1]).abs()) <= TOLERANCE;
            let kind = json!(claim.benefit)["kind"].as_str().unwrap_or_default().to_owned();
            let [made, held] = tally.claims.entry(kind).or_default();
            *made += 1;
            let is_borne_out = high - low >= claim.gap() / 2.0;
            *held += usize::from(is_near && is_borne_out);
            tally.borne_out += usize::from(is_borne_out);
        }
        Ok(tally)
    }

    fn report(&self) -> (String, Value) {
        let [made, held] = [0, 1].map(|column| self.claims.values().map(|counts| counts[column]).sum());
        let shares = [
            ("blunders_faulted", self.faulted[0], self.suspected[0]),
            ("mistakes_faulted", self.faulted[1], self.suspected[1]),
            ("claims_held", held, made),
            ("differences_found_again", self.borne_out, made),
            ("with_a_sign", self.with_sign, made),
            ("with_an_idea", self.with_idea, made),
        ];
        let (mut plain, mut json) = (format!("{} moves", self.moves), json!({ "moves": self.moves }));
        for (name, hits, count) in shares.into_iter().filter(|&(.., count)| count > 0) {
            let percent = Estimate::percent(hits, count);
            plain += &format!("\n  {}: {hits} of {count}, % {}", name.replace('_', " "), percent.plain(1));
            json[name] = json!({ "count": hits, "of": count, "percent": percent.json() });
        }
        for (kind, [made, held]) in &self.claims {
            plain += &format!("\n  {kind}: {held} of {made} held");
            json["kinds"][kind] = json!({ "held": held, "of": made });
        }
        (plain, json)
    }
}
