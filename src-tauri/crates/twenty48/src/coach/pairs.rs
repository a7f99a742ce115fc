//! Which tiles belong together, and where a slide takes them.

use crate::{Board, Direction, Slide};

impl Board {
    /// Equal tiles with only empty cells between them, each pair in the order of its cells.
    pub(super) fn pairs_in_line(&self) -> Vec<[usize; 2]> {
        let side = self.side();
        let lines = (0..side).flat_map(|line| [(line * side, 1), (line, side)]);
        let pairs = lines.flat_map(|(start, stride)| {
            let cells =
                (0..side).map(move |step| start + step * stride).filter(|&cell| self.ranks[cell] != 0);
            cells.clone().zip(cells.skip(1)).filter(|&(a, b)| self.ranks[a] == self.ranks[b])
        });
        pairs.map(<[usize; 2]>::from).collect()
    }

    /// A bit for each size of tile that some move would make.
    pub(super) fn tiles_on_offer(&self) -> u64 {
        self.slid(Direction::Left).1 | self.slid(Direction::Up).1
    }

    /// Each tile that is beside one twice as large, with that one.
    pub(super) fn steps_up(&self) -> Vec<[usize; 2]> {
        let tiles = (0..self.cells().len()).filter(|&cell| self.ranks[cell] != 0);
        let beside = tiles.flat_map(|cell| self.neighbours(cell).map(move |other| [cell, other]));
        beside.filter(|&[small, large]| self.ranks[small] + 1 == self.ranks[large]).collect()
    }

    /// A row or column from the largest tile's corner that is full and has nothing to merge.
    pub(super) fn locked_line(&self) -> Option<Vec<usize>> {
        let (corner, side) = (self.anchor()?, self.side());
        let lines = [(corner - corner % side, 1), (corner % side, side)]
            .map(|(start, stride)| Vec::from_iter((0..side).map(|step| start + step * stride)));
        // The player's row is the one with the large tiles.
        let line = lines.into_iter().max_by_key(|line| self.sum_of(line))?;
        let is_full = line.iter().all(|&cell| self.ranks[cell] != 0);
        (is_full && line.windows(2).all(|two| self.ranks[two[0]] != self.ranks[two[1]])).then_some(line)
    }

    /// Whether each of these cells is, or is beside, another of them.
    pub(super) fn are_in_touch(&self, cells: &[usize]) -> bool {
        let touches =
            |cell: usize, other: usize| cell == other || self.neighbours(cell).any(|it| it == other);
        (0..cells.len()).all(|a| (0..cells.len()).any(|b| a != b && touches(cells[a], cells[b])))
    }
}

impl Slide {
    /// Where the tile in `cell` came from: two cells if it was made by this slide.
    pub(super) fn sources(&self, cell: usize) -> impl Iterator<Item = usize> {
        let arriving = self.motions.iter().filter(move |motion| usize::from(motion.to) == cell);
        arriving.map(|motion| motion.from.into())
    }

    pub(super) fn sources_of(&self, cells: &[usize]) -> Vec<usize> {
        cells.iter().flat_map(|&cell| self.sources(cell)).collect()
    }

    pub(super) fn destination(&self, cell: usize) -> usize {
        let motion = self.motions.iter().find(|motion| usize::from(motion.from) == cell);
        motion.map_or(cell, |motion| motion.to.into())
    }

    pub(super) fn merged_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.board.cells().len()).filter(|&cell| self.sources(cell).count() == 2)
    }

    pub(super) fn makes(&self, tile: u64) -> bool {
        self.merged_cells().any(|cell| self.board.tile(cell) == tile)
    }

    /// `cells` are on the board before the slide.
    pub(super) fn leaves_in_touch(&self, cells: &[usize]) -> bool {
        self.board.are_in_touch(&Vec::from_iter(cells.iter().map(|&cell| self.destination(cell))))
    }
}
