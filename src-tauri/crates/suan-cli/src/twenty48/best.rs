use std::sync::atomic::AtomicBool;

use anyhow::Result;
use clap::Args;
use serde_json::{Map, Value, json};
use twenty48::{Board, Direction, Engine};

use super::Search;
use crate::output::{Answer, Output, Status, with_signs_of_life};

/// Below this, every board is answered at once.
const SLOW_DEPTH: u8 = 4;

#[derive(Args)]
pub struct Options {
    /// Rows joined by "/", 0 for empty, or "-" to read one board a line
    #[arg(allow_hyphen_values = true)]
    board: String,
    #[command(flatten)]
    search: Search,
}

pub fn run(options: &Options, output: Output) -> Result<Status> {
    output.answer_each(std::slice::from_ref(&options.board), |board| answer(&board.parse()?, options.search))
}

fn answer(board: &Board, search: Search) -> Result<Answer> {
    let engine = Engine::new(board.side(), search.four_in)?;
    let think = || engine.values(board, search.effort(), &AtomicBool::new(false));
    let values = match search.depth {
        Some(depth @ SLOW_DEPTH..) => with_signs_of_life(
            &format!("searching to depth {depth}; a smaller --depth is many times quicker"),
            think,
        ),
        _ => think(),
    }?;
    let best = values.best().map(|(direction, _)| direction.name());
    let listed: Vec<String> =
        values.legal().map(|(direction, value)| format!("{} {value:.0}", direction.name())).collect();
    let by_name: Map<String, Value> =
        values.legal().map(|(direction, value)| (direction.name().to_owned(), json!(value))).collect();
    let mut json = json!({ "best": best, "values": by_name });
    let mut notes = format!("points still expected: {}", listed.join(", "));
    if search.depth.is_none()
        && let Some(joining) = engine.joining(board, &AtomicBool::new(false))?
    {
        let chances =
            || Direction::ALL.into_iter().filter_map(|way| Some((way.name(), joining.chance(way)?)));
        let by_name: Map<String, Value> =
            chances().map(|(name, chance)| (name.to_owned(), json!(chance))).collect();
        json["endgame"] = json!({ "tile": joining.tile, "beside": joining.beside, "chances": by_name });
        let listed = Vec::from_iter(chances().map(|(name, chance)| format!("{name} {:.1}%", 100.0 * chance)));
        if !listed.is_empty() {
            let place = joining.beside.map_or(String::new(), |tile| format!(" beside the {tile}"));
            notes += &format!("; chance of joining the {}s{place}: {}", joining.tile, listed.join(", "));
        }
    }
    Ok(Answer {
        plain: match best {
            Some(best) => format!("{best} ({notes})"),
            None => "nothing moves".to_owned(),
        },
        json,
        status: Status::Done,
    })
}
