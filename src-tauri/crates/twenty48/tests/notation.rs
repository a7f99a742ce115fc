use proptest::{prelude::*, test_runner::RngSeed};
use twenty48::{Board, BoardError};

const BOARD: &str = "0 0 2 0/0 8 4 0/16 2 0 0/1024 64 32768 0";

fn read(text: &str) -> Result<String, BoardError> {
    text.parse::<Board>().map(|board| board.to_string())
}

#[test]
fn a_board_reads_the_same_however_it_is_laid_out() {
    let layouts = [
        "0 0 2 0\r\n0 8 4 0\r\n16 2 0 0\r\n1024 64 32768 0\r\n\r\n",
        "0 0 2 0 0 8 4 0 16 2 0 0 1024 64 32768 0",
        "0 0 2 0; 0 8 4 0; 16 2 0 0; 1k 64 32K 0;",
        "0 0 2 0;\n0 8 4 0;\n16 2 0 0;\n1,024 64 32,768 0",
        "0 0 2 0 | 0 8 4 0 | 16 2 0 0 | 1024 64 32768 0",
        "0，0，2，0、0，8，4，0、16，2，0，0、１０２４，64，32768，0",
        "0, 0, 2, 0,\n0, 8, 4, 0,\n16, 2, 0, 0,\n1024, 64, 32768, 0",
        "- - 2 -\n- 8 4 -\n16 2 - -\n1024 64 32768 -",
        "array([[0., 0., 2., 0.],\n  [0., 8., 4., 0.],\n  [16., 2., 0., 0.],\n  [1024., 64., 32768., 0.]])",
        "{{0,0,2,0},{0,8,4,0},{16,2,0,0},{1024,64,32768,0}}",
        "[null,null,2,null,null,8,4,null,16,2,null,null,1024,64,32768,null]",
        "+---+---+\n| | |2| |\n|---|---|\n| |8|4| |\n|16|2| | |\n|1024|64|32768| |\n+---+---+",
        "\t\t2\t\n\t8\t4\t\n16\t2\t\t\n1,024\t64\t32,768\t\n",
        "\u{feff},,2,\r\n,8,4,\r\n16,2,,\r\n\"1,024\",64,32768,\r\n,,,\r\n",
        ";;2;\n;8;4;\n16;2;;\n1024;64;32768;",
        ",,2,,\n,8,4,,\n16,2,,,\n1024,64,32768,,",
        ",,2,/,8,4,/16,2,,/1024,64,32768,",
        ",,2,,,8,4,,16,2,,,1024,64,32768,",
    ];
    for text in layouts {
        assert_eq!(read(text).as_deref(), Ok(BOARD), "{text:?}");
    }
}

#[test]
fn blank_cells_keep_their_places_even_where_the_tiles_would_fill_a_smaller_board() {
    assert_eq!(read(",,,\n,2,4,8\n,4,8,2\n,2,4,8").unwrap(), "0 0 0 0/0 2 4 8/0 4 8 2/0 2 4 8");
    assert_eq!(read("2\t4\t8\t\n4\t8\t2\t\n2\t4\t8\t\n\t\t\t\n").unwrap(), "2 4 8 0/4 8 2 0/2 4 8 0/0 0 0 0");
}

#[test]
fn a_board_whose_cells_are_in_doubt_is_refused() {
    let row = |row, found, side| Err(BoardError::RowLength { row, found, side });
    assert_eq!(read("        2\n     4  8\n  2 16 32\n4 8 2 4"), row(1, 1, 4));
    assert_eq!(read("0 0 4 8/0 2 16 32/4 64 128 256"), row(1, 4, 3));
    assert_eq!(read(",2,4,8,\n,2,4,8,\n,2,4,8,\n,2,4,8,"), row(1, 5, 4));
    assert_eq!(read("      2   4   8\n  2       4   8\n  2   4       8\n               "), row(4, 0, 4));
    assert_eq!(read("2,4,8,\n2,4,8,\n\n2,4,8,"), row(3, 0, 4));
    assert_eq!(read("2 4 8/2 4 8//2 4 8"), row(3, 0, 4));
    assert_eq!(read("2 4 8 16"), Err(BoardError::CellCount { cells: 4 }));
    assert_eq!(read("0 0 0/0 3k 0/0 0 0"), Err(BoardError::Tile { word: "3k".into() }));
    assert_eq!(read(&"2,".repeat(100_000)), Err(BoardError::TooLong { limit: 10_000 }));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_board_copied_from_a_spreadsheet_keeps_every_tile_in_its_cell(
        side in 3..=5_usize,
        ranks in prop::collection::vec(prop_oneof![Just(0_u32), 0..12_u32], 25),
        delimiter in "[\t,;]",
    ) {
        let cells = Vec::from_iter(ranks[..side * side].iter().map(|&rank| if rank == 0 { String::new() } else { (1 << rank).to_string() }));
        let text = String::from_iter(cells.chunks(side).map(|row| row.join(&delimiter) + "\r\n"));
        prop_assert_eq!(text.parse(), Ok(Board::from_cells(&cells).unwrap()));
    }

    #[test]
    fn any_text_is_refused_or_read_as_a_board_that_writes_back(text in "[024k.,;/|\\[\\]\t\n 算-]{0,60}") {
        if let Ok(board) = read(&text) {
            prop_assert_eq!(read(&board), Ok(board.clone()));
        }
    }
}
