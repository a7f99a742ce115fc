//! The score tables as a workbook: a row for each player in each table, and for each try at a code.

use std::path::Path;

use jiff::civil::Date;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, XlsxError};

use super::{not_written, write_whole};
use crate::play::*;
use crate::services::Player;
use crate::store::{codes, results, scores, tallies};

const DATE_WIDTH: u8 = 12;

/// The words of the sheet, in the player's language.
#[derive(Deserialize, TS)]
pub struct SheetWords {
    /// Game, rules, rank, name, score, its date, try, note, games, wins, draws, losses and best streak.
    columns: Vec<String>,
    guest: String,
    helped: String,
    unfinished: String,
    /// In the order of the sheet. An `id` is that of a table, or of a mode whose every day or code is a table.
    tables: Vec<SheetTable>,
}

#[derive(Deserialize, TS)]
pub(crate) struct SheetTable {
    id: String,
    game: String,
    rules: String,
}

#[derive(Default)]
struct Line {
    game: String,
    rules: String,
    rank: Option<u32>,
    name: String,
    points: Option<i64>,
    day: Option<Date>,
    try_number: Option<u32>,
    note: String,
    games: Option<u32>,
    /// Wins, draws, losses and best streak.
    tally: Option<[u32; 4]>,
}

impl SheetWords {
    fn line(&self, table: &SheetTable, which: &str, name: String) -> Line {
        let (game, rules) = (table.game.clone(), format!("{} {which}", table.rules).trim_end().to_owned());
        Line { game, rules, name: if name.is_empty() { self.guest.clone() } else { name }, ..Line::default() }
    }

    fn with_result(&self, line: Line, result: &GameResult) -> Line {
        let note = match result {
            GameResult { points: None, .. } => &self.unfinished,
            GameResult { is_helped: true, .. } => &self.helped,
            _ => "",
        };
        Line { points: result.points, try_number: result.try_number, note: note.to_owned(), ..line }
    }
}

impl Player {
    pub fn export_scores(&self, words: &SheetWords, path: &Path) -> Result<()> {
        let bytes = workbook(&words.columns, &self.sheet_lines(words)?).map_err(Error::unexpected)?;
        let database = self.core.store()?.path().to_owned();
        write_whole(path, &database, |out| out.write_all(&bytes).map_err(not_written))
    }

    fn sheet_lines(&self, words: &SheetWords) -> Result<Vec<Line>> {
        let (db, viewer, calendar) = (&*self.core.store()?, self.id, self.core.calendar());
        let (mut tables, mut coded) = (Vec::new(), Vec::new());
        for table in &words.tables {
            match self.core.catalogue.mode(&table.id).map(|mode| mode.info.role) {
                Ok(Role::Code) => coded.push(table),
                Ok(Role::Daily) => {
                    let days = scores::tables_of(db, None, &table.id)?.into_iter();
                    tables.extend(days.map(|day| (table, challenge::name(&table.id, &day), day)));
                }
                _ => tables.push((table, table.id.clone(), String::new())),
            }
        }
        let mut lines = Vec::new();
        for (table, id, day) in tables {
            for (rank, (best, games)) in (1..).zip(scores::personal_bests(db, viewer, &id)?) {
                let result = results::of(db, best.match_id).unwrap_or_default();
                let (line, scored) = (words.line(table, &day, best.name), calendar.day_of(best.scored_at));
                let line = words.with_result(line, &GameResult { points: Some(best.points), ..result });
                lines.push(Line { rank: Some(rank), day: scored, games: Some(games), ..line });
            }
            lines.extend(tallies::of(db, viewer, &id, None)?.rows.into_iter().map(|row| Line {
                rank: Some(row.rank),
                games: Some(row.wins + row.draws + row.losses),
                tally: Some([row.wins, row.draws, row.losses, row.best_streak]),
                ..words.line(table, &day, row.name)
            }));
        }
        for table in coded {
            for (_, code) in codes::tried(db, viewer, &table.id)? {
                let Ok(settings) = code.parse().map(|code| ModeSettings::seal(Coded { code })) else {
                    continue;
                };
                let tries = codes::table(db, viewer, &table.id, &settings, u32::MAX)?.rows;
                lines.extend(tries.into_iter().map(|row| Line {
                    rank: row.rank,
                    day: calendar.day_of(row.at),
                    ..words.with_result(words.line(table, &code, row.name), &row.result)
                }));
            }
        }
        Ok(lines)
    }
}

/// Each cell has its type, so a name such as `=1+1` or `007` stays text.
fn workbook(columns: &[String], lines: &[Line]) -> Result<Vec<u8>, XlsxError> {
    let (mut workbook, date) = (Workbook::new(), Format::new().set_num_format("yyyy-mm-dd"));
    let sheet = workbook.add_worksheet();
    sheet.write_row_with_format(0, 0, columns, &Format::new().set_bold())?;
    for (row, line) in (1..).zip(lines) {
        sheet.write_string(row, 0, &line.game)?.write_string(row, 1, &line.rules)?;
        sheet.write(row, 2, line.rank)?.write_string(row, 3, &line.name)?;
        sheet.write(row, 4, line.points.map(|points| points as f64))?;
        let as_cell =
            |day: Date| ExcelDateTime::from_ymd(day.year() as u16, day.month() as u8, day.day() as u8).ok();
        if let Some(day) = line.day.and_then(as_cell) {
            sheet.write_datetime_with_format(row, 5, day, &date)?;
        }
        sheet.write(row, 6, line.try_number)?.write_string(row, 7, &line.note)?.write(row, 8, line.games)?;
        sheet.write_row(row, 9, line.tally.into_iter().flatten())?;
    }
    sheet.set_freeze_panes(1, 0)?;
    sheet.autofilter(0, 0, lines.len() as u32, columns.len().saturating_sub(1) as u16)?;
    sheet.autofit().set_column_width(5, DATE_WIDTH)?;
    workbook.save_to_buffer()
}
