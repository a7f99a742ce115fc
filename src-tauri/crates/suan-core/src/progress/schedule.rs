//! When a mistake comes back, by FSRS with its default parameters.

use fsrs::FSRS;

use crate::{calendar::DAY_MS, play::Went};

const WANTED_RECALL: f32 = 0.9;

/// From every meeting with it, the earliest first. One that was just missed in a game is due at once.
pub(crate) fn due_at(attempts: &[(i64, Went)]) -> i64 {
    // A position that was only ever tried again for fun, and solved, is no mistake.
    if attempts.iter().all(|&(_, went)| went == Went::Recalled) {
        return i64::MAX;
    }
    let (scheduler, mut memory, mut last_at, mut due_at) = (FSRS::default(), None, None, 0);
    for &(at, went) in attempts {
        let days = last_at.map_or(0, |last: i64| at.saturating_sub(last).saturating_add(DAY_MS / 2) / DAY_MS);
        (last_at, due_at) = (Some(at), at);
        // Nothing has been learnt yet that could have been forgotten.
        if went == Went::Missed && memory.is_none() {
            continue;
        }
        let Ok(next) = scheduler.next_states(memory, WANTED_RECALL, days.try_into().unwrap_or(u32::MAX))
        else {
            continue;
        };
        let next = if went == Went::Recalled { next.good } else { next.again };
        memory = Some(next.memory);
        if went != Went::Missed {
            due_at = at.saturating_add((next.interval.round().max(1.0) as i64).saturating_mul(DAY_MS));
        }
    }
    due_at
}

/// Takes the attempts that are dated from `horizon` on as one miss, long ago.
pub(crate) fn is_due_before(attempts: &[(i64, Went)], horizon: i64) -> bool {
    let (believed, misdated) = attempts.split_at(attempts.partition_point(|&(at, _)| at < horizon));
    let miss = misdated.iter().any(|&(_, went)| went != Went::Recalled).then_some((0, Went::Missed));
    due_at(&Vec::from_iter(miss.into_iter().chain(believed.iter().copied()))) < horizon
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_recall_waits_longer_and_a_lapse_starts_again() {
        let (mut attempts, mut waits) = (vec![(0, Went::Missed)], Vec::new());
        for went in [Went::Recalled, Went::Recalled, Went::Recalled, Went::Forgotten, Went::Missed] {
            let now = due_at(&attempts);
            attempts.push((now, went));
            waits.push((due_at(&attempts) - now) / DAY_MS);
        }
        assert_eq!(waits[..3], [2, 11, 46]);
        assert!((1..=4).contains(&waits[3]) && waits[4] == 0, "{waits:?}");
    }
}
