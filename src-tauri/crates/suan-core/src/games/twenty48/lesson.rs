//! The lessons of 2048. New tiles are written into a lesson, so that its words stay true.

use std::sync::{LazyLock, atomic::AtomicBool};

use twenty48::{Board, Direction, Effort, Engine, FOUR_IN, Motion, NewTile};

use super::coaching::logged;
use crate::games::lesson::script::Script;
use crate::games::lesson::{Ruling, Subject, Task};
use crate::play::*;

#[derive(Clone)]
pub(crate) struct Twenty48Lessons;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Goal {
    /// Play the line. These directions may stand for its last move.
    Line { or: Vec<Direction> },
    /// Make this tile, by any moves.
    Make(u64),
    /// Make it, and keep the largest tile in the top left corner.
    Cornered(u64),
    /// As `Cornered`, and never slide down.
    ThreeWays(u64),
}

impl Goal {
    /// The answer to a slide that this goal forbids.
    fn objection(&self, board: &Board, direction: Direction) -> Option<&'static str> {
        let corner = |board: &Board| board.tiles().next().unwrap_or(0);
        let leaves_corner =
            corner(board) == board.best_tile() && corner(&board.slide(direction).board) < corner(board);
        match self {
            Self::ThreeWays(_) if direction == Direction::Down => Some("no_down"),
            Self::ThreeWays(_) | Self::Cornered(_) if leaves_corner => Some("off_corner"),
            _ => None,
        }
    }

    fn allowed(&self, board: &Board) -> Vec<Direction> {
        let is_allowed =
            |&way: &Direction| board.slide(way).board != *board && self.objection(board, way).is_none();
        Direction::ALL.into_iter().filter(is_allowed).collect()
    }

    /// The drawn tile, or the nearest to it that leaves an allowed slide, so that nobody loses a lesson.
    fn kind_tile(&self, slid: &Board, drawn: NewTile) -> Option<(u8, bool)> {
        let count = (slid.side() * slid.side()) as u8;
        let cells = (0..count).map(|step| (drawn.cell + step) % count);
        cells.flat_map(|cell| [(cell, drawn.is_four), (cell, !drawn.is_four)]).find(|&(cell, is_four)| {
            slid.with_tile(NewTile { cell, is_four }).is_some_and(|next| !self.allowed(&next).is_empty())
        })
    }
}

