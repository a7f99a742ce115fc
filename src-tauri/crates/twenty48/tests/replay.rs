//! 2048verse replays, written here from the format's description.

use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;
use twenty48::{
    Board, Direction, MOST_REPLAY_BYTES, MOST_REPLAY_MOVES, NewTile, Record, ReplayError, read_replay,
};

fn digits(bits: usize) -> String {
    let all =
        Vec::from_iter(('0'..='9').chain('a'..='z').chain('A'..='Z').chain('À'..='ÿ').chain(['¤', '¾']));
    String::from_iter([14, 7, 0].map(|shift| all[bits >> shift & 127]))
}

/// A random game to its end, with its score and its replay.
fn game(side: usize, rng: &mut ChaCha8Rng) -> (Record, u64, String) {
    let (mut board, mut moves, mut score) = (Board::empty(side).unwrap(), Vec::new(), 0);
    let mut text = format!("{side}x{side}-1_");
    for count in 0.. {
        let mut slide = rng.random_range(0..4);
        if count >= 2 {
            let ways =
                [Direction::Up, Direction::Down, Direction::Left, Direction::Right].into_iter().enumerate();
            let Some((code, way)) = ways.filter(|&(_, way)| board.slide(way).board != board).choose(rng)
            else {
                break;
            };
            moves.push((board, way));
            (slide, score, board) = (code, score + board.slide(way).gained, board.slide(way).board);
        }
        let tile @ NewTile { cell, is_four } = board.draw_tile(10, rng).unwrap();
        board = board.with_tile(tile).unwrap();
        let (column, row, time) =
            (usize::from(cell) % side, usize::from(cell) / side, rng.random_range(0..2048));
        text += &digits(slide | usize::from(is_four) << 2 | column << 4 | row << 7 | time << 10);
    }
    (Record::new(moves, board), score, text)
}

#[test]
fn a_replay_gives_every_board_and_the_score() {
    for (seed, side) in (0..30).zip((3..=5).cycle()) {
        let (record, score, text) = game(side, &mut ChaCha8Rng::seed_from_u64(seed));
        let read = read_replay(text.as_bytes()).unwrap();
        assert_eq!((read.score(), read), (score, record));
    }
}

#[test]
fn line_ends_a_mark_and_a_title_change_nothing() {
    let (record, _, text) = game(4, &mut ChaCha8Rng::seed_from_u64(1));
    let (start, end) = text.split_at(text.floor_char_boundary(70));
    let variants = [
        format!("\u{feff}{text}\r\n").into_bytes(),
        format!("My best 4x4 - 最好的一局\n\n{start}\n{end}\n\n").into_bytes(),
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for variant in variants {
        assert_eq!(read_replay(&variant).as_ref(), Ok(&record));
    }
}

#[test]
fn a_refusal_names_the_move_and_the_cause() {
    let refusal = |text: &str| read_replay(text.as_bytes()).unwrap_err();
    // Two 2s in the top left corner and beside it.
    let start = "4x4-1_00000g";
    assert_eq!(refusal(&format!("{start}000")), ReplayError::Slide { number: 1 });
    assert_eq!(refusal(&format!("{start}002")), ReplayError::Tile { number: 1 });
    assert_eq!(refusal(&format!("{start}00i0")), ReplayError::CutShort { number: 2 });
    assert_eq!(refusal(&format!("{start}0!i")), ReplayError::Character { number: 1, word: "!".into() });
    assert_eq!(refusal("4x4-1_000"), ReplayError::CutShort { number: 0 });
    assert_eq!(refusal("2x4-1_00000g"), ReplayError::Size { size: "2x4".into() });
    assert_eq!(refusal(&format!("{start}\n{start}")), ReplayError::Several);
    assert_eq!(refusal("REPLAY_v1RPL_B64_AAAA"), ReplayError::OtherSite);
    assert_eq!(refusal("h8 i9"), ReplayError::Foreign);
    let long = format!("{start}{}", "000".repeat(MOST_REPLAY_MOVES + 1));
    assert_eq!(refusal(&long), ReplayError::TooLong { limit: MOST_REPLAY_MOVES });
    assert_eq!(refusal(&" ".repeat(MOST_REPLAY_BYTES + 1)), ReplayError::TOO_LARGE);
}

mod fuzz {
    use super::*;

    #[test]
    fn a_damaged_replay_is_refused_or_read_as_a_legal_game() {
        let times: u64 = std::env::var("SUAN_FUZZ").map_or(1, |times| times.parse().unwrap());
        let mut accepted = 0;
        for seed in 0..2_000 * times {
            let rng = &mut ChaCha8Rng::seed_from_u64(seed);
            let mut bytes = game(3, rng).2.into_bytes();
            for _ in 0..rng.random_range(1..4) {
                let from = rng.random_range(0..=bytes.len());
                let to = bytes.len().min(from + rng.random_range(0..4));
                let scrap = match rng.random_range(0..4) {
                    0 => vec![rng.random()],
                    1 => digits(rng.random_range(0..1 << 21)).into_bytes(),
                    _ => ["", "5x5-1_", "-", "_", "算", "\n", "0"].into_iter().choose(rng).unwrap().into(),
                };
                bytes.splice(from..to, scrap);
            }
            let Ok(record) = read_replay(&bytes) else { continue };
            for (index, &(board, way)) in record.moves.iter().enumerate() {
                let (slid, next) = (board.slide(way).board, record.board_at(index + 1));
                let new = Vec::from_iter(slid.tiles().zip(next.tiles()).filter(|(was, is)| was != is));
                assert!(slid != board && matches!(new[..], [(0, 2 | 4)]), "seed {seed}");
            }
            accepted += 1;
        }
        assert!(accepted > 20, "{accepted}");
    }
}
