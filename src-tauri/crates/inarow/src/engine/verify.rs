//! Turns a win that the search has seen into a proof. The search only suggests the attacker's moves, and
//! the defender tries every reply that does not lose at once.
//!
//! Most replies change nothing, so the attacker first repeats what won in a *model*: a position that
//! differs by a stone or two. Keys are sums of stones, so one difference leads to the model's whole proof.

use super::{DECIDED, Engine, score::Entry};
use crate::{
    budget::Budget,
    position::{Force, Position, Win},
    prover::Reach,
};

/// What the prover is asked where no move is known: reach, moves and nodes.
const QUICK_LOOKS: [(Reach, u8, u64); 2] = [(Reach::Fours, 20, 500), (Reach::Threes, 4, 200)];
const MOST_MODELS: usize = 4;

/// Where the attacker's moves come from.
#[derive(Clone, Copy)]
enum Guide {
    Search,
    /// The difference between the keys of a position and its model.
    Model(u64),
}

/// Its methods give the most moves that the attacker needs, or `None` without a proof.
pub struct Verifier<'a, 'b> {
    pub engine: &'a mut Engine,
    pub position: &'a mut Position,
    pub budget: &'a mut Budget<'b>,
}

impl Verifier<'_, '_> {
    /// For the side that is not to move.
    pub fn loss(&mut self) -> Option<u8> {
        self.defend(Guide::Search)
    }

    fn defend(&mut self, guide: Guide) -> Option<u8> {
        self.budget.spend(self.position.cost())?;
        if self.position.plain_win().is_some() {
            return None;
        }
        if self.position.is_past_blocking() {
            return Some(1);
        }
        if self.position.is_stuck() {
            return None;
        }
        let (key, mut models) = (self.position.key(), Vec::new());
        let replies = match self.position.answers() {
            Some(answers) => answers,
            None => {
                self.position.pass();
                let threat = self.attack_like(&mut models, guide);
                self.position.undo();
                threat.map(|_| self.position.moves())?
            }
        };
        let (fours, others): (Vec<_>, Vec<_>) = (self.position.by_appeal(replies).into_iter())
            .partition(|&cell| self.position.reaches(self.position.mover(), cell, Force::Four));
        let mut longest = 2;
        for cell in others {
            longest = longest.max(self.after(cell, |this| this.attack_like(&mut models, guide))?);
        }
        for cell in fours {
            longest = longest.max(self.after(cell, |this| this.meet_four(key, guide))?);
        }
        Some(longest)
    }

    /// `models` holds the keys of the positions that other replies led to, the last useful one first.
    fn attack_like(&mut self, models: &mut Vec<u64>, guide: Guide) -> Option<u8> {
        let Guide::Search = guide else { return self.attack(guide) };
        let key = self.position.key();
        for index in 0..models.len() {
            if let Some(moves) = self.attack(Guide::Model(key ^ models[index])) {
                models[..=index].rotate_right(1);
                return Some(moves);
            }
        }
        models.truncate(MOST_MODELS - 1);
        models.push(key);
        self.attack(guide)
    }

    /// A four and its block often leave things as they were in the position `before`.
    fn meet_four(&mut self, before: u64, guide: Guide) -> Option<u8> {
        if let Some(win) = self.known_win() {
            return Some(win.moves);
        }
        let block = self.position.block().filter(|_| !self.position.is_past_blocking())?;
        let is_in_model = matches!(guide, Guide::Model(gap) if self.engine.prover.known(self.position.key() ^ gap).is_some());
        self.play(block, |this| {
            let pair = this.position.key() ^ before;
            match guide {
                Guide::Search => this.defend(Guide::Model(pair)).or_else(|| this.defend(guide)),
                Guide::Model(_) if is_in_model => this.defend(guide),
                Guide::Model(gap) => this.defend(Guide::Model(gap ^ pair)),
            }
        })
    }

    fn attack(&mut self, guide: Guide) -> Option<u8> {
        self.budget.spend(self.position.cost())?;
        if let Some(win) = self.known_win() {
            return Some(win.moves);
        }
        let cell = match guide {
            Guide::Model(gap) => match self.engine.prover.known(self.position.key() ^ gap) {
                Some(win) => win.cell,
                None => return self.quick_look(),
            },
            Guide::Search => match self.quick_look() {
                Some(moves) => return Some(moves),
                None => self.suggestion()?,
            },
        };
        self.play(cell, |this| this.defend(guide))
    }

    fn known_win(&self) -> Option<Win> {
        self.position.plain_win().or_else(|| self.engine.prover.known(self.position.key()))
    }

    fn quick_look(&mut self) -> Option<u8> {
        QUICK_LOOKS.into_iter().find_map(|(reach, moves, nodes)| {
            let look = |budget: &mut Budget| self.engine.prover.attack(self.position, moves, reach, budget);
            Some(self.budget.at_most(nodes, look)??.moves)
        })
    }

    fn suggestion(&mut self) -> Option<usize> {
        let entry = self.engine.table.get(self.position.key()).map(|data| Entry::unpack(data, 0));
        let won = entry.filter(|entry| entry.score > DECIDED && entry.is_beyond(DECIDED));
        won.and_then(|entry| entry.best).or_else(|| {
            let cells = self.position.candidates();
            let choice = self.engine.searcher(self.position, self.budget).until_decided(cells)?;
            (choice.score > DECIDED).then_some(choice.cell)
        })
    }

    /// Plays the attacker's move, if it is legal, and remembers it if `defence` fails.
    fn play(&mut self, cell: usize, defence: impl FnOnce(&mut Self) -> Option<u8>) -> Option<u8> {
        if !self.position.empty().contains(cell) || self.position.is_forbidden(self.position.mover(), cell) {
            return None;
        }
        let moves = self.after(cell, defence)?.saturating_add(1);
        self.engine.prover.remember(self.position.key(), Win { cell, moves });
        Some(moves)
    }

    fn after<T>(&mut self, cell: usize, look: impl FnOnce(&mut Self) -> T) -> T {
        self.position.place(cell);
        let seen = look(self);
        self.position.undo();
        seen
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, seq::IteratorRandom};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::{Board, Limit, Shape, Value, Weights, budget::NEVER, solver::Solver};

    #[test]
    fn it_proves_most_losses_that_the_exact_solver_finds_and_no_others() {
        let (mut rng, mut losses, mut proofs, mut others) = (ChaCha8Rng::seed_from_u64(1), 0, 0, 0);
        for game in 0..60 {
            let mut board = Board::new(Shape::new(6, 5, 4, game % 2 == 1).unwrap());
            let mut solver = Solver::new(board.shape()).unwrap();
            let engine = &mut Engine::sized_for(Weights::shipped(), 1 << 16);
            while let Some((_, next)) = board.successors().choose(&mut rng) {
                board = next;
                let position = &mut Position::new(&board);
                if board.moves().len() < 5 || board.ending().is_some() || position.is_past_blocking() {
                    continue;
                }
                let value = solver.value(&board, &mut Budget::new(Limit::Endless, &NEVER));
                let proof = Verifier { engine, position, budget: &mut Budget::nodes(10_000, &NEVER) }.loss();
                assert!(proof.is_none() || value == Some(Value::Loss), "{board:?}");
                *if value == Some(Value::Loss) { &mut losses } else { &mut others } += 1;
                proofs += usize::from(proof.is_some());
            }
        }
        assert!(losses > 50 && others > 50 && 10 * proofs > 9 * losses, "{proofs} of {losses}, {others}");
    }
}
