//! A path: a mode whose matches are numbered levels, each of which earns stars.

use super::*;

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(default)]
pub(crate) struct PathLevel {
    /// From 1.
    pub level: usize,
}

impl Default for PathLevel {
    fn default() -> Self {
        Self { level: 1 }
    }
}

impl PathLevel {
    pub fn among<T>(self, levels: &[T]) -> Option<&T> {
        levels.get(self.level.checked_sub(1)?)
    }

    /// Where a profile's stars for it are kept.
    pub fn track(self, mode: &str) -> String {
        format!("{mode}.{}", self.level)
    }

    pub fn all_stars(mode: &str, levels: &Levels) -> u32 {
        levels.range(format!("{mode}.")..format!("{mode}/")).map(|(_, stars)| stars).sum()
    }

    /// For a path on which each level is opened by finishing the one before.
    pub fn admit(self, mode: &str, levels: &Levels) -> Result<()> {
        let is_open = self.level <= 1 || levels.contains_key(&Self { level: self.level - 1 }.track(mode));
        is_open.then_some(()).ok_or(Error::LevelLocked)
    }
}
