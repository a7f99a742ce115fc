//! What Suan saves, it reads back equal.

use inarow::{
    Board, Shape, Side,
    record::{About, Change, Collection, Node, PsqError, Record},
};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_chacha::ChaCha8Rng;

use super::read;
use crate::{five, rng};

const CASES: u64 = 300;
const SCRAPS: [&str; 20] = [
    "Mei",
    "李",
    " ",
    "[",
    "]",
    "\\",
    "(",
    ")",
    ";",
    ":",
    ",",
    "\"",
    "7",
    "-1",
    "B[hh]",
    "(;GM[4]",
    "<game>",
    "👩‍👧",
    "½",
    "?",
];

fn any_shape(rng: &mut ChaCha8Rng) -> Shape {
    let [width, height] = [(); 2].map(|()| rng.random_range(3..=20));
    let line = rng.random_range(3..=width.max(height).min(6));
    let shape = Shape::new(width, height, line, rng.random()).unwrap();
    if rng.random() { shape.renju().unwrap_or(shape) } else { shape }
}

fn any_text(rng: &mut ChaCha8Rng, more: &[&str]) -> String {
    let scraps = [&SCRAPS, more].concat();
    String::from_iter((0..rng.random_range(0..6)).map(|_| *scraps.choose(rng).unwrap()))
}

fn any_name(rng: &mut ChaCha8Rng) -> String {
    format!("a{}z", any_text(rng, &[]))
}

fn any_set_up(shape: Shape, rng: &mut ChaCha8Rng) -> Change {
    let mut stones = [Vec::new(), Vec::new()];
    let density = *[0.0, 0.05, 0.5].choose(rng).unwrap();
    for point in shape.points() {
        if rng.random_bool(density) {
            stones[rng.random_range(0..2)].push(point);
        }
    }
    let [black, white] = stones;
    Change::SetUp { black, white, to_move: if rng.random() { Side::First } else { Side::Second } }
}

fn any_move(board: &Board, rng: &mut ChaCha8Rng) -> Option<Change> {
    let free = board.shape().points().zip(board.cells()).filter(|(_, held)| held.is_none());
    let (point, _) = free.choose(rng)?;
    Some(if board.ending().is_some() { Change::PlayOn(point) } else { Change::Play(point) })
}

fn any_tree(rng: &mut ChaCha8Rng) -> Record {
    let shape = any_shape(rng);
    let (mut nodes, mut path) = (Vec::new(), Vec::<(usize, Board)>::new());
    for index in 0..rng.random_range(1..60) {
        if index > 0 && rng.random_bool(0.2) {
            path.truncate(rng.random_range(1..=path.len()));
        }
        let before = path.last().map_or(Board::new(shape), |(_, board)| board.clone());
        let change = match rng.random_range(0..12) {
            kind if kind == 0 || index == 0 => any_set_up(shape, rng),
            1 => Change::Pass,
            _ => any_move(&before, rng).unwrap_or(Change::Pass),
        };
        let (parent, after) = (path.last().map(|(at, _)| *at), before.changed(&change).unwrap());
        nodes.push(Node {
            parent,
            change,
            comment: any_text(rng, &["\n", "\n\n", "\t", "\u{fffd}", "\u{3000}"]),
        });
        path.push((index, after));
    }
    let [title, black, white, event, date] = [(); 5].map(|()| any_name(rng));
    let result = (*["", "1-0", "0-1", "½-½", "先手胜"].choose(rng).unwrap()).to_owned();
    Record { shape, about: About { title, black, white, event, date, result }, nodes }
}

fn any_game(shape: Shape, rng: &mut ChaCha8Rng) -> Board {
    let mut board = Board::new(shape);
    for _ in 0..rng.random_range(1..120) {
        let Some(Change::Play(point)) = any_move(&board, rng) else { break };
        board = board.after_recorded(point).unwrap();
    }
    board
}

#[test]
fn sgf_keeps_variations_comments_set_ups_the_rule_and_the_names() {
    for seed in 0..CASES {
        let record = any_tree(&mut rng(seed));
        assert_eq!(read(record.to_sgf()), record, "seed {seed}: {}", record.to_sgf());
    }
}

#[test]
fn psq_keeps_the_size_the_moves_and_the_players() {
    for seed in 0..CASES {
        let rng = &mut rng(seed);
        let [width, height] = [(); 2].map(|()| rng.random_range(3..=20));
        let mut record = Record::of(&any_game(crate::shape(width, height, width.max(height).min(5)), rng));
        if rng.random() {
            (record.about.black, record.about.white) = (any_name(rng), any_name(rng));
        }
        let text = record.to_psq().unwrap();
        assert_eq!(read(&text), record, "seed {seed}: {text}");
    }
}

#[test]
fn psq_refuses_what_it_cannot_hold() {
    assert_eq!(read("(;AB[hh];W[ii])").to_psq(), Err(PsqError::SetUp));
    assert_eq!(read("(;B[hh];W[])").to_psq(), Err(PsqError::Pass));
    assert_eq!(Record::of(&Board::new(crate::shape(6, 5, 4))).to_psq(), Err(PsqError::Line));
    assert_eq!(
        Record::of(&five("a15 o1")).to_psq().unwrap(),
        "Piskvorky 15x15, 0:0, 0\r\n1,1,0\r\n15,15,0\r\n-1\r\n"
    );
}

#[test]
fn a_move_list_and_a_position_keep_the_game_on_the_same_board() {
    for seed in 0..CASES {
        let rng = &mut rng(seed);
        let shape = any_shape(rng);
        let board = any_game(shape, rng);
        let read = |text: String| Collection::read(text.as_bytes(), Some(shape)).unwrap().record(0).unwrap();
        assert_eq!(read(board.move_list()), Record::of(&board), "seed {seed}");
        let set_up = Board::new(shape).changed(&any_set_up(shape, rng)).unwrap();
        assert_eq!(read(set_up.position_text()), Record::of(&set_up), "seed {seed}");
    }
}
