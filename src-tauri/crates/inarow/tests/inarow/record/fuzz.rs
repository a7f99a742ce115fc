//! Damaged files. Each case is seeded, and `SUAN_FUZZ` multiplies their number.

use inarow::{Board, record::Collection};
use rand::{RngExt, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::{SAMPLES, read};
use crate::rng;

/// Parted by `|`.
const SCRAPS: &str = "(|)|;|[|]|\\|<|>|&|/|{|}|#|%|,|:|\"|=|_|-|.| |\n|\r|\0|0|1|20|255|99999999999999999999|h8|tt|算|İ|\
    ；|\u{feff}|;B[]|AB[aa:oo]|AE[hh]|PL[W]|SZ[3]|SZ[20:3]|RU[4]|RU[exact, 9 in a row]|<!--|<![CDATA[|&#0;|<move>|\
    </game>|g=gm.|}{|/ white";

fn damaged(rng: &mut ChaCha8Rng) -> Vec<u8> {
    let mut bytes = SAMPLES.choose(rng).unwrap().1.as_bytes().to_vec();
    let scraps = Vec::from_iter(SCRAPS.split('|'));
    for _ in 0..rng.random_range(1..5) {
        let from = rng.random_range(0..=bytes.len());
        let to = bytes.len().min(from + if rng.random_bool(0.05) { 1_000 } else { rng.random_range(0..4) });
        let other = SAMPLES.choose(rng).unwrap().1.as_bytes();
        let scrap = match rng.random_range(0..200) {
            0 => scraps.choose(rng).unwrap().repeat(3_000).into_bytes(),
            1..30 => vec![rng.random()],
            30..50 => other[rng.random_range(0..other.len())..].to_vec(),
            50..80 => Vec::new(),
            _ => scraps.choose(rng).unwrap().as_bytes().to_vec(),
        };
        bytes.splice(from..to, scrap);
    }
    bytes
}

#[test]
fn a_damaged_file_is_refused_or_read_as_a_game_that_plays_and_saves() {
    let times: u64 = std::env::var("SUAN_FUZZ").map_or(1, |times| times.parse().unwrap());
    let (mut accepted, mut refused) = (0, 0);
    for seed in 0..10_000 * times {
        let bytes = damaged(&mut rng(seed));
        let Ok(games) = Collection::read(&bytes, None) else { continue };
        for index in 0..games.len().min(5) {
            let listing = games.listing(index);
            let record = match games.record(index) {
                Ok(record) => record,
                Err(error) => {
                    assert!(error.format.is_some() && error.to_string().len() < 300, "seed {seed}: {error}");
                    refused += 1;
                    continue;
                }
            };
            let mut changes = record.main_line().iter().map(|node| &node.change);
            let stones = changes.clone().filter_map(|change| change.point()).count();
            assert_eq!((listing.moves, &listing.about), (stones, &record.about), "seed {seed}");
            assert!(
                changes.try_fold(Board::new(record.shape), |board, change| board.changed(change)).is_ok()
            );
            let saved = read(record.to_sgf());
            assert_eq!((saved.shape, saved.nodes), (record.shape, record.nodes), "seed {seed}");
            accepted += 1;
        }
    }
    assert!(accepted > 1_000 && refused > 1_000, "{accepted} and {refused}");
}
