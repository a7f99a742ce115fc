//! 2048: games for the high scores, time trials, studies from any position, levels, and their coach.

mod analysis;
mod coaching;
mod drill;
pub(crate) mod error;
mod findings;
mod game;
pub(crate) mod lesson;
mod level;
mod reader;
mod recent;
mod review;
mod set;
mod setup;
mod step;
mod time_trial;

use std::sync::LazyLock;

use itertools::iproduct;
use twenty48::CHANCES_OF_A_FOUR;

use self::game::Twenty48;
use self::lesson::Twenty48Lessons;
use self::setup::{CODES, Classic, Setup, Twenty48Study};
use self::time_trial::{MINUTES, TimeTrial};
use super::drill::Drill;
use super::lesson::{Lesson, Subject};
use crate::play::*;

const SIDES: [usize; 3] = [3, 4, 5];
const SCORE: &str = "score2048";
const ACCURACY: &str = "accuracy2048";

pub(super) fn entry() -> GameEntry {
    // The usual board comes first.
    let ranked = iproduct!([4, 3, 5], CHANCES_OF_A_FOUR).map(|(side, four_in)| Classic { side, four_in });
    let modes = vec![
        Mode::of::<Twenty48<Classic>>(Role::Listed)
            .option("side", SIDES)
            .option("four_in", CHANCES_OF_A_FOUR)
            .tables(false, ranked),
        Mode::of::<Twenty48<TimeTrial>>(Role::Listed)
            .option("minutes", MINUTES)
            .tables(false, MINUTES.map(|minutes| TimeTrial { minutes })),
        Mode::of::<level::LevelGame>(Role::Listed).path(level::levels),
        Mode::of::<Twenty48<Twenty48Study>>(Role::Unlisted),
        Mode::of::<Drill<drill::Blunder>>(Role::Drill),
        Mode::of::<Lesson<Twenty48Lessons>>(Role::Lesson),
        Mode::of::<Twenty48<Daily>>(Role::Daily),
        Mode::of::<Twenty48<Coded>>(Role::Code).codes(CODES.map(|(number, name, _)| (number, name))),
    ];
    let chart = |(measure, side)| ChartEntry {
        topic: topic(measure, side),
        board: Some([side as u32; 2]),
        ..ChartEntry::new(measure, Classic::ID, Aggregate::Mean)
    };
    GameEntry {
        id: "twenty48",
        modes,
        tools: vec![ToolEntry::of::<reader::BoardReader>()],
        analysis: Some(AnalysisEntry::of::<analysis::Twenty48Analysis>()),
        set: SetEntry::of::<set::SetGame>(),
        suggested: Classic::ID,
        charts: iproduct!([SCORE, ACCURACY], SIDES).map(chart).collect(),
        course: LazyLock::new(|| Twenty48Lessons::script().course(level::LevelGame::ID)),
        ideas: twenty48::Idea::ALL.map(IdeaEntry::new).into(),
        errors: Binding::of::<error::Twenty48Error>(),
    }
}

fn topic(measure: &str, side: usize) -> String {
    format!("{measure}.{side}x{side}")
}
