//! Gives a tree of sizes its signs back, as a formula over piles.

use super::{
    forest::{Forest, Node, Tree},
    size::Size,
};
use crate::{Formula, Operator, Pile};

impl<S: Size> Forest<S> {
    /// Whether some choice of `+` and `-` gives the tree this sign, with no unary minus.
    pub fn can_be(&self, tree: Tree, negative: bool, piles: &[Pile]) -> bool {
        let Node { size, operator, left, right } = self.node(tree);
        let can_be = |tree, negative| self.can_be(tree, negative, piles);
        size.is_zero()
            || match operator {
                _ if is_pile(tree, piles) => (*piles[tree as usize].value.numer() < 0) == negative,
                Some(Operator::Add) => can_be(left, negative) || can_be(right, negative),
                Some(Operator::Subtract) => can_be(left, negative) || can_be(right, !negative),
                _ => {
                    can_be(left, false) && can_be(right, negative)
                        || can_be(left, true) && can_be(right, !negative)
                }
            }
    }

    /// Writes a tree with a sign that it [can have](Self::can_be).
    pub fn write(&self, tree: Tree, negative: bool, piles: &[Pile]) -> Formula {
        let Node { operator, left, right, .. } = self.node(tree);
        let none_negative = || piles.iter().all(|pile| *pile.value.numer() >= 0);
        let can_be =
            |tree, negative: bool| !negative && none_negative() || self.can_be(tree, negative, piles);
        let Some(operator) = operator.filter(|_| !is_pile(tree, piles)) else {
            return piles[tree as usize].formula.clone();
        };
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

fn is_pile(tree: Tree, piles: &[Pile]) -> bool {
    (tree as usize) < piles.len()
}

/// People put what they work out first on the left, which also saves brackets.
fn reads_better_swapped(left: &Formula, operator: Operator, right: &Formula) -> bool {
    let rank = |formula: &Formula| match formula {
        Formula::Step(_, inner, _) if inner.is_additive() == operator.is_additive() => 0,
        Formula::Step(..) | Formula::Negative(_) => 1,
        Formula::Card(1) if operator == Operator::Multiply => 3,
        Formula::Card(_) => 2,
    };
    rank(right) < rank(left)
}
