//! The crate through its public interface.

mod bank;
mod coach;
mod engine;
mod hints;
mod lines;
mod move_list;
mod opening;
mod puzzles;
mod record;
mod renju;
mod solver;
mod swap2;
mod tic_tac_toe;

use std::sync::atomic::AtomicBool;

use inarow::{Board, Point, Shape};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

static GO_ON: AtomicBool = AtomicBool::new(false);
static CANCELLED: AtomicBool = AtomicBool::new(true);

fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

fn shape(width: u8, height: u8, line: u8) -> Shape {
    Shape::new(width, height, line, false).unwrap()
}

/// From moves written `x,y`.
fn play_on(shape: Shape, moves: &str) -> Board {
    let play = |board: Board, point: &str| board.after(point.parse().unwrap()).unwrap();
    moves.split_whitespace().fold(Board::new(shape), play)
}

/// A game of five in a row from moves written `h8`.
fn five(moves: &str) -> Board {
    Board::from_move_list(Shape::FIVE_IN_A_ROW, moves).unwrap()
}

fn point(name: &str) -> Point {
    five(name).moves()[0]
}

fn cells(names: &str) -> Vec<usize> {
    names.split_whitespace().map(|name| Shape::FIVE_IN_A_ROW.index(point(name)).unwrap()).collect()
}
