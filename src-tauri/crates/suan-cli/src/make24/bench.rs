//! Times the solver and mhfan/inrust's in turns, each finding and writing out every distinct solution.

use std::{
    env,
    ffi::OsStr,
    hint::black_box,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use itertools::Itertools;
use make24::{Puzzle, Rules};
use serde_json::json;

use crate::output::{Answer, Output, Status};

const PEER_VARIABLE: &str = "SUAN_24_PEER";
/// The peer's two fast algorithms, `DynProg` and `SplitSet`. The faster one counts.
const PEER_ALGORITHMS: [&str; 2] = ["0", "1"];

#[derive(Args)]
pub struct Options {
    /// How often to run each case; the fastest run counts
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..))]
    rounds: u16,
}

struct Case {
    name: String,
    hands: Vec<Vec<u32>>,
    /// With no cards, the peer solves all 1,820 hands.
    peer_cards: Vec<u32>,
}

impl Options {
    pub fn run(self, output: Output) -> Result<Status> {
        let peer = env::var_os(PEER_VARIABLE).filter(|path| !path.is_empty());
        let all = (1..=13).combinations_with_replacement(4).collect();
        let one = |cards: Vec<u32>| Case {
            name: cards.iter().join(" "),
            hands: vec![cards.clone()],
            peer_cards: cards,
        };
        for case in [
            Case { name: "all 1,820 hands".to_owned(), hands: all, peer_cards: Vec::new() },
            one(vec![2, 3, 5, 7, 11, 13]),
            one(vec![1, 2, 3, 4, 5, 6, 7]),
        ] {
            output.print(&case.measure(self.rounds, peer.as_deref())?)?;
        }
        Ok(Status::Done)
    }
}

impl Case {
    fn measure(&self, rounds: u16, peer: Option<&OsStr>) -> Result<Answer> {
        let (mut solutions, mut own, mut peer_run, mut peer_start) = (0, f64::MAX, f64::MAX, f64::MAX);
        for _ in 0..rounds {
            let start = cpu_millis()?;
            solutions = self.solve()?;
            own = own.min(cpu_millis()? - start);
            for (peer, algorithm) in peer.into_iter().cartesian_product(PEER_ALGORITHMS) {
                peer_run = peer_run.min(time_peer(peer, algorithm, &self.peer_cards)?);
                // Two cards cost it nothing but starting a process, which is not held against it.
                peer_start = peer_start.min(time_peer(peer, algorithm, &[4, 6])?);
            }
        }
        let theirs = peer.map(|_| peer_run - peer_start);
        let comparison = theirs.map_or(format!("set {PEER_VARIABLE} to compare"), |theirs| {
            format!("inrust {theirs:.2} ms; {:.1} times as fast", theirs / own)
        });
        Ok(Answer {
            plain: format!("{}: {solutions} solutions in {own:.2} ms; {comparison}", self.name),
            json: json!({
                "case": self.name,
                "solutions": solutions,
                "millis": own,
                "peer_millis": theirs,
                "speedup": theirs.map(|theirs| theirs / own),
            }),
            status: Status::Done,
        })
    }

    fn solve(&self) -> Result<usize> {
        let mut count = 0;
        for cards in &self.hands {
            for solution in Puzzle::new(cards.clone(), Rules::default())?.unranked_solutions() {
                black_box(solution.to_string());
                count += 1;
            }
        }
        Ok(count)
    }
}

fn time_peer(peer: &OsStr, algorithm: &str, cards: &[u32]) -> Result<f64> {
    let mut command = Command::new(peer);
    command.args(["-A", algorithm, "-G", "24"]).args(cards.iter().map(u32::to_string));
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let start = cpu_millis()?;
    let status =
        command.status().with_context(|| format!("cannot run {PEER_VARIABLE}, {}", peer.display()))?;
    ensure!(status.success(), "{PEER_VARIABLE}, {}, failed: {status}", peer.display());
    Ok(cpu_millis()? - start)
}

/// The processor time of this process and its finished children, which a busy machine hardly changes.
#[cfg(unix)]
fn cpu_millis() -> Result<f64> {
    use nix::sys::{
        resource::{UsageWho, getrusage},
        time::TimeValLike,
    };
    let mut micros = 0;
    for who in [UsageWho::RUSAGE_SELF, UsageWho::RUSAGE_CHILDREN] {
        let usage = getrusage(who)?;
        micros += (usage.user_time() + usage.system_time()).num_microseconds();
    }
    Ok(micros as f64 / 1e3)
}

/// Elsewhere the wall clock stands in.
#[cfg(not(unix))]
fn cpu_millis() -> Result<f64> {
    Ok(std::time::UNIX_EPOCH.elapsed()?.as_secs_f64() * 1e3)
}
