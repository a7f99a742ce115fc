//! A hand as people type or paste it.

use itertools::Itertools;

use crate::{PuzzleError, token::narrow};

const SEPARATORS: &str = ",;、/|()[]{}【】\"'“”‘’。\u{feff}\u{200b}\u{fe0e}\u{fe0f}";
const SUIT_SIGNS: &str = "♠♥♦♣♤♡♢♧❤";
const SUIT_NAMES: [&str; 7] = ["黑桃", "红桃", "红心", "方块", "方片", "梅花", "草花"];
const MOST_QUOTED_CHARACTERS: usize = 20;

/// Reads whole numbers and face letters, with the ace as 1. Suits and the kind of separator do not matter.
///
/// ```
/// assert_eq!(make24::read_cards("[3♠, 3♥, Td, K]"), Ok(vec![3, 3, 10, 13]));
/// ```
pub fn read_cards(text: &str) -> Result<Vec<u32>, PuzzleError> {
    let text: String = text.chars().map(narrow).collect();
    let text = SUIT_NAMES.iter().fold(text, |text, suit| text.replace(suit, " "));
    let text = text.trim().trim_end_matches('.');
    if let Some(word) = text.split_whitespace().find(|word| *word != text && is_doubtful(word, text)) {
        return Err(not_a_card(word));
    }
    let words = text.split(|c: char| c.is_whitespace() || SEPARATORS.contains(c) || SUIT_SIGNS.contains(c));
    words.map(|word| cards_in(word).ok_or_else(|| not_a_card(word))).flatten_ok().collect()
}

/// Among cards with spaces between them, `1,500` and `1/2` may be one card or two, and `1)` may be a label.
fn is_doubtful(word: &str, text: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let bare = word.trim_matches(|c| SEPARATORS.contains(c));
    let pair = |mark| bare.split_once(mark).filter(|(head, tail)| is_number(head) && is_number(tail));
    pair(',').is_some_and(|(_, tail)| tail.len() == 3)
        || pair('/').is_some()
        || (word.ends_with(')') && text.matches('(').count() == usize::from(word.starts_with('(')))
}

fn cards_in(word: &str) -> Option<Vec<u32>> {
    // Letters cannot run into each other as digits do, so `TJQK` needs no spaces.
    let letters = word.chars().map(face_value).collect::<Option<_>>();
    letters.or_else(|| word.split('-').map(card).collect())
}

fn card(word: &str) -> Option<u32> {
    let rank = word.strip_suffix(|suit: char| "shdcSHDC".contains(suit)).unwrap_or(word);
    rank.chars().exactly_one().ok().and_then(face_value).or_else(|| rank.parse().ok())
}

fn not_a_card(word: &str) -> PuzzleError {
    PuzzleError::NotACard(word.chars().take(MOST_QUOTED_CHARACTERS).collect())
}

pub(crate) fn face_value(letter: char) -> Option<u32> {
    match letter.to_ascii_uppercase() {
        'A' => Some(1),
        'T' => Some(10),
        'J' => Some(11),
        'Q' => Some(12),
        'K' => Some(13),
        _ => None,
    }
}
