use anyhow::Result;
use clap::Args;
use inarow::Puzzle;
use indicatif::ProgressBar;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::output::{Answer, Output, Status};

#[derive(Args)]
pub struct Puzzles {
    /// How many puzzles of each length, from 1 to 7 moves
    #[arg(long, default_value_t = 30)]
    each: u16,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Puzzles {
    pub fn run(self, output: Output) -> Result<Status> {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        let bar = ProgressBar::new(u64::from(self.each) * u64::from(Puzzle::LONGEST));
        for wins_in in 1..=Puzzle::LONGEST {
            let found = std::iter::repeat_with(|| Puzzle::find(wins_in, &mut rng)).flatten();
            let mut puzzles: Vec<Puzzle> = found.take(self.each.into()).inspect(|_| bar.inc(1)).collect();
            puzzles.sort_by_key(|puzzle| puzzle.moves.len());
            for puzzle in puzzles {
                let json = json!({ "wins_in": wins_in, "moves": puzzle.board().move_list() });
                bar.suspend(|| output.print(&Answer { plain: puzzle.to_row(), json, status: Status::Done }))?;
            }
        }
        bar.finish_and_clear();
        Ok(Status::Done)
    }
}
