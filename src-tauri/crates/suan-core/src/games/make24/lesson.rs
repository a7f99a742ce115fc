//! The lessons of 24. Any way to the target is right, and a step that leaves none is wrong.

use std::sync::LazyLock;

use itertools::Itertools;
use make24::{Card, Fault, Merge, Number, Operator, Rules, Suit, Table, WorkStep};

use super::error::Make24Error;
use super::hand::{Action, Hand, HandView};
use crate::games::lesson::script::Script;
use crate::games::lesson::{Ruling, Subject, Task};
use crate::play::*;

#[derive(Clone)]
pub(crate) struct Make24Lessons;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Deal {
    cards: Vec<u8>,
    target: Option<i64>,
    #[serde(default)]
    sums_only: bool,
    #[serde(default)]
    fractions: bool,
}

#[derive(Serialize, TS)]
pub(crate) struct Make24LessonBoard {
    hand: HandView,
    work: Vec<WorkStep>,
}

impl Subject for Make24Lessons {
    const ID: &'static str = "lesson24";
    type Start = Deal;
    type Goal = ();
    type Position = Hand;
    type Move = Action;
    type Board = Make24LessonBoard;

    fn script() -> &'static Script<Self> {
        static SCRIPT: LazyLock<Script<Make24Lessons>> =
            LazyLock::new(|| Script::read(include_str!("course.json")));
        &SCRIPT
    }

    fn start(deal: &Deal) -> Option<Hand> {
        let cards = deal.cards.iter().zip(Suit::ALL).map(|(&rank, suit)| Card { rank, suit }).collect_vec();
        let target = deal.target.unwrap_or(Rules::default().target);
        Hand::new(&cards, false, Rules { target, whole: !deal.fractions, sums_only: deal.sums_only }).ok()
    }

    fn read(now: &Hand, text: &str) -> Option<Action> {
        let table = now.table();
        let merge = table.successors().map(|(merge, _)| merge).find(|&merge| name(&table, merge) == text)?;
        Some(Action::Merge { merge })
    }

    fn name(now: &Hand, played: &Action) -> String {
        match played {
            Action::Merge { merge } => name(&now.table(), *merge),
            _ => String::new(),
        }
    }

    fn after(now: &Hand, played: &Action) -> Option<Hand> {
        now.after(&now.decide(played.clone()).ok()?).ok()
    }

    fn board(now: &Hand) -> Make24LessonBoard {
        Make24LessonBoard { hand: now.view(), work: now.work() }
    }

    fn secret(now: &Hand) -> Option<Position> {
        now.positions().pop()
    }

    fn rule(task: &Task<Self>, tried: Action, _context: &Context) -> Result<Ruling<Action>> {
        let next = task.now.after(&task.now.decide(tried.clone())?)?;
        Ok(match (&tried, next.fault()) {
            (Action::Hint | Action::TakeBack, _) => return Err(Error::IllegalAction),
            _ if next.answer().is_some() => Ruling::Right { moves: vec![tried], is_done: true },
            (_, Some(Fault::WrongValue { .. })) => Ruling::wrong("missed", [tried]),
            (_, Some(fault)) => return Err(Make24Error::BadMerge { fault }.into()),
            _ if next.table().hint().is_some() => Ruling::Right { moves: vec![tried], is_done: false },
            _ => {
                let rest = nearest_miss(&next.table()).into_iter().map(|merge| Action::Merge { merge });
                Ruling::wrong("dead_end", [tried].into_iter().chain(rest))
            }
        })
    }

    fn advise(task: &Task<Self>) -> Option<Action> {
        task.now.table().hint().map(|hint| Action::Merge { merge: hint.merge })
    }
}

/// Such as `8 - 3`. In a sum or a product the larger number comes first.
fn name(table: &Table, Merge { left, operator, right }: Merge) -> String {
    let value = |place: usize| Some(table.places().get(place)?.as_ref()?.value);
    let Some((left, right)) = value(left).zip(value(right)) else { return String::new() };
    match operator {
        Operator::Add => format!("{} + {}", left.max(right), left.min(right)),
        Operator::Multiply => format!("{} * {}", left.max(right), left.min(right)),
        Operator::Subtract => format!("{left} - {right}"),
        Operator::Divide => format!("{left} / {right}"),
    }
}

/// The merges that end as close to the target as these piles can.
fn nearest_miss(table: &Table) -> Vec<Merge> {
    let target = Number::from(i128::from(table.puzzle().rules().target));
    let nearest = table.endings().into_iter().min_by_key(|&(value, _)| (value - target).max(target - value));
    nearest.map(|(_, merges)| merges).unwrap_or_default()
}
