//! The modes and tools of 24, and the parts that they share.

mod coaching;
mod dealt;
mod deck;
mod drill;
pub(crate) mod error;
mod find_all;
mod hand;
mod junior;
pub(crate) mod lesson;
mod level;
mod notes;
mod practice;
mod quick;
mod race;
mod rated;
mod retry;
mod review;
mod series;
mod set;
mod solver;
mod worksheet;

use std::sync::LazyLock;

use self::lesson::Make24Lessons;
use self::quick::{Ordinary, Quick};
use self::series::Series;
use super::lesson::{Lesson, Subject};
use crate::play::*;

const NO_OR_YES: [bool; 2] = [false, true];

pub(super) fn entry() -> GameEntry {
    let modes = vec![
        Mode::of::<Quick<Ordinary>>(Role::Listed)
            .option("gentle", NO_OR_YES)
            .tables(false, NO_OR_YES.map(|gentle| Ordinary { gentle })),
        Mode::of::<Series<PathLevel>>(Role::Listed).path(level::levels),
        Mode::of::<rated::Rated>(Role::Listed).endless(),
        Mode::of::<race::Race>(Role::Listed)
            .option("to_win", [3, 5, 10])
            .option("seconds", [5, 10, 20])
            .option("highest", [10, 13]),
        Mode::of::<find_all::FindAll>(Role::Listed).option("many", NO_OR_YES),
        Mode::of::<practice::Practice>(Role::Listed)
            .option("cards", [2, 3, 4, 5])
            .option("sums_only", NO_OR_YES)
            .option("small_targets", NO_OR_YES)
            .option("ace_high", NO_OR_YES)
            .option("whole", NO_OR_YES),
        Mode::of::<Series<retry::Retry>>(Role::Unlisted),
        Mode::of::<Series<drill::OneTechnique>>(Role::Unlisted),
        Mode::of::<Series<drill::MissedHand>>(Role::Drill),
        Mode::of::<Lesson<Make24Lessons>>(Role::Lesson),
        Mode::of::<Quick<Daily>>(Role::Daily),
        Mode::of::<Quick<Coded>>(Role::Code).codes(quick::CODES),
    ];
    GameEntry {
        id: "make24",
        modes,
        tools: vec![ToolEntry::of::<solver::Solver>(), ToolEntry::of::<worksheet::Worksheet>()],
        analysis: None,
        set: SetEntry::of::<set::SetHand>(),
        suggested: rated::Rated::ID,
        charts: vec![
            ChartEntry::new(notes::RATING, rated::Rated::ID, Aggregate::Last),
            ChartEntry::new(notes::SPEED, Quick::<Ordinary>::ID, Aggregate::Mean),
        ],
        ideas: make24::Technique::ALL.map(notes::idea).into(),
        course: LazyLock::new(|| Make24Lessons::script().course(Series::<PathLevel>::ID)),
        errors: Binding::of::<error::Make24Error>(),
    }
}
