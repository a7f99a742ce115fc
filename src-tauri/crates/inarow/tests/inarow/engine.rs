use std::collections::HashSet;

use inarow::{Board, Engine, Limit, Shape, Side, Strength, Value, hint, review, tune};

use crate::{CANCELLED, GO_ON, five, play_on, point, rng, shape};

fn think(board: &Board) -> inarow::Thought {
    Engine::default().think(board, Limit::Nodes(20_000), &GO_ON).unwrap()
}

#[test]
fn a_result_is_given_only_with_a_proof() {
    assert_eq!(think(&five("")).value, None);
    assert_eq!(think(&five("h8 i9 h9")).value, None);
    assert_eq!(think(&five("h8 a1 i8 a15 j8 o1")).value, Some(Value::Win));
    assert_eq!(think(&five("h8 a1 i8 a15 j8 o1 k8")).value, Some(Value::Loss));
}

#[test]
fn under_exactly_five_a_sixth_stone_is_neither_a_win_nor_a_threat() {
    let moves = "0,0 0,9 1,0 2,9 2,0 4,9 4,0 6,9 5,0";
    let (exact, gap) = (Shape::new(15, 15, 5, true).unwrap(), "3,0".parse().unwrap());
    assert_eq!(think(&play_on(Shape::FIVE_IN_A_ROW, moves)).best, gap);
    assert_ne!(think(&play_on(exact, moves)).best, gap);
    let moves = format!("{moves} 14,14");
    assert_eq!(think(&play_on(Shape::FIVE_IN_A_ROW, &moves)).value, Some(Value::Win));
    assert_ne!(think(&play_on(exact, &moves)).value, Some(Value::Win));
}

#[test]
fn with_no_time_it_still_wins_and_blocks() {
    let hurry = |moves| Engine::default().think(&five(moves), Limit::Nodes(0), &GO_ON).unwrap().best;
    assert_eq!(hurry("h8 g8 i8 a1 j8 a15 k8"), point("l8"));
    assert_eq!(hurry("h8 g8 i8 a1 j8 a15 k8 o1"), point("l8"));
}

#[test]
fn every_level_finishes_a_legal_game_on_odd_shapes_which_the_coach_can_follow() {
    let shapes = [(3, 3, 3, true), (20, 20, 3, true), (3, 20, 20, true), (7, 4, 4, false), (6, 6, 6, false)];
    for (width, height, line, exact) in shapes {
        let (mut board, mut rng) = (Board::new(Shape::new(width, height, line, exact).unwrap()), rng(4));
        for level in (1..=6).cycle() {
            let Some(point) = Strength::new(level).unwrap().choose(&board, &mut rng, &GO_ON) else { break };
            if board.moves().len() == 2 {
                assert_eq!(board.cells()[hint(&board, &GO_ON).unwrap().best], None);
            }
            board = board.after(point).unwrap();
        }
        assert!(board.ending().is_some());
        assert_eq!(hint(&board, &GO_ON), None);
    }
}

#[test]
fn there_are_seven_levels_and_each_varies_its_play() {
    assert_eq!((Strength::new(0), Strength::new(8)), (None, None));
    for level in (1..=6).filter_map(Strength::new) {
        let mut rng = rng(5);
        let replies: HashSet<_> = (0..20).map(|_| level.choose(&five("h8"), &mut rng, &GO_ON)).collect();
        assert!(replies.len() >= 4, "{level:?}");
    }
    let (board, mut rng) = (five("h8"), rng(5));
    let mut replies = (0..6).map(|_| Strength::new(7).unwrap().choose(&board, &mut rng, &GO_ON).unwrap());
    let first = replies.next().unwrap();
    assert!(replies.any(|reply| reply != first));
}

#[test]
fn the_weakest_level_sometimes_misses_a_four_but_stays_near_the_play() {
    let (board, level, mut rng) = (five("h8 g8 i8 h9 j8 i10 k8"), Strength::new(1).unwrap(), rng(6));
    let replies: Vec<_> = (0..100).map(|_| level.choose(&board, &mut rng, &GO_ON).unwrap()).collect();
    assert!((20..90).contains(&replies.iter().filter(|&&reply| reply == point("l8")).count()));
    for reply in replies {
        assert!(
            board.moves().iter().any(|stone| stone.x.abs_diff(reply.x).max(stone.y.abs_diff(reply.y)) <= 3)
        );
    }
}

#[test]
fn cancelled_work_gives_nothing() {
    for board in [five("h8 i9 h9 g7"), Board::new(shape(6, 5, 4))] {
        assert_eq!(Engine::default().think(&board, Limit::Endless, &CANCELLED), None);
        assert_eq!(Strength::new(1).unwrap().choose(&board, &mut rng(7), &CANCELLED), None);
        assert_eq!(hint(&board, &CANCELLED), None);
        assert_eq!(review(&board, |_| (), &CANCELLED), None);
    }
}

#[test]
fn tuning_predicts_the_moves_of_self_play_better_than_before() {
    let (untuned, mut rng) = (inarow::Weights::untuned(), rng(8));
    let engine = &mut Engine::new(untuned.clone().into());
    let lessons: Vec<_> =
        (0..100).flat_map(|_| tune::lessons(&tune::self_play(engine, false, 200, &mut rng))).collect();
    let blank = inarow::Weights::from_bytes(&vec![0; untuned.to_bytes().len()]).unwrap();
    // Blank weights guess evenly among about a hundred moves, a loss of over 4.
    assert!(tune::fit(&blank, &lessons, &mut rng).move_loss < 3.0);
}

#[test]
fn the_network_beats_the_patterns_that_it_first_learnt_from() {
    let (rng, mut wins) = (&mut rng(9), 0);
    for game in 0..20 {
        let (mut board, side) = (tune::random_opening(rng), [Side::First, Side::Second][game % 2]);
        let mut engines = [Engine::new(inarow::Weights::shipped()), Engine::default()];
        while let Some(thought) =
            engines[usize::from(board.to_move() == side)].think(&board, Limit::Nodes(3000), &GO_ON)
        {
            board = board.after(thought.best).unwrap();
        }
        wins += usize::from(board.ending().unwrap().winner() == Some(side));
    }
    assert!(wins >= 13, "{wins}");
}
