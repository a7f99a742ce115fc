mod bench;
mod fit;
mod ratings;

use anyhow::Result;
use clap::{Args, Subcommand};
use make24::{Fault, Puzzle, Rules, StepFault, read_cards};
use serde_json::json;

use crate::output::{Answer, Output, Status};

#[derive(Subcommand)]
pub enum Command {
    /// List the distinct solutions of a hand, easiest first
    Solve {
        /// Whole numbers or A T J Q K, or "-" to read one hand a line
        #[arg(required = true, allow_negative_numbers = true)]
        cards: Vec<String>,
        #[command(flatten)]
        rules: RuleOptions,
    },
    /// Judge an answer
    Check {
        /// The answer, as a person would type it
        #[arg(allow_hyphen_values = true)]
        expr: String,
        /// Whole numbers or A T J Q K
        #[arg(required = true, allow_negative_numbers = true)]
        cards: Vec<String>,
        #[command(flatten)]
        rules: RuleOptions,
    },
    /// Time the solver, beside the `inrust` program that SUAN_24_PEER names, if it is set
    Bench(bench::Options),
    /// Fit the difficulty model to people's solving times
    Fit(fit::Options),
    /// Show how fast the puzzle rating settles, with simulated players of known strength
    Ratings,
}

#[derive(Args)]
pub struct RuleOptions {
    /// The number to make
    #[arg(long, default_value_t = 24, allow_negative_numbers = true)]
    target: i64,
    /// Allow no fraction and no negative number along the way
    #[arg(long)]
    whole: bool,
}

impl RuleOptions {
    fn puzzle(&self, hand: &str) -> Result<Puzzle> {
        Ok(Puzzle::new(
            read_cards(hand)?,
            Rules { target: self.target, whole: self.whole, sums_only: false },
        )?)
    }
}

impl Command {
    pub fn run(self, output: Output) -> Result<Status> {
        match self {
            Self::Solve { cards, rules } => {
                output.answer_each(&cards, |hand| Ok(solve(&rules.puzzle(hand)?)))
            }
            Self::Check { expr, cards, rules } => {
                output.answer_each(&cards, |hand| check(&rules.puzzle(hand)?, &expr))
            }
            Self::Bench(options) => options.run(output),
            Self::Fit(options) => options.run(output),
            Self::Ratings => ratings::run(output),
        }
    }
}

fn solve(puzzle: &Puzzle) -> Answer {
    let solutions: Vec<String> = puzzle.solutions().iter().map(ToString::to_string).collect();
    let (plain, status) = match solutions.is_empty() {
        true => ("No solution".to_owned(), Status::No),
        false => (solutions.join("\n"), Status::Done),
    };
    let difficulty = puzzle.difficulty();
    let json = json!({
        "cards": puzzle.cards(),
        "solutions": solutions,
        "seconds": difficulty.map(|difficulty| difficulty.seconds),
        "stars": difficulty.map(|difficulty| difficulty.stars),
    });
    Answer { plain, json, status }
}

fn check(puzzle: &Puzzle, text: &str) -> Result<Answer> {
    Ok(match puzzle.check(text) {
        Ok(formula) => Answer {
            plain: format!("Right: {formula} = {}", puzzle.rules().target),
            json: json!({ "ok": true, "reason": "ok" }),
            status: Status::Done,
        },
        Err(fault) => Answer {
            plain: format!("Not right: {fault}"),
            json: json!({ "ok": false, "reason": reason(&fault)?, "message": fault.to_string() }),
            status: Status::No,
        },
    })
}

/// The list of reasons is fixed, so a wrong step takes the nearest.
fn reason(fault: &Fault) -> Result<serde_json::Value> {
    Ok(match fault {
        Fault::WrongStep { fault: StepFault::Makes { .. } | StepFault::Unequal { .. }, .. } => {
            "wrong_value".into()
        }
        Fault::WrongStep { .. } => "wrong_cards".into(),
        _ => serde_json::to_value(fault)?["code"].take(),
    })
}
