//! A good player that is quick enough to play a move on some hundreds of times.

use std::sync::{Arc, atomic::AtomicBool};

use super::{
    Engine,
    endgame::{Endgame, Formation},
    late::Late,
    model::Model,
    roomy::Roomy,
    solved::LEAST_LEAD,
    table::Table,
    tree::{Terms, Tree},
};
use crate::{Board, Direction};

pub(crate) trait Player {
    /// As `Effort::Depth` would choose, by the network and the solution that the start has. `None` if the game is over.
    fn choose(&mut self, board: &Board, depth: u8) -> Option<Direction>;
}

struct Searcher<'a, M: Model> {
    model: &'a M,
    tree: Tree<'a, M>,
    values: Vec<f32>,
}

/// Follows the solution of one endgame where a hint would. Any other would take too long to solve.
struct Finisher<'a> {
    endgame: Arc<Endgame>,
    /// What the join is worth.
    prize: f32,
    searcher: Searcher<'a, Late<'a>>,
}

impl Engine {
    /// A player for the games that go on from `start`. It remembers what it has searched until `work` is done.
    pub(crate) fn with_player<T>(&self, start: &Board, work: impl FnOnce(&mut dyn Player) -> T) -> T {
        let (cancel, table) = (&AtomicBool::new(false), &mut Table::new());
        let terms = Terms { chance_of_four: self.chance_of_four(), is_selective: false, cancel };
        match (&self.late(start), &self.learnt) {
            (Some(late), _) => {
                let mut searcher = Searcher::new(late, terms, table);
                let Some(endgame) = self.endgame(start) else { return work(&mut searcher) };
                work(&mut Finisher { prize: self.prize(start, endgame.formation), endgame, searcher })
            }
            (_, Some(learnt)) => work(&mut Searcher::new(learnt, terms, table)),
            _ => work(&mut Searcher::new(&Roomy, terms, table)),
        }
    }
}

impl Player for Finisher<'_> {
    fn choose(&mut self, board: &Board, depth: u8) -> Option<Direction> {
        let (searched, points) = self.searcher.best(board, depth)?;
        let is_solved = Formation::of(board) == Some(self.endgame.formation);
        let exact = is_solved.then(|| self.endgame.joining(board, &AtomicBool::new(false))?.best()).flatten();
        let leading = exact.filter(|&(_, chance)| self.prize * chance > LEAST_LEAD * points);
        Some(leading.map_or(searched, |(direction, _)| direction))
    }
}

impl<M: Model> Player for Searcher<'_, M> {
    fn choose(&mut self, board: &Board, depth: u8) -> Option<Direction> {
        Some(self.best(board, depth)?.0)
    }
}

impl<'a, M: Model> Searcher<'a, M> {
    fn new(model: &'a M, terms: Terms<'a>, table: &'a mut Table) -> Self {
        Self { model, tree: Tree::new(model, terms, table), values: Vec::new() }
    }

    /// With its value.
    fn best(&mut self, board: &Board, depth: u8) -> Option<(Direction, f32)> {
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
        let best = valued.reduce(|best, next| if next.1 > best.1 { next } else { best });
        // The model may not know that its largest tiles can merge.
        best.or_else(|| {
            Some((Direction::ALL.into_iter().find(|&way| board.legal_moves()[way as usize])?, 0.0))
        })
    }
}
