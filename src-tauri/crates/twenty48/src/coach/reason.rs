//! Why one move is worse than another. A reason is a fact about the worse move, found by the
//! rules alone, that holds less or not at all of the better one.

use serde::Serialize;
use ts_rs::TS;

use crate::{Board, Direction, NewTile, Slide};

const SMALLEST_BIG_TILE: u64 = 32;
const SHORTEST_CHAIN: usize = 3;
const SMALLEST_MISSED_MERGE: u64 = 4;
/// How much likelier a forced move must be before it is worth a mention.
const FORCED_MARGIN: f32 = 0.1;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "Twenty48Reason")]
pub struct Reason {
    #[serde(flatten)]
    pub kind: ReasonKind,
    /// The cells to light, on the board before the move.
    pub cells: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "Twenty48ReasonKind")]
pub enum ReasonKind {
    /// The new tile ends the game with this chance. Lights where it would land.
    MayLoseAtOnce {
        chance: f32,
    },
    /// Lights the tile.
    BigTileLeavesCorner {
        tile: u64,
    },
    /// The new tile leaves a single legal move with this chance. Lights where it would land.
    NextMoveMayBeForced {
        chance: f32,
    },
    /// It ends up among tiles at least four times as large. Lights what it is made of.
    SmallTileTrapped {
        tile: u64,
    },
    /// The tiles that run down from the largest come apart. Lights them, largest first.
    ChainBreaks,
    /// The better move joins two of `tile`, and this one nothing so large. Lights the pair.
    MergeMissed {
        tile: u64,
    },
    OtherIsBetter,
    /// Only in a hint.
    OnlyMove,
}

impl Reason {
    pub(super) fn unlit(kind: ReasonKind) -> Self {
        Self::lit(kind, [])
    }

    fn lit(kind: ReasonKind, cells: impl IntoIterator<Item = usize>) -> Self {
        Self { kind, cells: cells.into_iter().map(|cell| cell as u8).collect() }
    }
}

/// The gravest reason that applies.
pub(super) fn find(board: &Board, worse: Direction, better: Direction, chance_of_four: f32) -> Reason {
    let moves = Comparison { board, worse: board.slide(worse), better: board.slide(better), chance_of_four };
    (moves.may_lose_at_once())
        .or_else(|| moves.big_tile_leaves_corner())
        .or_else(|| moves.next_move_may_be_forced())
        .or_else(|| moves.small_tile_trapped())
        .or_else(|| moves.chain_breaks())
        .or_else(|| moves.merge_missed())
        .unwrap_or(Reason::unlit(ReasonKind::OtherIsBetter))
}

struct Comparison<'a> {
    board: &'a Board,
    worse: Slide,
    better: Slide,
    chance_of_four: f32,
}

impl Comparison<'_> {
    fn may_lose_at_once(&self) -> Option<Reason> {
        let (chance, cells) = self.chance_of_choices(&self.worse, 0);
        (chance > self.chance_of_choices(&self.better, 0).0)
            .then(|| Reason::lit(ReasonKind::MayLoseAtOnce { chance }, cells))
    }

    fn big_tile_leaves_corner(&self) -> Option<Reason> {
        let (corner, tile) = (self.board.anchor()?, self.board.best_tile());
        let is_cornered = |slide: &Slide| slide.board.anchor().is_some();
        let moves = self.worse.board.ranks[corner] < self.board.ranks[corner];
        (tile >= SMALLEST_BIG_TILE && moves && !is_cornered(&self.worse) && is_cornered(&self.better))
            .then(|| Reason::lit(ReasonKind::BigTileLeavesCorner { tile }, [corner]))
    }

    fn next_move_may_be_forced(&self) -> Option<Reason> {
        let (chance, cells) = self.chance_of_choices(&self.worse, 1);
        (chance >= self.chance_of_choices(&self.better, 1).0 + FORCED_MARGIN)
            .then(|| Reason::lit(ReasonKind::NextMoveMayBeForced { chance }, cells))
    }

    fn small_tile_trapped(&self) -> Option<Reason> {
        let (before, after) = (self.board.trapped_cells(), self.worse.board.trapped_cells());
        if after.len() <= self.better.board.trapped_cells().len() {
            return None;
        }
        let is_new = |&cell: &usize| sources(&self.worse, cell).all(|source| !before.contains(&source));
        let cell = after.into_iter().find(is_new)?;
        let kind = ReasonKind::SmallTileTrapped { tile: self.worse.board.tile(cell) };
        Some(Reason::lit(kind, sources(&self.worse, cell)))
    }

    fn chain_breaks(&self) -> Option<Reason> {
        let chain = self.board.chain();
        let holds = |slide: &Slide| slide.board.sum_of(&slide.board.chain()) >= self.board.sum_of(&chain);
        let comes_apart = chain.windows(2).any(|link| {
            let [from, to] = [link[0], link[1]].map(|cell| destination(&self.worse, cell));
            let side = self.board.side();
            (from / side).abs_diff(to / side) + (from % side).abs_diff(to % side) > 1
        });
        (chain.len() >= SHORTEST_CHAIN && comes_apart && !holds(&self.worse) && holds(&self.better))
            .then(|| Reason::lit(ReasonKind::ChainBreaks, chain))
    }

    fn merge_missed(&self) -> Option<Reason> {
        let (tile, cell) = largest_merge(&self.better)?;
        (tile >= SMALLEST_MISSED_MERGE && largest_merge(&self.worse).is_none_or(|(other, _)| other < tile))
            .then(|| Reason::lit(ReasonKind::MergeMissed { tile }, sources(&self.better, cell)))
    }

    /// The chance that the new tile leaves exactly `count` legal moves, and the cells where it can.
    fn chance_of_choices(&self, slide: &Slide, count: usize) -> (f32, Vec<usize>) {
        let (mut chance, mut cells) = (0.0, Vec::new());
        for cell in slide.board.empty_cells() {
            let chance_with = |is_four: bool, chance: f32| {
                let dealt = slide.board.with_tile(NewTile { cell: cell as u8, is_four });
                if dealt.is_some_and(|board| legal_moves(&board) == count) { chance } else { 0.0 }
            };
            let here = chance_with(false, 1.0 - self.chance_of_four) + chance_with(true, self.chance_of_four);
            if here > 0.0 {
                chance += here;
                cells.push(cell);
            }
        }
        (chance / slide.board.empty_cells().count().max(1) as f32, cells)
    }
}

