//! The part of a game in which the board was in poor shape, whether or not any one move was bad.

use serde::Serialize;
use ts_rs::TS;

use super::{home::Home, rules::BIG};
use crate::{Board, Idea, Record};

/// Before the largest tile is 64, any shape will do.
const LEAST_TOP_RANK: u8 = 6;
const SHORTEST: usize = 20;
/// Trouble that is back within so many moves was never over.
const LONGEST_RESPITE: usize = 8;
/// Trouble that lasts this long, or to the end, decides a game.
const GRAVE: usize = 100;

/// The cells in trouble, on a board that is turned to its home.
type Trouble = fn(&Board) -> Vec<usize>;

/// Each with what a move in that state counts for.
const TROUBLES: [(Idea, Trouble, usize); 4] = [
    (Idea::CornerBack, out_of_corner, 4),
    (Idea::Chain, out_of_order, 2),
    (Idea::TrappedTile, trapped, 2),
    (Idea::Room, crowded, 1),
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "Twenty48Stretch")]
pub struct Stretch {
    /// What was wrong. `corner_back`: the largest tile was in no corner. `chain`: a tile in its row stood before
    /// a larger one. `trapped_tile`: a tile had only neighbours four times as large. `room`: at most two cells were free.
    pub idea: Idea,
    /// The indexes of the first and the last move made in that state.
    pub from: usize,
    pub to: usize,
    /// How many moves were, since there may be short breaks.
    pub moves: usize,
    /// The game ended without its being mended.
    pub is_final: bool,
    /// The cells to light on the board before move `from`.
    pub cells: Vec<u8>,
}

impl Stretch {
    pub(super) fn worst(record: &Record) -> Option<Self> {
        let all = TROUBLES.into_iter().flat_map(|(idea, trouble, weight)| {
            let felt =
                Self::all(record, idea, trouble).into_iter().filter(|stretch| stretch.was_felt(record));
            felt.map(move |stretch| (stretch.moves * weight * if stretch.is_final { 3 } else { 1 }, stretch))
        });
        all.max_by_key(|(gravity, _)| *gravity).map(|(_, stretch)| stretch)
    }

    /// Short trouble that was over two doublings before the game's largest tile did it no harm.
    fn was_felt(&self, record: &Record) -> bool {
        let is_late = record.board_at(self.to).top_rank() + 2 > record.last.top_rank();
        self.moves >= if is_late { SHORTEST } else { GRAVE }
    }

    pub(super) fn is_grave(&self) -> bool {
        self.is_final || self.moves >= GRAVE
    }

    fn all(record: &Record, idea: Idea, trouble: Trouble) -> Vec<Self> {
        let mut stretches: Vec<Self> = Vec::new();
        for (index, (board, _)) in record.moves.iter().enumerate() {
            if !record.is_own(index) || board.top_rank() < LEAST_TOP_RANK {
                continue;
            }
            let (home, side) = (Home::of(board), board.side());
            let cells = trouble(&home.turn(board));
            match stretches.last_mut() {
                _ if cells.is_empty() => {}
                Some(last) if index - last.to <= LONGEST_RESPITE => {
                    (last.to, last.moves) = (index, last.moves + 1)
                }
                _ => {
                    let cells =
                        cells.iter().map(|cell| home.cell(side, cell / side, cell % side) as u8).collect();
                    stretches.push(Self { idea, from: index, to: index, moves: 1, is_final: false, cells });
                }
            }
        }
        if let Some(last) = stretches.last_mut() {
            last.is_final = last.to + LONGEST_RESPITE >= record.moves.len() && !record.last.can_move();
        }
        stretches
    }
}

fn out_of_corner(board: &Board) -> Vec<usize> {
    let largest = (0..board.cells().len()).filter(|&cell| board.ranks[cell] == board.top_rank());
    if board.is_cornered() { Vec::new() } else { largest.collect() }
}

/// A small tile at the row's far end comes and goes, so the larger one is at least 32.
fn out_of_order(board: &Board) -> Vec<usize> {
    let row = board.home_row();
    let is_wrong = |&cell: &usize| (1..row[cell]).contains(&row[cell - 1]) && row[cell] >= BIG;
    let wrong = (1..row.len()).find(is_wrong).filter(|_| row[0] == board.top_rank());
    wrong.map_or(Vec::new(), |cell| vec![cell - 1, cell])
}

fn trapped(board: &Board) -> Vec<usize> {
    board.walled_in(2).collect()
}

fn crowded(board: &Board) -> Vec<usize> {
    let tiles = (0..board.cells().len()).filter(|&cell| board.ranks[cell] != 0);
    if board.free_count() <= 2 { tiles.collect() } else { Vec::new() }
}
