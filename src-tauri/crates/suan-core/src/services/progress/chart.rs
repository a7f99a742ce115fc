//! Any number of measures as a line of a few points.

use crate::play::*;

const MOST_POINTS: usize = 60;
/// Over fewer days than this, a line by days would be a dot or two, so it goes game by game.
const LEAST_DAYS: usize = 4;
/// One hand or game says little about a player.
const RECENT_MEASURES: usize = 20;

#[derive(Debug, PartialEq, Serialize, TS)]
pub(crate) struct Chart {
    #[serde(flatten)]
    pub entry: ChartEntry,
    /// Unix milliseconds and a value, the earliest first.
    pub points: Vec<(i64, f64)>,
    /// Each point stands for one or more whole days. Otherwise they are spaced evenly, whatever their times.
    pub is_by_day: bool,
    pub measures: usize,
    /// Where the player stands now. A mean is of the latest `recent_measures`.
    pub recent: f64,
    pub recent_measures: usize,
}

impl Chart {
    pub(super) fn of(
        entry: &ChartEntry,
        measures: &[(i64, f64)],
        day_number: impl Fn(i64) -> i64,
    ) -> Option<Self> {
        let day = |&(at, _): &(i64, f64)| day_number(at);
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
            Some(match entry.aggregate {
                Aggregate::Mean => (at, values.sum::<f64>() / group.len() as f64),
                Aggregate::Last => (at, last),
                Aggregate::BestSoFar => (at, best),
            })
        };
        let points = Vec::from_iter(groups.into_iter().filter_map(point));
        let latest = &measures[measures.len().saturating_sub(RECENT_MEASURES)..];
        let recent = match entry.aggregate {
            Aggregate::Mean => latest.iter().map(|&(_, value)| value).sum::<f64>() / latest.len() as f64,
            Aggregate::Last | Aggregate::BestSoFar => points.last()?.1,
        };
        let (measures, recent_measures) = (measures.len(), latest.len());
        Some(Self { entry: entry.clone(), points, is_by_day, measures, recent, recent_measures })
    }
}

#[cfg(test)]
mod tests {
    use jiff::{Timestamp, tz::TimeZone};

    use super::*;
    use crate::model::{Calendar, DAY_MS};

    fn chart(aggregate: Aggregate, measures: &[(i64, f64)]) -> Chart {
        Chart::of(&ChartEntry::new("", "", aggregate), measures, |at| at / DAY_MS).unwrap()
    }

    #[test]
    fn the_games_of_one_day_are_a_point_each() {
        let chart = chart(Aggregate::BestSoFar, &[(1, 1.0), (2, 3.0), (3, 0.0)]);
        assert_eq!((chart.points, chart.is_by_day), (vec![(1, 1.0), (2, 3.0), (3, 3.0)], false));
    }

    #[test]
    fn one_slow_hand_is_not_the_recent_speed() {
        let hands = Vec::from_iter((0..16).map(|hand| (hand, if hand < 15 { 1.0 } else { 15.6 })));
        assert_eq!(chart(Aggregate::Mean, &hands).recent, (15.0 + 15.6) / 16.0);
    }

    #[test]
    fn a_summer_evening_keeps_its_date_in_winter() {
        let at = |text: &str| text.parse::<Timestamp>().unwrap();
        let london = TimeZone::posix("GMT0BST,M3.5.0/1,M10.5.0").unwrap();
        let in_winter = Calendar::at(london, at("2026-12-01T12:00Z"));
        // Noon on four days, and half past midnight on the fifth, which is still the fourth in UTC.
        let times = ["01T11:00", "02T11:00", "03T11:00", "04T11:00", "04T23:30"];
        let measures = times.map(|time| (at(&format!("2026-07-{time}Z")).as_millisecond(), 1.0));
        let chart =
            Chart::of(&ChartEntry::new("", "", Aggregate::Mean), &measures, |at| in_winter.day_number(at))
                .unwrap();
        assert_eq!(chart.points.len(), 5);
    }

    #[test]
    fn years_of_games_are_a_few_points_that_keep_their_mean() {
        let measures = Vec::from_iter((0..10_000).map(|game| (game * DAY_MS / 10, (game % 2) as f64)));
        let chart = chart(Aggregate::Mean, &measures);
        assert!(chart.is_by_day && (50..=MOST_POINTS).contains(&chart.points.len()));
        assert!(chart.points.iter().all(|&(_, value)| value == 0.5));
    }
}
