//! What a match shows about its player. All of it follows from the log, so none of it is exported.

use super::*;

pub(crate) enum Finding {
    /// A point on a chart.
    Measure { place: Place, topic: String, value: f64 },
    /// A meeting with a position to practise, which is named by the match that practises it.
    Attempt { place: Place, mode: &'static str, settings: ModeSettings, recall: Recall },
}

impl Finding {
    pub fn measure(place: Place, topic: impl Into<String>, value: impl Into<f64>) -> Self {
        Self::Measure { place, topic: topic.into(), value: value.into() }
    }

    /// One try at an idea.
    pub fn idea(place: Place, id: impl Serialize, is_success: bool) -> Self {
        Self::measure(place, IdeaEntry::new(id).topic(), u8::from(is_success))
    }

    pub fn attempt(place: Place, mode: &'static str, settings: impl Serialize, recall: Recall) -> Self {
        Self::Attempt { place, mode, settings: ModeSettings::seal(settings), recall }
    }
}
