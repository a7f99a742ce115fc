//! A tree with the player's place in it.

use std::collections::HashMap;

use super::move_list::MoveList;
use super::tree::NodeId;
use super::{AnalysisBoard, Tree};
use crate::play::*;

type Keep<'a> = &'a mut dyn FnMut(&dyn Document) -> Result<()>;

pub(crate) struct Analysis<B: AnalysisBoard> {
    tree: Tree<B>,
    list: MoveList,
    revision: u32,
    here: NodeId,
    /// The position here, with any half-made move.
    draft: B::Position,
    is_drafting: bool,
    /// The child that was last visited from each node, so that stepping back and on again keeps to a variation.
    visited: HashMap<NodeId, NodeId>,
    /// Each with its place among its siblings.
    deleted: Vec<(NodeId, usize)>,
    /// The nodes of the line under review, each with its number.
    reviewed: HashMap<NodeId, usize>,
}

impl<B: AnalysisBoard> Analysis<B> {
    /// At the end of the main line.
    pub fn boxed(tree: Tree<B>) -> Box<dyn Document> {
        Box::new(Self::new(tree))
    }

    fn new(tree: Tree<B>) -> Self {
        let here = tree.continuation(Tree::<B>::ROOT).last().unwrap_or_default();
        let (list, draft) = (MoveList::of(&tree), tree[here].position.clone());
        let (revision, is_drafting, visited, deleted, reviewed) = Default::default();
        Self { tree, list, revision, here, draft, is_drafting, visited, deleted, reviewed }
    }

    fn go(&mut self, node: NodeId) {
        (self.here, self.draft, self.is_drafting) = (node, self.tree[node].position.clone(), false);
        let forks = self.tree.ancestry(node).filter_map(|child| Some((self.tree.parent(child)?, child)));
        self.visited.extend(forks.filter(|&(parent, _)| self.tree[parent].children.len() > 1));
    }

    fn next(&self, node: NodeId) -> Option<NodeId> {
        let children = &self.tree[node].children;
        self.visited.get(&node).filter(|child| children.contains(child)).or(children.first()).copied()
    }

    fn is_move(&self, node: NodeId) -> bool {
        self.tree.step(node).is_some_and(B::is_move)
    }

    /// The run of moves through `node`, or else the last one before it, from the position that it starts in.
    fn line(&self, node: NodeId) -> Vec<NodeId> {
        let is_move = |&node: &NodeId| self.is_move(node);
        let ahead = self.tree.continuation(node).skip(1).take_while(is_move).last();
        let end = ahead.or_else(|| self.tree.ancestry(node).find(is_move)).unwrap_or(node);
        let mut line = Vec::from_iter(self.tree.ancestry(end).take_while(is_move));
        line.extend(self.tree.ancestry(end).find(|node| !is_move(node)));
        line.reverse();
        line
    }

    fn review_through(&self, node: NodeId) -> Option<WithPositions<SealedReview>> {
        let line = self.line(node);
        let moves = line[1..].iter().map(|&node| Some((self.tree.step(node)?, &self.tree[node].position)));
        let moves = moves.collect::<Option<Vec<_>>>().filter(|moves| !moves.is_empty())?;
        let secrets = line.iter().map(|&node| B::secret(&self.tree[node].position)).collect();
        Some((seal_review(B::review(&self.tree[line[0]].position, &moves)), secrets))
    }

    /// The first move of a neighbouring variation, at the nearest fork behind.
    fn sibling(&self, is_down: bool) -> Option<NodeId> {
        let (child, siblings) = self.tree.ancestry(self.here).find_map(|child| {
            Some((child, &self.tree[self.tree.parent(child)?].children)).filter(|(_, all)| all.len() > 1)
        })?;
        let place = siblings.iter().position(|&sibling| sibling == child)?;
        siblings.get(if is_down { place + 1 } else { place.checked_sub(1)? }).copied()
    }

    /// Lets a change to the tree stand only if it can be kept.
    fn settle(&mut self, keep: Keep, take_back: impl FnOnce(&mut Tree<B>)) -> Result<()> {
        keep(self).inspect_err(|_| take_back(&mut self.tree))?;
        self.list = MoveList::of(&self.tree);
        self.revision += 1;
        Ok(())
    }

