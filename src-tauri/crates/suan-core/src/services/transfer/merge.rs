//! Adds the games, analyses and classes of a file to a profile, each once.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::conflict::{Candidate, Choice};
use super::copies::{Copies, GameCopy};
use super::{Import, News, analyses};
use crate::play::*;
use crate::services::branches;
use crate::services::replayed::ReplayedMatch;
use crate::store::matches::{self, State};
use crate::store::{self, Connection, findings, logs, results, salvaged, scores, tallies};

/// Games are counted as History counts them.
#[derive(Debug, Default, PartialEq, Eq, Serialize, TS)]
pub(crate) struct Merged {
    pub games: MergeCounts,
    pub analyses: MergeCounts,
    /// In the file. Each has joined its copy here, or been added.
    pub classes: usize,
}

#[derive(Debug, Default, PartialEq, Eq, Serialize, TS)]
pub(crate) struct MergeCounts {
    /// New here, or taken further in the file.
    pub added: usize,
    pub already_here: usize,
    /// Of those added, the ones that went on differently here. Both branches are kept, a game's with one score.
    pub differing: usize,
}

impl MergeCounts {
    fn count(&mut self, news: News) {
        self.already_here += usize::from(news == News::Known);
        self.added += usize::from(news != News::Known);
        self.differing += usize::from(news == News::AnotherBranch);
    }
}

/// The profile that has any of the file's games, analyses, classes or sets already.
pub(crate) fn holder(db: &Connection, import: &Import) -> Result<Option<i64>> {
    for branches in import.by_game() {
        if let Some(&(_, profile)) = store::branches::of(db, branches[0].identity())?.first() {
            return Ok(Some(profile));
        }
    }
    for analysis in &import.analyses {
        if let Some(&(_, profile)) = store::analyses::copies(db, analysis.row.origin)?.first() {
            return Ok(Some(profile));
        }
    }
    import.teaching.holder(db)
}

/// `keep` says which of two games in progress goes on. If it cannot, the merge is refused with the question.
pub(crate) fn merge(
    db: &Connection,
    profile: i64,
    import: &Import,
    keep: impl Fn(&Conflict) -> Option<Keep>,
    cancelled: &AtomicBool,
) -> Result<Merged> {
    let (mut going_on, mut unanswered, mut live_here) = (BTreeMap::new(), Vec::new(), Vec::new());
    for mode in import.catalogue.modes() {
        still_wanted(cancelled)?;
        let choice = Choice::of(db, profile, mode, import)?;
        let conflict = choice.conflict();
        let answer = conflict.as_ref().and_then(&keep);
        unanswered.extend(conflict.filter(|_| answer.is_none()));
        going_on.extend(choice.winner(answer).map(|winner| (mode.id(), winner)));
        if let Some(id) = matches::live_id(db, profile, mode.id())? {
            match ReplayedMatch::load(db, id, import.catalogue)? {
                Some(game) => live_here.push(game),
                None => matches::set_aside(db, profile, mode.id())?,
            }
        }
    }
    if !unanswered.is_empty() {
        return Err(Error::TwoInProgress { conflicts: unanswered });
    }

    let mut merging =
        Merging { db, profile, import, going_on, live: Vec::new(), changed: Vec::new(), news: Vec::new() };
    for branches in import.by_game() {
        still_wanted(cancelled)?;
        merging.add_game(&branches[0])?;
    }
    for game in live_here.iter().filter(|game| import.branches_of(game).is_empty()) {
        merging.add_game(game)?;
    }
    let mut merged = Merged {
        games: merging.finish()?,
        analyses: MergeCounts::default(),
        classes: import.count_classes(),
    };
    for analysis in &import.analyses {
        still_wanted(cancelled)?;
        merged.analyses.count(analyses::merge(db, profile, analysis, import.catalogue)?);
    }
    import.teaching.merge(db, profile)?;
    still_wanted(cancelled).map(|()| merged)
}

struct Merging<'a> {
    db: &'a Connection,
    profile: i64,
    import: &'a Import,
    going_on: BTreeMap<&'static str, Candidate>,
    /// These are made live last, once the games that they replace are not.
    live: Vec<i64>,
    changed: Vec<i64>,
    news: Vec<(i64, News)>,
}

