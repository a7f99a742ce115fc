use std::collections::{BTreeSet, VecDeque};

use make24::{RatedHand, simulate_ratings};
use rand::{SeedableRng, rngs::StdRng};
use rating::Rating;

#[test]
fn a_rating_settles_within_30_hands_and_three_in_four_are_then_solved() {
    // The last is far above the start, and still climbing at 30.
    for (strength, most_error) in [(700.0, 75.0), (1200.0, 75.0), (1800.0, 75.0), (2100.0, 130.0)] {
        let settling = simulate_ratings(strength, 61, &mut StdRng::seed_from_u64(1));
        assert!(settling.errors[1] < most_error && (0.69..0.81).contains(&settling.solved), "{settling:?}");
    }
}

#[test]
fn no_hand_repeats_within_200_even_at_the_ends_of_the_scale() {
    for solved in [true, false] {
        let (mut rating, mut recent, mut seen) = (Rating::default(), VecDeque::new(), BTreeSet::new());
        let mut chance = StdRng::seed_from_u64(1);
        for _ in 0..=200 {
            let hand = RatedHand::pick(rating, &recent, &mut chance).unwrap();
            hand.remember(&mut recent);
            rating = rating.after(hand.rating, solved);
            assert!(seen.insert(hand.cards));
        }
    }
}
