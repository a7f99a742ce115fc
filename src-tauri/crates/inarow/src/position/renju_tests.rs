//! Renju in the searches against the plain rules of [`Board`], on seeded random positions.

use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::{fouls::BLACK, *};
use crate::{
    Engine, Forbidden, Limit, Point, Value,
    budget::{Budget, NEVER},
    prover::{Prover, Reach},
};

/// Unfinished positions on small boards, with mostly black stones so that fouls are common.
fn scattered(seed: u64) -> impl Iterator<Item = Board> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let board = move || {
        let shape =
            Shape::new(rng.random_range(7..=11), rng.random_range(7..=10), 5, false).ok()?.renju().ok()?;
        let mut points = Vec::from_iter(shape.points());
        points.shuffle(&mut rng);
        let [black, white] = [15..40, 2..25].map(|percent| points.len() * rng.random_range(percent) / 100);
        let to_move = if rng.random() { Side::First } else { Side::Second };
        Board::set_up(shape, &points[..black], &points[black..black + white], to_move).ok()
    };
    std::iter::from_fn(board).filter(|board| board.ending().is_none())
}

/// Those of them in which nobody has a four.
fn without_fours(seed: u64) -> impl Iterator<Item = Board> {
    scattered(seed).filter(|board| !wins_at_once(board) && !wins_at_once(&board.passed()))
}

fn at(board: &Board, cell: usize) -> Point {
    board.shape().point(cell).unwrap()
}

fn wins_at_once(board: &Board) -> bool {
    board.free_cells().any(|cell| board.winning_line(at(board, cell), board.to_move()).is_some())
}

/// Whether the last move made a four that no legal move stops.
fn is_unstoppable(next: &Board) -> bool {
    wins_at_once(&next.passed()) && next.successors().all(|(_, reply)| wins_at_once(&reply))
}

#[test]
fn the_fast_test_forbids_what_the_plain_one_does() {
    let (mut kinds, mut false_threes) = ([0; 3], 0);
    for board in scattered(1).take(3000) {
        let (position, fouls) = (Position::new(&board), board.forbidden_points());
        let plain: CellSet = fouls.iter().map(|foul| foul.cell).collect();
        assert_eq!(position.allowed(BLACK, position.empty), position.empty - plain, "{board:?}");
        for cell in board.free_cells() {
            assert_eq!(position.is_forbidden(BLACK, cell), plain.contains(cell), "{board:?} {cell}");
            let rank = position.prospects.cells[cell].crossings[BLACK].rank();
            false_threes += usize::from(rank == Force::DoubleThree as usize && !plain.contains(cell));
        }
        fouls.iter().for_each(|foul| kinds[foul.kind as usize] += 1);
    }
    let rarest =
        [Forbidden::Overline, Forbidden::DoubleFour, Forbidden::DoubleThree].map(|k| kinds[k as usize]);
    assert!(rarest.iter().all(|&count| count > 200) && false_threes > 200, "{kinds:?} {false_threes}");
}

#[test]
fn the_unstoppable_moves_are_those_of_the_rules() {
    let mut forced_fouls = 0;
    for board in without_fours(2).take(300) {
        let position = Position::new(&board);
        let moves = board.successors().filter(|(_, next)| is_unstoppable(next));
        let plain: CellSet = moves.filter_map(|(point, _)| board.shape().index(point)).collect();
        assert_eq!(position.unstoppable(position.mover()), plain, "{board:?}");
        forced_fouls += position.forcing_fouls(position.mover()).iter().count();
    }
    assert!(forced_fouls > 0);
}

#[test]
fn every_legal_move_that_is_no_answer_loses_in_two() {
    let mut far_parries = 0;
    for board in without_fours(3).take(4000) {
        let position = &mut Position::new(&board);
        let Some(answers) = position.answers() else { continue };
        assert_eq!(answers - position.moves(), CellSet::default());
        let fours = position.unstoppable(position.waiter());
        let blocks = fours.iter().fold(fours, |all, four| all | position.wins_after(position.waiter(), four));
        far_parries += (position.parries() - blocks).iter().count();
        for cell in (position.moves() - answers).iter() {
            position.place(cell);
            assert_eq!(position.plain_win().map(|win| win.moves), Some(2), "{board:?} {cell}");
            position.undo();
        }
    }
    assert!(far_parries > 10, "{far_parries}");
}

/// Plays the prover's moves against every legal reply. Only the board says what is legal and who has won.
fn check_win(prover: &mut Prover, board: &Board, position: &mut Position, moves: u8) {
    let win = prover.attack(position, moves, Reach::Threes, &mut Budget::nodes(1_000_000, &NEVER));
    let win = win.flatten().unwrap_or_else(|| panic!("no win in {moves}: {board:?}"));
    check_winning_move(prover, board, position, win);
}

fn check_winning_move(prover: &mut Prover, board: &Board, position: &mut Position, win: Win) {
    let next = board.after(at(board, win.cell)).unwrap();
    if let Some(ending) = next.ending() {
        return assert_eq!(ending.winner(), Some(board.to_move()));
    }
    position.place(win.cell);
    for (point, reply) in next.successors() {
        assert!(win.moves > 1 && reply.ending().is_none(), "{reply:?}");
        if !wins_at_once(&reply) {
            position.place(board.shape().index(point).unwrap());
            check_win(prover, &reply, position, win.moves - 1);
            position.undo();
        }
    }
    position.undo();
}

#[test]
fn proofs_hold_against_every_legal_reply() {
    let mut prover = Prover::new(16);
    for side in [Side::First, Side::Second] {
        let mut checked = 0;
        for board in without_fours(4).filter(|board| board.to_move() == side) {
            let position = &mut Position::new(&board);
            let win = prover.quick_win(position, 5, &mut Budget::nodes(5000, &NEVER));
            if let Some(win) = win.filter(|win| win.moves > 2 && position.has_suspects()) {
                check_win(&mut prover, &board, position, win.moves);
                checked += 1;
            }
            if checked == 40 {
                break;
            }
        }
    }
}

#[test]
fn proofs_that_begin_with_a_quiet_move_hold_against_every_legal_reply() {
    for side in [Side::First, Side::Second] {
        let holds = |board: &Board| {
            let (mut engine, position) = (Engine::default(), &mut Position::new(board));
            let thought = engine.think(board, Limit::Nodes(10_000), &NEVER).unwrap();
            let win = Win { cell: board.shape().index(thought.best).unwrap(), moves: u8::MAX };
            let is_quiet = !position.reaches(position.mover(), win.cell, Force::OpenThree);
            let is_wanted = is_quiet && thought.value == Some(Value::Win) && thought.depth > 0;
            is_wanted.then(|| check_winning_move(&mut engine.prover, board, position, win)).is_some()
        };
        let boards = without_fours(5).filter(|board| board.to_move() == side).take(3000);
        assert_eq!(boards.filter(holds).take(3).count(), 3, "{side:?}");
    }
}
