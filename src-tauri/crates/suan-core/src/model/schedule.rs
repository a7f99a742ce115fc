//! When a mistake comes back, by FSRS with its default parameters.

use fsrs::FSRS;

use super::*;

const WANTED_RECALL: f32 = 0.9;

/// How one meeting with a position went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    /// In a real game.
    Missed,
    Forgotten,
    Recalled,
}

impl Recall {
    pub fn in_practice(was_right: bool) -> Self {
        if was_right { Self::Recalled } else { Self::Forgotten }
    }
}

/// From every meeting with it, the earliest first. One that was just missed in a game is due at once.
pub(crate) fn due_at(attempts: &[(i64, Recall)]) -> i64 {
    // A position that was only ever tried again for fun, and solved, is no mistake.
    if attempts.iter().all(|&(_, recall)| recall == Recall::Recalled) {
        return i64::MAX;
    }
    let (scheduler, mut memory, mut last_at, mut due_at) = (FSRS::default(), None, None, 0);
    for &(at, recall) in attempts {
        let days = last_at.map_or(0, |last: i64| at.saturating_sub(last).saturating_add(DAY_MS / 2) / DAY_MS);
        (last_at, due_at) = (Some(at), at);
        // Nothing has been learnt yet that could have been forgotten.
        if recall == Recall::Missed && memory.is_none() {
            continue;
        }
        let Ok(next) = scheduler.next_states(memory, WANTED_RECALL, days.try_into().unwrap_or(u32::MAX))
        else {
            continue;
        };
        let next = if recall == Recall::Recalled { next.good } else { next.again };
        memory = Some(next.memory);
        if recall != Recall::Missed {
            due_at = at.saturating_add((next.interval.round().max(1.0) as i64).saturating_mul(DAY_MS));
        }
    }
    due_at
}

/// Takes the attempts that are dated from `horizon` on as one miss, long ago.
pub(crate) fn is_due_before(attempts: &[(i64, Recall)], horizon: i64) -> bool {
    let (believed, misdated) = attempts.split_at(attempts.partition_point(|&(at, _)| at < horizon));
    let miss = misdated.iter().any(|&(_, recall)| recall != Recall::Recalled).then_some((0, Recall::Missed));
    due_at(&Vec::from_iter(miss.into_iter().chain(believed.iter().copied()))) < horizon
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_recall_waits_longer_and_a_lapse_starts_again() {
        let (mut attempts, mut waits) = (vec![(0, Recall::Missed)], Vec::new());
        for recall in
            [Recall::Recalled, Recall::Recalled, Recall::Recalled, Recall::Forgotten, Recall::Missed]
        {
            let now = due_at(&attempts);
            attempts.push((now, recall));
            waits.push((due_at(&attempts) - now) / DAY_MS);
        }
        assert_eq!(waits[..3], [2, 11, 46]);
        assert!((1..=4).contains(&waits[3]) && waits[4] == 0, "{waits:?}");
    }
}
