use std::collections::HashSet;

use inarow::{Board, Ending, MoveError, Opponent, Point, Shape, Side, Value, cell_values};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{GO_ON, play_on};

fn play(moves: &str) -> Board {
    play_on(Shape::TIC_TAC_TOE, moves)
}

fn winner(board: &Board) -> Option<Side> {
    match board.ending() {
        Some(Ending::Won { by, .. }) => Some(*by),
        _ => None,
    }
}

fn walk(board: &Board, visit: &mut impl FnMut(&Board)) {
    visit(board);
    board.successors().for_each(|(_, next)| walk(&next, visit));
}

fn choices(opponent: Opponent, board: &Board) -> HashSet<String> {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    (0..60).map(|_| opponent.choose(board, &mut rng).unwrap().to_string()).collect()
}

#[test]
fn games_and_positions_match_the_published_counts() {
    let mut positions = HashSet::new();
    let mut winners = Vec::new();
    walk(&play(""), &mut |board| {
        positions.insert(board.cells().to_vec());
        winners.extend(board.ending().map(|_| winner(board)));
    });
    let games = |result| winners.iter().filter(|&&winner| winner == result).count();
    assert_eq!(winners.len(), 255_168);
    assert_eq!([Some(Side::First), Some(Side::Second), None].map(games), [131_184, 77_904, 46_080]);
    assert_eq!(positions.len(), 5_478);

    let (turn, mirror) = ([6, 3, 0, 7, 4, 1, 8, 5, 2], [2, 1, 0, 5, 4, 3, 8, 7, 6]);
    let least_image = |cells: &Vec<Option<Side>>| {
        let start: [u8; 9] = std::array::from_fn(|cell| cells[cell].map_or(0, |side| side as u8 + 1));
        let turns = std::iter::successors(Some(start), |image| Some(turn.map(|cell| image[cell])));
        turns.take(4).flat_map(|image| [image, mirror.map(|cell| image[cell])]).min()
    };
    assert_eq!(positions.iter().map(least_image).collect::<HashSet<_>>().len(), 765);
}

#[test]
fn no_move_that_the_solver_calls_safe_loses_any_game_from_either_side() {
    fn losses(board: &Board, me: Side) -> usize {
        if board.ending().is_some() {
            return usize::from(winner(board) == Some(me.other()));
        }
        let values = cell_values(board, &GO_ON).unwrap();
        let is_safe = |point| values[board.shape().index(point).unwrap()] != Some(Value::Loss);
        assert!(board.to_move() != me || board.successors().any(|(point, _)| is_safe(point)));
        board
            .successors()
            .filter(|&(point, _)| board.to_move() != me || is_safe(point))
            .map(|(_, next)| losses(&next, me))
            .sum()
    }
    for side in [Side::First, Side::Second] {
        assert_eq!(losses(&play(""), side), 0);
    }
    assert_eq!(choices(Opponent::Perfect, &play("0,0")), HashSet::from(["1,1".into()]));
}

#[test]
fn the_solver_wins_fast_and_loses_slowly() {
    let only = HashSet::from(["2,2".to_owned()]);
    assert_eq!(choices(Opponent::Perfect, &play("0,0 0,1 1,1 1,0")), only);
    assert_eq!(choices(Opponent::Perfect, &play("0,0 1,0 1,1")), only);
}

#[test]
fn the_normal_level_wins_then_blocks_then_takes_the_centre_but_misses_forks() {
    let only = |point: &str| HashSet::from([point.to_owned()]);
    assert_eq!(choices(Opponent::Normal, &play("0,0 0,2 1,0 1,2")), only("2,0"));
    assert_eq!(choices(Opponent::Normal, &play("0,0 0,2 1,0")), only("2,0"));
    assert_eq!(choices(Opponent::Normal, &play("0,0")), only("1,1"));
    assert!(choices(Opponent::Normal, &play("0,0 1,1 2,2")).contains("2,0"));
}

#[test]
fn every_level_varies_its_play() {
    for opponent in [Opponent::Easy, Opponent::Normal, Opponent::Perfect] {
        assert!(choices(opponent, &play("1,1")).len() >= 4, "{opponent:?}");
    }
}

#[test]
fn a_win_on_the_last_free_cell_is_a_win() {
    let board = play("0,0 1,0 2,0 0,1 1,1 2,1 1,2 0,2 2,2");
    let line = ["0,0", "1,1", "2,2"].map(|point| point.parse().unwrap()).to_vec();
    assert_eq!(board.ending(), Some(&Ending::Won { by: Side::First, line }));
}

#[test]
fn a_full_board_is_a_draw_and_the_computer_has_no_move() {
    let board = play("0,0 1,1 2,2 1,0 1,2 0,2 2,0 2,1 0,1");
    assert_eq!(board.ending(), Some(&Ending::Drawn));
    for opponent in [Opponent::Easy, Opponent::Normal, Opponent::Perfect] {
        assert_eq!(opponent.choose(&board, &mut ChaCha8Rng::seed_from_u64(1)), None);
    }
}

#[test]
fn illegal_moves_are_refused_with_their_cause() {
    assert_eq!(play("1,1").after(Point { x: 1, y: 1 }), Err(MoveError::Taken));
    assert_eq!(play("").after(Point { x: 3, y: 0 }), Err(MoveError::OffBoard));
    assert_eq!(play("0,0 0,1 1,0 1,1 2,0").after(Point { x: 2, y: 2 }), Err(MoveError::Over));
}

#[test]
fn six_in_a_row_wins_in_freestyle_but_not_under_exactly_five() {
    let six = "0,0 0,9 1,0 2,9 2,0 4,9 4,0 6,9 5,0 8,9 3,0";
    assert_eq!(winner(&play_on(Shape::new(15, 15, 5, false).unwrap(), six)), Some(Side::First));
    assert_eq!(winner(&play_on(Shape::new(15, 15, 5, true).unwrap(), six)), None);
}
