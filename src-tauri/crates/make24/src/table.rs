use itertools::{Itertools, iproduct};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Fault, Formula, Number, Operator, Puzzle, number::is_whole};

/// A hand being worked by merging two piles at a time. Places keep the order of the deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    puzzle: Puzzle,
    places: Vec<Option<Pile>>,
}

/// One card, or several merged into their result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pile {
    pub formula: Formula,
    pub value: Number,
}

impl Pile {
    pub(crate) fn of(card: u32) -> Self {
        Self { formula: Formula::Card(card), value: i128::from(card).into() }
    }
}

/// `left operator right`, by place. The result takes the place of `right`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Merge {
    pub left: usize,
    pub operator: Operator,
    pub right: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MergeError {
    /// The merge does not name two different piles.
    NoSuchPiles,
    Breaks(Fault),
}

impl Table {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { places: puzzle.cards().iter().map(|&card| Some(Pile::of(card))).collect(), puzzle }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn places(&self) -> &[Option<Pile>] {
        &self.places
    }

    pub fn merged(&self, merge: Merge) -> Result<Self, MergeError> {
        let mut next = self.clone();
        let mut lift =
            |place: usize| next.places.get_mut(place).and_then(Option::take).ok_or(MergeError::NoSuchPiles);
        let (left, right) = (lift(merge.left)?, lift(merge.right)?);
        if self.puzzle.rules().sums_only && !merge.operator.is_additive() {
            return Err(MergeError::Breaks(Fault::NotASum));
        }
        let value =
            merge.operator.apply(left.value, right.value).ok_or(MergeError::Breaks(Fault::DivideByZero))?;
        if self.puzzle.rules().whole && !is_whole(value) {
            return Err(MergeError::Breaks(Fault::NotWhole { value: value.to_string() }));
        }
        next.places[merge.right] =
            Some(Pile { formula: Formula::join(left.formula, merge.operator, right.formula), value });
        Ok(next)
    }

    /// Every merge that the rules allow, with what it leaves.
    pub fn successors(&self) -> impl Iterator<Item = (Merge, Self)> + '_ {
        let places = 0..self.places.len();
        iproduct!(places.clone(), Operator::ALL, places).filter_map(|(left, operator, right)| {
            let merge = Merge { left, operator, right };
            Some((merge, self.merged(merge).ok()?))
        })
    }

    /// Each number that the piles can end as, with the merges that make it.
    pub fn endings(&self) -> Vec<(Number, Vec<Merge>)> {
        if let Ok(last) = self.places.iter().flatten().exactly_one() {
            return vec![(last.value, Vec::new())];
        }
        let through = |(merge, next): (Merge, Self)| {
            next.endings().into_iter().map(move |(value, rest)| (value, [vec![merge], rest].concat()))
        };
        self.successors().flat_map(through).unique_by(|(value, _)| *value).collect()
    }

    /// The judgement on the last pile, or `None` while several are left.
    pub fn verdict(&self) -> Option<Result<&Formula, Fault>> {
        let mut piles = self.places.iter().flatten();
        let (last, None) = (piles.next()?, piles.next()) else { return None };
        Some(self.puzzle.check_value(&last.formula).map(|()| &last.formula))
    }
}