fn legal_moves(board: &Board) -> usize {
    Direction::ALL.into_iter().filter(|&direction| board.slide(direction).board != *board).count()
}

fn sources(slide: &Slide, cell: usize) -> impl Iterator<Item = usize> {
    slide.motions.iter().filter(move |motion| usize::from(motion.to) == cell).map(|motion| motion.from.into())
}

fn destination(slide: &Slide, cell: usize) -> usize {
    slide
        .motions
        .iter()
        .find(|motion| usize::from(motion.from) == cell)
        .map_or(cell, |motion| motion.to.into())
}

/// The largest tile of which two merge, and the cell where they meet.
fn largest_merge(slide: &Slide) -> Option<(u64, usize)> {
    let merged = (0..slide.board.cells().len()).filter(|&cell| sources(slide, cell).count() == 2);
    merged.map(|cell| (slide.board.tile(cell) / 2, cell)).max()
}

#[cfg(test)]
mod tests {
    use super::{ReasonKind::*, *};
    use crate::Direction::*;

    fn reason(board: &str, worse: Direction, better: Direction) -> (ReasonKind, Vec<u8>) {
        let reason = find(&board.parse().unwrap(), worse, better, 0.25);
        (reason.kind, reason.cells)
    }

    #[test]
    fn the_chance_of_losing_counts_only_the_tiles_that_end_the_game() {
        // After left, a 4 in the last cell has its match above it, and a 2 has none.
        let board = "32 64 128/16 32 4/0 8 16";
        assert_eq!(reason(board, Left, Down), (MayLoseAtOnce { chance: 0.75 }, vec![8]));
    }

    #[test]
    fn a_big_tile_leaves_its_corner_unless_it_reaches_another() {
        assert_eq!(reason("64 4 0/2 0 0/0 0 0", Right, Down).0, OtherIsBetter);
        assert_eq!(reason("64 4 0/0 2 0/0 0 0", Right, Left), (BigTileLeavesCorner { tile: 64 }, vec![0]));
        assert_ne!(reason("64 0 0/0 2 0/0 0 0", Right, Left).0, BigTileLeavesCorner { tile: 64 });
    }

    #[test]
    fn filling_whole_rows_may_force_the_next_move() {
        let (kind, cells) = reason("64 32 16/16 0 0/0 8 0", Up, Left);
        assert_eq!((kind, cells), (NextMoveMayBeForced { chance: 0.25 }, vec![5]));
    }

    #[test]
    fn a_tile_is_trapped_only_if_it_was_free_before() {
        assert_eq!(reason("2 16 0/0 0 16/0 0 0", Left, Right), (SmallTileTrapped { tile: 2 }, vec![0]));
        assert_eq!(reason("2 16 0/16 0 0/0 0 4", Left, Right).0, OtherIsBetter);
    }

    #[test]
    fn a_chain_breaks_when_a_link_is_pulled_away() {
        let board = "256 128 64 32/0 0 0 16/0 2 0 0/0 0 0 0";
        assert_eq!(reason(board, Left, Right), (ChainBreaks, vec![0, 1, 2, 3, 7]));
    }

    #[test]
    fn a_merge_is_missed_only_if_the_move_makes_none_as_large() {
        let board = "0 0 0 0/16 0 16 0/0 0 0 0/0 0 0 0";
        assert_eq!(reason(board, Up, Left), (MergeMissed { tile: 16 }, vec![4, 6]));
        assert_eq!(reason(board, Right, Left).0, OtherIsBetter);
    }
}
