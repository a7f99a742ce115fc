use std::collections::HashMap;

use inarow::{Board, Ending, Engine, Limit, Opponent, Shape, Side, Value, cell_values, forced_win};
use rand::{Rng, seq::IteratorRandom};

use crate::{CANCELLED, GO_ON, rng, shape};

/// Tries every move. A win scores more the more cells it leaves free.
#[derive(Default)]
struct BruteForce(HashMap<Vec<Option<Side>>, i32>);

impl BruteForce {
    fn score(&mut self, board: &Board) -> i32 {
        match board.ending() {
            Some(Ending::Drawn) => return 0,
            Some(_) => return -1 - free(board),
            None => {}
        }
        if let Some(&score) = self.0.get(board.cells()) {
            return score;
        }
        let score = board.successors().map(|(_, next)| -self.score(&next)).max().unwrap();
        self.0.insert(board.cells().to_vec(), score);
        score
    }
}

fn free(board: &Board) -> i32 {
    (board.cells().len() - board.moves().len()) as i32
}

fn value(score: i32) -> Value {
    [Value::Loss, Value::Draw, Value::Win][(score.signum() + 1) as usize]
}

/// An unfinished game with nine cells free, where nobody can win at once if that can be helped.
fn endgame(shape: Shape, rng: &mut impl Rng) -> Board {
    let mut board = Board::new(shape);
    while free(&board) > 9 {
        let open = || board.successors().map(|(_, next)| next).filter(|next| next.ending().is_none());
        let calm = open().filter(|next| inarow::threats(next).is_empty()).choose(rng);
        board = calm.or_else(|| open().choose(rng)).unwrap_or(Board::new(shape));
    }
    board
}

#[test]
fn the_empty_boards_have_their_published_values_and_lengths() {
    let draws = [(3, 3, 3), (4, 4, 4), (5, 4, 4), (6, 4, 4), (5, 5, 4), (5, 5, 5)];
    for (width, height, line) in draws {
        let thought =
            Engine::default().think(&Board::new(shape(width, height, line)), Limit::Endless, &GO_ON);
        assert_eq!(thought.unwrap().value, Some(Value::Draw), "{width}x{height} with {line}");
    }
    for (width, height, line, plies) in [(4, 3, 3, 7), (4, 4, 3, 5), (6, 5, 4, 11)] {
        let (mut board, mut rng) = (Board::new(shape(width, height, line)), rng(1));
        while let Some(point) = Opponent::Perfect.choose(&board, &mut rng) {
            board = board.after(point).unwrap();
        }
        assert!(matches!(board.ending(), Some(Ending::Won { by: Side::First, .. })));
        assert_eq!(board.moves().len(), plies);
    }
}

#[test]
fn values_and_lengths_match_brute_force() {
    let shapes = [
        (4, 3, 3, false),
        (4, 3, 3, true),
        (5, 3, 3, true),
        (4, 4, 3, true),
        (5, 4, 4, false),
        (5, 4, 4, true),
    ];
    let mut rng = rng(2);
    for (width, height, line, exact) in shapes {
        let (shape, mut brute) = (Shape::new(width, height, line, exact).unwrap(), BruteForce::default());
        for _ in 0..15 {
            let board = endgame(shape, &mut rng);
            let values = cell_values(&board, &GO_ON).unwrap();
            for (point, next) in board.successors() {
                let expected = value(-brute.score(&next));
                assert_eq!(values[shape.index(point).unwrap()], Some(expected), "{board:?} {point}");
                if let Some(reply) = Opponent::Perfect.choose(&next, &mut rng) {
                    assert_eq!(-brute.score(&next.after(reply).unwrap()), brute.score(&next), "{next:?}");
                }
            }
        }
    }
}

#[test]
fn the_prover_claims_no_win_that_the_exact_solver_denies() {
    let (mut rng, mut claims) = (rng(3), 0);
    for game in 0..40 {
        let mut board = Board::new(Shape::new(5, 5, 4 - game % 4 / 3, game % 2 == 1).unwrap());
        while let Some((_, next)) = board.successors().choose(&mut rng) {
            board = next;
            let Some(line) = (board.moves().len() > 4).then(|| forced_win(&board, 5, &GO_ON)).flatten()
            else {
                continue;
            };
            claims += 1;
            let after = board.after(line[0]).unwrap();
            let reply = Engine::default().think(&after, Limit::Endless, &GO_ON);
            assert!(reply.is_none_or(|reply| reply.value == Some(Value::Loss)), "{board:?}");
            let end = line.iter().fold(board.clone(), |board, &point| board.after(point).unwrap());
            assert!(matches!(end.ending(), Some(Ending::Won { by, .. }) if *by == board.to_move()));
        }
    }
    assert!(claims > 100, "{claims}");
}

#[test]
fn cells_have_no_values_on_a_large_board_or_when_cancelled() {
    assert_eq!(cell_values(&Board::new(Shape::FIVE_IN_A_ROW), &GO_ON), None);
    assert_eq!(cell_values(&Board::new(shape(6, 5, 4)), &CANCELLED), None);
}