impl Default for Goal {
    fn default() -> Self {
        Self::Line { or: Vec::new() }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[ts(rename = "Twenty48LessonMove")]
pub(crate) struct Move {
    pub direction: Direction,
    /// The new tile's cell, and whether it is a 4. The lesson chooses it.
    #[ts(optional)]
    pub tile: Option<(u8, bool)>,
    /// The coach plays it to show what goes wrong.
    #[serde(skip)]
    pub is_warning: bool,
}

impl From<Direction> for Move {
    fn from(direction: Direction) -> Self {
        Self { direction, tile: None, is_warning: false }
    }
}

#[derive(Serialize, TS)]
pub(crate) struct Twenty48LessonBoard {
    side: usize,
    tiles: Vec<u64>,
    /// The slide that led here, and the tiles that it moved.
    slid: Option<Direction>,
    is_warning: bool,
    before: Vec<u64>,
    motions: Vec<Motion>,
}

pub(crate) struct Standing {
    pub board: Board,
    last: Option<(Board, Move)>,
}

impl Subject for Twenty48Lessons {
    const ID: &'static str = "lesson2048";
    type Start = Board;
    type Goal = Goal;
    type Position = Standing;
    type Move = Move;
    type Board = Twenty48LessonBoard;

    fn script() -> &'static Script<Self> {
        static SCRIPT: LazyLock<Script<Twenty48Lessons>> =
            LazyLock::new(|| Script::read(include_str!("course.json")));
        &SCRIPT
    }

    fn start(&board: &Board) -> Option<Standing> {
        Some(Standing { board, last: None })
    }

    /// `left 2@15` is a slide, then a 2 in cell 15. `left` alone brings no tile, and `left?` is a warning.
    fn read(_now: &Standing, text: &str) -> Option<Move> {
        let (name, tile) = text.split_once(' ').unwrap_or((text, ""));
        let (direction, is_warning) = (name.trim_end_matches('?').parse().ok()?, name.ends_with('?'));
        let tile = match tile.split_once('@') {
            Some((value @ ("2" | "4"), cell)) => Some((cell.parse().ok()?, value == "4")),
            _ => tile.is_empty().then_some(None)?,
        };
        Some(Move { direction, tile, is_warning })
    }

    fn name(_now: &Standing, played: &Move) -> String {
        played.direction.name().into()
    }

    fn after(now: &Standing, played @ &Move { direction, tile, .. }: &Move) -> Option<Standing> {
        let slide = Some(now.board.slide(direction)).filter(|slide| slide.board != now.board)?;
        let board = tile
            .map_or(Some(slide.board), |(cell, is_four)| slide.board.with_tile(NewTile { cell, is_four }))?;
        Some(Standing { board, last: Some((now.board, *played)) })
    }

    fn board(Standing { board, last }: &Standing) -> Twenty48LessonBoard {
        Twenty48LessonBoard {
            side: board.side(),
            tiles: board.tiles().collect(),
            slid: last.map(|(_, played)| played.direction),
            is_warning: last.is_some_and(|(_, played)| played.is_warning),
            before: last.iter().flat_map(|(before, _)| before.tiles()).collect(),
            motions: last.map(|(before, played)| before.slide(played.direction).motions).unwrap_or_default(),
        }
    }

    fn secret(now: &Standing) -> Option<Position> {
        Some(Position::seal(now.board))
    }

    fn rule(task: &Task<Self>, Move { direction, .. }: Move, context: &Context) -> Result<Ruling<Move>> {
        let (page, bare) = (task.page, Move::from(direction));
        let slid = Self::after(&task.now, &bare).ok_or(Error::IllegalAction)?.board;
        let in_line = page.next_in_line(task.played).filter(|next| next.direction == direction);
        let drawn = slid.draw_tile(FOUR_IN, &mut context.chance(task.played.len() as u32));
        // With no tile, a board that has just moved can always move again.
        let dealt = Move { tile: drawn.and_then(|drawn| page.goal.kind_tile(&slid, drawn)), ..bare };
        Ok(match &page.goal {
            Goal::Line { or } => {
                let is_done = task.played.len() + 1 >= page.line.len();
                let other =
                    if page.line().last().is_some_and(|last| last.tile.is_some()) { dealt } else { bare };
                match in_line.or((is_done && or.contains(&direction)).then_some(other)) {
                    Some(played) => Ruling::Right { moves: vec![played], is_done },
                    None => Ruling::wrong("another_way", [bare]),
                }
            }
            goal @ &(Goal::Make(tile) | Goal::Cornered(tile) | Goal::ThreeWays(tile)) => {
                let board = &task.now.board;
                if let Some(why) =
                    goal.objection(board, direction).filter(|_| !goal.allowed(board).is_empty())
                {
                    return Ok(Ruling::wrong(why, [bare]));
                }
                Ruling::Right { moves: vec![in_line.unwrap_or(dealt)], is_done: slid.best_tile() >= tile }
            }
        })
    }

    fn advise(task: &Task<Self>) -> Option<Move> {
        let (board, allowed) = (&task.now.board, task.page.goal.allowed(&task.now.board));
        let engine = logged(Engine::new(board.side(), FOUR_IN))?;
        let values = logged(engine.values(board, Effort::Depth(2), &AtomicBool::new(false)))?;
        let choices =
            values.legal().filter(|(direction, _)| allowed.is_empty() || allowed.contains(direction));
        choices.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(direction, _)| direction.into())
    }
}
