//! Hints from wherever the player stands.

use itertools::Itertools;
use serde::Serialize;
use ts_rs::TS;

use super::{Solution, WorkStep};
use crate::{Formula, Merge, Number, Operator, Pile, Table, solve::Position};

/// Help in three stages, to be shown one at a time: the idea, the next merge, the solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Hint {
    pub idea: Idea,
    pub merge: Merge,
    /// The arithmetic of `merge`.
    pub step: WorkStep,
    /// Of the whole hand, with the merges made so far.
    pub solution: Solution,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Idea {
    /// "Make 3 and 8, then multiply." If that leaves piles over, they come to `spare`, 0 or 1.
    Pair { left: Goal, operator: Operator, right: Goal, spare: Option<u8> },
    /// "Only add", or "only add and subtract".
    Sum { subtracts: bool },
    /// The target is on the table already, and the other piles come to `spare`, 0 or 1.
    Keep { spare: u8 },
}

/// A number to make.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Goal {
    /// Exact, written as `23`, `-5` or `8/3`.
    pub value: String,
    /// The place of the pile that has this value already.
    pub place: Option<usize>,
}

/// Stand-ins start above 1, which is written in a way of its own.
const FIRST_STAND_IN: u32 = 2;

impl Table {
    /// The easiest way on from here. `None` at a dead end, and when only one pile is left.
    pub fn hint(&self) -> Option<Hint> {
        self.hint_towards(|_| true)
    }

    /// The easiest way on to a solution that is `wanted`.
    pub fn hint_towards(&self, wanted: impl Fn(&Formula) -> bool) -> Option<Hint> {
        let puzzle = self.puzzle();
        let position = Position::new(self.places().iter().flatten().cloned(), puzzle.rules());
        if position.piles.len() < 2 {
            return None;
        }
        let (forest, ranked) = puzzle.rank(&position);
        let negative = puzzle.rules().target < 0;
        let stand_ins = self.stand_ins(&position.piles)?;
        let write =
            |tree| (forest.write(tree, negative, &stand_ins), forest.write(tree, negative, &position.piles));
        let ranked_way = ranked.iter().map(|way| write(way.tree)).find(|(_, formula)| wanted(formula));
        // The search takes piles of equal value for the same, but swapping them can make another idea.
        let may_hide_ideas = !ranked.is_empty() && self.places().contains(&None);
        let places = (FIRST_STAND_IN..).take(self.places().len()).map(Formula::Card).collect_vec();
        let (plan, formula) =
            ranked_way.or_else(|| may_hide_ideas.then(|| self.any_way(&places, &wanted))?)?;
        let plan = self.plan(&plan)?;
        let (merge, step) = plan.first_merge()?;
        Some(Hint { idea: plan.idea(None), merge, step, solution: puzzle.explain(&formula) })
    }

    /// Tries every order of merges. Gives a wanted solution over `stand_ins`, and over the cards.
    fn any_way(
        &self,
        stand_ins: &[Formula],
        wanted: &impl Fn(&Formula) -> bool,
    ) -> Option<(Formula, Formula)> {
        let mut places = self.places().iter().positions(Option::is_some);
        if let Some(verdict) = self.verdict() {
            return Some((
                stand_ins[places.next()?].clone(),
                verdict.ok().filter(|formula| wanted(formula))?.clone(),
            ));
        }
        places.permutations(2).cartesian_product(Operator::ALL).find_map(|(pair, operator)| {
            let (left, right, mut joined) = (pair[0], pair[1], stand_ins.to_vec());
            joined[right] = Formula::join(stand_ins[left].clone(), operator, stand_ins[right].clone());
            self.merged(Merge { left, operator, right }).ok()?.any_way(&joined, wanted)
        })
    }

    /// The same piles, each with the number of its place for a formula.
    fn stand_ins(&self, piles: &[Pile]) -> Option<Vec<Pile>> {
        let mut free: Vec<Option<&Pile>> = self.places().iter().map(Option::as_ref).collect();
        let stand_in = |pile: &Pile| {
            let place = free.iter().position(|&other| other == Some(pile))?;
            free[place] = None;
            Some(Pile { formula: Formula::Card(FIRST_STAND_IN + place as u32), value: pile.value })
        };
        piles.iter().map(stand_in).collect()
    }

    /// Reads a formula over [stand-ins](Self::stand_ins).
    fn plan(&self, formula: &Formula) -> Option<Plan> {
        match formula {
            Formula::Card(place) => {
                let place = place.checked_sub(FIRST_STAND_IN)? as usize;
                Some(Plan { value: self.places().get(place)?.as_ref()?.value, source: Source::Place(place) })
            }
            Formula::Step(left, operator, right) => {
                let (left, right) = (self.plan(left)?, self.plan(right)?);
                let value = operator.apply(left.value, right.value)?;
                Some(Plan { value, source: Source::Step(Box::new(left), *operator, Box::new(right)) })
            }
            Formula::Negative(_) => None,
        }
    }
}

/// The merges still to make.
struct Plan {
    value: Number,
    source: Source,
}

enum Source {
    Place(usize),
    Step(Box<Plan>, Operator, Box<Plan>),
}

impl Plan {
    fn place(&self) -> Option<usize> {
        match self.source {
            Source::Place(place) => Some(place),
            Source::Step(..) => None,
        }
    }

    fn first_merge(&self) -> Option<(Merge, WorkStep)> {
        let Source::Step(a, operator, b) = &self.source else { return None };
        let (Some(left), Some(right)) = (a.place(), b.place()) else {
            return a.first_merge().or_else(|| b.first_merge());
        };
        Some((Merge { left, operator: *operator, right }, WorkStep::take(a.value, *operator, b.value)?.0))
    }

    /// Looks past any last `*1` or `+0`, since "make 24 and 1" would be no help.
    fn idea(&self, spare: Option<u8>) -> Idea {
        let Source::Step(left, operator, right) = &self.source else {
            return Idea::Keep { spare: spare.unwrap_or_default() };
        };
        let neutral = u8::from(!operator.is_additive());
        let is_spare = |side: &Self| side.value == i128::from(neutral).into();
        if is_spare(right) {
            return left.idea(spare.or(Some(neutral)));
        }
        if is_spare(left) && operator.commutes() {
            return right.idea(spare.or(Some(neutral)));
        }
        let operators = self.operators();
        if spare.is_none() && operators.len() > 1 && operators.iter().all(|operator| operator.is_additive()) {
            return Idea::Sum { subtracts: operators.contains(&Operator::Subtract) };
        }
        let goal = |side: &Self| Goal { value: side.value.to_string(), place: side.place() };
        Idea::Pair { left: goal(left), operator: *operator, right: goal(right), spare }
    }

    fn operators(&self) -> Vec<Operator> {
        match &self.source {
            Source::Place(_) => Vec::new(),
            Source::Step(left, operator, right) => {
                [left.operators(), right.operators(), vec![*operator]].concat()
            }
        }
    }
}
