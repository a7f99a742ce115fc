//! The hands that a teacher asks for, or types.

use itertools::Itertools;
use make24::{Card, Puzzle, PuzzleError, Rules, Technique};
use rand::Rng;
use rand::seq::SliceRandom;
use unicode_normalization::UnicodeNormalization;

use super::super::deck::HAND_SIZE;
use super::super::error::Make24Error;
use super::super::worksheet::Worksheet;
use crate::play::*;

#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(default)]
pub(in crate::games::make24) struct Make24Recipe {
    hands: usize,
    /// None means any.
    ideas: Vec<Technique>,
    #[serde(flatten)]
    kind: Worksheet,
    pub seconds: Option<u32>,
    /// A hand a line, such as `3 3 8 8` or `2 3 4 = 10`. If there are any, they are the set.
    typed: String,
}

impl Default for Make24Recipe {
    fn default() -> Self {
        Self {
            hands: 8,
            ideas: Vec::new(),
            kind: Worksheet::default(),
            seconds: Some(120),
            typed: String::new(),
        }
    }
}

/// Of the easiest solution. The one that finishes the hand comes first.
fn techniques(hand: &Puzzle) -> Vec<Technique> {
    hand.solutions().first().map(|easiest| hand.explain(easiest).techniques).unwrap_or_default()
}

impl Make24Recipe {
    /// Each with the idea that it practises.
    pub fn hands(&self, chance: &mut impl Rng) -> Result<Vec<(Puzzle, Option<Technique>)>> {
        if self.typed.trim().is_empty() { self.dealt(chance) } else { self.read() }
    }

    /// The ideas take turns, so that each has its share. The easiest hand comes first.
    fn dealt(&self, chance: &mut impl Rng) -> Result<Vec<(Puzzle, Option<Technique>)>> {
        let mut pool = self.kind.fitting_hands(chance).into_iter().enumerate().collect_vec();
        pool.shuffle(chance);
        let mut wanted = self.ideas.iter().filter(|_| self.kind.is_usual()).copied().map(Some).collect_vec();
        wanted.extend(wanted.is_empty().then_some(None));
        let mut chosen = Vec::new();
        while chosen.len() < self.hands.min(MOST_ITEMS) && !wanted.is_empty() {
            let idea = wanted.remove(0);
            let fits = |(_, hand): &(_, Puzzle)| idea.is_none_or(|idea| techniques(hand).contains(&idea));
            if let Some((rank, hand)) = pool.iter().position(fits).map(|place| pool.remove(place)) {
                chosen.push((rank, idea.or_else(|| techniques(&hand).first().copied()), hand));
                wanted.push(idea);
            }
        }
        if chosen.len() < self.hands {
            return Err(Make24Error::TooFewHands { count: chosen.len() }.into());
        }
        Ok(chosen.into_iter().sorted_by_key(|it| it.0).map(|(_, idea, hand)| (hand, idea)).collect())
    }

    fn read(&self) -> Result<Vec<(Puzzle, Option<Technique>)>> {
        let typed = self.typed.nfkc().collect::<String>().replace("\r\n", "\n");
        let lines = (1..).zip(typed.split(['\n', '\r'])).filter(|(_, text)| !text.trim().is_empty());
        if lines.clone().nth(MOST_ITEMS).is_some() {
            return Err(Make24Error::TooManyHands { limit: MOST_ITEMS }.into());
        }
        let with_idea = |hand: Puzzle| (techniques(&hand).first().copied(), hand);
        lines
            .map(|(line, text)| self.read_hand(line, text).map(with_idea).map(|(idea, hand)| (hand, idea)))
            .collect()
    }

    fn read_hand(&self, line: usize, text: &str) -> Result<Puzzle> {
        let not_a_card =
            |word: &str| Make24Error::TypedNotACard { line, word: word.trim().chars().take(20).collect() };
        let (cards, target) = match without_label(text).split_once('=') {
            Some((cards, target)) => {
                (cards, target.trim().parse::<u16>().map_err(|_| not_a_card(target))?.into())
            }
            None => (without_label(text), Rules::default().target),
        };
        // No card is that large, so these can only be run together.
        let is_run_together = cards.trim().len() > 2 && cards.trim().chars().all(|c| matches!(c, '1'..='9'));
        let cards = &if is_run_together { cards.chars().join(" ") } else { cards.to_owned() };
        let cards = make24::read_cards(cards).map_err(|error| match error {
            PuzzleError::NotACard(word) => not_a_card(&word),
            _ => not_a_card(cards),
        })?;
        if let Some(card) = cards.iter().find(|&&card| !(1..=Card::KING.into()).contains(&card)) {
            return Err(not_a_card(&card.to_string()).into());
        }
        if !(2..=HAND_SIZE).contains(&cards.len()) {
            return Err(Make24Error::TypedCardCount { line, count: cards.len() }.into());
        }
        // She chose the hand, so it may need fractions although the dealt ones would not.
        let rules = [self.kind.rules(target), Rules { target, ..Rules::default() }];
        let mut hands = rules.into_iter().filter_map(|rules| Puzzle::new(cards.clone(), rules).ok());
        Ok(hands.find(Puzzle::is_solvable).ok_or(Make24Error::TypedUnsolvable { line })?)
    }
}

/// Leaves out the `1.` or `(1)` of a numbered list.
fn without_label(text: &str) -> &str {
    let is_label = |word: &str| {
        let number = word.strip_suffix(['.', ')', ':']).map(|rest| rest.trim_start_matches('('));
        number.is_some_and(|number| number.parse::<u8>().is_ok())
    };
    text.trim()
        .split_once(char::is_whitespace)
        .filter(|(word, _)| is_label(word))
        .map_or(text, |(_, rest)| rest)
}