impl Merging<'_> {
    fn add_game(&mut self, game: &ReplayedMatch) -> Result<()> {
        let Some(copies) = Copies::gather(self.db, self.profile, game, self.import)? else {
            return Ok(());
        };
        let (mut unreadable, is_here) =
            (copies.unreadable.clone(), copies.all.iter().any(|copy| copy.id.is_some()));
        for branch in copies.branches() {
            let Some(fullest) = branch.last() else { continue };
            let mut here = branch.iter().rev().filter_map(|copy| Some((copy.id?, copy)));
            let kept = here.next();
            for (id, _) in here {
                self.changed.push(id);
                matches::remove(self.db, id)?;
            }
            let id = match kept.map(|(id, _)| id).or_else(|| unreadable.pop()) {
                Some(id) => id,
                None => {
                    let Log { mode, settings, seed, started_at, .. } = &fullest.game.header;
                    matches::insert(self.db, self.profile, mode, settings, *seed, *started_at)?
                }
            };
            self.store(id, kept.map(|(_, copy)| copy), fullest)?;
            let news = match kept {
                Some((_, copy)) if copy.moves == fullest.moves => News::Known,
                None if is_here => News::AnotherBranch,
                _ => News::Added,
            };
            if branch.iter().any(|copy| copy.id.is_none()) {
                self.news.push((id, news));
            }
        }
        Ok(())
    }

    /// Makes match `id`, which holds `here`, hold the fullest copy of its branch.
    fn store(&mut self, id: i64, here: Option<&GameCopy>, fullest: &GameCopy) -> Result<()> {
        let winner = self.going_on.get(fullest.game.mode.id());
        let game = match winner
            .filter(|it| it.game.identity() == fullest.game.identity() && it.moves == fullest.moves)
        {
            Some(winner) => Cow::Borrowed(&winner.game),
            None if fullest.game.header.is_live => Cow::Owned(fullest.game.left()?),
            None => Cow::Borrowed(fullest.game.as_ref()),
        };
        let course = |game: &ReplayedMatch| (game.length, game.header.is_live, game.header.played_at);
        let is_same =
            here.is_some_and(|here| here.moves == fullest.moves && course(&here.game) == course(&game));
        if is_same && here.is_some_and(|here| here.game.header.scored_at >= game.header.scored_at) {
            return Ok(());
        }
        if !is_same {
            self.changed.push(id);
            logs::replace(self.db, id, &game.log()?)?;
            let (Log { clock_ms, played_at, .. }, state) = (&game.header, State::of(&game.status, false));
            matches::update(self.db, id, state, *clock_ms, Some(*played_at), &game.result)?;
            self.live.extend(game.header.is_live.then_some(id));
        }
        scores::remove(self.db, id)?;
        game.save_result(self.db, self.profile, id)
    }

    fn finish(self) -> Result<MergeCounts> {
        let Self { db, profile, .. } = self;
        self.live.iter().try_for_each(|id| matches::set_state(db, *id, State::Live))?;
        for Candidate { game, .. } in self.going_on.values().filter(|winner| winner.game.mode.is_daily()) {
            // A try that was only opened is not worth going on with once its day has a score.
            let best =
                game.status.table.as_ref().map_or(Ok(None), |table| scores::best(db, profile, table))?;
            let is_spent = best.is_some() && !game.has_progress() && game.status.score.is_none();
            if let Some(id) = matches::live_id(db, profile, game.mode.id())?.filter(|_| is_spent) {
                matches::set_state(db, id, State::Abandoned)?;
            }
        }
        salvaged::drop_stand_ins(db, profile)?;
        findings::forget(db, profile, &self.changed)?;
        branches::settle(db, profile, None, self.import.catalogue)?;
        tallies::refresh_all(db, profile)?;
        let mut merged = MergeCounts::default();
        for (id, news) in self.news {
            if results::is_played(db, id)? {
                merged.count(news);
            }
        }
        Ok(merged)
    }
}
