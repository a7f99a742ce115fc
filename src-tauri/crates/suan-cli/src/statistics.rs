//! Estimates with 95% intervals.

use serde_json::{Value, json};

const Z: f64 = 1.96;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    pub fn mean(samples: &[f64]) -> Self {
        let count = samples.len() as f64;
        let value = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|sample| (sample - value).powi(2)).sum();
        let margin = Z * (squares / (count - 1.0).max(1.0) / count).sqrt();
        Self { value, low: value - margin, high: value + margin }
    }

    /// The interval comes from order statistics, so it assumes nothing of the distribution.
    pub fn median(samples: &[f64]) -> Self {
        let count = samples.len() as f64;
        let rank = ((count + 1.0 - Z * count.sqrt()) / 2.0).floor().max(1.0);
        let share = (rank - 1.0) / (count - 1.0).max(1.0);
        Self {
            value: quantile(samples, 0.5),
            low: quantile(samples, share),
            high: quantile(samples, 1.0 - share),
        }
    }

    /// With Wilson's interval.
    pub fn percent(hits: usize, count: usize) -> Self {
        Self::percent_of_points(hits as f64, count as f64)
    }

    /// As [`Self::percent`], where a draw is half a hit.
    pub fn percent_of_points(hits: f64, count: f64) -> Self {
        let margin = Z * (hits * (count - hits) / count + Z * Z / 4.0).sqrt();
        let bound = |margin: f64| 100.0 * (hits + Z * Z / 2.0 + margin) / (count + Z * Z);
        Self { value: 100.0 * hits / count, low: bound(-margin).max(0.0), high: bound(margin).min(100.0) }
    }

    pub fn plain(self, decimals: usize) -> String {
        format!("{:.decimals$} ({:.decimals$} to {:.decimals$})", self.value, self.low, self.high)
    }

    pub fn json(self) -> Value {
        json!({ "value": self.value, "low": self.low, "high": self.high })
    }
}

pub fn quantile(samples: &[f64], share: f64) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    let place = share * sorted.len().saturating_sub(1) as f64;
    let at = |place: f64| sorted.get(place as usize).copied().unwrap_or(f64::NAN);
    at(place.floor()) + place.fract() * (at(place.ceil()) - at(place.floor()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_match_the_textbook() {
        let samples: Vec<f64> = (1..=40).map(f64::from).collect();
        assert_eq!(Estimate::mean(&samples).plain(1), "20.5 (16.9 to 24.1)");
        assert_eq!(Estimate::median(&samples).plain(1), "20.5 (14.0 to 27.0)");
        assert_eq!(Estimate::percent(90, 100).plain(1), "90.0 (82.6 to 94.5)");
    }
}
