//! The habits in recorded games.

use itertools::Itertools;
use serde_json::json;
use twenty48::{Idea, Record, person::Habits};

use super::records::Player;
use crate::output::{Answer, Status};

pub fn show(players: &[Player]) -> Answer {
    let games = players.iter().flat_map(|player| player.games().map(|game| (&player.name, game)));
    let (plain, json): (Vec<_>, Vec<_>) = games
        .map(|(name, game)| {
            let habits = Habits::of(&game);
            (
                plain(name, &game, &habits),
                json!({ "player": name, "moves": game.moves.len(), "habits": habits }),
            )
        })
        .unzip();
    Answer { plain: plain.join("\n"), json: json!({ "games": json }), status: Status::Done }
}

fn plain(name: &str, game: &Record, habits: &Habits) -> String {
    let kept = habits.bars.iter().map(|bar| format!("{} {}/{}", bar.idea.id(), bar.kept, bar.of)).join(", ");
    let stretch = habits.stretch.as_ref().map_or("none".to_owned(), |stretch| {
        let (from, to) = (stretch.from + 1, stretch.to + 1);
        format!("{}, for {} of moves {from} to {to}", stretch.idea.id(), stretch.moves)
    });
    format!(
        "{name}, {} moves to {}\n  kept: {kept}\n  trouble: {stretch}\n  lesson: {}",
        game.moves.len(),
        game.last.best_tile(),
        habits.lesson.map_or("none", Idea::id)
    )
}
