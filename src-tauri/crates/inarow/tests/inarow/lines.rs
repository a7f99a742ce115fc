//! The analysis board's lines.

use std::sync::atomic::{AtomicBool, Ordering};

use inarow::{Board, Idea, Lines, Shape, Value};

fn board(moves: &str, is_renju: bool) -> Board {
    let shape = Shape::new(15, 15, 5, false).unwrap();
    Board::from_text(if is_renju { shape.renju().unwrap() } else { shape }, moves).unwrap()
}

/// The first few rounds.
fn rounds(board: &Board) -> Vec<Lines> {
    let (mut rounds, cancel) = (Vec::new(), AtomicBool::new(false));
    let hear = |lines: &Lines| {
        rounds.push(lines.clone());
        cancel.store(rounds.len() == 3, Ordering::Relaxed);
    };
    inarow::lines_on(3.try_into().unwrap(), board, hear, &cancel);
    rounds
}

#[test]
fn a_quiet_position_has_five_playable_lines_in_order_which_deepen() {
    for (moves, is_renju) in
        [("", false), ("h8 h9 i9 g7", false), ("g8 i8 h9 h7 / a1 a3 a5 o15 / black", true)]
    {
        let board = board(moves, is_renju);
        let rounds = rounds(&board);
        assert!(rounds.last().unwrap().depth > rounds[0].depth || is_renju, "{moves}");
        for Lines { lines, .. } in rounds {
            assert_eq!(lines.len(), 5, "{moves}");
            assert!(lines.is_sorted_by(|a, b| a.chance >= b.chance));
            for (rank, line) in lines.iter().enumerate() {
                assert!(lines[..rank].iter().all(|better| better.cells[0] != line.cells[0]));
                assert!(line.proof.is_some() || (0.0 < line.chance && line.chance < 1.0));
                let play = |board: Board, &cell| board.after(board.shape().point(cell).unwrap());
                assert!(line.cells.iter().try_fold(board.clone(), play).is_ok(), "{moves}: {line:?}");
            }
        }
    }
}

#[test]
fn the_empty_board_lists_only_openings_near_the_centre() {
    let lines = rounds(&board("", false)).pop().unwrap().lines;
    assert!(
        lines
            .iter()
            .all(|line| [line.cells[0] / 15, line.cells[0] % 15].iter().all(|it| (5..=9).contains(it)))
    );
}

#[test]
fn a_forced_win_is_proven_with_its_idea_and_its_line_ends_the_game() {
    let board = board("h8 a1 i8 a3 j8 a5", false);
    let best = rounds(&board).pop().unwrap().lines.remove(0);
    let proof = best.proof.unwrap();
    assert_eq!((proof.value, proof.win), (Value::Win, Some((Idea::OpenFour, 2))));
    let play = |board: Board, &cell| board.after(board.shape().point(cell).unwrap());
    assert!(best.cells.iter().try_fold(board, play).unwrap().ending().is_some());
}