    /// Returns where the node was.
    fn place(&mut self, node: NodeId, place: Option<usize>, keep: Keep) -> Result<Option<usize>> {
        let was = self.tree.place(node, place);
        self.settle(keep, |tree| _ = tree.place(node, was)).map(|()| was)
    }

    fn promote(&mut self, keep: Keep) -> Result<()> {
        let branches =
            Vec::from_iter(self.tree.ancestry(self.here).filter(|&node| self.tree.is_branch(node)));
        if branches.is_empty() {
            return Err(Error::IllegalAction);
        }
        let moved = Vec::from_iter(branches.into_iter().map(|node| (node, self.tree.place(node, Some(0)))));
        self.settle(keep, |tree| moved.into_iter().for_each(|(node, was)| _ = tree.place(node, was)))
    }

    /// If the move has been played again since, with nothing added, the old one takes its place.
    fn undo_delete(&mut self, keep: Keep) -> Result<NodeId> {
        let (&(node, place), tree) = (self.deleted.last().ok_or(Error::IllegalAction)?, &mut self.tree);
        let is_bare_twin = |&other: &NodeId| {
            tree.step(other) == tree.step(node)
                && tree[other].children.is_empty()
                && tree[other].comment.is_empty()
        };
        let twin =
            tree.parent(node).and_then(|parent| tree[parent].children.iter().copied().find(is_bare_twin));
        let twin = twin.map(|twin| (twin, tree.place(twin, None)));
        tree.place(node, Some(place));
        self.settle(keep, |tree| {
            tree.place(node, None);
            twin.into_iter().for_each(|(twin, was)| _ = tree.place(twin, was));
        })?;
        self.deleted.pop();
        // What was deleted from under the twin has nowhere to go back to.
        self.deleted.retain(|&(other, _)| {
            twin.is_none_or(|(twin, _)| !self.tree.ancestry(other).any(|it| it == twin))
        });
        Ok(node)
    }

    fn play(&mut self, action: B::Action, keep: Keep) -> Result<NodeId> {
        let children = &self.tree[self.here].children;
        let known = Vec::from_iter(children.iter().filter_map(|&child| self.tree.step(child)));
        let Some(step) = B::decide(&mut self.draft, action, &known)? else {
            self.is_drafting = true;
            return Ok(self.here);
        };
        if let Some(place) = known.iter().position(|&known| *known == step) {
            return Ok(children[place]);
        }
        let node = self.tree.add(self.here, step)?;
        self.settle(keep, |tree| _ = tree.place(node, None)).map(|()| node)
    }

    fn restart(&mut self, start: B::Start, keep: Keep) -> Result<()> {
        B::first(&start)?;
        let mut other = Self::new(self.tree.with_start(start).ok_or(Error::MovesDoNotFit)?);
        keep(&other)?;
        other.go(other.list.node_at(self.list.place_of(self.here)).unwrap_or_default());
        *self = Self { revision: self.revision + 1, ..other };
        Ok(())
    }
}

