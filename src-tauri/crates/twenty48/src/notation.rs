//! A board as text. Suan writes rows joined by `/` with 0 for an empty cell, and reads that and whatever a
//! spreadsheet, a program or a person writes.

use std::{fmt, str::FromStr};

use serde::Serialize;
use ts_rs::TS;
use unicode_normalization::UnicodeNormalization;

use crate::{Board, board::SIDES};

/// Far above what play can reach, and low enough that sums of tiles stay exact in JSON.
const LARGEST_TILE: u64 = 1 << 40;
const MOST_CHARACTERS: usize = 10_000;
const MOST_QUOTED_CHARACTERS: usize = 20;
/// From the strongest to the weakest. The strongest in a text parts its rows, and the next its cells.
const DELIMITERS: [char; 7] = ['\n', '/', ';', '|', '、', '\t', ','];
const EMPTY_CELLS: [&str; 10] = ["0", ".", "-", "--", "_", "·", "□", "空", "null", "none"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "cause", rename_all = "snake_case")]
#[ts(rename = "Twenty48BadBoard")]
pub enum BoardError {
    #[error("a board has 3 to 5 rows, joined by \"/\", not {rows}")]
    Side { rows: usize },
    #[error(
        "a board in one line has 9, 16 or 25 cells, not {cells}: join its rows by \"/\", with 0 for an empty cell"
    )]
    CellCount { cells: usize },
    #[error(
        "row {row} has {found} cells, but a board of {side} rows needs {side} in each: write 0 for an empty cell"
    )]
    RowLength { row: usize, found: usize, side: usize },
    #[error("{word:?} is not a tile: use 0 for an empty cell, or a power of two from 2 to {LARGEST_TILE}")]
    Tile { word: String },
    #[error("a board is at most {limit} characters long")]
    TooLong { limit: usize },
}

impl Board {
    /// From its cells row by row, each as it was typed. A blank one is empty.
    pub fn from_cells(cells: &[impl AsRef<str>]) -> Result<Self, BoardError> {
        let side = side_of(cells.len()).ok_or(BoardError::CellCount { cells: cells.len() })?;
        let mut board = Self::empty(side)?;
        for (rank, cell) in board.ranks.iter_mut().zip(cells) {
            *rank = rank_of(cell.as_ref())?;
        }
        Ok(board)
    }

    fn from_layout(text: &str) -> Result<Self, BoardError> {
        let rows = match strongest_delimiter(text) {
            None => return Self::from_cells(&words(text)),
            Some(delimiter) => Vec::from_iter(text.split(delimiter)),
        };
        if rows.iter().all(|row| words(row).len() <= 1 && strongest_delimiter(row).is_none()) {
            let has_closing_delimiter = rows.last() == Some(&"") && side_of(rows.len()).is_none();
            return Self::from_cells(&rows[..rows.len() - usize::from(has_closing_delimiter)]);
        }
        Self::from_rows(&grid(&rows))
    }

    fn from_rows(rows: &[Vec<&str>]) -> Result<Self, BoardError> {
        let side = Self::empty(rows.len())?.side();
        match (1..).zip(rows).find(|(_, cells)| cells.len() != side) {
            Some((row, cells)) => Err(BoardError::RowLength { row, found: cells.len(), side }),
            None => Self::from_cells(&rows.concat()),
        }
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        if let Ok(board) = Self::from_rows(&Vec::from_iter(text.split('/').take(6).map(words))) {
            return Ok(board);
        }
        if text.chars().nth(MOST_CHARACTERS).is_some() {
            return Err(BoardError::TooLong { limit: MOST_CHARACTERS });
        }
        let board = Self::from_layout(&tidied(text))?;
        // The tiles of a larger board, with nothing written for its empty cells, can fill a smaller one.
        match blank_row(text, board.side()).filter(|_| !has_written_gap(text)) {
            Some(row) => Err(BoardError::RowLength { row, found: 0, side: board.side() + 1 }),
            None => Ok(board),
        }
    }
}

/// The first blank row, from 1, if counting it makes a larger board. Blank lines before and after are only
/// margins, unless they hold spaces and the tiles are padded into columns.
fn blank_row(text: &str, side: usize) -> Option<usize> {
    let is_blank = |row: &&str| row.trim_matches([' ', '\r']).is_empty();
    let is_margin = |row: &&str| is_blank(row) && !(row.len() >= side && text.contains("  "));
    let rows = Vec::from_iter(text.split(['\n', '/']).skip_while(is_margin));
    let rows = &rows[..rows.len() - rows.iter().rev().take_while(|row| is_margin(row)).count()];
    let blanks = rows.iter().filter(|row| is_blank(row)).count();
    // Text with a blank line after every row has more than this.
    (rows.len() == side + 1 && blanks == 1).then(|| 1 + rows.iter().take_while(|row| !is_blank(row)).count())
}

fn has_written_gap(text: &str) -> bool {
    text.split(is_separator).any(|word| EMPTY_CELLS.contains(&word))
}

