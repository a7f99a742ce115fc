//! Fits the model of a person, and tests it on players that it has not seen.

use itertools::Itertools;
use serde_json::{Map, Value, json};
use twenty48::{Board, Direction, person::Person};

use super::records::Player;
use crate::{
    output::{Answer, Status},
    statistics::Estimate,
};

const MOVES_BETWEEN_ADAPTING: usize = 10;

pub fn fit(players: &[Player]) -> Answer {
    let rounded = |weight: f32| (f64::from(weight) * 1000.0).round() / 1000.0;
    let weights: Map<String, Value> =
        fitted(players).weights().map(|(name, weight)| (name.to_owned(), rounded(weight).into())).collect();
    let json = Value::from(weights);
    Answer { plain: format!("{json:#}"), json, status: Status::Done }
}

pub fn measure(players: &[Player]) -> Answer {
    let (mut lines, mut rows) = (Vec::new(), Vec::new());
    for (index, Player { name, moves }) in players.iter().enumerate() {
        let percent = |hits| Estimate::percent(hits, moves.len());
        let mut figures = vec![("shipped", percent(hits(Person::typical(), moves)))];
        if players.len() > 1 {
            let others = fitted(players[..index].iter().chain(&players[index + 1..]));
            figures.push(("held_back", percent(hits(&others, moves))));
            figures.push(("held_back_and_adapting", percent(hits_adapting(&others, moves))));
        }
        let plain = figures.iter().map(|(kind, percent)| format!("{kind} {}", percent.plain(1))).join(", ");
        lines.push(format!("{name}, % of {} moves predicted: {}", moves.len(), plain.replace('_', " ")));
        let percents: Map<_, _> = figures.iter().map(|(kind, of)| (kind.to_string(), of.json())).collect();
        rows.push(json!({ "player": name, "moves": moves.len(), "percent_predicted": percents }));
    }
    Answer { plain: lines.join("\n"), json: json!({ "players": rows }), status: Status::Done }
}

fn fitted<'a>(players: impl IntoIterator<Item = &'a Player>) -> Person {
    Person::fit(&players.into_iter().flat_map(|player| player.moves.iter().copied()).collect_vec())
}

fn hits(person: &Person, moves: &[(Board, Direction)]) -> usize {
    moves.iter().filter(|(board, played)| person.likely(board) == Some(*played)).count()
}

/// The model sees only the moves before those that it predicts.
fn hits_adapting(person: &Person, moves: &[(Board, Direction)]) -> usize {
    let batches = (0..).step_by(MOVES_BETWEEN_ADAPTING).zip(moves.chunks(MOVES_BETWEEN_ADAPTING));
    batches.map(|(seen, next)| hits(&person.adapted(&moves[..seen]), next)).sum()
}
