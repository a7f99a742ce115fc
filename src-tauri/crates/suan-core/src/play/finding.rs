//! What a match shows about its player. All of it follows from the log, so none of it is exported.

use serde::Serialize;
use serde_json::Value;

use super::Place;

pub(crate) enum Finding {
    /// A point on a chart.
    Measure { place: Place, topic: String, value: f64 },
    /// A meeting with a position to practise, which is named by the match that practises it.
    Attempt { place: Place, kind: &'static str, settings: Value, went: Went },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Went {
    /// In a real game.
    Missed,
    Forgotten,
    Recalled,
}

impl Finding {
    pub fn measure(place: Place, topic: impl Into<String>, value: impl Into<f64>) -> Self {
        Self::Measure { place, topic: topic.into(), value: value.into() }
    }

    pub fn attempt(place: Place, kind: &'static str, settings: impl Serialize, went: Went) -> Self {
        Self::Attempt { place, kind, settings: serde_json::to_value(settings).unwrap_or_default(), went }
    }
}

impl Went {
    pub fn in_practice(was_right: bool) -> Self {
        if was_right { Self::Recalled } else { Self::Forgotten }
    }
}
