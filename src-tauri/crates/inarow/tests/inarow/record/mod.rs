mod formats;
mod fuzz;
mod limits;
mod refusals;
mod round_trip;
mod sgf;

use inarow::record::{Collection, Format, ReadError, Record};

/// No turn or mirror of the board leaves it the same, and it touches two edges.
const GAME: &str = "h8 i9 j10 a1 o14";

/// [`GAME`] in every format.
const SAMPLES: [(Format, &str); 13] = [
    (
        Format::Sgf,
        "(;GM[1]FF[4]PB[Mei]\nPW[Bo]RE[W+]\n;B[hh];W[ig]C[a (b); c\\]]\n(;B[jf];W[ao];B[ob])\n(;B[aa]))\n",
    ),
    (
        Format::Psq,
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\n10,6\n1,15,7\n15,2,9\nMei\nBo\n-1\n1,Freestyle15_1\n",
    ),
    (Format::Rec, "Mei2000\nBo\n7,12,703\n8,11,31\n9,10,0\n0,19,5\n14,6,16\n"),
    (
        Format::Rif,
        "<?xml version=\"1.0\"?>\n<database>\n<players>\n<player id=\"2\" name=\"Mei\" surname=\"Li\"/>\n</players>\n\
         <games>\n<game id=\"7\" black=\"2\" bresult=\"0.5\" alt=\"g7\" swap=\"R-\">\n<move>h8 i9 j10 a1 o14</move>\n\
         <info>B=12 &amp; k9</info>\n</game>\n</games>\n</database>\n",
    ),
    (Format::Playok, "[Black \"Mei\"]\n[GameType \"61,15\"]\n\n1. h8 i9 2. j10 white 3. -- a1 4. o14 1-0\n"),
    (
        Format::C5,
        "{[C5][Mei][Bo][先手胜][2026.03.04 9:00 A1][B2];B(H,8);W(I,9)MARK[1];\nB(J,10);W(A,1);B(O,14)}\n",
    ),
    (Format::Link, "https://b2.example.com/#/h8i9j10a1o14\n"),
    (Format::Link, "https://a1.example.com/tool/#h8i9j10a1o14&&&15&3\n"),
    (Format::Link, "https://a1.example.com/tool/#h8i9j10a1o14%%%15%3\n"),
    (Format::Link, "https://www.example.com/p/?g=gm+h8i9j10a1o14#4\n"),
    (Format::Link, "http://c3.example.com/board?init_steps=h8_i9_j10_a1_o14&x=k9\n"),
    (Format::List, "h8i9j10a1o14\n"),
    (Format::List, "1. h8 i9\n2. j10 (2. g7) a1\n3. o14 1-0\n"),
];

fn try_read(bytes: impl AsRef<[u8]>) -> Result<Record, ReadError> {
    Collection::read(bytes.as_ref(), None)?.record(0)
}

#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> Record {
    let bytes = bytes.as_ref();
    try_read(bytes).unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(bytes)))
}

fn moves(record: &Record) -> String {
    let points = record.main_line().iter().filter_map(|node| node.change.point());
    Vec::from_iter(points.filter_map(|point| record.shape.name(point))).join(" ")
}

/// The board after the first `nodes` of the main line, as a position.
fn position(record: &Record, nodes: usize) -> String {
    let change = |board: inarow::Board, node: &inarow::record::Node| board.changed(&node.change).unwrap();
    record.main_line()[..nodes].iter().fold(inarow::Board::new(record.shape), change).position_text()
}
