//! Trees of sizes that share their branches, and the way between them and formulas.

use super::size::Size;
use crate::{Formula, Number, Operator, Pile};

pub(crate) type Tree = u32;

#[derive(Clone, Copy)]
pub(crate) struct Node<S> {
    pub size: S,
    /// `None` for a leaf, whose `left` is the index of its pile.
    pub operator: Option<Operator>,
    pub left: Tree,
    pub right: Tree,
}

/// A subtraction always has its larger side on the left, so no node is negative.
pub(crate) struct Forest<S> {
    nodes: Vec<Node<S>>,
}

impl<S: Size> Forest<S> {
    /// Tree `i` is the leaf for value `i`.
    pub fn new(values: impl Iterator<Item = Number>) -> Self {
        let mut nodes = Vec::with_capacity(256);
        let leaf = |(left, value)| Node { size: S::of(value), operator: None, left, right: 0 };
        nodes.extend((0..).zip(values).map(leaf));
        Self { nodes }
    }

    pub fn node(&self, tree: Tree) -> Node<S> {
        self.nodes[tree as usize]
    }

    pub fn size(&self, tree: Tree) -> S {
        self.nodes[tree as usize].size
    }

    /// The tree that the next join will be.
    pub fn end(&self) -> Tree {
        self.nodes.len() as Tree
    }

    pub fn join(&mut self, left: Tree, operator: Operator, right: Tree, size: S) -> Tree {
        self.nodes.push(Node { size, operator: Some(operator), left, right });
        self.end() - 1
    }

    /// Takes in a formula, and tells whether its value is negative. `None` if it divides by zero.
    pub fn read(&mut self, formula: &Formula) -> Option<(Tree, bool)> {
        let (left, operator, right) = match formula {
            Formula::Card(card) => {
                let size = S::of(i128::from(*card).into());
                self.nodes.push(Node { size, operator: None, left: 0, right: 0 });
                return Some((self.end() - 1, false));
            }
            Formula::Negative(inner) => return self.read(inner).map(|(tree, negative)| (tree, !negative)),
            Formula::Step(left, operator, right) => (self.read(left)?, *operator, self.read(right)?),
        };
        let taken_away = right.1 != (operator == Operator::Subtract);
        let (left, operator, right, negative) = match operator {
            Operator::Multiply | Operator::Divide => (left.0, operator, right.0, left.1 != right.1),
            _ if left.1 == taken_away => (left.0, Operator::Add, right.0, left.1),
            _ if self.size(left.0).compare(self.size(right.0)).is_ge() => {
                (left.0, Operator::Subtract, right.0, left.1)
            }
            _ => (right.0, Operator::Subtract, left.0, taken_away),
        };
        let size = self.size(left).apply(operator, self.size(right))?;
        Some((self.join(left, operator, right, size), negative))
    }

    /// Whether some choice of `+` and `-` gives the tree this sign, with no unary minus.
    pub fn can_be(&self, tree: Tree, negative: bool, piles: &[Pile]) -> bool {
        let Node { size, operator, left, right } = self.node(tree);
        let can_be = |tree, negative| self.can_be(tree, negative, piles);
        size.is_zero()
            || match operator {
                None => (*piles[left as usize].value.numer() < 0) == negative,
                Some(Operator::Add) => can_be(left, negative) || can_be(right, negative),
                Some(Operator::Subtract) => can_be(left, negative) || can_be(right, !negative),
                Some(_) => {
                    can_be(left, false) && can_be(right, negative)
                        || can_be(left, true) && can_be(right, !negative)
                }
            }
    }

    /// Writes a tree with a sign that it [can have](Self::can_be).
    pub fn write(&self, tree: Tree, negative: bool, piles: &[Pile]) -> Formula {
        let Node { operator, left, right, .. } = self.node(tree);
        let can_be = |tree, negative| self.can_be(tree, negative, piles);
        let Some(operator) = operator else { return piles[left as usize].formula.clone() };
        let (left, operator, right) = if operator.is_additive() {
            let mut terms = [(left, negative), (right, negative != (operator == Operator::Subtract))];
            // A zero has no sign to choose, so its two sides may both be flipped.
            if !terms.iter().any(|&(term, negative)| can_be(term, negative)) {
                terms = terms.map(|(term, negative)| (term, !negative));
            }
            if !can_be(terms[0].0, terms[0].1) {
                terms.reverse();
            }
            let [first, (second, counts_negative)] = terms;
            let is_negative = !can_be(second, false);
            let subtracts = is_negative != counts_negative;
            (first, if subtracts { Operator::Subtract } else { Operator::Add }, (second, is_negative))
        } else {
            let left_negative = !(can_be(left, false) && can_be(right, negative)) && can_be(left, true);
            let right_negative = left_negative != negative;
            ((left, left_negative), operator, (right, right_negative == can_be(right, right_negative)))
        };
        let [first, second] = [left, right].map(|(tree, negative)| self.write(tree, negative, piles));
        if operator.commutes() && reads_better_swapped(&first, operator, &second) {
            return Formula::join(second, operator, first);
        }
        Formula::join(first, operator, second)
    }
}

/// People put what they work out first on the left, which also saves brackets.
fn reads_better_swapped(left: &Formula, operator: Operator, right: &Formula) -> bool {
    let rank = |formula: &Formula| match formula {
        Formula::Step(_, inner, _) if inner.is_additive() == operator.is_additive() => 0,
        Formula::Step(..) | Formula::Negative(_) => 1,
        Formula::Card(_) => 2,
    };
    rank(right) < rank(left)
}
