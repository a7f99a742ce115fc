//! Variations: each node's first child continues its line, and the others branch from it.

use std::iter::successors;

use super::AnalysisBoard;
use crate::play::*;

/// Room for the longest game of 2048, or an opening book.
const MOST_NODES: usize = 200_000;
const MOST_COMMENT_CHARACTERS: usize = 10_000;

pub(crate) type NodeId = usize;

/// A removed node keeps its id and its children, so that it can be put back.
pub(crate) struct Tree<B: AnalysisBoard> {
    pub start: B::Start,
    nodes: Vec<Node<B>>,
}

pub(crate) struct Node<B: AnalysisBoard> {
    /// Its parent, and the step from there. The root has neither.
    pub from: Option<(NodeId, B::Step)>,
    pub position: B::Position,
    pub children: Vec<NodeId>,
    pub comment: String,
}

impl<B: AnalysisBoard> std::ops::Index<NodeId> for Tree<B> {
    type Output = Node<B>;

    fn index(&self, id: NodeId) -> &Node<B> {
        &self.nodes[id]
    }
}

impl<B: AnalysisBoard> Tree<B> {
    pub const ROOT: NodeId = 0;

    pub fn new(start: B::Start) -> Result<Self> {
        let root = Node { from: None, position: B::first(&start)?, children: Vec::new(), comment: "".into() };
        Ok(Self { start, nodes: vec![root] })
    }

    /// With one line and no variations. It may be past the limit, so that any game can be reviewed.
    pub fn of_line(start: B::Start, steps: impl IntoIterator<Item = B::Step>) -> Result<Self> {
        let mut tree = Self::new(start)?;
        steps.into_iter().try_fold(Self::ROOT, |node, step| tree.grow(node, step))?;
        Ok(tree)
    }

    /// As the parent's last child. Ids count up from the root's.
    pub fn add(&mut self, parent: NodeId, step: B::Step) -> Result<NodeId> {
        self.has_room_for(1).and_then(|()| self.grow(parent, step))
    }

    pub fn has_room_for(&self, more: usize) -> Result<()> {
        let fits = self.nodes.len() + more <= MOST_NODES + 1;
        fits.then_some(()).ok_or(Error::AnalysisTooLarge { moves: MOST_NODES })
    }

    fn grow(&mut self, parent: NodeId, step: B::Step) -> Result<NodeId> {
        let id = self.nodes.len();
        let before = self.nodes.get_mut(parent).ok_or(Error::IllegalAction)?;
        let position = B::after(&before.position, &step).ok_or(Error::IllegalAction)?;
        before.children.push(id);
        self.nodes.push(Node {
            from: Some((parent, step)),
            position,
            children: Vec::new(),
            comment: "".into(),
        });
        Ok(id)
    }

    /// Returns the comment that it had.
    pub fn comment(&mut self, node: NodeId, text: String) -> Result<String> {
        if text.chars().nth(MOST_COMMENT_CHARACTERS).is_some() {
            return Err(Error::CommentTooLong { limit: MOST_COMMENT_CHARACTERS });
        }
        Ok(std::mem::replace(&mut self.nodes.get_mut(node).ok_or(Error::IllegalAction)?.comment, text))
    }

    /// Puts a node at this place among its parent's children, or with `None` takes it out. Returns where it was.
    pub fn place(&mut self, node: NodeId, place: Option<usize>) -> Option<usize> {
        let parent = self.parent(node)?;
        let siblings = &mut self.nodes[parent].children;
        let was = siblings.iter().position(|&sibling| sibling == node);
        siblings.retain(|&sibling| sibling != node);
        if let Some(place) = place {
            siblings.insert(place.min(siblings.len()), node);
        }
        was
    }

    pub fn get(&self, node: NodeId) -> Option<&Node<B>> {
        self.nodes.get(node)
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self[node].from.as_ref().map(|&(parent, _)| parent)
    }

    pub fn step(&self, node: NodeId) -> Option<&B::Step> {
        self[node].from.as_ref().map(|(_, step)| step)
    }

    /// The node, then each one back to the root.
    pub fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.parent(node))
    }

    /// The node, then each first child.
    pub fn continuation(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self[node].children.first().copied())
    }

    /// Whether a variation begins with this node.
    pub fn is_branch(&self, node: NodeId) -> bool {
        self.parent(node).is_some_and(|parent| self[parent].children.first() != Some(&node))
    }

    /// Each node before its children, with the place in this order of its parent.
    pub fn preorder(&self) -> Vec<(Option<usize>, NodeId)> {
        let (mut order, mut waiting) = (Vec::new(), vec![(None, Self::ROOT)]);
        while let Some((parent, node)) = waiting.pop() {
            waiting.extend(self[node].children.iter().rev().map(|&child| (Some(order.len()), child)));
            order.push((parent, node));
        }
        order
    }
}
