//! A good player that is quick enough to play a move on some hundreds of times.

use std::sync::atomic::AtomicBool;

use super::{
    Engine,
    model::Model,
    roomy::Roomy,
    table::Table,
    tree::{Terms, Tree},
};
use crate::{Board, Direction};

pub(crate) trait Player {
    /// The move that `Effort::Depth` gives. `None` if the game is over.
    fn choose(&mut self, board: &Board, depth: u8) -> Option<Direction>;
}

struct Searcher<'a, M: Model> {
    model: &'a M,
    tree: Tree<'a, M>,
    values: Vec<f32>,
}

impl Engine {
    /// The player remembers what it has searched until `work` is done.
    pub(crate) fn with_player<T>(&self, work: impl FnOnce(&mut dyn Player) -> T) -> T {
        let (cancel, table) = (&AtomicBool::new(false), &mut Table::new());
        let terms = Terms { chance_of_four: self.chance_of_four(), is_selective: false, cancel };
        match &self.learnt {
            Some(model) => work(&mut Searcher::new(model, terms, table)),
            None => work(&mut Searcher::new(&Roomy, terms, table)),
        }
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
