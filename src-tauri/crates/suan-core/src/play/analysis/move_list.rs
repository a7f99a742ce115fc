//! A tree laid out as it is read: each move, then the variations that replace it, then the rest of its line.

use std::collections::HashMap;

use super::tree::NodeId;
use super::{AnalysisBoard, Tree};
use crate::play::*;

/// The window is sent the page in view and one on either side, since a game of 2048 can have 100,000 moves.
const PAGE: usize = 120;

pub(super) struct MoveList {
    rows: Vec<Row>,
    /// By node.
    places: HashMap<NodeId, usize>,
}

struct Row {
    node: NodeId,
    depth: u32,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct ListedMove {
    /// Its place in the whole list, where the start is 0.
    pub place: usize,
    /// How many variations it is inside.
    pub depth: u32,
    pub begins_variation: bool,
    pub label: AnalysisLabel,
    pub comment: String,
    /// Its number in the review, if that covers it: the first move is 0.
    pub reviewed: Option<usize>,
}

impl MoveList {
    pub fn of<B: AnalysisBoard>(tree: &Tree<B>) -> Self {
        enum Task {
            List(NodeId),
            ListChildren(NodeId),
        }
        let (mut rows, root) = (Vec::new(), Tree::<B>::ROOT);
        let mut tasks = vec![(Task::ListChildren(root), 0), (Task::List(root), 0)];
        while let Some((task, depth)) = tasks.pop() {
            match task {
                Task::List(node) => rows.push(Row { node, depth }),
                Task::ListChildren(node) => {
                    let Some((&main, others)) = tree[node].children.split_first() else { continue };
                    tasks.push((Task::ListChildren(main), depth));
                    for &other in others.iter().rev() {
                        tasks
                            .extend([(Task::ListChildren(other), depth + 1), (Task::List(other), depth + 1)]);
                    }
                    tasks.push((Task::List(main), depth));
                }
            }
        }
        Self { places: rows.iter().enumerate().map(|(place, row)| (row.node, place)).collect(), rows }
    }

    pub fn count(&self) -> usize {
        self.rows.len()
    }

    pub fn has(&self, node: NodeId) -> bool {
        self.places.contains_key(&node)
    }

    pub fn place_of(&self, node: NodeId) -> usize {
        self.places[&node]
    }

    pub fn node_at(&self, place: usize) -> Option<NodeId> {
        self.rows.get(place).map(|row| row.node)
    }

    pub fn is_in_variation(&self, node: NodeId) -> bool {
        self.rows[self.place_of(node)].depth > 0
    }

    /// The part of the list around a node.
    pub fn around<B: AnalysisBoard>(
        &self,
        tree: &Tree<B>,
        node: NodeId,
        reviewed: impl Fn(NodeId) -> Option<usize>,
    ) -> Vec<ListedMove> {
        let first = (self.place_of(node) / PAGE).saturating_sub(1) * PAGE;
        let listed = |(place, &Row { node, depth }): (usize, &Row)| {
            Some(ListedMove {
                place,
                depth,
                begins_variation: tree.is_branch(node),
                label: AnalysisLabel::seal(B::label(tree.step(node)?, &tree[node].position)),
                comment: tree[node].comment.clone(),
                reviewed: reviewed(node).and_then(|position| position.checked_sub(1)),
            })
        };
        self.rows.iter().enumerate().skip(first).take(3 * PAGE).filter_map(listed).collect()
    }
}
