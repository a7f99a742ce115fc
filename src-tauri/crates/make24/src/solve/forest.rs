//! Trees of sizes that share their branches.

use super::size::Size;
use crate::{Formula, Number, Operator, Pile};

pub(crate) type Tree = u32;

#[derive(Clone, Copy)]
pub(crate) struct Node<S> {
    pub size: S,
    /// `None` for a leaf.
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
        let mut nodes = Vec::with_capacity(96);
        nodes.extend(values.map(|value| Node { size: S::of(value), operator: None, left: 0, right: 0 }));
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
    fn read(&mut self, formula: &Formula) -> Option<(Tree, bool)> {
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

    pub fn exact(&self) -> Forest<Number> {
        let exact = |&Node { size, operator, left, right }: &Node<S>| Node {
            size: size.number(),
            operator,
            left,
            right,
        };
        Forest { nodes: self.nodes.iter().map(exact).collect() }
    }

    /// Hangs under each pile's leaf the steps that made the pile.
    pub fn graft(&mut self, piles: &[Pile]) {
        for (leaf, pile) in piles.iter().enumerate() {
            if let Some((tree, _)) = self.read(&pile.formula) {
                self.nodes[leaf] = self.node(tree);
            }
        }
    }
}

impl Forest<Number> {
    /// A forest of one formula. `None` if it divides by zero.
    pub fn of(formula: &Formula) -> Option<(Self, Tree)> {
        let mut forest = Self { nodes: Vec::new() };
        let (tree, _) = forest.read(formula)?;
        Some((forest, tree))
    }
}
