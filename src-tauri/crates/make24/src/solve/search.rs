//! Finds the trees that make a size.
//!
//! Unless regroupings are wanted, a sum is only ever built as `(a + (b + …)) - (c + (d + …))`, each chain led by the term with its
//! first pile, and a product likewise. Adding before subtracting and multiplying before dividing
//! also keeps every step whole when the terms are. Small sets of piles get a table of all their
//! trees; a larger set is split in two, and each tree of its smaller half says what the other must make.

use std::ops::Range;

use super::{
    forest::{Forest, Node, Tree},
    index::Index,
    size::Size,
};
use crate::{
    Operator::{self, Add, Divide, Multiply, Subtract},
    Pile,
};

/// A set of piles, one bit each.
pub(super) type Piles = usize;
const PILE_SETS: usize = 1 << 7;

/// A look-up, as plain x86-64 has no instruction that counts bits.
fn count(piles: Piles) -> u8 {
    const COUNTS: [u8; PILE_SETS] = {
        let (mut counts, mut piles) = ([0; PILE_SETS], 0);
        while piles < PILE_SETS {
            counts[piles] = piles.count_ones() as u8;
            piles += 1;
        }
        counts
    };
    COUNTS[piles % PILE_SETS]
}

/// The operators that may not be the last step of an operand.
#[derive(Clone, Copy)]
struct Barred(u8);

impl Barred {
    const NONE: Self = Self(0);

    fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    fn allows(self, operator: Option<Operator>) -> bool {
        operator.is_none_or(|operator| self.0 & 1 << operator as u8 == 0)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    Any,
    /// One tree for all the reorderings and regroupings of its sums and products.
    EachOnce,
    EveryRegrouping,
}

pub(crate) struct Search<S> {
    pub forest: Forest<S>,
    pub found: Vec<Tree>,
    whole: bool,
    wanted: Wanted,
    /// The piles that have the same value as the one before.
    repeats: Piles,
    largest_table: u8,
    tables: Vec<(Tree, Tree)>,
    index: Index,
}

impl<S: Size> Search<S> {
    /// Equal piles should be neighbours, so that swapping them is not tried.
    pub fn run(piles: &[Pile], target: S, whole: bool, wanted: Wanted) -> Self {
        let (largest_table, bucket_bits) = match piles.len() {
            ..=4 => (2, 7),
            5 => (3, 10),
            _ => (4, 15),
        };
        let mut search = Self {
            forest: Forest::new(piles.iter().map(|pile| pile.value)),
            found: Vec::with_capacity(32),
            whole,
            wanted,
            repeats: (1..piles.len()).map(|i| usize::from(piles[i].value == piles[i - 1].value) << i).sum(),
            largest_table,
            tables: vec![(0, 0); 1 << piles.len()],
            index: Index::new(bucket_bits),
        };
        for pile in 0..piles.len() as Tree {
            search.keep_table(1 << pile, pile..pile + 1);
        }
        search.find_by_splitting((1 << piles.len()) - 1, target, Barred::NONE);
        search
    }

    fn barred_under(&self, operator: Operator, has_first_pile: bool) -> Barred {
        if self.wanted == Wanted::EveryRegrouping {
            return Barred::NONE;
        }
        let inverse = if operator.is_additive() { Subtract } else { Divide };
        Barred(1 << inverse as u8 | u8::from(has_first_pile) << operator as u8)
    }

    /// A difference is never a term, nor a quotient a factor.
    fn barred_over(&self, operand: Option<Operator>) -> Barred {
        match operand.filter(|_| self.wanted != Wanted::EveryRegrouping) {
            Some(inverse @ (Subtract | Divide)) => Barred(1 << inverse as u8 | 1 << inverse.inverse() as u8),
            _ => Barred::NONE,
        }
    }

    /// Each way to split a set in two, the half with its first pile first.
    fn splits(&self, piles: Piles) -> impl Iterator<Item = (Piles, Piles)> + use<S> {
        let (others, repeats) = (piles & (piles - 1), self.repeats);
        std::iter::successors(Some(others), move |rest| Some((rest - 1) & others).filter(|&rest| rest != 0))
            .map(move |rest| (piles ^ rest, rest))
            .filter(move |(first, rest)| first & repeats & rest << 1 == 0)
    }

    #[inline(always)]
    fn table(&mut self, piles: Piles) -> Range<Tree> {
        if self.tables[piles].1 == 0 {
            self.build_table(piles);
        }
        self.tables[piles].0..self.tables[piles].1
    }

    fn build_table(&mut self, piles: Piles) {
        // A table is one run of trees, so all that it rests on is built first.
        for (first, rest) in self.splits(piles) {
            self.table(first);
            self.table(rest);
        }
        let start = self.forest.end();
        for (first, rest) in self.splits(piles) {
            for a in self.table(first) {
                for b in self.table(rest) {
                    self.try_join(a, Add, b);
                    self.try_join(a, Multiply, b);
                    self.try_join(a, Subtract, b);
                    self.try_join(b, Subtract, a);
                    self.try_join(a, Divide, b);
                    self.try_join(b, Divide, a);
                }
            }
        }
        self.keep_table(piles, start..self.forest.end());
    }

    #[inline(always)]
    fn try_join(&mut self, left: Tree, operator: Operator, right: Tree) {
        let (a, b) = (self.forest.node(left), self.forest.node(right));
        if self.barred_under(operator, true).allows(a.operator)
            && self.barred_under(operator, false).allows(b.operator)
            && !is_idle(a.size, operator, b.size)
            && let Some(size) = a.size.apply(operator, b.size)
            && (!self.whole || size.is_whole())
        {
            self.forest.join(left, operator, right, size);
        }
    }

