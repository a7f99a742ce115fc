//! Finds the sign that goes with a move.

use super::{
    claim::{Benefit, Claim, SMALLEST_BIG_TILE},
    sign::{Remark, Seen, Sign},
};
use crate::{Board, Direction, Idea, NewTile, Slide};

const SHORTEST_CHAIN: usize = 3;
const SMALLEST_LINK: u64 = 8;

/// A board and a good move on it.
pub(super) struct Scene<'a> {
    board: &'a Board,
    good: Slide,
}

impl<'a> Scene<'a> {
    pub fn new(board: &'a Board, good: Direction) -> Self {
        Self { board, good: board.slide(good) }
    }

    /// What the good move does. `parts` are the tiles that it is on its way to joining, if any.
    pub fn alone(&self, other: Option<Direction>, parts: &[usize]) -> Remark {
        let is_only_move = self.board.legal_moves().into_iter().filter(|&is_legal| is_legal).count() == 1;
        let seen = (is_only_move.then_some((Sign::OnlyMove, Vec::new())))
            .or_else(|| self.regains_corner())
            .or_else(|| self.progress(Some(&self.board.slide(other?)), parts).filter(|_| !parts.is_empty()))
            .or_else(|| self.progress(None, parts))
            .or_else(|| self.locks_row().filter(|_| self.board.locked_line().is_none()))
            .or_else(|| parts.is_empty().then(|| self.plain_merit())?);
        Remark::new(seen, parts)
    }

    /// What sets the good move apart from `worse`, of the things that bear on the claim.
    pub fn against(&self, worse: Direction, claim: &Claim, parts: &[usize]) -> Remark {
        let worse = &self.board.slide(worse);
        let corner = || {
            let seen = self.leaves_corner().or_else(|| self.regains_corner());
            seen.filter(|_| worse.board.anchor().is_none())
        };
        let lock = || self.locks_row().filter(|_| worse.board.locked_line().is_none());
        let damage = || self.traps_tile(worse).or_else(|| self.breaks_chain(worse));
        let seen = match (claim.benefit, claim.within) {
            (Benefit::HoldCorner { .. }, _) => corner().or_else(lock),
            (Benefit::AvoidForcedMove, _) => None,
            (Benefit::Survive, 0) => {
                self.leaves_no_pair(worse).or_else(|| self.frees_cells(worse)).or_else(|| dead_end(worse))
            }
            (Benefit::MakeTile { tile }, _) => (self.merges_early(worse, parts))
                .or_else(|| self.progress(Some(worse), parts))
                // The shape of the whole board does not explain a small tile.
                .or_else(|| corner().or_else(damage).filter(|_| tile >= SMALLEST_BIG_TILE)),
            _ => corner()
                .or_else(|| self.merges_early(worse, parts))
                .or_else(|| self.leaves_no_pair(worse))
                .or_else(|| self.frees_cells(worse))
                .or_else(|| self.progress(Some(worse), parts))
                .or_else(damage),
        };
        let remark = Remark::new(seen, parts);
        let idea = match claim.benefit {
            Benefit::HoldCorner { .. } if self.board.anchor().is_some() => Some(Idea::Corner),
            Benefit::HoldCorner { .. } => Some(Idea::CornerBack),
            Benefit::HaveRoom { .. } | Benefit::AvoidFullBoard => Some(Idea::Room),
            Benefit::AvoidForcedMove => Some(Idea::ForcedMove),
            Benefit::MakeTile { .. } | Benefit::Survive => None,
        };
        Remark { idea: remark.idea.or(idea), ..remark }
    }

    /// For a move that is on the way to no tile in particular.
    fn plain_merit(&self) -> Seen {
        let count = self.good.board.empty_cells().count();
        (self.progress(None, &[]))
            .or_else(|| self.keeps_corner())
            .or_else(|| self.holds_still())
            .or(Some((Sign::LeavesRoom { count }, Vec::new())))
    }

    fn holds_still(&self) -> Seen {
        let big = (0..self.board.cells().len()).filter(|&cell| self.board.tile(cell) >= SMALLEST_BIG_TILE);
        let cells = Vec::from_iter(big);
        let are_still = cells.iter().all(|&cell| self.good.destination(cell) == cell);
        (are_still && cells.len() > 1).then_some((Sign::HoldsStill, cells))
    }

    /// The largest tile and its cells before the move, if the good move leaves it in a corner.
    fn cornered(&self) -> Option<(u64, Vec<usize>)> {
        let corner = self.good.board.anchor()?;
        let tile = self.good.board.tile(corner);
        (tile >= SMALLEST_BIG_TILE).then(|| (tile, self.good.sources(corner).collect()))
    }

    fn keeps_corner(&self) -> Seen {
        let (tile, cells) = self.cornered().filter(|(_, cells)| self.board.anchor().as_slice() == *cells)?;
        let has_stayed = self.good.board.anchor() == self.board.anchor();
        has_stayed.then_some((Sign::KeepsCorner { tile }, cells))
    }

    fn leaves_corner(&self) -> Seen {
        let (corner, tile) = (self.board.anchor()?, self.board.best_tile());
        let is_alone = self.board.tiles().filter(|&other| other == tile).count() == 1;
        self.cornered().filter(|_| is_alone).map(|_| (Sign::LeavesCorner { tile }, vec![corner]))
    }

    fn regains_corner(&self) -> Seen {
        let (tile, cells) = self.cornered().filter(|(_, cells)| cells.len() == 1)?;
        self.board.anchor().is_none().then_some((Sign::RegainsCorner { tile }, cells))
    }

