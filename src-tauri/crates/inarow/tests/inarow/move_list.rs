use inarow::{BadMoveCause, Board, Point, Shape};
use rand::seq::IndexedRandom;

use crate::{five, rng};

fn refusal(text: &str) -> (usize, String, BadMoveCause) {
    let bad = Board::from_move_list(Shape::FIVE_IN_A_ROW, text).unwrap_err();
    (bad.number, bad.word, bad.cause)
}

#[test]
fn columns_count_from_the_left_and_rows_from_the_bottom() {
    assert_eq!(five("a1 i15").moves(), [Point { x: 0, y: 14 }, Point { x: 8, y: 0 }]);
}

#[test]
fn a_game_reads_the_same_however_it_is_laid_out() {
    let layouts = [
        "h8 i9 j10 a1",
        "H8I9J10A1",
        "\u{feff}h8, i9,j10;\r\na1.",
        "1. h8 i9 2. j10 a1 3.",
        "1 h8 2 i9 3 j10 4 a1",
        "0 h8 1 i9 2 j10 3 a1",
        "1.h82.i93.j104.a1",
        "1.h8i92.j10a1",
        "1) h8 2) i9 3) j10 4) a1",
        "１．Ｈ８，ｉ９、ｊ１０　ａ１。",
        "7,7 8,6 9,5 0,14",
        "1. 7,7 2. 8,6 3. 9,5 4. 0,14",
        "[[7, 7], [8, 6], [9, 5], [0, 14]]",
        "(7,7) (8,6) (9,5) (0,14)",
        "['h8', 'i9', 'j10', 'a1']",
        "(H,8) (I,9) (J,10) (A,1)",
        "H-8 I-9 J-10 A-1",
        "h8-i9-j10-a1",
        "1. h8 i9 2. j10 a1 1-0",
        "1. h8 i9 2. j10 a1 ½-½",
        "1. h8 i9 2. j10 a1 1/2-1/2",
        "h8 i9 j10 a1 White resigns",
        "h8 i9 j10 a1 黑胜",
        "Club night, 15x15\r\nBlack: Mei\r\nWhite: Bo\r\n\r\n1. h8 i9\r\n2. j10 a1\r\n",
        "[Event \"Round 2\"]\n[GameType \"61,15\"]\n1. h8 i9 2. j10 white 3. -- a1 0-1",
        "Class 3B\nh8 i9 j10 a1",
        "Game 3: h8 i9 j10 a1",
        "I7: h8 i9 j10 a1",
        "1. Black H8 2. White I9 3. Black J10 4. White A1",
        "Black: h8\nWhite: i9\nBlack: j10\nWhite: a1",
        "黑1 H8 白2 I9 黑3 J10 白4 A1",
        "黑1 H8 白1 I9 黑2 J10 白2 A1",
        "B(H,8);W(I,9);B(J,10);W(A,1)",
        "1.h8! i9?! 2.j10!! swap a1?",
        "1. h8 i9 2. j10 (2. i7 g9 (2... g8)) 2... a1",
        "h8 i9 {better is g7} j10 [k11, k12] a1 （好棋）",
    ];
    for text in layouts {
        assert_eq!(five(text).move_list(), "h8 i9 j10 a1", "{text}");
    }
    assert_eq!(Board::from_move_list(Shape::TIC_TAC_TOE, "5 2 7").unwrap().move_list(), "b2 b3 a1");
    assert_eq!(five("h12.i9").move_list(), "h12 i9");
}

#[test]
fn an_illegal_list_names_its_first_bad_move() {
    assert_eq!(refusal("h8 i9 H8 z1"), (3, "H8".into(), BadMoveCause::Taken));
    assert_eq!(refusal("h8 oops i9"), (2, "oops".into(), BadMoveCause::Unreadable));
    assert_eq!(refusal("7,7,120 8,8,95"), (1, "7,7,120".into(), BadMoveCause::Unreadable));
    assert_eq!(refusal("7,7 -1,0"), (2, "-1,0".into(), BadMoveCause::Unreadable));
    assert_eq!(refusal("h8 112 113"), (2, "112".into(), BadMoveCause::Unreadable));
    assert_eq!(refusal("hh8\ni9").2, BadMoveCause::Unreadable);
    assert_eq!(refusal("h8 i9 (j10 g7").2, BadMoveCause::Unreadable);
    assert_eq!(refusal("(;GM[4]SZ[15];B[hh];W[ii])").2, BadMoveCause::Unreadable);
    assert_eq!(refusal("h8 i9 1-0 j10"), (3, "j10".into(), BadMoveCause::Over));
    for by_colour in
        ["Black: h8 i9 j10\nWhite: a1 a2 a3", "黑棋:\nh8 j10\n白棋:\ni9 g7", "h8 i9 / g7 / white"]
    {
        assert_eq!(refusal(by_colour).2, BadMoveCause::Colours, "{by_colour}");
    }
    for going_back in ["1. h8 i9\n\n1. a1 a2", "1. h8 i9 2. j10 g7\n2. i7 g9"] {
        assert_eq!(refusal(going_back).2, BadMoveCause::Numbers, "{going_back}");
    }
    for spaced in ["h8 b 9 j10", "h8 i9 10 g7", "h 8\ni 9\nj10 g7"] {
        assert_eq!(refusal(spaced).2, BadMoveCause::Unreadable, "{spaced}");
    }
    assert_eq!(refusal("a1 b1 a2 b2 a3 b3 a4 b4 a5 b5"), (10, "b5".into(), BadMoveCause::Over));
    for word in ["p1", "a0", "a16", "a99999"] {
        assert_eq!(refusal(word), (1, word.into(), BadMoveCause::OffBoard));
    }
    assert_eq!(refusal(&" ".repeat(100_000)).2, BadMoveCause::TooLong);
}

#[test]
fn any_text_is_refused_or_read_as_a_game_that_writes_back() {
    let (alphabet, mut rng) = ("abhZ0189.,:()-/ \n黑五Ｈ～".chars().collect::<Vec<_>>(), rng(10));
    for length in (0..12).cycle().take(20_000) {
        let text: String = (0..length).map(|_| alphabet.choose(&mut rng).unwrap()).collect();
        match Board::from_move_list(Shape::FIVE_IN_A_ROW, &text) {
            Ok(board) => assert_eq!(five(&board.move_list()), board),
            Err(bad) => assert!(!bad.word.is_empty(), "{text:?}"),
        }
    }
}
