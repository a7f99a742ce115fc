//! A page of a lesson, as a short film of its board.

use super::script::PageKind;
use super::{Lesson, Subject};
use crate::play::*;

#[derive(Serialize, TS)]
pub(crate) struct LessonView<B, M> {
    lesson: String,
    /// From 1.
    page: usize,
    pages: usize,
    kind: PageKind,
    phase: Phase,
    /// What has just happened, to be shown in turn. The last is how the board stands.
    frames: Vec<Frame<B>>,
    /// The move to make, on a guided page or after a hint.
    pointed: Option<M>,
    /// Of the moves on this page, the other side's too.
    moves: usize,
    why: Option<String>,
    is_check: bool,
    /// Stars, or the chapters passed in a check.
    level: u32,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "LessonPhase")]
enum Phase {
    Asking,
    Wrong,
    /// The page is shown or solved.
    Done,
}

#[derive(Serialize, TS)]
#[ts(rename = "LessonFrame")]
struct Frame<B> {
    board: B,
    lit: Vec<usize>,
}

impl<S: Subject> Lesson<S> {
    pub(super) fn draw(&self) -> LessonView<S::Board, S::Move> {
        let page = self.page();
        let (phase, moves, first, last_light) = match &self.wrong {
            _ if page.kind == PageKind::Show => (Phase::Done, page.line(), 0, page.light_after.as_str()),
            Some((tried, _)) => {
                let answer =
                    self.task().and_then(|task| page.answer_to(task.played, &task.now, tried.first()?));
                let light = answer.map_or("", |answer| &answer.light);
                (Phase::Wrong, [&self.played[..], tried].concat(), self.played.len() + 1, light)
            }
            None if self.is_solved => {
                (Phase::Done, self.played.clone(), self.fresh, page.light_after.as_str())
            }
            None => (Phase::Asking, self.played.clone(), self.fresh, ""),
        };
        let positions = page.positions(&moves);
        let last = positions.len().saturating_sub(1);
        let frame = |(number, now): (usize, &S::Position)| {
            let light = match number {
                0 if page.kind != PageKind::Alone => &page.light,
                _ if number == last => last_light,
                _ => "",
            };
            let lit = light.split_whitespace().filter_map(|name| S::cell(now, name)).collect();
            Frame { board: S::board(now), lit }
        };
        LessonView {
            lesson: self.id.clone(),
            page: self.page + 1,
            pages: self.pages().len(),
            kind: page.kind,
            phase,
            frames: positions.iter().enumerate().skip(first.min(last)).map(frame).collect(),
            pointed: self.pointed.clone().filter(|_| self.wrong.is_none()),
            moves: self.played.len(),
            why: self.wrong.as_ref().map(|(_, why)| why.clone()),
            is_check: self.is_check(),
            level: self.level.unwrap_or_else(|| self.earned()),
        }
    }
}