    fn locks_row(&self) -> Seen {
        let ((tile, _), line) = (self.cornered()?, self.good.board.locked_line()?);
        Some((Sign::LocksRow { tile }, self.good.sources_of(&line)))
    }

    /// The largest two tiles that the good move joins, lines up or chains, and `worse` does not. If
    /// there are `parts`, they are among them.
    fn progress(&self, worse: Option<&Slide>, parts: &[usize]) -> Seen {
        let (good, after) = (&self.good, &self.good.board);
        let joins = good.merged_cells().map(|cell| (Sign::Joins { tile: after.tile(cell) / 2 }, vec![cell]));
        let pairs = after.pairs_in_line().into_iter().map(|pair| {
            let (tile, sources) = (after.tile(pair[0]), good.sources_of(&pair));
            let is_old = self.board.pairs_in_line().iter().any(|old| old[..] == sources);
            let sign = match sources.len() {
                3.. => Sign::MakesPair { tile },
                _ if is_old => Sign::KeepsPair { tile },
                _ => Sign::LinesUp { tile },
            };
            (sign, pair.to_vec())
        });
        let links = after
            .steps_up()
            .into_iter()
            .filter(|&[small, _]| !parts.is_empty() && after.tile(small) >= SMALLEST_LINK)
            .map(|[small, large]| {
                (Sign::BuildsChain { tile: after.tile(small), onto: after.tile(large) }, vec![small, large])
            });
        let is_news = |sign: Sign, cells: &[usize]| match (sign, worse) {
            (Sign::Joins { tile }, Some(worse)) => !worse.makes(tile * 2),
            (Sign::LinesUp { tile } | Sign::MakesPair { tile } | Sign::KeepsPair { tile }, Some(worse)) => {
                let has_pair =
                    worse.board.pairs_in_line().iter().any(|pair| worse.board.tile(pair[0]) == tile);
                !has_pair && !worse.makes(tile * 2)
            }
            (Sign::BuildsChain { .. }, _) => {
                !self.board.are_in_touch(cells) && worse.is_none_or(|worse| !worse.leaves_in_touch(cells))
            }
            _ => true,
        };
        let found = joins.chain(pairs).chain(links).map(|(sign, cells)| (sign, good.sources_of(&cells)));
        let bearing = found.filter(|(sign, cells)| {
            (parts.is_empty() || cells.iter().all(|cell| parts.contains(cell))) && is_news(*sign, cells)
        });
        bearing.max_by_key(|&(sign, _)| match sign {
            Sign::Joins { tile } => (tile, 2),
            Sign::LinesUp { tile } | Sign::MakesPair { tile } => (tile, 1),
            Sign::KeepsPair { tile } if worse.is_some() => (tile, 0),
            Sign::BuildsChain { tile, .. } => (tile / 2, 0),
            _ => (0, 0),
        })
    }

    /// The good move makes fewer merges, and leaves apart two tiles that `worse` joins.
    fn merges_early(&self, worse: &Slide, parts: &[usize]) -> Seen {
        let merged = worse.merged_cells().map(|cell| (worse.board.tile(cell) / 2, worse.sources_of(&[cell])));
        let (tile, cells) = merged.max()?;
        // Waiting is the point only if the good move has nothing as large to show for it.
        let has_more = matches!(
            self.progress(Some(worse), parts),
            Some((Sign::Joins { tile: other } | Sign::LinesUp { tile: other } | Sign::MakesPair { tile: other }, _)) if other >= tile
        );
        (self.good.gained == 0 && !has_more).then_some((Sign::MergesEarly { tile }, cells))
    }

    fn leaves_no_pair(&self, worse: &Slide) -> Seen {
        let pair =
            self.good.board.pairs_in_line().into_iter().max_by_key(|pair| self.good.board.tile(pair[0]))?;
        worse.board.pairs_in_line().is_empty().then(|| (Sign::LeavesNoPair, self.good.sources_of(&pair)))
    }

    fn frees_cells(&self, worse: &Slide) -> Seen {
        let [count, other] = [&self.good, worse].map(|slide| slide.board.empty_cells().count());
        let merged = Vec::from_iter(self.good.merged_cells());
        (count > other).then(|| (Sign::FreesCells { count }, self.good.sources_of(&merged)))
    }

    fn traps_tile(&self, worse: &Slide) -> Seen {
        let (before, after) = (self.board.trapped_cells(), worse.board.trapped_cells());
        if after.len() <= self.good.board.trapped_cells().len() {
            return None;
        }
        let is_new = |&cell: &usize| worse.sources(cell).all(|source| !before.contains(&source));
        let cell = after.into_iter().find(is_new)?;
        Some((Sign::TrapsTile { tile: worse.board.tile(cell) }, worse.sources_of(&[cell])))
    }

    fn breaks_chain(&self, worse: &Slide) -> Seen {
        let chain = self.board.chain();
        let holds = |slide: &Slide| chain.windows(2).all(|link| slide.leaves_in_touch(link));
        (chain.len() >= SHORTEST_CHAIN && !holds(worse) && holds(&self.good))
            .then_some((Sign::BreaksChain, chain))
    }
}

fn dead_end(worse: &Slide) -> Seen {
    let cell = worse.board.empty_cells().next()? as u8;
    let is_deadly =
        |is_four| worse.board.with_tile(NewTile { cell, is_four }).is_some_and(|board| !board.can_move());
    let is_four = [false, true].into_iter().find(|&is_four| is_deadly(is_four))?;
    Some((Sign::LeavesDeadEnd { tile: if is_four { 4 } else { 2 } }, Vec::new()))
}
