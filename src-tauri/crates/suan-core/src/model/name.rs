use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use super::*;

const LONGEST_NAME: usize = 32;

pub(crate) fn single_spaced(typed: &str) -> String {
    typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// Direction overrides count, because they would reorder the text around a name.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A profile's name, trimmed and normalised.
pub(crate) struct Name(String);

impl Name {
    pub const GUEST: Self = Self(String::new());

    pub fn parse(typed: &str) -> Result<Self> {
        let name = Self(single_spaced(typed));
        if name.key().is_empty() {
            Err(Error::NameEmpty)
        } else if name.0.chars().count() > LONGEST_NAME {
            Err(Error::NameTooLong { limit: LONGEST_NAME })
        } else if name.0.chars().any(is_unprintable) {
            Err(Error::NameUnprintable)
        } else {
            Ok(name)
        }
    }

    /// `Mei`, then `Mei 2`, `Mei 3` and so on.
    pub fn variants(wanted: &str) -> impl Iterator<Item = Self> {
        const ROOM_FOR_A_NUMBER: usize = 6;
        let stem = Self::parse(wanted).map_or("#".into(), |name| name.0);
        let stem: String = stem.chars().take(LONGEST_NAME - ROOM_FOR_A_NUMBER).collect();
        Self::parse(wanted)
            .into_iter()
            .chain((2..).map(move |number| Self(format!("{} {number}", stem.trim_end()))))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_same_as(&self, other: &str) -> bool {
        Self::parse(other).is_ok_and(|other| other.key() == self.key())
    }

    /// Equal for names that differ only in case, in width or by invisible marks.
    pub fn key(&self) -> String {
        let visible = self.0.chars().filter(|c| c.general_category() != GeneralCategory::Format);
        visible.nfkd().default_case_fold().nfkc().collect::<String>().trim().to_owned()
    }
}
