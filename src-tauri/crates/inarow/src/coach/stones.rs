//! The stones behind a pattern, for the coach to point at.

use itertools::Itertools;

use crate::{Board, Foul, Shape, Side, position::Pattern, renju::foul, shape::DIRECTIONS};

/// A line that a side can still make.
pub(super) struct OpenLine {
    pub stones: Vec<usize>,
    pub gaps: Vec<usize>,
}

/// Unlike a [`Board`], it has no turns, so a threat can be shown by letting one side move twice.
pub(super) struct Stones {
    shape: Shape,
    cells: Vec<Option<Side>>,
}

impl Stones {
    pub fn of(board: &Board) -> Self {
        Self { shape: board.shape(), cells: board.cells().to_vec() }
    }

    pub fn put(&mut self, cell: usize, side: Side) {
        self.cells[cell] = Some(side);
    }

    /// The forbidden point that would have to block White's four on `cell`.
    pub fn forced_foul(&self, cell: usize) -> Option<Foul> {
        let mut after = Self { cells: self.cells.clone(), ..*self };
        after.put(cell, Side::Second);
        let lines = after.open_lines(Side::Second);
        let four = lines.iter().find(|line| line.gaps.len() == 1 && line.stones.contains(&cell))?;
        foul(self.shape, &after.cells, four.gaps[0])
    }

    /// The lines that `side` has begun and can still make.
    pub fn open_lines(&self, side: Side) -> Vec<OpenLine> {
        let holds = |cells: &[usize], side: Side| cells.iter().any(|&cell| self.cells[cell] == Some(side));
        (self.shape.windows(side))
            .filter(|window| holds(&window.cells, side))
            .filter(|window| !holds(&window.cells, side.other()) && !holds(&window.flanks, side))
            .map(|window| {
                let (stones, gaps) =
                    window.cells.iter().sorted().partition(|&&cell| self.cells[cell].is_some());
                OpenLine { stones, gaps }
            })
            .collect()
    }

    /// Those with which a stone on `cell` makes at least the pattern `least`.
    /// `patterns` are what it makes in each direction.
    pub fn making(&self, side: Side, cell: usize, patterns: [Pattern; 4], least: Pattern) -> Vec<usize> {
        let lines = self.open_lines(side);
        let along = |direction| {
            let is_along = |other: &usize| self.direction_between(cell, *other) == Some(direction);
            let lines =
                lines.iter().filter(|line| line.gaps.contains(&cell) && line.stones.iter().all(is_along));
            lines.min_set_by_key(|line| line.gaps.len()).into_iter().flat_map(|line| line.stones.clone())
        };
        let directions = (0..DIRECTIONS.len()).filter(|&direction| patterns[direction] >= least);
        directions.flat_map(along).sorted().dedup().collect()
    }

    /// Those with which a stone on `cell` makes its threats, or failing any, its best lines.
    pub fn strongest(&self, side: Side, cell: usize, patterns: [Pattern; 4]) -> Vec<usize> {
        let threat = if self.shape.is_solvable() { Pattern::Four } else { Pattern::OpenThree };
        let levels = [Pattern::Five, threat, Pattern::OpenTwo, Pattern::One].into_iter();
        let mut stones = levels.map(|least| self.making(side, cell, patterns, least));
        stones.find(|stones| !stones.is_empty()).unwrap_or_default()
    }

    /// Those that a stone on `cell` joins into an unbroken open four, if it makes one.
    pub fn open_four(&self, side: Side, cell: usize, patterns: [Pattern; 4]) -> Option<Vec<usize>> {
        let point = self.shape.point(cell)?;
        let run = |direction, sign: i8| {
            let cells = (1..).map_while(move |steps| self.shape.step(point, direction, sign * steps));
            cells.take_while(|&cell| self.cells[cell] == Some(side))
        };
        let open = DIRECTIONS.into_iter().zip(patterns).filter(|&(_, pattern)| pattern == Pattern::OpenFour);
        open.map(|(direction, _)| run(direction, -1).chain(run(direction, 1)).sorted().collect_vec())
            .find(|stones| stones.len() + 2 == usize::from(self.shape.line()))
    }

    /// The stones of either side that are nearest to `cell`.
    pub fn nearest(&self, cell: usize) -> Vec<usize> {
        let stones = (0..self.cells.len()).filter(|&stone| self.cells[stone].is_some());
        stones.min_set_by_key(|&stone| distance(self.shape, cell, stone))
    }

    /// The place in [`DIRECTIONS`] of the line through two cells.
    fn direction_between(&self, from: usize, to: usize) -> Option<usize> {
        let (from, to) = (self.shape.point(from)?, self.shape.point(to)?);
        let (x, y) = (i16::from(to.x) - i16::from(from.x), i16::from(to.y) - i16::from(from.y));
        DIRECTIONS.iter().position(|&(dx, dy)| x * i16::from(dy) == y * i16::from(dx))
    }
}

/// In steps across, down or slanting.
pub(super) fn distance(shape: Shape, from: usize, to: usize) -> u8 {
    let points = shape.point(from).zip(shape.point(to));
    points.map_or(u8::MAX, |(a, b)| a.x.abs_diff(b.x).max(a.y.abs_diff(b.y)))
}

/// Whether these cells of one line all touch.
pub(super) fn is_unbroken(shape: Shape, cells: &[usize]) -> bool {
    cells.iter().sorted().tuple_windows().all(|(&a, &b)| distance(shape, a, b) == 1)
}
