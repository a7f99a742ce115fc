use anyhow::{Context, Result, ensure};
use clap::Args;
use serde_json::json;
use twenty48::{Benefit, Board, Claim, Coach, Direction, Verdict, person::Person};

use crate::output::{Answer, Output, Status};

#[derive(Args)]
pub struct Options {
    /// Rows joined by "/", 0 for empty, or "-" to read a board, a tab and a move on each line
    #[arg(allow_hyphen_values = true)]
    board: String,
    /// left, right, up or down
    #[arg(value_name = "MOVE")]
    played: Option<Direction>,
    /// One new tile in this many is a 4
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    four_in: u32,
}

pub fn run(options: &Options, output: Output) -> Result<Status> {
    output.answer_each(std::slice::from_ref(&options.board), |line| {
        let (board, played) = match options.played {
            Some(played) => (line, played),
            None => split(line)?,
        };
        answer(&board.parse()?, played, options.four_in)
    })
}

/// The move is the last word, since tabs may part the board's cells too.
fn split(line: &str) -> Result<(&str, Direction)> {
    const SHAPE: &str = "give a board and then a move";
    let line = line.trim_end();
    let (board, word) = line.rsplit_once('\t').or(line.rsplit_once(char::is_whitespace)).context(SHAPE)?;
    Ok((board, word.parse().map_err(anyhow::Error::msg).context(SHAPE)?))
}

fn answer(board: &Board, played: Direction, four_in: u32) -> Result<Answer> {
    ensure!(board.slide(played).board != *board, "nothing moves {} on this board", played.name());
    let Verdict { grade, better, reason, .. } = Coach::new(board.side(), four_in)?.judge(board, played)?;
    let likely = Person::typical().likely(board);
    let name = format!("{grade:?}").to_lowercase();
    let plain = match better.zip(reason.as_ref()) {
        Some((better, reason)) => format!("{name}: {}", sentence(&reason.claim, better, played)),
        None => name,
    };
    let json = json!({ "grade": grade, "better": better, "reason": reason, "likely": likely });
    Ok(Answer { plain, json, status: Status::Done })
}

fn sentence(&Claim { benefit, within, chances }: &Claim, better: Direction, played: Direction) -> String {
    let moves = if within == 1 { "1 more move".to_owned() } else { format!("{within} more moves") };
    let event = match benefit {
        Benefit::MakeTile { tile } => format!("making a new {tile} within {moves}"),
        Benefit::Survive if within == 0 => "surviving the new tile".to_owned(),
        Benefit::Survive => format!("surviving {moves}"),
        Benefit::HoldCorner { big_tile } => format!("having the {big_tile} in a corner after {moves}"),
        Benefit::HaveRoom { free_cells } => format!("having {free_cells} empty cells after {moves}"),
        Benefit::AvoidFullBoard => format!("avoiding a full board for {moves}"),
        Benefit::AvoidForcedMove if within == 0 => "having a choice on the next move".to_owned(),
        Benefit::AvoidForcedMove => format!("keeping a choice of moves for {moves}"),
    };
    let [high, low] = chances.map(|chance| (100.0 * chance).round());
    format!("the chance of {event} is {high}% after {}, and {low}% after {}", better.name(), played.name())
}
