//! The score tables as CSV: a row for each player in each table.

use std::path::{Path, PathBuf};

use rusqlite::Connection;
use serde::Deserialize;
use ts_rs::TS;

use super::{not_written, write_whole};
use crate::{
    Error, Result,
    calendar::Calendar,
    store::{scores, tallies},
};

/// Without it Excel reads the file in the system's old code page, which garbles Chinese.
const BYTE_ORDER_MARK: &str = "\u{feff}";

const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";

/// The words of the sheet, in the player's language.
#[derive(Deserialize, TS)]
pub struct SheetWords {
    /// Game, rules, rank, name, best score, its date, games, wins, draws, losses and best streak.
    columns: Vec<String>,
    guest: String,
    tables: Vec<SheetTable>,
    /// Each `id` is a kind of challenge, whose every day or code is a table.
    challenges: Vec<SheetTable>,
}

#[derive(Deserialize, TS)]
pub(crate) struct SheetTable {
    id: String,
    game: String,
    rules: String,
}

pub struct Sheet {
    database: PathBuf,
    rows: Vec<Vec<String>>,
}

impl Sheet {
    pub(crate) fn new(
        db: &Connection,
        database: &Path,
        viewer: i64,
        words: &SheetWords,
        calendar: &Calendar,
    ) -> Result<Self> {
        let mut rows = vec![words.columns.clone()];
        let mut add_table = |id: &str, game: &str, rules: &str| {
            let mut figures = Vec::new();
            for (rank, (best, games)) in (1..).zip(scores::personal_bests(db, viewer, id)?) {
                let day = calendar.day_of(best.scored_at).map(|day| day.to_string()).unwrap_or_default();
                figures.push((rank, best.name, vec![best.points.to_string(), day, games.to_string()]));
            }
            for tally in tallies::of(db, viewer, id, None)?.rows {
                let counts = [
                    tally.wins + tally.draws + tally.losses,
                    tally.wins,
                    tally.draws,
                    tally.losses,
                    tally.best_streak,
                ];
                figures.push((
                    tally.rank,
                    tally.name,
                    [vec![String::new(); 2], counts.map(|count| count.to_string()).into()].concat(),
                ));
            }
            for (rank, name, figures) in figures {
                let name = as_text(if name.is_empty() { &words.guest } else { &name });
                let mut row = [vec![game.into(), rules.into(), rank.to_string(), name], figures].concat();
                row.resize(words.columns.len(), String::new());
                rows.push(row);
            }
            Ok::<_, Error>(())
        };
        for SheetTable { id, game, rules } in &words.tables {
            add_table(id, game, rules)?;
        }
        for SheetTable { id, game, rules } in &words.challenges {
            for day_or_code in scores::tables_of(db, None, id)? {
                add_table(&format!("{id}.{day_or_code}"), game, &format!("{rules} {day_or_code}"))?;
            }
        }
        Ok(Self { database: database.to_owned(), rows })
    }

    pub fn write_to(&self, path: &Path) -> Result<()> {
        write_whole(path, &self.database, |out| {
            out.write_all(BYTE_ORDER_MARK.as_bytes()).map_err(not_written)?;
            let mut csv = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
            self.rows
                .iter()
                .try_for_each(|row| csv.write_record(row))
                .map_err(|error| not_written(error.into()))?;
            csv.flush().map_err(not_written)
        })
    }
}

/// A spreadsheet takes `=1+1` for a formula, `007` for a number and `May 5` for a date, but not after an apostrophe.
fn as_text(name: &str) -> String {
    let lower = name.to_lowercase();
    let is_date = MONTHS.split(' ').any(|month| lower.starts_with(month)) && name.contains(char::is_numeric);
    let is_word =
        name.starts_with(char::is_alphabetic) && !is_date && !["true", "false"].contains(&lower.as_str());
    // Where the comma is a decimal sign, a semicolon starts a new cell.
    format!("{}{}", if is_word { "" } else { "'" }, name.replace(';', ";'"))
}
