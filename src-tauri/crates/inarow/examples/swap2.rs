//! Measures how even the computer's Swap2 openings are, and how well it chooses, by playing each one out.
//!
//! `cargo run --release -p inarow --example swap2 -- [OPENINGS] [GAMES FOR EACH] [renju]`

use std::{env, sync::atomic::AtomicBool};

use inarow::swap2::{Choice, Stage, scatter};
use inarow::{Board, Shape, Side, Strength};
use itertools::Itertools;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

static GO_ON: AtomicBool = AtomicBool::new(false);
/// It searches, and is blurred enough that no two games are alike.
const LEVEL: u8 = 5;

fn main() {
    let number =
        |place, default| env::args().nth(place).and_then(|word| word.parse().ok()).unwrap_or(default);
    let (count, games) = (number(1, 24), number(2, 20));
    let shape = if env::args().any(|word| word == "renju") { Shape::RENJU } else { Shape::FIVE_IN_A_ROW };
    let (empty, rng) = (Board::new(shape), &mut ChaCha8Rng::seed_from_u64(1));

    let made = (0..count).map(|_| extended(Stage::PlaceThree, &empty, rng)).collect_vec();
    let longer = made.iter().map(|three| extended(Stage::PlaceTwo, three, rng)).collect_vec();
    let random = (0..count).map(|_| scatter(&empty, 3, rng)).collect_vec();
    println!("openings\tdifferent\tBlack scores\tmean distance from 50%\tthe computer's choice scores");
    for (name, openings) in [("three made", made), ("five made", longer), ("three at random", random)] {
        let scores = openings.iter().map(|opening| black_score(opening, games, rng)).collect_vec();
        let chosen = openings.iter().zip(&scores).map(|(opening, &score)| {
            let takes_black = Stage::LastChoice.best_choice(opening, &GO_ON) == Some(Choice::Black);
            if takes_black { score } else { 1.0 - score }
        });
        println!(
            "{name}\t{} of {count}\t{:.0}%\t{:.0} points\t{:.0}%",
            openings.iter().map(Board::cells).unique().count(),
            percent(scores.iter().copied()),
            percent(scores.iter().map(|score| (score - 0.5).abs())),
            percent(chosen),
        );
    }
}

fn extended(stage: Stage, board: &Board, rng: &mut ChaCha8Rng) -> Board {
    let stones = stage.even_stones(board, rng, &GO_ON).expect("nobody cancels");
    stones.into_iter().fold(board.clone(), |board, point| board.after(point).expect("its stones are legal"))
}

/// Black's share of the points, with a draw as a half.
fn black_score(opening: &Board, games: usize, rng: &mut ChaCha8Rng) -> f32 {
    let player = Strength::new(LEVEL).expect("it is a level");
    let play = |_| {
        let mut board = opening.clone();
        while let Some(point) = player.choose(&board, rng, &GO_ON) {
            board = board.after(point).expect("its moves are legal");
        }
        board.ending().and_then(|ending| ending.winner()).map_or(0.5, |side| f32::from(side == Side::First))
    };
    (0..games).map(play).sum::<f32>() / games as f32
}

fn percent(shares: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = shares.len() as f32;
    100.0 * shares.sum::<f32>() / count
}
