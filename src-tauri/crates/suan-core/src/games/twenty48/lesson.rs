//! The lessons of 2048. New tiles are written into a lesson, so that its words stay true.

use std::sync::LazyLock;

use twenty48::{Board, Coach, Direction, Motion, NewTile};

use super::coaching::logged;
use crate::games::lesson::script::Script;
use crate::games::lesson::{Ruling, Subject, Task};
use crate::play::*;

const FOUR_IN: u32 = 10;

#[derive(Clone)]
pub(crate) struct Twenty48Lessons;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Goal {
    /// Play the line. These directions may stand for its last move.
    Line { or: Vec<Direction> },
    /// Make this tile, by any moves.
    Make(u64),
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
}

#[derive(Serialize, TS)]
pub(crate) struct Twenty48LessonBoard {
    side: usize,
    tiles: Vec<u64>,
    /// The slide that led here, and the tiles that it moved.
    slid: Option<Direction>,
    before: Vec<u64>,
    motions: Vec<Motion>,
}

pub(crate) struct Position {
    pub board: Board,
    last: Option<(Board, Direction)>,
}

impl Subject for Twenty48Lessons {
    const ID: &'static str = "lesson2048";
    type Start = Board;
    type Goal = Goal;
    type Position = Position;
    type Move = Move;
    type Board = Twenty48LessonBoard;

    fn script() -> &'static Script<Self> {
        static SCRIPT: LazyLock<Script<Twenty48Lessons>> =
            LazyLock::new(|| Script::read(include_str!("course.json")));
        &SCRIPT
    }

    fn start(&board: &Board) -> Option<Position> {
        Some(Position { board, last: None })
    }

    /// `left 2@15` is a slide, then a 2 in cell 15. `left` alone brings no tile.
    fn read(_now: &Position, text: &str) -> Option<Move> {
        let (name, tile) = text.split_once(' ').unwrap_or((text, ""));
        let direction = Direction::ALL.into_iter().find(|direction| direction.name() == name)?;
        let tile = match tile.split_once('@') {
            Some((value @ ("2" | "4"), cell)) => Some((cell.parse().ok()?, value == "4")),
            _ => tile.is_empty().then_some(None)?,
        };
        Some(Move { direction, tile })
    }

    fn name(_now: &Position, played: &Move) -> String {
        played.direction.name().into()
    }

    fn after(now: &Position, &Move { direction, tile }: &Move) -> Option<Position> {
        let slide = Some(now.board.slide(direction)).filter(|slide| slide.board != now.board)?;
        let board = tile
            .map_or(Some(slide.board), |(cell, is_four)| slide.board.with_tile(NewTile { cell, is_four }))?;
        Some(Position { board, last: Some((now.board, direction)) })
    }

    fn board(Position { board, last }: &Position) -> Twenty48LessonBoard {
        Twenty48LessonBoard {
            side: board.side(),
            tiles: board.tiles().collect(),
            slid: last.map(|(_, direction)| direction),
            before: last.iter().flat_map(|(before, _)| before.tiles()).collect(),
            motions: last.map(|(before, direction)| before.slide(direction).motions).unwrap_or_default(),
        }
    }

    fn rule(task: &Task<Self>, Move { direction, .. }: Move, context: &Context) -> Result<Ruling<Move>> {
        let (page, bare) = (task.page, Move { direction, tile: None });
        let slid = Self::after(&task.now, &bare).ok_or(Error::IllegalAction)?.board;
        let in_line = page.next_in_line(task.played).filter(|next| next.direction == direction);
        Ok(match &page.goal {
            Goal::Line { or } => {
                let is_done = task.played.len() + 1 >= page.line.len();
                match in_line.or((is_done && or.contains(&direction)).then_some(bare)) {
                    Some(played) => Ruling::Right { moves: vec![played], is_done },
                    None => Ruling::wrong("another_way", [bare]),
                }
            }
            &Goal::Make(tile) => {
                let drawn = slid.draw_tile(FOUR_IN, &mut context.chance(task.played.len() as u32));
                let played =
                    in_line.unwrap_or(Move { direction, tile: drawn.map(|it| (it.cell, it.is_four)) });
                let is_stuck = Self::after(&task.now, &played).is_none_or(|next| !next.board.can_move());
                // With no tile, a board that has just moved can always move again.
                let played = if is_stuck { bare } else { played };
                Ruling::Right { moves: vec![played], is_done: slid.best_tile() >= tile }
            }
        })
    }

    fn advise(task: &Task<Self>) -> Option<Move> {
        let board = task.now.board;
        let direction = logged(logged(Coach::new(board.side(), FOUR_IN))?.best_move(&board))??;
        Some(Move { direction, tile: None })
    }
}
