use std::{fs, path::Path};

use anyhow::{Context, Result};
use serde_json::json;
use twenty48::{FOUR_IN, PerfectPlay};

use crate::output::{Answer, Output, Status, with_signs_of_life};

pub fn solution() -> Result<PerfectPlay> {
    with_signs_of_life("solving 3×3", || PerfectPlay::solve(FOUR_IN)).context("there is no 3×3 board")
}

pub fn run(out: &Path, output: Output) -> Result<Status> {
    let perfect = solution()?;
    let (bytes, boards, score) = (perfect.milestones()?, perfect.boards(), perfect.mean_score());
    fs::write(out, &bytes).with_context(|| format!("cannot write {}", out.display()))?;
    output.print(&Answer {
        plain: format!("{boards} boards; perfect play expects {score:.2}; wrote {} bytes", bytes.len()),
        json: json!({ "boards": boards, "perfect_score": score, "bytes": bytes.len() }),
        status: Status::Done,
    })
}
