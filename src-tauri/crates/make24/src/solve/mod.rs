//! The exact solver.

mod forest;
mod index;
mod normal_form;
mod search;
mod size;
mod write;

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

pub(crate) use self::{
    forest::{Forest, Node, Tree},
    normal_form::Fingerprint,
};
use self::{
    normal_form::{NormalForm, mix},
    search::{Search, Wanted},
    size::{Size, Small},
};
use crate::{Formula, Number, Operator, Pile, Puzzle, Rules};

/// With more piles than this, the regroupings are too many to weigh one by one.
const MOST_PILES_TO_REGROUP: usize = 5;

/// Piles to merge into the target: a fresh hand, or what a player has left of one.
pub(crate) struct Position {
    /// Sorted by value. Tree `i` of a search is pile `i`.
    pub piles: Vec<Pile>,
    rules: Rules,
}

/// The winning trees of a position, down to the cards of its piles.
pub(crate) struct Ways {
    pub forest: Forest<Number>,
    pub trees: Vec<Tree>,
    /// Whether each regrouping is a tree of its own, or one stands for all.
    pub regrouped: bool,
}

/// Calls a method with the fast arithmetic if the position allows it, else with the plain one.
macro_rules! with_sizes {
    ($position:ident.$method:ident()) => {
        if $position.is_small() { $position.$method::<Small>() } else { $position.$method::<Number>() }
    };
}

impl Position {
    pub fn new(piles: impl Iterator<Item = Pile>, rules: Rules) -> Self {
        let mut piles: Vec<Pile> = piles.collect();
        piles.sort_by_key(|pile| (*pile.value.numer(), *pile.value.denom()));
        Self { piles, rules }
    }

    pub fn ways(&self) -> Ways {
        with_sizes!(self.find_ways())
    }

    /// The ways, and which idea each is.
    pub fn ways_and_ideas(&self) -> (Ways, Vec<Fingerprint>) {
        with_sizes!(self.find_ways_and_ideas())
    }

    fn target(&self) -> Number {
        i128::from(self.rules.target).into()
    }

    fn regroups(&self) -> bool {
        self.piles.len() <= MOST_PILES_TO_REGROUP
    }

    fn is_small(&self) -> bool {
        Small::holds(self.piles.iter().map(|pile| pile.value).chain([self.target()]))
    }

    fn search<S: Size>(&self, wanted: Wanted) -> Search<S> {
        let Rules { target, whole, sums_only } = self.rules;
        let signs_matter = target < 0 || self.piles.iter().any(|pile| *pile.value.numer() < 0);
        // The first tree of the right size may not be able to take the right sign, or may multiply.
        let wanted =
            if (signs_matter || sums_only) && wanted == Wanted::Any { Wanted::EachOnce } else { wanted };
        let mut search = Search::run(&self.piles, S::of(self.target()), whole, wanted);
        if signs_matter {
            search.found.retain(|&tree| !whole && search.forest.can_be(tree, target < 0, &self.piles));
        }
        if sums_only {
            search.found.retain(|&tree| is_sum(&search.forest, tree));
        }
        search
    }

    fn is_solvable<S: Size>(&self) -> bool {
        !self.search::<S>(Wanted::Any).found.is_empty()
    }

    fn distinct<S: Size>(&self) -> Vec<Formula> {
        let Search { forest, found, .. } = self.search::<S>(Wanted::EachOnce);
        let (mut normal_form, mut seen) = (NormalForm::new(), FxHashSet::default());
        let alone = found.len() == 1;
        found
            .into_iter()
            .filter(|&tree| alone || seen.insert(normal_form.fingerprint(&forest, tree)))
            .map(|tree| forest.write(tree, self.rules.target < 0, &self.piles))
            .collect()
    }

    fn search_ways<S: Size>(&self) -> Search<S> {
        let mut search =
            self.search(if self.regroups() { Wanted::EveryRegrouping } else { Wanted::EachOnce });
        // Equal cards can swap places without making another way.
        let mut seen = FxHashSet::default();
        search.found.retain(|&tree| seen.insert(steps_digest(&search.forest, tree)));
        search
    }

    fn ways_of<S: Size>(&self, search: Search<S>) -> Ways {
        let mut forest = search.forest.exact();
        forest.graft(&self.piles);
        Ways { forest, trees: search.found, regrouped: self.regroups() }
    }

    fn find_ways<S: Size>(&self) -> Ways {
        self.ways_of(self.search_ways::<S>())
    }

    fn find_ways_and_ideas<S: Size>(&self) -> (Ways, Vec<Fingerprint>) {
        let (search, mut normal_form) = (self.search_ways::<S>(), NormalForm::new());
        let ideas = search.found.iter().map(|&tree| normal_form.fingerprint(&search.forest, tree)).collect();
        (self.ways_of(search), ideas)
    }
}

fn is_sum<S: Size>(forest: &Forest<S>, tree: Tree) -> bool {
    let Node { operator, left, right, .. } = forest.node(tree);
    operator.is_none_or(|operator| operator.is_additive() && is_sum(forest, left) && is_sum(forest, right))
}

/// The same for trees that take the same steps, whichever term or factor comes first.
fn steps_digest<S: Size>(forest: &Forest<S>, tree: Tree) -> u64 {
    let Node { size, operator, left, right } = forest.node(tree);
    let operands = operator.map(|operator| {
        let turn = u32::from(operator == Operator::Divide);
        steps_digest(forest, left).wrapping_add(steps_digest(forest, right).rotate_left(turn))
    });
    mix(FxBuildHasher.hash_one((size.hash(), operator, operands)))
}

/// Which idea a formula over the cards of a hand is. `None` if it divides by zero.
pub(crate) fn fingerprint(formula: &Formula) -> Option<Fingerprint> {
    Forest::of(formula).map(|(forest, tree)| NormalForm::new().fingerprint(&forest, tree))
}

impl Puzzle {
    pub(crate) fn position(&self) -> Position {
        Position::new(self.cards().iter().map(|&card| Pile::of(card)), self.rules())
    }

    pub fn is_solvable(&self) -> bool {
        let position = self.position();
        with_sizes!(position.is_solvable())
    }

    /// Each distinct solution once, with no time spent on their order or wording.
    pub fn unranked_solutions(&self) -> Vec<Formula> {
        let position = self.position();
        with_sizes!(position.distinct())
    }
}
