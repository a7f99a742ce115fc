//! Generates the path of levels from difficulty and techniques, into `src/levels.json`.
//!
//! Each technique gets a chapter: a level of its easiest hands, levels of practice, then levels that
//! mix it with the ones before. A hand waits until all that its easiest solution uses is taught.

use std::{error::Error, fs, path::Path};

use itertools::Itertools;
use make24::{
    Difficulty, Level, Puzzle, Rules,
    Technique::{self, *},
};

/// A technique, the highest card, and how many levels practise it and then mix it with others.
const CHAPTERS: [(Technique, u32, usize, usize); 11] = [
    (AddThemUp, 10, 2, 0),
    (AddAndSubtract, 10, 2, 1),
    (FactorPair, 10, 4, 3),
    (TimesOne, 10, 2, 2),
    (MakeZero, 10, 2, 2),
    (MakeOne, 10, 3, 2),
    (MultiplyThenAdjust, 13, 5, 4),
    (DivideThenAdjust, 13, 3, 4),
    (CommonFactor, 13, 3, 4),
    (BigNumbers, 13, 3, 2),
    (DivideDown, 13, 3, 3),
];
/// The share of the hands open to a player that the first and the last level reach, easiest first.
const REACH: (f64, f64) = (0.25, 1.0);

struct Hand {
    cards: Vec<u32>,
    techniques: Vec<Technique>,
    difficulty: Difficulty,
}

struct Course {
    /// Easiest first.
    unused: Vec<Hand>,
    levels: Vec<Level>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let hands = (1..=13).combinations_with_replacement(4).filter_map(Hand::new);
    let unused = hands.sorted_by(|a, b| a.difficulty.seconds.total_cmp(&b.difficulty.seconds)).collect();
    let mut course = Course { unused, levels: Vec::new() };
    let mut taught = Vec::new();
    for (technique, highest_card, practice, mixed) in CHAPTERS {
        taught.push(technique);
        let is_open = |hand: &Hand| {
            hand.cards.iter().all(|&card| card <= highest_card)
                && hand.techniques.iter().all(|used| taught.contains(used))
        };
        for round in 0..practice {
            let size = if round == 0 { 3 } else { 4 };
            let reach = course.reach() * round as f64 / (practice - 1) as f64;
            let hands =
                course.take(size, reach, |hand| is_open(hand) && hand.techniques.contains(&technique));
            course.add(hands, vec![technique], round == 0)?;
        }
        for round in 0..mixed {
            // The newest technique, and the earlier ones in turn.
            let earlier = taught.iter().rev().skip(1).cycle().skip(2 * round).take(4);
            let (mut hands, mut techniques) = (Vec::new(), Vec::new());
            for &wanted in [&technique].into_iter().chain(earlier) {
                let found =
                    course.take(1, course.reach(), |hand| is_open(hand) && hand.techniques.contains(&wanted));
                techniques.extend(found.first().map(|_| wanted));
                hands.extend(found);
            }
            if !techniques.contains(&technique) {
                return Err(format!("no hand of {technique:?} is left to mix with the others").into());
            }
            course.add(hands, techniques.into_iter().sorted().dedup().collect(), false)?;
        }
    }
    for round in 0.. {
        let hands = course.take(4, 0.0, |hand| hand.techniques.contains(&Fractions));
        if hands.is_empty() {
            break;
        }
        course.add(hands, vec![Fractions], round == 0)?;
    }
    let lines: Vec<String> = course.levels.iter().map(serde_json::to_string).try_collect()?;
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/levels.json");
    fs::write(&file, format!("[\n{}\n]\n", lines.join(",\n")))?;
    println!("{} levels in {}", lines.len(), file.display());
    Ok(())
}

impl Hand {
    /// Rated under the whole-number rule, unless it needs fractions.
    fn new(cards: Vec<u32>) -> Option<Self> {
        [true, false].into_iter().find_map(|whole| {
            let puzzle = Puzzle::new(cards.clone(), Rules { whole, ..Rules::default() }).ok()?;
            let techniques = puzzle.explain(puzzle.solutions().first()?).techniques;
            Some(Self { cards: cards.clone(), techniques, difficulty: puzzle.difficulty()? })
        })
    }
}

impl Course {
    fn reach(&self) -> f64 {
        let all: usize = CHAPTERS.iter().map(|(_, _, practice, mixed)| practice + mixed).sum();
        REACH.0 + (REACH.1 - REACH.0) * self.levels.len() as f64 / (all - 1) as f64
    }

    /// Up to `count` fitting hands, `reach` of the way from the easiest to the hardest.
    fn take(&mut self, count: usize, reach: f64, fits: impl Fn(&Hand) -> bool) -> Vec<Hand> {
        let places = self.unused.iter().positions(fits).collect_vec();
        let start = (places.len().saturating_sub(count) as f64 * reach).round() as usize;
        places.into_iter().skip(start).take(count).rev().map(|place| self.unused.remove(place)).collect()
    }

    fn add(&mut self, mut hands: Vec<Hand>, techniques: Vec<Technique>, is_new: bool) -> Result<(), String> {
        if hands.len() < 3 {
            return Err(format!("too few hands are left for a level of {techniques:?}"));
        }
        hands.sort_by(|a, b| a.difficulty.seconds.total_cmp(&b.difficulty.seconds));
        self.levels.push(Level {
            stars: hands[hands.len() / 2].difficulty.stars,
            hands: hands.into_iter().map(|hand| hand.cards).collect(),
            introduces: is_new.then_some(techniques[0]),
            whole: !techniques.contains(&Fractions),
            techniques,
        });
        Ok(())
    }
}
