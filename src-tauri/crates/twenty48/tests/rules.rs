use proptest::{prelude::*, test_runner::RngSeed};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use twenty48::{Board, BoardError, Direction, Direction::*};

fn slide_row(row: &str, direction: Direction) -> (String, u64) {
    let board: Board = format!("{row}/0 0 0 0/0 0 0 0/0 0 0 0").parse().unwrap();
    let slide = board.slide(direction);
    (slide.board.to_string().split('/').next().unwrap().to_owned(), slide.gained)
}

#[test]
fn a_merged_tile_does_not_merge_again_in_the_same_move() {
    assert_eq!(slide_row("8 8 16 0", Left), ("16 16 0 0".into(), 16));
    assert_eq!(slide_row("2 2 4 2", Left), ("4 4 2 0".into(), 4));
    assert_eq!(slide_row("4 4 2 0", Left), ("8 2 0 0".into(), 8));
}

#[test]
fn every_pair_merges_starting_from_the_wall() {
    assert_eq!(slide_row("2 2 2 2", Left), ("4 4 0 0".into(), 8));
    assert_eq!(slide_row("0 4 4 4", Right), ("0 0 4 8".into(), 8));
}

#[test]
fn large_tiles_merge() {
    assert_eq!(slide_row("32768 32768 131072 131072", Left), ("65536 262144 0 0".into(), 327_680));
}

#[test]
fn columns_slide_like_rows() {
    let board: Board = "2 0 4/2 0 0/2 8 4".parse().unwrap();
    assert_eq!(board.slide(Up).board.to_string(), "4 8 8/2 0 0/0 0 0");
    assert_eq!(board.slide(Down).board.to_string(), "0 0 0/2 0 0/4 8 8");
}

#[test]
fn a_full_board_can_move_only_with_equal_neighbours() {
    assert!(!"2 4 2/4 2 4/2 4 2".parse::<Board>().unwrap().can_move());
    assert!("2 4 2/4 2 8/2 4 8".parse::<Board>().unwrap().can_move());
}

#[test]
fn fours_come_at_the_chosen_rate() {
    let board = Board::empty(4).unwrap();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for four_in in [10, 6, 2] {
        let fours = (0..60_000).filter(|_| board.draw_tile(four_in, &mut rng).unwrap().is_four).count();
        assert!(fours.abs_diff(60_000 / four_in as usize) < 400, "{fours} fours at 1 in {four_in}");
    }
}

#[test]
fn bad_boards_name_their_fault() {
    let fault = |text: &str| text.parse::<Board>().unwrap_err();
    assert_eq!(fault("2 2/2 2"), BoardError::Side { rows: 2 });
    assert_eq!(fault("0 0 0/0 0/0 0 0"), BoardError::RowLength { row: 2, found: 2, side: 3 });
    for tile in ["3", "1", "-2", "x", "2199023255552"] {
        assert_eq!(fault(&format!("0 0 0/0 {tile} 0/0 0 0")), BoardError::Tile { word: tile.into() });
    }
}

fn any_board() -> impl Strategy<Value = Board> {
    let tile = prop::sample::select(vec!["0", "0", "2", "2", "4", "8", "65536"]);
    (3..=5usize).prop_flat_map(move |side| {
        prop::collection::vec(prop::collection::vec(tile.clone(), side), side).prop_map(|rows| {
            rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("/").parse().unwrap()
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..Default::default() })]

    #[test]
    fn motions_carry_the_old_tiles_onto_the_new_board(board in any_board(), direction in prop::sample::select(&Direction::ALL[..])) {
        let slide = board.slide(direction);
        let before: Vec<u64> = board.tiles().collect();
        let mut after = vec![0; before.len()];
        for motion in &slide.motions {
            after[usize::from(motion.to)] += before[usize::from(motion.from)];
        }
        prop_assert_eq!(after.iter().sum::<u64>(), before.iter().sum::<u64>());
        prop_assert_eq!(after, slide.board.tiles().collect::<Vec<_>>());
    }
}
