//! Adds the games of a file to a profile, each once.

use std::{borrow::Cow, collections::BTreeMap, sync::atomic::AtomicBool};

use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::{
    Import,
    contest::{Candidate, Choice, Contest, Keep},
    copies::{Copies, GameCopy},
    go_on,
};
use crate::{
    Error, Result, games,
    play::{Replayed, ways},
    store::{
        carrying, logs,
        matches::{self, State},
        results, salvaged, scores, study, tallies,
    },
};

/// Games are counted as History counts them.
#[derive(Debug, Default, PartialEq, Eq, Serialize, TS)]
pub(crate) struct Merged {
    /// New here, or played further in the file.
    pub added: usize,
    pub already_here: usize,
    /// Of those added, the ones that went on differently here. Both ways are kept, with one score.
    pub differing: usize,
}

/// The profile that has any of the file's games already.
pub(crate) fn holder(db: &Connection, import: &Import) -> Result<Option<i64>> {
    for ways in import.by_game() {
        if let Some(&(_, profile)) = carrying::ways(db, ways[0].identity())?.first() {
            return Ok(Some(profile));
        }
    }
    Ok(None)
}

/// `keep` says which of two games in progress goes on. If it cannot, the merge is refused with the question.
pub(crate) fn merge(
    db: &Connection,
    profile: i64,
    import: &Import,
    keep: impl Fn(&Contest) -> Option<Keep>,
    cancelled: &AtomicBool,
) -> Result<Merged> {
    let (mut going_on, mut unanswered, mut live_here) = (BTreeMap::new(), Vec::new(), Vec::new());
    for kind in games::all() {
        go_on(cancelled)?;
        let choice = Choice::of(db, profile, kind, import)?;
        let answer = choice.contest().and_then(|contest| {
            keep(&contest).or_else(|| {
                unanswered.push(contest);
                None
            })
        });
        going_on.extend(choice.winner(answer).map(|winner| (kind.name, winner)));
        if let Some(id) = carrying::live(db, profile, kind.name)? {
            match Replayed::load(db, id, games::find)? {
                Some(game) => live_here.push(game),
                None => matches::set_aside(db, profile, kind.name)?,
            }
        }
    }
    if !unanswered.is_empty() {
        return Err(Error::TwoInProgress { contests: unanswered });
    }

    let mut merging =
        Merging { db, profile, going_on, live: Vec::new(), restudied: Vec::new(), news: Vec::new() };
    for ways in import.by_game() {
        go_on(cancelled)?;
        merging.add_game(&ways[0], ways)?;
    }
    for game in live_here.iter().filter(|game| import.ways_of(game).is_empty()) {
        merging.add_game(game, &[])?;
    }
    let merged = merging.finish()?;
    go_on(cancelled).map(|()| merged)
}

#[derive(PartialEq)]
enum News {
    Known,
    Added,
    AnotherWay,
}

struct Merging<'a> {
    db: &'a Connection,
    profile: i64,
    going_on: BTreeMap<&'static str, Candidate>,
    /// These are made live last, once the games that they replace are not.
    live: Vec<i64>,
    restudied: Vec<i64>,
    news: Vec<(i64, News)>,
}

impl Merging<'_> {
    fn add_game(&mut self, game: &Replayed, in_file: &[Replayed]) -> Result<()> {
        let Some(copies) = Copies::gather(self.db, self.profile, game.identity(), in_file)? else {
            return Ok(());
        };
        let (mut unreadable, is_here) =
            (copies.unreadable.clone(), copies.all.iter().any(|copy| copy.id.is_some()));
        for way in copies.ways() {
            let Some(fullest) = way.last() else { continue };
            let mut here = way.iter().rev().filter_map(|copy| Some((copy.id?, copy)));
            let kept = here.next();
            for (id, _) in here {
                self.restudied.push(id);
                carrying::remove(self.db, id)?;
            }
            let id = match kept.map(|(id, _)| id).or_else(|| unreadable.pop()) {
                Some(id) => id,
                None => {
                    carrying::insert(self.db, self.profile, &fullest.game.heading, fullest.game.carried.seed)?
                }
            };
            self.store(id, kept.map(|(_, copy)| copy), fullest)?;
            let news = match kept {
                Some((_, copy)) if copy.moves == fullest.moves => News::Known,
                None if is_here => News::AnotherWay,
                _ => News::Added,
            };
            if way.iter().any(|copy| copy.id.is_none()) {
                self.news.push((id, news));
            }
        }
        Ok(())
    }

    /// Makes match `id`, which holds `here`, hold the fullest copy of its way.
    fn store(&mut self, id: i64, here: Option<&GameCopy>, fullest: &GameCopy) -> Result<()> {
        let winner = self.going_on.get(fullest.game.kind.name);
        let game = match winner
            .filter(|it| it.game.identity() == fullest.game.identity() && it.moves == fullest.moves)
        {
            Some(winner) => Cow::Borrowed(&winner.game),
            None if fullest.game.heading.is_live => Cow::Owned(fullest.game.left()?),
            None => Cow::Borrowed(fullest.game.as_ref()),
        };
        let course = |game: &Replayed| (game.length, game.heading.is_live, game.heading.played_at);
        let is_same =
            here.is_some_and(|here| here.moves == fullest.moves && course(&here.game) == course(&game));
        if is_same && here.is_some_and(|here| here.game.carried.scored_at >= game.carried.scored_at) {
            return Ok(());
        }
        if !is_same {
            self.restudied.push(id);
            logs::replace(self.db, id, &game.log()?)?;
            matches::update(
                self.db,
                id,
                game.standing.state(false),
                game.carried.clock_ms,
                Some(game.heading.played_at),
                game.result(),
            )?;
            self.live.extend(game.heading.is_live.then_some(id));
        }
        scores::remove(self.db, id)?;
        game.save_result(self.db, self.profile, id)
    }

    fn finish(self) -> Result<Merged> {
        let Self { db, profile, .. } = self;
        self.live.iter().try_for_each(|id| matches::set_state(db, *id, State::Live))?;
        for Candidate { game, .. } in self.going_on.values().filter(|winner| winner.game.kind.is_daily) {
            // A try that was only opened is not worth going on with once its day has a score.
            let has_score = game
                .standing
                .table
                .as_ref()
                .map_or(Ok(None), |table| scores::best(db, profile, table))?
                .is_some();
            if let Some(id) = carrying::live(db, profile, game.kind.name)?
                .filter(|_| has_score && !game.has_progress() && game.standing.banked.is_none())
            {
                matches::set_state(db, id, State::Abandoned)?;
            }
        }
        salvaged::drop_stand_ins(db, profile)?;
        study::forget(db, profile, &self.restudied)?;
        ways::settle_all(db, profile, games::find)?;
        tallies::refresh_all(db, profile)?;
        let mut merged = Merged::default();
        for (id, news) in self.news {
            if results::is_played(db, id)? {
                merged.already_here += usize::from(news == News::Known);
                merged.added += usize::from(news != News::Known);
                merged.differing += usize::from(news == News::AnotherWay);
            }
        }
        Ok(merged)
    }
}