/// Without what only frames a board: brackets, quotes, ruled lines, and the commas of thousands.
fn tidied(text: &str) -> String {
    let plain = |c| match c {
        '\r' => Some('\n'),
        '(' | '{' | '【' => Some('['),
        ')' | '}' | '】' => Some(']'),
        '│' | '┃' | '║' => Some('|'),
        '"' | '\'' | '\u{feff}' | '\u{200b}' => None,
        _ => Some(c),
    };
    let mut text: String = text.nfkc().filter_map(plain).collect();
    for tile in (10..20).map(|rank| 1 << rank) {
        text = text.replace(&format!("{},{:03}", tile / 1000, tile % 1000), &tile.to_string());
    }
    if text.contains('[') {
        let innermost = text.split('[').skip(1).filter_map(|part| Some(part.split_once(']')?.0));
        text = Vec::from_iter(innermost).join("\n");
    }
    let is_ruled = |line: &str| {
        !line.contains(char::is_alphanumeric)
            && ["---", "===", "─", "━", "═"].iter().any(|rule| line.contains(rule))
    };
    let lines =
        Vec::from_iter(text.lines().map(|line| line.trim_matches(' ')).filter(|line| !is_ruled(line)));
    let lines = Vec::from_iter(lines.into_iter().filter(|line| !line.is_empty()));
    let framed: Option<Vec<_>> = lines.iter().map(|line| line.strip_prefix('|')?.strip_suffix('|')).collect();
    framed.unwrap_or(lines).join("\n")
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || DELIMITERS.contains(&c)
}

fn strongest_delimiter(text: &str) -> Option<char> {
    DELIMITERS.into_iter().find(|&delimiter| text.contains(delimiter))
}

fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

/// The cells of each row. Between delimiters a blank is an empty cell, as a spreadsheet means it.
fn grid<'a>(rows: &[&'a str]) -> Vec<Vec<&'a str>> {
    let rows = Vec::from_iter(rows.iter().filter(|row| !row.trim_matches(' ').is_empty()));
    let packed = Vec::from_iter(
        rows.iter().map(|row| Vec::from_iter(row.split(is_separator).filter(|word| !word.is_empty()))),
    );
    // Whoever writes empty cells out does not mean one by a doubled or a closing delimiter.
    let is_written_out = packed.iter().flatten().any(|cell| EMPTY_CELLS.contains(cell));
    let parts_cells = |&delimiter: &char| {
        let is_closing = |row: &str| {
            row.strip_suffix(delimiter).is_some_and(|row| words(row).len() > 1 && !row.contains(delimiter))
        };
        rows.iter().any(|row| row.contains(delimiter) && !is_closing(row))
    };
    let delimiter = DELIMITERS.into_iter().find(parts_cells);
    let Some(delimiter) = delimiter else { return packed };
    if is_written_out && packed.iter().all(|cells| cells.len() == packed.len()) {
        return packed;
    }
    without_margins(rows.iter().map(|row| row.split(delimiter).map(str::trim).collect()).collect())
}

/// Drops blank rows and columns after a board, unless blank ones before it leave its place in doubt.
fn without_margins(mut rows: Vec<Vec<&str>>) -> Vec<Vec<&str>> {
    let is_blank = |cells: &[&str]| cells.iter().all(|cell| cell.is_empty());
    let width = rows.iter().map(Vec::len).min().unwrap_or(0);
    if rows.first().is_some_and(|first| !is_blank(first)) {
        while rows.len() > width && rows.pop_if(|last| is_blank(last)).is_some() {}
    }
    let side = rows.len();
    if rows.iter().any(|cells| cells.first().is_some_and(|first| !first.is_empty())) {
        rows.iter_mut()
            .filter(|cells| cells.get(side..).is_some_and(is_blank))
            .for_each(|cells| cells.truncate(side));
    }
    rows
}

fn side_of(cells: usize) -> Option<usize> {
    SIDES.into_iter().find(|side| side * side == cells)
}

fn rank_of(cell: &str) -> Result<u8, BoardError> {
    let cell = cell.trim();
    let word = String::from_iter(cell.chars().take(MOST_CHARACTERS).nfkc()).to_lowercase().replace(',', "");
    if word.is_empty() || EMPTY_CELLS.contains(&word.as_str()) {
        return Ok(0);
    }
    let tile = match word.strip_suffix('k').map(str::parse::<u64>) {
        // 65536 is shortened both to 64k and to 65k.
        Some(Ok(thousands)) => {
            (10..20).map(|rank| 1 << rank).find(|tile| [tile / 1024, tile / 1000].contains(&thousands))
        }
        _ => word.strip_suffix(".0").or(word.strip_suffix('.')).unwrap_or(&word).parse().ok(),
    };
    match tile {
        Some(0) => Ok(0),
        Some(tile @ 2..=LARGEST_TILE) if tile.is_power_of_two() => Ok(tile.ilog2() as u8),
        _ => Err(BoardError::Tile { word: cell.chars().take(MOST_QUOTED_CHARACTERS).collect() }),
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, tile) in self.tiles().enumerate() {
            let separator = match cell {
                0 => "",
                _ if cell % self.side() == 0 => "/",
                _ => " ",
            };
            write!(f, "{separator}{tile}")?;
        }
        Ok(())
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.to_string()
    }
}

impl TryFrom<String> for Board {
    type Error = BoardError;

    fn try_from(text: String) -> Result<Self, BoardError> {
        text.parse()
    }
}
