use itertools::Itertools;
use make24::{Level, Puzzle, Rules, Technique, levels};

fn puzzles(level: &Level) -> impl Iterator<Item = Puzzle> {
    level.hands.iter().map(|cards| Puzzle::new(cards.clone(), level.rules()).unwrap())
}

#[test]
fn there_are_sixty_levels_of_three_to_five_hands_and_no_hand_comes_twice() {
    assert!(levels().len() >= 60);
    assert!(levels().iter().all(|level| (3..=5).contains(&level.hands.len())));
    assert!(levels().iter().flat_map(|level| &level.hands).all_unique());
}

#[test]
fn hands_practise_their_level_and_need_nothing_untaught() {
    let mut taught = Vec::new();
    for level in levels() {
        taught.extend(level.introduces);
        assert!(level.techniques.contains(taught.last().unwrap()), "{level:?} strays from its chapter");
        for puzzle in puzzles(level) {
            let used = puzzle.explain(&puzzle.solutions()[0]).techniques;
            assert!(used.iter().any(|technique| level.techniques.contains(technique)), "{puzzle:?}");
            assert!(used.iter().all(|technique| taught.contains(technique)), "{puzzle:?}");
        }
    }
    assert_eq!(taught.into_iter().sorted().collect_vec(), Technique::ALL);
}

#[test]
fn stars_are_the_middle_hands_and_rise_along_the_path() {
    for level in levels() {
        let stars = puzzles(level).map(|puzzle| puzzle.difficulty().unwrap().stars).collect_vec();
        assert!(stars.is_sorted(), "{level:?}");
        assert_eq!(level.stars, stars[stars.len() / 2]);
    }
    let total = |part: &[Level]| part.iter().map(|level| level.stars).sum::<u8>();
    assert!(levels().chunks_exact(levels().len() / 3).map(total).is_sorted());
}

#[test]
fn the_path_starts_with_small_sums_and_ends_with_every_hand_that_needs_fractions() {
    assert_eq!((levels()[0].introduces, levels()[0].stars), (Some(Technique::AddThemUp), 1));
    assert!(levels()[..20].iter().flat_map(|level| level.hands.concat()).all(|card| card <= 10));
    let solvable = |cards: &Vec<u32>, whole| {
        Puzzle::new(cards.clone(), Rules { target: 24, whole, sums_only: false }).unwrap().is_solvable()
    };
    let hands = (1..=13).combinations_with_replacement(4);
    let need_fractions = hands.filter(|cards| solvable(cards, false) && !solvable(cards, true)).collect_vec();
    let last = levels().iter().skip_while(|level| level.whole).flat_map(|level| level.hands.clone());
    assert_eq!(need_fractions.len(), 16);
    assert_eq!(last.sorted().collect_vec(), need_fractions);
}
