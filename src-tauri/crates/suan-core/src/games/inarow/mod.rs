//! In a row: tic-tac-toe, five in a row, boards of any size, puzzles, and their coach.

mod analysis;
mod attempt;
mod board;
mod clock;
mod coaching;
mod drill;
pub(crate) mod error;
mod game;
pub(crate) mod lesson;
mod puzzle;
mod puzzle_source;
mod review;
mod series;
mod set;
mod setup;
mod swap2;

use std::sync::LazyLock;

use inarow::{Idea, Opponent, Shape, Side};
use itertools::iproduct;

use self::board::Size;
use self::clock::TimeControl;
use self::game::Inarow;
use self::lesson::InarowLessons;
use self::puzzle::WinInN;
use self::series::{Dealer, InarowRated, OneIdea, Series};
use self::setup::*;
use super::drill::Drill;
use super::lesson::{Lesson, Subject};
use crate::play::*;

/// `None` is a second person, here and below.
const OPPONENTS: [Option<Opponent>; 4] =
    [Some(Opponent::Easy), Some(Opponent::Normal), Some(Opponent::Perfect), None];
const STRENGTHS: [Option<u8>; 8] = [Some(1), Some(2), Some(3), Some(4), Some(5), Some(6), Some(7), None];
const SIDES: [Side; 2] = [Side::First, Side::Second];
/// Whether five in a row is exact, and whether it is Renju.
const RULES: [(bool, bool); 3] = [(false, false), (true, false), (false, true)];
const LEVEL: &str = "level";

pub(super) fn entry() -> GameEntry {
    let (squares, [small, presets @ ..]) = (Side::First, RANKED_SIZES.map(|(size, _)| size));
    let five = |((exact, renju), strength)| Five { strength, exact, renju, ..Five::default() };
    let any_board = |(size, opponent)| AnyBoard { size, opponent, ..AnyBoard::default() };
    let modes = vec![
        Mode::of::<Inarow<TicTacToe>>(Role::Listed)
            .option("opponent", OPPONENTS)
            .option("squares", SIDES)
            .tables(true, OPPONENTS.map(|opponent| TicTacToe { opponent, squares })),
        Mode::of::<Inarow<Five>>(Role::Listed)
            .option("strength", STRENGTHS)
            .option("exact", [false, true])
            .option("renju", [false, true])
            .option("swap2", [false, true])
            .option("squares", SIDES)
            .option("clock", TimeControl::PRESETS)
            .tables(true, iproduct!(RULES, STRENGTHS).map(five)),
        Mode::of::<Inarow<AnyBoard>>(Role::Listed)
            .option("size", presets)
            .option("opponent", OPPONENTS)
            .option("squares", SIDES)
            .option("clock", TimeControl::PRESETS)
            .tables(true, iproduct!(presets, OPPONENTS).map(any_board)),
        Mode::of::<WinInN<PathLevel>>(Role::Listed).path(puzzle_source::lengths),
        Mode::of::<Series<InarowRated>>(Role::Listed).endless(),
        Mode::of::<Series<OneIdea>>(Role::Unlisted),
        Mode::of::<Inarow<InarowStudy>>(Role::Unlisted),
        Mode::of::<Drill<drill::MissedMove>>(Role::Drill),
        Mode::of::<Lesson<InarowLessons>>(Role::Lesson),
        Mode::of::<WinInN<Daily>>(Role::Daily),
    ];
    let chart = |mode, size: Size, track: Option<String>| {
        let (topic, board) = (format!("{LEVEL}.{}", track?), Some([size.width, size.height]));
        let rule = size.renju.then_some("renju");
        Some(ChartEntry { topic, board, rule, ..ChartEntry::new(LEVEL, mode, Aggregate::BestSoFar) })
    };
    let small_charts =
        [small].into_iter().chain(presets).map(|size| chart(AnyBoard::ID, size, AnyBoard::track(size)));
    let five_charts =
        [Size::FIVE, Size::of(Shape::RENJU)].map(|size| chart(Five::ID, size, Five::track(size)));
    let level_charts = small_charts.chain(five_charts).flatten();
    let charts =
        level_charts.chain([ChartEntry::new(series::RATING, InarowRated::ID, Aggregate::Last)]).collect();
    let errors = Binding::of::<error::InarowError>();
    GameEntry {
        id: "inarow",
        modes,
        tools: Vec::new(),
        analysis: Some(AnalysisEntry::of::<analysis::InarowAnalysis>()),
        set: SetEntry::of::<set::SetPuzzle>(),
        suggested: Five::ID,
        charts,
        ideas: Idea::ALL.map(series::idea_entry).into(),
        course: LazyLock::new(|| InarowLessons::script().course(WinInN::<PathLevel>::ID)),
        errors,
    }
}
