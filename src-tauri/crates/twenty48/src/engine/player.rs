//! A good player that is quick enough to play a move on some hundreds of times.

use std::sync::{Arc, atomic::AtomicBool};

use super::{
    Engine,
    cascade::Cascade,
    endgame::{Endgame, Formation},
    model::Model,
    roomy::Roomy,
    table::Table,
    tree::{Terms, Tree},
};
use crate::{Board, Direction};

/// Below this chance in an endgame, moving the large tiles may well be the better hope.
const LEAST_CHANCE: f32 = 0.15;

pub(crate) trait Player {
    /// The move that `Effort::Depth` gives, but for the endgame and its cascade. `None` if the game is over.
    fn choose(&mut self, board: &Board, depth: u8) -> Option<Direction>;
}

struct Searcher<'a, M: Model> {
    model: &'a M,
    tree: Tree<'a, M>,
    values: Vec<f32>,
}

/// Plays one endgame perfectly. Any other would take too long to solve.
struct Finisher<'a> {
    engine: &'a Engine,
    endgame: Option<Arc<Endgame>>,
    searcher: &'a mut dyn Player,
}

impl Engine {
    /// A player for the games that go on from `start`. It remembers what it has searched until `work` is done.
    pub(crate) fn with_player<T>(&self, start: &Board, work: impl FnOnce(&mut dyn Player) -> T) -> T {
        let (cancel, table) = (&AtomicBool::new(false), &mut Table::new());
        let terms = Terms { chance_of_four: self.chance_of_four(), is_selective: false, cancel };
        match &self.learnt {
            Some(model) => {
                let searcher = &mut Searcher::new(model, terms, table);
                work(&mut Finisher { engine: self, endgame: self.endgame(start), searcher })
            }
            None => work(&mut Searcher::new(&Roomy, terms, table)),
        }
    }
}

impl Player for Finisher<'_> {
    fn choose(&mut self, board: &Board, depth: u8) -> Option<Direction> {
        let cancel = &AtomicBool::new(false);
        let endgame = self.endgame.as_ref().filter(|endgame| Formation::of(board) == Some(endgame.formation));
        let exact = endgame.and_then(|endgame| endgame.joining(board, cancel)?.best());
        let exact = exact.filter(|&(_, chance)| chance >= LEAST_CHANCE).map(|(direction, _)| direction);
        let merging = || {
            Some(self.engine.cascade_values(&Cascade::of(board)?, board, depth + 1, cancel).ok()?.best()?.0)
        };
        exact.or_else(merging).or_else(|| self.searcher.choose(board, depth))
    }
}

impl<'a, M: Model> Searcher<'a, M> {
    fn new(model: &'a M, terms: Terms<'a>, table: &'a mut Table) -> Self {
        Self { model, tree: Tree::new(model, terms, table), values: Vec::new() }
    }
}

impl<M: Model> Player for Searcher<'_, M> {
    fn choose(&mut self, board: &Board, depth: u8) -> Option<Direction> {
        let position = self.model.position(board, board);
        let slides = self.model.slides(position);
        let legal = || (0..4).filter(|&way| slides[way].0 != position);
        let (mut slid, mut count) = ([position; 4], 0);
        for way in legal() {
            slid[count] = slides[way].0;
            count += 1;
        }
        self.values.clear();
        if depth > 1 && count > 1 {
            self.values.extend(slid[..count].iter().map(|&slid| self.tree.expected(slid, depth - 1)));
        } else {
            self.model.evaluate(&slid[..count], &mut self.values);
        }
        let valued =
            legal().zip(&self.values).map(|(way, value)| (Direction::ALL[way], slides[way].1 + value));
        let best = valued.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(way, _)| way);
        // The model may not know that its largest tiles can merge.
        best.or_else(|| Direction::ALL.into_iter().find(|&way| board.legal_moves()[way as usize]))
    }
}
