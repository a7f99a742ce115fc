//! Sets the chance of reaching the next tile against how often it was reached.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use itertools::Itertools;
use serde_json::{Value, json};
use twenty48::{
    FOUR_IN, Idea, Record,
    person::{Outlook, Person, Pupil},
};

use super::{
    outlook::{PlayerKind, SIDES},
    records,
};
use crate::output::{Answer, Status};

const BANDS: usize = 5;

#[derive(Args)]
pub struct Options {
    /// How many games of each pupil on 4×4; other sizes get a share of this
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(10..))]
    games: u32,
    /// People's games, as for `fit`
    files: Vec<PathBuf>,
}

/// Sums over positions, by the chance that was given.
#[derive(Default)]
struct Table {
    bands: [Band; BANDS],
    games: usize,
}

#[derive(Clone, Copy, Default)]
struct Band {
    positions: f64,
    said: f64,
    reached: f64,
}

impl Table {
    fn add(&mut self, game: &Record, outlooks: &[Outlook]) {
        self.games += 1;
        for outlook in outlooks {
            let band = &mut self.bands[((outlook.chance * BANDS as f32) as usize).min(BANDS - 1)];
            band.positions += 1.0;
            band.said += f64::from(outlook.chance);
            band.reached += f64::from(u8::from(game.last.best_tile() >= outlook.tile));
        }
    }

    fn row(&self, name: &str) -> (String, Value) {
        let sum = |of: fn(&Band) -> f64| self.bands.iter().map(of).sum::<f64>();
        let gap = 100.0 * sum(|band| (band.said - band.reached).abs()) / sum(|band| band.positions).max(1.0);
        let used = self.bands.iter().filter(|band| band.positions > 0.0);
        let bands = used
            .map(|band| (band.positions, [band.said, band.reached].map(|sum| 100.0 * sum / band.positions)));
        let (plain, json): (Vec<_>, Vec<_>) = bands
            .map(|(positions, [said, reached])| {
                let json =
                    json!({ "positions": positions, "percent_said": said, "percent_reached": reached });
                (format!("{said:.0}→{reached:.0}"), json)
            })
            .unzip();
        (
            format!("{name}, {} games: {}; mean gap {gap:.1}", self.games, plain.join("  ")),
            json!({ "players": name, "games": self.games, "bands": json, "mean_gap": gap }),
        )
    }
}

pub fn measure(options: &Options) -> Result<Answer> {
    let mut rows = Vec::new();
    for (side, share) in SIDES {
        let mut everyone = Table::default();
        for (first_seed, (name, kind)) in (0..).step_by(1 << 32).zip(kinds()) {
            let mut table = Table::default();
            for seed in (first_seed..).take((f64::from(options.games) * share) as usize) {
                let game = kind.play(side, seed)?;
                let outlooks = &Outlook::through(&game, FOUR_IN)?[..game.moves.len()];
                table.add(&game, outlooks);
                everyone.add(&game, outlooks);
            }
            rows.push(table.row(&format!("{side}×{side} {name}")));
        }
        rows.push(everyone.row(&format!("{side}×{side} all")));
    }
    if !options.files.is_empty() {
        rows.push(people(&options.files)?.row("people"));
    }
    let (lines, rows): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
    Ok(Answer {
        plain: format!("% said→% reached, over positions\n{}", lines.join("\n")),
        json: json!({ "tables": rows }),
        status: Status::Done,
    })
}

fn kinds() -> [(&'static str, PlayerKind); 5] {
    let kind = |sureness, habits: &[Idea], care| PlayerKind {
        pupil: Pupil::new(Person::typical(), sureness).taught(habits),
        care,
        tolerance: 0.01,
        four_in: FOUR_IN,
    };
    [
        ("careless", kind(0.4, &[], 0.0)),
        ("ordinary", kind(1.0, &[], 0.0)),
        ("steady", kind(5.0, &[], 0.0)),
        ("taught", kind(5.0, &Idea::ALL, 0.0)),
        ("careful", kind(2.0, &[], 0.5)),
    ]
}

fn people(files: &[PathBuf]) -> Result<Table> {
    let mut table = Table::default();
    for game in records::read(files)?.iter().flat_map(records::Player::games).collect_vec() {
        // Where a record stops with room on the board, nobody knows whether the next tile would have come.
        let was_lost = game.last.tiles().filter(|&tile| tile == 0).count() <= 1;
        let mut outlooks = Outlook::through(&game, FOUR_IN)?;
        outlooks.truncate(game.moves.len());
        outlooks.retain(|outlook| was_lost || outlook.tile <= game.last.best_tile());
        table.add(&game, &outlooks);
    }
    Ok(table)
}