    fn keep_table(&mut self, piles: Piles, trees: Range<Tree>) {
        self.tables[piles] = (trees.start, trees.end);
        self.index.extend(piles, trees.start, trees.map(|tree| self.forest.size(tree)));
    }

    /// Adds to `found` the trees over `piles` that make `size`.
    #[inline(always)]
    fn find(&mut self, piles: Piles, size: S, barred: Barred) {
        if self.whole && !size.is_whole() {
            return;
        }
        if count(piles) > self.largest_table {
            return self.find_by_splitting(piles, size, barred);
        }
        let table = self.table(piles);
        for tree in self.index.candidates(piles, size) {
            let node = self.forest.node(tree);
            if table.contains(&tree) && node.size.equals(size) && barred.allows(node.operator) {
                self.found.push(tree);
            }
        }
    }

    fn find_by_splitting(&mut self, piles: Piles, size: S, barred: Barred) {
        for (first, rest) in self.splits(piles) {
            let first_is_smaller = count(first) <= count(rest);
            let (smaller, larger) = if first_is_smaller { (first, rest) } else { (rest, first) };
            let has_table = count(larger) <= self.largest_table;
            if has_table {
                self.table(larger);
            }
            for known in self.table(smaller) {
                if has_table && !self.may_complete(size, barred, known, larger) {
                    continue;
                }
                let goal = Goal { size, barred, known, known_is_first: first_is_smaller, others: larger };
                self.complete(goal, Add, true);
                self.complete(goal, Subtract, true);
                self.complete(goal, Subtract, false);
                if !size.is_zero() {
                    self.complete(goal, Multiply, true);
                    self.complete(goal, Divide, true);
                    self.complete(goal, Divide, false);
                }
                if self.wanted == Wanted::Any && !self.found.is_empty() {
                    return;
                }
            }
            if size.is_zero() && barred.allows(Some(Multiply)) {
                self.swallow(first, rest, size);
                self.swallow(rest, first, size);
            }
        }
    }

    /// Tries all operators at once, with no branch on a value, since the answer is nearly always no.
    #[inline(always)]
    fn may_complete(&self, goal: S, barred: Barred, known: Tree, others: Piles) -> bool {
        let Node { size: known, operator, .. } = self.forest.node(known);
        let barred = barred.and(self.barred_over(operator));
        let may_hold = |needed: Option<S>| needed.is_some_and(|needed| self.index.may_hold(others, needed));
        let mut may = false;
        if barred.allows(Some(Subtract)) {
            may |= may_hold(goal.apply(Add, known));
        }
        // Where adding is barred, so is subtracting.
        if barred.allows(Some(Add)) {
            may |= may_hold(goal.distance(known));
        }
        if barred.allows(Some(Divide)) {
            may |= may_hold(goal.apply(Multiply, known)) | may_hold(known.apply(Divide, goal));
        }
        if barred.allows(Some(Multiply)) {
            may |= may_hold(goal.apply(Divide, known));
        }
        may
    }

    /// Finds the other operand of a last step.
    #[inline(always)]
    fn complete(&mut self, goal: Goal<S>, operator: Operator, known_is_left: bool) {
        let known = self.forest.node(goal.known);
        if !goal.barred.allows(Some(operator))
            || !self.barred_under(operator, goal.known_is_first).allows(known.operator)
        {
            return;
        }
        let needed = match (operator.commutes(), known_is_left) {
            (false, true) => known.size.apply(operator, goal.size),
            _ => goal.size.apply(operator.inverse(), known.size),
        };
        let Some(needed) = needed else { return };
        let (left, right) = if known_is_left { (known.size, needed) } else { (needed, known.size) };
        if is_idle(left, operator, right) {
            return;
        }
        let start = self.found.len();
        self.find(goal.others, needed, self.barred_under(operator, !goal.known_is_first));
        for other in &mut self.found[start..] {
            let (left, right) = if known_is_left { (goal.known, *other) } else { (*other, goal.known) };
            *other = self.forest.join(left, operator, right, goal.size);
        }
    }

    /// Zero times anything is zero, so the plain total of the other piles stands for all they can make.
    fn swallow(&mut self, zero_piles: Piles, others: Piles, zero: S) {
        let start = self.found.len();
        self.find(zero_piles, zero, self.barred_under(Multiply, true));
        if self.found.len() == start {
            return;
        }
        let mut leaves = (0..7).filter(|pile| others >> pile & 1 == 1);
        let total = leaves.next().and_then(|first| {
            leaves.try_fold(first, |total, leaf| {
                let size = self.forest.size(total).apply(Add, self.forest.size(leaf))?;
                Some(self.forest.join(total, Add, leaf, size))
            })
        });
        let Some(total) = total else { return self.found.truncate(start) };
        for tree in &mut self.found[start..] {
            *tree = self.forest.join(*tree, Multiply, total, zero);
        }
    }
}

/// A size to make from one known tree and a tree over the other piles.
#[derive(Clone, Copy)]
struct Goal<S> {
    size: S,
    barred: Barred,
    known: Tree,
    known_is_first: bool,
    others: Piles,
}

/// Whether a step only repeats another: `a - 0` is `a + 0`, and `0 / a` is `0 * a`.
fn is_idle<S: Size>(left: S, operator: Operator, right: S) -> bool {
    match operator {
        Subtract => right.is_zero(),
        Divide => left.is_zero() || right.is_zero(),
        Add | Multiply => false,
    }
}
