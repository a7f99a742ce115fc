use inarow::{
    Board, Ending, ForcedWin, Hint, Idea, Makes, Opponent, Shape, Side, Strength, Theme, Value, cell_values,
    explain, hint, review,
};

use crate::{CANCELLED, GO_ON, cells, five, play_on, point, rng, shape};

fn advice(board: &Board) -> Hint {
    hint(board, &GO_ON).unwrap()
}

fn assert_ends_in_a_win(board: &Board, win: &ForcedWin) {
    let end =
        win.points(board.shape()).iter().fold(board.clone(), |board, &point| board.after(point).unwrap());
    let mut answers = win.line.windows(2).step_by(2).filter(|pair| pair[0].makes <= Makes::Four);
    assert!(answers.all(|pair| pair[1].makes != Makes::Quiet), "a four must be blocked");
    assert!(matches!(end.ending(), Some(Ending::Won { by, .. }) if *by == win.side));
}

#[test]
fn a_hint_names_its_pattern_and_its_stones() {
    for (moves, theme, idea, stones, best) in [
        ("h8 g8 i8 a1 j8 a15 k8", Theme::BlockFour, Idea::Four, "h8 i8 j8 k8", "l8"),
        ("h8 g8 i8 a1 j8 a15 k8 o1", Theme::FinishFour, Idea::Four, "h8 i8 j8 k8", "l8"),
        ("h8 a1 i8 a15 j8 o1", Theme::OpenFour, Idea::OpenFour, "h8 i8 j8", "g8 k8"),
        ("h8 h9 i8 i9 j8", Theme::StopOpenThree, Idea::OpenThree, "h8 i8 j8", "g8 k8"),
        ("h8 h9 i8 i9 k8", Theme::StopBrokenThree, Idea::BrokenThree, "h8 i8 k8", "g8 j8 l8"),
        ("f8 a1 g8 a15 h9 o1 h10 o15", Theme::DoubleThree, Idea::DoubleThree, "h10 h9 f8 g8", "h8"),
        ("e8 d8 f8 a1 g8 a15 h9 o1 h10 o15", Theme::FourThree, Idea::FourThree, "h10 h9 e8 f8 g8", "h8"),
        ("", Theme::Centre, Idea::SoundStart, "", "h8"),
    ] {
        let hint = advice(&five(moves));
        assert_eq!((hint.theme, hint.idea, hint.cells), (theme, idea, cells(stones)), "{moves}");
        assert!(cells(best).contains(&hint.best), "{moves}");
    }
    assert_eq!(hint(&five("h8 i9"), &CANCELLED), None);
}

#[test]
fn tic_tac_toe_has_its_own_ideas() {
    for (moves, theme, idea, stones) in [
        ("", Theme::ManyLines, Idea::Fork, vec![]),
        ("0,0", Theme::StopForkEarly, Idea::StopFork, vec![0]),
        ("0,0 1,1 2,2", Theme::StopForkByThreat, Idea::StopFork, vec![0, 8]),
        ("0,0 1,1 1,0", Theme::BlockWin, Idea::Block, vec![0, 1]),
        ("0,0 1,1 1,0 0,1", Theme::WinNow, Idea::Win, vec![0, 1]),
        ("0,0 1,0 1,1 2,2", Theme::Fork, Idea::Fork, vec![0, 4]),
    ] {
        let hint = advice(&play_on(Shape::TIC_TAC_TOE, moves));
        assert_eq!((hint.theme, hint.idea, hint.cells), (theme, idea, stones), "{moves}");
    }
}

#[test]
fn every_hint_in_tic_tac_toe_keeps_the_result_and_shows_any_win_or_loss() {
    let (mut boards, mut seen) = (vec![Board::new(Shape::TIC_TAC_TOE)], std::collections::HashSet::new());
    while let Some(board) = boards.pop() {
        if board.ending().is_some() || !seen.insert(board.cells().to_vec()) {
            continue;
        }
        let (hint, values) = (advice(&board), cell_values(&board, &GO_ON).unwrap());
        let best =
            [Value::Win, Value::Draw, Value::Loss].into_iter().find(|&value| values.contains(&Some(value)));
        let wins = hint.win.is_some_and(|win| win.side == board.to_move());
        assert_eq!(values[hint.best], best, "{}", board.move_list());
        assert_eq!((wins, hint.loss.is_some()), (best == Some(Value::Win), best == Some(Value::Loss)));
        assert!(hint.loss.is_none() || hint.theme != Theme::StopForkEarly, "it cannot be stopped");
        boards.extend(board.successors().map(|(_, next)| next));
    }
    assert_eq!(seen.len(), 4520);
}

#[test]
fn a_move_that_was_not_the_coachs_choice_is_named_too() {
    let named =
        |moves, name| explain(&five(moves), cells(name)[0], &GO_ON).map(|hint| (hint.idea, hint.cells));
    assert_eq!(named("h8 h9 i8 i9", "k8"), Some((Idea::BrokenThree, cells("h8 i8"))));
    assert_eq!(named("h8 h9 i8 i9", "h8"), None);
}

#[test]
fn a_line_is_a_win_only_if_its_last_stone_wins() {
    let (board, line) = (five("h8 a1 i8 a15 j8"), ["k8", "l8", "g8"].map(point));
    assert_eq!(ForcedWin::of(&board, Side::First, &line).unwrap().idea, Idea::OpenFour);
    for bad in [&line[..2], &[], &[line[0], line[0], line[2]]] {
        assert_eq!(ForcedWin::of(&board, Side::First, bad), None);
    }
    assert_eq!(ForcedWin::of(&board, Side::Second, &line), None);
}

#[test]
fn every_proven_moment_lights_stones_and_plays_its_win_to_the_end() {
    let (rng, mut proven) = (&mut rng(4), 0);
    for shape in [Shape::FIVE_IN_A_ROW, Shape::TIC_TAC_TOE, shape(9, 9, 4), shape(4, 4, 3)].repeat(3) {
        let mut boards = vec![Board::new(shape)];
        while let Some(board) = boards.last().filter(|board| board.ending().is_none()) {
            let point = match shape.is_solvable() {
                true => Opponent::Easy.choose(board, rng),
                false => Strength::new(2).unwrap().choose(board, rng, &GO_ON),
            };
            boards.push(board.after(point.unwrap()).unwrap());
        }
        let moments = review(boards.last().unwrap(), |_| (), &GO_ON).unwrap().moments;
        for moment in moments.iter().filter(|moment| moment.is_proven) {
            let before = &boards[moment.index];
            let own = moment.better.win.as_ref().filter(|win| win.side == before.to_move());
            own.inspect(|win| assert_ends_in_a_win(before, win));
            moment.loss.as_ref().inspect(|win| assert_ends_in_a_win(&boards[moment.index + 1], win));
            assert!(own.is_some() || moment.loss.is_some(), "{}", before.move_list());
            assert!(moment.cells.iter().all(|&cell| before.cells()[cell].is_some()));
            assert!(!moment.cells.is_empty() || moment.index < 2, "{}", before.move_list());
            proven += 1;
        }
    }
    assert!(proven >= 8, "{proven}");
}
