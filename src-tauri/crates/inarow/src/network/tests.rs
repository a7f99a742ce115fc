use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use super::{simd::Simd, *};
use crate::{
    Board, Point,
    position::Position,
    tune::{Example, gradient::Pass},
};

fn shipped() -> Box<Parameters> {
    Parameters::from_bytes(include_bytes!("network.bin")).unwrap()
}

fn judged(accumulator: &mut Accumulator, position: &Position) -> (f32, Vec<f32>) {
    let mut appeals = Vec::new();
    accumulator.appeals(position, position.candidates(), |_, appeal| appeals.push(appeal));
    (accumulator.log_odds(position), appeals)
}

#[test]
fn every_path_follows_moves_passes_and_undos_to_what_training_computes_afresh() {
    let (parameters, rng) = (shipped(), &mut ChaCha8Rng::seed_from_u64(1));
    let [portable, widest] =
        &mut [Simd::PORTABLE, Simd::widest()].map(|simd| Accumulator::new(Network::shipped().unwrap(), simd));
    for shape in
        [Shape::FIVE_IN_A_ROW, Shape::EXACTLY_FIVE, Shape::RENJU, Shape::new(20, 13, 5, false).unwrap()]
    {
        let position = &mut Position::new(&Board::new(shape));
        for _ in 0..1500 {
            match (rng.random_range(0..20), position.neighbours().iter().choose(rng)) {
                (0, _) => position.pass(),
                (1..12, Some(cell)) if position.plies() < 70 => position.place(cell),
                _ => position.undo(),
            }
            // A search asks about some positions only.
            if rng.random_bool(0.6) {
                continue;
            }
            let (log_odds, appeals) = judged(portable, position);
            assert_eq!(judged(widest, position), (log_odds, appeals.clone()));
            let plain = Pass::new(&parameters, &Example::new(position, 0.5, None));
            assert!((log_odds - plain.log_odds).abs() < 1e-3, "{log_odds} and {}", plain.log_odds);
            let plain_appeals = Vec::from_iter(plain.appeals.into_iter().filter(|appeal| appeal.is_finite()));
            assert_eq!(appeals.len(), plain_appeals.len());
            assert!(appeals.iter().zip(plain_appeals).all(|(fast, plain)| (fast - plain).abs() < 0.02));
        }
    }
}

#[test]
fn turning_the_board_or_exchanging_the_colours_changes_nothing() {
    let accumulator = &mut Accumulator::new(Network::shipped().unwrap(), Simd::widest());
    let board = Board::from_text(Shape::FIVE_IN_A_ROW, "b3 c4 d3 c3 c2 e4 d4").unwrap();
    let turn = |side| Vec::from_iter(board.stones(side).map(|Point { x, y }| Point { x: 14 - y, y: x }));
    let (mover, waiter) = (board.to_move(), board.to_move().other());
    let turned = Board::set_up(board.shape(), &turn(mover), &turn(waiter), waiter).unwrap();
    assert_eq!(accumulator.log_odds(&Position::new(&board)), accumulator.log_odds(&Position::new(&turned)));
}

#[test]
fn the_slopes_are_those_of_the_losses() {
    let board = Board::from_text(Shape::RENJU, "h8 h9 i9 g7 j8 i8").unwrap();
    let position = Position::new(&board);
    let example = Example::new(&position, 0.2, Some(position.by_appeal(position.candidates())[2]));
    let (mut parameters, mut slopes) = (shipped(), Parameters::zeroed());
    Pass::new(&parameters, &example).add_slopes(&parameters, &example, &mut slopes);
    // Along the slopes themselves, the loss must change by the sum of their squares.
    let steepness: f32 = slopes.numbers().iter().map(|slope| slope * slope).sum();
    let step = 0.01 / steepness;
    let mut loss_after = |step: f32| {
        parameters
            .numbers_mut()
            .iter_mut()
            .zip(slopes.numbers())
            .for_each(|(weight, slope)| *weight += step * slope);
        let mut losses = crate::tune::Losses::default();
        Pass::new(&parameters, &example).add_losses(&example, &mut losses);
        f64::from(crate::tune::gradient::CHANCE_WEIGHT) * losses.mean_of_chance() + losses.mean_of_move()
    };
    let change = loss_after(step) - loss_after(-2.0 * step);
    assert!((change / 0.02 - 1.0).abs() < 0.1, "{change}");
}