impl<B: AnalysisBoard> Document for Analysis<B> {
    fn mode(&self) -> &'static str {
        B::MODE
    }

    fn edit(&mut self, edit: &Edit, keep: Keep) -> Result<()> {
        let here = self.here;
        let there = match *edit {
            Edit::First => Some(Tree::<B>::ROOT),
            Edit::Previous | Edit::Delete if self.is_drafting => Some(here),
            Edit::Previous => self.tree.parent(here),
            Edit::Next => self.next(here),
            Edit::Last => std::iter::successors(Some(here), |&node| self.next(node)).last(),
            Edit::Switch { is_down } => self.sibling(is_down),
            Edit::Go { place } => self.list.node_at(place),
            Edit::GoInReview { index } => (self.reviewed.iter())
                .find_map(|(&node, &number)| (number == index && self.list.has(node)).then_some(node)),
            Edit::BackToReview => self.tree.ancestry(here).find(|node| self.reviewed.contains_key(node)),
            Edit::Play { ref action } => {
                Some(self.play(action.open().ok_or(Error::Malformed)?, keep)?).filter(|&node| node != here)
            }
            Edit::Promote => self.promote(keep).map(|()| None)?,
            Edit::Delete => {
                let parent = self.tree.parent(here).ok_or(Error::IllegalAction)?;
                let was = self.place(here, None, keep)?;
                self.deleted.extend(was.map(|was| (here, was)));
                Some(parent)
            }
            Edit::UndoDelete => Some(self.undo_delete(keep)?),
            Edit::Comment { place, ref text } => {
                let node = self.list.node_at(place).ok_or(Error::Stale)?;
                let old = self.tree.comment(node, text.clone())?;
                self.settle(keep, |tree| _ = tree.comment(node, old)).map(|()| None)?
            }
            Edit::Restart { ref start } => {
                self.restart(start.open().ok_or(Error::BadSettings)?, keep).map(|()| None)?
            }
        };
        if let Some(there) = there {
            self.go(there);
        }
        Ok(())
    }

    fn view(&self) -> DocumentView {
        let Self { tree, list, here, .. } = self;
        let label =
            |&child: &NodeId| Some(AnalysisLabel::seal(B::label(tree.step(child)?, &tree[child].position)));
        DocumentView {
            start: AnalysisStart::seal(&tree.start),
            board: AnalysisPosition::seal(B::view(&self.draft)),
            comment: tree[*here].comment.clone(),
            place: list.place_of(*here),
            places: list.count(),
            moves: list.around(tree, *here, |node| self.reviewed.get(&node).copied()),
            revision: self.revision,
            next: tree[*here].children.iter().filter_map(label).collect(),
            reviewed: self.reviewed.get(here).copied().filter(|_| !self.is_drafting),
            is_line_reviewed: self.line(*here).last().is_some_and(|end| self.reviewed.contains_key(end)),
            can_go_back: self.is_drafting || tree.parent(*here).is_some(),
            is_in_variation: list.is_in_variation(*here),
            can_undo_delete: !self.deleted.is_empty(),
        }
    }

    fn stored(&self) -> String {
        self.tree.stored()
    }

    fn check_size(&self) -> Result<()> {
        self.tree.has_room_for(0)
    }

    fn summary(&self) -> AnalysisSummary {
        let (tree, root) = (&self.tree, Tree::<B>::ROOT);
        let (nodes, [width, height]) = (tree.preorder(), B::size(&tree[root].position));
        AnalysisSummary {
            width,
            height,
            moves: tree.continuation(root).filter(|&node| tree.step(node).is_some_and(B::is_move)).count(),
            variations: nodes.iter().filter(|&&(_, node)| tree.is_branch(node)).count(),
            comments: nodes.iter().filter(|&&(_, node)| !tree[node].comment.is_empty()).count(),
        }
    }

    fn think(&self) -> (Position, Thinking) {
        let position = self.draft.clone();
        (
            B::secret(&position),
            Box::new(move |report, cancelled| {
                B::think(&position, &mut |lines| report(AnalysisLines::seal(lines)), cancelled)
            }),
        )
    }

    fn review(&self) -> Option<WithPositions<SealedReview>> {
        self.review_through(self.here)
    }

    fn main_reviews(&self) -> Vec<WithPositions<SealedReview>> {
        let begins_run =
            |&node: &NodeId| self.is_move(node) && self.tree.parent(node).is_some_and(|it| !self.is_move(it));
        let firsts = self.tree.continuation(Tree::<B>::ROOT).filter(begins_run);
        firsts.filter_map(|node| self.review_through(node)).collect()
    }

    fn mark_reviewed(&mut self) {
        self.reviewed = self.line(self.here).into_iter().zip(0..).collect();
        self.revision += 1;
    }

    fn is_reviewed(&self) -> bool {
        self.reviewed.contains_key(&self.here)
    }

    fn text(&self) -> String {
        let end = self.line(self.here).pop().unwrap_or(self.here);
        B::text(&self.tree[self.here].position, &self.tree[end].position)
    }

    fn write(&self, name: &str, extension: &str) -> Result<String> {
        B::write(&self.tree, name, extension)
    }
}
