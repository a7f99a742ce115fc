use base64::{Engine, engine::general_purpose::STANDARD};
use inarow::{
    Board, Shape,
    record::{Change, Collection, Format},
};

use super::{GAME, SAMPLES, moves, position, read};
use crate::shape;

#[test]
fn every_format_is_known_by_its_content_and_gives_the_same_game() {
    for (format, text) in SAMPLES {
        let games = Collection::read(text.as_bytes(), None).unwrap();
        assert_eq!((games.format(), games.len(), games.listing(0).moves), (format, 1, 5), "{text}");
        let record = games.record(0).unwrap();
        let side = if format == Format::Rec { 20 } else { 15 };
        assert_eq!((moves(&record).as_str(), record.shape.width()), (GAME, side), "{text}");
    }
}

#[test]
fn line_ends_marks_case_empty_lines_and_titles_change_nothing() {
    for (_, text) in SAMPLES {
        let whole = [
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            text.replace('\n', " \n\n").into_bytes(),
            text.trim_end().into(),
            format!("\u{feff}{text}").into_bytes(),
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            format!("\n\nClub night (round 2)\n第二轮\n\n{text}\n\n").into_bytes(),
        ];
        for variant in whole {
            assert_eq!(read(&variant), read(text), "{}", String::from_utf8_lossy(&variant));
        }
        for variant in [text.to_uppercase(), text.to_lowercase()] {
            assert_eq!(moves(&read(&variant)), GAME, "{variant}");
        }
    }
}

#[test]
fn names_in_a_chinese_encoding_do_not_stop_the_moves() {
    // In GBK, the last two end in the bytes of `\` and `]`. In Big5, 功 ends in that of `\`.
    let names = [(encoding_rs::GBK, "李梅"), (encoding_rs::GBK, "王乗"), (encoding_rs::GBK, "王乚")];
    for (encoding, name) in names.into_iter().chain([(encoding_rs::BIG5, "李成功")]) {
        for (_, text) in SAMPLES {
            let text = format!("对局\n{}", text.replace("Mei", name));
            assert_eq!(moves(&read(encoding.encode(&text).0)), GAME, "{text}");
        }
    }
}

#[test]
fn players_and_results_are_read_as_text() {
    let about = |sample: usize| {
        let about = read(SAMPLES[sample].1).about;
        [about.black, about.white, about.result]
    };
    assert_eq!(about(0), ["Mei", "Bo", "0-1"]);
    assert_eq!(about(1), ["Mei", "Bo", ""]);
    assert_eq!(about(2), ["Mei2000", "Bo", ""]);
    assert_eq!(about(3), ["Mei Li", "", "½-½"]);
    assert_eq!(about(5), ["Mei", "Bo", "先手胜"]);
    assert_eq!(read(SAMPLES[3].1).nodes[0].comment, "B=12 & k9");
    assert_eq!(read("(;PB[<b>Mei</b>];B[hh])").about.black, "<b>Mei</b>");
}

#[test]
fn names_by_seat_are_given_to_colours_only_where_the_record_says_how() {
    assert_eq!(read("Piskvorky 20x20, 0:0, 1\n1,1,0\nMei\nBo\n-1").about.black, "Bo");
    assert_eq!(read(SAMPLES[4].1).about.black, "");
    assert_eq!(read("[Black \"Mei\"]\n1. h8 i9").about.black, "Mei");
}

#[test]
fn a_stated_size_wins_over_an_assumed_one() {
    let assuming = |text: &str| {
        let record = Collection::read(text.as_bytes(), Some(shape(19, 19, 5))).unwrap().record(0).unwrap();
        (record.shape.width(), record.shape.height(), moves(&record))
    };
    assert_eq!(assuming("(;B[aa])"), (19, 19, "a19".into()));
    assert_eq!(assuming("Mei\nBo\n0,0,1"), (19, 19, "a19".into()));
    assert_eq!(assuming("(;SZ[13];B[aa])"), (13, 13, "a13".into()));
    assert_eq!(assuming("Piskvorky 20x12, 0:0, 0\n20,1,0"), (20, 12, "t12".into()));
    assert_eq!(assuming("[GameType \"61,9\"]\n1. e5"), (9, 9, "e5".into()));
}

#[test]
fn a_link_may_carry_a_whole_text_or_stones_with_no_order() {
    let code = STANDARD.encode(SAMPLES[4].1);
    assert_eq!(moves(&read(format!("Look: https://example.com/p/?g=gm.{code}#2"))), GAME);
    for text in ["https://example.com/#j10&h8i9&g7&15&1", "j10\n{h8i9}{g7}"] {
        let record = read(text);
        assert_eq!([position(&record, 1), moves(&record)], ["i9 h8 / g7 / black", "j10"], "{text}");
    }
    assert_eq!(position(&read("h8 i9 / g7 / white"), 1), "i9 h8 / g7 / white");
}

#[test]
fn a_game_that_goes_on_after_its_end_keeps_every_move() {
    let six = "a1 a9 b1 b9 c1 c9 e1 e9 f1 o15 d1";
    let rif = |moves: &str| read(format!("<game><move>{moves}</move></game>"));
    let lost = rif(six);
    let end =
        lost.nodes.iter().fold(Board::new(lost.shape), |board, node| board.changed(&node.change).unwrap());
    assert_eq!((lost.shape, end.ending().unwrap().winner()), (Shape::RENJU, Some(inarow::Side::Second)));
    assert!(rif(&format!("{six} d9")).shape.is_exact());

    let unclaimed = rif("a1 a9 b1 b9 c1 c9 d1 d9 e1 h8");
    assert_eq!(unclaimed.nodes[10].change, Change::PlayOn(crate::point("h8")));
}

#[test]
fn a_file_of_several_games_lists_each_and_a_damaged_one_spoils_no_other() {
    let files = [
        "(;GM[4];B[hh])\n(;GM[4];B[hh];W[\n(;GM[4];B[aa];W[bb])",
        "Piskvorky 15x15\n8,8\n-1\nPiskvorky 15x15\n0,0\nPiskvorky 15x15\n1,1\n2,2",
        "<game><move>h8</move></game><game><move>h8</mov></game><game><move>a15 b14</move></game>",
        "[Event \"a\"]\n1. h8\n\n[Event \"b\"]\n1. z8\n\n[Event \"c\"]\n1. a15 b14",
        "{[C5][][][][][];B(H,8)}{[C5][][][][][];B(H,8);W(\n{[C5][][][][][];B(A,15);W(B,14)}",
        "example.com/#/h8\nexample.com/#/h8z1\nexample.com/#/a15b14",
    ];
    for text in files {
        let games = Collection::read(text.as_bytes(), None).unwrap();
        assert_eq!(Vec::from_iter((0..games.len()).map(|at| games.listing(at).moves)), [1, 0, 2], "{text}");
        assert_eq!(games.record(1).unwrap_err().game, Some(2));
        assert_eq!(moves(&games.record(2).unwrap()), "a15 b14");
    }
}
