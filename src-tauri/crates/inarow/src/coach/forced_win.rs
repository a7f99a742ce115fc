//! A proven win, with its name and what each of its moves does.

use serde::Serialize;
use ts_rs::TS;

use super::stones::Stones;
use crate::{
    Board, Foul, Idea, Point, Shape, Side,
    position::{Force, Pattern, Position},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "InarowForcedWin")]
pub struct ForcedWin {
    pub side: Side,
    pub idea: Idea,
    /// The winner's stones that it starts from.
    pub stones: Vec<usize>,
    /// The winner's move, then alternating replies, to the winning stone.
    pub line: Vec<Ply>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "InarowPly")]
pub struct Ply {
    pub cell: usize,
    pub makes: Makes,
    /// The stones that it makes that with.
    pub stones: Vec<usize>,
    /// With [`Makes::ForcedFoul`], the block that Black may not play.
    pub foul: Option<Foul>,
}

/// What a move does, strongest first. On a small board, any line that lacks one stone is a `Threat`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "InarowMakes")]
pub enum Makes {
    Line,
    Fork,
    OpenFour,
    DoubleFour,
    /// A four of White's whose only block is forbidden.
    ForcedFoul,
    FourThree,
    Threat,
    Four,
    DoubleThree,
    Three,
    Block,
    Quiet,
}

impl ForcedWin {
    /// Names a line of play that `side` begins, whoever is to move. `None` unless `side` wins with its last stone.
    pub fn of(board: &Board, side: Side, line: &[Point]) -> Option<Self> {
        let cells: Vec<usize> =
            line.iter().map(|&point| board.shape().index(point)).collect::<Option<_>>()?;
        let position = &mut Position::new(board);
        if side != board.to_move() {
            position.pass();
        }
        Self::name(board, position, &cells).filter(|_| board.ending().is_none())
    }

    /// For the side to move in `position`, which is `board`, or `board` after a pass.
    pub(crate) fn name(board: &Board, position: &mut Position, cells: &[usize]) -> Option<Self> {
        let (shape, mut placed, mut line) = (board.shape(), Stones::of(board), Vec::new());
        for &cell in cells {
            if !position.empty().contains(cell) || position.is_forbidden(position.mover(), cell) {
                break;
            }
            line.push(Ply::of(shape, &placed, position, cell));
            placed.put(cell, side_to_move(position));
            position.place(cell);
        }
        line.iter().for_each(|_| position.undo());
        let end = line.iter().position(|ply| ply.makes == Makes::Line)?;
        if end + 1 != cells.len() || end % 2 == 1 {
            return None;
        }
        let mut own = line.iter().step_by(2);
        let idea = match (line[0].makes, end / 2 + 1) {
            (Makes::Line, _) if shape.is_small() => Idea::Win,
            _ if shape.is_small() => Idea::Fork,
            (Makes::Line, _) => Idea::Four,
            _ if own.clone().any(|ply| ply.makes == Makes::ForcedFoul) => Idea::ForceForbidden,
            (Makes::OpenFour, _) => Idea::OpenFour,
            (Makes::DoubleFour, _) => Idea::DoubleFour,
            (Makes::FourThree, 3) => Idea::FourThree,
            (Makes::DoubleThree, 3) => Idea::DoubleThree,
            _ if own.clone().all(|ply| ply.makes <= Makes::Four) => Idea::ByFours,
            _ => Idea::ByThreats,
        };
        // A win may have to start with a block, whose stones are the loser's.
        let start = own.find(|ply| ply.makes != Makes::Block)?;
        let stones = start.stones.iter().copied().filter(|&cell| board.cells()[cell].is_some()).collect();
        Some(Self { side: side_to_move(position), idea, stones, line })
    }

    /// The winner's own moves, the last included.
    pub fn moves(&self) -> usize {
        self.line.len().div_ceil(2)
    }

    pub fn first(&self) -> usize {
        self.line[0].cell
    }

    pub fn points(&self, shape: Shape) -> Vec<Point> {
        self.line.iter().filter_map(|ply| shape.point(ply.cell)).collect()
    }
}

impl Ply {
    /// A stone of the side to move in `position`, which holds `stones`.
    pub(super) fn of(shape: Shape, stones: &Stones, position: &Position, cell: usize) -> Self {
        let (side, patterns) = (side_to_move(position), position.patterns(position.mover(), cell));
        let count = |least: Pattern| patterns.iter().filter(|&&pattern| pattern >= least).count();
        let making = |least| stones.making(side, cell, patterns, least);
        let reaches = |force| position.reaches(position.mover(), cell, force);
        let blocks = position.reaches(position.waiter(), cell, Force::Five)
            || (position.is_threatened() && position.reaches(position.waiter(), cell, Force::Four));
        let foul = position
            .forcing_fouls(position.mover())
            .contains(cell)
            .then(|| stones.forced_foul(cell))
            .flatten();
        let (makes, stones) = match (count(Pattern::Four), count(Pattern::OpenThree)) {
            _ if reaches(Force::Five) => (Makes::Line, making(Pattern::Five)),
            _ if reaches(Force::DoubleFour) => match stones.open_four(side, cell, patterns) {
                _ if shape.is_small() => (Makes::Fork, making(Pattern::Four)),
                Some(three) => (Makes::OpenFour, three),
                None => (Makes::DoubleFour, making(Pattern::Four)),
            },
            _ if foul.is_some() => (Makes::ForcedFoul, making(Pattern::Four)),
            (1, _) if shape.is_small() => (Makes::Threat, making(Pattern::Four)),
            (1, 1) => (Makes::Four, making(Pattern::Four)),
            (1, _) => (Makes::FourThree, making(Pattern::OpenThree)),
            (_, 1) if !shape.is_small() => (Makes::Three, making(Pattern::OpenThree)),
            (_, 2..) if !shape.is_small() => (Makes::DoubleThree, making(Pattern::OpenThree)),
            _ if blocks => (
                Makes::Block,
                stones.strongest(side.other(), cell, position.patterns(position.waiter(), cell)),
            ),
            _ => (Makes::Quiet, stones.strongest(side, cell, patterns)),
        };
        Self { cell, makes, stones, foul }
    }
}

fn side_to_move(position: &Position) -> Side {
    [Side::First, Side::Second][position.mover()]
}
