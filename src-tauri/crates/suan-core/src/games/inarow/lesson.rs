//! The lessons of the in-a-row games. The prover judges each try, so that every right move passes.

use std::sync::LazyLock;

use inarow::{
    Board, Defence, Ending, Forbidden, MoveJudge, Point, Shape, Side, ThreatKind, best_defence, forced_win,
    threats,
};

use super::board::{InarowBoardView, position};
use super::setup::STRONG;
use crate::games::lesson::script::Script;
use crate::games::lesson::{Ruling, Subject, Task};
use crate::play::*;

/// The positions are small enough to be judged at once.
static GO_ON: AtomicBool = AtomicBool::new(false);

#[derive(Clone)]
pub(crate) struct InarowLessons;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Start {
    side: u8,
    moves: String,
    /// The player is the second side.
    #[serde(default)]
    second: bool,
    #[serde(default)]
    renju: bool,
}

pub(crate) struct Standing {
    pub board: Board,
    player: Side,
}

#[derive(Serialize, TS)]
pub(crate) struct InarowLessonBoard {
    #[serde(flatten)]
    board: InarowBoardView,
    squares: Side,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Goal {
    /// Within this many moves, whatever the other side does.
    Win(u8),
    /// Leave the other side no win within this many moves.
    Hold(u8),
    Four,
    OpenThree,
    /// Any move that the engine finds nearly as good as its own.
    #[default]
    Sound,
}

impl Subject for InarowLessons {
    const ID: &'static str = "lessonrow";
    type Start = Start;
    type Goal = Goal;
    type Position = Standing;
    type Move = usize;
    type Board = InarowLessonBoard;

    fn script() -> &'static Script<Self> {
        static SCRIPT: LazyLock<Script<InarowLessons>> =
            LazyLock::new(|| Script::read(include_str!("course.json")));
        &SCRIPT
    }

    fn start(&Start { side, ref moves, second, renju }: &Start) -> Option<Standing> {
        let shape = Shape::new(side, side, side.min(5), false).ok()?;
        let board = Board::from_move_list(if renju { shape.renju().ok()? } else { shape }, moves).ok()?;
        Some(Standing { board, player: if second { Side::Second } else { Side::First } })
    }

    fn read(now: &Standing, text: &str) -> Option<usize> {
        Self::cell(now, text)
    }

    fn name(now: &Standing, &played: &usize) -> String {
        place(&Board::new(now.board.shape()), played).map(|alone| alone.move_list()).unwrap_or_default()
    }

    fn cell(Standing { board, .. }: &Standing, name: &str) -> Option<usize> {
        board.shape().index(*Board::from_move_list(board.shape(), name).ok()?.moves().first()?)
    }

    fn after(now: &Standing, &played: &usize) -> Option<Standing> {
        Some(Standing { board: place(&now.board, played)?, player: now.player })
    }

    fn board(now: &Standing) -> InarowLessonBoard {
        InarowLessonBoard { board: InarowBoardView::of(&now.board), squares: now.player }
    }

    fn secret(Standing { board, .. }: &Standing) -> Option<Position> {
        (!board.moves().is_empty()).then(|| position(board))
    }

