use std::{fs, path::PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use make24::Puzzle;
use serde_json::json;

use super::RuleOptions;
use crate::output::{Answer, Output, Status};

#[derive(Args)]
pub struct Options {
    /// A CSV file with a header, whose first two columns are four cards and their median seconds
    times: PathBuf,
    /// Where to write the weights; the built-in ones are make24's src/difficulty/weights.json
    #[arg(long)]
    out: Option<PathBuf>,
}

impl Options {
    pub fn run(self, output: Output) -> Result<Status> {
        let text = fs::read_to_string(&self.times)
            .with_context(|| format!("cannot read {}", self.times.display()))?;
        let times: Vec<_> = (1..)
            .zip(text.lines())
            .skip(1)
            .filter(|(_, line)| !line.trim().is_empty())
            .map(|(number, line)| read_row(line).with_context(|| format!("line {number}")))
            .collect::<Result<_>>()?;
        let fit = make24::fit(&times).context("too few hands to cross-validate")?;
        if let Some(path) = &self.out {
            fs::write(path, &fit.weights).with_context(|| format!("cannot write {}", path.display()))?;
        }
        output.print(&Answer {
            plain: format!(
                "{} hands: Spearman {:.3} cross-validated, {:.3} in sample",
                times.len(),
                fit.cross_validated,
                fit.in_sample
            ),
            json: json!({ "hands": times.len(), "cross_validated": fit.cross_validated, "in_sample": fit.in_sample }),
            status: Status::Done,
        })
    }
}

fn read_row(line: &str) -> Result<(Puzzle, f64)> {
    let mut fields = line.split(',').map(|field| field.trim().trim_matches('"'));
    let (Some(cards), Some(seconds)) = (fields.next(), fields.next()) else {
        bail!("expected cards, a comma and seconds");
    };
    let puzzle = RuleOptions { target: 24, whole: false }.puzzle(cards)?;
    ensure!(puzzle.cards().len() == 4 && puzzle.is_solvable(), "{cards:?} is not four cards that make 24");
    let time = seconds.parse().ok().filter(|time: &f64| time.is_finite() && *time > 0.0);
    Ok((puzzle, time.with_context(|| format!("{seconds:?} is not a time in seconds"))?))
}
