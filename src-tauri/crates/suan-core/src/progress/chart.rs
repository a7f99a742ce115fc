//! Any number of measures as a line of a few points.

use serde::Serialize;
use ts_rs::TS;

use crate::calendar::DAY_MS;

const MOST_POINTS: usize = 60;
/// Over fewer days than this, a line by days would be a dot or two, so it goes game by game.
const LEAST_DAYS: usize = 4;

#[derive(Debug, PartialEq, Serialize, TS)]
pub(crate) struct Chart {
    pub topic: String,
    /// Unix milliseconds and a value, the earliest first.
    pub points: Vec<(i64, f64)>,
    /// Each point stands for one or more whole days. Otherwise they are spaced evenly, whatever their times.
    pub is_by_day: bool,
    pub measures: usize,
}

/// How the measures of one point become its value.
#[derive(Clone, Copy)]
pub(crate) enum Summed {
    Mean,
    Last,
    BestSoFar,
}

impl Chart {
    pub(super) fn of(topic: String, summed: Summed, measures: &[(i64, f64)], offset_ms: i64) -> Option<Self> {
        let day = |&(at, _): &(i64, f64)| at.saturating_add(offset_ms).div_euclid(DAY_MS);
        let (first, last) = (day(measures.first()?), day(measures.last()?));
        let days_a_point = (last - first) / MOST_POINTS as i64 + 1;
        let point_of = |measure: &(i64, f64)| (last - day(measure)) / days_a_point;
        let mut groups = Vec::from_iter(measures.chunk_by(|a, b| point_of(a) == point_of(b)));
        let is_by_day = groups.len() >= LEAST_DAYS;
        if !is_by_day {
            groups = measures.chunks(measures.len().div_ceil(MOST_POINTS)).collect();
        }
        let mut best = 0.0;
        let point = |group: &[(i64, f64)]| {
            let (values, &(at, last)) = (group.iter().map(|&(_, value)| value), group.last()?);
            best = values.clone().fold(best, f64::max);
            Some(match summed {
                Summed::Mean => (at, values.sum::<f64>() / group.len() as f64),
                Summed::Last => (at, last),
                Summed::BestSoFar => (at, best),
            })
        };
        Some(Self {
            topic,
            points: groups.into_iter().filter_map(point).collect(),
            is_by_day,
            measures: measures.len(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chart(summed: Summed, measures: &[(i64, f64)]) -> Chart {
        Chart::of(String::new(), summed, measures, 0).unwrap()
    }

    #[test]
    fn the_games_of_one_day_are_a_point_each() {
        let chart = chart(Summed::BestSoFar, &[(1, 1.0), (2, 3.0), (3, 0.0)]);
        assert_eq!((chart.points, chart.is_by_day), (vec![(1, 1.0), (2, 3.0), (3, 3.0)], false));
    }

    #[test]
    fn years_of_games_are_a_few_points_that_keep_their_mean() {
        let measures = Vec::from_iter((0..10_000).map(|game| (game * DAY_MS / 10, (game % 2) as f64)));
        let chart = chart(Summed::Mean, &measures);
        assert!(chart.is_by_day && (50..=MOST_POINTS).contains(&chart.points.len()));
        assert!(chart.points.iter().all(|&(_, value)| value == 0.5));
    }
}