    fn rule(task: &Task<Self>, tried: usize, _context: &Context) -> Result<Ruling<usize>> {
        let next = place(&task.now.board, tried).ok_or(Error::IllegalAction)?;
        let line = |rest: &[Point]| {
            Vec::from_iter([tried].into_iter().chain(rest.iter().filter_map(|&it| next.shape().index(it))))
        };
        let done = || Ruling::Right { moves: vec![tried], is_done: true };
        let makes = |kind| threats(&next).iter().any(|it| it.kind == kind && it.stones.contains(&tried));
        match next.ending() {
            Some(Ending::Won { .. }) => return Ok(done()),
            Some(&Ending::Fouled(kind)) => return Ok(Ruling::wrong(why_forbidden(kind), [tried])),
            _ => {}
        }
        let danger = if let Goal::Hold(within) = task.page.goal { within } else { 1 };
        if let Some(win) = forced_win(&next, danger, &GO_ON) {
            return Ok(Ruling::wrong(if win.len() == 1 { "they_win" } else { "they_force" }, line(&win)));
        }
        Ok(match task.page.goal {
            Goal::Win(within) => {
                let left = within.saturating_sub(1 + task.played.len() as u8 / 2);
                match best_defence(&next, left, &GO_ON).filter(|_| left > 0) {
                    Some(Defence::Loses(reply)) => {
                        let written = task.page.next_in_line(&[task.played, &[tried]].concat());
                        let moves = written.map_or_else(|| line(&[reply]), |reply| vec![tried, reply]);
                        Ruling::Right { moves, is_done: false }
                    }
                    Some(Defence::Escapes(reply)) => {
                        let is_threat = makes(ThreatKind::OneToWin) || makes(ThreatKind::TwoToWin);
                        Ruling::wrong(if is_threat { "blocked" } else { "no_threat" }, line(&[reply]))
                    }
                    None => Ruling::wrong("no_line", [tried]),
                }
            }
            Goal::Hold(_) => hold(&next, tried),
            Goal::Four if makes(ThreatKind::OneToWin) => done(),
            Goal::Four => Ruling::wrong("no_four", [tried]),
            Goal::OpenThree if makes(ThreatKind::TwoToWin) => done(),
            Goal::OpenThree => Ruling::wrong("no_three", [tried]),
            Goal::Sound => {
                match MoveJudge::for_lesson(&task.now.board, &GO_ON)
                    .and_then(|mut it| it.accepts(tried, &GO_ON))
                {
                    Some(false) if is_near_a_stone(&task.now.board, tried) => Ruling::wrong("weak", [tried]),
                    Some(false) => Ruling::wrong("loose", [tried]),
                    _ => done(),
                }
            }
        })
    }

    fn advise(task: &Task<Self>) -> Option<usize> {
        let is_right =
            |&cell: &usize| matches!(Self::rule(task, cell, &Context::default()), Ok(Ruling::Right { .. }));
        let win = match task.page.goal {
            Goal::Win(within) => forced_win(&task.now.board, within, &GO_ON),
            _ => None,
        };
        let win = win.and_then(|line| task.now.board.shape().index(*line.first()?));
        let urgent = threats(&task.now.board).into_iter().flat_map(|threat| threat.cells);
        win.into_iter().chain(urgent).chain(0..task.now.board.cells().len()).find(is_right)
    }
}

/// The strongest opponent that the course's check has opened.
pub(super) fn strongest_opened(levels: &Levels) -> u32 {
    match chapters_passed(InarowLessons::ID, levels).unwrap_or(0) {
        0 => 1,
        passed @ 1..=3 => passed + 1,
        _ => STRONG.into(),
    }
}

/// A forbidden point may be tried, so that the coach can show what is wrong with it.
fn place(board: &Board, cell: usize) -> Option<Board> {
    board.after_recorded(board.shape().point(cell)?).ok()
}

fn why_forbidden(kind: Forbidden) -> &'static str {
    match kind {
        Forbidden::Overline => "overline",
        Forbidden::DoubleFour => "two_fours",
        Forbidden::DoubleThree => "two_threes",
    }
}

fn is_near_a_stone(board: &Board, cell: usize) -> bool {
    let is_near = |point: Point, stone: &Point| point.x.abs_diff(stone.x).max(point.y.abs_diff(stone.y)) <= 2;
    board.shape().point(cell).is_some_and(|point| board.moves().iter().any(|stone| is_near(point, stone)))
}

/// A four of the player's own only puts a danger off, so the task goes on while one is left.
fn hold(next: &Board, tried: usize) -> Ruling<usize> {
    let other = next.to_move();
    let own_four = threats(next).into_iter().find(|it| it.side != other && it.kind == ThreatKind::OneToWin);
    let reply = own_four.filter(|_| !next.shape().is_small()).and_then(|four| four.cells.first().copied());
    let is_in_danger = |board: Board| threats(&board).iter().any(|it| it.side == other);
    let is_done = !reply.and_then(|reply| place(next, reply)).is_some_and(is_in_danger);
    Ruling::Right { moves: [tried].into_iter().chain(reply).collect(), is_done }
}
