//! Counts shared play once.
//!
//! A game that is carried to another computer can go on in both places, and each *way* is kept as a match. Two
//! computers can also each have a try at one day's challenge. Such matches are *rivals*: one of them has the
//! score, and the moves that ways have in common belong to one of them. The choice depends on the logs alone,
//! so computers that hold the same logs agree.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use rusqlite::Connection;

use super::{Catalogue, Replayed, Verdict};
use crate::{
    Result,
    store::{
        carrying, matches, profiles,
        results::{self, GameResult},
        scores, study, tallies,
    },
};

/// One way's part of its game.
pub(crate) struct Share {
    /// How many of its first entries belong to another way. `None` for the main way, which has all of its own.
    shared: Option<u32>,
    /// It stands for the game in the tables.
    counts: bool,
    pub result: GameResult,
}

/// In the order of `ways`, which are all of one game.
pub(crate) fn shares(ways: &[&Replayed]) -> Result<Vec<Share>> {
    if let [only] = ways {
        return Ok(vec![Share { shared: None, counts: true, result: only.result().clone() }]);
    }
    let moves = ways.iter().map(|way| way.moves()).collect::<Result<Vec<_>>>()?;
    let mut order = Vec::from_iter(0..ways.len());
    // A game of rounds is counted round by round, in the way that goes on. Any other is counted whole.
    order.sort_by_key(|&place| {
        let way = ways[place];
        Reverse(((!way.kind.has_rounds).then(|| worth(way)), way.heading.is_live, way.length, &moves[place]))
    });
    let counting = order.iter().copied().min_by_key(|&place| Reverse(worth(ways[place])));
    let (mut earlier, mut shares) = (BTreeSet::<&str>::new(), BTreeMap::new());
    for place in order {
        let (way, text, counts) = (ways[place], moves[place].as_str(), Some(place) == counting);
        // The text that has most in common with this one is next to it in sorted order.
        let neighbours = earlier
            .range::<&str, _>(..text)
            .next_back()
            .into_iter()
            .chain(earlier.range::<&str, _>(text..).next());
        let common_lines =
            |other: &&str| text.lines().zip(other.lines()).take_while(|(a, b)| a == b).count() as u32;
        // The first line is the settings.
        let shared = neighbours.map(common_lines).max().map(|lines| lines.saturating_sub(1));
        let mut result = way.result().clone();
        if let Some(shared) = shared.filter(|_| !(counts && result.points.is_some()))
            && let Some(own) = (way.kind.summary_from)(&way.log()?, shared)
        {
            result = GameResult { counted: own, later: None, ..result };
        }
        earlier.insert(text);
        shares.insert(place, Share { shared, counts, result });
    }
    Ok(shares.into_values().collect())
}

fn worth(way: &Replayed) -> Option<(i64, u8)> {
    let rank = |verdict| match verdict {
        Verdict::Loss => 0,
        Verdict::Helped => 1,
        Verdict::Draw => 2,
        Verdict::Win => 3,
    };
    way.standing.banked.map(|score| (score.points, score.verdict.map_or(0, rank)))
}

/// Gives the score to one of each set of rivals, and each shared move to one way.
pub(crate) fn settle(db: &Connection, profile: i64, sets: Vec<Vec<i64>>, catalogue: Catalogue) -> Result<()> {
    let (mut restudied, mut tables) = (Vec::new(), BTreeSet::new());
    for ids in sets {
        let mut games = BTreeMap::<_, Vec<_>>::new();
        for id in ids {
            if let Some(way) = Replayed::load(db, id, catalogue)? {
                games.entry(way.identity()).or_default().push((id, way));
            }
        }
        let mut all = Vec::new();
        for ways in games.values() {
            let shares = shares(&Vec::from_iter(ways.iter().map(|(_, way)| way)))?;
            all.extend(ways.iter().zip(shares).map(|((id, way), share)| (*id, way, share)));
        }
        // Of a day's tries, the one begun first. One that was only left gives way to one that was played out.
        let scored =
            all.iter().filter(|(_, way, share)| share.counts && way.standing.table_row(way.kind).is_some());
        let first = scored.min_by_key(|(_, way, _)| (way.standing.is_banked_by_leaving, way.identity()));
        for (id, way, share) in &all {
            let has_score = first.is_some_and(|(first, ..)| first == id);
            let row = way.standing.table_row(way.kind);
            results::save(db, *id, &share.result)?;
            if results::save_share(db, *id, share.shared, !share.counts || (row.is_some() && !has_score))? {
                restudied.push(*id);
            }
            match row {
                Some((table, score)) if has_score => {
                    // Where the score was made before the ways parted, its date is in whichever had it.
                    let equals = games[&way.identity()]
                        .iter()
                        .filter(|(_, other)| other.standing.banked == Some(score));
                    let scored_at = equals.filter_map(|(_, other)| other.carried.scored_at).min();
                    scores::remove(db, *id)?;
                    scores::insert(
                        db,
                        *id,
                        profile,
                        table,
                        score,
                        scored_at.unwrap_or(way.heading.played_at),
                    )?;
                }
                _ if first.is_some() => scores::remove(db, *id)?,
                _ => {}
            }
            tables
                .extend(row.filter(|(_, score)| score.verdict.is_some()).map(|(table, _)| table.to_owned()));
        }
    }
    tables.iter().try_for_each(|table| tallies::refresh(db, profile, table))?;
    study::forget(db, profile, &restudied)
}

pub(crate) fn settle_all(db: &Connection, profile: i64, catalogue: Catalogue) -> Result<()> {
    let mut sets = BTreeMap::<_, (Vec<i64>, bool)>::new();
    for marks in carrying::rival_marks(db, profile)? {
        let is_daily = catalogue(&marks.kind).is_some_and(|kind| kind.is_daily);
        let key = if is_daily {
            (marks.kind, marks.settings, 0, 0)
        } else {
            (marks.kind, String::new(), marks.seed, marks.started_at)
        };
        let (ids, had_rivals) = sets.entry(key).or_default();
        ids.push(marks.id);
        *had_rivals |= marks.had_rivals;
    }
    let contested = sets.into_values().filter(|(ids, had_rivals)| ids.len() > 1 || *had_rivals);
    settle(db, profile, contested.map(|(ids, _)| ids).collect(), catalogue)
}

/// Works out every result, score, level and tally again, after an upgrade or a repair.
pub(crate) fn restate_all(db: &Connection, catalogue: Catalogue) -> Result<()> {
    for profile in profiles::all(db)?.into_iter().map(|account| account.id) {
        let mut of_rounds = Vec::new();
        for id in carrying::rival_marks(db, profile)?.into_iter().map(|marks| marks.id) {
            let Some(game) = Replayed::load(db, id, catalogue)? else { continue };
            matches::set_state(db, id, game.standing.state(game.heading.is_live))?;
            game.save_result(db, profile, id)?;
            of_rounds.extend(game.kind.has_rounds.then_some(id));
        }
        settle_all(db, profile, catalogue)?;
        // Their notes are quick to make, and keep only the latest hands, among which doubles took up room.
        study::forget(db, profile, &of_rounds)?;
        tallies::refresh_all(db, profile)?;
    }
    Ok(())
}
