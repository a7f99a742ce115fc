//! The exact solver.

mod forest;
mod normal_form;
mod search;
mod size;

use rustc_hash::FxHashSet;

use self::{
    normal_form::NormalForm,
    search::Search,
    size::{Size, Small},
};
use crate::{Formula, Number, Pile, Puzzle, Rules};

/// Piles to merge into the target: a fresh hand, or what a player has left of one.
pub(crate) struct Position {
    piles: Vec<Pile>,
    rules: Rules,
}

/// Calls a method with the fast arithmetic if the position allows it, else with the plain one.
macro_rules! with_sizes {
    ($position:ident.$method:ident($($argument:expr),*)) => {
        if $position.is_small() {
            $position.$method::<Small>($($argument),*)
        } else {
            $position.$method::<Number>($($argument),*)
        }
    };
}

impl Position {
    pub fn new(piles: impl Iterator<Item = Pile>, rules: Rules) -> Self {
        let mut piles: Vec<Pile> = piles.collect();
        piles.sort_by_key(|pile| (*pile.value.numer(), *pile.value.denom()));
        Self { piles, rules }
    }

    fn target(&self) -> Number {
        i128::from(self.rules.target).into()
    }

    fn is_small(&self) -> bool {
        Small::holds(self.piles.iter().map(|pile| pile.value).chain([self.target()]))
    }

    fn search<S: Size>(&self, first_only: bool) -> Search<S> {
        let negative = self.rules.target < 0;
        let signs_matter = negative || self.piles.iter().any(|pile| *pile.value.numer() < 0);
        let Rules { whole, .. } = self.rules;
        let mut search = Search::run(&self.piles, S::of(self.target()), whole, first_only && !signs_matter);
        if signs_matter {
            search.found.retain(|&tree| !whole && search.forest.can_be(tree, negative, &self.piles));
        }
        search
    }

    fn is_solvable<S: Size>(&self) -> bool {
        !self.search::<S>(true).found.is_empty()
    }

    fn distinct<S: Size>(&self) -> Vec<Formula> {
        let Search { forest, found, .. } = self.search::<S>(false);
        let (mut normal_form, mut seen) = (NormalForm::new(), FxHashSet::default());
        let alone = found.len() == 1;
        found
            .into_iter()
            .filter(|&tree| alone || seen.insert(normal_form.fingerprint(&forest, tree)))
            .map(|tree| forest.write(tree, self.rules.target < 0, &self.piles))
            .collect()
    }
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

    pub fn solutions(&self) -> Vec<Formula> {
        self.unranked_solutions()
    }
}
