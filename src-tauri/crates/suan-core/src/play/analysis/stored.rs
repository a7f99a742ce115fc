//! A tree as the database and the export hold it.

use std::collections::BTreeMap;

use super::{AnalysisBoard, Tree};
use crate::play::*;

/// The start is position 0, and each step of each line in turn leads to the next number.
#[derive(Serialize, Deserialize)]
struct StoredTree<Start, Step> {
    start: Start,
    /// The main line comes first, and of two lines from one position, the preferred one.
    lines: Vec<StoredLine<Step>>,
    /// By position.
    comments: BTreeMap<usize, String>,
}

#[derive(Serialize, Deserialize)]
struct StoredLine<Step> {
    from: usize,
    steps: Vec<Step>,
}

impl<B: AnalysisBoard> Tree<B> {
    pub(super) fn stored(&self) -> String {
        let mut stored = StoredTree { start: &self.start, lines: Vec::new(), comments: BTreeMap::new() };
        for (number, (parent, node)) in self.preorder().into_iter().enumerate() {
            if let Some((from, step)) = parent.zip(self.step(node)) {
                match stored.lines.last_mut().filter(|_| from + 1 == number) {
                    Some(StoredLine { steps, .. }) => steps.push(step),
                    None => stored.lines.push(StoredLine { from, steps: vec![step] }),
                }
            }
            if !self[node].comment.is_empty() {
                stored.comments.insert(number, self[node].comment.clone());
            }
        }
        serde_json::to_string(&stored).expect("a start and its steps are plain data")
    }

    /// `None` if it is damaged.
    pub(super) fn from_stored(text: &str) -> Option<Self> {
        Self::grown(serde_json::from_str(text).ok()?, |_, step| step)
    }

    /// The same steps and comments from another start. `None` if a step cannot be taken then.
    pub(super) fn with_start(&self, start: B::Start) -> Option<Self> {
        Self::grown(StoredTree { start, ..serde_json::from_str(&self.stored()).ok()? }, B::refit)
    }

    fn grown(
        StoredTree { start, lines, comments }: StoredTree<B::Start, B::Step>,
        refit: fn(&B::Position, B::Step) -> B::Step,
    ) -> Option<Self> {
        let mut tree = Self::new(start).ok()?;
        for StoredLine { from, steps } in lines {
            steps.into_iter().try_fold(from, |node, step| {
                let step = refit(&tree.get(node)?.position, step);
                tree.add(node, step).ok()
            })?;
        }
        for (node, comment) in comments {
            tree.comment(node, comment).ok()?;
        }
        Some(tree)
    }
}
