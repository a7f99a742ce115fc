//! Files of moves that people played.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use twenty48::{Board, Direction, Record};

pub struct Player {
    pub name: String,
    /// Only moves that slid something.
    pub moves: Vec<(Board, Direction)>,
}

impl Player {
    /// A new game starts where the largest tile shrinks. A file lacks the tile that followed a game's last
    /// move, so each game ends before it.
    pub fn games(&self) -> impl Iterator<Item = Record> {
        let games = self.moves.chunk_by(|(board, _), (next, _)| {
            board.side() == next.side() && board.best_tile() <= next.best_tile()
        });
        games.filter_map(|moves| {
            let (last, direction) = moves.last()?;
            Some(Record::new(moves.to_vec(), last.slide(*direction).board))
        })
    }
}

pub fn read(paths: &[PathBuf]) -> Result<Vec<Player>> {
    paths.iter().map(|path| player(path).with_context(|| format!("cannot read {}", path.display()))).collect()
}

fn player(path: &Path) -> Result<Player> {
    let mut moves = Vec::new();
    for (number, line) in (1..).zip(fs::read_to_string(path)?.trim_start_matches('\u{feff}').lines()) {
        if !line.trim().is_empty() && !line.starts_with('#') {
            moves.push(row(line).with_context(|| format!("line {number}"))?);
        }
    }
    moves.retain(|(board, direction)| board.slide(*direction).board != *board);
    ensure!(!moves.is_empty(), "it has no moves");
    Ok(Player { name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), moves })
}

fn row(line: &str) -> Result<(Board, Direction)> {
    let mut columns = line.split('\t');
    let (board, direction) = columns.next().zip(columns.next()).context("write a board, a tab and a move")?;
    Ok((board.parse()?, direction.trim().parse().map_err(anyhow::Error::msg)?))
}
