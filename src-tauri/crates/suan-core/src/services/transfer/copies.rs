//! The copies of one game, here and in a file, and the branches that they add up to.

use std::borrow::Cow;

use super::Import;
use crate::model::*;
use crate::services::replayed::ReplayedMatch;
use crate::store::{self, Connection};

pub(super) struct GameCopy<'a> {
    pub game: Cow<'a, ReplayedMatch>,
    pub moves: String,
    /// Its match here. `None` for a copy in the file.
    pub id: Option<i64>,
}

pub(super) struct Copies<'a> {
    /// Sorted by their moves, so that each comes just before those that went further from it.
    pub all: Vec<GameCopy<'a>>,
    /// Matches of this game here that cannot be read.
    pub unreadable: Vec<i64>,
}

impl<'a> Copies<'a> {
    /// `None` if the game is another profile's.
    pub fn gather(
        db: &Connection,
        profile: i64,
        game: &ReplayedMatch,
        import: &'a Import,
    ) -> Result<Option<Self>> {
        let (mut all, mut unreadable) = (Vec::new(), Vec::new());
        for (id, owner) in store::branches::of(db, game.identity())? {
            match ReplayedMatch::load(db, id, import.catalogue)? {
                _ if owner != profile => return Ok(None),
                Some(game) => {
                    all.push(GameCopy { moves: game.moves()?, game: Cow::Owned(game), id: Some(id) })
                }
                None => unreadable.push(id),
            }
        }
        for game in import.branches_of(game) {
            all.push(GameCopy { moves: game.moves()?, game: Cow::Borrowed(game), id: None });
        }
        // Of copies with the same moves, the one that knows most comes last, on either computer.
        let rank = |copy: &GameCopy| {
            let game = &copy.game;
            (game.length, !game.header.is_live, game.header.played_at, game.header.scored_at, copy.id)
        };
        all.sort_by(|a, b| a.moves.cmp(&b.moves).then_with(|| rank(a).cmp(&rank(b))));
        Ok(Some(Self { all, unreadable }))
    }

    /// Each branch is its fullest copy, after copies that hold only moves of it.
    pub fn branches(&self) -> impl Iterator<Item = &[GameCopy<'a>]> {
        self.all.chunk_by(|copy, next| next.moves.starts_with(&copy.moves))
    }

    /// The copies with all of these moves.
    pub fn from(&self, moves: &str) -> impl Iterator<Item = &GameCopy<'a>> {
        self.all.iter().filter(move |copy| copy.moves.starts_with(moves))
    }
}
