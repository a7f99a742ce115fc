//! In a row: tic-tac-toe, five in a row, boards of any size, puzzles, and their coach.

mod attempt;
mod board;
mod coaching;
mod drill;
pub(crate) mod error;
mod game;
pub(crate) mod lesson;
mod puzzle;
mod puzzle_source;
mod review;
mod series;
mod setup;

use std::sync::LazyLock;

use inarow::{Idea, Opponent, Side};
use itertools::iproduct;

use self::board::Size;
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
const STRENGTHS: [Option<u8>; 7] = [Some(1), Some(2), Some(3), Some(4), Some(5), Some(STRONGEST), None];
const SIDES: [Side; 2] = [Side::First, Side::Second];
const LEVEL: &str = "level";

pub(super) fn entry() -> GameEntry {
    let (squares, [small, presets @ ..]) = (Side::First, RANKED_SIZES.map(|(size, _)| size));
    let five = |(exact, strength)| Five { strength, exact, squares };
    let any_board = |(size, opponent)| AnyBoard { size, opponent, squares };
    let modes = vec![
        Mode::of::<Inarow<TicTacToe>>(Role::Listed)
            .option("opponent", OPPONENTS)
            .option("squares", SIDES)
            .tables(true, OPPONENTS.map(|opponent| TicTacToe { opponent, squares })),
        Mode::of::<Inarow<Five>>(Role::Listed)
            .option("strength", STRENGTHS)
            .option("exact", [false, true])
            .option("squares", SIDES)
            .tables(true, iproduct!([false, true], STRENGTHS).map(five)),
        Mode::of::<Inarow<AnyBoard>>(Role::Listed)
            .option("size", presets)
            .option("opponent", OPPONENTS)
            .option("squares", SIDES)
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
        Some(ChartEntry { topic, board, ..ChartEntry::new(LEVEL, mode, Aggregate::BestSoFar) })
    };
    let small_charts =
        [small].into_iter().chain(presets).map(|size| chart(AnyBoard::ID, size, AnyBoard::track(size)));
    let level_charts = small_charts.chain([chart(Five::ID, Size::FIVE, Five::track(Size::FIVE))]).flatten();
    let charts =
        level_charts.chain([ChartEntry::new(series::RATING, InarowRated::ID, Aggregate::Last)]).collect();
    let errors = Binding::of::<error::InarowError>();
    GameEntry {
        id: "inarow",
        modes,
        tools: Vec::new(),
        analysis: None,
        suggested: Five::ID,
        charts,
        ideas: Idea::ALL.map(series::idea_entry).into(),
        course: LazyLock::new(|| InarowLessons::script().course(WinInN::<PathLevel>::ID)),
        errors,
    }
}
