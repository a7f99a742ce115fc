use std::{iter, sync::Arc};

use twenty48::{Board, Direction};

const KEPT: usize = 250;

/// The player's latest moves, from which a hint guesses their next. A game is copied at every step, so
/// the copies share one list.
#[derive(Clone, Default)]
pub(super) struct RecentMoves(Option<Arc<Link>>);

struct Link {
    played: (Board, Direction),
    length: usize,
    earlier: RecentMoves,
}

impl RecentMoves {
    pub fn push(&mut self, board: Board, direction: Direction) {
        let length = self.0.as_ref().map_or(0, |link| link.length) + 1;
        *self = Self(Some(Arc::new(Link { played: (board, direction), length, earlier: self.clone() })));
        if length == 2 * KEPT {
            let moves = std::mem::take(self).to_vec();
            moves[KEPT..].iter().for_each(|&(board, direction)| self.push(board, direction));
        }
    }

    /// In the order of play.
    pub fn to_vec(&self) -> Vec<(Board, Direction)> {
        let links = iter::successors(self.0.as_deref(), |link| link.earlier.0.as_deref());
        let mut moves = Vec::from_iter(links.map(|link| link.played));
        moves.reverse();
        moves
    }
}
