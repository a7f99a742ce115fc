//! The stones behind a pattern, for the coach to point at.

use itertools::Itertools;

use crate::{Board, Shape, Side, position::Pattern, shape::DIRECTIONS};

/// A line that a side can still make.
pub(super) struct OpenLine {
    pub stones: Vec<usize>,
    pub gaps: Vec<usize>,
}

/// The lines that `side` has begun and can still make.
pub(super) fn open_lines(board: &Board, side: Side) -> Vec<OpenLine> {
    let holds = |cells: &[usize], side: Side| cells.iter().any(|&cell| board.cells()[cell] == Some(side));
    (board.shape().windows())
        .filter(|window| holds(&window.cells, side))
        .filter(|window| !holds(&window.cells, side.other()) && !holds(&window.flanks, side))
        .map(|window| {
            let (stones, gaps) =
                window.cells.iter().sorted().partition(|&&cell| board.cells()[cell].is_some());
            OpenLine { stones, gaps }
        })
        .collect()
}

/// The stones of `side` in its lines through `cell` that lack at most `gaps`.
pub(crate) fn stones_through(board: &Board, side: Side, cell: usize, gaps: usize) -> Vec<usize> {
    let lines = open_lines(board, side).into_iter();
    let lines = lines.filter(|line| line.gaps.len() <= gaps && line.gaps.contains(&cell));
    lines.flat_map(|line| line.stones).sorted().dedup().collect()
}

/// The stones with which a stone on `cell` makes its threats, or failing those its best lines.
/// `patterns` are what it makes in each direction.
pub(crate) fn strongest_stones(board: &Board, side: Side, cell: usize, patterns: [Pattern; 4]) -> Vec<usize> {
    let (shape, lines) = (board.shape(), open_lines(board, side));
    let along = |direction| {
        let is_along = |other: &usize| direction_between(shape, cell, *other) == Some(direction);
        let lines = lines.iter().filter(|line| line.gaps.contains(&cell) && line.stones.iter().all(is_along));
        lines.min_set_by_key(|line| line.gaps.len()).into_iter().flat_map(|line| line.stones.clone())
    };
    let from = |least: Pattern| {
        let directions = (0..DIRECTIONS.len()).filter(|&direction| patterns[direction] >= least);
        directions.flat_map(along).sorted().dedup().collect_vec()
    };
    let strongest_first = [Pattern::Five, Pattern::OpenThree, Pattern::OpenTwo, Pattern::One];
    strongest_first.into_iter().map(from).find(|stones| !stones.is_empty()).unwrap_or_default()
}

/// The stones that a stone on `cell` joins into an unbroken open four, if it makes one.
pub(super) fn open_four_stones(
    board: &Board,
    side: Side,
    cell: usize,
    patterns: [Pattern; 4],
) -> Option<Vec<usize>> {
    let (shape, point) = (board.shape(), board.shape().point(cell)?);
    let run = |direction, sign: i8| {
        let cells = (1..).map_while(move |steps| shape.step(point, direction, sign * steps));
        cells.take_while(|&cell| board.cells()[cell] == Some(side))
    };
    let open = DIRECTIONS.into_iter().zip(patterns).filter(|&(_, pattern)| pattern == Pattern::OpenFour);
    open.map(|(direction, _)| run(direction, -1).chain(run(direction, 1)).sorted().collect_vec())
        .find(|stones| stones.len() + 2 == usize::from(shape.line()))
}

/// Whether these cells, in rising order, each touch the next.
pub(crate) fn is_unbroken(shape: Shape, cells: &[usize]) -> bool {
    let points = cells.iter().filter_map(|&cell| shape.point(cell));
    points.tuple_windows().all(|(a, b)| a.x.abs_diff(b.x).max(a.y.abs_diff(b.y)) == 1)
}

/// The place in [`DIRECTIONS`] of the line through two cells.
fn direction_between(shape: Shape, from: usize, to: usize) -> Option<usize> {
    let (from, to) = (shape.point(from)?, shape.point(to)?);
    let (x, y) = (i16::from(to.x) - i16::from(from.x), i16::from(to.y) - i16::from(from.y));
    DIRECTIONS.iter().position(|&(dx, dy)| x * i16::from(dy) == y * i16::from(dx))
}
