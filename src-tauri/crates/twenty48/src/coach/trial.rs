//! One move, played on many times with different new tiles.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{Board, Direction, engine::Player};

/// The first moves meet the same few boards in every line, so one choice there can swing a whole
/// chance. For the same reason they are cheap to search deeply.
const EARLY_MOVES: usize = 3;

/// How a move is played on.
#[derive(Clone, Copy)]
pub(super) struct Method {
    /// How far the player looks in the early moves, and after them.
    depths: [u8; 2],
    tries: usize,
    /// Names its dice, which otherwise depend only on the board and the move.
    dice: u8,
}

/// Two players who find the claims that are worth checking. What both see does not hang on one's taste.
pub(super) const SURVEYS: [Method; 2] =
    [Method { depths: [1, 1], tries: 96, dice: 0 }, Method { depths: [3, 1], tries: 96, dice: 1 }];
/// The best of many claims owes something to luck, so a third player counts its chances on new dice.
pub(super) const CHECK: Method = Method { depths: [2, 2], tries: 240, dice: 2 };
pub(super) const RECHECK: Method = Method { dice: 3, ..CHECK };

/// A move with its new tile, and what has happened up to then.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub direction: Direction,
    pub board: Board,
    /// A bit for each size of tile that has been made.
    pub made: u64,
    /// The same for those that were made, or that one of the moves could have made.
    pub offered: u64,
    pub free_cells: usize,
    pub is_over: bool,
    pub was_full: bool,
    /// Only one direction moved, at some time.
    pub was_forced: bool,
}

impl Turn {
    /// `board` already has its new tile.
    pub fn new(before: Option<&Self>, direction: Direction, board: Board, made: u64) -> Self {
        let free_cells = board.empty_cells().count();
        let choices = board.legal_moves().into_iter().filter(|&is_legal| is_legal).count();
        Self {
            direction,
            board,
            made: made | before.map_or(0, |turn| turn.made),
            offered: made | before.map_or(0, |turn| turn.offered | turn.board.tiles_on_offer()),
            free_cells,
            is_over: choices == 0,
            was_full: free_cells == 0 || before.is_some_and(|turn| turn.was_full),
            was_forced: choices <= 1 || before.is_some_and(|turn| turn.was_forced),
        }
    }
}

/// The first turn is the move on trial, so a line is never empty.
pub(super) type Line = Vec<Turn>;

/// The turn `moves` moves after the first, or the last one if the game ended sooner.
pub(super) fn turn_after(line: &[Turn], moves: usize) -> &Turn {
    &line[moves.min(line.len() - 1)]
}

pub(super) struct Trial {
    depths: [u8; 2],
    four_in: u32,
    dice: ChaCha8Rng,
    pub lines: Vec<Line>,
}

impl Trial {
    /// `first` must be legal.
    pub fn new(
        board: &Board,
        first: Direction,
        four_in: u32,
        Method { depths, tries, dice }: Method,
    ) -> Self {
        let mut seed = [0; 32];
        seed[..board.ranks.len()].copy_from_slice(&board.ranks);
        seed[30..].copy_from_slice(&[first as u8, dice]);
        let (mut dice, (slid, made)) = (ChaCha8Rng::from_seed(seed), board.slid(first));
        let lines = (0..tries).map(|_| vec![Turn::new(None, first, slid.dealt(four_in, &mut dice), made)]);
        Self { depths, four_in, lines: lines.collect(), dice }
    }

    /// Lengthens every line to `moves` moves after the first.
    pub fn play_on(&mut self, moves: usize, player: &mut dyn Player) {
        for line in &mut self.lines {
            line.reserve((moves + 1).saturating_sub(line.len()));
            while line.len() <= moves {
                let last = line[line.len() - 1];
                let Some(direction) =
                    player.choose(&last.board, self.depths[usize::from(line.len() > EARLY_MOVES)])
                else {
                    break;
                };
                let (slid, made) = last.board.slid(direction);
                line.push(Turn::new(Some(&last), direction, slid.dealt(self.four_in, &mut self.dice), made));
            }
        }
    }

    /// The share of the lines of which `holds` is true, `moves` moves after the first.
    pub fn chance(&self, moves: usize, holds: impl Fn(&Turn) -> bool) -> f32 {
        self.lines.iter().filter(|line| holds(turn_after(line, moves))).count() as f32
            / self.lines.len() as f32
    }
}

/// The cells of `board` whose tiles go into the first new `tile` of the line.
pub(super) fn ingredients(board: &Board, line: &[Turn], tile: u64) -> Vec<usize> {
    // For each cell, a bit for each of the first board's cells that its tile is made of.
    let mut parts = Vec::from_iter(board.tiles().enumerate().map(|(cell, tile)| u32::from(tile > 0) << cell));
    let mut before = *board;
    for turn in line {
        let (slide, mut after) = (before.slide(turn.direction), vec![0; parts.len()]);
        slide
            .motions
            .iter()
            .for_each(|motion| after[usize::from(motion.to)] |= parts[usize::from(motion.from)]);
        if let Some(cell) = slide.merged_cells().find(|&cell| slide.board.tile(cell) == tile) {
            return (0..parts.len()).filter(|source| after[cell] >> source & 1 == 1).collect();
        }
        (before, parts) = (turn.board, after);
    }
    Vec::new()
}
