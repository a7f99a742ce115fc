//! Positions as the network sees them.

use crate::{
    network::{
        inputs::{self, Facts},
        line::Lines,
    },
    position::Position,
};

pub struct Example {
    /// The empty cells that see a stone, or are worth a move.
    pub cells: Vec<Cell>,
    pub facts: Facts,
    pub chance: f32,
    /// The place in `cells` of the best move. `None` if all moves lose.
    pub best: Option<usize>,
}

/// Each pair is for the mover, then the waiter.
pub struct Cell {
    pub lines: [[u16; 4]; 2],
    pub crossings: [u16; 2],
    pub distances: [u8; 2],
    pub is_active: bool,
    pub is_move: bool,
}

impl Example {
    pub fn new(position: &Position, chance: f32, best: Option<usize>) -> Self {
        let (table, moves, distances) = (Lines::get(), position.candidates(), inputs::distances(position));
        let mut example =
            Self { cells: Vec::with_capacity(160), facts: inputs::facts(position), chance, best: None };
        for cell in position.empty().iter() {
            let seen = [0, 1, 2, 3].map(|direction| table.number(position.window(cell, direction)));
            let (is_active, is_move) = (!Lines::are_bare(seen), moves.contains(cell));
            if !is_active && !is_move {
                continue;
            }
            if is_move && best == Some(cell) {
                example.best = Some(example.cells.len());
            }
            let mut lines = [seen, seen.map(|line| table.swapped[usize::from(line)])];
            lines.swap(0, position.mover());
            let crossings = [position.mover(), position.waiter()]
                .map(|side| inputs::crossing(position, side, cell) as u16);
            let distances = distances(cell).map(|distance| distance as u8);
            example.cells.push(Cell { lines, crossings, distances, is_active, is_move });
        }
        example
    }
}
