//! Counts shared play once.
//!
//! A game that is carried to another computer can go on in both places, and each *branch* is kept as a match. Two
//! computers can also each have a try at one day's challenge. Such matches are *rivals*: one of them has the
//! score, and the moves that branches have in common belong to one of them. The choice depends on the logs alone,
//! so computers that hold the same logs agree.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::replayed::ReplayedMatch;
use crate::play::*;
use crate::store::branches::rivals;
use crate::store::{Connection, findings, matches, profiles, results, scores, tallies};

/// One branch's part of its game.
pub(crate) struct Share {
    /// How many of its first entries belong to another branch. `None` for the main branch, which has all of its own.
    shared: Option<u32>,
    /// It stands for the game in the tables.
    counts: bool,
    pub result: GameResult,
}

/// In the order of `branches`, which are all of one game.
pub(crate) fn shares(branches: &[&ReplayedMatch]) -> Result<Vec<Share>> {
    if let [only] = branches {
        return Ok(vec![Share { shared: None, counts: true, result: only.result.clone() }]);
    }
    let moves = branches.iter().map(|branch| branch.moves()).collect::<Result<Vec<_>>>()?;
    let mut order = Vec::from_iter(0..branches.len());
    // A game of rounds is counted round by round, in the branch that goes on. Any other is counted whole.
    order.sort_by_key(|&place| {
        let branch = branches[place];
        let whole_worth = (!branch.mode.has_rounds()).then(|| worth(branch));
        Reverse((whole_worth, branch.header.is_live, branch.length, &moves[place]))
    });
    let counting = order.iter().copied().min_by_key(|&place| Reverse(worth(branches[place])));
    let (mut earlier, mut shares) = (BTreeSet::<&str>::new(), BTreeMap::new());
    for place in order {
        let (branch, text, counts) = (branches[place], moves[place].as_str(), Some(place) == counting);
        // The text that has most in common with this one is next to it in sorted order.
        let before = earlier.range::<&str, _>(..text).next_back();
        let neighbours = before.into_iter().chain(earlier.range::<&str, _>(text..).next());
        let common_lines =
            |other: &&str| text.lines().zip(other.lines()).take_while(|(a, b)| a == b).count() as u32;
        // The first line is the settings.
        let shared = neighbours.map(common_lines).max().map(|lines| lines.saturating_sub(1));
        let mut result = branch.result.clone();
        if let Some(shared) = shared.filter(|_| !(counts && result.points.is_some()))
            && let Some(summary_from) = branch.mode.summary_from
            && let Ok(own) = summary_from(&branch.log()?, shared)
        {
            result = GameResult { counted: own, later: None, ..result };
        }
        earlier.insert(text);
        shares.insert(place, Share { shared, counts, result });
    }
    Ok(shares.into_values().collect())
}

fn worth(branch: &ReplayedMatch) -> Option<(i64, Option<Outcome>)> {
    branch.status.score.map(|score| (score.points, score.outcome))
}

/// Gives the score to one of each set of rivals, and each shared move to one branch. `only` narrows it to the set of one match.
pub(crate) fn settle(
    db: &Connection,
    profile: i64,
    only: Option<i64>,
    catalogue: &'static Catalogue,
) -> Result<()> {
    let daily_modes = Vec::from_iter(catalogue.with_role(Role::Daily).map(Mode::id));
    let (mut changed, mut tables) = (Vec::new(), BTreeSet::new());
    for ids in rivals(db, profile, &daily_modes, only)? {
        let mut games = BTreeMap::<_, Vec<_>>::new();
        for id in ids {
            if let Some(branch) = ReplayedMatch::load(db, id, catalogue)? {
                games.entry(branch.identity()).or_default().push((id, branch));
            }
        }
        let mut all = Vec::new();
        for branches in games.values() {
            let shares = shares(&Vec::from_iter(branches.iter().map(|(_, branch)| branch)))?;
            all.extend(branches.iter().zip(shares).map(|((id, branch), share)| (*id, branch, share)));
        }
        // Of a day's tries, the one begun first. One that was only left gives way to one that was played out.
        let scored = all.iter().filter(|(_, branch, share)| share.counts && branch.table_row().is_some());
        let first =
            scored.min_by_key(|(_, branch, _)| (branch.status.is_scored_by_leaving, branch.identity()));
        for (id, branch, share) in &all {
            let has_score = first.is_some_and(|(first, ..)| first == id);
            let row = branch.table_row();
            results::save(db, *id, &share.result)?;
            if results::save_share(db, *id, share.shared, !share.counts || (row.is_some() && !has_score))? {
                changed.push(*id);
            }
            match row {
                Some((_, score)) if has_score => {
                    // Where the score was made before the branches parted, its date is in whichever had it.
                    let equals = games[&branch.identity()]
                        .iter()
                        .filter(|(_, other)| other.status.score == Some(score));
                    let scored_at = equals.filter_map(|(_, other)| other.header.scored_at).min();
                    scores::remove(db, *id)?;
                    branch.save_score(db, profile, *id, scored_at)?;
                }
                _ if first.is_some() => scores::remove(db, *id)?,
                _ => {}
            }
            tables
                .extend(row.filter(|(_, score)| score.outcome.is_some()).map(|(table, _)| table.to_owned()));
        }
    }
    tables.iter().try_for_each(|table| tallies::refresh(db, profile, table))?;
    findings::forget(db, profile, &changed)
}

/// Works out every result, score, level and tally again, after an upgrade or a repair.
pub(crate) fn restate_all(db: &Connection, catalogue: &'static Catalogue) -> Result<()> {
    for profile in profiles::all(db)?.into_iter().map(|account| account.id) {
        let mut of_rounds = Vec::new();
        for id in matches::ids(db, profile)?.rows {
            let game =
                if matches::is_set_aside(db, id)? { None } else { ReplayedMatch::load(db, id, catalogue)? };
            let Some(game) = game else { continue };
            matches::set_state(db, id, matches::State::of(&game.status, game.header.is_live))?;
            game.save_result(db, profile, id)?;
            of_rounds.extend(game.mode.has_rounds().then_some(id));
        }
        settle(db, profile, None, catalogue)?;
        // Their notes are quick to make, and keep only the latest hands, among which doubles took up room.
        findings::forget(db, profile, &of_rounds)?;
        tallies::refresh_all(db, profile)?;
    }
    Ok(())
}
